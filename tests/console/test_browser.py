"""The main tasks in Chromium, against a real server, with a player's socket watching."""

import re

import pytest

from tests.support.app import Table, expect
from tests.support.server import Server

shown = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

PASSWORD = "a long way round the roof"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Of its own, since these tests count what is on it and change its decks."""
    with Server(tmp_path_factory.mktemp("console"), DJANGO_SUPERUSER_PASSWORD=PASSWORD) as running:
        made = running.run("createsuperuser", "--noinput", "--username=ada", "--email=a@b.test")
        assert made.returncode == 0, made.stderr
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def page(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    return page


def do(page, deed, *ticked):
    page.locator("#buttons").get_by_role("link", name=deed, exact=True).click()
    page.get_by_label("Why").fill("Asked for")
    for label in ticked:
        page.get_by_label(label).check()
    page.get_by_role("button", name=deed).click()
    shown(page.locator(".messagelist .success")).to_be_visible()


def test_a_first_start_says_how_to_create_an_admin(server):
    assert "tablee createsuperuser" in server.log


def test_finding_watching_and_steering_a_match(page, guest):
    zoe, leo = guest("Zoé"), guest("<b>Léo</b>")
    table = Table([zoe, leo], "chabyrinthe", turn_seconds=600)
    socket = zoe.socket()
    socket.follow(table.match)
    first = socket.frame()

    page.get_by_role("searchbox", name="Search").fill(table.lobby["code"].lower())
    page.get_by_role("button", name="Find matches").click()
    page.get_by_role("link", name=f"Chabyrinthe {table.match[:8]}").click()
    shown(page.locator("#board svg").first).to_be_visible()
    shown(page.locator("#board")).to_contain_text("<b>Léo</b>")

    table.play(choose=lambda frame: next(a for a in frame["legal"] if "rotate" in a["type"]))
    assert socket.frame()["version"] == 1
    shown(page.locator("#shown")).to_have_text("Board at version 1")
    shown(page.locator("#moves li").first).to_contain_text(re.compile("Zoé (turn|rotat)"))
    page.locator("#moves button").last.click()
    shown(page.locator("#shown")).to_have_text("Board at version 0")

    do(page, "Extend the clock")
    assert socket.frame()["deadline"] > first["deadline"]
    do(page, "Pause")
    assert socket.frame()["status"] == "paused"
    do(page, "Resume")
    assert socket.frame()["status"] == "playing"
    do(page, "Put a bot in a seat", "2. <b>Léo</b>", "cannot be undone")
    assert socket.frame()["seats"][1]["bot"] == "medium"
    do(page, "Abort", "cannot be undone")
    assert socket.frame()["status"] == "aborted"
    shown(page.get_by_role("row").filter(has_text="Asked for")).to_have_count(5)


def test_running_a_lobby(page, zoe, leo):
    def heard():
        return socket.next("lobby")["lobby"]

    page.get_by_role("link", name="Lobbies", exact=True).click()
    page.get_by_role("link", name="New Carrefour lobby").click()
    page.get_by_label("Seconds a turn").fill("0")
    page.get_by_label("Short").check()
    page.get_by_label("Why").fill("Club night")
    page.get_by_role("button", name="Create the lobby").click()
    invite = {"code": page.get_by_text("/invite/").inner_text()}
    zoe.join(invite)
    lobby = leo.join(invite)
    assert lobby["options"]["short"]
    socket = zoe.socket()
    socket.ask("subscribe", "lobby", lobby=lobby["id"])

    page.reload()
    do(page, "Remove a member", "Léo", "cannot be undone")
    assert [member["name"] for member in heard()["members"]] == ["Zoé"]
    do(page, "Add a bot")
    assert heard()["members"][1]["bot"] == "medium"
    do(page, "Start")
    assert heard()["status"] == "playing"
    do(page, "Close", "cannot be undone")
    assert heard()["status"] == "closed"


def test_from_a_report_to_a_ban(page, zoe, guest):
    troll = guest("Troll")
    table = Table([zoe, troll])
    expect(zoe.post("/reports", player=troll.id, reason="stalling", match=table.match), 201)
    watching, banned = zoe.socket(), troll.socket()
    watching.follow(table.match)
    watching.frame()

    page.reload()
    page.get_by_role("link", name="1 Open reports").click()
    page.locator("#result_list").get_by_role("link", name="Stalling").click()
    do(page, "Uphold")
    page.get_by_role("link", name="Troll").click()
    do(page, "Ban", "cannot be undone")
    assert banned.next("error")["code"] == "banned"
    assert watching.frame()["outcome"]["ranks"] == [1, 2]


def test_importing_a_deck(page, zoe, tmp_path):
    sheet = tmp_path / "boîte.csv"
    sheet.write_text("Carte;Quantité\nCoude;12\nTé;9\n3;4\n5;6\n", encoding="cp1252")
    page.get_by_role("link", name="Decks", exact=True).click()
    page.get_by_role("link", name="New Chabyrinthe deck").click()
    page.get_by_label("Import a file").set_input_files(sheet)
    page.get_by_role("button", name="Read the file").click()
    shown(page.get_by_label("tee")).to_have_value("9")
    page.get_by_label("cross").fill("2")
    shown(page.get_by_text("23 in all")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Ma boîte")
    page.get_by_label("Id", exact=True).fill("box")
    page.get_by_label("Why").fill("Counted")
    page.get_by_label("Why").press("Enter")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert "gutter,cross,2" in download.value.path().read_text()
    assert zoe.host("chabyrinthe", deck="box")["deck"] == "box"

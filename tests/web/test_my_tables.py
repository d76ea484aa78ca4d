"""A player's tables, as seen from every page: offers, lists, the search, and losing a seat."""

import re

import pytest

from tests.players.callers import on_server
from tests.support.app import Table
from tests.support.browser import PHONE
from tests.support.processes import until
from tests.web.tables import button, expect, is_online, press, region, rooftop, shows

SILENT = "addEventListener('pagehide', (event) => event.stopImmediatePropagation())"


def act(app, lobby, verb, **body):
    answer = app.post(f"/lobbies/{lobby['id']}/{verb}", **body)
    assert answer.is_success, answer.text


def remove(host, lobby):
    member = host.get(f"/lobbies/{lobby['id']}").json()["members"][-1]
    assert host.request("DELETE", f"/lobbies/{lobby['id']}/members/{member['id']}").is_success


def finished(zoe, leo, **terms):
    table = rooftop([zoe, leo], **terms)
    leo.post(f"/matches/{table.match}/resign")
    return table


def test_a_table_opened_here_waits_for_its_host_then_deals_its_rematches(visit, zoe, leo):
    page = visit(zoe, "/")
    press(region(page, "Chabyrinthe"), "Invite a friend")
    code = page.locator(".code").inner_text()
    page.get_by_role("link", name="Tablée").click()
    lobby = leo.join({"code": code})
    assert (lobby["status"], lobby["auto_start"]) == ("open", True)
    expect(page.locator("#offer")).to_contain_text("Léo is waiting at your table.")
    page.get_by_role("link", name="Go there").click()
    press(page, "Start the match")
    shows(page, 0)
    first = page.url
    leo.post(f"/matches/{first.rpartition('/')[2]}/resign")
    press(page, "Rematch")
    button(page, "Cancel").wait_for()
    page.get_by_role("link", name="Replay").click()
    act(leo, lobby, "ready")
    page.wait_for_url(lambda url: "/match/" in url and url != first)
    shows(page, 0)


@pytest.mark.parametrize(("where", "auto_start"), [("/", True), ("/replay/{}", False)])
def test_an_offer_reaches_a_host_who_is_elsewhere(visit, zoe, leo, where, auto_start):
    lobby = leo.join(zoe.host(auto_start=auto_start, turn_seconds=300))
    lobby["match"] = lobby["match"] or zoe.start(lobby)["match"]
    leo.post(f"/matches/{lobby['match']}/resign")
    page = visit(zoe, where.format(lobby["match"]), **PHONE)
    is_online(page)
    act(leo, lobby, "ready")
    expect(page.locator("#offer")).to_contain_text("Léo wants a rematch.")
    press(page, "Accept")
    page.wait_for_url(lambda url: "/match/" in url and lobby["match"] not in url)
    expect(page.locator("#offer")).to_be_empty()


def test_an_offer_can_be_put_away_and_a_fast_match_is_not_interrupted(visit, zoe, leo, guest):
    table = finished(zoe, leo)
    act(leo, table.lobby, "ready")
    page = visit(zoe, "/")
    press(page, "Not now")
    page.reload()
    expect(region(page, "My matches")).to_contain_text("Waiting for you")
    expect(page.locator("#offer")).to_be_empty()

    fast = rooftop([guest(), zoe], turn_seconds=300)
    page.wait_for_url(f"**/match/{fast.match}")
    rooftop([guest(), zoe], turn_seconds=86400)
    expect(page.get_by_role("alert").get_by_role("link")).to_be_visible()
    assert page.url.endswith(fast.match)


def test_the_front_page_finds_free_seats_behind_full_tables(visit, new_server, guest):
    server = new_server()
    zoe, leo, ana, bob = (guest(name, server) for name in ("Zoé", "Léo", "Ana", "Bob"))
    free = [app.host(public=True) for app in (zoe, ana, bob)]
    for _ in range(7):
        leo.join(ana.host(public=True))
        zoe.post(f"/matches/{Table([zoe], 'chabyrinthe').match}/resign")
    page = visit(zoe, "/")
    expect(region(page, "Open tables").get_by_role("link")).to_have_count(3)
    expect(region(page, "My matches").locator(f'a[href="/lobby/{free[0]["id"]}"]')).to_be_visible()


def test_a_table_outlives_its_match_and_is_listed_only_with_its_host(visit, new_server, guest):
    server = new_server()
    zoe, leo, ana = (guest(name, server) for name in ("Zoé", "Léo", "Ana"))
    table = finished(zoe, leo, public=True)
    rival = visit(leo, "/")
    expect(region(rival, "My matches")).to_contain_text("Play again")
    region(rival, "Past matches").get_by_role("link").click()
    press(rival, "Leave the table")
    expect(region(rival, "Open tables")).to_contain_text("No public table has a free seat")
    assert leo.all("/lobbies", mine=True) == []

    host = visit(zoe, "/")
    expect(region(host, "My matches")).to_contain_text("1 free seat")
    until(lambda: ana.all("/lobbies", attended=True))
    rival.reload()
    expect(rival.locator(f'a[href="/invite/{table.lobby["code"]}"]')).to_be_visible()


def test_my_turn_is_on_the_first_screen(visit, zoe, leo):
    table = rooftop([zoe, leo])
    for _ in range(7):
        rooftop([leo, zoe])
    page = visit(zoe, "/", viewport={"width": 320, "height": 568})
    first = region(page, "My matches").get_by_role("link").first
    expect(first).to_have_attribute("href", f"/match/{table.match}")
    expect(first.get_by_text("Your turn")).to_be_in_viewport(ratio=1)
    press(page, "Show all 8")
    expect(region(page, "My matches").get_by_role("link")).to_have_count(8)


def search(visit, app, **options):
    page = visit(app, "/", **options)
    with page.expect_response("**/matchmaking") as asked:
        page.locator('a[href="/quick/chabyrinthe"]').click()
    page.get_by_label("Wait for a person").wait_for()
    return page, f"/matchmaking/{asked.value.json()['id']}"


def test_a_closed_tab_is_not_seated_whether_or_not_it_says_goodbye(visit, new_server, guest):
    server = new_server()
    zoe, leo, ana = (guest(name, server) for name in ("Zoé", "Léo", "Ana"))
    page, ticket = search(visit, zoe)
    page.goto("about:blank")
    until(lambda: zoe.get(ticket).json()["status"] == "cancelled")

    page, _ = search(visit, leo, prepare=lambda page: page.add_init_script(SILENT))
    page.context.close()
    stranger, _ = search(visit, ana, prepare=lambda page: page.clock.install())
    stranger.clock.fast_forward(10_000)
    expect(stranger.get_by_role("img", name="Bot: Medium")).to_be_visible()
    assert leo.all("/matches") == zoe.all("/matches") == []


def test_a_player_who_chooses_to_wait_meets_someone_who_comes_late(visit, new_server, guest):
    server = new_server()
    zoe, leo = (guest(name, server) for name in ("Zoé", "Léo"))
    page, ticket = search(visit, zoe, prepare=lambda page: page.clock.install())
    page.get_by_label("Wait for a person").check()
    for _ in range(2):
        page.wait_for_timeout(200)
        with page.expect_response(f"**{ticket}"):
            page.clock.fast_forward(15_000)
    search(visit, leo)
    expect(page.locator(".seat", has_text="Léo")).to_be_visible()
    assert zoe.get(ticket).json()["status"] == "matched"


@pytest.mark.parametrize("public", [True, False])
def test_a_removed_guest_is_told_so(visit, zoe, leo, public):
    lobby = leo.join(zoe.host(public=public))
    page = visit(leo, f"/lobby/{lobby['id']}", tolerate=["403"])
    button(page, "Leave the table").wait_for()
    remove(zoe, lobby)
    expect(page.locator("main")).to_contain_text("You were removed from this table.")
    page.reload()
    expect(page.locator("main")).to_contain_text("You were removed from this table.")
    page.goto(lobby["invite_url"])
    press(page, "Take the seat")
    expect(page.get_by_role("alert")).to_have_text("The host removed you from this table.")

    other = leo.join(zoe.host(public=public))
    page.goto(leo.server.url)
    region(page, "My matches").wait_for()
    is_online(page)
    remove(zoe, other)
    expect(page.get_by_role("alert")).to_have_text("You were removed from a table of Carrefour.")
    expect(region(page, "My matches")).to_have_count(0)


def test_the_invite_page_follows_its_table_and_keeps_a_new_name(visit, zoe, leo, guest):
    lobby, ana = leo.join(zoe.host(public=True)), guest("Ana")
    page = visit(ana, f"/invite/{lobby['code']}#fragment")
    expect(page.locator("main")).to_contain_text("Every seat at this table is taken.")
    match = zoe.start(lobby)["match"]
    expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", f"/match/{match}")
    act(leo, lobby, "leave")
    page.get_by_role("textbox", name="Your name").fill("Typed")
    press(page, "Ana: change your name")
    page.get_by_role("dialog").get_by_label("Your name").fill("Anaïs")
    press(page, "Save")
    expect(page.locator("main").get_by_label("Your name")).to_have_value("Anaïs")
    press(page, "Take the seat")
    expect(page.locator(".chair bdi")).to_have_text(["Zoé", "Anaïs"])


def test_pupils_are_told_who_starts_and_until_when(server, visit, zoe, leo):
    on_server(
        server,
        "import datetime, msgspec; from lobbies import models, verbs, wire; "
        "terms = msgspec.convert({'game': 'carrefour'}, wire.AnyNewLobby); "
        "until = datetime.datetime.fromisoformat('2100-06-15T12:00Z'); "
        "lobby = verbs.create_for_admin(terms, until); "
        f"verbs.join(models.lobbies.Player.objects.get(id='{zoe.id}'), lobby.code)",
    )
    [lobby] = zoe.all("/lobbies", mine=True)
    leo.join(lobby)
    page = visit(zoe, f"/lobby/{lobby['id']}")
    expect(page.locator("main")).to_contain_text("It is open until 15 June 2100")
    expect(page.locator("main")).to_contain_text("Waiting for your teacher or organiser to start")
    expect(page.get_by_role("button", name=re.compile("Start|Remove"))).to_have_count(0)


def test_a_refused_deal_is_explained(visit, zoe, leo):
    lobby = leo.join(zoe.host(auto_start=True, seats=3))
    leo.post("/me/blocks", player=zoe.id)
    page = visit(zoe, f"/lobby/{lobby['id']}")
    expect(page.locator("main")).to_contain_text("The match starts by itself")
    press(page, "Add a bot: Easy")
    expect(page.locator("main")).to_contain_text("These players cannot play together.")

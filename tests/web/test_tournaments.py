"""Making, joining, following and projecting a tournament."""

import re

from tests.players.callers import on_server
from tests.support.app import expect as answer
from tests.support.browser import PHONE
from tests.web.qr import scanned
from tests.web.screens import check_screen
from tests.web.tables import button, expect, is_online, press, region, shows

NAME = "<i>CM2</i> & co"
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
# How many pixels of the page lie beyond the screen, and the height of a name's letters.
FIT = """() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    const letters = parseFloat(getComputedStyle(document.querySelector("ol bdi")).fontSize);
    return [scrollHeight - innerHeight + scrollWidth - innerWidth, letters];
}"""


def confirm(page, name):
    press(page, name)
    press(page.get_by_role("dialog"), re.compile(f"^{name.split()[0]}"))


def test_a_teacher_runs_one_and_a_pupil_is_taken_to_each_match(visit, zoe, leo, guest):
    teacher = visit(guest("Mme Roy"), "/tournaments", tolerate=["400"])
    teacher.get_by_role("link", name="New tournament").click()
    name = teacher.get_by_label("Tournament’s name")
    name.fill("  ")
    press(teacher, "Create the tournament")
    expect(teacher.locator("form").get_by_role("alert")).to_contain_text(
        "Tournament’s name” is blank"
    )
    name.fill(NAME)
    teacher.get_by_label("Chabyrinthe").check()
    teacher.get_by_label("All play all").check()
    teacher.get_by_label("Time for each turn").select_option("300")
    teacher.get_by_label("Break between").select_option("300")
    button(teacher, "Create the tournament").dblclick()
    code = teacher.locator(".big-code").inner_text()
    expect(teacher.get_by_role("heading", level=1)).to_have_text(NAME)

    pupil = visit(zoe, "/", locale="fr-FR", tolerate=["404"], **PHONE)
    pupil.get_by_label("Un code d’invitation").fill(f" {code[:3].lower()}-{code[3:]} ")
    press(pupil, "Rejoindre")
    pupil.locator("main").get_by_label("Votre nom").fill("Zoé B.")
    press(pupil, "Rejoindre le tournoi")
    expect(region(pupil, "Mon tournoi")).to_contain_text("Vous y êtes")
    others = [leo, guest("Ana"), guest("Bob")]
    for app in (*others, guest("Pest")):
        id = answer(app.post("/tournaments/join", code=code), 200)["id"]
    confirm(teacher, "Remove Pest")
    expect(region(pupil, "Joueurs").locator("bdi")).to_have_text(["Zoé B.", "Léo", "Ana", "Bob"])

    press(teacher, "Start the tournament")
    shows(pupil, 0)
    first = pupil.url
    pupil.go_back()
    pupil.get_by_role("link", name="Jouer ma partie").click()
    shows(pupil, 0)
    for app in others:
        if match := app.get(f"/tournaments/{id}").json()["you"]["match"]:
            app.post(f"/matches/{match}/resign")
    expect(teacher.locator(".progress")).to_contain_text("Next round in 4 minutes")
    is_online(pupil)
    press(teacher, "Start the next round now")
    pupil.wait_for_url(lambda url: "/match/" in url and url != first)
    pupil.goto(f"{zoe.server.url}/tournaments/from/{pupil.url.rpartition('/')[2]}")
    expect(pupil.locator(".banner")).to_contain_text("Ronde 2 sur 3")
    expect(pupil.locator("dt:text-is('Points') + dd")).to_have_text("1")

    rival = next(app for app in others if pupil_plays(app, id, zoe))
    rival.post(f"/tournaments/{id}/withdraw")
    expect(region(teacher, "Standings")).to_contain_text("Has left")
    confirm(teacher, "Finish now")
    expect(pupil.locator(".progress")).to_contain_text(re.compile("Zoé B.* gagne"))
    pupil.get_by_role("link", name="Tournois").click()
    expect(region(pupil, "Mes tournois")).to_contain_text("Rang 1")


def test_a_round_that_is_cut_short_blames_nobody_and_crowns_nobody(visit, zoe, leo, guest):
    teacher = visit(guest("Mme Roy"), "/tournaments", **PHONE)
    teacher.get_by_role("link", name="New tournament").click()
    teacher.get_by_label("Tournament’s name").fill("Friday Cup")
    expect(teacher.get_by_label("Rules").locator(":checked")).to_have_text("The usual rules")
    press(teacher, "Create the tournament")
    code = teacher.locator(".big-code").inner_text()
    for app in (zoe, leo, ana := guest("Ana")):
        id = answer(app.post("/tournaments/join", code=code), 200)["id"]
    press(teacher, "Start the tournament")
    expect(region(teacher, "Standings")).to_contain_text("1 with no opponent")
    expect(region(teacher, "Standings").locator("[data-rank='1']")).to_have_count(0)

    table = zoe.get(f"/tournaments/{id}").json()["pairings"][0]
    first = next(app for app in (zoe, leo, ana) if app.id == table["seats"][0]["player"])
    pupil = visit(first, f"/match/{table['match']}", locale="fr-FR", **PHONE)
    shows(pupil, 0)
    press(teacher, "End the round")
    expect(teacher.get_by_role("dialog")).to_contain_text("count as draws, whoever is ahead")
    check_screen(teacher, "ending-a-round")
    press(teacher.get_by_role("dialog"), "End the round")
    expect(pupil.locator(".outcome")).to_contain_text("Le tournoi n’a pas pu attendre")
    expect(pupil.locator(".outcome .rank")).to_have_count(0)
    check_screen(pupil, "cut-short")


def pupil_plays(app, id, pupil):
    seats = app.get(f"/tournaments/{id}").json()["you"]["pairings"][-1]["seats"]
    return pupil.id in [seat["player"] for seat in seats]


def enter(server, code, numbers):
    on_server(
        server,
        f"""
from lobbies.models import Entrant, Tournament
from lobbies.tournaments import changes
from players.models import Player
people = Player.objects.bulk_create(Player(name=f"Marie-Charlotte {{n}}") for n in {numbers!r})
with changes.locked(Tournament.objects.get(code={code!r}).id) as tournament:
    Entrant.objects.bulk_create(Entrant(tournament=tournament, player=one) for one in people)
    changes.changed(tournament)
""",
    )


def test_the_projector_fits_a_class_and_turns_the_pages_of_a_club(server, visit, zoe, leo):
    terms = {"name": "Friday Cup", "game": "chabyrinthe", "format": "swiss", "break_seconds": 300}
    made = answer(zoe.post("/tournaments", **terms), 201)
    page = visit(zoe, f"/projector/{made['id']}", lambda page: page.clock.install(), **PROJECTOR)
    expect(page.locator("main")).to_contain_text("Nobody has joined yet")
    assert scanned(page.get_by_role("img", name="QR code of")) == made["join_url"]
    expect(page.locator(".code-to-type")).to_have_text(made["code"])
    leo.post("/tournaments/join", code=made["code"])
    enter(server, made["code"], range(2, 31))
    names = page.locator("ol bdi")
    expect(names).to_have_count(30)
    press(page, "Start the tournament")
    expect(page.locator("main")).to_contain_text("15 matches are under way")
    his = leo.get(f"/tournaments/{made['id']}").json()["you"]["match"]
    leo.post(f"/matches/{his}/resign")
    expect(page.locator("ol li").first).to_contain_text(re.compile(r"^1Marie-Charlotte \d+1$"))
    expect(page.get_by_role("img", name="Playing")).to_have_count(28)
    beyond, letters = page.evaluate(FIT)
    assert beyond == 0
    assert letters >= 720 / 32
    check_screen(page, "projector-class")

    enter(server, made["code"], range(31, 501))
    expect(page.locator("main")).to_contain_text(re.compile(r"\d+–\d+ of 500"))
    top = page.get_by_text(re.compile(r"\d+–\d+ of 500"))
    before = top.inner_text()
    page.clock.fast_forward(8000)
    expect(top).not_to_have_text(before)
    press(page, "Hold")
    assert page.evaluate(FIT)[0] == 0

    # The socket gives an entrant only the first lines.
    entrant = visit(leo, f"/tournament/{made['id']}", **PHONE)
    press(entrant, "Show all 500")
    lines = region(entrant, "Standings").get_by_role("listitem")
    expect(lines).to_have_count(500)
    zoe.post(f"/tournaments/{made['id']}/cancel")
    expect(entrant.locator(".progress")).to_contain_text("cancelled")
    expect(lines).to_have_count(500)
    expect(page.locator(".code-to-type")).to_have_count(0)

"""All that matters in a match is on the first screenful, whatever the size of the screen."""

import pytest

from tests.support.app import Table
from tests.web.tables import act, discard, expect, move, press, shows, time_runs_out

SIZES = [(390, 720), (320, 568), (720, 390), (568, 320), (768, 1024), (1280, 800)]
NAMES = ("Zoé", "Marie-Charlotte de la Tour", "Léo", "Maximilien")
# The coach refuses a match that is under way.
NO_REVIEW = {"tolerate": ["409"]}

# Whatever lies outside the window, is covered, or has its text cut.
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((one) => {
    const { left, right, top, bottom, width } = one.getBoundingClientRect();
    if (!width || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
    if (one.matches("p, li, small") && one.scrollWidth > one.clientWidth + 1) return true;
    const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    // The button over a seat is clear.
    return !one.contains(stack.find((part) => !part.matches(".sitter")));
}).map((one) => one.outerHTML.slice(0, 120))"""


def assert_in_view(page, *selectors):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        compact = width < 700 or height < 620
        expect(page.locator(".board[data-compact]")).to_have_count(int(compact))
        for selector in selectors:
            assert page.locator(selector).count(), selector
            assert page.evaluate(HIDDEN, selector) == [], (width, height)
        assert page.evaluate("[document.documentElement.scrollWidth, scrollY]") == [width, 0]


@pytest.fixture
def look(visit):
    def open_still(app, path, **options):
        page = visit(app, path, reduced_motion="reduce", **options)
        expect(page.locator(".log li").nth(1)).to_be_attached()
        return page

    return open_still


def busy_carrefour(apps):
    """Every seat has two words under way, and most letters lie unused."""
    laid = "".join(card * len(apps) for card in "anipul" + "agne")
    unused = ("bcdfghjkoqrstuvwxyz" * 2)[: 24 - 24 % len(apps)]
    setup = {"capitals": "MMMM", "piles": [laid, unused, "?", "k" * 40]}
    table = Table(apps, sandbox={"setup": setup}, turn_seconds=3600, public=True)
    table.play(len(apps), lambda frame: {"type": "keep_capital"})
    for arm in (0,) * 6 * len(apps) + (1,) * 4 * len(apps):
        table.play(1, lambda frame: {"type": "draw", "pile": 0})
        table.play(1, lambda frame, arm=arm: {"type": "place", "arm": arm})
    for _ in unused:
        table.play(1, lambda frame: {"type": "draw", "pile": 1})
        table.play(1, lambda frame: {"type": "discard"})
    return table


ALWAYS = (".clock", ".prompt", ".seat small", ".shortcuts .button:first-child")
OWN_CARDS = ("[data-mine] .arm", "[data-mine] .unused", "[data-mine] .words li")
ENGLISH = {"locale": "en-GB", "pile": "Pile 3", "arm": "north arm"}
FRENCH = {"locale": "fr-FR", "pile": "Pioche 3", "arm": "branche nord"}


@pytest.mark.parametrize(("seats", "words"), [(2, ENGLISH), (3, ENGLISH), (4, FRENCH)])
def test_a_turn_of_carrefour_needs_no_scrolling(look, guest, seats, words):
    apps = [guest(name) for name in NAMES[:seats]]
    table = busy_carrefour(apps)
    page = look(apps[0], f"/match/{table.match}", locale=words["locale"])
    assert_in_view(page, *ALWAYS, *OWN_CARDS, ".latest", ".pile", ".rivals .words li")
    expect(page.locator(".rivals .words").first.locator("li")).to_have_text(
        ["Manipul", "Magne", "M", "M"]
    )
    assert (
        page.evaluate("getComputedStyle(document.querySelector('.words li'), '::after').content")
        == "none"
    )

    time_runs_out(table, 2 * seats)
    expect(page.locator(".warnings span")).to_have_count(2)
    assert_in_view(page, *ALWAYS, *OWN_CARDS, ".warnings", ".latest", ".pile")

    move(page, words["pile"])
    press(page, words["arm"])
    expect(page.locator(".shield")).to_have_count(0)
    assert_in_view(page, *ALWAYS, *OWN_CARDS, ".tray input", ".tray .button")


def test_a_spectator_and_a_replay_see_the_drawn_card(look, guest):
    apps = [guest(name) for name in NAMES]
    table = busy_carrefour(apps)
    version = act(table, "draw", pile=3)["version"]
    spectator = look(guest(), f"/match/{table.match}")
    assert_in_view(spectator, *ALWAYS, ".held", ".latest", ".arm", ".words li")
    replay = look(apps[0], f"/replay/{table.match}#{version}", locale="fr-FR", **NO_REVIEW)
    assert_in_view(replay, ".held", ".caption", ".timeline", ".player .button", *OWN_CARDS)


@pytest.mark.parametrize(("seats", "locale"), [(1, "en-GB"), (4, "fr-FR")])
def test_a_turn_of_chabyrinthe_needs_no_scrolling(look, guest, seats, locale):
    apps = [guest(name) for name in NAMES[:seats]]
    table = Table(apps, "chabyrinthe", turn_seconds=3600)
    time_runs_out(table, 2 * seats)
    page = look(apps[0], f"/match/{table.match}", locale=locale)
    assert_in_view(page, *ALWAYS, ".warnings", ".tile", ".stray", ".home", ".tray .button")

    version = act(table, "draw_gutter")["version"]
    shows(page, version)
    page.locator(".slot").first.click()
    assert_in_view(page, *ALWAYS, ".latest", ".slot", ".in-hand", ".tray .button", ".stock p")

    replay = look(apps[0], f"/replay/{table.match}#{version}", locale=locale, **NO_REVIEW)
    assert_in_view(replay, ".tile", ".in-hand", ".caption", ".timeline", ".player .button")


def test_the_roof_stands_still_while_a_gutter_is_tried(visit, zoe, leo):
    table = Table([zoe, leo], "chabyrinthe")
    page = visit(zoe, f"/match/{table.match}", locale="fr-FR")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".board[data-compact]")).to_have_count(int(width < 700 or height < 620))
        before = page.locator(".roof").bounding_box()
        press(page, "ligne 1, colonne 1")
        assert page.locator(".roof").bounding_box() == before, (width, height)
        press(page, "Annuler")


def test_the_result_and_what_to_do_next_are_in_view(look, guest):
    apps = [guest(name) for name in NAMES]
    table = Table(apps)
    for app in apps[1:]:
        app.post(f"/matches/{table.match}/resign")
    page = look(apps[0], f"/match/{table.match}", locale="fr-FR")
    expect(page.get_by_role("button", name="Revanche")).to_be_visible()
    assert_in_view(page, ".outcome h2", ".outcome > p", ".ranks li", ".outcome .button")


def test_on_a_phone_every_unused_card_is_at_hand_and_the_rest_a_press_away(visit, zoe, leo):
    table = Table([zoe, leo], sandbox={"setup": {"capitals": "ML", "piles": ["zaza", "", "", ""]}})
    table.play(2, lambda frame: {"type": "keep_capital"})
    discard(table, 0)
    discard(table, 0)
    page = visit(zoe, f"/match/{table.match}", viewport={"width": 320, "height": 568})
    expect(page.locator("[data-mine] .unused .card")).to_have_text(["a", "z"])
    move(page, "“a” × 1, in the corner of Léo", "east arm", "Keep it open")
    expect(page.locator(".unused .card")).to_have_text(["z"])
    press(page, "More")
    expect(page.get_by_role("button", name="Resign")).to_be_in_viewport()

"""Whole matches, and the parts of a turn, through the real interface."""

import re

from tests.support.app import Table
from tests.support.browser import PHONE
from tests.web.tables import a_move, button, crossroads, events, expect, move, press, rooftop, shows

ARMS = ("east arm", "south arm", "west arm", "north arm")


def test_two_browsers_play_carrefour_to_the_end(visit, zoe, leo):
    words = ("ai?on", "inute", "arche", "oulin")
    # The first `a` of the first word is taken from the rival's corner.
    piles = ["z" + "".join(words)[1:], "a" + "k" * 30, "", ""]
    setup = {"capitals": "MLB", "piles": piles}
    table = Table([zoe, leo], options={"short": True}, sandbox={"setup": setup})
    path = f"/match/{table.match}"
    phone, desktop = visit(zoe, path, **PHONE), visit(leo, path, reduced_motion="reduce")

    def rival_discards():
        move(desktop, "Pile 2")
        move(desktop, "Discard")

    move(phone, "Keep it")
    move(desktop, "Swap it")
    move(phone, "Pile 1")
    move(phone, "Discard")
    rival_discards()
    for arm, word in zip(ARMS, words, strict=True):
        for place, card in enumerate(word):
            if (arm, place) == (ARMS[0], 0):
                press(phone, "“a” × 1, in the corner of Léo")
            else:
                move(phone, "Pile 1")
            with a_move(phone):
                closes = "close a word" in button(phone, arm).text_content()
                press(phone, arm)
                if place == len(word) - 1:
                    if "?" in word:
                        phone.get_by_label("Which word?").fill("Maison")
                    press(phone, "Close it")
                elif closes:
                    press(phone, "Keep it open")
            expect(phone.locator("[data-mine] .arm").nth(ARMS.index(arm))).to_contain_text(
                card.strip("?")
            )
            if place < len(word) - 1:
                rival_discards()
    rival_discards()

    expect(phone.get_by_role("heading", name="You win!")).to_be_visible()
    expect(desktop.get_by_role("heading", name="Zoé wins")).to_be_visible()
    closed = desktop.locator('.table[data-seat="0"] .words [data-closed]')
    expect(closed).to_have_text(["Maison", "Minute", "Marche", "Moulin"])
    expect(desktop.locator('.table[data-seat="0"] [data-turned]')).to_have_text(list("neen"))
    expect(desktop.locator("[data-mine] .roundabout")).to_have_text("B")
    assert zoe.frame(table.match)["outcome"]["scores"] == [20, 0]


def test_two_browsers_play_chabyrinthe_to_the_end_then_a_rematch(visit, zoe, leo, guest):
    table = rooftop([zoe, leo], public=True)
    path = f"/match/{table.match}"
    phone, desktop = visit(zoe, path, **PHONE), visit(leo, path)
    spectator = visit(guest(), "/")
    spectator.locator(".lists").scroll_into_view_if_needed()
    spectator.locator(f'a[href="{path}"]').click()
    expect(spectator.get_by_text("You are watching")).to_be_visible()

    press(phone, "row 1, column 2")
    expect(phone.locator(".prompt")).to_have_text("That brings a cat home!")
    move(phone, "Confirm")
    move(phone, "row 3, column 1", "row 3, column 1", "Confirm")
    move(desktop, "Draw a gutter")
    move(desktop, "Turn the gutter in hand", "Slide it in, right of row 2", "Confirm")

    expect(desktop.get_by_role("heading", name="You win!")).to_be_visible()
    for page in (phone, spectator):
        expect(page.get_by_role("heading", name="Léo wins")).to_be_visible()
    assert zoe.frame(table.match)["outcome"]["scores"] == [3, 5]

    press(desktop, "Rematch")
    expect(phone.get_by_text("Léo wants a rematch.")).to_be_visible()
    press(phone, "Rematch")
    for page in (phone, desktop, spectator):
        shows(page, 0)
        assert table.match not in page.url


def test_a_replay_steps_through_a_match_and_survives_a_reload(visit, zoe, leo):
    table = rooftop([zoe, leo])
    table.play(1, lambda frame: {"type": "rotate", "row": 0, "col": 1, "degrees": 90})
    page = visit(zoe, f"/match/{table.match}")
    press(page, "Resign")
    press(page.get_by_role("dialog"), "Resign")
    page.get_by_role("link", name="Replay").click()
    cats = page.get_by_role("img", name="Cat worth")
    expect(cats).to_have_count(2)
    press(page, "Next step")
    expect(page.locator(".caption")).to_contain_text("Zoé brings a cat home!")
    page.reload()
    shows(page, 1)
    expect(cats).to_have_count(1)
    page.keyboard.press("ArrowLeft")
    shows(page, 0)
    press(page, "Play")
    expect(page.get_by_role("heading", name="Léo wins")).to_be_visible()


def test_a_cat_walks_home_unless_motion_is_reduced(visit, zoe, leo):
    table = rooftop([zoe, leo])
    pages = [
        visit(leo, f"/match/{table.match}", reduced_motion=motion)
        for motion in ("no-preference", "reduce")
    ]
    for page in pages:
        shows(page, 0)
        page.evaluate("""() => {
            window.walkers = 0;
            new MutationObserver((changes) => (walkers += changes[0].addedNodes.length))
                .observe(document.querySelector(".passing"), { childList: true });
        }""")
    table.play(1, lambda frame: {"type": "rotate", "row": 0, "col": 1, "degrees": 90})
    for page in pages:
        shows(page, 1)
        expect(page.locator(".passing > *")).to_have_count(0)
    assert [page.evaluate("walkers") for page in pages] == [1, 0]
    assert pages[1].evaluate("document.getAnimations().length") == 0


def tab_to(page, name):
    for _ in range(40):
        page.keyboard.press("Tab")
        if button(page, name).evaluate("one => one === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_a_turn_of_carrefour_by_keyboard_alone(visit, zoe, leo):
    table = crossroads([zoe, leo], ("ez", "apin", "", ""))
    page = visit(zoe, f"/match/{table.match}")
    with a_move(page):
        tab_to(page, "Pile 1")
        page.keyboard.press("Enter")
    expect(button(page, "east arm")).to_be_focused()
    expect(button(page, "east arm: M + “e”").locator("[data-coming]")).to_have_text("e")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(button(page, "Close it")).to_be_focused()
    page.keyboard.press("Tab")
    with a_move(page):
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Zoé lays “e” on the south arm. Léo to play.")

    table.latest = leo.frame(table.match)
    table.play(1, lambda frame: {"type": "draw", "pile": 1})
    table.play(1, lambda frame: {"type": "discard"})
    expect(button(page, "Pile 1")).to_be_focused()
    expect(button(page, "Pile 1")).to_have_css("outline-style", "solid")


def test_a_turn_of_chabyrinthe_by_keyboard_alone(visit, zoe, leo):
    table = rooftop([zoe, leo])
    page = visit(zoe, f"/match/{table.match}")
    with a_move(page):
        tab_to(page, "row 1, column 1")
        for key in ("ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".prompt")).to_have_text("That brings a cat home!")
        expect(button(page, "row 1, column 2")).to_be_focused()
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
    with a_move(page):
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
    with a_move(page):
        for key in (*["ArrowRight"] * 4, "Enter", "Enter", "Tab", "Enter"):
            page.keyboard.press(key)
    assert zoe.frame(table.match)["outcome"]["scores"] == [8, 0]


def test_without_hints_the_server_says_why_a_card_is_refused(visit, zoe, leo):
    table = crossroads([zoe, leo], ("a", "", "", "b"))
    page = visit(zoe, f"/match/{table.match}", tolerate=["422"], locale="fr-FR")
    move(page, "Pioche 1")
    expect(page.locator(".arm[data-hint]")).to_have_count(4)
    page.get_by_label("Éclairer les coups").uncheck()
    expect(page.locator("[data-hint]")).to_have_count(0)
    move(page, "branche est", "Continuer")
    table.latest = leo.frame(table.match)
    table.play(1, lambda frame: {"type": "draw", "pile": 3})
    table.play(1, lambda frame: {"type": "discard"})
    shows(page, 6)
    press(page, re.compile("b.*dans l’angle de Léo"), "branche ouest", "Clore")
    expect(page.get_by_role("alert")).to_contain_text("ne forme aucun mot du dictionnaire")
    move(page, "Annuler", "Défaire", "branche est")
    assert events(zoe, table.match).count("arm_scrapped") == 1


def test_the_longest_words_stay_on_a_small_phone(visit, zoe, leo):
    word = "anipulations"
    table = crossroads([zoe, leo], (word * 4, "k" * 60, "", ""))
    for arm in range(4):
        for _ in word[:-1]:
            table.play(1, lambda frame: {"type": "draw", "pile": 0})
            table.play(1, lambda frame, arm=arm: {"type": "place", "arm": arm})
            table.play(1, lambda frame: {"type": "draw", "pile": 1})
            table.play(1, lambda frame: {"type": "discard"})
        table.play(1, lambda frame: {"type": "draw", "pile": 0})
        table.play(1, lambda frame: {"type": "discard"})
        table.play(1, lambda frame: {"type": "draw", "pile": 1})
        table.play(1, lambda frame: {"type": "discard"})
    page = visit(zoe, f"/match/{table.match}", viewport={"width": 320, "height": 568})
    expect(page.locator("[data-mine] .arm .card")).to_have_count(44)
    strays = page.locator("[data-mine] .arm .card").evaluate_all("""cards => cards.filter(card => {
        const [box, road] = [card, card.parentNode].map(one => one.getBoundingClientRect());
        return box.left < road.left || box.right > road.right || box.top < road.top
            || box.bottom > road.bottom || Math.min(box.width, box.height) < 7;
    }).length""")
    assert strays == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320

"""A newcomer is told the goal, is warned of dead ends, and is offered only what a button does."""

from tests.support.app import Table
from tests.support.browser import PHONE
from tests.web.tables import act, button, crossroads, discard, expect, move, press, rooftop


def prompt(page):
    return expect(page.locator(".prompt"))


def red_button(page):
    return expect(page.locator(".tray [data-primary]"))


def test_short_words_are_warned_of_and_scrapping_is_the_way_on(visit, zoe, leo):
    table = crossroads([zoe, leo], ("eieraa", "kkkk", "", ""))
    page = visit(zoe, f"/match/{table.match}", **PHONE)
    move(page, "Pile 1")
    press(page, "east arm")
    prompt(page).to_have_text("“Me” is short. Close it, and your 3 other words need 23 cards.")
    red_button(page).to_have_text("Keep it open")
    move(page, "Close it")
    move(page, "Pile 1")
    move(page, "south arm", "Close it")
    move(page, "Pile 1")
    move(page, "west arm")
    discard(table, 1)
    move(page, "Pile 1")
    move(page, "west arm", "Close it")
    move(page, "Pile 1")
    press(page, "north arm")
    prompt(page).to_contain_text("With only 5 cards of 24, you would have to scrap a word to win.")
    red_button(page).to_have_text("Keep it open")
    move(page, "Close it")

    for _ in ("before drawing", "after"):
        prompt(page).to_contain_text("All four words are closed, 19 cards short. Scrap one")
        red_button(page).to_have_text("Scrap…")
        if button(page, "Pile 1").count():
            move(page, "Pile 1")
    move(page, "Scrap…", "east arm")
    assert zoe.frame(table.match)["view"]["tables"][0]["arms"][0] == {"cards": "", "word": None}


def test_a_word_of_a_fair_length_is_closed_with_no_warning(visit, zoe, leo):
    table = crossroads([zoe, leo], ("aison", "kkkk", "", ""))
    for _ in "aiso":
        act(table, "draw", pile=0)
        act(table, "place", arm=0)
        discard(table, 1)
    page = visit(zoe, f"/match/{table.match}")
    move(page, "Pile 1")
    press(page, "east arm")
    prompt(page).to_have_text("“Maison”: is the word finished?")
    red_button(page).to_have_text("Close it")


def test_the_goal_is_stated_and_the_rules_explain_scrapping(visit, zoe, leo):
    page = visit(zoe, f"/match/{Table([zoe, leo]).match}", **PHONE)
    prompt(page).to_contain_text("need 24 cards in all")
    press(page, "Rules")
    expect(page.get_by_role("dialog")).to_contain_text("scrap a closed word")

    page = visit(zoe, f"/match/{rooftop([zoe, leo]).match}", **PHONE)
    prompt(page).to_contain_text("Join a cat to a home")
    move(page, "Draw a gutter")
    prompt(page).to_contain_text("Join a cat to a home")


def test_a_word_that_cannot_grow_is_not_offered_to_be_kept_open(visit, zoe, leo):
    table = Table([zoe, leo], sandbox={"setup": {"capitals": "NL", "piles": ["ez", "kk", "", ""]}})
    table.play(2, lambda frame: {"type": "keep_capital"})
    act(table, "draw", pile=0)
    act(table, "place", arm=0)
    discard(table, 1)
    page = visit(zoe, f"/match/{table.match}")
    move(page, "Pile 1")
    for hints in (True, False):
        page.get_by_label("Light up the moves").set_checked(hints)
        press(page, "east arm")
        prompt(page).to_contain_text("“Nez” cannot grow, so laying this card closes it.")
        expect(page.locator(".tray .button")).to_have_text(["Close it", "Cancel"])
        press(page, "Cancel")


def test_a_typo_in_a_joker_s_word_can_be_mended(visit, zoe, leo):
    table = crossroads([zoe, leo], ("?", "k", "", ""))
    page = visit(zoe, f"/match/{table.match}", tolerate=["422"])
    move(page, "Pile 1")
    press(page, "east arm")
    word = page.get_by_label("Which word?")
    word.fill("mz")
    press(page, "Close it")
    expect(page.get_by_role("alert")).to_contain_text("mz")
    expect(word).to_have_value("mz")
    word.fill("mi")
    move(page, "Close it")
    expect(page.locator("[data-mine] .words [data-closed]")).to_have_text(["Mi"])

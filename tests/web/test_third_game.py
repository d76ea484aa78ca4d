"""A game that the client has never heard of: examples/third-game."""

import re

import pytest

from tests.support.app import Table
from tests.support.browser import PHONE
from tests.web.screens import check_screen
from tests.web.tables import a_move, button, expect, move, press, shows


@pytest.fixture
def server(third_game_server):
    return third_game_server


def test_it_is_chosen_played_to_the_end_and_replayed(visit, zoe):
    page = visit(zoe, "/", **PHONE)
    page.get_by_role("region", name="Twenty-One").get_by_role("link", name="More options").click()
    page.get_by_label("exact bonus").check()
    page.get_by_label("Clock").select_option("0")
    press(page, "Open the table", "Add a bot: Easy", "Start the match")
    expect(page.locator(".tray[data-active] .button")).to_have_text(["hit", "stand"])
    assert zoe.all("/lobbies", mine=True)[0]["options"] == {"exact_bonus": True}

    move(page, "hit")
    [match] = zoe.all("/matches")
    [card] = zoe.frame(match["match"])["view"]["hand"]
    expect(page.locator("dt:text-is('hand') + dd")).to_have_text(str(card))
    expect(page.locator(".latest")).to_have_text(f"Zoé – card dealt: card {card}.")
    for _ in range(3):
        with a_move(page):
            expect(page.get_by_role("button", name="stand")).to_be_in_viewport(ratio=1)
            press(page, "stand")
    expect(page.locator(".outcome > p")).to_have_text("The match was played to its end.")
    expect(page.locator(".ranks li", has_text="Zoé")).to_contain_text(f"{card} point")
    expect(page.locator(".log")).to_contain_text("Zoé – hand scored: points 0.")

    page.get_by_role("link", name="Replay").click()
    press(page, "Next step")
    shows(page, 1)
    expect(page.locator(".caption")).to_contain_text(re.compile("card dealt|hand scored"))
    page.get_by_role("link", name="Tablée").click()
    expect(page.get_by_role("region", name="Past matches")).to_contain_text("Twenty-One")


def test_it_is_joined_by_invite_and_watched(visit, guest, zoe, leo):
    page = visit(leo, f"/invite/{zoe.host('twenty_one')['code']}", locale="fr-FR")
    expect(page.get_by_role("heading")).to_have_text("Zoé vous invite à jouer à Twenty-One")
    spectator = visit(guest(), f"/match/{Table([zoe, leo], 'twenty_one', public=True).match}")
    expect(spectator.locator(".prompt")).to_have_text("Zoé to play.")
    expect(spectator.locator(".tray .button")).to_have_count(0)


def test_it_has_a_lesson_and_two_may_take_turns_to_look_at_it(visit, zoe):
    page = visit(zoe, "/lesson/twenty_one", **PHONE)
    for name in ("hit", "hit", "stand"):
        expect(page.locator("[data-mark=press]")).to_have_text(name)
        move(page, name)
    expect(page.locator(".said")).to_contain_text("Over 21")

    page.goto(f"{zoe.server.url}/together/twenty_one")
    page.get_by_label("The other player’s name").fill("Inès")
    press(page, "Start the match")
    first = button(page, "I am").inner_text()
    press(page, "I am")
    check_screen(page, "third-game")
    press(page, "stand")
    expect(button(page, "I am")).to_have_text(({"I am Zoé", "I am Inès"} - {first}).pop())
    expect(page.locator(".board")).to_have_count(0)


def test_it_is_drawn_as_a_still(bare_page, zoe):
    frame = Table([zoe], "twenty_one").latest
    draw = """async (frame) => (await import("/static/web/still.js"))
        .drawStill(document.getElementById("board"), frame, "en")"""
    bare_page.evaluate(draw, frame)
    expect(bare_page.locator("dt:text-is('round') + dd")).to_have_text("1")
    expect(bare_page.locator("#board button")).to_have_count(0)

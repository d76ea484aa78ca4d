"""Presets, the level `expert`, and playing with `hints` off or `fair_start` on."""

from tests.support.app import Table
from tests.support.browser import PHONE
from tests.web.tables import ELBOW, button, crossroads, discard, expect, move, press


def test_a_preset_sets_the_options_and_an_expert_takes_a_seat(visit, zoe):
    page = visit(zoe, "/new/carrefour", **PHONE)
    expect(page.get_by_label("The usual rules")).to_be_checked()
    page.get_by_label("As printed").check()
    expect(page.get_by_role("link", name="Sign in to play rated")).to_be_visible()
    page.get_by_text("Change the rules one by one").click()
    expect(page.get_by_label("Show where a card fits")).not_to_be_checked()
    page.get_by_label("Short match").check()
    expect(page.locator(".presets :checked")).to_have_count(0)
    page.get_by_label("The usual rules").check()
    expect(page.get_by_label("Show where a card fits")).to_be_checked()
    page.get_by_label("For competition").check()
    press(page, "Open the table")
    expect(page.locator(".terms")).to_contain_text("For competition")
    press(page, "Add a bot: Expert", "Start the match")
    expect(page.get_by_role("img", name="Bot: Expert")).to_be_visible()
    assert [lobby["preset"] for lobby in zoe.all("/lobbies", mine=True)] == ["competition"]


def test_without_hints_no_arm_is_marked_and_a_failed_close_is_told(visit, zoe, leo):
    table = crossroads([zoe, leo], ("z", "kkk", "", ""), options={"hints": False})
    page = visit(zoe, f"/match/{table.match}", **PHONE)
    move(page, "Pile 1")
    expect(page.get_by_label("Light up the moves")).to_have_count(0)
    expect(page.get_by_role("button", name="It can close a word")).to_have_count(0)
    press(page, "east arm")
    expect(button(page, "Keep it open")).to_be_visible()
    move(page, "Close it")
    discard(table, 1)
    expect(page.locator(".tray[data-active]")).to_be_visible()
    expect(page.locator(".latest")).to_contain_text("Zoé fails to close the east arm")


def test_a_fair_start_is_announced_and_turning_back_is_explained(visit, zoe, leo):
    setup = {"grid": [[ELBOW] * 4] * 4, "cats": [3, 5]}
    table = Table([zoe, leo], "chabyrinthe", options={"fair_start": True}, sandbox={"setup": setup})
    page = visit(leo, f"/match/{table.match}", **PHONE)
    expect(page.locator(".warnings")).to_contain_text("the first turn has only one action")
    table.play(1, lambda frame: {"type": "rotate", "row": 3, "col": 3, "degrees": 90})
    expect(page.locator(".tray[data-active]")).to_be_visible()
    tile = page.locator(".tile").nth(5)
    for _ in range(3):
        tile.click()
    move(page, "Confirm")
    tile.click()
    expect(page.locator(".prompt")).to_contain_text("Your turn must change a path")
    expect(page.get_by_role("button", name="Confirm")).to_have_count(0)
    tile.click()
    move(page, "Confirm")
    assert zoe.frame(table.match)["turn"] == 0

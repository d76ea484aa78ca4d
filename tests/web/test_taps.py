"""A double tap acts once, on any control."""

import pytest

from tests.support.browser import PHONE
from tests.web.tables import button, crossroads, events, expect, move, press, rooftop, shows


@pytest.fixture
def phone(visit):
    def open_stopped(app, path):
        page = visit(app, path, lambda page: page.clock.install(), reduced_motion="reduce", **PHONE)
        page.locator(".board, .chairs").wait_for()
        return page

    return open_stopped


def double_tap(page, control, between):
    """The page's clock stands still, so the two taps are close however slow the machine is."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.touchscreen.tap(x, y)
    between()
    page.evaluate(
        """() => addEventListener("click", (event) => (window.hit = event.target), true)"""
    )
    page.touchscreen.tap(x + 4, y + 4)
    page.wait_for_timeout(300)
    page.clock.resume()
    return page.evaluate("hit.closest('button, a, label')?.outerHTML")


def test_a_double_tap_on_close_it_draws_no_card(phone, zoe, leo):
    table = crossroads([zoe, leo], ("ea", "aa", "aa", "aa"))
    page = phone(zoe, f"/match/{table.match}")
    move(page, "Pile 1")
    press(page, "east arm")
    expect(page.locator(".shield")).to_have_count(0)
    assert double_tap(page, button(page, "Close it"), lambda: shows(page, 4)) is None
    assert events(zoe, table.match).count("letter_drawn") == 1
    move(page, "Pile 2")


def test_a_double_tap_on_a_bot_s_cross_keeps_the_friend_below(phone, zoe, leo):
    lobby = zoe.host(seats=3)
    zoe.post(f"/lobbies/{lobby['id']}/bots", level="easy")
    leo.join(lobby)
    page = phone(zoe, f"/lobby/{lobby['id']}")
    crosses = page.get_by_role("button", name="Remove")
    expect(crosses).to_have_count(2)
    assert double_tap(page, crosses.first, lambda: expect(crosses).to_have_count(1)) is None
    members = zoe.get(f"/lobbies/{lobby['id']}").json()["members"]
    assert [member["name"] for member in members] == ["Zoé", "Léo"]


def test_a_double_tap_reaches_neither_into_a_dialog_nor_through_it(phone, zoe, leo):
    page = phone(zoe, f"/match/{rooftop([zoe, leo]).match}")
    dialog = page.get_by_role("dialog")
    double_tap(page, button(page, "Rules"), lambda: expect(dialog).to_be_visible())
    assert page.evaluate("hit.className") == "shield"
    expect(page.locator(".shield")).to_have_count(0)
    double_tap(page, button(dialog, "Got it"), lambda: expect(dialog).to_have_count(0))
    assert page.evaluate("hit.className") == "shield"


def test_a_double_click_changes_a_switch_once(visit, zoe):
    page = visit(zoe, "/new/carrefour")
    page.get_by_text("Change the rules one by one").click()
    page.get_by_label("Short match").dblclick()
    expect(page.get_by_label("Short match")).to_be_checked()


def test_a_gutter_and_a_replay_take_every_tap(visit, zoe, leo):
    table = rooftop([zoe, leo])
    page = visit(zoe, f"/match/{table.match}", tolerate=["409"])
    button(page, "row 3, column 1").dblclick()
    move(page, "Confirm")
    assert zoe.frame(table.match)["events"][0]["degrees"] == 180
    move(page, "Draw a gutter")
    page.goto(f"{zoe.server.url}/replay/{table.match}")
    button(page, "Next step").dblclick()
    shows(page, 2)

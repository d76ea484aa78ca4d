"""What surrounds every page: tabs, titles, focus, Back, and files that do not come."""

from tests.support.browser import PHONE
from tests.web.screens import check_screen
from tests.web.tables import button, expect, follow, heading, is_online


def test_a_new_page_is_named_takes_the_focus_and_back_finds_the_place(visit, zoe):
    page = visit(zoe, "/account", **{**PHONE, "viewport": {"width": 320, "height": 400}})
    devices = page.get_by_role("link", name="Devices")
    devices.focus()
    place = page.evaluate("scrollY")
    assert place > 0
    page.keyboard.press("Enter")
    expect(page).to_have_title("Devices · Tablée")
    expect(page.locator("#announcer")).to_contain_text("Devices")
    expect(page.locator(".page")).to_be_focused()
    expect(page.locator("#tabs [aria-current]")).to_have_text("Account")
    page.go_back()
    heading(page, "Zoé")
    assert page.evaluate("scrollY") == place


def test_a_page_that_could_not_be_fetched_says_so_and_comes_by_itself(visit, zoe):
    page = visit(zoe, "/", tolerate=["ERR_"], **PHONE)
    expect(button(page, "Play against a bot")).to_be_visible()
    is_online(page)
    page.context.set_offline(True)
    follow(page.locator("#tabs"), "Account")
    heading(page, "That did not work")
    check_screen(page, "offline")
    page.context.set_offline(False)
    heading(page, "Zoé")


def test_a_start_that_lost_a_module_is_tried_again(visit, zoe):
    def lose_one(page):
        page.route("**/dom.js", lambda route: route.abort(), times=1)

    heading(visit(zoe, "/account", lose_one, tolerate=["ERR_"]), "Zoé")

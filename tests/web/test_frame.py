"""What surrounds every page: tabs, titles, focus and themes."""

from tests.support.browser import PHONE
from tests.web.screens import check_screen
from tests.web.tables import button, crossroads, expect, rooftop, shows


def test_the_front_page_and_a_match_are_accessible(visit, zoe, leo):
    page = visit(zoe, "/", **PHONE)
    expect(button(page, "Play against a bot")).to_be_visible()
    check_screen(page, "home")
    for table in (crossroads, rooftop):
        frame = zoe.frame(table([zoe, leo]).match)
        page.goto(f"{zoe.server.url}/match/{frame['match']}")
        shows(page, frame["version"])
        check_screen(page, frame["game"])

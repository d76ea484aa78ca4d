"""The daily deal's page."""

from datetime import date, timedelta

from tests.support.browser import PHONE
from tests.web.tables import befriend, button, expect, press, region, shows


def test_the_deal_is_played_once_shared_ranked_and_a_past_one_practised(visit, zoe, leo):
    befriend(zoe, leo)
    leo.post(f"/matches/{leo.post('/daily/chabyrinthe').json()['match']}/resign")
    page = visit(zoe, "/", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    region(page, "Today’s deal").get_by_role("link", name="Chabyrinthe").click()
    expect(page.locator("main")).to_contain_text("ranks registered players only")
    button(page, "Play today’s deal").dblclick()
    shows(page, 0)
    page.go_back()
    match = zoe.get("/daily/chabyrinthe").json()["match"]
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", f"/match/{match}")

    zoe.post(f"/matches/{match}/resign")
    board = region(page, "Leaderboard")
    board.get_by_role("link", name="Friends").click()
    expect(board.locator("button bdi")).to_have_count(2)
    expect(board.locator("[aria-current=true]")).to_contain_text("Zoé")
    expect(board).to_contain_text("Bot (expert)")
    expect(page.get_by_role("button", name="Play")).to_have_count(0)
    expect(page.locator("dt:text-is('Days in a row') + dd")).to_have_text("1")
    press(page, "Copy my result")
    expect(page.locator("#toasts")).to_contain_text("Copied")
    deal = zoe.get("/daily/chabyrinthe").json()
    assert page.evaluate("navigator.clipboard.readText()") == deal["result"]["share"]

    earlier = date.fromisoformat(deal["day"]) - timedelta(days=3)
    page.get_by_role("link", name=f"{earlier:%a} {earlier.day} {earlier:%B}").click()
    page.reload()
    press(page, "Play this deal")
    shows(page, 0)
    practice = zoe.get("/daily/chabyrinthe", day=str(earlier)).json()["practice"]
    assert page.url.endswith(practice["match"])

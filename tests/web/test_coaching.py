"""The coach's hints during a match, and the review after it."""

import re

from tests.support.app import expect as answered
from tests.support.browser import PHONE
from tests.web.screens import NARROWEST, check_screen
from tests.web.tables import a_move, act, button, crossroads, expect, press, rooftop, shows


def test_a_hint_leads_to_its_move_and_the_rival_sees_that_it_was_taken(visit, zoe, leo):
    table = rooftop([zoe, leo], coach=True)
    page = visit(zoe, f"/match/{table.match}", **PHONE)
    rival = visit(leo, f"/match/{table.match}", locale="fr-FR")
    expect(rival.get_by_role("img", name="En ligne")).to_have_count(2)
    expect(rival.get_by_role("button", name="Conseil")).to_have_count(0)
    page.get_by_label("Light up the moves").uncheck()
    button(page, "Hint").dblclick()
    hint = answered(zoe.post(f"/matches/{table.match}/hint"), 200)
    expect(page.locator(".advice")).to_contain_text(hint["reason"])
    expect(rival.get_by_role("img", name="1 conseil demandé")).to_be_visible()
    with a_move(page):
        while page.locator(".board:not([aria-busy=true]) [data-mark=press]").count():
            page.locator("[data-mark=press]").click()
    expect(page.locator(".advice")).to_have_count(0)
    answered(zoe.post(f"/matches/{table.match}/resign"), 200)
    played = answered(zoe.get(f"/matches/{table.match}/record"), 200)["moves"][0]
    assert played["action"] == hint["action"]

    press(rival, "Zoé : profil")
    expect(rival.get_by_role("dialog").get_by_role("button", name="Bloquer")).to_be_visible()


def test_the_review_waits_fails_comes_and_shows_a_missed_cat(visit, zoe, leo):
    table = rooftop([zoe, leo])
    early = visit(leo, f"/replay/{table.match}", tolerate=["409"])
    expect(early.locator(".review")).to_contain_text("still being played")
    early.close()
    for _ in range(2):
        act(table, "rotate", row=1, col=1, degrees=180)
    act(table, "rotate", row=0, col=1, degrees=90)
    act(table, "draw_gutter")
    act(table, "insert", slot=4, degrees=90)
    assert table.latest["outcome"]

    script = {"status": 202, "json": {"status": "pending"}}

    def intercept(page):
        page.route("**/analysis", lambda route: route.fulfill(**script))

    page = visit(zoe, f"/replay/{table.match}", intercept, tolerate=["429"], **PHONE)
    expect(page.locator(".timeline")).to_contain_text("The coach is reviewing")
    press(page, "Next step")
    shows(page, 1)
    script.update(status=429, json={"code": "rate_limited", "detail": "Too many."})
    script["headers"] = {"Retry-After": "60"}
    expect(page.locator(".review")).to_contain_text("Too many.")
    page.unroute("**/analysis")
    press(page, "Try again")
    expect(page.locator(".chances .band")).to_have_count(2)

    analysis = answered(zoe.get(f"/matches/{table.match}/analysis"), 200)
    slider, timeline = page.get_by_role("slider"), page.locator(".timeline")
    timeline.tap(position={"x": timeline.bounding_box()["width"] - 2, "y": 20})
    expect(slider).to_have_attribute("aria-valuetext", "Step 5 of 5, Zoé 0%, Léo 100%")
    slider.press("Home")
    shows(page, 0)
    first = analysis["turns"][0]["chances"][0]
    expect(page.locator(".legend b").first).to_have_text(f"{first:.0%}")

    moment = analysis["moments"][0]
    page.locator(".finding").first.click()
    expect(page.locator(".comparison")).to_contain_text(moment["reason"])
    shows(page, moment["version"] - 1)
    expect(page.locator("[data-mark=played]")).to_have_accessible_name(
        re.compile("row 2, column 2")
    )
    expect(button(page, "Better")).to_be_focused()
    page.keyboard.press("Enter")
    page.reload()
    expect(button(page, "Better")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-mark=played]")).to_have_count(0)
    page.keyboard.press("Escape")
    shows(page, moment["version"])


def test_a_moment_of_carrefour_is_shown_on_the_movers_crossroads(visit, zoe, leo):
    table = crossroads([zoe, leo], ("aisonzz", "apinerdc", "eeee", "ssss"))
    for card in range(4):
        act(table, "draw", pile=0)
        act(table, "place", arm=0)
        act(table, "draw", pile=1)
        act(table, "place" if card < 3 else "scrap", arm=0)
    answered(leo.post(f"/matches/{table.match}/resign"), 200)
    page = visit(zoe, f"/replay/{table.match}", locale="fr-FR", **PHONE)
    expect(page.locator(".chances")).to_be_visible()
    page.locator(".finding", has_text="Léo").filter(has=page.locator(".flag")).first.click()
    expect(page.locator('.centre [data-seat="1"] [data-mark=played]')).to_be_visible()
    expect(page.locator(".move")).to_contain_text("Défaire « Lapi »")
    check_screen(page, "moment-carrefour")


def test_the_charts_legend_names_four_players_on_the_smallest_phone(visit, zoe, leo, guest):
    players = [zoe, leo, guest("Ana"), guest("Marie-Charlotte de la Tour")]
    table = rooftop(players)
    for one in players[1:]:
        one.post(f"/matches/{table.match}/resign")
    page = visit(zoe, f"/replay/{table.match}", **{**PHONE, "viewport": NARROWEST})
    expect(names := page.locator(".legend bdi")).to_have_count(4)
    whole = names.evaluate_all("all => all.map(one => one.scrollWidth <= one.clientWidth)")
    assert whole[:3] == [True] * 3
    check_screen(page, "legend")

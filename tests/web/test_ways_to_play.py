"""Two at one screen, slow matches, rated tables, and matches that the service arranged."""

import re

from tests.support.app import expect as answered
from tests.support.browser import PHONE
from tests.web.screens import check_screen
from tests.web.tables import ROOFTOP, button, expect, move, press, register, rooftop, shows


def test_two_share_a_screen_and_neither_sees_the_others_points(visit, zoe):
    def fix_the_deal(route):
        terms = {**route.request.post_data_json, "sandbox": {"setup": ROOFTOP}}
        route.continue_(post_data=terms)

    page = visit(zoe, "/together/chabyrinthe", tolerate=["401"], **PHONE)
    page.route("**/api/v1/lobbies", fix_the_deal)
    page.get_by_label("The other player’s name").fill("<b>Inès")
    button(page, "Start the match").dblclick()
    expect(page.locator(".whose")).to_have_text("Zoé")
    move(page, "row 1, column 2", "Confirm")
    expect(page.locator(".seat small")).to_have_text(["1 cat", "0 cats"])
    move(page, "row 3, column 1", "Confirm")
    expect(page.locator(".whose")).to_have_text("<b>Inès")
    page.goto(f"{zoe.server.url}/together/chabyrinthe")
    page.get_by_role("link", name="Go on with the match against <b>Inès").click()
    shows(page, 2)
    move(page, "Draw a gutter")
    expect(page.locator(".seat small")).to_have_text(["1 cat", "0 cats"])
    check_screen(page, "together-playing")
    move(page, "right of row 2", "right of row 2", "Confirm")
    expect(page.locator(".outcome h2")).to_have_text("<b>Inès wins")

    [match] = zoe.all("/matches")
    page.get_by_role("link", name="Play again").click()
    press(page, "Forget the other player")
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.get_by_label("The other player’s name")).to_have_value("")
    assert [seat["player"] for seat in zoe.frame(match["match"])["seats"]] == [zoe.id, None]


def test_two_share_carrefour_and_either_may_resign(visit, zoe):
    page = visit(zoe, "/together/carrefour", tolerate=["400"])
    name = page.get_by_label("The other player’s name")
    name.fill(" ")
    press(page, "Start the match")
    expect(page.get_by_role("alert").filter(has_text="The other player’s name")).to_be_visible()
    name.fill("Inès")
    press(page, "Start the match")
    for _ in range(2):
        move(page, "Keep it")
    move(page, "Pile 1")
    first = page.locator(".whose").inner_text()
    move(page, "Discard")
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator(".outcome h2")).to_have_text(f"{first} wins")


def test_slow_matches_lead_from_one_to_the_next(visit, zoe, leo):
    one, other = (rooftop([zoe, leo], turn_seconds=86_400).match for _ in range(2))
    page = visit(zoe, f"/match/{one}", **PHONE)
    onward = page.get_by_role("link", name="Next match")
    for last in (False, True):
        for _ in range(2):
            expect(onward).to_have_count(0)
            move(page, "row 2, column 2", "Confirm")
        if not last:
            expect(onward).to_be_in_viewport(ratio=1)
            check_screen(page, "slow")
            onward.click()
            expect(page).to_have_url(re.compile(other))
    expect(onward).to_have_count(0)
    for _ in range(2):
        answered(leo.move(leo.frame(one)), 200)
    expect(onward).to_have_attribute("href", f"/match/{one}")


def test_an_invited_players_seat_is_kept_until_they_decline(visit, zoe, leo):
    rooftop([zoe, leo])
    lobby = zoe.host("chabyrinthe", invite=[leo.id])
    page = visit(zoe, f"/lobby/{lobby['id']}", **PHONE)
    expect(page.locator(".invited")).to_contain_text("Invited: waiting for an answer")
    expect(page.get_by_role("button", name="Add a bot")).to_have_count(0)
    answered(leo.post(f"/lobbies/{lobby['id']}/decline"), 204)
    expect(page.locator(".invited")).to_contain_text("Declined")
    expect(button(page, "Add a bot")).to_be_visible()
    press(page, "Withdraw the invitation to Léo")
    expect(page.locator(".invited")).to_have_count(0)


def test_a_rated_table_is_opened_and_a_guest_is_asked_to_sign_in(visit, zoe, leo):
    register(zoe)
    page = visit(zoe, "/new/chabyrinthe", **PHONE)
    rated = page.get_by_label("Rated: the result counts")
    rated.check()
    page.get_by_label("With a coach").check()
    expect(rated).to_be_disabled()
    page.get_by_label("With a coach").uncheck()
    page.get_by_label("For competition").check()
    rated.check()
    press(page, "Open the table")
    expect(page.locator(".terms")).to_contain_text("Rated")
    expect(page.get_by_role("button", name="Add a bot")).to_have_count(0)
    [lobby] = zoe.all("/lobbies", mine=True)

    invited = visit(leo, f"/invite/{lobby['code']}", **PHONE)
    back = f"/account/register?next=/invite/{lobby['code']}"
    expect(invited.get_by_role("link", name="Create an account")).to_have_attribute("href", back)
    register(leo)
    invited.reload()
    press(invited, "Take the seat")
    expect(button(page, "Léo: profile")).to_be_visible()

    page.goto(f"{zoe.server.url}/quick/carrefour")
    rated.check()
    page.get_by_label("A day a turn").check()
    with page.expect_response(lambda r: r.status == 201 and r.json().get("preset")):
        page.get_by_role("combobox", name="Rules").select_option("competition")
    page.reload()
    expect(page.get_by_text("You may leave this page")).to_be_visible()
    [ticket] = answered(zoe.get("/me/home"), 200)["tickets"]
    assert (ticket["lasting"], ticket["rated"], ticket["preset"]) == (True, True, "competition")
    press(page, "Stop looking")
    expect(page).to_have_url(f"{zoe.server.url}/")
    assert answered(zoe.get("/me/home"), 200)["tickets"] == []


def test_an_arranged_match_leads_back_to_its_occasion_with_no_rematch(visit, zoe, leo):
    daily = zoe.post("/daily/chabyrinthe").json()["match"]
    terms = {"name": "CM2", "game": "chabyrinthe", "format": "round_robin", "turn_seconds": 3600}
    tournament = answered(zoe.post("/tournaments", **terms), 201)
    page = visit(zoe, f"/match/{daily}", **PHONE)
    answered(zoe.post(f"/matches/{daily}/resign"), 200)
    onward = page.locator(".outcome [data-primary]")
    expect(onward).to_have_attribute("href", "/daily/chabyrinthe")

    socket = leo.socket()
    for app in (zoe, leo):
        app.post("/tournaments/join", code=tournament["code"]).raise_for_status()
    zoe.post(f"/tournaments/{tournament['id']}/start").raise_for_status()
    match = socket.next("match_started")["match"]
    answered(leo.post(f"/matches/{match}/resign"), 200)
    page.goto(f"{zoe.server.url}/match/{match}")
    expect(onward).to_have_attribute("href", f"/tournament/{tournament['id']}")
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)

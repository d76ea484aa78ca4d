"""The home screen, friends, challenges, profiles, leaderboards, blocks and reports."""

import re

from tests.support.app import Table
from tests.support.browser import PHONE
from tests.support.processes import until
from tests.web.qr import scanned
from tests.web.tables import (
    befriend,
    button,
    expect,
    is_online,
    press,
    region,
    register,
    rooftop,
    shows,
)

MARKUP = "<b>Léo</b> & co"
PUBLIC_LISTS = re.compile(r"/lobbies\?(free_seat|playing)")


def break_public_lists(page):
    problem = {"code": "forbidden", "detail": "Not just now."}
    page.route(PUBLIC_LISTS, lambda route: route.fulfill(status=403, json=problem))


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).first.click()


def test_two_strangers_become_friends_by_a_link_and_one_challenges_the_other(visit, zoe, leo):
    hers = visit(zoe, "/friends", tolerate=["400", "404"], **PHONE)
    expect(region(hers, "My friends")).to_contain_text("No friends yet")
    old = hers.locator(".big-code").inner_text()
    press(hers, "Change my code")
    press(hers.get_by_role("dialog"), "Change my code")
    expect(hers.locator(".big-code")).not_to_have_text(old)
    form = region(hers, "Add a friend")
    for code, words in [(old, "code"), (hers.locator(".big-code").inner_text(), "is your own")]:
        form.get_by_role("textbox").fill(code)
        form.get_by_role("textbox").press("Enter")
        expect(form.get_by_role("alert")).to_contain_text(words)
    press(hers, "QR code")
    link = scanned(hers.get_by_role("img", name="QR code of"))
    assert link == f"{zoe.server.url}/friend/{zoe.get('/me').json()['friend_code']}"
    press(hers, "Close")
    tab(hers, "Play")
    expect(hers.get_by_role("link", name="Learn to play")).to_have_count(2)

    his = visit(leo, link.removeprefix(leo.server.url), locale="fr-FR")
    his.locator("main").get_by_label("Votre nom").fill(MARKUP)
    assert leo.all("/friends") == []
    button(his, "Envoyer une demande").dblclick()
    expect(region(his, "Demandes envoyées")).to_contain_text("Zoé")

    expect(region(hers, "Invitations")).to_contain_text(MARKUP)
    press(region(hers, "Invitations"), "Accept")
    expect(region(his, "Mes amis")).to_contain_text("En ligne")
    region(hers, "Friends online").get_by_role("link", name=f"Challenge {MARKUP}").click()
    hers.get_by_label("Chabyrinthe").check()
    hers.get_by_label("Rules").select_option("beginner")
    hers.get_by_label("Time for each turn").select_option(label="3 days")
    button(hers, "Send the challenge").dblclick()
    hers.wait_for_url("**/lobby/*")
    [lobby] = zoe.all("/lobbies", mine=True)
    assert (lobby["game"], lobby["preset"]) == ("chabyrinthe", "beginner")

    tab(his, "Jouer")
    expect(region(his, "Invitations")).to_contain_text(
        re.compile(r"Chabyrinthe · 3\sjours par tour")
    )
    press(region(his, "Invitations"), "Accepter")
    for page in (hers, his):
        shows(page, 0)
    assert hers.url == his.url


def test_the_home_screen_follows_what_happens_elsewhere(visit, zoe, leo, guest):
    ana, bob = guest("Ana"), guest("Barnabé de la Longue-Épée, le troisième")
    befriend(zoe, ana)
    table = rooftop([leo, zoe], turn_seconds=86_400)
    bob.post(f"/matches/{rooftop([zoe, bob]).match}/resign")
    page = visit(zoe, "/", break_public_lists, tolerate=["403"], **PHONE)
    mine = region(page, "My matches")
    expect(mine).to_contain_text("Their turn")
    is_online(page)

    table.play(2)
    ana.socket()
    lobby = ana.host("carrefour", invite=[zoe.id])
    bob.post("/friends", player=zoe.id)
    zoe.post("/tournaments", name="Friday Cup", game="carrefour", format="swiss")
    zoe.post("/daily/carrefour")
    expect(mine.get_by_role("link").first).to_contain_text(re.compile("2[34] hours leftYour turn"))
    expect(region(page, "Friends online")).to_contain_text("Ana")
    expect(region(page, "Tournaments")).to_contain_text("Friday Cup")
    expect(region(page, "Today’s deal")).to_contain_text("Continue")
    expect(region(page, "Past matches")).to_contain_text("You win!")
    expect(region(page, "Invitations").get_by_role("listitem")).to_have_count(2)
    for name in ("Ana", "Barnabé"):
        press(page.get_by_role("group", name=name), "Decline")
        expect(page.get_by_role("group", name=name)).to_have_count(0)
    assert ana.get(f"/lobbies/{lobby['id']}").json()["invited"][0]["status"] == "declined"
    assert bob.all("/friends") == []

    tables = region(page, "Open tables")
    expect(tables.get_by_role("alert")).to_have_text("Not just now.")
    expect(button(tables, "Try again")).to_be_visible()
    opened = [ana.host(public=True) for _ in range(7)]
    page.unroute(PUBLIC_LISTS)
    # The lists are also read again by themselves, and the button then goes.
    page.evaluate("document.querySelector('.lists .empty button')?.click()")
    expect(tables.get_by_role("link")).to_have_count(6)
    press(tables, "Show more")
    expect(tables.locator(f'a[href="/invite/{opened[0]["code"]}"]')).to_be_visible()
    for one in opened:
        ana.post(f"/lobbies/{one['id']}/leave")


def test_a_rival_is_looked_up_reported_blocked_and_unblocked_by_keyboard(visit, zoe, leo, guest):
    def enter(control):
        control.focus()
        page.keyboard.press("Enter")

    register(zoe)
    register(leo)
    for loser in (leo, leo, zoe, leo):
        table = Table([zoe, leo], "chabyrinthe", rated=True, sandbox=None)
        table.play()
        loser.post(f"/matches/{table.match}/resign")
    befriend(zoe, leo)
    page = visit(zoe, "/leaderboard/chabyrinthe/friends")
    dialog = page.get_by_role("dialog")
    board = region(page, "Chabyrinthe")
    expect(board.locator("bdi")).to_have_text(["Zoé", "Léo"])
    enter(button(board, "Léo"))
    expect(dialog).to_contain_text("Your friend · Your score: 3 won, 1 lost")
    page.keyboard.press("Escape")
    expect(button(board, "Léo")).to_be_focused()
    page.keyboard.press("Enter")
    enter(dialog.get_by_role("link", name="See profile"))

    chart = page.get_by_role("slider", name="Rating at Chabyrinthe over time")
    for number, change in zip((4, 3, 2, 1), leo.all("/me/ratings"), strict=True):
        said = f"{change['after']:.2f} after {number} rated match"
        expect(chart).to_have_attribute("aria-valuetext", re.compile(f"^{re.escape(said)}"))
        chart.press("ArrowLeft")
    expect(page.locator("figcaption")).to_have_text("Every rating starts at 0")

    tab(page, "Play")
    enter(button(region(page, "Past matches"), "Léo"))
    enter(button(dialog, "Report"))
    dialog.get_by_label("They make me wait").press("Space")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("A moderator will look into it")
    [report] = zoe.all("/reports")
    assert (report["player"], report["reason"], report["match"]) == (
        leo.id,
        "stalling",
        table.match,
    )

    tab(page, "Friends")
    enter(button(region(page, "My friends"), "Léo"))
    enter(button(dialog, "Block"))
    enter(button(page.get_by_role("dialog", name="Block Léo?"), "Block"))
    expect(region(page, "My friends")).to_contain_text("No friends yet")
    enter(page.get_by_role("link", name="Blocked players"))
    expect(button(page, "Léo")).to_be_visible()
    enter(button(page, "Unblock"))
    expect(page.locator("main")).to_contain_text("You have blocked nobody")
    page.goto(f"{zoe.server.url}/player/{leo.id}")
    enter(button(page, "Add as a friend"))
    expect(page.locator("main")).to_contain_text("Waiting for their answer")
    page.goto(f"{zoe.server.url}/challenge/{guest('Ana').id}")
    expect(page.locator("main")).to_contain_text("You can challenge your friends")


def test_a_friends_code_works_where_any_code_is_asked_for(visit, zoe, leo):
    code = leo.get("/me").json()["friend_code"]
    page = visit(zoe, "/")
    page.get_by_label("code").fill(f"{code[:5].lower()}-{code[5:]} ")
    press(page, "Join")
    page.wait_for_url("**/friend/*")
    press(page, "Send")
    until(lambda: leo.all("/friends"))

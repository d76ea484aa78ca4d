"""Getting to a match: the front page, invites, lobbies and the queue."""

from tests.players.callers import on_server
from tests.support.browser import PHONE
from tests.web.tables import button, crossroads, expect, is_online, move, press, rooftop, shows

MARKUP = "<img src=x onerror=alert(1)><b>Bo"


def test_a_stranger_plays_a_bot_in_one_press(server, new_page):
    page = new_page(**PHONE)
    page.goto(server.url)
    box = page.get_by_role("region", name="Carrefour")
    box.get_by_label("Medium").check()
    press(box, "Play against a bot")
    move(page, "Keep it")
    move(page, "Pile 1")
    page.reload()
    expect(button(page, "Discard")).to_be_visible()
    expect(page.get_by_role("img", name="Bot: Medium")).to_be_visible()

    page.go_back()
    page.get_by_role("region", name="My matches").get_by_text("Your turn").click()
    move(page, "Discard")
    page.get_by_role("link", name="Tablée").click()
    press(page, "Play solo")
    expect(page.locator(".seat")).to_have_count(1)
    expect(button(page, "Draw a gutter")).to_be_visible()


def test_a_host_sets_the_terms_and_a_friend_joins_by_link(server, visit, new_page, zoe):
    host = visit(zoe, "/new/chabyrinthe", permissions=["clipboard-read", "clipboard-write"])
    host.get_by_role("radio", name="3", exact=True).check()
    host.get_by_text("Change the rules one by one").click()
    host.get_by_label("× 3, Chatons").check()
    host.get_by_label("At least one rotation").uncheck()
    host.get_by_label("Clock").select_option("300")
    press(host, "Open the table", "Add a bot: Easy", "Remove", "Add a bot: Hard", "Copy link")
    expect(host.get_by_role("alert")).to_have_text("The link is copied.")
    expect(button(host, "Start the match")).to_be_disabled()

    friend = new_page(locale="fr-FR", **PHONE)
    friend.goto(host.evaluate("navigator.clipboard.readText()"))
    friend.get_by_label("Votre nom").fill("Léo")
    expect(friend.get_by_role("heading")).to_have_text("Zoé vous invite à jouer à Chabyrinthe")
    press(friend, "Prendre la place", "Je ne suis pas prêt")
    expect(host.locator(".chair", has_text="Léo")).to_contain_text("Not ready")
    press(friend, "Je suis prêt")
    press(host, "Start the match")
    for page in (host, friend):
        expect(page.locator(".tile")).to_have_count(9)
    [lobby] = zoe.all("/lobbies", mine=True)
    assert lobby["options"] == {"size": 3, "must_rotate": False, "fair_start": False}
    assert lobby["turn_seconds"] == 300
    assert [member["bot"] for member in lobby["members"]] == [None, "hard", None]


def test_a_dead_invite_offers_to_type_the_code(visit, zoe, leo):
    code = zoe.host()["code"]
    page = visit(leo, "/invite/000000", tolerate=["404"])
    page.get_by_label("Got an invite code?").fill(f" {code[:3].lower()}-{code[3:]}")
    expect(page.get_by_role("heading")).to_have_text("This invite leads nowhere")
    press(page, "Join")
    expect(page.locator(".chair bdi")).to_have_text(["Zoé", "Léo"])


def test_quick_match_seats_two_who_wait(visit, new_server, guest):
    server = new_server()
    pages = [visit(guest(name, server), "/") for name in ("Zoé", "Léo")]
    links = [page.locator('a[href="/quick/chabyrinthe"]') for page in pages]
    for link in links:
        link.wait_for()
    for link in links:
        link.click()
    for page in pages:
        expect(page.locator(".seat")).to_have_count(2)
    assert pages[0].url == pages[1].url


def test_players_see_who_is_there_and_their_emotes(visit, zoe, leo):
    table = rooftop([zoe, leo])
    page = visit(zoe, f"/match/{table.match}")
    seat = page.locator(".seat", has_text="Léo")
    expect(seat.get_by_role("img", name="Away")).to_be_visible()
    rival = visit(leo, f"/match/{table.match}")
    expect(seat.get_by_role("img", name="Connected")).to_be_visible()
    is_online(rival)
    press(rival, "Say…", "Good luck!")
    expect(page.get_by_role("log")).to_contain_text("Léo: Good luck!")


def test_a_name_that_is_markup_stays_text(visit, zoe, leo):
    def stays_text(page):
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("img[src=x], main bdi *, h1 *, .log b")).to_have_count(0)

    own = visit(zoe, "/")
    press(own, "Zoé: change your name")
    own.get_by_role("textbox", name="Your name").fill(MARKUP)
    press(own, "Save")
    expect(own.locator("#account bdi")).to_have_text(MARKUP)

    lobby = zoe.host(public=True)
    page = visit(leo, f"/invite/{lobby['code']}")
    button(page, "Take the seat").wait_for()
    stays_text(page)
    press(page, "Take the seat")
    button(page, "Leave the table").wait_for()
    stays_text(page)
    table = crossroads([zoe, leo])
    leo.post(f"/matches/{table.match}/resign")
    for path in (f"/match/{table.match}", f"/replay/{table.match}", "/"):
        page.goto(leo.server.url + path)
        stays_text(page)


def test_the_language_is_switched_and_remembered(visit, zoe, leo):
    page = visit(zoe, f"/match/{rooftop([zoe, leo]).match}")
    shows(page, 0)
    press(page, "Français", "Règles")
    expect(page.get_by_role("dialog")).to_contain_text("Un jeu d’Antoine Bauza")
    page.reload()
    expect(button(page, "Piocher une gouttière")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_guest_erases_their_profile(visit, zoe):
    page = visit(zoe, "/", tolerate=["401"])
    press(page, "Erase my guest profile")
    with page.expect_response("**/auth/guest"):
        press(page.get_by_role("dialog"), "Erase my guest profile")
    assert zoe.get("/me").status_code == 401


def test_a_banned_guest_is_told_so_and_can_erase_their_profile(server, visit, zoe):
    page = visit(zoe, "/", tolerate=["403", "401"])
    is_online(page)
    imports = "from accounts import verbs; from players import models"
    on_server(server, f"{imports}; verbs.ban(models.Player.objects.get(id='{zoe.id}'))")
    expect(page.locator("main")).to_contain_text("This account is banned.")
    press(page, "Erase my guest profile")
    with page.expect_response("**/auth/guest"):
        press(page.get_by_role("dialog"), "Erase my guest profile")
    assert zoe.get("/me").status_code == 401


def test_a_match_closed_to_the_player_is_not_drawn_again(visit, zoe, leo):
    table = rooftop([zoe, leo])
    page = visit(leo, f"/match/{table.match}")
    expect(page.get_by_role("img", name="Connected")).to_be_visible()
    leo.post(f"/lobbies/{table.lobby['id']}/leave")
    expect(page.get_by_role("heading", name="Nothing to play here")).to_be_visible()
    late = {"type": "presence", "match": table.match, "connected": []}
    app = "new URL('app.js', document.querySelector('script[src]').src)"
    page.evaluate(f"async late => (await import({app})).api.onMessage(late)", late)
    assert page.locator(".board").count() == 0

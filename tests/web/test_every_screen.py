"""Every page and dialog, in both languages, under `check_screen`. Other files test what they do."""

import re
from pathlib import Path

import pytest

from tests.support.app import Table
from tests.support.app import expect as answer
from tests.support.browser import PHONE
from tests.web.screens import check_screen
from tests.web.tables import act, befriend, crossroads, discard, expect, register, rooftop
from web import release

LONG_NAME = "Barnabé de la Longue-Épée, le troisième"
# In place, as a link does: axe-core then stays loaded.
GO = """(path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
}"""


class Tour:
    """One player's phone."""

    def __init__(self, page, language):
        self.page, self.language = page, language
        page.locator(".page[data-page]").wait_for()

    def go(self, path):
        self.page.evaluate(GO, path)

    def see(self, name, path, landmark):
        self.go(path)
        self.check(name, landmark)

    def check(self, name, landmark):
        self.page.locator(landmark).first.wait_for()
        expect(self.page.locator(".loading, p.empty[role=status]")).to_have_count(0)
        check_screen(self.page, name)

    def press(self, english, french):
        name = french if self.language == "fr" else english
        scope = self.page.locator("body:not(:has(dialog)), dialog")
        scope.get_by_role("button", name=name).filter(visible=True).first.click()

    def dialog(self, name, english, french, landmark="button"):
        self.press(english, french)
        self.check(name, f"dialog {landmark}")
        self.page.keyboard.press("Escape")


@pytest.fixture(params=["en-GB", "fr-FR"])
def tour(request, visit):
    def start(app, **options):
        page = visit(app, "/", locale=request.param, reduced_motion="reduce", **PHONE, **options)
        return Tour(page, request.param[:2])

    return start


def test_no_page_is_left_out():
    here = Path(__file__).read_text()
    for module, table, root in [
        ("router.js", "PAGES", ""),
        ("pages/account.js", "SECTIONS", "/account"),
    ]:
        listed = re.search(rf"{table}=\{{(.*?)\}}", release.current().text(module))[1]
        for name in re.findall(r'([\w-]+)"?:', listed):
            assert re.search(rf'"{root}/{name}["/]', here), f"No test here opens {root}/{name}"


def test_a_newcomer(tour, zoe):
    phone = tour(zoe, tolerate=["404"])
    phone.page.locator(".lists").scroll_into_view_if_needed()
    phone.check("home", ".lists .panel")
    phone.dialog("rules", "Rules", "Règles")
    phone.dialog("rename", "change your name", "changer de nom")
    phone.see("friends-none", "/friends", ".big-code")
    phone.dialog("friend-qr", "QR code", "Code QR")
    phone.see("tournaments-none", "/tournaments", ".tournament")
    phone.see("leaderboard-none", "/leaderboard/carrefour/friends", ".switcher")
    phone.see("daily", "/daily/carrefour", ".calendar")
    phone.see("invite-dead", "/invite/000000", ".by-code")
    phone.see("refused", "/match/none", ".notice")

    phone.see("account", "/account", ".menu")
    phone.dialog("sign-out", "Sign out", "Se déconnecter")
    phone.see("register", "/account/register", "form")
    phone.see("sign-in", "/account/sign-in", "form")
    phone.see("recover", "/account/recover", "form")
    phone.see("provider-back", "/account/back", ".notice")
    phone.see("notifications", "/account/notifications", ".toggle")
    phone.see("devices", "/account/devices", ".entries")
    phone.see("privacy", "/account/privacy", ".toggle")
    phone.dialog("erase", "Erase my guest", "Effacer mon profil")
    phone.see("security", "/account/security", ".panel")
    phone.dialog("recovery-code", "Get a recovery code", "Obtenir un code")


def test_a_regular(tour, zoe, leo, guest):
    ana, bob, pest = guest("Ana"), guest(LONG_NAME), guest("Pest")
    register(zoe), register(leo)
    for loser in (leo, zoe, leo):
        table = Table([zoe, leo], "chabyrinthe", rated=True, sandbox=None)
        table.play()
        loser.post(f"/matches/{table.match}/resign")
    for friend in (leo, ana):
        befriend(zoe, friend)
    ana.socket()
    ana.host(invite=[zoe.id])
    bob.post("/friends", code=zoe.get("/me").json()["friend_code"])
    zoe.post("/me/blocks", player=pest.id)
    rooftop([zoe, bob], turn_seconds=86_400), crossroads([leo, zoe])
    zoe.post(f"/matches/{zoe.post('/daily/chabyrinthe').json()['match']}/resign")

    phone = tour(zoe)
    phone.check("home-busy", ".dashboard")
    phone.see("friends", "/friends", ".answers")
    phone.press("Léo", "Léo")
    phone.check("player-menu", "dialog .offers")
    phone.dialog("report", "Report", "Signaler", "form")
    phone.see("friend-link", f"/friend/{pest.get('/me').json()['friend_code']}", "form")
    phone.see("challenge", f"/challenge/{leo.id}", "form")
    phone.see("profile", f"/player/{leo.id}", ".rating-chart")
    phone.see("leaderboard", "/leaderboard/chabyrinthe/friends", ".people")
    phone.see("blocked", "/blocked", ".people")
    phone.see("daily-done", "/daily/chabyrinthe", ".to-share")
    phone.go("/account/security")
    phone.dialog("password", "Change my password", "Changer de mot de passe")


def test_getting_to_a_match(tour, zoe, leo, guest):
    register(leo)
    phone = tour(zoe)
    phone.see("new-table", "/new/carrefour", ".presets")
    phone.see("together", "/together/chabyrinthe", ".presets")
    phone.see("quick", "/quick/carrefour?slow=1", "progress")
    phone.press("Stop looking", "Arrêter de chercher")
    phone.page.locator(".boxes").wait_for()
    phone.see("invite", f"/invite/{leo.host()['code']}", "form")
    phone.see("invite-rated", f"/invite/{leo.host(rated=True)['code']}", "a[href*=register]")
    befriend(zoe, leo)
    lobby = guest(LONG_NAME).join(zoe.host(seats=4, invite=[leo.id]))
    phone.see("lobby", f"/lobby/{lobby['id']}", ".chair.invited")
    phone.see("lesson-carrefour", "/lesson/carrefour", "[data-mark=press]")
    phone.see("lesson-chabyrinthe", "/lesson/chabyrinthe", "[data-mark=press]")
    phone.see("lesson-done", "/lesson/chabyrinthe#done", ".graduation")


def test_carrefour(tour, zoe, leo):
    table = crossroads([zoe, leo], ("urursz", "kkkkkkkk", "ea", "ea"), turn_seconds=86_400)
    for card in range(4):
        act(table, "draw", pile=0)
        act(table, "place", arm=card // 2, close=card == 1)
        if card != 1:
            discard(table, 1)
    phone = tour(zoe)
    phone.see("carrefour", f"/match/{table.match}", ".log li + li")
    phone.dialog("emotes", "Say…", "Dire…")
    phone.page.locator(".glossary li button").click()
    phone.page.locator(".senses").wait_for()
    phone.press("I disagree", "pas d’accord")
    phone.check("definition", ".dispute [data-next]")
    phone.page.keyboard.press("Escape")
    phone.press("Pile 3", "Pioche 3")
    phone.page.locator(".arm[data-hint]").first.wait_for()
    phone.press("west arm", "branche ouest")
    phone.check("carrefour-closing", ".tray [data-primary]")
    leo.post(f"/matches/{table.match}/resign")
    phone.check("outcome", ".outcome [data-primary]")


def test_chabyrinthe(tour, zoe, leo):
    table = rooftop([zoe, leo], coach=True)
    phone = tour(zoe)
    phone.see("chabyrinthe", f"/match/{table.match}", ".tile")
    phone.press("Hint", "Conseil")
    phone.check("hint", "[data-mark=press]")
    for _ in range(2):
        act(table, "rotate", row=1, col=1, degrees=180)
    act(table, "rotate", row=0, col=1, degrees=90)
    act(table, "draw_gutter")
    phone.check("their-turn", ".in-hand")
    act(table, "insert", slot=4, degrees=90)
    phone.see("review", f"/replay/{table.match}#2", ".chances .band")
    phone.page.locator(".finding").first.click()
    phone.check("moment", ".comparison")


def test_a_tournament(tour, zoe, leo, guest):
    terms = {"name": "La coupe des CM2", "game": "chabyrinthe", "format": "swiss"}
    made = answer(zoe.post("/tournaments", **terms, turn_seconds=86_400, break_seconds=300), 201)
    path = f"/tournaments/{made['id']}"
    phone = tour(zoe)
    phone.see("tournament-new", "/tournaments/new", "form")
    other = answer(leo.post("/tournaments", **terms), 201)
    phone.see("tournament-join", f"/tournaments/join/{other['code']}", "form")
    for app in (zoe, leo, guest("Ana"), guest(LONG_NAME), guest("Inès")):
        answer(app.post("/tournaments/join", code=made["code"]), 200)
    phone.see("tournament-open", f"/tournament/{made['id']}", ".people")
    phone.see("projector-open", f"/projector/{made['id']}", ".code-to-type")
    zoe.post(f"{path}/start").raise_for_status()
    phone.check("projector-playing", "ol [role=img]")
    phone.see("tournament-playing", f"/tournament/{made['id']}", ".tables")
    zoe.post(f"{path}/finish").raise_for_status()
    phone.check("tournament-over", "[data-won]")
    phone.see("tournaments", "/tournaments", ".lines")

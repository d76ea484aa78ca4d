"""The client with what an operator adds: mail, a provider, a push service, and a new release."""

import json
import shutil
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.players.push.stand_ins import Browser
from tests.support.browser import PHONE
from tests.support.issuer import CLIENT_ID, Issuer
from tests.support.mailbox import Mailbox
from tests.support.processes import until
from tests.support.server import Server
from tests.test_limits import lowered
from tests.web.screens import check_screen
from tests.web.tables import (
    PASSWORD,
    button,
    crossroads,
    events,
    expect,
    follow,
    heading,
    in_dialog,
    is_online,
    plays_as,
    press,
    register,
    rooftop,
    shows,
)
from web import release

APP = """
[[app]]
slug = "tablee-web"
name = "Tablée"
web_push = {{ subject = "mailto:operator@example.org" }}
provider = [{{ name = "school", issuer = "{0}", audiences = ["{1}"], web_client_id = "{1}" }}]
"""
# A real subscription needs the browser maker's push service, so the test's own stands in for it.
SUBSCRIBING = """
const held = () => localStorage.held ? {
    toJSON: () => JSON.parse(localStorage.held),
    unsubscribe: async () => delete localStorage.held,
} : null;
PushManager.prototype.getSubscription = async () => held();
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.held ??= await subscribeAtStandIn(applicationServerKey);
    return held();
};
Object.defineProperty(Notification, "permission", { get: () => localStorage.asked ?? "default" });
Notification.requestPermission = async () => (localStorage.asked = "granted");
"""
# The headless shell has no screen for a notification or a badge.
SHOWING = """() => {
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({ title, ...options });
    navigator.setAppBadge = async (count) => (self.badge = count);
    WindowClient.prototype.focus = async () => {};
}"""
PRESSING = """() => new Promise((waitUntil) =>
    onnotificationclick({ notification: { ...shown.at(-1), close() {} }, waitUntil }))"""


@pytest.fixture(scope="module", autouse=True)
def mailbox():
    """Before Playwright, under whose event loop it cannot start."""
    with Mailbox() as running:
        yield running


@pytest.fixture(scope="module")
def issuer():
    with Issuer() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox, issuer):
    """It has its own copy of the client, and a sign-in is never recent enough to be proof."""
    folder = tmp_path_factory.mktemp("services")
    client = shutil.copytree(release.SOURCE, folder / "client")
    command = lowered(
        "import pathlib; from web import release; from players.sign_in import proof; "
        f"release.SOURCE = pathlib.Path({str(client)!r}); proof.RECENT *= 0"
    )
    env = {"EMAIL_URL": mailbox.url, "TABLEE_WEB_PUSH_HOSTS": "127.0.0.1"}
    (folder / "apps.toml").write_text(APP.format(issuer.url, CLIENT_ID))
    with Server(folder, command, **env) as running:
        assert running.run("apps", "load", "apps.toml").returncode == 0
        yield running
    assert "Traceback" not in running.log, running.log


def controlled(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    until(lambda: page.evaluate("!!navigator.serviceWorker.controller"))


def test_an_address_needs_the_password_and_then_resets_it(visit, new_page, mailbox, zoe):
    register(zoe)
    page = visit(zoe, "/account/security", tolerate=["403", "401"], **PHONE)
    page.get_by_label("Email address").fill("zoe@example.org")
    press(page, "Send me a link")
    with in_dialog(page) as dialog:
        dialog.get_by_label("Password").fill(PASSWORD)
        press(dialog, "Continue")
    expect(page.get_by_text("Open the link that we mailed to zoe@example.org")).to_be_visible()
    check_screen(page, "security-email")
    page.goto(mailbox.link())
    press(page, "Confirm this address")
    heading(page, "Your address is confirmed")

    page = new_page()
    page.goto(f"{zoe.server.url}/account/sign-in")
    follow(page, "I forgot my password")
    page.get_by_label("Email address").fill("zoe@example.org")
    press(page, "Send me a link")
    expect(page.get_by_text("a link is on its way")).to_be_visible()
    assert "/account/reset/" in mailbox.link()


def test_a_provider_registers_one_guest_and_signs_the_next_in(visit, issuer, zoe, leo):
    def continue_with_school(page, **changed):
        def authorize(route):
            asked = dict(parse_qsl(urlsplit(route.request.url).query))
            assert (asked["client_id"], asked["response_mode"]) == (CLIENT_ID, "fragment")
            said = {"id_token": issuer.token(nonce=asked["nonce"]), "state": asked["state"]}
            back = f"{asked['redirect_uri']}#{urlencode(said | changed)}"
            route.fulfill(status=302, headers={"Location": back})

        page.route("**/auth/authorize?*", authorize, times=1)
        press(page, "Continue with School")

    page = visit(zoe, "/account/sign-in")
    continue_with_school(page, state="another tab's")
    heading(page, "You were not signed in")
    follow(page, "Try again")
    continue_with_school(page)
    page.wait_for_url(f"{zoe.server.url}/")
    assert zoe.get("/me/sign-in").json()["registered"] is True

    page = visit(leo, "/account/sign-in?next=/account", tolerate=["409"])
    continue_with_school(page)
    heading(page, "You already have an account")
    assert "id_token" not in page.url
    press(page, "Sign in")
    plays_as(page, "Zoé")
    expect(page.get_by_text("You are signed in.")).to_be_visible()


def test_a_push_is_shown_and_its_tap_opens_the_match(visit, zoe, leo):
    def prepare(page):
        page.expose_function("subscribeAtStandIn", lambda key: service.subscribe(key))
        page.add_init_script(SUBSCRIBING)

    with Browser() as service:
        page = visit(zoe, "/account/notifications", prepare, service_workers="allow", **PHONE)
        with page.expect_response(lambda answer: answer.request.method == "PATCH"):
            page.get_by_label("A match starts").uncheck()
        assert set(zoe.get("/me/notices").json().values()) == {True, False}
        expect(page.get_by_role("checkbox")).to_have_count(len(zoe.get("/me/notices").json()))
        press(page, "Turn notifications on")
        expect(page.get_by_text("Notifications are on.")).to_be_visible()
        check_screen(page, "notifications-on")
        table = rooftop([zoe, leo], turn_seconds=0)
        (push,) = until(lambda: service.of("your_turn"))

    (worker,) = page.context.service_workers
    worker.evaluate(SHOWING)
    devtools = page.context.new_cdp_session(page)
    registrations = []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.append(e))
    devtools.send("ServiceWorker.enable")
    until(lambda: page.title() and any(one["registrations"] for one in registrations))
    (registration,) = next(one["registrations"] for one in registrations if one["registrations"])
    sent = {name: getattr(push, name) for name in ("title", "body", "tag", "badge")} | push.data
    to = {"origin": zoe.server.url, "registrationId": registration["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", {**to, "data": json.dumps(sent)})
    (shown,) = until(lambda: worker.evaluate("shown"))
    assert (shown["title"], shown["body"], shown["tag"]) == (push.title, push.body, table.match)
    assert worker.evaluate("badge") == push.badge == 1
    worker.evaluate(PRESSING)
    shows(page, 0)

    page.go_back()
    press(page, "Turn off")
    expect(button(page, "Turn notifications on")).to_be_visible()
    assert zoe.all("/me/devices") == []


def test_a_new_release_reaches_open_tabs_and_loses_no_move(server, visit, zoe, leo, guest):
    def root(page):
        return page.evaluate("document.querySelector('script[src]').src").removesuffix("main.js")

    def roots(page):
        names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return {name.split("/")[4] for name in names if name.endswith((".js", ".css"))}

    table, lost = crossroads([zoe, leo], turn_seconds=0), ["ERR_", "WebSocket", "404", "503"]
    playing = visit(zoe, f"/match/{table.match}", tolerate=lost)
    idle = visit(guest(), "/", tolerate=lost, service_workers="allow")
    typing = visit(leo, "/account/register", tolerate=lost)
    typing.get_by_label("Username").fill("half typed")
    is_online(playing), shows(playing, 2), controlled(idle)
    old = root(playing)

    server.stop()
    press(playing, "Pile 1")
    # With no server, the installed client still opens, and says what is wrong.
    idle.reload()
    expect(idle.get_by_text("No connection")).to_be_visible()
    with (server.folder / "client/styles/site.css").open("a") as sheet:
        sheet.write("body { --release: next }")
    server.start()
    for page in (playing, idle, typing):
        page.evaluate("dispatchEvent(new Event('online'))")

    expect(idle.locator("body")).to_have_css("--release", "next")
    expect(button(idle, "Play against a bot")).to_be_visible()
    expect(typing.get_by_text("Tablée has a new version.")).to_be_visible()
    expect(typing.get_by_label("Username")).to_have_value("half typed")
    check_screen(typing, "new-release")
    shows(playing, 3)
    assert root(playing) == old
    playing.locator("a.brand").click()
    expect(playing.locator("body")).to_have_css("--release", "next")
    assert events(zoe, table.match).count("letter_drawn") == 1
    assert roots(playing) == roots(idle) == {root(idle).split("/")[4]}
    until(lambda: idle.evaluate("caches.keys()") == [urlsplit(root(idle)).path])

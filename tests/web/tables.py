"""Short sandbox matches, and the presses that play them."""

import secrets
from contextlib import contextmanager

import pytest

from tests.players.callers import on_server
from tests.support.app import Table

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

PASSWORD = "trois chats gris"
ACROSS = {"shape": "straight", "rotation": 90}
UPRIGHT = {"shape": "straight", "rotation": 0}
ELBOW = {"shape": "elbow", "rotation": 0}
ROOFTOP = {
    "grid": [[ELBOW, UPRIGHT, ACROSS], [ACROSS, ACROSS, ACROSS], [ACROSS, ELBOW, UPRIGHT]],
    "gutters": ["elbow"],
    "cats": [3, 5],
}


def crossroads(apps, piles=("aison", "apin", "", ""), **terms):
    """Capitals M and L, already kept."""
    setup = {"capitals": "ML", "piles": piles}
    table = Table(apps, "carrefour", sandbox={"setup": setup}, **terms)
    table.play(2, lambda frame: {"type": "keep_capital"})
    return table


def rooftop(apps, **terms):
    """Turning the top middle gutter wins the 3; then an elbow from the right wins the 5."""
    return Table(apps, "chabyrinthe", options={"size": 3}, sandbox={"setup": ROOFTOP}, **terms)


def register(app):
    """Gives the username."""
    username = f"u{secrets.token_hex(4)}"
    app.post("/auth/register", username=username, password=PASSWORD).raise_for_status()
    return username


def befriend(one, other):
    one.post("/friends", code=other.get("/me").json()["friend_code"])
    assert other.post("/friends", player=one.id).is_success


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name).filter(visible=True).first


def press(page, *names):
    for name in names:
        button(page, name).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def heading(page, name):
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def plays_as(page, name):
    expect(page.locator("#account bdi")).to_have_text(name)


@contextmanager
def in_dialog(page):
    yield page.get_by_role("dialog")
    expect(page.get_by_role("dialog")).to_have_count(0)


def shows(page, version):
    expect(page.locator(".board")).to_have_attribute("data-version", str(version))


def is_online(page):
    expect(page.locator("body")).to_have_attribute("data-connection", "online")


@contextmanager
def a_move(page):
    """Wait for the page's turn, and afterwards for the one move made meanwhile to show."""
    page.locator(".tray[data-active]").wait_for()
    version = int(page.locator(".board").get_attribute("data-version"))
    yield
    page.locator(f'.board:not([data-version="{version}"])').wait_for()


def move(page, *names):
    with a_move(page):
        press(page, *names)


def events(app, match):
    frames = app.all(f"/matches/{match}/frames")
    return [event["type"] for frame in frames for event in frame["events"]]


def act(table, kind, **fields):
    """Play for whoever is to move, through the API."""
    table.latest = table.apps[0].frame(table.match)
    return table.play(1, lambda frame: {"type": kind, **fields})


def discard(table, pile):
    act(table, "draw", pile=pile)
    act(table, "discard")


def as_admin(table, code):
    """Call the verbs of a match, as the console would. Its id is `match`."""
    on_server(table.apps[0].server, f"from games import verbs\nmatch = {table.match!r}\n{code}")


def time_runs_out(table, turns=1):
    """The server's own rule for a deadline, applied at once by a process that lives later."""
    as_admin(
        table,
        f"""
import time_machine
from games.engine import loading
for _ in range({turns}):
    with time_machine.travel(loading.load(match).position.expires_at.timestamp() + 0.1):
        verbs.expire(match)
""",
    )

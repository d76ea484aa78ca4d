"""A visit to the routes, messages and refusals, so that each leaves a sample."""

import json
import signal
import time

from tests.contract import (
    apps_tour,
    coach_tour,
    daily_tour,
    friends_tour,
    lessons_tour,
    tournaments_tour,
)
from tests.contract.moments import KEEP, carrefour, chabyrinthe, lay, move, throw
from tests.contract.playing import in_shell, play
from tests.players.receiver import Receiver
from tests.support.app import Table, expect
from tests.support.processes import until


def lobbies_and_matches(zoe, leo):
    for path in (
        "/games",
        "/texts",
        "/games/chabyrinthe/art",
        "/words/Été",
        "/words/chanter/chanteur",
        "/me",
    ):
        expect(zoe.get(path), 200)
    expect(zoe.http.get(f"{zoe.server.url}/healthz"), 200)
    expect(zoe.request("PATCH", "/me", json={"name": "Zoé"}), 200)
    expect(zoe.post("/lobbies", game="carrefour", seats=9), 400, "invalid")
    for game in ("carrefour", "chabyrinthe"):
        lobby = zoe.host(game, seats=3, public=True, turn_seconds=60)
        expect(leo.get(f"/invites/{lobby['code']}"), 200)
        leo.join(lobby)
        expect(leo.get(f"/lobbies/{lobby['id']}/membership"), 200)
        expect(leo.post(f"/lobbies/{lobby['id']}/ready", ready=True), 200)
        expect(zoe.post(f"/lobbies/{lobby['id']}/bots", level="easy"), 200)
        expect(leo.get("/lobbies", limit=1), 200)
        table = Table([zoe, leo], game)
        frame, path = table.latest, f"/matches/{table.match}"
        expect(zoe.post(f"{path}/preview", version=0, action=frame["legal"][0]), 200)
        expect(zoe.move(frame), 200)
        expect(zoe.move(frame), 409, "stale_version")
        expect(zoe.get(f"{path}/frames", limit=1), 200)
        expect(leo.post(f"{path}/resign"), 200)
        for more in ("/matches", f"{path}/record", f"{path}/presence"):
            expect(zoe.get(more, limit=1), 200)
        expect(zoe.post(f"{path}/emotes", emote="good_game"), 204)


def accounts(zoe, leo):
    signing = {"username": "zoe", "password": "a long phrase of hers"}
    expect(zoe.post("/auth/register", **signing), 201)
    expect(leo.post("/auth/register", **signing | {"username": "leo"}), 201)
    expect(zoe.post("/auth/login", **signing, label="Zoé’s tablet"), 200)
    change = {"password": signing["password"], "new_password": "another long phrase"}
    expect(zoe.post("/auth/password", **change), 204)
    for app in (zoe, leo):
        ticket = expect(app.post("/matchmaking", game="carrefour", seats=2, rated=True), 201)
    match = until(lambda: leo.get(f"/matchmaking/{ticket['id']}").json()["match"])
    for _ in range(12):
        frame = zoe.frame(match)
        mover = zoe if frame["you"] == frame["turn"] else leo
        expect(mover.move(mover.frame(match)), 200)
    expect(leo.post(f"/matches/{match}/resign"), 200)
    expect(zoe.post("/reports", player=leo.id, reason="stalling", match=match), 201)
    expect(zoe.post("/disputes", word="poule", other="poulie"), 201)
    expect(zoe.post("/me/blocks", player=leo.id), 201)
    for path in ("stats", "ratings", "tokens", "blocks", "export"):
        expect(zoe.get(f"/me/{path}"), 200)
    for path in ("/reports", "/disputes", "/leaderboards/carrefour", "/emotes"):
        expect(zoe.get(path), 200)
    expect(leo.get(f"/players/{zoe.id}/ratings/carrefour"), 200)
    expect(zoe.request("DELETE", f"/me/blocks/{leo.id}"), 204)


def new_app(server, receiver):
    made = f"App.objects.create(name='App', webhook_url={receiver.url!r})"
    return in_shell(server, f"from players.models import App; print({made}.id)")


def webhook(zoe, leo):
    """Gives the first one that an app's backend is sent."""
    with Receiver() as receiver:
        app = new_app(zoe.server, receiver)
        expect(zoe.post("/me/devices", app=app, token="from-the-push-service", platform="ios"), 201)
        (device,) = zoe.all("/me/devices")
        Table([zoe, leo])
        first = until(lambda: receiver.calls)[0]
        expect(zoe.request("DELETE", f"/me/devices/{device['id']}"), 204)
    return json.loads(first.body)


def refusals(zoe, leo):
    def refused(code, lobby, steps, action):
        *_, frame = play({"lobby": lobby, "steps": [{"do": "start"}, *steps]}, [zoe, leo])
        expect(zoe.move(frame, action["action"]), 422, code)

    def spelt(*arms):
        return [step for arm in arms for step in lay(0, 0, arm) + throw(1, 1)]

    def deal(letters):
        return carrefour("MB", letters, "e" * 9)

    draw, close = move(0, "draw", pile=0), move(0, "place", arm=0, close=True)
    mer = [*KEEP, *spelt(0), draw, close, draw]
    gutters = chabyrinthe("││││ ││││ ││││ ││││", [3, 5])
    refused("illegal_move", gutters, [], move(0, "insert", slot=0, degrees=0))
    refused("pile_empty", deal(""), KEEP, draw)
    refused("card_not_there", deal("a"), KEEP, move(0, "take", seat=1, card="a", arm=0))
    refused("arm_closed", deal("ers"), mer, move(0, "place", arm=0))
    refused("joker_limit", deal("??"), [*KEEP, *spelt(0), draw], move(0, "place", arm=0))
    refused("not_a_word", deal("usi"), [*KEEP, *spelt(0, 0), draw], close)
    refused("no_such_start", deal("uuu"), [*KEEP, *spelt(0), draw], move(0, "place", arm=0))
    mers = [*mer[:-1], *spelt(1, 1), draw]
    refused("same_family", deal("erers"), mers, move(0, "place", arm=1, close=True))


def sockets(zoe, leo):
    mine, his = zoe.socket(), leo.socket()
    table = Table([zoe, leo], turn_seconds=5)
    mine.ask("subscribe", "lobby", id="m1", lobby=table.lobby["id"])
    mine.follow(table.match, id="m2", presence=True)
    mine.next("presence")
    frame = mine.frame()
    _outage(zoe.server)
    mine.next("deadline")
    key, action = "0b9c1f52-6a3e-4d0c-9f1b-7e2a5c8d4e61", frame["legal"][0]
    mine.ask("move", "ack", id=key, match=table.match, version=0, action=action)
    mine.ask("move", "error", id="m3", match=table.match, version=1, action=action)
    mine.ask("unsubscribe", "unsubscribed", id="m4", lobby=table.lobby["id"])
    mine.ask("emote", "emote_sent", match=table.match, emote="good_luck")
    mine.next("emoted")
    mine.follow(table.match, after=9, stamp="5c0e91d7")
    mine.next("rewound")
    mine.ask("ping", "pong", id="m5")
    expect(leo.post(f"/matches/{table.match}/resign"), 200)
    for notice in ("match_started", "your_turn", "match_ended"):
        his.next(notice)
    mine.next("heartbeat")


def _outage(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        time.sleep(6)
    finally:
        server.process.send_signal(signal.SIGCONT)


STOPS = [
    accounts,
    lobbies_and_matches,
    friends_tour.friends,
    coach_tour.coach,
    apps_tour.apps,
    lessons_tour.lessons,
    daily_tour.daily,
    tournaments_tour.tournaments,
    refusals,
    sockets,
]

from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts import verbs as accounts
from accounts.home import marks, screen
from api_schema.wire import now
from games import verbs
from games.engine import loading
from games.models import Board
from lobbies.matchmaking import tickets
from tests.lobbies.requests import host, join, queue, ready, resign, start
from tests.support.app import expect
from tests.support.people import Caller, beat, befriend, code_of, connect, seat
from tests.support.stored import play

LISTS = [
    "my_turn",
    "waiting",
    "invitations",
    "friend_requests",
    "connected_friends",
    "lobbies",
    "tickets",
    "finished",
]
# In a sandbox, the first caller is the first to move.
IN_ORDER = {"sandbox": {"seed": "a"}}


@pytest.fixture
def time(db):
    with time_machine.travel(now(), tick=False) as traveller:
        yield traveller


@pytest.fixture
def ana(time):
    return Caller("Ana")


@pytest.fixture
def bob(time):
    return Caller("Bob")


def home(caller):
    return expect(caller.get("/me/home"), 200)


def ids(caller, name):
    return [one["id"] for one in home(caller)[name]]


def move(match):
    return play(loading.load(match).position)


def test_a_newcomers_home_is_empty(ana):
    shown = home(ana)
    assert [one["status"] for one in shown.pop("daily")] == ["new", "new"]
    assert shown == {name: [] for name in (*LISTS, "tournaments")}


def test_my_turn_has_the_nearest_deadline_first_and_waiting_has_the_rest(ana, bob, time):
    untimed, day, hour, paused = (
        seat([ana, bob], turn_seconds=seconds, **IN_ORDER) for seconds in (0, 86_400, 3600, 60)
    )
    his = seat([bob, ana], **IN_ORDER)
    time.shift(1)
    verbs.pause(paused)
    assert ids(ana, "my_turn") == [hour, day, untimed]
    assert ids(ana, "waiting") == [paused, his]
    assert ids(bob, "my_turn") == [his]


@pytest.mark.parametrize("game", ["carrefour", "chabyrinthe"])
def test_a_match_has_the_scores_of_its_frame_and_the_time_of_its_last_move(ana, bob, time, game):
    match = seat([ana, bob], game, turn_seconds=0, **IN_ORDER)
    for finish in (move, lambda match: verbs.resign(bob.id, match)):
        time.shift(5)
        finish(match)
        for caller in (ana, bob):
            (shown,) = (one for name in LISTS for one in home(caller)[name])
            frame = expect(caller.get(f"/matches/{match}"), 200)
            assert (shown["scores"], shown["moved_at"]) == (frame["scores"], frame["server_time"])


def test_an_unreadable_match_loses_its_scores_and_nothing_else(ana, bob):
    seat([ana, bob], **IN_ORDER)
    Board.objects.update(state="[]")
    assert home(ana)["my_turn"][0]["scores"] == [None, None]


def test_finished_has_the_last_to_end(ana, bob, time, monkeypatch):
    monkeypatch.setattr(screen, "MOST_FINISHED", 2)
    oldest, middle, newest = (seat([ana, bob], turn_seconds=0) for _ in range(3))
    for match in (middle, newest, oldest):
        time.shift(1)
        verbs.resign(bob.id, match)
    assert ids(ana, "finished") == [oldest, newest]


def test_a_lobby_shows_before_its_match_and_when_a_rematch_is_on_offer(ana, bob):
    lobby = host(ana)
    join(bob, lobby)
    assert ids(bob, "lobbies") == [lobby["id"]]
    start(ana, lobby)
    assert ids(bob, "lobbies") == []
    resign(ana, lobby)
    assert ids(bob, "lobbies") == []
    ready(ana, lobby)
    assert ids(bob, "lobbies") == [lobby["id"]]


def test_matches_can_be_listed_by_their_last_move(ana, bob, time):
    matches = []
    for _ in range(3):
        matches.append(seat([ana, bob], turn_seconds=0))
        time.shift(1)
    first, second, third = matches
    move(first)

    def pages(**query):
        page = expect(ana.get("/matches", limit=2, **query), 200)
        rest = expect(ana.client.get(page["next"]), 200)
        return [one["id"] for one in page["results"] + rest["results"]]

    assert pages() == [third, second, first]
    assert pages(order="moved") == [first, third, second]


def test_the_same_home_is_a_304(ana, bob):
    match = seat([ana, bob])
    known = {"If-None-Match": ana.get("/me/home")["ETag"]}
    again = ana.client.get("/api/v1/me/home", headers=known)
    assert (again.status_code, again["ETag"]) == (304, known["If-None-Match"])
    move(match)
    assert ana.client.get("/api/v1/me/home", headers=known).status_code == 200


def test_a_fuller_home_takes_no_more_queries(ana):
    costs = []
    for size in (1, 4):
        while len(home(ana)["invitations"]) < size:
            rival = Caller()
            beat(ana, rival)
            seat([ana, rival], "carrefour", turn_seconds=0, **IN_ORDER)
            seat([rival, ana], turn_seconds=0, **IN_ORDER)
            host(ana, invite=[rival.id])
            host(rival, invite=[ana.id])
            rival.post("/friends", player=ana.id)
            friend = Caller()
            befriend(ana, friend)
            connect(friend)
            queue(ana, lasting=True, turn_seconds=3600 + len(home(ana)["tickets"]))
            ana.post("/tournaments", name="Coupe", game="carrefour", format="swiss")
        with CaptureQueriesContext(connection) as run:
            shown = home(ana)
        assert [len(shown[name]) for name in LISTS] == [size] * len(LISTS)
        costs.append(len(run))
    assert costs == [10, 10]


def test_the_marks_change_when_the_home_does_and_only_then(ana, bob, time):
    cleo, pest = Caller("Cléo"), Caller("Pest")
    last = [home(ana), marks.read([ana.id, bob.id])[ana.id]]

    def changed(_result=None):
        seen = [home(ana), marks.read([ana.id, bob.id])[ana.id]]
        answer, mark = (one != was for one, was in zip(seen, last, strict=True))
        assert answer == mark
        last[:] = seen
        return answer

    assert changed(bob.post("/friends", code=code_of(ana)))
    assert changed(bob.patch("/me", name="Robert"))
    assert changed(ana.post("/friends", player=bob.id))
    assert not changed(ana.post("/me/blocks", player=pest.id))
    assert not changed(pest.post("/friends", code=code_of(ana)))
    assert changed(lobby := host(bob, invite=[ana.id], turn_seconds=3600))
    assert changed(bob.patch("/me", name="Bobby"))
    assert changed(join(ana, lobby))
    assert changed(match := start(bob, lobby).json()["match"])
    assert changed(move(match))
    assert changed(Board.objects.update(deadline=F("deadline") + timedelta(seconds=9)))
    assert not changed(move(seat([bob, cleo])))
    assert changed(resign(bob, lobby))
    assert not changed(bob.patch("/me", name="Bob"))
    assert changed(ready(bob, lobby))
    assert changed(ana.post(f"/lobbies/{lobby['id']}/leave"))
    assert changed(beat(ana, cleo))
    assert changed(accounts.delete(cleo.player))
    assert changed(host(bob, invite=[ana.id]))
    assert changed(ana.post("/me/blocks", player=bob.id))
    assert changed(queue(ana, lasting=True, turn_seconds=0))
    assert changed(queue(ana))
    time.shift(5)
    assert not changed(tickets.keep_alive(lambda player: True))
    assert changed(queue(ana, lasting=True, turn_seconds=0))
    assert changed(time.shift(31))
    befriend(ana, dan := Caller("Dan"))
    assert changed(lobby := host(ana, invite=[dan.id]))
    assert changed(dan.patch("/me", name="Daniel"))
    assert changed(dan.post(f"/lobbies/{lobby['id']}/decline"))

"""Who is connected now."""

import asyncio
import time
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from api_schema.base import Problem
from api_schema.problems import UNAVAILABLE
from api_schema.wire import now
from lobbies.models import Node, Presence
from realtime import presence
from tests.support.app import Table, expect


def connected(socket):
    return set(socket.next("presence")["connected"])


def types(socket):
    return [message["type"] for message in socket.settle()][1:-1]


def test_presence_comes_after_the_frames_and_only_to_those_who_ask(zoe, leo):
    table = Table([zoe, leo], "chabyrinthe")
    table.play(2)
    asking, plain = zoe.socket(), zoe.socket()
    plain.follow(table.match)
    asking.follow(table.match, after=0, presence=True)
    assert asking.next("presence") == {
        "type": "presence",
        "match": table.match,
        "connected": [zoe.id],
    }
    leo.socket()
    assert expect(zoe.get(f"/matches/{table.match}/presence"), 200) == {
        "connected": [zoe.id, leo.id]
    }
    assert connected(asking) == {zoe.id, leo.id}
    assert types(asking) == ["subscribed", "frame", "frame", "presence", "presence"]
    assert types(plain) == ["subscribed", "frame"]
    assert zoe.frame(table.match)["version"] == 2


def test_a_lobby_s_presence_follows_its_members_and_leaves_its_version_alone(zoe, leo):
    lobby, socket = zoe.host(seats=3), zoe.socket()
    path = f"/lobbies/{lobby['id']}"
    socket.ask("subscribe", "lobby", lobby=lobby["id"], presence=True)
    assert connected(socket) == {zoe.id}
    version = leo.join(lobby)["version"]
    leo.socket()
    assert connected(socket) == {zoe.id, leo.id}
    assert expect(leo.get(path), 200)["version"] == version
    assert expect(leo.get(f"{path}/presence"), 200) == {"connected": [zoe.id, leo.id]}
    expect(leo.post(f"{path}/leave"), 204)
    assert connected(socket) == {zoe.id}
    assert types(socket)[:2] == ["lobby", "presence"]


def test_whoever_walks_out_of_a_match_is_no_longer_shown_there(zoe, leo, guest):
    table, socket = Table([zoe, leo, guest()], "chabyrinthe"), zoe.socket()
    leo.socket()
    socket.follow(table.match, presence=True)
    assert connected(socket) == {zoe.id, leo.id}
    expect(leo.post(f"/lobbies/{table.lobby['id']}/leave"), 204)
    assert connected(socket) == {zoe.id}


@pytest.mark.parametrize(("kind", "route"), [("match", "matches"), ("lobby", "lobbies")])
def test_a_blocker_looks_away_to_the_blocked_player_alone(zoe, leo, guest, kind, route):
    apps = [zoe, leo, other := guest()]
    table, everyone = Table(apps, "chabyrinthe"), {app.id for app in apps}
    id = table.match if kind == "match" else table.lobby["id"]
    sockets = {app.id: app.socket() for app in apps}
    for socket in sockets.values():
        socket.send("subscribe", **{kind: id}, presence=True)
        assert connected(socket) == everyone

    def read(app):
        return set(expect(app.get(f"/{route}/{id}/presence"), 200)["connected"])

    expect(zoe.post("/me/blocks", player=leo.id), 201)
    assert connected(sockets[leo.id]) == read(leo) == everyone - {zoe.id}
    assert read(zoe) == read(other) == everyone
    assert [types(sockets[app.id]).count("presence") for app in (zoe, other)] == [1, 1]
    expect(zoe.request("DELETE", f"/me/blocks/{leo.id}"), 204)
    assert connected(sockets[leo.id]) == read(leo) == everyone


def test_presence_is_right_across_nodes_reconnections_and_a_killed_node(stores, new_server, guest):
    first, second = new_server(**stores), new_server(**stores)
    zoe, leo = guest(on=first), guest(on=first)
    table, watcher = Table([zoe, leo], "chabyrinthe"), zoe.socket()
    phone, tablet = leo.socket(), leo.socket()
    watcher.follow(table.match, presence=True)
    assert connected(watcher) == {zoe.id, leo.id}
    phone.close()
    tablet.close()
    leo.server = second
    phone, tablet = leo.socket(), leo.socket()
    tablet.close()
    time.sleep(presence.LINGER + 1)
    assert types(watcher).count("presence") == 1
    phone.close()
    assert connected(watcher) == {zoe.id}
    leo.socket()
    assert connected(watcher) == {zoe.id, leo.id}
    second.kill()
    assert connected(watcher) == {zoe.id}
    assert expect(zoe.get(f"/matches/{table.match}/presence"), 200) == {"connected": [zoe.id]}


@pytest.fixture
def write(db, monkeypatch):
    """Run a roll's write at once, on the test's own connection."""
    monkeypatch.setattr(presence, "BEAT_EVERY", 0)
    monkeypatch.setattr(presence, "LINGER", 0)

    async def here(work, *arguments):
        return work(*arguments)

    def run(roll):
        with CaptureQueriesContext(connection) as queries, pytest.raises(StopIteration):
            roll.write().send(None)
        return [one["sql"].split()[0] for one in queries if "SAVEPOINT" not in one["sql"]]

    monkeypatch.setattr(presence, "in_live_thread", here)
    return run


def test_ten_thousand_idle_players_cost_one_write_and_none_cost_nothing(write):
    roll, other = presence.Roll(), presence.Roll()
    assert write(roll) == []
    for number in range(10_000):
        roll.arrive(str(number))
    other.arrive("7")
    write(roll)
    write(other)
    online = Presence.current().values("player").distinct()
    assert (write(roll), online.count()) == (["UPDATE"], 10_000)
    for player in ("7", "8"):
        roll.depart(player)
    write(roll)
    assert presence.connected(["7", "8", "9"]) == {"7", "9"}


def test_a_node_counts_what_a_player_holds_on_the_others_that_are_alive(write):
    here, there = presence.Roll(), presence.Roll()
    for roll, sockets in ((here, 1), (there, 3)):
        roll.arrive("zoe")
        roll.count("zoe", "sockets", sockets)
        write(roll)
    there.count("zoe", "sockets", -1)
    there.count("zoe", "subscriptions", 5)
    write(there)
    assert [here.held_elsewhere("zoe", kind) for kind in ("sockets", "subscriptions")] == [2, 5]
    assert (there.held_elsewhere("zoe", "sockets"), here.held_elsewhere("leo", "sockets")) == (1, 0)
    Node.objects.update(seen_at=now() - timedelta(seconds=9))
    assert here.held_elsewhere("zoe", "sockets") == 0


def test_a_node_that_was_taken_for_dead_or_lost_the_database_catches_up(write, monkeypatch):
    roll = presence.Roll()
    roll.arrive("zoe")
    write(roll)
    Node.objects.update(seen_at=now() - timedelta(minutes=2))
    assert Presence.current().count() == 0
    presence.sweep()
    assert not Presence.objects.exists()
    write(roll)
    write(roll)
    assert presence.connected(["zoe"]) == {"zoe"}

    async def down(*arguments):
        raise UNAVAILABLE()

    roll.arrive("leo")
    roll.depart("zoe")
    with monkeypatch.context() as patch:
        patch.setattr(presence, "in_live_thread", down)
        with pytest.raises(Problem):
            asyncio.run(roll.write())
    write(roll)
    assert presence.connected(["zoe", "leo"]) == {"leo"}


def test_a_node_writes_everyone_again_when_the_database_went_back_in_time(write):
    roll = presence.Roll()
    roll.arrive("zoe")
    write(roll)
    with transaction.atomic():
        time.sleep(0.002)
        roll.arrive("leo")
        roll.depart("zoe")
        write(roll)
        transaction.set_rollback(True)
    write(roll)
    write(roll)
    assert presence.connected(["zoe", "leo"]) == {"leo"}

"""The socket, against a real server."""

import json
from random import Random
from threading import Thread

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.app import Socket, Table, expect


@pytest.fixture
def table(zoe, leo):
    return Table([zoe, leo])


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing")
    return closed.value.rcvd.code


def versions(socket):
    return [one["frame"]["version"] for one in socket.settle() if one["type"] == "frame"]


@pytest.mark.parametrize("origin", [None, "capacitor://localhost", "file://", "null"])
@pytest.mark.parametrize("path", ["/ws/v1", "/ws/v1/"])
def test_any_origin_may_connect(zoe, origin, path):
    assert zoe.socket(path=path, origin=origin).heard[0]["player"]["id"] == zoe.id


def test_an_unknown_path_is_refused_at_the_handshake(server):
    with pytest.raises(InvalidStatus, match="404"):
        Socket(server, "/ws/v2")


@pytest.mark.parametrize(
    "first", ['{"type": "auth", "token": "wrong"}', '{"type": "ping"}', '{"type": "auth"}', "{"]
)
def test_a_socket_that_does_not_sign_in_is_closed(server, first):
    socket = Socket(server)
    socket.wire.send(first)
    assert socket.next("error")["code"] == "unauthenticated"
    assert close_code(socket) == 4401


def test_a_silent_socket_is_closed_and_a_signed_in_one_hears_heartbeats(server, zoe, table):
    silent, signed_in = Socket(server), zoe.socket()
    signed_in.follow(table.match)
    table.play(3)
    assert close_code(silent) == 4401
    assert signed_in.next("heartbeat")["versions"] == {table.match: 3}


def test_logging_out_closes_the_token_s_sockets(zoe):
    socket = zoe.socket()
    expect(zoe.post("/auth/logout"), 204)
    assert close_code(socket) == 4401
    expect(zoe.get("/me"), 401, "unauthenticated")


def test_an_answer_repeats_the_id(zoe, table):
    socket = zoe.socket()
    assert socket.ask("ping", "pong", id=7)["id"] == 7
    assert "id" not in socket.ask("ping", "pong", id=None)
    assert socket.follow(table.match, id="s")["id"] == "s"
    assert socket.ask("subscribe", "lobby", lobby=table.lobby["id"], id="l")["id"] == "l"
    assert socket.ask("move", "error", id="m", version="x")["id"] == "m"


@pytest.mark.parametrize(
    ("message", "code", "cause"),
    [
        ("{", "invalid", "not valid JSON"),
        ("[]", "invalid", "must be a JSON object"),
        (b"\xff", "invalid", "not UTF-8"),
        ('{"type": "dance"}', "invalid", "dance"),
        ('{"type": "subscribe"}', "invalid", "one of `match`, `lobby`, `tournament`"),
        ('{"type": "subscribe", "match": "a", "lobby": "b"}', "invalid", "one of"),
        ('{"type": "subscribe", "match": "\\u0000"}', "invalid", "NUL"),
        ('{"type": "subscribe", "match": "gone"}', "not_found", "no such match"),
        ('{"type": "subscribe", "lobby": "gone"}', "not_found", "no such lobby"),
        ('{"type": "ping", "id": "\\ud800"}', "invalid", "surrogate"),
        ('{"type": "auth", "token": "again"}', "invalid", "already signed in"),
        pytest.param("[" * 30_000, "invalid", "nested", id="deep"),
        pytest.param(json.dumps({"type": "x" * 70_000}), "too_large", "64 KiB", id="large"),
    ],
)
def test_a_bad_message_gets_an_error_and_the_socket_stays_open(zoe, message, code, cause):
    socket = zoe.socket()
    socket.wire.send(message)
    error = socket.next("error")
    assert error["code"] == code
    assert cause in error["detail"]
    assert socket.ask("ping", "pong")["server_time"]


def test_errors_are_in_the_language_of_the_handshake(zoe):
    socket = zoe.socket(additional_headers={"Accept-Language": "fr-CA"})
    assert socket.ask("subscribe", "error", match="x")["detail"] == "Cette partie n’existe pas."


def test_a_follower_gets_the_current_frame_then_each_new_one(leo, table):
    table.play(2)
    socket = leo.socket()
    assert socket.follow(table.match)["version"] == 2
    table.play(2)
    frames = [socket.frame() for _ in range(3)]
    assert [(frame["version"], frame["you"]) for frame in frames] == [(2, 1), (3, 1), (4, 1)]
    assert frames[-1]["legal"] == leo.frame(table.match)["legal"] != []


@pytest.mark.parametrize(("after", "sent"), [(-1, [0, 1, 2, 3]), (1, [2, 3]), (3, [])])
def test_a_follower_resumes_after_a_version(zoe, table, after, sent):
    table.play(3)
    socket = zoe.socket()
    socket.follow(table.match, after=after)
    assert [bool(socket.frame()["legal"]) for _ in sent] == [version == 3 for version in sent]
    assert versions(socket) == sent


def test_resuming_from_the_future_is_refused(zoe, table):
    assert zoe.socket().ask("subscribe", "error", match=table.match, after=5)["field"] == "after"


def test_a_client_that_drops_and_resumes_sees_each_version_once_in_order(leo, table):
    last, luck, seen = 150, Random(1), []
    playing = Thread(target=table.play, args=(last,))
    playing.start()
    while len(seen) <= last:
        socket = leo.socket()
        socket.follow(table.match, after=seen[-1] if seen else -1)
        for _ in range(min(luck.randint(1, 12), last + 1 - len(seen))):
            seen.append(socket.frame()["version"])
        socket.wire.close_socket()
    playing.join()
    assert seen == list(range(last + 1))


def test_an_old_socket_closing_does_not_affect_the_new_one(zoe, leo, table):
    old, new = leo.socket(), leo.socket()
    old.follow(table.match)
    new.follow(table.match)
    old.close()
    table.play(2)
    assert [new.frame()["version"] for _ in range(3)] == [0, 1, 2]
    assert new.ask("ping", "pong")
    other = Table([zoe, leo])
    assert new.next("match_started")["match"] == other.match


def test_unsubscribing_stops_the_frames(leo, table):
    socket = leo.socket()
    socket.follow(table.match)
    assert socket.ask("unsubscribe", "unsubscribed", match=table.match)["match"] == table.match
    table.play()
    assert socket.next("your_turn")["match"] == table.match
    assert versions(socket) == [0]


def test_a_move_s_key_is_shared_by_the_socket_and_http(zoe, table):
    socket, opening = zoe.socket(), table.latest
    move = {"id": "k", "match": table.match, "version": 0, "action": opening["legal"][0]}
    assert [socket.ask("move", "ack", **move)["version"] for _ in range(2)] == [1, 1]
    assert expect(zoe.move(opening, key="k"), 200)["version"] == 1
    stale = socket.ask("move", "error", **{**move, "id": "other"})
    assert (stale["id"], stale["code"], stale["frame"]["version"]) == ("other", "stale_version", 1)


def test_copies_of_a_move_on_eight_sockets_act_once(zoe, table):
    sockets = [zoe.socket() for _ in range(8)]
    for socket in sockets:
        socket.send("move", id="k", match=table.match, version=0, action=table.latest["legal"][0])
    assert [socket.next("ack", "error").get("version") for socket in sockets] == [1] * 8
    assert zoe.frame(table.match)["version"] == 1


def test_notices_tell_of_matches_that_the_socket_does_not_follow(zoe, leo):
    idle, following = leo.socket(), leo.socket()
    table = Table([zoe, leo])
    following.follow(table.match)
    table.play()
    expect(zoe.post(f"/matches/{table.match}/resign"), 200)
    idle.next("match_ended")
    assert idle.heard[1:] == [
        {"type": type, "match": table.match}
        for type in ("match_started", "your_turn", "match_ended")
    ]
    assert {"your_turn", "match_ended"}.isdisjoint(one["type"] for one in following.settle())


def test_a_lobby_is_pushed_at_each_change(zoe, leo):
    lobby, socket = zoe.host(), zoe.socket()
    pushed = [socket.ask("subscribe", "lobby", lobby=lobby["id"])["lobby"]]
    assert pushed == [lobby]
    for change in (
        lambda: leo.join(lobby),
        lambda: zoe.start(lobby),
        lambda: leo.post(f"/matches/{pushed[-1]['match']}/resign"),
        lambda: leo.post(f"/lobbies/{lobby['id']}/ready"),
    ):
        change()
        pushed.append(socket.next("lobby")["lobby"])
    assert [one["status"] for one in pushed] == ["open", "open", "playing", "open", "open"]
    assert [one["members"][-1]["ready"] for one in pushed[1:]] == [True, True, False, True]
    assert [one["version"] for one in pushed] == sorted({one["version"] for one in pushed})


def test_someone_who_left_hears_no_more_of_the_lobby_or_its_match(zoe, leo, guest):
    table, socket = Table([zoe, leo, guest()]), leo.socket()
    socket.follow(table.match)
    socket.ask("subscribe", "lobby", lobby=table.lobby["id"])
    expect(leo.post(f"/lobbies/{table.lobby['id']}/leave"), 204)
    errors = [socket.next("error") for _ in range(2)]
    assert {one.get("match") or one["lobby"] for one in errors} == {table.match, table.lobby["id"]}
    table.latest = zoe.frame(table.match)
    table.play(2)
    assert versions(socket) == [0]
    assert socket.ask("subscribe", "error", match=table.match)["code"] == "not_found"

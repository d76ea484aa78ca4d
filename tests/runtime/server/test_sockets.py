import asyncio
import json
import signal
import socket
import sys
import time
import zlib
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from socket import create_connection
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from runtime import lanes
from runtime.node import node
from runtime.server import pacing
from tests.runtime.server.test_http import ask
from tests.support.app import Table, expect
from tests.support.processes import until

pytestmark = pytest.mark.any_store

HANDSHAKE = (
    b"GET /ws/v1 HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def framed(type, **fields):
    return Frame(Opcode.TEXT, json.dumps({"type": type, **fields}).encode()).serialize(mask=True)


def test_a_reader_that_never_reads_is_dropped_and_the_others_play_on(watched, guest):
    table = Table([guest(on=watched), guest(on=watched)], "chabyrinthe")
    table.play(10)
    reader = table.apps[1].socket()
    reader.follow(table.match)
    with socket.socket() as deaf, suppress(ConnectionError):
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", watched.port))
        deaf.sendall(HANDSHAKE)
        assert deaf.recv(4096).startswith(b"HTTP/1.1 101")
        deaf.sendall(framed("auth", token=table.apps[0].token))

        def dropped():
            deaf.sendall(framed("subscribe", match=table.match, after=0) * 50)
            return watched.metric("tablee_slow_readers_total")

        until(dropped, 120, "the socket to be dropped")
    assert watched.metric("tablee_slow_readers_total") == 1
    assert reader.frame()["version"] == table.latest["version"]
    version = table.play()["version"]
    assert reader.frame()["version"] == version


def test_a_burst_of_messages_is_answered_in_full_and_in_order(zoe):
    socket = zoe.socket()
    for number in range(3000):
        socket.send("ping", id=number)
    assert [socket.next("pong")["id"] for _ in range(3000)] == list(range(3000))


def test_a_crowd_is_accepted_a_few_at_each_turn_of_the_loop():
    from runtime.server.overrides import reactor

    factory = Mock(**{"buildProtocol.return_value": None})
    port = pacing.accepting_few_at_once(reactor.listenTCP(0, factory, interface="127.0.0.1"))
    with ExitStack() as stack:
        stack.callback(port.socket.close)
        stack.callback(port.stopReading)
        for _ in range(20):
            stack.enter_context(create_connection(port.socket.getsockname(), 30))
        for turn in (1, 2, 3):
            port.doRead()
            assert factory.buildProtocol.call_count == turn * pacing.ACCEPTED_AT_ONCE


def test_steps_are_taken_in_order_and_several_turns_of_the_loop_apart():
    async def count_turns():
        queue, taken = pacing.Queue(3), []
        for turn in range(20):
            for name in {0: "abc", 1: "d", 16: "e"}.get(turn, ""):
                queue.add(partial(taken.append, name))
            taken.append(".")
            await asyncio.sleep(0)
        return "".join(taken)

    assert asyncio.run(count_turns()) == "a...b...c...d.......e...."


def test_while_a_move_is_being_stored_the_loop_may_sleep_between_steps(monkeypatch):
    async def steps(nap):
        monkeypatch.setattr(pacing, "_NAP", nap)
        monkeypatch.setattr(lanes, "PACE", 600)
        queue, taken = pacing.Queue(2), []
        with node.threads.move():
            for name in "abc":
                queue.add(partial(taken.append, name))
            await asyncio.sleep(0.1)
            while not nap and len(taken) < 3:
                await asyncio.sleep(0.01)
        return "".join(taken)

    assert [asyncio.run(steps(nap)) for nap in (600, 0)] == ["a", "abc"]


def test_clients_that_leave_while_their_handshakes_wait_do_no_harm(watched):
    with watched.frozen():
        for _ in range(40):
            with watched.connect() as gone:
                gone.sendall(HANDSHAKE)
    with watched.connect() as patient:
        patient.sendall(HANDSHAKE)
        assert patient.recv(4096).startswith(b"HTTP/1.1 101")
    assert "Traceback" not in watched.log


def test_reading_stops_while_the_application_is_behind():
    from runtime.server.overrides import MOST_UNREAD, Inbox

    async def flood():
        transport = Mock()
        inbox = Inbox(transport)
        for number in range(MOST_UNREAD + 5):
            assert transport.pauseProducing.called == (number > MOST_UNREAD)
            inbox.put_nowait(number)
        assert [await inbox.get() for _ in range(MOST_UNREAD + 5)] == list(range(MOST_UNREAD + 5))
        assert not transport.resumeProducing.called
        waiting = asyncio.ensure_future(inbox.get())
        await asyncio.sleep(0)
        assert transport.resumeProducing.called
        waiting.cancel()

    asyncio.run(flood())


def test_a_huge_message_closes_the_socket_with_the_reason(zoe):
    socket = zoe.socket()
    with suppress(ConnectionClosed):
        socket.send("ping", padding="a" * 2**20)
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("pong")
    assert closed.value.rcvd.code == 1009


def test_a_silent_socket_outlives_the_http_time_out(watched, guest):
    table = Table([guest(on=watched), guest(on=watched)])
    socket = table.apps[1].socket(ping_interval=None)
    socket.follow(table.match)
    socket.frame()
    time.sleep(float(watched.env["TABLEE_HTTP_TIMEOUT"]) + 1)
    table.play()
    assert socket.frame()["version"] == 1


def test_a_peer_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(new_server, guest):
    script = str(Path(__file__).with_name("impatient.py"))
    server = new_server(command=(sys.executable, script))
    app = guest(on=server)
    alive = app.socket(ping_interval=None)
    with server.connect() as dead:
        dead.sendall(HANDSHAKE)
        assert dead.recv(4096).startswith(b"HTTP/1.1 101")
        dead.sendall(framed("auth", token=app.token))
        heard = b""
        with suppress(ConnectionResetError):
            while chunk := dead.recv(4096):
                heard += chunk
    assert b'"ready"' in heard
    # The last thing heard is a ping, with Autobahn's 12 bytes.
    assert heard[-14:-12] == Frame(Opcode.PING, bytes(12)).serialize(mask=False)[:2]
    alive.send("ping", id=1)
    assert alive.next("pong")["id"] == 1
    assert "Traceback" not in server.log


def test_a_request_and_a_cut_socket_are_freed_without_a_collection(new_server, guest):
    server = new_server(command=(sys.executable, str(Path(__file__).with_name("forgetful.py"))))
    with server.connect() as cut:
        cut.sendall(HANDSHAKE)
        assert cut.recv(4096).startswith(b"HTTP/1.1 101")
        cut.sendall(framed("auth", token=guest(on=server).token))
        assert b'"ready"' in cut.recv(4096)
        cut.sendall(framed("ping", padding="a" * 500_000)[:-1])
        assert "A socket is freed" not in server.log
    until(lambda: "A socket is freed" in server.log, 30, "the socket to be freed")
    freed = server.log.count("A request is freed")
    guest(on=server)
    until(lambda: server.log.count("A request is freed") > freed, 30, "the request to be freed")


@pytest.mark.parametrize("origin", ["localhost", "", "null", "capacitor://localhost", "http://a:b"])
def test_a_socket_may_come_from_any_origin(zoe, origin):
    zoe.socket(additional_headers={"Origin": origin}).ask("ping", "pong")


def test_a_refused_handshake_is_logged_with_its_cause(watched):
    expect(ask(watched, HANDSHAKE.replace(b"Version: 13", b"Version: 99")), 400, "invalid")
    expect(ask(watched, HANDSHAKE.replace(b"/v1", b"/v0")), 404, "not_found")
    old, lost = [one for one in watched.lines if one["message"].startswith("Refused a socket")]
    assert (old["status"], lost["status"]) == (400, 404)
    assert "version 99" in old["message"]


@pytest.mark.parametrize(
    ("offer", "window", "alone"),
    [
        ("; client_max_window_bits", 15, False),
        ("; server_max_window_bits=9", 9, False),
        ("; server_no_context_takeover", 15, True),
    ],
)
def test_frames_are_deflated_on_the_terms_that_a_client_offers(zoe, leo, offer, window, alone):
    table = Table([zoe, leo], "chabyrinthe")
    table.play(3)
    asking = f"\r\nSec-WebSocket-Extensions: permessage-deflate{offer}\r\n\r\n".encode()
    inflater, frames = zlib.decompressobj(-window), []
    secrets = (table.lobby["code"], zoe.get("/me").json()["friend_code"])
    with zoe.server.connect() as wire, wire.makefile("rb") as heard:
        wire.sendall(HANDSHAKE.replace(b"\r\n\r\n", asking))
        assert b"client_no_context_takeover" in b"".join(iter(heard.readline, b"\r\n"))
        wire.sendall(framed("auth", token=zoe.token) + framed("subscribe", lobby=table.lobby["id"]))
        wire.sendall(framed("subscribe", match=table.match, after=0))
        while len(frames) < 3:
            flags, length = heard.read(2)
            text = sent = heard.read(int.from_bytes(heard.read(2)) if length == 126 else length)
            if flags & 0x40:
                inflater = zlib.decompressobj(-window) if alone else inflater
                text = inflater.decompress(sent + b"\0\0\xff\xff")
                assert not any(secret.encode() in text for secret in secrets)
            if (message := json.loads(text))["type"] == "frame":
                frames.append((message["frame"]["version"], len(sent) / len(text)))
    versions, ratios = zip(*frames, strict=True)
    assert versions == (1, 2, 3)
    assert max(ratios) < 1 / 2
    assert (min(ratios) < 1 / 8) == (window == 15 and not alone)


def test_an_idle_socket_keeps_no_compressor(new_server, guest):
    server = new_server(command=(sys.executable, str(Path(__file__).with_name("inspected.py"))))
    table = Table([guest(on=server), guest(on=server)], "chabyrinthe")
    socket = table.apps[0].socket()
    socket.follow(table.match)
    socket.frame()
    socket.settle()
    server.process.send_signal(signal.SIGUSR1)
    until(lambda: "Extensions: 1, zlib objects: 0" in server.log, what="the count")

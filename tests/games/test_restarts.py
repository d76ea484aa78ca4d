"""A real server, killed with no warning."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from threading import Thread

import httpx

from tests.support.app import Table, expect
from tests.support.server import until


def test_kill_9_loses_no_acknowledged_move(new_server, guest):
    server = new_server()
    tables = [Table([guest(on=server), guest(on=server)]) for _ in range(3)]
    acknowledged = {table.match: [] for table in tables}

    def play_until_cut_off(table):
        with suppress(httpx.TransportError):
            while not table.latest["outcome"]:
                app, frame = table.to_move()
                table.latest = expect(app.move(frame, key=f"k{frame['version']}"), 200)
                acknowledged[table.match].append((app, frame, table.latest))

    players = [Thread(target=play_until_cut_off, args=(table,)) for table in tables]
    for player in players:
        player.start()
    until(lambda: all(len(moves) >= 10 for moves in acknowledged.values()), 120)
    server.kill()
    for player in players:
        player.join()
    server.start()

    for table in tables:
        stored = table.apps[0].all(f"/matches/{table.match}/frames")
        for _, _, answer in acknowledged[table.match]:
            assert stored[answer["version"]]["events"] == answer["events"]
        # At most one more: the move whose answer was lost.
        assert len(stored) - 1 - len(acknowledged[table.match]) in (0, 1)
        app, frame, answer = acknowledged[table.match][-1]
        assert expect(app.move(frame, key=f"k{frame['version']}"), 200) == answer


def test_clocks_and_bots_outlive_the_server_and_its_absence_costs_nothing(new_server, guest):
    server = new_server(TABLEE_BOT_PAUSE="4")
    zoe = guest(on=server)
    lobby = zoe.host(sandbox={"seed": "a"})
    expect(zoe.post(f"/lobbies/{lobby['id']}/bots", level="easy"), 200)
    against_bot = zoe.start(lobby)
    timed = Table([zoe, guest(on=server)], turn_seconds=5)
    expect(zoe.move(against_bot), 200)
    server.kill()
    time.sleep(6.5)
    back = datetime.now(UTC)
    server.start()

    def frames():
        return zoe.all(f"/matches/{timed.match}/frames")

    timed_out = until(lambda: frames()[1:], 60, "a time-out with nobody connected")[0]
    assert timed_out["events"][0] == {"type": "timed_out", "seat": 0}
    # The next turn's deadline is two whole turns after the restart, at the least.
    assert (datetime.fromisoformat(timed_out["deadline"]) - back).total_seconds() > 10
    until(lambda: zoe.frame(against_bot["match"])["version"] >= 2, 60, "the bot to play")

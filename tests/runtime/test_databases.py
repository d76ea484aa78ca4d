"""Databases as operators run them: changed under a running node, read-only, full or oddly set."""

import re
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.runtime.test_outages import crowd, logged
from tests.support.app import Table, at_once, expect
from tests.support.processes import until
from tests.support.server import Server
from tests.support.stores import program

pytestmark = pytest.mark.any_store

LONG_AGO = "UPDATE players_token SET seen_at = '2020-01-01 00:00:00'"


def name_of(url):
    return url.rpartition("/")[2]


def only_reads_work(server, table):
    app, frame = table.to_move()
    expect(app.move(frame, key="k"), 503, "unavailable")
    expect(server.get("/readyz"), 503, "unavailable")
    expect(server.get("/healthz"), 200)
    match, lobby = f"/matches/{table.match}", f"/lobbies/{table.lobby['id']}"
    for path in ("/me", "/me/export", "/matches", "/lobbies", match, f"{match}/frames", lobby):
        expect(app.get(path), 200)
    socket = app.socket()
    socket.follow(table.match)
    assert socket.frame()["version"] == frame["version"]
    socket.send("move", id=1, match=table.match, version=frame["version"], action=frame["legal"][0])
    assert socket.next("error")["code"] == "unavailable"


def everything_works(server, table):
    until(
        lambda: {one.status_code for one in at_once([lambda: server.get("/readyz")] * 8)} == {200}
    )
    app, frame = table.to_move()
    until(lambda: app.move(frame, key="k").status_code == 200)
    assert app.frame(table.match)["version"] == frame["version"] + 1
    assert "Traceback" not in server.log


def test_a_column_may_be_widened_under_a_running_node(new_server, postgres, guest):
    url = postgres.new_database()
    server = new_server(DATABASE_URL=url, TABLEE_THREADS="1")
    table = Table([guest(on=server), guest(on=server)])
    table.play(2)
    for column in ("players_player ALTER name", "games_match ALTER game", "games_seat ALTER name"):
        postgres.query(f"ALTER TABLE {column} TYPE varchar(99)", url=url)
        table.play()
        expect(table.apps[0].get("/me"), 200)
    postgres.query("ALTER TABLE games_board ALTER version TYPE bigint", url=url)
    # Inside a transaction, each of the two threads may have to ask for a retry.
    statuses = [table.apps[0].request("DELETE", "/me").status_code for _ in range(3)]
    assert statuses[: statuses.index(204)] in ([], [503], [503, 503])
    assert "Traceback" not in server.log


@pytest.mark.parametrize("scope", ["SYSTEM", "DATABASE"])
def test_a_read_only_postgresql_serves_reads_and_is_not_ready(new_server, postgres, guest, scope):
    url = postgres.new_database()
    server = new_server(DATABASE_URL=url)
    table = Table([guest(on=server), guest(on=server)])
    postgres.query(LONG_AGO, url=url)
    crowd(server)
    expect(server.get("/readyz"), 200)
    alter = "ALTER SYSTEM" if scope == "SYSTEM" else f"ALTER DATABASE {name_of(url)}"
    try:
        postgres.query(f"{alter} SET default_transaction_read_only = on")
        if scope == "SYSTEM":
            postgres.query("SELECT pg_reload_conf()")
        else:
            postgres.restart()
        until(lambda: postgres.query("SHOW transaction_read_only", url=url) == [("on",)])
        until(lambda: {one.status_code for one in crowd(server)} == {200})
        only_reads_work(server, table)
        refused = server.run("migrate")
        assert "Traceback" not in refused.stderr
    finally:
        postgres.query(f"{alter} RESET default_transaction_read_only")
        postgres.query("SELECT pg_reload_conf()")
    everything_works(server, table)


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_the_server_s_own_defaults_change_nothing(new_server, postgres, guest, level):
    url = postgres.new_database()
    for default in (f"default_transaction_isolation = '{level}'", "datestyle = 'SQL, DMY'"):
        postgres.query(f"ALTER DATABASE {name_of(url)} SET {default}")
    server = new_server(DATABASE_URL=url)
    table = Table([guest(on=server), guest(on=server)])
    for number in range(6):
        app, frame = table.to_move()
        moves = at_once(
            [lambda app=app, frame=frame: app.move(frame, key=f"{frame['version']}")] * 4
        )
        assert {expect(one, 200)["version"] for one in moves} == {number + 1}
        table.latest = moves[0].json()
        made = at_once(
            [lambda app=app, n=number: app.post("/lobbies", f"L{n}", game="carrefour")] * 4
        )
        assert len({expect(one, 201)["id"] for one in made}) == 1


def test_a_database_not_in_utf_8_is_told_with_a_cure_that_works(tmp_path, postgres, guest):
    postgres.query("CREATE DATABASE bytes ENCODING SQL_ASCII TEMPLATE template0")
    old, new = postgres.url_of("bytes"), postgres.url_of("letters")
    with Server(tmp_path / "old", DATABASE_URL=old) as server:
        zoe = guest("Zoé", on=server)
        assert expect(server.get("/readyz"), 200) == {"status": "degraded"}
        refusal = expect(zoe.post("/auth/guest", name="é" * 21), 400, "invalid")
        assert "UTF-8" in refusal["detail"]
    [warning] = logged(server, "The database's encoding is SQL_ASCII")

    dump, create = (words.split() for words in re.findall("`(.*?)`", warning["message"]))
    there = f"--maintenance-db={postgres.url}"
    subprocess.run([program(create[0]), *create[1:], there, "letters"], check=True)
    script = subprocess.check_output([program(dump[0]), *dump[1:], old])
    subprocess.run([program("psql"), "--quiet", new], input=script, check=True)
    with Server(tmp_path / "new", DATABASE_URL=new) as zoe.server:
        assert expect(zoe.get("/me"), 200)["name"] == "Zoé"
        expect(zoe.post("/auth/guest", name="é" * 40), 201)
        assert expect(zoe.server.get("/readyz"), 200) == {"status": "ok"}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="this system has no prlimit")
def test_sqlite_on_a_full_disk_serves_reads_and_is_not_ready(new_server, guest):
    server = new_server(DATABASE_URL="")
    table = Table([guest(on=server), guest(on=server)])
    with closing(sqlite3.connect(server.folder / "tablee.sqlite3")) as database, database:
        database.execute(LONG_AGO)
    expect(server.get("/readyz"), 200)
    # Smaller than any commit.
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    only_reads_work(server, table)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    everything_works(server, table)

"""PostgreSQL behind PgBouncer in transaction mode, with fewer sessions than there are threads."""

from contextlib import ExitStack, closing
from functools import partial

import dj_database_url
import psycopg
import pytest
from django.db import connection

from lobbies import limits
from runtime.node import node
from runtime.postgres.base import DatabaseWrapper
from tests.lobbies.requests import poll, queue
from tests.runtime.test_outages import crowd, logged
from tests.support.app import Socket, Table, at_once, expect
from tests.support.pgbouncer import PgBouncer
from tests.support.processes import until
from tests.support.server import Server

pytestmark = pytest.mark.any_store


@pytest.fixture
def pooler(postgres):
    with PgBouncer(postgres, size=3) as running:
        yield running


@pytest.fixture
def connect(django_db_blocker, monkeypatch):
    monkeypatch.setattr(node.watchdog, "on_duty", True)
    monkeypatch.setattr(type(node.watchdog), "lacks_the_time", False)

    def new(url):
        described = {**connection.settings_dict, "OPTIONS": {}, **dj_database_url.parse(url)}
        return stack.enter_context(closing(DatabaseWrapper(described)))

    with django_db_blocker.unblock(), ExitStack() as stack:
        yield new


def show(database, *names):
    return [
        database.run_prepared("SELECT current_setting(%s)", [name]).fetchone()[0] for name in names
    ]


def test_only_a_direct_connection_prepares_statements_unless_the_url_asks(
    postgres, pooler, connect
):
    def prepared(url):
        database = connect(url)
        database.run_prepared("SELECT %s::int", [1])
        return bool(database.connection.execute("TABLE pg_prepared_statements").fetchall())

    url = postgres.new_database()
    urls = url, pooler.before(url), f"{pooler.before(url)}?prepare_threshold=0"
    assert list(map(prepared, urls)) == [True, False, True]


def test_each_transaction_has_its_settings_and_leaves_no_time_limit_behind(
    postgres, pooler, connect
):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    for default in ("default_transaction_isolation = serializable", "datestyle = 'SQL, DMY'"):
        postgres.query(f"ALTER DATABASE {name} SET {default}")
    database = connect(pooler.before(url))
    database.ensure_connection()
    # It takes the one session so far, in which the node has set things.
    with psycopg.connect(pooler.before(url)) as other:
        assert other.execute("SHOW lock_timeout").fetchone() == ("0",)
        database.set_autocommit(False)
        found = show(database, "transaction_isolation", "lock_timeout", "datestyle")
        assert found == ["read committed", "5s", "ISO, DMY"]
        database.commit()
        database.set_autocommit(True)
        assert show(database, "lock_timeout") == ["0"]


def test_two_nodes_migrate_play_share_their_caps_and_outlast_faults(
    postgres, pooler, redis, guest, tmp_path
):
    url = postgres.new_database()
    env = {"DATABASE_URL": pooler.before(url), "REDIS_URL": redis.url, "TABLEE_RATE_LIMITS": "on"}
    here, there = (Server(tmp_path / name, empty=True, **env) for name in ("here", "there"))
    with ExitStack() as stack:
        at_once([partial(stack.enter_context, one) for one in (here, there)])
        assert not postgres.query("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")
        zoe, leo = guest(on=here), guest(on=there)
        table = Table([zoe, leo])
        watching = leo.socket()
        watching.follow(table.match)
        table.play(6)
        assert [watching.frame()["version"] for _ in range(7)] == list(range(7))
        tickets = at_once([partial(queue, app, turn_seconds=0) for app in (zoe, leo)])
        until(lambda: poll(zoe, tickets[0])["match"])

        postgres.freeze()
        expect(here.get("/readyz"), 503, "unavailable")
        postgres.thaw()
        for one in (here, there):
            until(lambda one=one: {answer.status_code for answer in crowd(one)} == {200})
        assert logged(here, "PostgreSQL is out of reach")
        table.play(2)

        def signs_in_here():
            with closing(Socket(here)) as socket:
                socket.send("auth", token=leo.token)
                answer = socket.next("ready", "error")
            assert answer.get("code", "rate_limited") == "rate_limited"
            return answer["type"] == "ready"

        for _ in range(limits.SOCKETS.most - 1):
            leo.socket()
        held = "SELECT sum(sockets) FROM lobbies_presence"
        until(lambda: postgres.query(held, url=url) == [(limits.SOCKETS.most,)])
        assert not signs_in_here()
        there.kill()
        until(signs_in_here)
    assert "Traceback" not in here.log + there.log

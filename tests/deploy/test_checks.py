"""`tablee check --deploy` names what is wrong with the stores."""

import re
from contextlib import ExitStack
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from redis import Redis as Client

from api_schema.wire import now
from runtime import checks
from runtime.models import Probe
from tests.support.pgbouncer import PgBouncer
from tests.support.server import ROOT, Server
from tests.support.stores import Postgres, free_port


def report(folder, **env):
    done = Server(folder, **env).run("check", "--deploy", "--tag", "stores")
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


def ids(said):
    return set(re.findall(r"runtime\.(\w\d+)", said))


@pytest.mark.any_store
def test_stores_that_are_away_are_named_without_their_passwords(tmp_path):
    away = f"tablee:hush-hush@127.0.0.1:{free_port()}"
    status, said = report(
        tmp_path, DATABASE_URL=f"postgres://{away}/x", REDIS_URL=f"redis://{away}"
    )
    assert (status, ids(said)) == (1, {"E001", "E002"})
    assert "PostgreSQL cannot be used" in said
    assert "Redis cannot be reached" in said
    assert "hush" not in said


@pytest.mark.any_store
def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "tablee.sqlite3").write_text("not a database" * 100)
    status, said = report(tmp_path, DATABASE_URL="")
    assert (status, ids(said)) == (1, {"E001"})
    assert "tablee.sqlite3 cannot be used: file is not a database" in said


@pytest.mark.any_store
def test_a_badly_set_postgres_has_each_fault_named(tmp_path):
    with Postgres(autovacuum="off", max_connections=6) as postgres:
        postgres.query("CREATE DATABASE old ENCODING 'SQL_ASCII' TEMPLATE template0")
        postgres.query("ALTER DATABASE old SET default_transaction_read_only = on")
        postgres.query("CREATE USER visitor")
        status, said = report(tmp_path, DATABASE_URL=postgres.url_of("old"))
        assert (status, ids(said)) == (1, {"E003", "E004", "W003", "W004", "W006"})
        assert "fsync = off" in said
        visitor = postgres.url.replace("tablee@", "visitor@")
        assert ids(report(tmp_path, DATABASE_URL=visitor)[1]) == {"E005", "W003", "W004", "W006"}


@pytest.mark.any_store
def test_a_roles_isolation_level_matters_only_behind_a_pooler(postgres, tmp_path):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    postgres.query(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    assert ids(report(tmp_path, DATABASE_URL=url)[1]) == {"W003"}
    with PgBouncer(postgres, 2) as pooler:
        assert ids(report(tmp_path, DATABASE_URL=pooler.before(url))[1]) == {"W003", "W008"}


@pytest.mark.any_store
def test_an_asynchronous_standby_is_a_warning(tmp_path):
    standby = Postgres()
    with Postgres() as primary, ExitStack() as stack:
        stack.callback(standby.remove)
        standby.stand_by(primary)
        assert ids(report(tmp_path, DATABASE_URL=primary.url)[1]) == {"W003"}
        primary.query("ALTER SYSTEM RESET synchronous_standby_names")
        primary.query("SELECT pg_reload_conf()")
        assert ids(report(tmp_path, DATABASE_URL=primary.url)[1]) == {"W003", "W005"}


def test_redis_needs_the_rights_that_the_manual_lists(redis, settings):
    settings.REDIS_URL, admin = redis.url, Client.from_url(redis.url)
    manual = (ROOT / "docs/operating.md").read_text()
    [rights] = re.findall(r"ACL SETUSER tablee on \S+ (.*)", manual)
    admin.execute_command(f"ACL SETUSER default resetkeys resetchannels -@all +acl {rights}")
    assert checks.check_redis() == []
    for withheld, failing in (("incrby", "count for the limits"), ("publish", "carry pushes")):
        admin.execute_command(f"ACL SETUSER default -{withheld}")
        [error] = checks.check_redis()
        assert error.msg.startswith(f"Redis cannot {failing}: ")


@pytest.fixture
def found(db, settings, tmp_path):
    """But for the tests' own PostgreSQL, which has no fsync."""
    settings.SQLITE_FILE = tmp_path
    return lambda: [one.id for one in checks.check_database() if "fsync" not in one.msg]


def test_a_sound_database_is_left_as_it_was_and_a_later_one_is_a_warning(found):
    assert (found(), Probe.objects.count()) == ([], 0)
    MigrationRecorder(connection).record_applied("games", "9999_future")
    assert found() == ["runtime.W007"]


def test_a_full_disk_matters_to_sqlite_and_a_wrong_clock_to_postgres(found, monkeypatch):
    monkeypatch.setattr(checks, "_LEAST_FREE", 2**80)
    with time_machine.travel(now() + timedelta(seconds=30)):
        assert found() == ["runtime.W001" if connection.vendor == "sqlite" else "runtime.W002"]

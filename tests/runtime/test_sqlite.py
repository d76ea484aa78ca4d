"""The SQLite backend, on a file of its own."""

from contextlib import ExitStack

import pytest
from django.db import IntegrityError, OperationalError, connection

from runtime.sqlite.base import DatabaseWrapper, turn_to_write
from runtime.sqlite.checkpoints import checkpoint

pytestmark = pytest.mark.any_store

CATS = "CREATE TABLE cats (name PRIMARY KEY, mother REFERENCES cats DEFERRABLE INITIALLY DEFERRED)"


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    options = {**connection.settings_dict["OPTIONS"], "timeout": 0.05}
    described = {**connection.settings_dict, "NAME": tmp_path / "db", "OPTIONS": options}

    def new():
        database = DatabaseWrapper(described)
        stack.callback(database.close)
        return database

    with django_db_blocker.unblock(), ExitStack() as stack:
        run(new(), CATS)
        yield new


def run(database, sql, values=None):
    return database.cursor().execute(sql, values).fetchall()


def begin(database):
    database.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    return database


@pytest.mark.parametrize("end", ["commit", "rollback", "close"])
def test_a_writer_keeps_its_turn_until_its_transaction_ends(connect, end):
    first, second = begin(connect()), connect()
    assert turn_to_write(second).locked()
    with pytest.raises(OperationalError, match="database is locked"):
        begin(second)
    getattr(first, end)()
    assert not turn_to_write(second).locked()
    assert begin(second).connection.in_transaction


def test_a_commit_that_a_constraint_refuses_keeps_the_turn_until_it_is_rolled_back(connect):
    database = begin(connect())
    run(database, "INSERT INTO cats VALUES ('Félix', 'nobody')")
    with pytest.raises(IntegrityError):
        database.commit()
    assert turn_to_write(database).locked()
    database.rollback()
    assert not turn_to_write(database).locked()


def test_a_writer_kept_out_by_another_process_gives_up_its_turn(connect):
    run(connect(), "BEGIN IMMEDIATE")
    database = connect()
    with pytest.raises(OperationalError, match="database is locked"):
        begin(database)
    assert not turn_to_write(database).locked()


def test_placeholders_and_percent_signs_are_read_as_django_reads_them(connect):
    for padding in ("", " " * 5000):
        assert run(connect(), f"SELECT '5%%s', %s{padding}", ["%s"]) == [("5%s", "%s")]
    assert run(connect(), "SELECT %(name)s", {"name": "Félix"}) == [("Félix",)]


def test_checkpoints_keep_the_log_short_and_every_commit_waits_for_the_disk(connect, tmp_path):
    writer, keeper = connect(), connect()
    for name in range(4):
        run(writer, "INSERT INTO cats VALUES (randomblob(%s), NULL)", [2**21 + name])
        checkpoint(keeper)
    # Each cat, with its index, is 4 MiB.
    assert (tmp_path / "db-wal").stat().st_size < 5 * 2**20
    assert not turn_to_write(writer).locked()
    full = 2
    assert run(writer, "PRAGMA synchronous") == [(full,)]


def test_a_log_that_restarts_as_a_checkpoint_begins_is_left_for_the_next(connect, tmp_path):
    """Copying it then is what sets off SQLite's WAL-reset bug."""
    writer, keeper = connect(), connect()

    def copied(name):
        return name.encode() in (tmp_path / "db").read_bytes()

    def restart_the_log(execute, *statement):
        run(writer, "INSERT INTO cats VALUES ('Mistigri', NULL)")
        return execute(*statement)

    run(writer, "INSERT INTO cats VALUES ('Félix', NULL)")
    checkpoint(keeper)
    assert copied("Félix")
    with keeper.execute_wrapper(restart_the_log):
        checkpoint(keeper)
    assert not copied("Mistigri")
    checkpoint(keeper)
    assert copied("Mistigri")


def test_the_wait_for_a_turn_comes_off_the_wait_for_another_process(connect, monkeypatch):
    database, patience = connect(), []

    def note_patience(execute, *statement):
        patience.append(database.connection.execute("PRAGMA busy_timeout").fetchone()[0])
        return execute(*statement)

    database.ensure_connection()
    monkeypatch.setattr("runtime.sqlite.base.monotonic", iter([0, 0.03]).__next__)
    with database.execute_wrapper(note_patience):
        run(begin(database), "SELECT 1")
    assert patience == [20, 50]

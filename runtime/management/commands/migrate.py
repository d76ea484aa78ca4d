import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from time import sleep
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import DatabaseError, connection

from api_schema.database import OUTAGE
from runtime.logs import describe

# Any number, as long as every release uses the same.
_LOCK = 0x7AB1EE
_A_DAY = 86_400
_ASK_EVERY = 0.2
_UNHURRIED = """
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = 0
"""


class Command(migrate.Command):
    """Django's own, run by one process at a time: nodes may start together."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with _file_locked() if connection.vendor == "sqlite" else _database_locked():
            try:
                return super().execute(*args, **options)
            except OUTAGE as error:
                raise CommandError(f"Cannot migrate the database: {describe(error)}") from None


@contextmanager
def _file_locked() -> Iterator[None]:
    # Taken before connecting: the first connection to a new file changes its journal mode.
    with closing(sqlite3.connect(settings.DATA_DIR / "migration.lock", timeout=_A_DAY)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        _connect(f"the database {connection.settings_dict['NAME']}")
        yield


@contextmanager
def _database_locked() -> Iterator[None]:
    _connect("the PostgreSQL database of DATABASE_URL")
    # In a transaction, on a connection of its own: a pooler would not keep a session's lock for us.
    with closing(connection), ExitStack() as stack:
        try:
            lock = psycopg.connect(**connection.get_connection_params())
            stack.callback(lock.close)
            while not _try_to_lock(lock):
                # Whoever waits holds no snapshot, and no place in a pooler.
                lock.rollback()
                sleep(_ASK_EVERY)
        except psycopg.OperationalError as error:
            raise CommandError(f"Cannot migrate the database: {describe(error)}") from None
        yield


def _try_to_lock(lock: psycopg.Connection[Any]) -> bool:
    lock.execute(_UNHURRIED, prepare=False)
    [(taken,)] = lock.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK], prepare=False)
    return bool(taken)


def _connect(what: str) -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(f"Cannot open {what}: {describe(error)}") from None

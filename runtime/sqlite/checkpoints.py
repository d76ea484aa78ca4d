"""Copying SQLite's log into the database, which would otherwise fall to some move's commit."""

import sqlite3
from contextlib import closing

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from runtime.sqlite.base import turn_to_write

EVERY = 0.5
_LONG_LOG = 500
_PATIENCE = 0.05


def checkpoint(database: BaseDatabaseWrapper | None = None) -> None:
    database = database or connections[DEFAULT_DB_ALIAS]
    turn = turn_to_write(database)
    # The log starts again only if nothing is left in it, so writers wait for its last few pages.
    if _copy(database) > _LONG_LOG and turn.acquire(timeout=_PATIENCE):
        try:
            _copy(database)
        finally:
            turn.release()


def _copy(database: BaseDatabaseWrapper) -> int:
    """How many pages the log holds."""
    path = database.settings_dict["NAME"]
    with (
        database.cursor() as cursor,
        database.wrap_database_errors,
        closing(sqlite3.connect(path)) as reader,
    ):
        # Before SQLite 3.51.3, commits are lost if one restarts the log just as a copy begins: its
        # "WAL-reset bug". An open read forbids the restart, or else, if the log is spent, the copy.
        reader.execute("BEGIN")
        reader.execute("PRAGMA schema_version").fetchall()
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return int(cursor.fetchone()[1])

"""Copying SQLite's log into the database, which would otherwise fall to some move's commit."""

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
    with database.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
        return int(cursor.fetchone()[1])

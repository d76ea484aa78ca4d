"""SQLite has one writer at a time, and the others sleep longer and longer between tries.

Under a stream of moves, a time-out could miss every gap for most of a second. So the threads of one
process first queue for a lock, which wakes the next as soon as a transaction ends.
"""

import sqlite3
from functools import lru_cache
from time import monotonic
from typing import Any

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3 import base

from runtime.node import node
from runtime.sqlite.turns import Turn


def turn_to_write(database: BaseDatabaseWrapper) -> Turn:
    return node.writer.turns[str(database.settings_dict["NAME"])]


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        # Django would search the same few statements for their placeholders at every move.
        if param_names is None and len(query) < 4096:
            return _with_question_marks(query)
        return super().convert_query(query, param_names=param_names)


@lru_cache(maxsize=128)
def _with_question_marks(query: str) -> str:
    # Django's own conversion, which reads nothing of its cursor.
    return base.SQLiteCursorWrapper.convert_query(None, query)  # type: ignore[arg-type]


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: Turn | None = None

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)

    def _start_transaction_under_autocommit(self) -> None:
        turn, patience = turn_to_write(self), self.settings_dict["OPTIONS"]["timeout"]
        began = monotonic()
        if not turn.acquire(timeout=patience):
            raise OperationalError("database is locked")
        self._turn = turn
        waited = monotonic() - began
        # Another process may be writing. The wait for it and the wait for a turn share one limit.
        shared = waited > patience / 100
        try:
            if shared:
                self._wait_at_most(patience - waited)
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        finally:
            self._give_way()
            if shared:
                self._wait_at_most(patience)

    def _wait_at_most(self, seconds: float) -> None:
        self.connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._give_way()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._give_way()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._give_way()

    def _give_way(self) -> None:
        """Unless the transaction goes on, as it does after a commit that a constraint refused."""
        if (turn := self._turn) and not _in_transaction(self.connection):
            self._turn = None
            turn.release()


def _in_transaction(connection: sqlite3.Connection | None) -> bool:
    try:
        return connection is not None and connection.in_transaction
    except sqlite3.ProgrammingError:
        # It has been closed.
        return False

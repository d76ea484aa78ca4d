from collections.abc import Sequence
from time import monotonic
from typing import Any

import psycopg
from django.db import Error, NotSupportedError, OperationalError
from django.db.backends.postgresql import base, operations
from django.db.utils import DatabaseErrorWrapper
from django.utils.functional import cached_property

from runtime.node import node
from runtime.postgres.watchdog import Wire

# What the code relies on, whatever the server's defaults: a guarded write waits for its rival and
# then sees it, psycopg reads only ISO times, and no query is long enough to be worth compiling.
_ALWAYS = "SET default_transaction_isolation = 'read committed'; SET datestyle = ISO; SET jit = off"
# A node that hangs inside a transaction must not keep the others from its rows.
_WHILE_SERVING = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s'"
# Behind a pooler, each transaction may be given another session.
_EACH_TIME = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL jit = off"
_EACH_TIME_WHILE_SERVING = f"{_EACH_TIME}; {_WHILE_SERVING.replace('SET', 'SET LOCAL')}"
# A session may stay read-only after its database has stopped being so.
_READ_ONLY_KEPT = 0.25


class Operations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> str:
        # psycopg keeps no text of a prepared statement, which would leave a hole in debug logs.
        return super().last_executed_query(cursor, sql, params) or sql


class Errors(DatabaseErrorWrapper):
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        # Django calls this an internal error. It is an outage, like a full disk.
        if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = Operations
    wire: Wire | None = None
    pooled = False

    @cached_property
    def wrap_database_errors(self) -> Errors:
        return Errors(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if node.watchdog.silent or node.watchdog.lacks_the_time:
            raise psycopg.OperationalError("PostgreSQL does not answer")
        connection = super().get_new_connection(conn_params)
        self.wire = node.watchdog.tap(connection)
        self._opened_at = monotonic()
        self._kept: dict[str, tuple[str, psycopg.Cursor[Any]]] = {}
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # A pooler greets its client with a process id of its own making.
        [(pid,)] = self.connection.execute("SELECT pg_backend_pid()", prepare=False)
        self.pooled = pid != self.connection.info.backend_pid
        if not self.pooled and "prepare_threshold" not in self.settings_dict["OPTIONS"]:
            # Only `run_prepared` prepares statements: the ORM's cursors cannot.
            self.connection.prepare_threshold = 0
        # A pooler would pass the time limits on to whoever has the session next: a migration, say.
        limited = node.watchdog.on_duty and not self.pooled
        self.connection.execute(
            f"{_ALWAYS}; {_WHILE_SERVING}" if limited else _ALWAYS, prepare=False
        )

    def _set_autocommit(self, autocommit: bool) -> None:
        super()._set_autocommit(autocommit)  # type: ignore[misc]
        if self.pooled and not autocommit:
            wanted = _EACH_TIME_WHILE_SERVING if node.watchdog.on_duty else _EACH_TIME
            try:
                with self.wrap_database_errors:
                    self.connection.execute(wanted, prepare=False)
            except Error:
                # Django still takes it to commit each statement.
                self.close()
                raise

    def chunked_cursor(self) -> Any:
        """A cursor that outlasts its transaction would stay behind, in a pooler's session."""
        self.ensure_connection()
        return self.cursor() if self.pooled else super().chunked_cursor()

    def run_prepared(self, sql: str, values: Sequence[Any]) -> psycopg.Cursor[Any]:
        """Django's own cursors write the values into the text, so they can prepare nothing."""
        if self.connection is None:
            self.ensure_connection()
        try:
            return self._run(sql, values)
        except NotSupportedError as error:
            # A migration has changed a column that it reads. A new session has no cached plan.
            self.close()
            if self.in_atomic_block:
                raise OperationalError(*error.args) from error
            self.ensure_connection()
            return self._run(sql, values)

    def _run(self, sql: str, values: Sequence[Any]) -> psycopg.Cursor[Any]:
        with self.wrap_database_errors:
            if sql not in self._kept:
                self._kept[sql] = sql, self._new_cursor()
            # A cursor keeps what it has worked out for as long as it is given the very same text.
            sql, cursor = self._kept[sql]
            wrap: Any = self.make_debug_cursor if self.queries_logged else self.make_cursor
            wrap(cursor).execute(sql, values)
            return cursor

    def _new_cursor(self) -> psycopg.Cursor[Any]:
        cursor = psycopg.Cursor(self.connection)
        # Django reads times in Python. psycopg's reader is in C, and the connection is in UTC.
        times = psycopg.adapters.types["timestamptz"].oid
        if reader := psycopg.adapters.get_loader(times, psycopg.pq.Format.TEXT):
            cursor.adapters.register_loader(times, reader)
        return cursor

    def close_if_stale(self) -> None:
        """Between two pieces of work, let go of a kept connection that can no longer write."""
        if self.connection is not None and self.wire and (self.wire.stale() or self._read_only()):
            self.close()

    def _read_only(self) -> bool:
        if monotonic() - self._opened_at < _READ_ONLY_KEPT:
            return False
        # The server reports these as they change, so this asks it nothing.
        status = self.connection.pgconn.parameter_status
        return b"on" in (status(b"default_transaction_read_only"), status(b"in_hot_standby"))

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            if self.wire:
                self.wire.release()

from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations

from runtime.postgres.lookout import Wire, lookout

# A node that hangs inside a transaction must not keep the others from its rows.
_WHILE_SERVING = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s'"


class Operations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> str:
        # psycopg keeps no text of a prepared statement, which would leave a hole in debug logs.
        return super().last_executed_query(cursor, sql, params) or sql


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = Operations
    wire: Wire | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if lookout.silent:
            raise psycopg.OperationalError("PostgreSQL does not answer")
        connection = super().get_new_connection(conn_params)
        self.wire = lookout.tap(connection)
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        if lookout.on_duty:
            self.connection.execute(_WHILE_SERVING)

    def close_if_stale(self) -> None:
        """Between two pieces of work, let go of a kept connection that has died meanwhile."""
        if self.connection is not None and self.wire and self.wire.stale():
            self.close()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            if self.wire:
                self.wire.release()

"""Keeping the statistics by which SQLite chooses an index. It gathers none by itself."""

from time import monotonic

from django.db import connection, transaction

EVERY = 2
_GROWTH = 1.1
# A table may fill while the rest shrinks.
_AT_LEAST_EVERY = 900
# Rows read from each index, while the moves wait.
_SAMPLE = 2000
# Told that a table is small, SQLite would go on reading all of it once it has grown.
_SMALL = 1000
_FEW = 10


class Statistics:
    def __init__(self) -> None:
        self._pages = 0
        self._gathered_at = monotonic()

    def refresh(self) -> None:
        """Gather them if the database has grown, or they are old."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count"
            )
            [pages] = cursor.fetchone()
        old = pages != self._pages and monotonic() > self._gathered_at + _AT_LEAST_EVERY
        if old or pages > self._pages * _GROWTH:
            gather()
            self._pages, self._gathered_at = pages, monotonic()


def gather() -> None:
    # `PRAGMA optimize` would consider only the tables that this one connection has read.
    with transaction.atomic(), connection.cursor() as cursor:
        # Other connections read the statistics again only when the schema has changed.
        cursor.execute("DROP TABLE IF EXISTS sqlite_stat1")
        cursor.execute(f"PRAGMA analysis_limit = {_SAMPLE}")
        cursor.execute("ANALYZE")
        cursor.execute("PRAGMA analysis_limit = 0")
        cursor.execute(
            "DELETE FROM sqlite_stat1 WHERE tbl IN (SELECT tbl FROM sqlite_stat1"
            f" GROUP BY tbl HAVING max(CAST(stat AS integer)) < {_SMALL})"
        )
        # An empty partial index has no figure, and SQLite would guess that it holds half its table.
        cursor.execute(
            f"INSERT INTO sqlite_stat1 SELECT tbl_name, name, '{_FEW}' FROM sqlite_master"
            " WHERE type = 'index' AND tbl_name IN (SELECT tbl FROM sqlite_stat1)"
            " AND name NOT IN (SELECT idx FROM sqlite_stat1 WHERE idx IS NOT NULL)"
        )
        # With no figure at all it would guess a million rows, and read a large table to spare them.
        cursor.execute(
            f"INSERT INTO sqlite_stat1 SELECT name, NULL, '{_SMALL}' FROM sqlite_master"
            " WHERE type = 'table' AND name NOT IN (SELECT tbl FROM sqlite_stat1)"
        )
        # This connection would keep what it has just counted.
        cursor.execute("PRAGMA writable_schema = RESET")

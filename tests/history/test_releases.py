"""A release's database is converted while it is served."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.releases.stored import RELEASES, honours, unpack
from tests.support.processes import until
from tests.support.server import Server

_FINISHED = "SELECT id FROM games_match WHERE ended_at IS NOT NULL"


def _as_sqlite_has_it(value):
    return str(value.astimezone(UTC).replace(tzinfo=None)) if isinstance(value, datetime) else value


@pytest.mark.any_store
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_it_answers_as_it_did_and_its_backup_unpacks_on_postgres(release, tmp_path, postgres):
    with closing(sqlite3.connect(unpack(release, tmp_path / "old"), timeout=30)) as database:
        finished = set(database.execute(_FINISHED))
        moves = database.execute("SELECT * FROM games_move ORDER BY id")
        columns, rows = ", ".join(f'"{one[0]}"' for one in moves.description), moves.fetchall()
        assert len(finished) > 1
        with Server(tmp_path / "old", TABLEE_PACK_MATCHES="on") as server:
            until(lambda: set(database.execute("SELECT match_id FROM games_pack")) == finished)
            server.run("backup", tmp_path / "copy.sqlite3", check=True)
            honours(server, release)
    assert "Traceback" not in server.log

    url = postgres.new_database()
    moved = Server(tmp_path / "new", DATABASE_URL=url)
    moved.run("restore", tmp_path / "copy.sqlite3", check=True)
    moved.run("pack", "--undo", check=True)
    again = postgres.query(f"SELECT {columns} FROM games_move ORDER BY id", url=url)
    assert [tuple(map(_as_sqlite_has_it, row)) for row in again[: len(rows)]] == rows

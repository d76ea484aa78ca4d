"""A release's database is converted while it is served."""

import sqlite3
from contextlib import closing

import pytest

from tests.releases.stored import RELEASES, honours, unpack
from tests.support.processes import until
from tests.support.server import Server

_FINISHED = "SELECT id FROM games_match WHERE ended_at IS NOT NULL"


@pytest.mark.any_store
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_it_answers_as_it_did_and_so_does_its_backup(release, tmp_path):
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

    (tmp_path / "copy.sqlite3").rename(tmp_path / "tablee.sqlite3")
    Server(tmp_path).run("pack", "--undo", check=True)
    with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as copy:
        again = copy.execute(f"SELECT {columns} FROM games_move ORDER BY id").fetchall()
    assert again[: len(rows)] == rows

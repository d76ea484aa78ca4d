"""A database that a release stored, and the check that a server still honours it."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

from games.records.reading import open_record
from games.records.replay import verify
from tests.support.app import App, expect

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/tablee.sqlite3.xz"))
_MAY_CHANGE = ("server_time", "deadline", "next")


def unpack(release, folder):
    """Put the database in a data folder."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "tablee.sqlite3"
    path.write_bytes(lzma.decompress((release / "tablee.sqlite3.xz").read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        # Or the guest would be deleted as unused, once the release is a year old.
        for table in ("players_player", "players_token"):
            database.execute(f"UPDATE {table} SET seen_at = datetime('now')")
    return path


def honours(server, release):
    seen = json.loads(lzma.decompress((release / "seen.json.xz").read_bytes()))
    with closing(App(server)) as app:

        def acting(token):
            app.http.headers["Authorization"] = f"Bearer {token}"
            return app

        for answer in seen["answers"]:
            body = expect(acting(answer["token"]).request("GET", answer["path"]), 200)
            assert _known_part(body, answer["body"]) == answer["body"], answer["path"]
            if answer["path"].endswith("/record"):
                _verify(body)
                _verify(answer["body"])
        expect(app.post("/auth/login", **seen["login"]), 200)

        for retry in seen["retries"]:
            frame = expect(acting(retry["token"]).move(retry["frame"], key="kept"), 200)
            assert frame["version"] == retry["frame"]["version"] + 1
            for _ in range(4):
                acting(seen["tokens"][frame["seats"][frame["turn"]]["player"]])
                frame = expect(app.move(app.frame(frame["match"])), 200)
            for token in seen["tokens"].values():
                acting(token).post(f"/matches/{frame['match']}/resign")
            _verify(expect(app.get(f"/matches/{frame['match']}/record"), 200))


def _verify(record):

    verify(open_record(json.dumps(record).encode()))


def _known_part(now, then):
    """A later release may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: value if key in _MAY_CHANGE else _known_part(now.get(key), value)
            for key, value in then.items()
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [_known_part(*pair) for pair in zip(now, then, strict=True)]
    return now

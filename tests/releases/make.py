"""Store a database of this release, with what its players saw: `python -m tests.releases.make`.

Run it once, as a release is made. What an earlier release stored is never made again.
"""

import json
import lzma
import os
import tomllib
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.support.app import App, Table, expect  # noqa: E402
from tests.support.server import ROOT, Server  # noqa: E402

HERE = Path(__file__).parent
PASSWORD = "kept from one release to the next"
# With no clock, a match would be given up after 30 days. A deadline that has passed is renewed.
FORTNIGHT = 14 * 86_400


def play(server, stack):
    zoe, leo, guest = (
        stack.enter_context(closing(App(server, name))) for name in ("Zoé", "Léo", "Ève")
    )
    for app, username in ((zoe, "zoé"), (leo, "leo")):
        expect(app.post("/auth/register", username=username, password=PASSWORD), 201)
    matches, retries = [], []
    for game in ("carrefour", "chabyrinthe"):
        whole = Table([zoe, guest], game, sandbox=None)
        assert whole.play(5000)["outcome"]
        rated = Table([zoe, leo], game, sandbox=None, rated=True, turn_seconds=None)
        rated.play(6)
        expect(leo.post(f"/matches/{rated.match}/resign"), 200)
        live = Table([zoe, leo, guest], game, sandbox=None, turn_seconds=FORTNIGHT)
        live.play(7)
        app, frame = live.to_move()
        expect(app.move(frame, key="kept"), 200)
        retries.append({"token": app.token, "frame": frame})
        matches += [whole.match, rated.match, live.match]
    expect(leo.post("/me/blocks", player=guest.id), 201)

    paths = ["/me", "/leaderboards/carrefour", "/leaderboards/chabyrinthe"]
    for match in matches:
        paths.append(f"/matches/{match}")
        paths.append(f"/matches/{match}/frames?after=0")
        if zoe.frame(match)["outcome"]:
            paths.append(f"/matches/{match}/record")
    asked = [*((zoe, path) for path in paths), (leo, "/me/blocks"), (guest, "/me")]
    return {
        "answers": [
            {"token": app.token, "path": path, "body": expect(app.request("GET", path), 200)}
            for app, path in asked
        ],
        "tokens": {app.id: app.token for app in (zoe, leo, guest)},
        "login": {"username": "zoé", "password": PASSWORD},
        "retries": retries,
    }


def main():
    release = HERE / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    env = {"DATABASE_URL": "", "REDIS_URL": "", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    with TemporaryDirectory() as folder, Server(folder, **env) as server, ExitStack() as stack:
        seen = play(server, stack)
        admin = ("--noinput", "--username", "admin", "--email", "admin@example.org")
        server.run("createsuperuser", *admin, check=True)
        server.run("backup", "copy", check=True)
        release.mkdir(exist_ok=True)
        database = (server.folder / "copy").read_bytes()
        (release / "tablee.sqlite3.xz").write_bytes(lzma.compress(database))
        (release / "seen.json.xz").write_bytes(lzma.compress(json.dumps(seen).encode()))
    print(f"Wrote {release}")


if __name__ == "__main__":
    main()

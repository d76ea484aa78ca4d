"""Follow the Dockerfile in a clean Debian root, with no container engine, and play on the result.

Debian's Python stands in for the base image. Run it as root: `python -m tests.deploy.image`.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from types import SimpleNamespace

import django
import httpx

from tests.support.app import App, Table, expect
from tests.support.processes import until
from tests.support.server import ROOT
from tests.support.stores import free_port

BASE = "python:3.11-slim"
# What that image has, beyond a minimal Debian. This release's Python is 3.11.
SUITE, PACKAGES = "bookworm", "python3,python3-venv,python-is-python3,ca-certificates,netbase"
# How this machine reaches its package index. An engine would see to that.
NETWORK_FILES = ("etc/resolv.conf", "etc/hosts", "etc/ssl/certs/ca-certificates.crt")
NETWORK_VARIABLES = ("PIP_INDEX_URL", "PIP_CERT", "https_proxy", "HTTPS_PROXY")
CHROOT = shutil.which("chroot")


@dataclass
class Stage:
    root: Path
    env: dict = field(default_factory=lambda: {"PATH": "/usr/sbin:/usr/bin", "LANG": "C.UTF-8"})
    folder: str = "/"
    user: str = "root"
    command: list = field(default_factory=list)
    health: list = field(default_factory=list)

    def path(self, inside):
        return self.root / str(Path(self.folder, inside)).lstrip("/")

    def start(self, *command, **more):
        enter = [CHROOT, f"--userspec={self.user}", self.root, "env", f"--chdir={self.folder}"]
        return subprocess.Popen([*enter, *command], env=self.env | more)


def build(work, base):
    stages, context = {}, work / "context"
    patterns = (ROOT / ".dockerignore").read_text().split()
    ignored = {path for pattern in patterns for path in ROOT.glob(pattern)}
    shutil.copytree(
        ROOT, context, ignore=lambda at, names: [one for one in names if Path(at, one) in ignored]
    )
    network = {name: os.environ[name] for name in NETWORK_VARIABLES if name in os.environ}
    for line in (ROOT / "Dockerfile").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        print(f"==> {line}", flush=True)
        verb, _, rest = line.partition(" ")
        match verb, shlex.split(rest):
            case "FROM", [image, *named] if image == BASE:
                stage = Stage(work / f"stage{len(stages)}")
                stages[named[-1] if named else len(stages)] = stage
                copy(base, stage.root)
            case "WORKDIR", [folder]:
                stage.folder = folder
                stage.path(".").mkdir(exist_ok=True)
            case "RUN", _:
                assert stage.start("sh", "-c", rest, **network).wait() == 0, line
            case "COPY", [origin, source, target] if origin.startswith("--from="):
                copy(stages[origin.removeprefix("--from=")].path(source), stage.path(target))
            case "COPY", [source, target]:
                copy(f"{context}/{source}", stage.path(target))
            case "ENV", pairs:
                for name, value in (pair.split("=", 1) for pair in pairs):
                    stage.env[name] = Template(value).substitute(stage.env)
            case "USER", [user]:
                stage.user = user
            case "HEALTHCHECK", _:
                stage.health = json.loads(rest.partition(" CMD ")[2])
            case "CMD", _:
                stage.command = json.loads(rest)
            case "VOLUME" | "EXPOSE", _:
                pass
            case _:
                raise SystemExit(f"This step is not understood: {line}")
    return stage


def copy(source, target):
    subprocess.run(["cp", "--archive", source, target], check=True)


def play(image):
    """The root shares this machine's network, so it gets a free port on loopback."""
    port = str(free_port())
    health = [part.replace(":8000/", f":{port}/") for part in image.health]
    node = image.start(*image.command, "--host", "127.0.0.1", "--port", port)
    server = SimpleNamespace(url=f"http://127.0.0.1:{port}")

    def healthy():
        assert node.poll() is None, "the server stopped"
        return image.start("sh", "-c", f"{shlex.join(health)} 2>/dev/null").wait() == 0

    try:
        until(healthy, 180, "the health check")
        for page in ("/", "/docs/", "/admin/login/", "/static/admin/css/base.css"):
            httpx.get(server.url + page, trust_env=False).raise_for_status()
        with closing(App(server)) as zoe, closing(App(server)) as leo:
            for game in ("carrefour", "chabyrinthe"):
                assert Table([zoe, leo], game, sandbox=None).play(6)["version"] == 6
            socket, frame = zoe.socket(), expect(zoe.post("/daily/carrefour"), 201)
            socket.follow(frame["match"], after=0)
            expect(zoe.move(frame, {"type": "keep_capital"}), 200)
            until(lambda: socket.frame()["version"] == 2, 60, "a bot's move")
        assert image.start("tablee", "backup", "backup.sqlite3").wait() == 0
    finally:
        node.terminate()
    assert node.wait(30) == 0
    assert image.path("tablee.sqlite3").stat().st_uid != 0


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    (ROOT / "build").mkdir(exist_ok=True)
    work = Path(tempfile.mkdtemp(dir=ROOT / "build"))
    try:
        # The players hold each answer to the contract, which is built from this checkout.
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", TABLEE_DATA_DIR=f"{work}/data")
        django.setup()
        base = work / "base"
        options = ["--variant=minbase", f"--include={PACKAGES}"]
        subprocess.run(["debootstrap", *options, SUITE, base], check=True)
        for name in NETWORK_FILES:
            shutil.copy(f"/{name}", base / name)
        play(build(work, base))
    finally:
        # An interrupted debootstrap may leave /proc mounted in there.
        subprocess.run(["rm", "-rf", "--one-file-system", work], check=True)
    print("The image's steps ran, and its server played both games and stopped cleanly.")


if __name__ == "__main__":
    main()

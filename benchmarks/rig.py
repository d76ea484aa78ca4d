"""What the load benchmarks share: the servers under test, the generator and the meters."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from tests.support.processes import until
from tests.support.stores import Postgres, Redis, free_port

ROOT = Path(__file__).parents[1]
LOAD = ROOT / "benchmarks/load"
GAMES = ("carrefour", "chabyrinthe")
FLOOR = "benchmarks.floor"

Report = dict[str, Any]


@dataclass
class Service:
    url: str
    env: dict[str, str]
    server: psutil.Process
    stores: list[psutil.Process]
    root: Path

    def cpu(self) -> tuple[float, float]:
        """Seconds used so far by the server, and by its stores."""
        return cpu_of(self.server), sum(map(cpu_of, self.stores))

    def memory(self) -> int:
        # Some servers run the application in a child.
        processes = (self.server, *self.server.children(recursive=True))
        return sum(one.memory_info().rss for one in processes)


class Generator:
    def __init__(self) -> None:
        self._node = subprocess.Popen(
            ["node", LOAD / "load.js"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def order(self, order: str, **details: object) -> Report:
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps({"order": order, **details}), file=self._node.stdin, flush=True)
        answer = self._node.stdout.readline()
        if not answer:
            sys.exit(f"The load generator failed during {order!r}.")
        report: Report = json.loads(answer)
        return report

    def measure(self, service: Service, order: str, **details: object) -> Report:
        """Give an order that plays moves. Times are in milliseconds."""
        before = service.cpu()
        report = self.order(order, **details)
        # The peer is still writing when its last push arrives.
        time.sleep(0.1)
        server, stores = (
            1000 * (now - then) / report["count"]
            for now, then in zip(service.cpu(), before, strict=True)
        )
        rate = report["count"] / report["seconds"]
        cpu = {"server_cpu": server, "store_cpu": stores, "cpu": server + stores}
        return {**report, **cpu, "rate": rate}

    def close(self) -> None:
        self._node.kill()
        self._node.wait()


@contextmanager
def serving(
    program: str, store: str, root: Path = ROOT, *, workers: int = 1, **settings: str
) -> Iterator[Service]:
    """Run an ASGI server, or the "peer", on an empty store: "postgres", "sqlite" or "memory"."""
    with ExitStack() as stack:
        port = free_port()
        # Not the system's temporary folder, which may be in memory and so never wait for a disk.
        (ROOT / "build").mkdir(exist_ok=True)
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=ROOT / "build"))
        env = {
            "PATH": os.environ["PATH"],
            "PORT": str(port),
            "NODE_ENV": "production",
            "TABLEE_DATA_DIR": folder,
            "TABLEE_SANDBOX": "1",
            "TABLEE_RATE_LIMITS": "off",
            **settings,
        }
        stores: list[Any] = []
        if store == "postgres":
            stores.append(stack.enter_context(Postgres(fsync="on", shared_buffers="128MB")))
            env["DATABASE_URL"] = stores[0].url
            if program != "peer":
                stores.append(stack.enter_context(Redis()))
                env["REDIS_URL"] = stores[1].url
        if program not in ("daphne", "one core", "peer"):
            env["PYTHONPATH"] = str(ROOT / "build/servers")
            subprocess.run(
                [sys.executable, "manage.py", "migrate", "-v0"], cwd=root, env=env, check=True
            )
        log = stack.enter_context((ROOT / "build/bench.log").open("a"))
        process = subprocess.Popen(
            _command(program, port, workers, env), cwd=root, env=env, stdout=log, stderr=log
        )
        stack.callback(process.wait)
        stack.callback(_kill, process.pid)
        until(lambda: _listens(port) or process.poll(), 120, f"{program} to listen")
        if process.returncode:
            sys.exit(f"{program} did not start: see build/bench.log.")
        yield Service(
            f"http://127.0.0.1:{port}",
            env,
            psutil.Process(process.pid),
            [psutil.Process(one.process.pid) for one in stores],
            root,
        )


def is_floor(env: dict[str, str]) -> bool:
    return env.get("DJANGO_SETTINGS_MODULE") == FLOOR


def deals(count: int) -> list[Report]:
    return [{"game": GAMES[at % len(GAMES)], "seed": str(at)} for at in range(count)]


def fill(service: Service, *arguments: object) -> Any:
    """Write straight to the service's database, with `benchmarks.filling`."""
    command = [sys.executable, "-m", "benchmarks.filling", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=service.root, env=service.env))


def _kill(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        for one in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                one.kill()


def _command(program: str, port: int, workers: int, env: dict[str, str]) -> list[str]:
    module = FLOOR if is_floor(env) else "config.asgi"
    run, application = (sys.executable, "-m", program), f"{module}:application"
    serve = [sys.executable, "manage.py", "serve", f"--port={port}", f"--workers={workers}"]
    return {
        "peer": ["node", str(LOAD / "peer.cjs")],
        "daphne": serve,
        "one core": ["taskset", "--cpu-list", "0", *serve],
        "uvicorn": [
            *(*run, application, f"--port={port}", "--loop=uvloop", "--http=httptools"),
            *("--ws=websockets-sansio", "--no-access-log", "--ws-per-message-deflate=false"),
        ],
        "granian": [
            *(*run, application, f"--port={port}", "--loop=uvloop", "--interface=asgi"),
            *("--http=1", "--backpressure=20000"),
        ],
        "hypercorn": [*run, application, f"--bind=127.0.0.1:{port}", "--worker-class=uvloop"],
    }[program]


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def cpu_of(process: psutil.Process) -> float:
    total = 0.0
    for one in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess, OSError):
            times = one.cpu_times()
            own = _on_linux(one.pid) if sys.platform == "linux" else times.user + times.system
            total += own + times.children_user + times.children_system
    return total


def _on_linux(pid: int) -> float:
    """What `clock_getcpuclockid` names. psutil's figures are rounded to 10 ms there."""
    return time.clock_gettime(~pid << 3 | 2)

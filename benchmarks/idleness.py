"""Whether a process's idle work follows its own players alone, as the service grows around it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing

import psutil
import psycopg

from benchmarks.rig import ROOT, Generator, cpu_of, fill, serving

PROCESSES = (1, 4, 16)
# For each process: its matches and, but for the one that is watched, their moves a second.
TABLES, RATE = 50, 20
SECONDS = 8
# Two of the hub's checks, after which it looks back over the new load alone.
_SETTLING = 4


def by_processes(sizes: tuple[int, ...] = PROCESSES) -> Iterator[tuple[int, float, float]]:
    """The processes, and the watched one's ms of CPU a second: its own, and PostgreSQL's for it."""
    with ExitStack() as stack:
        watched = stack.enter_context(serving("daphne", "postgres"))
        url = watched.env["DATABASE_URL"]
        shared = {name: watched.env[name] for name in ("REDIS_URL", "TABLEE_DATA_DIR")}
        shared["DATABASE_URL"] = f"{url}?application_name=other"
        running = 0
        for size in sizes:
            if new := size - running:
                node = watched
                if running:
                    others = serving("daphne", "memory", ROOT, workers=new, **shared)
                    node = stack.enter_context(others)
                players = stack.enter_context(closing(Generator()))
                players.order("join", url=node.url, matches=fill(node, "live", TABLES * new))
                if running:
                    players.order("carry_on", rate=RATE * new)
            running = size
            time.sleep(_SETTLING)
            parts = [watched.server], _sessions(url)
            before = [sum(map(cpu_of, part)) for part in parts]
            time.sleep(SECONDS)
            own, store = (
                1000 * (sum(map(cpu_of, part)) - then) / SECONDS
                for part, then in zip(parts, before, strict=True)
            )
            yield size, own, store


def _sessions(url: str) -> list[psutil.Process]:
    with psycopg.connect(url) as database:
        found = database.execute("SELECT pid FROM pg_stat_activity WHERE application_name='tablee'")
        return [psutil.Process(pid) for (pid,) in found]


def show(share: float) -> None:
    print(f"\nCPU of a process with {2 * TABLES} idle players, in ms a second.\n")
    print("| processes | the others' moves a second | its own | PostgreSQL's for it | over alone |")
    print("| ---: | ---: | ---: | ---: | ---: |")
    alone = 0.0
    for size, own, store in by_processes(PROCESSES if share >= 1 else (1, 3)):
        alone = alone or own + store
        cells = f"{size} | {RATE * (size - 1)} | {own:.1f} | {store:.1f}"
        print(f"| {cells} | {(own + store) / alone:.2f}x |", flush=True)

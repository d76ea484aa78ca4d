"""How long the console's pages take to open: python -m benchmarks.console"""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

import django

from tests.support.stores import Postgres

SMALL = 200
BUDGET_MS = 300
VISITS = 3


class Cost(NamedTuple):
    wall_ms: float
    cpu_ms: float
    queries: int


def open_pages(pages: dict[str, str]) -> dict[str, Cost]:
    """Through all of Django, as a superuser. CPU time includes PostgreSQL's."""
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    client = Client()
    client.force_login(
        User.objects.get_or_create(username="ada", is_staff=True, is_superuser=True)[0]
    )
    backend = None
    if connection.vendor == "postgresql":
        backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")

    def clocks() -> tuple[float, float]:
        store = int(backend.read_text().split()[0]) / 1e9 if backend else 0
        return time.perf_counter(), time.process_time() + store

    costs = {}
    for name, url in pages.items():
        with CaptureQueriesContext(connection) as queries:
            if (status := client.get(url).status_code) != 200:
                sys.exit(f"{url} answered {status}.")
        count, visits = len(queries), []
        for _ in range(VISITS):
            before = clocks()
            client.get(url)
            visits.append([1000 * (now - then) for now, then in zip(clocks(), before, strict=True)])
        wall, cpu = map(median, zip(*visits, strict=True))
        costs[name] = Cost(wall, cpu, count)
    return costs


def measure(env: dict[str, str], matches: int) -> list[dict[str, Cost]]:
    """In a process of its own, since Django is set up for one database."""
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ.update(env, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()
    from django.core.management import call_command

    from benchmarks.console_rows import Archive

    call_command("migrate", verbosity=0)
    archive = Archive()
    return [open_pages(archive.grow_to(size)) for size in (SMALL, matches)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--store", choices=["sqlite", "postgres"], help="default: both")
    asked = parser.parse_args()
    for store in [asked.store] if asked.store else ["sqlite", "postgres"]:
        with ExitStack() as stack:
            env = {"TABLEE_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory())}
            if store == "postgres":
                # No parallel workers, whose CPU time would go uncounted.
                postgres = Postgres(shared_buffers="128MB", max_parallel_workers_per_gather=0)
                env["DATABASE_URL"] = stack.enter_context(postgres).new_database()
            process = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
            small, large = process.submit(measure, env, asked.matches).result()
        print(f"\n{store}, {asked.matches:,} matches; the ratio is to CPU time with {SMALL}")
        print(f"{'':34}{'wall ms':>9}{'CPU ms':>9}{'ratio':>7}{'queries':>9}")
        for name, (wall, cpu, queries) in large.items():
            print(f"{name:34}{wall:9.0f}{cpu:9.0f}{cpu / small[name].cpu_ms:7.1f}{queries:9}")
        wall, cpu, _ = map(max, zip(*large.values(), strict=True))
        print(f"slowest: {wall:.0f} ms, and {cpu:.0f} ms of CPU; the budget is {BUDGET_MS} ms")


if __name__ == "__main__":
    main()

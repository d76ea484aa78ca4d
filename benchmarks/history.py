"""What a long history costs: a match's bytes on disk, and the CPU time of every route, console
page and task with ten times the matches."""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from threading import Barrier, Lock

import django

from tests.support.stores import Postgres

SMALL, LARGE = 20_000, 200_000
_VISITS = 5
_FILLED_WITHIN = 1800
# Below this, the clock's own noise would make the ratio.
_LEAST_MS = 1.0
_WANTED, _WORST_SHOWN = 1.5, 5
_PLAYED, _COPIES, _ROUNDS = 8, 8, 16

Costs = list[tuple[str, float]]


def _set_up(env: dict[str, str]) -> None:
    """Each measure has a process of its own, since Django is set up for one database."""
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    quiet = {"TABLEE_SANDBOX": "1", "TABLEE_RATE_LIMITS": "off", "TABLEE_LOG_LEVEL": "error"}
    os.environ.update(env, **quiet, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()
    from django.core.management import call_command
    from django.test.utils import setup_test_environment

    setup_test_environment()
    call_command("migrate", verbosity=0)


def _bytes_a_match(env: dict[str, str]) -> tuple[float, float, float, float]:
    """Versions a match, then bytes a match: as rows, packed, and freed by reindexing."""
    _set_up(env)
    import time_machine
    from django.db import connection

    from games.history import packing
    from games.models import Board, Match, Move, Pack, Seat
    from tests.history.matches import Played
    from tests.history.past import Past

    models = (Match, Seat, Board, Move, Pack)

    def on_disk() -> int:
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("PRAGMA page_count")
                return int(cursor.fetchone()[0]) * 4096
            # As autovacuum would: the space is used again, and the files do not shrink.
            cursor.execute("VACUUM")
            sizes = " + ".join(f"pg_total_relation_size('{one._meta.db_table}')" for one in models)
            cursor.execute(f"SELECT {sizes}")
            return int(cursor.fetchone()[0])

    luck = Random(0)
    with time_machine.travel(time.time() + 3600, tick=False) as clock:
        for seed in range(_PLAYED):
            Played("carrefour", 999, str(seed), lambda: clock.shift(luck.uniform(1, 14)))
    versions = Move.objects.count() / _PLAYED
    past = Past([row for model in models for row in model.objects.all()])
    sizes = [on_disk()]
    # In rounds, as in service: new matches take the room that the packed ones have left.
    for round in range(1, _ROUNDS + 1):
        past.grow_to(round * _COPIES)
        sizes.append(on_disk())
        while packing.pack_next():
            pass
        on_disk()
    assert Pack.objects.count() == _ROUNDS * _COPIES * _PLAYED
    a_round, before = _COPIES * _PLAYED, on_disk()
    if connection.vendor == "postgresql":
        connection.cursor().execute("REINDEX TABLE games_move")
    packed = (sizes[-1] - sizes[_ROUNDS // 2]) / (_ROUNDS // 2) / a_round
    freed = (before - on_disk()) / _ROUNDS / a_round
    return versions, (sizes[1] - sizes[0]) / a_round, packed, freed


def _costs(env: dict[str, str], size: int, abreast: Barrier, turn: Lock) -> Costs:
    """Milliseconds of CPU for each visit, PostgreSQL's included.

    The two sizes take turns at each visit, so that a drift in the machine's speed cancels out.
    """
    _set_up(env)
    from django.db import connection

    from tests.history import visits
    from tests.history.past import MATCHES_A_STORY, Past, story

    def cost(visit: Callable[[], object]) -> float:
        backend = None
        if connection.vendor == "postgresql":
            backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")

        def clock() -> float:
            store = int(backend.read_text().split()[0]) / 1e9 if backend else 0
            return time.process_time() + store

        with visits.undone():
            before = clock()
            visit()
            return 1000 * (clock() - before)

    def in_turn(visit: Callable[[], object]) -> float:
        abreast.wait()
        with turn:
            return cost(visit)

    past, on_sqlite = Past(story()), connection.vendor == "sqlite"
    # Only for the filling: a large cache, and no check of each foreign key.
    hurry = "PRAGMA cache_size = -500000" if on_sqlite else "SET session_replication_role = replica"
    connection.cursor().execute(hurry)
    past.grow_to(size // MATCHES_A_STORY)
    if not on_sqlite:
        connection.cursor().execute("VACUUM")
    connection.close()
    return [
        (name, min(in_turn(visit) for _ in range(_VISITS))) for name, visit in visits.everything()
    ]


def show(stores: tuple[str, ...]) -> None:
    with ExitStack() as stack:
        # No parallel workers, whose CPU time would go uncounted.
        postgres = Postgres(shared_buffers="512MB", max_parallel_workers_per_gather=0)

        def new(store: str) -> dict[str, str]:
            env = {"TABLEE_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory())}
            return env | ({"DATABASE_URL": postgres.new_database()} if store == "postgres" else {})

        if "postgres" in stores:
            stack.enter_context(postgres)
        pool = ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1)
        stack.enter_context(pool)
        # First: beside a long transaction, in any database, PostgreSQL reuses no page of an index.
        sizes = [pool.submit(_bytes_a_match, new(store)) for store in stores]
        for store, size in zip(stores, sizes, strict=True):
            versions, rows, packed, freed = size.result()
            print(
                f"- {store}, a finished Carrefour match of {versions:.0f} versions on disk: "
                f"{rows / 1000:.0f} KB, and {packed / 1000:.1f} KB packed (at most 12)."
                + f" Reindexing frees {freed / 1000:.0f} KB of that."
                * (store == "postgres")
            )
        shared = stack.enter_context(get_context("spawn").Manager())
        for store in stores:
            turns = shared.Barrier(2, timeout=_FILLED_WITHIN), shared.Lock()
            small, large = [pool.submit(_costs, new(store), one, *turns) for one in (SMALL, LARGE)]
            _show_ratios(store, small.result(), large.result())


def _show_ratios(store: str, with_few: Costs, with_many: Costs) -> None:
    large = dict(with_many)
    # By their order, since a name may hold an id.
    small = {name: ms for (_, ms), (name, _) in zip(with_few, with_many, strict=True)}
    ratios = {name: max(large[name], _LEAST_MS) / max(small[name], _LEAST_MS) for name in large}
    print(
        f"- {store}, CPU time of {len(ratios)} routes, pages and tasks with {LARGE:,} matches over "
        f"{SMALL:,} (at most {_WANTED}x): median {median(ratios.values()):.2f}x, with "
        f"{sum(one > _WANTED for one in ratios.values())} over. The slowest takes "
        f"{max(large.values()):.0f} ms, and these grow most:"
    )
    for name in sorted(ratios, key=ratios.__getitem__, reverse=True)[:_WORST_SHOWN]:
        print(f"  - {name}: {ratios[name]:.2f}x, from {small[name]:.1f} to {large[name]:.1f} ms")

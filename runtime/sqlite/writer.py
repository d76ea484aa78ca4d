"""A thread for the moves on SQLite, and a way for short writes to share one commit.

SQLite has one writer at a time and waits for the disk at each commit, so threads would only queue
for its lock, sleeping between tries.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from django.db import transaction

from api_schema.base import Problem
from api_schema.database import OUTAGE
from runtime.pool import ThreadPool
from runtime.sqlite.turns import Turn

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Writer:
    def __init__(self, make_way: Callable[[], None]) -> None:
        self._make_way = make_way
        # By file: held by whichever of the node's threads is writing to it.
        self.turns: defaultdict[str, Turn] = defaultdict(Turn)
        # Always the same connection: SQLite drops a connection's page cache when another writes.
        self._thread = ThreadPool(1, "writer")

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """As `in_live_thread`, for short writes."""
        self._make_way()
        return self._thread.run_live(work, *args)


def together(works: list[Callable[[], Any]]) -> list[Any]:
    """What each gave or raised. A database that fails, fails them all."""
    try:
        with transaction.atomic():
            return [_refused_or_done(work) for work in works]
    except OUTAGE:
        raise
    except Exception as fault:
        if len(works) == 1:
            return [fault]
    # One match that cannot be read must not take the others' moves down with it.
    return [together([work])[0] for work in works]


def _refused_or_done(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except Problem as problem:
        return problem

"""Short writes that arrive together share one commit.

SQLite has one writer at a time and waits for the disk at each commit, so threads would only queue
for its lock, sleeping between tries.
"""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from django.db import transaction

from api_schema.base import Problem
from api_schema.database import OUTAGE
from runtime.pool import ThreadPool, fail, give
from runtime.sqlite.turns import Turn

T = TypeVar("T")
Args = TypeVarTuple("Args")

_MOST_TOGETHER = 64


class BatchWriter:
    def __init__(self, make_way: Callable[[], None]) -> None:
        self._make_way = make_way
        # By file: held by whichever of the node's threads is writing to it.
        self.turns: defaultdict[str, Turn] = defaultdict(Turn)
        # Always the same connection: SQLite drops a connection's page cache when another writes.
        self._thread = ThreadPool(1, "writer")
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._writing: asyncio.Task[None] | None = None

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """As `in_live_thread`, for work that leaves nothing half written if it raises a `Problem`.

        No result is given, not even a refusal, until the whole batch has committed.
        """
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((partial(work, *args), result))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        return result

    async def _write(self) -> None:
        while waiting := self._waiting:
            batch = [waiting.popleft() for _ in range(min(len(waiting), _MOST_TOGETHER))]
            try:
                self._make_way()
                outcomes = await self._thread.run_live(together, [work for work, _ in batch])
            except Exception as failure:
                outcomes = [failure] * len(batch)
            for (_, result), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    fail(result, outcome)
                else:
                    give(result, outcome)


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

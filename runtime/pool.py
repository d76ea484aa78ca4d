"""The node's database work runs on a fixed pool of threads, each keeping its connection.

Channels' own helper would put every socket on one thread, and Django's ASGI handler would connect
afresh, on a new thread, at every request.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import randint
from time import monotonic
from typing import TypeVar, TypeVarTuple

from django.db import Error, connections

from api_schema.base import Problem
from api_schema.database import unavailable
from api_schema.problems import UNAVAILABLE
from runtime import handover, metrics
from runtime.priorities import is_live

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Past either, a refusal that the client can retry is better than an answer that nobody awaits.
MOST_WAITING = 5000
LONGEST_WAIT = 10.0
_LATEST_RETRY = 3


class ThreadPool:
    """First come, first served."""

    def __init__(self, size: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(size, thread_name_prefix=name)
        # An item for each piece of work that no thread has taken up. Threads may share a deque.
        self._queued: deque[None] = deque()

    @property
    def waiting(self) -> int:
        return len(self._queued)

    def run_live(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """Run blocking work. No database, or too long a queue, is the problem `unavailable`."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if len(self._queued) < MOST_WAITING:
            self._queued.append(None)
            # `run_in_executor` ties two futures together, which costs a twentieth of a move.
            self._executor.submit(self._take_up, result, monotonic(), partial(work, *args))
        else:
            result.set_exception(overloaded())
        return result

    def _take_up(self, result: asyncio.Future[T], asked_at: float, work: Callable[[], T]) -> None:
        self._queued.pop()
        is_live.set(True)
        carry_out(result, asked_at, work)


def carry_out(result: asyncio.Future[T], asked_at: float, work: Callable[[], T]) -> None:
    if result.cancelled():
        return
    hand_over = handover.to(result.get_loop())
    try:
        value = _guarded(asked_at, work)
    except BaseException as error:
        hand_over(fail, result, error)
    else:
        hand_over(give, result, value)


def give(result: asyncio.Future[T], value: T) -> None:
    if not result.cancelled():
        result.set_result(value)


def fail(result: asyncio.Future[T], error: BaseException) -> None:
    if not result.cancelled():
        # A future refuses a `StopIteration`, and its waiter would wait for ever.
        stopped = isinstance(error, StopIteration)
        result.set_exception(RuntimeError(repr(error)) if stopped else error)


def _guarded(asked_at: float, work: Callable[[], T]) -> T:
    if monotonic() - asked_at > LONGEST_WAIT:
        raise overloaded()
    connection = connections["default"]
    try:
        if close_if_stale := getattr(connection, "close_if_stale", None):
            close_if_stale()
        return work()
    except Error as error:
        if not (problem := unavailable(error)):
            raise
        # The next piece of work connects afresh. SQLite might find no room to open its log.
        if connection.vendor != "sqlite":
            connection.close()
        raise problem from error


def overloaded() -> Problem:
    metrics.SHED.inc()
    log.warning("Work is refused: too much of it waits for the database threads")
    # Those who were refused together should not all come back together.
    return UNAVAILABLE(retry_after=randint(1, _LATEST_RETRY))

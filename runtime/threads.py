"""The node's database work runs on a fixed pool of threads, each keeping its connection.

Channels' own helper would put every socket on one thread, and Django's ASGI handler would connect
afresh, on a new thread, at every request.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from time import monotonic
from typing import TypeVar, TypeVarTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connections

from api_schema.base import Problem
from api_schema.middleware import database_failure
from api_schema.problems import UNAVAILABLE
from runtime import metrics

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Past either, a refusal that the client can retry is better than an answer that nobody awaits.
MOST_WAITING = 5000
LONGEST_WAIT = 10.0

_pool = ThreadPoolExecutor(settings.THREADS, thread_name_prefix="database")


def in_thread(
    work: Callable[[*Args], T], *args: *Args, pool: Executor = _pool
) -> asyncio.Future[T]:
    """Run blocking work. No database, or too long a queue, is the problem `unavailable`."""
    loop = asyncio.get_running_loop()
    result: asyncio.Future[T] = loop.create_future()
    if waiting() < MOST_WAITING:
        # `run_in_executor` ties two futures together, which costs a twentieth of a move.
        pool.submit(_run, result, monotonic(), partial(work, *args))
    else:
        result.set_exception(_overloaded())
    return result


def waiting() -> int:
    return _pool._work_queue.qsize()


def _run(result: asyncio.Future[T], asked_at: float, work: Callable[[], T]) -> None:
    if result.cancelled():
        return
    hand_over = result.get_loop().call_soon_threadsafe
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
        raise _overloaded()
    connection = connections["default"]
    try:
        if close_if_stale := getattr(connection, "close_if_stale", None):
            close_if_stale()
        return work()
    except (OperationalError, InterfaceError) as error:
        # The next piece of work on this thread connects afresh.
        connection.close()
        raise database_failure(error) from error


def _overloaded() -> Problem:
    metrics.SHED.inc()
    log.warning("Work is refused: too much of it waits for the database threads")
    return UNAVAILABLE()

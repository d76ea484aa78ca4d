"""Helpers for any app's periodic tasks, and the node's own housekeeping."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from typing import TypeVar

from django.db import connection

from runtime import collector, counters, limits, metrics, pushes
from runtime.node import Node, Task, node, repeat
from runtime.postgres.encoding import EncodingCheck
from runtime.postgres.watchdog import GLANCE_EVERY
from runtime.sqlite import checkpoints, statistics
from runtime.threads import in_thread

T = TypeVar("T")

HOUR = 3600
_HANDFUL = 200
_BREATH = 0.005

spawn = node.spawn


def threaded(work: Callable[[], object]) -> Task:
    return lambda: in_thread(work)


def on_one_node(seconds: int, work: Callable[[], object]) -> Task:
    """For work on the whole service, which each node would otherwise repeat at this interval.

    The first to ask does it. While Redis is away they all do, so it must still be safe to repeat.
    """
    name = f"task:{work.__module__}.{work.__name__}"

    def if_first() -> None:
        # A little short of the interval, or a lone node could find its own last turn.
        asked = counters.shared.add([(name, 1)], seconds - 1)
        if not asked or asked[0].so_far == 1:
            work()

    return threaded(if_first)


async def handfuls(items: Iterable[T], size: int = _HANDFUL) -> AsyncIterator[list[T]]:
    """A few at a time, so that no move waits while a task goes through thousands."""
    every_one = list(items)
    for start in range(0, len(every_one), size):
        if start:
            await asyncio.sleep(_BREATH)
        yield every_one[start : start + size]


def register(node: Node) -> None:
    node.on_start(lambda: node.spawn(pushes.sender.run()))
    node.degraded_when(lambda: counters.shared.failing)

    async def measure() -> None:
        metrics.WAITING.set(node.threads.waiting)

    garbage = collector.Collector(lambda: node.connections)
    node.on_start(collector.take_over)
    node.every(collector.TICK, garbage.tick)
    node.every(limits.SHARE_EVERY, limits.share_busy_rates)
    node.every(1, measure)
    if connection.vendor == "sqlite":
        node.every(checkpoints.EVERY, threaded(checkpoints.checkpoint))
        planner = statistics.Statistics()
        node.before_serving(planner.refresh)
        node.every(statistics.EVERY, threaded(planner.refresh))
    else:
        encoding = EncodingCheck()
        node.before_serving(encoding.run)
        node.degraded_when(lambda: encoding.wrong)
        node.on_start(lambda: node.watchdog.start(connection.get_connection_params()))
        # Not a periodic task: it must outlast them, for the requests in hand.
        node.on_start(lambda: node.spawn(repeat(GLANCE_EVERY, node.watchdog.glance)))
        node.on_stop(node.watchdog.stop)

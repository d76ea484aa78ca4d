"""Work that arrives while a thread is busy with its kind waits, and then goes in one piece."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic
from typing import Generic, TypeVar

from runtime import pool

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

MOST_TOGETHER = 32
# A batch that is out for longer may be waiting for a lock, which must not hold up the next.
PATIENCE = 0.01


class Batches(Generic[Item, Outcome]):
    """It belongs to the event loop. With nothing under way, an item waits for no other."""

    def __init__(
        self, send: Callable[[list[Item]], asyncio.Future[Sequence[Outcome]]], most_out: int
    ) -> None:
        """`send` gives an outcome for each item. If it fails, they all do."""
        self._send, self._most_out = send, most_out
        self._waiting: deque[tuple[Item, asyncio.Future[Outcome], float]] = deque()
        self._out = 0
        self._next: asyncio.Handle | None = None

    def add(self, item: Item) -> asyncio.Future[Outcome]:
        result: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        if len(self._waiting) < pool.MOST_WAITING:
            self._waiting.append((item, result, monotonic()))
            self._plan(PATIENCE if self._out else 0)
        else:
            result.set_exception(pool.overloaded())
        return result

    def _plan(self, delay: float) -> None:
        if self._waiting and not self._next and self._out < self._most_out:
            loop = asyncio.get_running_loop()
            self._next = loop.call_later(delay, self._go) if delay else loop.call_soon(self._go)

    def _go(self) -> None:
        self._next, too_early = None, monotonic() - pool.LONGEST_WAIT
        items: list[Item] = []
        results = []
        while self._waiting and len(items) < MOST_TOGETHER:
            item, result, asked_at = self._waiting.popleft()
            if asked_at < too_early:
                pool.fail(result, pool.overloaded())
            else:
                items.append(item)
                results.append(result)
        if items:
            self._out += 1
            self._send(items).add_done_callback(partial(self._settle, results))
        self._plan(0)

    def _settle(
        self, results: Sequence[asyncio.Future[Outcome]], done: asyncio.Future[Sequence[Outcome]]
    ) -> None:
        self._out -= 1
        if failure := done.exception():
            for result in results:
                pool.fail(result, failure)
        else:
            for result, outcome in zip(results, done.result(), strict=True):
                pool.give(result, outcome)
        if self._next:
            self._next.cancel()
            self._next = None
        self._plan(0)

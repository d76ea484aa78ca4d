"""Timers for what each of thousands of sockets does now and then, such as a heartbeat.

The event loop would keep them all in one heap, and wake for each. Those of a crowd that connected
together would ring together, as Autobahn's do a second's worth at a time, while moves wait.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

_AT_ONCE = 16
# The least pause before the next few: the first when they are already due.
_BREATH, _REST = 0.001, 0.02


class Timers(Generic[T]):
    """All of one length, so that they fall due in the order set. They belong to the event loop."""

    def __init__(self, seconds: float, ring: Callable[[T], None]) -> None:
        self._seconds, self._ring = seconds, ring
        self._due: OrderedDict[T, float] = OrderedDict()
        self._alarm: asyncio.TimerHandle | None = None

    def set(self, owner: T) -> None:
        """Ring once for this owner, never early. Setting it again starts it again."""
        self._due.pop(owner, None)
        self._due[owner] = monotonic() + self._seconds
        if not self._alarm:
            self._wake_in(self._seconds)

    def cancel(self, owner: T) -> None:
        self._due.pop(owner, None)
        if self._alarm and not self._due:
            self._alarm.cancel()
            self._alarm = None

    def _wake_in(self, seconds: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._ring_some)

    def _ring_some(self) -> None:
        self._alarm = None
        for _ in range(_AT_ONCE):
            if not self._due or self._soonest() > 0:
                break
            owner, _due = self._due.popitem(last=False)
            try:
                self._ring(owner)
            except Exception:
                log.exception("A timer failed")
        if self._due:
            left = self._soonest()
            self._wake_in(max(left, _REST) if left > 0 else _BREATH)

    def _soonest(self) -> float:
        return next(iter(self._due.values())) - monotonic()

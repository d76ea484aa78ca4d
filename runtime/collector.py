"""When Python looks for garbage. The whole node stops meanwhile.

By itself, Python looks once enough more objects have been made than freed. A busy node frees an
old position for each new one, so seconds' worth pile up, to be walked in one go. And it walks
everything whenever many objects have lasted a while, which takes half a second in a crowd.

So what has lasted is walked once, a little at a time, and then frozen. A socket or a position is
still freed when it is done with, as it is in no cycle. A frozen cycle waits for a whole collection.
"""

import gc
import sys
from collections.abc import Callable
from time import monotonic

from runtime import metrics

TICK = 0.05
_TICKS_TO_MIDDLE_AGE = 4
_TICKS_TO_WEIGHING = 80
MOST_UNFROZEN = 5000
# A whole collection walks every socket, so it waits for growth that new sockets do not explain.
_GROWTH = 1.5
_BLOCKS_A_SOCKET = 300
# For the positions that a node keeps, and the code that it loads when first asked.
CACHED_BLOCKS = 1_000_000
# Memory is weighed in blocks, and a few large ones would not show. So a quiet node also has one.
_AT_LEAST_EVERY = 3600
FEW_CONNECTIONS = 500
# Python's own trigger stays, for young objects, should the event loop be held up.
_BACKSTOP = (50_000, 10, 2**30)


class Collector:
    def __init__(self, count_connections: Callable[[], int]) -> None:
        self._count_connections = count_connections
        self._ticks = 0
        self._weigh()

    async def tick(self) -> None:
        self._ticks += 1
        if self._ticks % _TICKS_TO_WEIGHING == 0 and self._overgrown():
            with metrics.COLLECTION_SECONDS.time():
                gc.unfreeze()
                _collect_and_freeze()
            self._weigh()
        elif (turn := self._ticks % _TICKS_TO_MIDDLE_AGE) == 0:
            gc.collect(1)
        elif turn == 1 and len(gc.get_objects(2)) > MOST_UNFROZEN:
            _collect_and_freeze()
        else:
            gc.collect(0)

    def _weigh(self) -> None:
        self._blocks, self._connections = sys.getallocatedblocks(), self._count_connections()
        self._whole_at = monotonic()

    def _overgrown(self) -> bool:
        held = self._count_connections()
        if held <= FEW_CONNECTIONS and monotonic() > self._whole_at + _AT_LEAST_EVERY:
            return True
        newcomers = max(0, held - self._connections)
        expected = self._blocks + CACHED_BLOCKS + _BLOCKS_A_SOCKET * newcomers
        return sys.getallocatedblocks() >= expected * _GROWTH


def _collect_and_freeze() -> None:
    gc.collect()
    gc.freeze()


def take_over() -> None:
    """Call a collector's `tick` from then on."""
    gc.freeze()
    gc.set_threshold(*_BACKSTOP)

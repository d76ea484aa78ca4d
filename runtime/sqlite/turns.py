"""The queue for SQLite's write lock, in which live play goes first."""

from bisect import insort
from operator import itemgetter
from threading import Lock
from time import monotonic

from runtime.priorities import is_live

# Live work passes other work that has waited for less than this, so that none waits for ever.
HEAD_START = 0.05


class Turn:
    """A lock that is handed to the first in the queue, so its last holder cannot snatch it back."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._taken = False
        self._queue: list[tuple[float, Lock]] = []

    def locked(self) -> bool:
        return self._taken

    @property
    def waiting(self) -> int:
        return len(self._queue)

    def acquire(self, timeout: float) -> bool:
        with self._guard:
            if not self._taken:
                self._taken = True
                return True
            call = Lock()
            call.acquire()
            place = monotonic() - HEAD_START * is_live.get(), call
            insort(self._queue, place, key=itemgetter(0))
        if call.acquire(timeout=timeout):
            return True
        with self._guard:
            # The turn may have come just as the time ran out.
            if place not in self._queue:
                return True
            self._queue.remove(place)
            return False

    def release(self) -> None:
        with self._guard:
            if self._queue:
                self._queue.pop(0)[1].release()
            else:
                self._taken = False

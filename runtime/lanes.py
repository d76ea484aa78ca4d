"""How the rest of a node's work gives way to live play.

Live work goes straight to the threads. The rest waits in lanes, which take turns, and is let in a
little at a time. So it never holds every thread, and once in, it is passed by nothing.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from runtime import pool
from runtime.priorities import is_live

T = TypeVar("T")
Args = TypeVarTuple("Args")

MOST_REQUESTS = 500
# One is kept for live play, and the rest needs one.
FEWEST_THREADS = 2
# Threads share Python's one lock, so a move slows with each that computes beside it. For this long
# after live work, other work starts only alone, or beside work that has already taken this long.
PACE = 0.05
# While moves from sockets are being stored, other work starts no more often than this.
BETWEEN_MOVES = 0.003


class _Job(NamedTuple):
    result: asyncio.Future[Any]
    asked_at: float
    work: Callable[[], Any]


class Lane:
    """A queue. A rush in one delays each job of another by one job."""

    def __init__(self, most: int, let_in: Callable[[], None]) -> None:
        self.most, self._let_in = most, let_in
        self.jobs: deque[_Job] = deque()
        # How long its first job had waited, at the last look.
        self.delay = 0.0

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        """Run blocking work. No database, or too long a queue, is the problem `unavailable`."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        # Better refused now than at the end of the longest wait.
        if len(self.jobs) >= self.most or (self.jobs and self.delay > pool.LONGEST_WAIT / 2):
            result.set_exception(pool.overloaded())
        else:
            self.jobs.append(_Job(result, monotonic(), partial(work, *args)))
        self._let_in()
        return result

    def shed(self, at: float) -> None:
        """Refuse the jobs that have waited too long, without waiting for a thread to do it."""
        while self.jobs and at - self.jobs[0].asked_at > pool.LONGEST_WAIT:
            result = self.jobs.popleft().result
            result.get_loop().call_soon_threadsafe(pool.fail, result, pool.overloaded())
        self.delay = at - self.jobs[0].asked_at if self.jobs else 0.0


class SharedPool(pool.ThreadPool):
    def __init__(self, size: int, name: str) -> None:
        size = max(FEWEST_THREADS, size)
        super().__init__(size, name)
        self.requests = Lane(MOST_REQUESTS, self._let_in)
        self.joining = Lane(pool.MOST_WAITING, self._let_in)
        self.tasks = Lane(pool.MOST_WAITING, self._let_in)
        self._lanes = self.requests, self.joining, self.tasks
        self._turns = deque(self._lanes)
        self._lock = Lock()
        self._most_inside = size - 1
        # When each job that is now with the threads was let in, oldest first.
        self._inside: list[float] = []
        self._live_at = self._let_in_at = float("-inf")
        # When each move from a socket that is being stored came, oldest first.
        self._moves: list[float] = []

    @property
    def waiting(self) -> int:
        return super().waiting + sum(len(lane.jobs) for lane in self._lanes)

    @property
    def moving(self) -> bool:
        """Whether a move is being stored. Giving way would not help one that is stuck."""
        # A slice, since the loop may empty the list while a thread asks.
        latest = self._moves[-1:]
        return bool(latest) and monotonic() - latest[0] < PACE

    def run_live(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        result = super().run_live(work, *args)
        self.make_way()
        return result

    def make_way(self) -> None:
        """Say that there is live work."""
        # The lanes need no timer: the clock's sweep is live work, five times a second.
        if any(lane.jobs for lane in self._lanes):
            self._let_in()
        self._live_at = monotonic()

    @contextmanager
    def move(self) -> Iterator[None]:
        self._moves.append(came_at := monotonic())
        try:
            yield
        finally:
            self._moves.remove(came_at)
            self.make_way()

    def _let_in(self) -> None:
        with self._lock:
            at = monotonic()
            for lane in self._lanes:
                lane.shed(at)
            while self._has_room(at) and (job := self._next()):
                self._executor.submit(self._take_up_other, job, at)
                self._inside.append(at)
                self._let_in_at = at

    def _has_room(self, at: float) -> bool:
        if self.moving and at - self._let_in_at < BETWEEN_MOVES:
            return False
        if not self._inside:
            return True
        paced = at - self._live_at < PACE and at - self._inside[-1] < PACE
        return not paced and len(self._inside) < self._most_inside

    def _next(self) -> _Job | None:
        for _ in self._lanes:
            self._turns.rotate()
            if jobs := self._turns[0].jobs:
                return jobs.popleft()
        return None

    def _take_up_other(self, job: _Job, let_in_at: float) -> None:
        is_live.set(False)
        try:
            pool.carry_out(*job)
        finally:
            with self._lock:
                self._inside.remove(let_in_at)
            self._let_in()

"""A node is one serving process. It owns the threads, and the work that runs with nobody asking.

An app gives it work through a function `register(node)` in its `tasks` module.
"""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable, Coroutine
from importlib import import_module
from random import uniform
from time import monotonic
from typing import Any

from django.apps import apps
from django.conf import settings
from django.utils.module_loading import module_has_submodule

from api_schema.base import Problem
from api_schema.database import OUTAGE
from runtime.lanes import SharedPool
from runtime.postgres.watchdog import Watchdog
from runtime.sqlite.writer import Writer

log = logging.getLogger(__name__)

Task = Callable[[], Awaitable[object]]
Hook = Callable[[], object]


class Node:
    def __init__(self) -> None:
        self.threads = SharedPool(settings.THREADS, "database")
        self.writer = Writer(self.threads.make_way)
        self.watchdog = Watchdog()
        # Whether the node has been asked to stop.
        self.draining = False
        # Sockets, and requests in hand.
        self.connections = 0
        # Until then, the database is taken to accept writes without being tried again.
        self.writable_until = 0.0
        self._started = False
        self._periodic: list[tuple[float, Task]] = []
        self._before_serving: list[Hook] = []
        self._on_start: list[Hook] = []
        self._on_stop: list[Hook] = []
        self._degradations: list[Callable[[], bool]] = []
        self._advisers: list[Callable[[], str]] = []
        self._repeating: list[asyncio.Task[None]] = []
        # The loop holds its tasks only weakly.
        self._spawned: set[asyncio.Task[None]] = set()
        self._registered = False

    def every(self, seconds: float, task: Task) -> None:
        """Run a task at this interval, from the node's start until it drains."""
        self._periodic.append((seconds, task))

    def before_serving(self, hook: Hook) -> None:
        """Blocking work, which may use the database, for `tablee serve` to do before it answers."""
        self._before_serving.append(hook)

    def on_start(self, hook: Hook) -> None:
        """Called on the event loop, before the first periodic task."""
        self._on_start.append(hook)

    def on_stop(self, hook: Hook) -> None:
        """Called on the event loop, once the requests in hand are answered."""
        self._on_stop.append(hook)

    def degraded_when(self, condition: Callable[[], bool]) -> None:
        """While the condition holds, `/readyz` says `degraded`."""
        self._degradations.append(condition)

    def advise(self, adviser: Callable[[], str]) -> None:
        """`tablee serve` prints what the adviser gives, unless it is empty."""
        self._advisers.append(adviser)

    @property
    def degraded(self) -> bool:
        return any(condition() for condition in self._degradations)

    def advice(self) -> list[str]:
        self._register_apps()
        return [line for adviser in self._advisers if (line := adviser())]

    def prepare(self) -> None:
        self._register_apps()
        for hook in self._before_serving:
            try:
                hook()
            except OUTAGE as error:
                # A database that is full or read-only can still serve reads.
                log.warning("The node starts although its database fails: %s", error)

    def start(self) -> None:
        """Call on the event loop. A second call does nothing."""
        if self._started:
            return
        self._started = True
        self._register_apps()
        # How long a thread that computes may keep the event loop waiting. The default is 5 ms.
        sys.setswitchinterval(0.001)
        for hook in self._on_start:
            hook()
        self._repeating = [self.spawn(repeat(*periodic)) for periodic in self._periodic]

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.get_running_loop().create_task(work)
        self._spawned.add(task)
        task.add_done_callback(self._spawned.discard)
        return task

    def stop_tasks(self) -> None:
        while self._repeating:
            self._repeating.pop().cancel()

    def stop(self) -> None:
        self.stop_tasks()
        for hook in self._on_stop:
            hook()

    def _register_apps(self) -> None:
        if self._registered:
            return
        self._registered = True
        for app in apps.get_app_configs():
            if module_has_submodule(app.module, "tasks"):
                import_module(f"{app.name}.tasks").register(self)


async def repeat(seconds: float, task: Task) -> None:
    """Run a task now and then at this interval, whether or not it failed. Runs never overlap."""
    # The first interval is cut short, or tasks that start together would always meet.
    interval = seconds * uniform(0.25, 1)
    while True:
        began = monotonic()
        await attempt(task)
        await asyncio.sleep(max(seconds / 4, began + interval - monotonic()))
        interval = seconds


async def attempt(task: Task) -> None:
    try:
        await task()
    except Problem as problem:
        # Its cause has been logged where it arose.
        log.debug("A task was put off: %s", problem)
    except Exception:
        log.exception("A task failed")


node = Node()

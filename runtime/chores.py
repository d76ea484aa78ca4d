"""Work that a node does by itself, on its event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from api_schema.base import Problem
from runtime.threads import in_thread

log = logging.getLogger(__name__)

HOUR = 3600

# The seconds to pause between two runs, and what to run.
Chore = tuple[float, Callable[[], Awaitable[object]]]

# The loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.get_running_loop().create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


def threaded(work: Callable[[], object]) -> Callable[[], Awaitable[object]]:
    return lambda: in_thread(work)


def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
    """Do a chore now and again after each pause, whether or not it failed."""

    async def repeat() -> None:
        while True:
            try:
                await chore()
            except Problem as problem:
                # Its cause has been logged where it arose.
                log.debug("A chore was put off: %s", problem)
            except Exception:
                log.exception("A chore failed")
            await asyncio.sleep(seconds)

    return spawn(repeat())

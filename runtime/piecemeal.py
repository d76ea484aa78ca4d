"""Background work that may be hours long, such as converting an old database."""

import asyncio
from collections.abc import Callable
from time import monotonic

from runtime.node import Task
from runtime.tasks import threaded

# Times as long as the piece took, its wait for a thread included: a busy node does fewer.
_REST = 4


def piecemeal(piece: Callable[[], bool]) -> Task:
    """A task that does one short piece after another, for as long as `piece` gives True."""
    one_more = threaded(piece)

    async def task() -> None:
        began = monotonic()
        while await one_more():
            await asyncio.sleep(_REST * (monotonic() - began))
            began = monotonic()

    return task

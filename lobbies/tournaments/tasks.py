"""What a node does by itself about tournaments."""

import asyncio

from lobbies.tournaments import rounds, verbs
from runtime.node import Node
from runtime.tasks import HOUR, threaded
from runtime.threads import in_thread

# Between two steps, so that the moves that waited for the first get their turn to write.
_BREATH = 0.005


async def go_on() -> None:
    """Each tournament takes one step in turn, so a large round holds up no small one."""
    worked = True
    while worked:
        worked = False
        for tournament_id in await in_thread(rounds.due):
            worked |= await in_thread(rounds.try_step, tournament_id)
            await asyncio.sleep(_BREATH)


def register(node: Node) -> None:
    node.every(1, go_on)
    node.every(HOUR, threaded(verbs.cancel_forgotten))

"""What a node does by itself about its sockets."""

from lobbies.matchmaking import tickets
from realtime import presence
from realtime.hub import CHECK_EVERY, hub
from runtime.node import Node, repeat
from runtime.tasks import threaded
from runtime.threads import in_thread


async def _keep_tickets_alive() -> None:
    if hub.roll.present:
        await in_thread(tickets.keep_alive, hub.roll.has_socket)


def register(node: Node) -> None:
    node.on_start(lambda: node.spawn(repeat(1, hub.listen)))
    node.degraded_when(lambda: hub.cut_off)
    node.every(CHECK_EVERY, hub.check)
    node.every(0.2, hub.roll.write)
    node.every(60, threaded(presence.sweep))
    node.every(0.5, _keep_tickets_alive)

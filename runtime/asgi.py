"""What the node does around the ASGI application, under any server."""

from collections.abc import Awaitable, Callable
from typing import Any

from runtime.addresses import see_through_proxies
from runtime.node import node

# In a scope's `extensions`: a plain function that sends. It saves a task for each message.
SEND_AT_ONCE = "tablee.send_at_once"

Application = Callable[[Any, Any, Any], Awaitable[None]]


class NodeMiddleware:
    """Starts and stops the node, and tells the application where each client really is."""

    def __init__(self, application: Application) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Not every server has lifespan events: then the first connection starts the clocks.
        node.start()
        if scope["type"] == "lifespan":
            await receive()
            await send({"type": "lifespan.startup.complete"})
            await receive()
            node.stop()
            await send({"type": "lifespan.shutdown.complete"})
        else:
            see_through_proxies(scope)
            node.connections += 1
            try:
                await self._application(scope, receive, send)
            finally:
                node.connections -= 1

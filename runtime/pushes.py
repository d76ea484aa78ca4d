"""Telling the sockets of every node that something has changed, through the channel layer.

The database is the truth and a push is a hint: if one is lost, `realtime.hub` finds the change.
"""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from runtime import handover

log = logging.getLogger(__name__)

# A Channels message that also names its group: {"group": "lobby.1f", "type": "lobby.changed"}.
Push = dict[str, Any]


def send(*pushes: Push) -> None:
    """`group_send` each, once the transaction under way, if any, has committed."""
    transaction.on_commit(lambda: sender.take(pushes))


class Sender:
    """Sends from the node's event loop. `async_to_sync` would start a new loop for each push."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._queue: asyncio.Queue[Iterable[Push]] = asyncio.Queue()

    def take(self, pushes: Iterable[Push]) -> None:
        if self._loop:
            handover.to(self._loop)(self._queue.put_nowait, pushes)
        else:
            async_to_sync(_group_send)(pushes)

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        try:
            while True:
                await _group_send(await self._queue.get())
        finally:
            # A thread may still commit after the loop has closed.
            self._loop = None


async def _group_send(pushes: Iterable[Push]) -> None:
    layer = get_channel_layer()
    assert layer, "CHANNEL_LAYERS has a default"
    try:
        for push in pushes:
            await layer.group_send(push["group"], push)
    except Exception as error:
        log.warning("A push is lost, so its sockets wait for the next check: %s", error)


sender = Sender()

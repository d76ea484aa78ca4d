"""The moves that come by socket. Those that arrive together share a thread and a commit."""

from django.conf import settings
from django.db import connection

from games.verbs.playing import Played, Request, play, play_together
from runtime.batches import Batches
from runtime.node import node

_ON_SQLITE = connection.vendor == "sqlite"
_write = node.writer.run if _ON_SQLITE else node.threads.run_live
_batches: Batches[Request, Played | None] = Batches(
    lambda requests: _write(play_together, requests), 1 if _ON_SQLITE else settings.THREADS
)


async def make(request: Request) -> Played:
    with node.threads.move():
        return await _batches.add(request) or await _write(play, *request)

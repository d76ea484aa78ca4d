"""The work that a node does with nobody asking: clocks, bots, checks and tidying."""

import asyncio
import sys

from django.conf import settings
from django.db import connection

import lobbies.chores
import players.chores
from games import bot_turns, clock
from runtime import collector, limits, metrics, threads
from runtime.chores import every, threaded
from runtime.doorbell import doorbell
from runtime.postgres.lookout import GLANCE_EVERY, lookout
from runtime.sqlite import checkpoints

_chores: list[asyncio.Task[None]] = []
_started = _draining = False


def start() -> None:
    """Call on the event loop. A second call does nothing."""
    global _started
    if _started:
        return
    _started = True
    # How long a thread that computes may keep the event loop waiting. The default is 5 ms.
    sys.setswitchinterval(0.001)
    doorbell.open(settings.REDIS_URL)
    if connection.vendor == "postgresql":
        lookout.start(connection.get_connection_params())
        # Not among the chores: it must outlast them, for the requests in hand.
        every(GLANCE_EVERY, lookout.glance)
    chores = [
        (collector.TICK, collector.take_over().tick),
        (clock.TICK, clock.tick),
        (limits.SHARE_EVERY, limits.share_busy_rates),
        (1, _measure),
        *lobbies.chores.CHORES,
        *players.chores.CHORES,
    ]
    if connection.vendor == "sqlite":
        chores.append((checkpoints.EVERY, threaded(checkpoints.checkpoint)))
    _chores.extend(every(seconds, chore) for seconds, chore in chores)


def drain() -> None:
    global _draining
    _draining = True


def draining() -> bool:
    """Whether the node has been asked to stop."""
    return _draining


def stop_chores() -> None:
    while _chores:
        _chores.pop().cancel()


def stop() -> None:
    stop_chores()
    doorbell.close()
    bot_turns.dismiss()
    lookout.stop()


async def _measure() -> None:
    metrics.WAITING.set(threads.waiting())

"""The work that a node does with nobody asking: clocks, bots, checks and tidying."""

import asyncio

from django.conf import settings

import lobbies.chores
import players.chores
from games import bot_turns, clock
from runtime.chores import every
from runtime.doorbell import doorbell

_chores: list[asyncio.Task[None]] = []


def start() -> None:
    """Call on the event loop. A second call does nothing."""
    if _chores:
        return
    doorbell.open(settings.REDIS_URL)
    chores = [(clock.TICK, clock.tick), *lobbies.chores.CHORES, *players.chores.CHORES]
    _chores.extend(every(seconds, chore) for seconds, chore in chores)


def stop() -> None:
    while _chores:
        _chores.pop().cancel()
    doorbell.close()
    bot_turns.dismiss()

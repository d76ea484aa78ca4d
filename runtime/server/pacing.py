"""How a crowd that connects together is let in.

A move takes several turns of the event loop, and waits for all else that is done in them. So the
crowd is spread over many short turns. And a loop that never sleeps keeps Python's lock from the
threads, taking it back before they wake. So while a move is being stored, the crowd waits a little.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from runtime.node import node

ACCEPTED_AT_ONCE = 2
TURNS_A_REQUEST = 2
TURNS_A_HANDSHAKE = 8
# The length of a turn while a move is being stored.
_NAP = 0.001


def accepting_few_at_once(port: Any) -> Any:
    """Twisted would accept ever more at each turn."""
    accept = port.doRead

    def accept_a_few() -> Any:
        if node.threads.moving:
            port.stopReading()
            asyncio.get_running_loop().call_later(_NAP, go_on)
        port.numberAccepts = ACCEPTED_AT_ONCE
        return accept()

    def go_on() -> None:
        if port.connected and not port.disconnecting:
            port.startReading()

    port.doRead = accept_a_few
    return port


class Queue:
    """Steps are taken in the order that they came, so many turns apart."""

    def __init__(self, turns: int) -> None:
        self._turns = turns
        self._waiting: deque[Callable[[], object]] = deque()
        self.resting = False

    def add(self, step: Callable[[], object]) -> None:
        """With none lately, it is taken at once."""
        self._waiting.append(step)
        if not self.resting:
            self._take()

    def _take(self) -> None:
        self.resting, step = True, self._waiting.popleft()
        # First, so that a step that fails holds up no other.
        self._next_turn(self._turns - 1)
        step()

    def _rest(self, turns_left: int) -> None:
        if turns_left:
            self._next_turn(turns_left - 1)
        elif self._waiting:
            self._take()
        else:
            self.resting = False

    def _next_turn(self, turns_left: int) -> None:
        loop = asyncio.get_running_loop()
        if node.threads.moving and self._waiting:
            loop.call_later(_NAP, self._rest, turns_left)
        else:
            loop.call_soon(self._rest, turns_left)

"""How a crowd that connects together is let in.

A move takes several turns of the event loop, and waits for all else that is done in them. So the
crowd is spread over many short turns, which costs it little time.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from runtime.node import node

ACCEPTED_AT_ONCE = 2
READ_AT_ONCE = 2
TURNS_A_HANDSHAKE = 6


def accepting_few_at_once(port: Any) -> Any:
    """Twisted would accept ever more at each turn."""
    accept = port.doRead

    def accept_a_few() -> Any:
        port.numberAccepts = ACCEPTED_AT_ONCE
        return accept()

    port.doRead = accept_a_few
    return port


class Handshakes:
    """Sockets queue here and not at the port, where a move or a probe would be behind them."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, begin: Callable[[], object]) -> None:
        self._waiting.append(begin)
        if len(self._waiting) == 1:
            node.spawn(self._let_in())

    async def _let_in(self) -> None:
        while self._waiting:
            asyncio.get_running_loop().call_soon(self._waiting[0])
            for _ in range(TURNS_A_HANDSHAKE):
                await asyncio.sleep(0)
            self._waiting.popleft()


class Arrivals:
    """Requests that arrive together are read a few at each turn, in the order that they came."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._read = 0

    def has_room(self) -> bool:
        """If so, it is taken."""
        if self._waiting or self._read >= READ_AT_ONCE:
            return False
        if not self._read:
            asyncio.get_running_loop().call_soon(self._next_turn)
        self._read += 1
        return True

    def add(self, read: Callable[[], object]) -> None:
        self._waiting.append(read)

    def _next_turn(self) -> None:
        self._read = min(READ_AT_ONCE, len(self._waiting))
        if self._read:
            # First, so that a request that fails holds up no other.
            asyncio.get_running_loop().call_soon(self._next_turn)
        for _ in range(self._read):
            self._waiting.popleft()()

"""Telling whoever listens, on this node and the others, that something has changed.

The database is the truth. A ring may be lost, so listeners also check for themselves now and then.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from runtime.relay import Relay

log = logging.getLogger(__name__)


class Ring(NamedTuple):
    topic: str
    note: str = ""
    # Reaches this node's listeners only, and saves them a read.
    parcel: object = None


Listener = Callable[[Ring], None]


class Doorbell:
    """`ring` may be called from any thread; the rest belongs to the event loop."""

    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._relay: Relay | None = None

    @property
    def cut_off(self) -> bool:
        """Whether there is a Redis, and it is out of reach."""
        return self._relay is not None and not self._relay.connected

    def open(self, redis_url: str) -> None:
        self._loop = asyncio.get_running_loop()
        if redis_url:
            self._relay = Relay(redis_url, lambda topic, note: self._tell(Ring(topic, note)))

    def close(self) -> None:
        if self._relay:
            self._relay.close()
        self._loop = self._relay = None

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners.setdefault(topic, []).append(listener)
        if self._relay:
            self._relay.subscribe(topic)

    async def settled(self) -> None:
        """Wait until other nodes' rings reach the topics listened to so far."""
        if self._relay:
            await self._relay.settled()

    def forget(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].remove(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            if self._relay:
                self._relay.unsubscribe(topic)

    def ring(self, *rings: Ring) -> None:
        """Ring once the transaction under way, if any, has committed."""
        if loop := self._loop:
            transaction.on_commit(lambda: loop.call_soon_threadsafe(self._spread, rings))

    def _spread(self, rings: tuple[Ring, ...]) -> None:
        for ring in rings:
            self._tell(ring)
            if self._relay:
                self._relay.publish(ring.topic, ring.note)

    def _tell(self, ring: Ring) -> None:
        for listener in tuple(self._listeners.get(ring.topic, ())):
            try:
                listener(ring)
            except Exception:
                log.exception("A listener to %s failed", ring.topic)


doorbell = Doorbell()

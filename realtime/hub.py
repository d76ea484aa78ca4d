"""The one listener of a process on the channel layer, and the feeds that its sockets follow.

Channels would give each socket a channel, a queue and a task, and have each work out its own frame.
Here the hub joins a group once, and its feed reads and encodes once for all of its followers.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, TypeVar

from channels.layers import get_channel_layer

from games.engine.recent import RecentMoves
from players.notices import RecentNotices
from realtime.presence import Roll
from runtime.node import attempt
from runtime.pushes import Push

if TYPE_CHECKING:
    from realtime.feeds.base import Feed

log = logging.getLogger(__name__)

F = TypeVar("F", bound="Feed[Any]")

# A turn lasts 15 s, so a lost push must not cost more than a small part of it.
CHECK_EVERY = 2.0
# Few, so that moves still find a thread when every feed is out of date at once.
_REFRESHED_AT_ONCE = 8


class Hub:
    """It belongs to the event loop."""

    def __init__(self) -> None:
        self.roll = Roll()
        self.recent_moves = RecentMoves()
        self.recent_notices = RecentNotices()
        self._feeds: defaultdict[type[Feed[Any]], dict[str, Any]] = defaultdict(dict)
        self._listeners: dict[str, list[Feed[Any]]] = {}
        self._changed_groups: set[str] = set()
        self._joining: asyncio.Task[None] | None = None
        self._channel: str | None = None

    @property
    def cut_off(self) -> bool:
        """Whether pushes have a Redis to cross, and do not cross it."""
        return not getattr(get_channel_layer(), "connected", True)

    def feeds(self, kind: type[F]) -> dict[str, F]:
        """Those that have a follower, by their subject's id."""
        return self._feeds[kind]

    async def listen(self) -> None:
        layer: Any = get_channel_layer()
        self._channel = await layer.new_channel()
        # All of them: this may be another try, after the layer has failed.
        self._changed_groups |= self._listeners.keys()
        self._join_groups_soon()
        while True:
            self._hear(await layer.receive(self._channel))

    def tune(self, feed: "Feed[Any]", groups: Collection[str]) -> None:
        """Have a feed hear these groups, and no others."""
        for group in set(feed.groups).symmetric_difference(groups):
            listeners = self._listeners.setdefault(group, [])
            (listeners.append if group in groups else listeners.remove)(feed)
            if not listeners:
                del self._listeners[group]
            self._changed_groups.add(group)
        feed.groups = tuple(groups)
        self._join_groups_soon()

    async def tuned(self) -> None:
        """Wait until the groups asked for so far are joined."""
        if self._joining:
            # `wait` leaves the shared task alone if this socket closes.
            await asyncio.wait([self._joining])

    async def check(self) -> None:
        """Find what lost pushes, failed reads and a database failover have left out of date."""
        for kind in list(self._feeds):
            await attempt(lambda: self._check(kind))  # noqa: B023

    async def _check(self, kind: "type[Feed[Any]]") -> None:
        feeds = self._feeds[kind]
        stale = [feed for feed in feeds.values() if feed.stale]
        stale += [feed async for feed in kind.outdated(self, feeds)]
        for start in range(0, len(stale), _REFRESHED_AT_ONCE):
            await asyncio.wait([one.refresh() for one in stale[start : start + _REFRESHED_AT_ONCE]])

    def _hear(self, push: Push) -> None:
        for feed in tuple(self._listeners.get(push.get("group", ""), ())):
            try:
                feed.hear(push)
            except Exception:
                log.exception("A push to %s could not be handled", push["group"])

    def _join_groups_soon(self) -> None:
        if self._channel and not self._joining:
            self._joining = asyncio.create_task(self._join_groups())

    async def _join_groups(self) -> None:
        layer: Any = get_channel_layer()
        try:
            while self._changed_groups:
                group = self._changed_groups.pop()
                change = layer.group_add if group in self._listeners else layer.group_discard
                await change(group, self._channel)
        finally:
            self._joining = None


hub = Hub()

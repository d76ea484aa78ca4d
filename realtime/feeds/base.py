"""What every feed does alike: keep its followers, and read again when it may be out of date."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from api_schema.base import Problem
from realtime.connection import Connection
from realtime.hub import Hub
from realtime.presence import Capped
from runtime.pushes import Push
from runtime.tasks import spawn
from runtime.threads import in_joining_thread

log = logging.getLogger(__name__)

T = TypeVar("T")
Sent = TypeVar("Sent")


class Feed(ABC, Generic[Sent]):
    """One subject, for the sockets of this node that follow it.

    A push and the hub's periodic check end in the same place: `refresh`.
    """

    __slots__ = ("_reading", "followers", "groups", "heard", "hub", "id", "stale")

    # It names the feed's group, "match.<id>", and the subject's field in messages.
    subject: ClassVar[str]
    # The limit against which each follower counts, if any.
    capped: ClassVar[Capped | None] = None

    def __init__(self, hub: Hub, id: str) -> None:
        self.hub, self.id = hub, id
        # What each was last sent. None until it is known that the socket may follow at all.
        self.followers: dict[Connection, Sent | None] = {}
        self.groups: tuple[str, ...] = ()
        self.heard = 0
        self.stale = False
        self._reading: asyncio.Task[None] | None = None

    @classmethod
    def follow(cls, hub: Hub, id: str, connection: Connection) -> Self:
        feeds = hub.feeds(cls)
        if not (feed := feeds.get(id)):
            feed = feeds[id] = cls(hub, id)
            feed.opened()
        if connection not in feed.followers:
            feed.followers[connection] = None
            connection.feeds.append(feed)
            if cls.capped:
                hub.roll.count(connection.player, cls.capped, 1)
            feed.joined(connection)
        return feed

    def unfollow(self, connection: Connection) -> None:
        if connection in self.followers:
            del self.followers[connection]
            connection.feeds.remove(self)
            if self.capped:
                self.hub.roll.count(connection.player, self.capped, -1)
            self.left(connection)
            if not self.followers:
                del self.hub.feeds(type(self))[self.id]
                self.closed()

    def opened(self) -> None:
        self.hub.tune(self, [f"{self.subject}.{self.id}"])

    def closed(self) -> None:
        self.hub.tune(self, [])

    def joined(self, connection: Connection) -> None:
        pass

    def left(self, connection: Connection) -> None:
        pass

    def hear(self, push: Push) -> None:
        """A type that is not the feed's own goes to each follower's consumer, as in Channels."""
        if push["type"] == f"{self.subject}.changed":
            self.heard += 1
            self.changed(push)
        else:
            for connection, _sent in self.admitted():
                connection.dispatch(push)

    def changed(self, push: Push) -> None:
        self.refresh()

    def admitted(self) -> list[tuple[Connection, Sent]]:
        return [(one, sent) for one, sent in self.followers.items() if sent is not None]

    def refresh(self) -> asyncio.Task[None]:
        """Bring every follower up to date. Calls made during a read share the next one."""
        self.stale = True
        self._reading = self._reading or spawn(self._refresh())
        return self._reading

    @abstractmethod
    async def update(self) -> None:
        """Read the subject, and send each follower what it lacks."""

    @classmethod
    @abstractmethod
    def outdated(cls, hub: Hub, feeds: dict[str, Any]) -> AsyncIterator[Self]:
        """The feeds that differ from the database, found in few queries."""

    async def _refresh(self) -> None:
        try:
            while self.stale:
                self.stale = False
                if self.followers:
                    await self.update()
        except Problem as problem:
            if problem.status in (404, 410):
                for connection, _sent in self.admitted():
                    self.shut_out(connection, problem)
            else:
                self.stale = True
                log.warning("%s %s waits for the next check: %s", self.subject, self.id, problem)
        except Exception:
            self.stale = True
            log.exception("%s %s cannot be read", self.subject, self.id)
        finally:
            self._reading = None

    def shut_out(self, connection: Connection, problem: Problem) -> None:
        self.unfollow(connection)
        connection.refuse(problem, **{self.subject: self.id})

    async def first_read(self, connection: Connection, load: Callable[[str, str], T]) -> T:
        """Read for a new follower, who may be refused. The caller must not wait before it sends."""
        heard = self.heard
        try:
            # Listening starts before the read, so that no change can slip in between the two.
            await self.hub.tuned()
            found = await in_joining_thread(load, connection.player, self.id)
        except Exception:
            if self.followers.get(connection) is None:
                self.unfollow(connection)
            raise
        if self.heard != heard:
            self.refresh()
        return found


def in_turn(feeds: dict[str, T], most: int) -> list[T]:
    """For a check that costs too much to make on all: those given now go to the back."""
    due = list(islice(feeds, most))
    for id in due:
        feeds[id] = feeds.pop(id)
    return [feeds[id] for id in due]

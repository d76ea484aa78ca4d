"""Pushing a match's frames to its followers."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any, NamedTuple, Self

from api_schema.base import Invalid, Text
from api_schema.problems import NOT_FOUND
from api_schema.wire import encode, now
from games.engine import loading, outages
from games.engine.cache import positions
from games.engine.frames import frame
from games.engine.position import Position, stamp_after
from games.problems import NO_SUCH_MATCH
from realtime.connection import Connection
from realtime.feeds.presence import TableFeed
from realtime.hub import Hub
from realtime.messages import (
    DeadlineMessage,
    FrameMessage,
    RewoundMessage,
    SubscribedMessage,
    SubscribeMessage,
)
from runtime.pushes import Push
from runtime.tasks import handfuls
from runtime.threads import in_live_thread

_FRAMES_A_READ = 100


class Seen(NamedTuple):
    """The last frame that a follower has. A client that resumes need not give its stamp."""

    version: int
    stamp: str | None
    deadline: datetime | None = None

    def is_at(self, position: Position) -> bool:
        return self.version == position.version and self.stamp in (None, position.stamp)

    def leads_to(self, position: Position) -> bool:
        if self.version != position.version - 1:
            return False
        # Versions stored by release 0.1.0 have an empty stamp.
        unknown = self.stamp is None or not position.stamp
        return unknown or stamp_after(self.stamp or "", position.events) == position.stamp


class MatchFeed(TableFeed[Seen]):
    """A follower is only sent the version that follows from its last: none is skipped or doubled.

    If none does, the database has lost what the follower saw, and the follower is told so.
    """

    __slots__ = ("last_version",)
    subject = "match"

    def opened(self) -> None:
        super().opened()
        # Known once the match is over.
        self.last_version: int | None = None

    def joined(self, connection: Connection) -> None:
        self.hub.roll.count_follower(connection.token, self.id, 1)

    def left(self, connection: Connection) -> None:
        self.hub.roll.count_follower(connection.token, self.id, -1)

    async def subscribe(self, connection: Connection, message: SubscribeMessage) -> None:
        position = (await self.first_read(connection, loading.load_for)).position
        version, after = position.version, message.after
        if connection not in self.followers:
            raise NOT_FOUND(NO_SUCH_MATCH)
        if after is not None and after > version and message.stamp is None:
            if self.followers[connection] is None:
                self.unfollow(connection)
            raise _ahead(version)
        self.hide_presence(connection)
        self._note(position)
        deadline = position.deadline
        connection.say(
            SubscribedMessage(id=message.id, match=self.id, version=version, deadline=deadline)
        )
        seen = Seen(version - 1, None) if after is None else Seen(after, message.stamp)
        if seen.is_at(position):
            self.followers[connection] = Seen(version, position.stamp, deadline)
        elif seen.leads_to(position):
            self._send(position, [connection])
        else:
            self.followers[connection] = seen
            reading = self.refresh()
            if message.presence:
                # The missed frames go first. `wait` leaves the shared read alone if this closes.
                await asyncio.wait([reading])
        if message.presence:
            self.show_presence(connection)

    def has_nothing_left_for(self, connection: Connection) -> bool:
        seen = self.followers[connection]
        return seen is not None and seen.version == self.last_version

    def changed(self, push: Push) -> None:
        latest = push.get("version"), push.get("stamp")
        live = positions.recall(self.id)
        # A move made on this node needs no read.
        if live and (live.position.version, live.position.stamp) == latest:
            self._note(live.position)
            self._offer(live.position)
        if any(seen and seen[:2] != latest for seen in self.followers.values()):
            self.refresh()

    async def update(self) -> None:
        if not (before := self.admitted()):
            return
        after = min(seen.version for _, seen in before)
        latest, missed = await in_live_thread(_read, self.id, after)
        self._note(latest)
        for position in missed:
            self._offer(position, latest=position is latest)
        reached = missed[-1].version if missed else latest.version
        self.stale |= reached < latest.version
        for connection, seen in before:
            # One that has moved on, by this read or during it, is on the stored history.
            if self.followers.get(connection) is not seen:
                continue
            if seen.is_at(latest):
                self._renew(connection, seen, latest)
            elif seen.version < reached or reached == latest.version:
                connection.say(RewoundMessage(match=self.id, version=latest.version))
                self._send(latest, [connection])

    @classmethod
    async def outdated(cls, hub: Hub, feeds: dict[str, Any]) -> AsyncIterator[Self]:
        async for some in handfuls(feeds.values()):
            renewable = outages.renewable_until()
            known = {feed.id: feed._known(renewable) for feed in some}
            for id, head in (await in_live_thread(loading.heads, known)).items():
                if id in feeds and any(seen != head for _, seen in feeds[id].admitted()):
                    yield feeds[id]

    def _known(self, renewable: datetime) -> str:
        """What all the followers have, unless an outage may have renewed its deadline since."""
        seen, *others = set(self.followers.values()) or [None]
        if others or not seen or (seen.deadline and seen.deadline <= renewable):
            return ""
        return f"{seen.version}{seen.stamp}"

    def _note(self, latest: Position) -> None:
        self.last_version = latest.version if latest.over else None
        self.seat(sitter.human for sitter in latest.info.sitters)

    def _offer(self, position: Position, latest: bool = True) -> None:
        due = [one for one, seen in self.followers.items() if seen and seen.leads_to(position)]
        self._send(position, due, latest)

    def _send(self, position: Position, connections: list[Connection], latest: bool = True) -> None:
        info, at = position.info, now()
        seen = Seen(position.version, position.stamp, position.deadline)
        # Encoded once for each seat, and once for all the spectators.
        texts: dict[int | None, str] = {}
        for connection in connections:
            seat = info.seat_of(connection.player)
            if seat is None and not info.admits(connection.player):
                self.shut_out(connection, NOT_FOUND(NO_SUCH_MATCH))
                continue
            if seat not in texts:
                shown = frame(position, seat, at, latest=latest)
                texts[seat] = encode(FrameMessage(frame=shown)).decode()
            connection.say_text(texts[seat])
            self.followers[connection] = seen

    def _renew(self, connection: Connection, seen: Seen, latest: Position) -> None:
        version, deadline = latest.version, latest.deadline
        self.followers[connection] = Seen(version, latest.stamp, deadline)
        if deadline and deadline != seen.deadline:
            connection.say(DeadlineMessage(match=self.id, version=version, deadline=deadline))


def _read(match_id: str, after: int) -> tuple[Position, list[Position]]:
    latest = loading.load(match_id).position
    return latest, loading.history(latest, after, _FRAMES_A_READ)


def _ahead(version: int) -> Invalid:
    return Invalid(
        "after",
        Text(
            f"is past the match's current version, {version}",
            f"dépasse la version actuelle de la partie, {version}",
        ),
    )

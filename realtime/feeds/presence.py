"""Telling the sockets that asked who is connected, among the players of a match or a lobby."""

from collections.abc import AsyncIterator, Iterable
from typing import Any, Self

from realtime import presence
from realtime.connection import Connection
from realtime.feeds.base import Feed, Sent
from realtime.hub import Hub
from realtime.messages import PresenceMessage
from runtime.tasks import handfuls
from runtime.threads import in_thread


class PresenceFeed(Feed[list[str]]):
    """Its id is the group of its table: "match.<id>" or "lobby.<id>"."""

    __slots__ = ("players",)
    subject = "presence"

    def opened(self) -> None:
        self.players: tuple[str, ...] = ()

    def seat(self, players: tuple[str, ...]) -> None:
        self.players = players
        self.hub.tune(self, [presence.topic(player) for player in players])
        self.refresh()

    async def update(self) -> None:
        await self.hub.tuned()
        players = self.players
        sighting = await in_thread(self.hub.roll.sight, players)
        # Otherwise someone sat down during the read, and another is on its way.
        if players is self.players:
            subject, _, id = self.id.partition(".")
            for connection, connected in self._news(sighting):
                connection.say(PresenceMessage(connected=connected, **{subject: id}))
                self.followers[connection] = connected

    @classmethod
    async def outdated(cls, hub: Hub, feeds: dict[str, Any]) -> AsyncIterator[Self]:
        """Nothing is pushed when a node dies, or when a block is made or lifted."""
        async for some in handfuls(feeds.values()):
            players = {player for feed in some for player in feed.players}
            sighting = await in_thread(hub.roll.sight, players)
            for feed in some:
                if feed._news(sighting):
                    yield feed

    def _news(self, sighting: presence.Sighting) -> list[tuple[Connection, list[str]]]:
        return [
            (connection, connected)
            for connection, sent in self.followers.items()
            if (connected := sighting.shown_to(connection.player, self.players)) != sent
        ]


class TableFeed(Feed[Sent]):
    """The feed of a match or a lobby, whose followers may also ask who is connected there."""

    __slots__ = ("players",)
    capped = "subscriptions"

    def opened(self) -> None:
        super().opened()
        self.players: tuple[str, ...] = ()

    def unfollow(self, connection: Connection) -> None:
        self.hide_presence(connection)
        super().unfollow(connection)

    def seat(self, players: Iterable[str | None]) -> None:
        if (seated := tuple(filter(None, players))) != self.players:
            self.players = seated
            if feed := self._presence():
                feed.seat(seated)

    def show_presence(self, connection: Connection) -> None:
        if connection in self.followers:
            PresenceFeed.follow(self.hub, self.groups[0], connection).seat(self.players)

    def hide_presence(self, connection: Connection) -> None:
        if feed := self._presence():
            feed.unfollow(connection)

    def _presence(self) -> PresenceFeed | None:
        return self.hub.feeds(PresenceFeed).get(f"{self.subject}.{self.id}")

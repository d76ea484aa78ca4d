"""Pushing a tournament to its followers. Only its latest state matters."""

from collections.abc import AsyncIterator
from typing import Any, Self

from api_schema.problems import NOT_FOUND
from lobbies.problems import NO_SUCH_TOURNAMENT
from lobbies.tournaments import loading
from lobbies.tournaments.loading import Revision
from lobbies.tournaments.showing import Display
from realtime.connection import Connection
from realtime.feeds.base import Feed
from realtime.hub import Hub
from realtime.messages import MessageId, SubscribeMessage, TournamentMessage
from runtime.pushes import Push
from runtime.tasks import handfuls
from runtime.threads import in_thread

# Sending every line to every entrant at every result would grow as the cube of the field.
MOST_ROWS = 50
_CROWD = 50


class TournamentFeed(Feed[Revision]):
    __slots__ = ()
    subject = "tournament"
    capped = "subscriptions"

    async def subscribe(self, connection: Connection, message: SubscribeMessage) -> None:
        self.followers[connection] = None
        display = await self.first_read(
            connection, lambda player, id: Display(loading.load_for(player, id))
        )
        self._show(connection, display, message.id)

    def changed(self, push: Push) -> None:
        # A crowd waits for the hub's next check, which then sends many changes as one.
        if len(self.followers) <= _CROWD:
            self.refresh()

    async def update(self) -> None:
        # Those who subscribe during the read may be sent something newer.
        before = self.admitted()
        display = await in_thread(lambda: Display(loading.load(self.id)))
        revision = Revision.of(display.tournament)
        for connection, sent in before:
            if sent == revision or self.followers.get(connection) is not sent:
                continue
            if display.admits(connection.player):
                self._show(connection, display)
            else:
                self.shut_out(connection, NOT_FOUND(NO_SUCH_TOURNAMENT))

    @classmethod
    async def outdated(cls, hub: Hub, feeds: dict[str, Any]) -> AsyncIterator[Self]:
        async for some in handfuls(feeds.values()):
            stored = await in_thread(loading.revisions, [feed.id for feed in some])
            for feed in some:
                if any(sent != stored.get(feed.id) for _, sent in feed.admitted()):
                    yield feed

    def _show(self, connection: Connection, display: Display, id: MessageId | None = None) -> None:
        rows = None if connection.player == display.tournament.organiser_id else MOST_ROWS
        view = display.to(connection.player, connection.site, rows)
        connection.say(TournamentMessage(id=id, tournament=view))
        self.followers[connection] = Revision.of(display.tournament)

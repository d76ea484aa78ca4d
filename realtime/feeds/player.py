"""What reaches a signed-in socket on its player's account: notices, and the end of its token."""

import logging
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any, Self

import msgspec

from api_schema.base import Problem
from games.engine import recent
from players import notices, tokens
from realtime.connection import Connection
from realtime.feeds.base import Feed, in_turn
from realtime.feeds.match import MatchFeed
from realtime.hub import Hub
from realtime.messages import NOTICES, Message, OtherNotice
from runtime.pushes import Push
from runtime.tasks import handfuls
from runtime.threads import in_thread

log = logging.getLogger(__name__)

_TOKENS_A_CHECK = 2000
# Longer than a check looks back.
_CHECKS_REMEMBERED = 5


class PlayerFeed(Feed[str]):
    """Each follower stands with the id of its token."""

    __slots__ = ("_missed", "_told")
    subject = "player"
    capped = "sockets"

    def opened(self) -> None:
        super().opened()
        self.hub.roll.arrive(self.id)
        # By match, the first version that may hold a notice whose push was lost.
        self._missed: dict[str, int] = {}
        # The check during which each notice was told, oldest first.
        self._told: dict[tuple[object, ...], int] = {}

    def closed(self) -> None:
        super().closed()
        self.hub.roll.depart(self.id)

    def hear(self, push: Push) -> None:
        if push["type"] == "player.notice":
            self._tell(push["notice"], push["match"], push["version"], push["stamp"])
        elif push["type"] == "player.told":
            self._pass_on(push)
        else:
            super().hear(push)

    async def update(self) -> None:
        await self._check_tokens()
        for match_id, version in list(self._missed.items()):
            try:
                for kind, at in await in_thread(recent.notices_for, self.id, match_id, version):
                    self._tell(kind, match_id, at.version, at.stamp, at.at)
            except Exception as error:
                if isinstance(error, Problem) and error.status == 503:
                    raise
                log.exception("The notices of match %s cannot be read", match_id)
            del self._missed[match_id]

    @classmethod
    async def outdated(cls, hub: Hub, feeds: dict[str, Any]) -> AsyncIterator[Self]:
        async for moved in handfuls(await in_thread(hub.recent_moves.read, feeds)):
            for player, match_id, version in moved:
                if (feed := feeds.get(player)) and feed._not_following(match_id):
                    feed._missed.setdefault(match_id, version)
                    yield feed
        for notice in await in_thread(hub.recent_notices.read, feeds):
            if feed := feeds.get(notice.player_id):
                feed._pass_on(notices.to_sockets(notice), notice.created_at)
        async for some in handfuls(in_turn(feeds, _TOKENS_A_CHECK)):
            held = {token: feed for feed in some for _, token in feed.admitted()}
            for token in await in_thread(tokens.refusals, held):
                yield held[token]

    async def _check_tokens(self) -> None:
        held = self.admitted()
        refused = await in_thread(tokens.refusals, {token for _, token in held})
        for connection, token in held:
            if token in refused:
                connection.turn_away(refused[token])

    def _not_following(self, match_id: str) -> list[Connection]:
        match = self.hub.feeds(MatchFeed).get(match_id)
        return [one for one in self.followers if not match or one not in match.followers]

    def _tell(
        self, kind: str, match_id: str, version: int, stamp: str, at: datetime | None = None
    ) -> None:
        if self._is_new(kind, match_id, version, stamp):
            _say(NOTICES[kind](match=match_id), self._not_following(match_id), at)

    def _pass_on(self, push: Push, at: datetime | None = None) -> None:
        if self._is_new(push["id"]):
            _say(msgspec.convert(push["message"], OtherNotice), list(self.followers), at)

    def _is_new(self, *notice: object) -> bool:
        """True once, whether it is the push or the check that comes first."""
        told, check = self._told, self.hub.recent_moves.reads
        while told and told[oldest := next(iter(told))] < check - _CHECKS_REMEMBERED:
            del told[oldest]
        if notice in told:
            return False
        told[notice] = check
        return True


def _say(message: Message, connections: list[Connection], at: datetime | None) -> None:
    for connection in connections:
        # A socket is not told of what happened before it was opened.
        if not at or connection.since <= at:
            connection.say(message)

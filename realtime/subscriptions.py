"""Putting a socket on the feeds that it asks for, within its player's limits."""

import re
from typing import Any

from django.conf import settings

from api_schema.base import Invalid, Text
from api_schema.problems import NOT_FOUND
from api_schema.wire import ID_PATTERN, now
from games.problems import NO_SUCH_MATCH
from lobbies import limits
from lobbies.problems import NO_SUCH_LOBBY, NO_SUCH_TOURNAMENT
from players.models import Token
from realtime.connection import Connection
from realtime.feeds.home import HomeFeed
from realtime.feeds.lobby import LobbyFeed
from realtime.feeds.match import MatchFeed
from realtime.feeds.player import PlayerFeed
from realtime.feeds.tournament import TournamentFeed
from realtime.hub import hub
from realtime.messages import SubscribeMessage, UnsubscribedMessage, UnsubscribeMessage
from realtime.presence import Capped
from runtime.threads import in_live_thread

_ONE_SUBJECT = Text(
    "give one of `match`, `lobby`, `tournament` and `home`",
    "indiquez un seul de `match`, `lobby`, `tournament` et `home`",
)
_UNKNOWN = {MatchFeed: NO_SUCH_MATCH, LobbyFeed: NO_SUCH_LOBBY, TournamentFeed: NO_SUCH_TOURNAMENT}


def held_elsewhere(player_id: str, capped: Capped) -> int:
    """On the other nodes. Call it on a thread."""
    return hub.roll.held_elsewhere(player_id, capped) if _limits_are_shared() else 0


def sign_in(connection: Connection, token: Token, sockets_elsewhere: int) -> None:
    limits.SOCKETS.admit(sockets_elsewhere + hub.roll.held_here(token.player_id, "sockets"))
    connection.player, connection.token, connection.since = token.player_id, token.id, now()
    PlayerFeed.follow(hub, token.player_id, connection).followers[connection] = token.id


async def subscribe(connection: Connection, message: SubscribeMessage) -> None:
    kind, id = _subject(connection, message)
    if kind is not HomeFeed and hub.feeds(kind).get(id) not in connection.feeds:
        await _make_room(connection)
    # An id becomes part of a group's name, which takes few characters.
    if not re.fullmatch(ID_PATTERN, id):
        raise NOT_FOUND(_UNKNOWN[kind])
    await kind.follow(hub, id, connection).subscribe(connection, message)


def unsubscribe(connection: Connection, message: UnsubscribeMessage) -> None:
    kind, id = _subject(connection, message)
    if feed := hub.feeds(kind).get(id):
        feed.unfollow(connection)
    connection.say(
        UnsubscribedMessage(
            id=message.id,
            match=message.match,
            lobby=message.lobby,
            home=message.home or None,
            tournament=message.tournament,
        )
    )


def versions_sent(connection: Connection) -> dict[str, int]:
    sent = ((feed.id, feed.followers[connection]) for feed in _matches(connection))
    return {match_id: seen.version for match_id, seen in sent if seen}


def _subject(
    connection: Connection, message: SubscribeMessage | UnsubscribeMessage
) -> tuple[type[Any], str]:
    home = connection.player if message.home else None
    ids = {
        MatchFeed: message.match,
        LobbyFeed: message.lobby,
        TournamentFeed: message.tournament,
        HomeFeed: home,
    }
    named = [(kind, id) for kind, id in ids.items() if id]
    if len(named) != 1:
        raise Invalid("match", _ONE_SUBJECT)
    return named[0]


def _matches(connection: Connection) -> list[MatchFeed]:
    return [feed for feed in connection.feeds if isinstance(feed, MatchFeed)]


async def _make_room(connection: Connection) -> None:
    player, elsewhere = connection.player, 0
    if _limits_are_shared():
        # One short query, for which this socket's next move would otherwise queue a second time.
        elsewhere = await in_live_thread(held_elsewhere, player, "subscriptions")
    if elsewhere + hub.roll.held_here(player, "subscriptions") >= limits.SUBSCRIPTIONS.most:
        # An app that never unsubscribes loses nothing by it.
        for feed in _matches(connection):
            if feed.has_nothing_left_for(connection):
                feed.unfollow(connection)
    limits.SUBSCRIPTIONS.admit(elsewhere + hub.roll.held_here(player, "subscriptions"))


def _limits_are_shared() -> bool:
    """A service of several processes has a Redis. A lone one has nobody to ask."""
    return bool(settings.RATE_LIMITS and settings.REDIS_URL)

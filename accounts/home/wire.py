"""The home screen on the wire."""

from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta, structs

from api_schema.base import Wire
from games.summaries import MatchSummary
from lobbies.daily.wire import HomeDaily
from lobbies.matchmaking.wire import TicketBase, TicketView
from lobbies.tournaments.wire import TournamentSummary
from lobbies.wire import AnyLobby
from players.friends.wire import Friend


class HomeMatch(MatchSummary, frozen=True):
    """A match on the home screen."""

    scores: Annotated[
        list[int | None], Meta(description="By seat. Null where the caller may not know yet.")
    ]

    @classmethod
    def of(cls, line: MatchSummary, scores: list[int | None]) -> Self:
        return cls(**structs.asdict(line), scores=scores)


class HomeTicket(TicketBase, frozen=True):
    """A ticket that waits."""

    # An open socket renews any other every few seconds, and the home would never stay the same.
    expires_at: Annotated[datetime, Meta(description="Null unless the ticket is lasting.")] | None

    @classmethod
    def of(cls, ticket: TicketView) -> Self:
        fields = structs.asdict(ticket)
        if not ticket.lasting:
            fields["expires_at"] = None
        return cls(**fields)


class ConnectedFriend(Wire, frozen=True):
    """A friend who has a socket open."""

    player: str
    name: str


class Home(Wire, frozen=True):
    """All that a player's first screen shows."""

    my_turn: Annotated[list[HomeMatch], Meta(description="Nearest deadline first.")]
    waiting: Annotated[list[HomeMatch], Meta(description="Other live matches, latest move first.")]
    invitations: Annotated[list[AnyLobby], Meta(description="Join one by its `code`, or decline.")]
    friend_requests: Annotated[list[Friend], Meta(description="Those received, newest first.")]
    connected_friends: Annotated[list[ConnectedFriend], Meta(description="Newest friend first.")]
    lobbies: Annotated[
        list[AnyLobby], Meta(description="Those before a first match, or with a rematch on offer.")
    ]
    tickets: list[HomeTicket]
    finished: Annotated[list[HomeMatch], Meta(description="The last to end, latest first.")]
    daily: Annotated[list[HomeDaily], Meta(description="Today's deals, one for each game.")]
    tournaments: Annotated[
        list[TournamentSummary], Meta(description="Newest first, until a week after their end.")
    ]

"""Reports and the export, on the wire."""

from datetime import datetime
from typing import Annotated, Literal, Self

from msgspec import Meta

from api_schema.base import Wire
from api_schema.wire import Id
from games.word_wire import DisputeView
from lobbies.daily.wire import ExportedDaily
from lobbies.matchmaking.wire import TicketView
from lobbies.tournaments.wire import ExportedTournament
from players.friends.wire import Friend
from players.models import Report
from players.push.wire import NoticeSettings
from players.sign_in.wire import LinkedIdentity, SignInStatus
from players.wire import BlockView, DeviceView, Profile, TokenView


class NewReport(Wire, frozen=True):
    """A complaint for the moderators. `match` is one in which the player sat."""

    player: Id
    reason: Literal["offensive_name", "harassment", "cheating", "stalling", "other"]
    match: Id | None = None
    tournament: (
        Annotated[Id, Meta(description="One that they organise, such as for its name.")] | None
    ) = None


class ReportView(Wire, frozen=True):
    """A report that the caller made."""

    id: str
    player: str
    reason: str
    match: str | None
    status: Annotated[str, Meta(description="An open string: `open`, `upheld` or `dismissed`.")]
    created_at: datetime
    tournament: str | None

    @classmethod
    def of(cls, one: Report) -> Self:
        assert one.player_id, "a report about a deleted player is for the console only"
        return cls(
            one.id,
            one.player_id,
            one.reason,
            one.match or None,
            one.status,
            one.created_at,
            one.tournament or None,
        )


class ExportedLobby(Wire, frozen=True):
    """A lobby of which the player is a member."""

    id: str
    game: str
    created_at: datetime
    closed_at: datetime | None


class ExportedRemoval(Wire, frozen=True):
    """A lobby from which its host or an admin removed the player."""

    lobby: str
    at: datetime


class ExportedInvitation(Wire, frozen=True):
    """An invitation that the player has not accepted."""

    lobby: str
    status: Annotated[str, Meta(description="An open string: `pending` or `declined`.")]


class ExportedMatch(Wire, frozen=True):
    """A match in which the player sat. Its moves are in its frames and its record."""

    id: str
    game: str
    status: str
    seat: int
    name: Annotated[str, Meta(description="The name under which they played it.")]
    rank: int | None
    score: int | None
    started_at: datetime
    ended_at: datetime | None
    hints: Annotated[int, Meta(description="How many their seat took.")]


class ExportedRating(Wire, frozen=True):
    """The player's rating at one game."""

    game: str
    rating: float
    mu: float
    sigma: float
    matches: int
    wins: int


class ExportedRatingChange(Wire, frozen=True):
    """What one match did to a rating."""

    match: str
    game: str
    before: float
    after: float
    at: datetime


class ExportedTally(Wire, frozen=True):
    """The player's totals at one game, over the old matches that the service has deleted."""

    game: str
    played: int
    wins: int
    draws: int


class DeclinedRequest(Wire, frozen=True):
    """A friend request, by the player or to them, that was declined."""

    by: str
    to: str
    created_at: datetime


class Export(Wire, frozen=True):
    """A player's data, whole. Each list is oldest first."""

    exported_at: datetime
    player: Profile
    created_at: datetime
    seen_at: datetime
    sign_in: SignInStatus
    identities: list[LinkedIdentity]
    tokens: list[TokenView]
    devices: list[DeviceView]
    notices: NoticeSettings
    friends: list[Friend]
    declined_requests: list[DeclinedRequest]
    blocks: list[BlockView]
    reports: list[ReportView]
    disputes: list[DisputeView]
    lobbies: list[ExportedLobby]
    removals: list[ExportedRemoval]
    invitations: list[ExportedInvitation]
    tickets: list[TicketView]
    matches: list[ExportedMatch]
    tournaments: list[ExportedTournament]
    daily: list[ExportedDaily]
    deleted_matches: list[ExportedTally]
    ratings: list[ExportedRating]
    rating_changes: list[ExportedRatingChange]

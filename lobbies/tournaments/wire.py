"""Tournaments on the wire."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta

from api_schema.base import Strict, Wire
from lobbies.wire import PresetId, TurnSeconds

MOST_ROUNDS = 20
LONGEST_BREAK = 14 * 24 * 3600

BreakSeconds = Annotated[
    int, Meta(ge=0, le=LONGEST_BREAK, description="From the end of a round to the next one.")
]
TournamentStatus = Annotated[
    str, Meta(description="An open string: `open`, `playing` or `finished`.")
]
TournamentFormat = Annotated[str, Meta(description="An open string: `swiss` or `round_robin`.")]
PlayerId = Annotated[str, Meta(description="Null once the account is deleted.")]


class NewTournament(Strict, frozen=True, kw_only=True):
    """The terms of a new tournament. What is absent takes the game's default."""

    name: Annotated[str, Meta(description="At most 40 characters. It must pass the name filter.")]
    game: Annotated[str, Meta(max_length=32, description="Any game that seats two.")]
    format: Literal["swiss", "round_robin"]
    rounds: (
        Annotated[
            int, Meta(ge=1, le=MOST_ROUNDS, description="By default, as many as the entrants need.")
        ]
        | None
    ) = None
    turn_seconds: TurnSeconds | None = None
    preset: PresetId | None = None
    break_seconds: BreakSeconds = 0


class RoundToEnd(Wire, frozen=True):
    """The round that the organiser sees. If a later one has begun, nothing is done."""

    round: Annotated[int, Meta(ge=1, le=1000)]


class Organiser(Wire, frozen=True):
    """The player who made a tournament, and runs it."""

    player: PlayerId | None
    name: str


class TournamentStanding(Wire, frozen=True):
    """One entrant's line in the standings."""

    rank: Annotated[int, Meta(description="Equals share one: 1, 1, 3.")]
    player: PlayerId | None
    name: str
    status: Annotated[str, Meta(description="An open string: `active`, `withdrawn` or `removed`.")]
    points: Annotated[float, Meta(description="1 for a win, and 0.5 for a draw.")]
    wins: int
    draws: int
    losses: int
    byes: Annotated[int, Meta(description="Rounds with no opponent.")]
    buchholz: Annotated[float, Meta(description="The sum of the opponents' points.")]
    sonneborn_berger: Annotated[
        float, Meta(description="The same sum, each weighted by the points won against them.")
    ]


class PairedSeat(Wire, frozen=True):
    """An entrant at a table."""

    player: PlayerId | None
    name: str
    points: Annotated[float, Meta(description="Won at this table. Null until its result.")] | None


class PairingView(Wire, frozen=True):
    """A table of one round."""

    round: int
    table: Annotated[int, Meta(description="From 1.")]
    seats: Annotated[list[PairedSeat], Meta(description="By seat. Only one, with no opponent.")]
    match: Annotated[str, Meta(description="Once it is dealt. Only its players can see it.")] | None
    result: (
        Annotated[
            str, Meta(description="An open string: `played`, `forfeit`, `bye` or `unplayed`.")
        ]
        | None
    )


class RoundView(Wire, frozen=True):
    """The tables of one round."""

    round: int
    pairings: list[PairingView]


class TournamentEntry(Wire, frozen=True):
    """The caller's own part in a tournament."""

    standing: TournamentStanding
    pairings: Annotated[list[PairingView], Meta(description="One for each round, oldest first.")]
    match: Annotated[str, Meta(description="The match to play now, if any.")] | None


class TournamentBase(Wire, frozen=True, kw_only=True):
    id: str
    code: Annotated[str, Meta(description="What people type to enter.")]
    name: str
    game: str
    format: TournamentFormat
    status: TournamentStatus
    cancelled: Annotated[bool, Meta(description="It is `finished`, with no winner.")]
    round: Annotated[int, Meta(description="The latest to be paired; 0 before the start.")]
    rounds: Annotated[int, Meta(description="Null until the start, unless it was asked.")] | None
    turn_seconds: TurnSeconds
    preset: str | None
    break_seconds: BreakSeconds
    organiser: Annotated[Organiser, Meta(description="Null for an admin's tournament.")] | None
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None


class TournamentSummary(TournamentBase, frozen=True, kw_only=True):
    """A tournament in a list, or on the home screen."""

    entered: Annotated[bool, Meta(description="False for an organiser who does not play.")]
    rank: Annotated[int, Meta(description="The caller's, once it has finished.")] | None


class TournamentView(TournamentBase, frozen=True, kw_only=True):
    """A tournament, as its organiser or an entrant sees it."""

    version: Annotated[int, Meta(description="Higher after each change.")]
    join_url: Annotated[str, Meta(description="The web client's page for entering.")]
    next_round_at: Annotated[datetime, Meta(description="Set between two rounds.")] | None
    entrants: Annotated[int, Meta(description="How many lines the whole standings have.")]
    playing: Annotated[int, Meta(description="How many tables of this round have no result.")]
    standings: Annotated[list[TournamentStanding], Meta(description="Best first.")]
    pairings: Annotated[list[PairingView], Meta(description="Those of `round`.")]
    you: (
        Annotated[TournamentEntry, Meta(description="Null for an organiser who does not play.")]
        | None
    )


class TournamentInvite(Wire, frozen=True, kw_only=True):
    """What a tournament's code leads to."""

    code: str
    name: str
    game: str
    format: TournamentFormat
    status: TournamentStatus
    round: int
    rounds: int | None
    turn_seconds: TurnSeconds
    organiser_name: str | None
    entrants: int
    joinable: Annotated[bool, Meta(description="Whether a newcomer can enter now.")]


class ExportedTournament(Wire, frozen=True):
    """A tournament that the player organises or has entered. Its matches are among theirs."""

    id: str
    name: str
    game: str
    organiser: Annotated[bool, Meta(description="Whether the player made it.")]
    created_at: datetime
    status: Annotated[str, Meta(description="The player's, as in the standings.")] | None
    joined_at: datetime | None
    rank: int | None
    points: Annotated[list[float], Meta(description="For each round in which they had a result.")]

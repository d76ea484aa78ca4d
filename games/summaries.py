"""A match as a line in a list, made from its rows with no frame."""

import logging
from datetime import datetime
from typing import Annotated

import msgspec
from django.db import Error
from msgspec import Meta

from api_schema.base import Wire
from games.engine import loading
from games.models import Match
from games.rules.base import Outcome
from games.rules.registry import GAMES
from games.wire import BotLevel, MatchOccasion, MatchStatus

log = logging.getLogger(__name__)


class SummarySeat(Wire, frozen=True):
    """Who holds a seat."""

    player: str | None
    name: str
    bot: BotLevel | None


class MatchSummary(Wire, frozen=True):
    """A line in a list of matches. Its fields are those of the latest frame."""

    id: str
    match: Annotated[str, Meta(description="The same as `id`, under the name it has in frames.")]
    lobby: str
    game: str
    version: int
    status: MatchStatus
    seats: list[SummarySeat]
    you: int | None
    turn: int | None
    sandbox: bool
    rated: bool
    occasion: MatchOccasion | None
    deadline: datetime | None
    outcome: Outcome | None
    started_at: datetime
    ended_at: datetime | None
    moved_at: Annotated[datetime, Meta(description="When its latest version was made.")]


def summary(match: Match, player_id: str) -> MatchSummary:
    seats = match.seats.all()
    mine = [seat.number for seat in seats if seat.player_id == player_id and not seat.bot]
    return MatchSummary(
        id=match.id,
        match=match.id,
        lobby=match.lobby,
        game=match.game,
        version=match.board.version,
        status=match.status,
        seats=[SummarySeat(seat.player_id, seat.name, seat.bot or None) for seat in seats],
        you=mine[0] if mine else None,
        turn=match.board.turn,
        sandbox=match.sandbox,
        rated=match.rated,
        occasion=match.occasion,
        deadline=match.board.deadline,
        outcome=msgspec.convert(match.outcome, Outcome) if match.outcome else None,
        started_at=match.started_at,
        ended_at=match.ended_at,
        moved_at=match.board.moved_at,
    )


def running_scores(match: Match, viewer: int | None) -> list[int | None]:
    """All null for a match that cannot be read, which must not take a whole list with it."""
    seats = list(match.seats.all())
    if match.outcome:
        return [seat.score for seat in seats]
    if match.game in GAMES:
        try:
            referee = loading.info_of(match, seats).referee
            state = msgspec.json.decode(match.board.state, type=referee.types.state)
            return list(referee.running_scores(state, viewer))
        except Error:
            raise
        except Exception:
            log.exception("The scores of match %s cannot be read", match.id)
    return [None] * len(seats)

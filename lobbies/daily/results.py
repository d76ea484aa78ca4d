"""What the end of a match is worth in the day's ranking."""

from datetime import date, datetime

import msgspec
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.engine.entries import ABANDONED, COMPLETED
from games.models import Seat
from games.rules.base import Outcome
from games.rules.registry import GAMES
from lobbies.daily import days
from lobbies.models import DailyAttempt
from lobbies.models.daily import Scored, Verdict

FIELDS = ("verdict", "score", "rounds", "merit")
_TIERS = {Verdict.RESIGNED: 0, Verdict.LOST: 1, Verdict.DRAWN: 2, Verdict.WON: 3}
# A tier and the game's three numbers then fit one 64-bit column, which an index can order.
_SPAN = 2**20


def verdict_of(outcome: Outcome) -> Verdict:
    """For the first seat. Bots never resign."""
    mine, *others = outcome.ranks
    if outcome.reason in (ABANDONED, "forfeit"):
        return Verdict.RESIGNED
    if not others:
        return Verdict.WON if outcome.reason == COMPLETED else Verdict.LOST
    return Verdict.LOST if mine > 1 else Verdict.DRAWN if 1 in others else Verdict.WON


def mark(row: Scored, game: str, outcome: Outcome, verdict: Verdict, *, ranked: bool) -> None:
    row.verdict, row.score, row.rounds = verdict, outcome.scores[0], outcome.rounds
    if ranked and verdict in _TIERS:
        merit = _TIERS[verdict]
        for part in GAMES[game].daily_merit(outcome):
            merit = merit * _SPAN + min(max(part + _SPAN // 2, 0), _SPAN - 1)
        row.merit = merit


def read(attempts: QuerySet[DailyAttempt]) -> list[DailyAttempt]:
    """Each with its result if its match has ended, whether or not that is stored yet."""
    seat = Seat.objects.filter(match=OuterRef("match"), number=0)
    rows = attempts.select_related("deal", "match").annotate(
        walked_out=Exists(seat.filter(left=True)), replaced=Exists(seat.exclude(bot=""))
    )
    for row in rows:
        if not row.verdict:
            _judge(row, walked_out=row.walked_out, replaced=row.replaced)
    return list(rows)


def settle(attempts: QuerySet[DailyAttempt]) -> None:
    """Store the results of the ranked attempts that have ended: `games` cannot do it.

    Two nodes that do so at once write the same.
    """
    ended = Q(match=None) | Q(match__ended_at__isnull=False)
    for row in read(attempts.filter(ended, verdict="", ranked=True, deal__game__in=GAMES)):
        unsettled = DailyAttempt.objects.filter(id=row.id, verdict="")
        unsettled.update(**{name: getattr(row, name) for name in FIELDS})


def has_expired(day: date, status: str, ended_at: datetime | None) -> bool:
    """One that an admin left paused is aborted at the close, which is not its player's fault."""
    return status != "aborted" and ended_at is not None and ended_at >= days.close_of(day)


def _judge(attempt: DailyAttempt, *, walked_out: bool, replaced: bool) -> None:
    match, deal = attempt.match, attempt.deal
    if match is None:
        attempt.verdict = Verdict.ABORTED
    elif match.ended_at:
        outcome = msgspec.convert(match.outcome, Outcome)
        # Leaving stops the match at once, even if the bot was still owed a turn to draw level.
        verdict = Verdict.RESIGNED if walked_out else verdict_of(outcome)
        if attempt.ranked and has_expired(deal.day, match.status, match.ended_at):
            verdict = Verdict.EXPIRED
        elif match.status == "aborted" or replaced:
            verdict = Verdict.ABORTED
        mark(attempt, deal.game, outcome, verdict, ranked=attempt.ranked and deal.game in GAMES)

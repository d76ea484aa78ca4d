"""Taking a hint, and asking for an analysis. The thinking is done in `games.coach.worker`."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F

from api_schema.base import Text
from api_schema.problems import FORBIDDEN
from api_schema.wire import encode, now
from games import problems
from games.engine import loading, notices
from games.engine.position import Position
from games.models import Analysis, Board, Hint, Match
from games.rules.base import Action
from games.rules.registry import GAMES
from games.verbs.playing import seat_in_turn
from players import limits
from runtime import pushes

# A node that works on an analysis keeps putting it off by this much. If it dies, another begins.
LEASE = timedelta(seconds=20)
ATTEMPTS = 3
_TRY_AGAIN_AFTER = timedelta(hours=1)


def position_to_advise(
    player_id: str, match_id: str, seen: int | None, stamp: str | None
) -> Position:
    position = loading.load_for(player_id, match_id).position
    info = position.info
    if not info.coach or info.rated or info.occasion in ("daily", "tournament"):
        raise FORBIDDEN(problems.NO_COACH)
    seat_in_turn(position, player_id, position.version if seen is None else seen, stamp)
    return position


@transaction.atomic
def keep_hint(position: Position, action: Action, reason: Text) -> None:
    """Nothing is kept, and nobody is told, if the match moved on while the coach thought."""
    match_id, version, seat = position.info.id, position.version, position.turn
    if seat is None or not Board.objects.filter(match_id=match_id, version=version).exists():
        return
    said = {"action": encode(action).decode(), "reason_en": reason.en, "reason_fr": reason.fr}
    if Hint.objects.get_or_create({"seat": seat, **said}, match_id=match_id, version=version)[1]:
        count = Hint.objects.filter(match_id=match_id, seat=seat).count()
        taken = {"match": match_id, "version": version, "seat": seat, "hints": count}
        pushes.send({"group": notices.topic(match_id), "type": "match.hinted", "taken": taken})


def ask_for_analysis(player_id: str, match: Match) -> Analysis:
    """The match is over, and open to this player. Only asking for new work is counted."""
    if match.status == "aborted":
        raise problems.NO_ANALYSIS()
    problems.require_installed(match.game)
    if analysis := Analysis.objects.filter(match=match).first():
        if analysis.status != "failed":
            return analysis
        if now() < analysis.asked_at + _TRY_AGAIN_AFTER:
            raise problems.NO_ANALYSIS(problems.ANALYSIS_FAILED)
    if match.rules_version != GAMES[match.game].rules_version:
        raise problems.NO_ANALYSIS(problems.OLDER_RULES)
    limits.ANALYSES.spend(player_id)
    if analysis:
        Analysis.objects.filter(match=match, due_at=None, review="").delete()
    return Analysis.objects.get_or_create(match=match)[0]


def claim_analysis() -> str | None:
    """The id of the match that has waited longest, now leased to this node."""
    while due := Analysis.objects.filter(due_at__lte=now()).order_by("due_at").first():
        unclaimed = Analysis.objects.filter(pk=due.pk, due_at=due.due_at)
        if due.attempts >= ATTEMPTS:
            unclaimed.update(due_at=None)
        elif unclaimed.update(due_at=now() + LEASE, attempts=F("attempts") + 1):
            return due.match_id
    return None


def renew_lease(match_id: str) -> None:
    Analysis.objects.filter(pk=match_id, due_at__isnull=False).update(due_at=now() + LEASE)


def keep_analysis(match_id: str, review: bytes) -> None:
    """The first to finish is kept, so an analysis never changes once it has been read."""
    Analysis.objects.filter(pk=match_id, review="").update(review=review.decode(), due_at=None)

"""Deciding a pairing that has a match: by its outcome, or because it cannot be waited for."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from api_schema.base import Problem, Refusal
from api_schema.wire import now
from games import verbs as matches
from games.engine import versions
from games.engine.position import OVER
from games.models import Match
from games.problems import MATCH_OVER, MATCH_UNREADABLE
from lobbies.models import Entrant, Pairing, Tournament
from lobbies.models.lobbies import SLOW
from lobbies.models.tournaments import DRAW, LOSS, WIN

# How long a round waits for a match that stands still: with no clock, or paused by an admin.
PATIENCE = timedelta(days=3)
PATIENCE_WHEN_FAST = timedelta(minutes=15)
MOST_MISSED = 2

Result = Pairing.Result


def undecided() -> QuerySet[Pairing]:
    return Pairing.objects.filter(result=None)


def decidable() -> Q:
    """The pairings whose match is over, or is not to be waited for."""
    at = now()
    unclocked = Q(turn_seconds=0) | Q(status="paused")
    stalled = unclocked & Q(board__moved_at__lt=at - PATIENCE)
    stalled |= Q(~SLOW, status="paused", board__moved_at__lt=at - PATIENCE_WHEN_FAST)
    match = Match.objects.filter(Q(status__in=OVER) | stalled, id=OuterRef("match"))
    return Q(called=True) | Q(Exists(match))


def decide(tournament: Tournament, pairing: Pairing) -> None:
    """Under the tournament's lock. It stays undecided if the match ends by itself just then."""
    if not pairing.match_id:
        record(pairing, Result.UNPLAYED, DRAW, DRAW)
        return
    match = Match.objects.select_related("board").get(id=pairing.match_id)
    if match.status in OVER:
        _take_outcome(pairing, match)
        return
    absent: Collection[int] = ()
    came: Collection[int] = ()
    if match.status == "playing" and not (tournament.cancelled or tournament.dropping_round):
        came, absent = _attendance(match, match.board.turn)
        if not pairing.called:
            absent = {match.board.turn or 0}
    people = dict(match.seats.filter(bot="", left=False).values_list("number", "player"))
    absent = [seat for seat in absent if seat in people]
    with _unless_over():
        # Whoever the organiser would not wait for must not be told that they resigned.
        if absent and not pairing.called:
            matches.resign(people[absent[0]], match.id)
        elif not matches.abort(match.id):
            # It could not be read, so nobody could have moved.
            absent = ()
        if absent:
            _forfeit(pairing, absent)
            _count_absences(pairing, absent, came)
        else:
            record(pairing, Result.UNPLAYED, DRAW, DRAW)


def resign(entrant: Entrant) -> None:
    """Give up the match under way, if any. A bot that an admin has seated plays on."""
    theirs = undecided().filter(Q(first=entrant) | Q(second=entrant))
    live = Match.objects.filter(id__in=theirs.values("match")).exclude(status__in=OVER)
    for match in live.filter(seats__player=entrant.player_id, seats__bot="", seats__left=False):
        # A seat that has reached the game's goal cannot resign: its match ends as it would have.
        with _unless_over(), suppress(Refusal):
            matches.resign(entrant.player_id or "", match.id)


def record(pairing: Pairing, result: str, first: int, second: int) -> None:
    pairing.result, pairing.first_halves, pairing.second_halves = result, first, second
    pairing.save(update_fields=["result", "first_halves", "second_halves"])


def _take_outcome(pairing: Pairing, match: Match) -> None:
    if match.status == "aborted":
        record(pairing, Result.UNPLAYED, DRAW, DRAW)
        return
    first, second = match.outcome["ranks"]
    halves = (WIN, LOSS) if first < second else (LOSS, WIN) if second < first else (DRAW, DRAW)
    came, absent = _attendance(match)
    # The clock withdraws one seat first, and the other has not won for that if it is empty too.
    if len(absent) == 2 or any(halves[seat] == LOSS for seat in absent):
        _forfeit(pairing, absent)
    else:
        record(pairing, Result.PLAYED, *halves)
    _count_absences(pairing, absent, came)


def _attendance(match: Match, to_move: int | None = None) -> tuple[set[int], set[int]]:
    """The seats that have done something, and those that have had a turn and done nothing."""
    done = {(one.seat, one.kind) for one in versions.stored(match.id) if one.seat is not None}
    awaited = {to_move, *(seat for seat, kind in done if kind in ("time_out", "absence"))}
    came = {seat for seat, kind in done if kind in ("action", "resign")}
    return came, {seat for seat in awaited - came if seat is not None}


def _forfeit(pairing: Pairing, absent: Collection[int]) -> None:
    record(pairing, Result.FORFEIT, *(LOSS if seat in absent else WIN for seat in (0, 1)))


def _count_absences(pairing: Pairing, absent: Collection[int], came: Collection[int]) -> None:
    """A seat that never had a turn has shown nothing, and its count stands."""
    seated = [one for one in (pairing.first_id, pairing.second_id) if one is not None]
    missing = [seated[seat] for seat in absent]
    present = [seated[seat] for seat in came if seat not in absent]
    Entrant.objects.filter(id__in=present, missed__gt=0).update(missed=0)
    if missing:
        active = Entrant.objects.filter(id__in=missing, status=Entrant.Status.ACTIVE)
        active.update(missed=F("missed") + 1)
        active.filter(missed__gte=MOST_MISSED).update(status=Entrant.Status.WITHDRAWN)


@contextmanager
def _unless_over() -> Iterator[None]:
    """Players take no lock, so a match may end at any moment.

    One that cannot be read has just been aborted, which an error here would roll back.
    """
    try:
        yield
    except Problem as problem:
        if problem.code not in (MATCH_OVER.name, MATCH_UNREADABLE.name):
            raise

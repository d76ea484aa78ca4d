"""How a tournament goes on by itself, in steps that any node may take at any time.

A step is one short transaction under the tournament's lock, and finds its work in the rows alone.
So a node may die between any two steps, and the end of a match does nothing for its tournament.
"""

import logging
from datetime import timedelta
from secrets import SystemRandom

from django.db.models import Q

from api_schema.base import Problem
from api_schema.database import OUTAGE
from api_schema.wire import now
from games.engine import dealing
from games.engine.dealing import Order
from games.problems import require_installed
from lobbies import arranging
from lobbies.models import Entrant, Pairing, Tournament
from lobbies.models.tournaments import DRAW, LOSS, WIN
from lobbies.tournaments import changes, loading, pairing, results
from players import notices
from players.blocks import estranged
from players.models import Player
from runtime import sql

log = logging.getLogger(__name__)

# Few, since on SQLite every move waits while a step is taken.
TABLES_A_STEP = 4
# More, so that the answer to the organiser of a class shows the whole of what they did.
TABLES_A_REQUEST = 16
_SET_ASIDE = timedelta(minutes=1)

Result, Status = Pairing.Result, Tournament.Status


def due() -> list[str]:
    """The tournaments with a step to take. Both queries read an index of live rows only."""
    at = now()
    between_rounds = sql.exists("lobbies_tournament", "next_round_at <= %s", at)
    if not between_rounds and not sql.exists("lobbies_pairing", "result IS NULL"):
        return []
    waiting = results.undecided().filter(Q(match=None) | results.decidable())
    ids = {
        *waiting.values_list("tournament", flat=True),
        *Tournament.objects.filter(next_round_at__lte=at).values_list("id", flat=True),
    }
    if not ids:
        return []
    ready = Tournament.objects.filter(id__in=ids).exclude(retry_at__gt=at)
    return list(ready.values_list("id", flat=True))


def try_step(tournament_id: str) -> bool:
    """As `step`. A tournament that fails is set aside, and holds up no other."""
    try:
        return step(tournament_id)
    except OUTAGE:
        raise
    except Problem as problem:
        log.warning("Tournament %s waits for a minute: %s", tournament_id, problem)
    except Exception:
        log.exception("Tournament %s cannot go on, and is set aside for a minute", tournament_id)
    Tournament.objects.filter(id=tournament_id).update(retry_at=now() + _SET_ASIDE)
    return False


def step(tournament_id: str) -> bool:
    """False if there was nothing to do."""
    seen = loading.load(tournament_id)
    # Worked out before the lock is taken. The results on which it rests can no longer change.
    tables = next_round(seen) if seen.next_round_at and seen.next_round_at <= now() else None
    with changes.locked(tournament_id) as tournament:
        if tables is not None and tournament.next_round_at and tournament.round == seen.round:
            if tournament.version != seen.version:
                # Someone may have entered or left meanwhile. Under the lock, nobody else can.
                tables = next_round(tournament)
            begin(tournament, tables, TABLES_A_STEP)
            return True
        worked = _settle(tournament, TABLES_A_STEP) or _deal(tournament, TABLES_A_STEP)
        if worked or tournament.retry_at:
            tournament.retry_at = None
            _close_round(tournament)
            changes.changed(tournament)
        return worked


def next_round(tournament: Tournament) -> list[Pairing]:
    """Its pairings, unsaved. There are none if too few entrants are left."""
    able = dict(loading.able(tournament).values_list("player", "id"))
    apart = {frozenset(able[player] for player in pair) for pair in estranged(able)}
    ids, tallies = set(able.values()), loading.sheet(tournament).standings
    if len(ids) < 2:
        return []
    if tournament.format == Tournament.Format.SWISS:
        field = [one.contender for one in tallies if one.entrant in ids]
        tables = pairing.swiss(field, apart, SystemRandom())
    else:
        drawn = tournament.entrants.exclude(number=None).order_by("number")
        schedule = pairing.round_robin(
            list(drawn.values_list("id", flat=True)), tournament.round + 1
        )
        tables = [table for table in schedule if ids.intersection(table)]
    had_a_bye = {one.entrant for one in tallies if one.had_a_bye}
    met: list[Pairing] = []
    alone: list[Pairing] = []
    for first, second in tables:
        if second is None and first not in had_a_bye:
            alone.append(Pairing(first_id=first, result=Result.BYE, first_halves=WIN))
        elif second is None or frozenset((first, second)) in apart:
            # Half a point, or blocking everyone would win a tournament. No opponent is named.
            alone += [_sitting_out(one) for one in (first, second) if one is not None]
        else:
            met.append(Pairing(first_id=first, second_id=second))
    return met + sorted(alone, key=lambda one: one.first_id)


def begin(tournament: Tournament, pairings: list[Pairing], most_dealt: int) -> None:
    """Store the next round, and deal its first tables. Under the tournament's lock."""
    if not pairings:
        end(tournament)
        changes.changed(tournament)
        return
    tournament.round += 1
    tournament.next_round_at = tournament.retry_at = None
    for table, one in enumerate(pairings, 1):
        one.tournament, one.round, one.table = tournament, tournament.round, table
    Pairing.objects.bulk_create(pairings)
    _deal(tournament, most_dealt)
    _close_round(tournament)
    changes.changed(tournament)
    changes.show_on_homes(tournament)


def catch_up(tournament: Tournament) -> Tournament:
    """For a verb, under the lock: so that its answer shows what it has brought about."""
    _settle(tournament, TABLES_A_REQUEST)
    _close_round(tournament)
    return changes.changed(tournament)


def end(tournament: Tournament) -> None:
    """The caller saves it."""
    tournament.status, tournament.ended_at = Status.FINISHED, now()
    tournament.next_round_at = tournament.retry_at = None
    if not tournament.cancelled:
        if tournament.dropping_round:
            tournament.pairings.filter(round=tournament.round).delete()
            tournament.round -= 1
        tournament.rounds = tournament.round
        standings = loading.sheet(tournament).standings
        ranked = [Entrant(id=one.entrant, rank=one.rank) for one in standings]
        Entrant.objects.bulk_update(ranked, ["rank"])
    told = changes.audience(tournament)
    notices.send("tournament_ended", told, game=tournament.game, tournament=tournament.id)
    changes.show_on_homes(tournament)


def order_of(tournament: Tournament) -> Order:
    require_installed(tournament.game)
    deck = dealing.find_deck(tournament.game, None)
    return Order(deck, tournament.options, tournament.turn_seconds, occasion="tournament")


def _settle(tournament: Tournament, most: int) -> bool:
    ready = results.undecided().filter(results.decidable(), tournament=tournament)
    batch = list(ready.order_by("table")[:most])
    for one in batch:
        results.decide(tournament, one)
    return bool(batch)


def _deal(tournament: Tournament, most: int) -> bool:
    waiting = results.undecided().filter(tournament=tournament, match=None, called=False)
    if not (batch := list(waiting.order_by("table")[:most])):
        return False
    able = dict(loading.able(tournament).filter(id__in=_seated(batch)).values_list("id", "player"))
    # Locked against a ban or a deletion. Waiting for a row could deadlock, so its table waits.
    free = Player.objects.select_for_update(skip_locked=True, no_key=True)
    held = free.filter(banned_at=None, leaving_at=None).in_bulk(able.values())
    order, apart, worked = order_of(tournament), estranged(held), False
    for one in batch:
        players = [able.get(entrant or 0) for entrant in (one.first_id, one.second_id)]
        if not all(players):
            results.record(one, Result.FORFEIT, *(WIN if there else LOSS for there in players))
        elif frozenset(players) in apart:
            results.record(one, Result.UNPLAYED, DRAW, DRAW)
        elif all(player in held for player in players):
            one.match_id = arranging.deal(order, [held[player] for player in players]).info.id
            one.save(update_fields=["match"])
        else:
            continue
        worked = True
    return worked


def _close_round(tournament: Tournament) -> None:
    if tournament.status != Status.PLAYING or tournament.pairings.filter(result=None).exists():
        return
    if tournament.round >= (tournament.rounds or 0) or loading.able(tournament).count() < 2:
        end(tournament)
    elif not tournament.next_round_at:
        tournament.next_round_at = now() + timedelta(seconds=tournament.break_seconds)


def _sitting_out(entrant: int) -> Pairing:
    return Pairing(first_id=entrant, result=Result.UNPLAYED, first_halves=DRAW)


def _seated(pairings: list[Pairing]) -> set[int]:
    return {entrant for one in pairings for entrant in (one.first_id, one.second_id) if entrant}

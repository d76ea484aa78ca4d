"""How many matches each player has won, drawn and lost, those that were deleted included."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games.engine.entries import ABANDONED, COMPLETED
from games.models import Seat, Tally


class Totals(NamedTuple):
    played: int = 0
    # First place, alone or not.
    first: int = 0
    draws: int = 0


def totals_of(player_id: str) -> dict[str, Totals]:
    """By game. In one statement, since a match may be going from its seats to a tally."""
    tallies = Tally.objects.filter(player=player_id).values_list("player", "game", *Totals._fields)
    parts = defaultdict(list)
    for _, game, *counts in _counted(player=player_id).union(tallies, all=True):
        parts[game].append(counts)
    return {game: Totals(*map(sum, zip(*parts[game], strict=True))) for game in parts}


def carry_over(match_ids: Collection[str]) -> None:
    """Call in the transaction that deletes these matches. One such runs at a time."""
    for player_id, game, *counts in _counted(match__in=match_ids, player__isnull=False):
        added = dict(zip(Totals._fields, counts, strict=True))
        tally = Tally.objects.filter(player=player_id, game=game)
        if not tally.update(**{name: F(name) + more for name, more in added.items()}):
            Tally.objects.create(player_id=player_id, game=game, **added)


def _counted(**which: object) -> QuerySet[Any]:
    # A seat that a bot took over says nothing about the player.
    seats = Seat.objects.filter(**which, bot="", match__status="finished")
    seats = seats.exclude(match__occasion="lesson")
    rivals = Seat.objects.filter(match=OuterRef("match")).exclude(id=OuterRef("id"))
    # Alone at the table, a player always ranks first: only reaching the goal is a win.
    earned = Q(Exists(rivals)) | Q(match__outcome__reason=COMPLETED)
    came_first = Q(earned, rank=1) & ~Q(match__outcome__reason=ABANDONED)
    return (
        seats.order_by()
        .values_list("player", "match__game")
        .annotate(
            played=Count("id"),
            first=Count("id", filter=came_first),
            draws=Count("id", filter=Q(Exists(rivals.filter(rank=1)), came_first)),
        )
    )

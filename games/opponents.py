"""Who has played against whom."""

from typing import Any

from django.db.models import Count, Max, OuterRef, Q, QuerySet, Subquery

from games.models import Seat
from players.models import Block, Player


def have_played(player_id: str, other_id: str) -> bool:
    """A match under way counts."""
    return Seat.objects.filter(player=player_id, match__seats__player=other_id).exists()


def opponents_of(player_id: str) -> QuerySet[Any]:
    """Players, each with `played_at` and the score. Only the player's own blocks hide anyone."""
    mine = Seat.objects.filter(player=player_id)
    blocked = Block.objects.filter(player=player_id).values("blocked")
    # A seat that a bot took over says nothing about the player.
    my_rank = Subquery(mine.filter(match=OuterRef("seats__match"), bot="").values("rank"))
    counted = Q(seats__match__status="finished", seats__bot="")
    # The counts make the join an outer one, and SQLite would then begin with every player. A plain
    # comparison shows it that the seat must exist.
    theirs = Q(seats__match__in=mine.values("match"), seats__number__gte=0)
    return (
        Player.objects.filter(theirs, banned_at=None)
        .exclude(Q(id=player_id) | Q(id__in=blocked))
        .annotate(
            played_at=Max("seats__match__started_at"),
            wins=Count("seats", filter=counted & Q(seats__rank__gt=my_rank)),
            draws=Count("seats", filter=counted & Q(seats__rank=my_rank)),
            losses=Count("seats", filter=counted & Q(seats__rank__lt=my_rank)),
        )
    )

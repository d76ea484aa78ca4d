"""A day's results, among all registered players or among friends."""

from collections.abc import Iterable

from django.db.models import Count, Q, QuerySet

from lobbies.daily import results
from lobbies.models import DailyAttempt, DailyDeal
from players.friends.loading import circle_of


def board(deal: DailyDeal, friends_of: str | None = None) -> QuerySet[DailyAttempt]:
    """A guest costs nothing to make, and could scout the deal. Friends know whom they trust."""
    results.settle(deal.attempts.all())
    ranked = deal.attempts.filter(
        merit__isnull=False, player__banned_at=None, player__leaving_at=None
    )
    if friends_of:
        return ranked.filter(player__in=circle_of(friends_of))
    return ranked.filter(Q(player__username__isnull=False) | Q(player__linked=True))


class Ranks:
    """Equal merits share a rank: 1, 1, 3. One query serves any number of them."""

    def __init__(self, board: QuerySet[DailyAttempt]) -> None:
        counts: Iterable[tuple[int, int]] = board.values_list("merit").annotate(Count("id"))
        self._counts = dict(counts)
        self.players = sum(self._counts.values())

    def of(self, merit: int | None) -> int | None:
        if merit is None:
            return None
        return 1 + sum(count for other, count in self._counts.items() if other > merit)

"""How many players are ahead of a rating, at a cost that does not grow with their number.

Ratings have two decimals, so a game has a few thousand `Rung`s at most. A task moves each changed
rating to its rung. Until then it is counted apart, so that a rank is always exact, and the end of
a match waits for no shared row.
"""

from collections import Counter
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import F

from games.models import Rating
from games.models.ratings import UNCOUNTED

_BATCH = 200
# One statement, since the task may be at work. The conditions on the game and the rating are in
# the sums: in a `WHERE`, they would have the database walk the leaderboard.
_AHEAD = """
    WITH uncounted AS (
        SELECT game, rating, counted FROM games_rating
        WHERE CASE WHEN counted = rating THEN 0 ELSE 1 END = 1
    ), amendments (game, rating, players) AS (
        SELECT game, rating, 1 FROM uncounted
        UNION ALL SELECT game, counted, -1 FROM uncounted
        UNION ALL SELECT %(game)s, (
            SELECT rating FROM games_rating WHERE player_id = banned.id AND game = %(game)s
        ), -1 FROM players_player AS banned WHERE banned_at IS NOT NULL
    )
    SELECT SUM(players) FILTER (WHERE rating > %(rating)s), SUM(players)
    FROM games_rung WHERE game = %(game)s AND rating >= %(rating)s
    UNION ALL SELECT
        SUM(players) FILTER (WHERE game = %(game)s AND rating > %(rating)s),
        SUM(players) FILTER (WHERE game = %(game)s AND rating >= %(rating)s)
    FROM amendments
"""
_ADD = """
    INSERT INTO games_rung (game, rating, players) VALUES (%s, %s, %s)
    ON CONFLICT (game, rating) DO UPDATE SET players = games_rung.players + excluded.players
"""


class Ahead(NamedTuple):
    better: int
    # With those who have the very same rating.
    as_good: int


def ahead_of(game: str, rating: float) -> Ahead:
    """Banned players do not count."""
    with connection.cursor() as cursor:
        cursor.execute(_AHEAD, {"game": game, "rating": rating})
        return Ahead(*(sum(filter(None, parts)) for parts in zip(*cursor.fetchall(), strict=True)))


def count_some() -> bool:
    """Move some ratings to their rungs. True if more may be waiting."""
    waiting = Rating.objects.filter(UNCOUNTED).order_by("updated_at")
    # An idle node takes no turn to write.
    if not waiting.exists():
        return False
    with transaction.atomic():
        ratings = list(waiting.select_for_update(skip_locked=True)[:_BATCH])
        change = Counter((one.game, one.rating) for one in ratings)
        change.subtract(_rungs_of(ratings))
        _add(change)
        Rating.objects.filter(id__in=[one.id for one in ratings]).update(counted=F("rating"))
    return len(ratings) == _BATCH


def forget(player_id: str) -> None:
    """Call in the transaction that deletes a player."""
    change: Counter[tuple[str, float]] = Counter()
    change.subtract(_rungs_of(list(Rating.objects.filter(player=player_id).select_for_update())))
    _add(change)


def _rungs_of(ratings: list[Rating]) -> list[tuple[str, float]]:
    return [(one.game, one.counted) for one in ratings if one.counted is not None]


def _add(change: Counter[tuple[str, float]]) -> None:
    with connection.cursor() as cursor:
        # In one order, so that two nodes never deadlock.
        cursor.executemany(_ADD, [(*rung, more) for rung, more in sorted(change.items()) if more])

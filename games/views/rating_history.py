"""A player's rating over time, in few enough points to draw."""

from datetime import date
from math import ceil
from typing import Annotated

from django.db.models import Window
from django.db.models.functions import Mod, RowNumber
from msgspec import Meta

from api_schema.base import Wire
from api_schema.operations import operation
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from games.models import Rating, RatingChange
from games.problems import NO_SUCH_GAME
from games.ranks import ahead_of
from games.rules.registry import GAMES
from players.authentication import PlayerRequest
from players.generics import PlayerView
from players.models import Player
from players.problems import NO_SUCH_PLAYER

MOST_POINTS = 200


class RatingPoint(Wire, frozen=True):
    """A rating as one rated match left it."""

    # No hour, and no match: a stranger need not know when a child plays, or with whom.
    day: Annotated[date, Meta(description="In UTC.")]
    matches: Annotated[int, Meta(description="Rated matches so far, this one included.")]
    rating: float


class RatingHistory(Wire, frozen=True):
    """A player's rating at one game, over time. It is 0 before the first point."""

    rank: Annotated[int, Meta(description="On the leaderboard. Null with no rating.")] | None
    points: Annotated[
        list[RatingPoint],
        Meta(description=f"Oldest first. At most {MOST_POINTS}, evenly spaced, with the latest."),
    ]


class PlayerRatings(PlayerView):
    @operation("getRatingHistory")
    def get(self, request: PlayerRequest, player_id: str, game: str) -> Response[RatingHistory]:
        """Read a player's rank, and their rating over time. A banned player is not found."""
        if game not in GAMES:
            raise NOT_FOUND(NO_SUCH_GAME)
        if not Player.objects.filter(id=player_id, banned_at=None).exists():
            raise NOT_FOUND(NO_SUCH_PLAYER)
        rating = Rating.objects.filter(player=player_id, game=game).first()
        if rating is None:
            return Response(RatingHistory(None, []))
        rank = 1 + ahead_of(game, rating.rating).better
        return Response(RatingHistory(rank, _points(rating)))


def _points(rating: Rating) -> list[RatingPoint]:
    step = max(1, ceil(rating.matches / MOST_POINTS))
    since = Window(RowNumber(), order_by=("-at", "-id")) - 1
    changes = RatingChange.objects.filter(player=rating.player_id, game=rating.game)
    kept = changes.annotate(since=since, skipped=Mod(since, step)).filter(skipped=0)
    return [
        RatingPoint(at.date(), rating.matches - back, after)
        for at, back, after in kept.order_by("-since").values_list("at", "since", "after")
    ]

"""How players have done: leaderboards, totals and the history of a rating."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, cast

from msgspec import Meta

from api_schema.base import Wire
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Page
from games.models import Rating, RatingChange
from games.problems import NO_SUCH_GAME
from games.ranks import Ahead, ahead_of
from games.rules.registry import GAMES
from games.totals import Totals, totals_of
from players.authentication import PlayerRequest
from players.friends.loading import circle_of
from players.generics import PlayerView
from players.models import Player
from players.problems import NO_SUCH_PLAYER


class Skill(Wire, frozen=True):
    """A player's rating at one game, from rated matches only."""

    rating: Annotated[float, Meta(description="`mu` less three times `sigma`. It starts at 0.")]
    mu: Annotated[float, Meta(description="The estimate of the player's strength.")]
    sigma: Annotated[float, Meta(description="How uncertain that estimate is.")]
    matches: int
    wins: int


class Standing(Skill, frozen=True):
    """A line of a leaderboard."""

    rank: Annotated[int, Meta(description="Equal ratings share a rank: 1, 1, 3.")]
    player: str
    name: str


class GameTotals(Wire, frozen=True):
    """A player's finished matches of one game, rated or not."""

    game: str
    played: int
    wins: Annotated[int, Meta(description="First place, alone.")]
    draws: Annotated[int, Meta(description="First place, shared.")]
    losses: int
    skill: Annotated[Skill, Meta(description="Null before a first rated match.")] | None


class PlayerStats(Wire, frozen=True):
    """What anyone may know of a player."""

    id: str
    name: str
    games: list[GameTotals]


class RatedMatch(Wire, frozen=True):
    """What one match did to the caller's rating."""

    match: str
    game: str
    rank: int
    before: float
    after: float
    at: datetime


class RatedMatchQuery(PageQuery, frozen=True):
    game: Annotated[tuple[str, ...], Meta(description="Only matches of this game.")] = ()


class LeaderboardQuery(PageQuery, frozen=True):
    friends: Annotated[
        bool, Meta(description="Only the caller and their friends, ranked among themselves.")
    ] = False


class Leaderboard(PlayerView):
    ordering = "-rating"
    # Everyone who has played one match has one of a few ratings.
    long_ties = True

    @operation("getLeaderboard")
    def get(
        self, request: PlayerRequest, game: str, query: LeaderboardQuery
    ) -> Response[Page[Standing]]:
        """List a game's rated players, best first."""
        if game not in GAMES:
            raise NOT_FOUND(NO_SUCH_GAME)
        # Not a join, for which PostgreSQL would read every player.
        banned = Player.objects.filter(banned_at__isnull=False)
        board = Rating.objects.filter(game=game).exclude(player__in=banned)
        if query.friends:
            board = board.filter(player__in=circle_of(request.user.id))
        rows = self.paginate_queryset(board.select_related("player")) or []

        def ahead(rating: float) -> Ahead:
            if query.cursor and not query.friends:
                return ahead_of(game, rating)
            # The first page has all that it needs, and a circle of friends is small.
            ratings = [row.rating for row in (board if query.cursor else rows)]
            better = sum(one > rating for one in ratings)
            return Ahead(better, better + ratings.count(rating))

        standings = [
            Standing(
                row.rating,
                row.mu,
                row.sigma,
                row.matches,
                row.wins,
                rank,
                row.player_id,
                row.player.name,
            )
            for row, rank in zip(rows, _ranks(rows, ahead), strict=True)
        ]
        return cast(Response[Page[Standing]], self.get_paginated_response(standings))


class MyStats(PlayerView):
    @operation("getMyStats")
    def get(self, request: PlayerRequest) -> Response[PlayerStats]:
        """Read the caller's totals and rating at each game."""
        return Response(stats_of(request.user))


class MyRatings(PlayerView):
    ordering = "-at"

    @operation("listMyRatings")
    def get(self, request: PlayerRequest, query: RatedMatchQuery) -> Response[Page[RatedMatch]]:
        """List what each rated match did to the caller's rating, newest first."""
        changes = RatingChange.objects.filter(player=request.user)
        if query.game:
            changes = changes.filter(game__in=query.game)
        return self.page(changes, _rated_match)


class OnePlayer(PlayerView):
    @operation("getPlayer")
    def get(self, request: PlayerRequest, player_id: str) -> Response[PlayerStats]:
        """Read a player's name, totals and ratings. A banned player is not found."""
        player = Player.objects.filter(id=player_id, banned_at=None).first()
        if player is None:
            raise NOT_FOUND(NO_SUCH_PLAYER)
        return Response(stats_of(player))


def stats_of(player: Player) -> PlayerStats:
    counts = totals_of(player.id)
    skills = {
        row.game: Skill(row.rating, row.mu, row.sigma, row.matches, row.wins)
        for row in Rating.objects.filter(player=player)
    }
    games = []
    for game in GAMES:
        played, first, draws = counts.get(game, Totals())
        games.append(
            GameTotals(game, played, first - draws, draws, played - first, skills.get(game))
        )
    return PlayerStats(player.id, player.name, games)


def _ranks(rows: list[Rating], ahead: Callable[[float], Ahead]) -> list[int]:
    """A tie may have begun on an earlier page."""
    if not rows:
        return []
    top = rows[0].rating
    better, as_good = ahead(top)
    below = [row.rating for row in rows if row.rating < top]
    return [
        1 + (better if one.rating == top else as_good + below.index(one.rating)) for one in rows
    ]


def _rated_match(change: RatingChange) -> RatedMatch:
    return RatedMatch(
        change.match_id, change.game, change.rank, change.before, change.after, change.at
    )

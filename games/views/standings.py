"""How players have done: leaderboards, totals and the history of a rating."""

from datetime import datetime
from typing import Annotated, cast

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from msgspec import Meta

from api_schema.base import Wire
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Page
from games.engine.entries import ABANDONED, COMPLETED
from games.models import Rating, RatingChange, Seat
from games.problems import NO_SUCH_GAME
from games.rules.registry import GAMES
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
            for row, rank in zip(rows, _ranks(board, rows), strict=True)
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
    # A seat that a bot took over says nothing about the player.
    seats = Seat.objects.filter(player=player, bot="", match__status="finished")
    seats = seats.exclude(match__occasion="lesson")
    rivals = Seat.objects.filter(match=OuterRef("match")).exclude(id=OuterRef("id"))
    # Alone at the table, a player always ranks first: only reaching the goal is a win.
    earned = Q(Exists(rivals)) | Q(match__outcome__reason=COMPLETED)
    came_first = Q(earned, rank=1) & ~Q(match__outcome__reason=ABANDONED)
    rows = seats.values_list("match__game").annotate(
        played=Count("id"),
        first=Count("id", filter=came_first),
        draws=Count("id", filter=Q(Exists(rivals.filter(rank=1)), came_first)),
    )
    counts = {game: rest for game, *rest in rows.order_by()}
    skills = {
        row.game: Skill(row.rating, row.mu, row.sigma, row.matches, row.wins)
        for row in Rating.objects.filter(player=player)
    }
    games = []
    for game in GAMES:
        played, first, draws = counts.get(game, (0, 0, 0))
        games.append(
            GameTotals(game, played, first - draws, draws, played - first, skills.get(game))
        )
    return PlayerStats(player.id, player.name, games)


def _ranks(board: QuerySet[Rating], rows: list[Rating]) -> list[int]:
    """In one query, though a tie may have begun on an earlier page."""
    if not rows:
        return []
    top = rows[0].rating
    ahead = board.filter(rating__gte=top).aggregate(
        better=Count("id", filter=Q(rating__gt=top)), as_good=Count("id")
    )
    below = [row.rating for row in rows if row.rating < top]
    return [
        1 + (ahead["better"] if row.rating == top else ahead["as_good"] + below.index(row.rating))
        for row in rows
    ]


def _rated_match(change: RatingChange) -> RatedMatch:
    return RatedMatch(
        change.match_id, change.game, change.rank, change.before, change.after, change.at
    )

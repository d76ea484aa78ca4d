"""Routes about the daily deal."""

from typing import Annotated, cast

from msgspec import Meta

from api_schema.base import Wire
from api_schema.operations import operation
from api_schema.pagination import KeysetPagination, PageQuery
from api_schema.response import Response
from api_schema.wire import now
from games.engine import seals
from games.engine.frames import frame
from games.problems import DEAL_SEALED, DECK_UNPLAYABLE, MATCH_UNREADABLE
from games.wire import AnyFrame
from lobbies.daily import days, deals, ranking, showing, verbs
from lobbies.daily.wire import Daily, DailyChoice, DailyLeaderboard, Day
from players.authentication import PlayerRequest
from players.generics import PlayerView


class DailyQuery(Wire, frozen=True):
    day: Day | None = None


class DailyLeaderboardQuery(PageQuery, frozen=True):
    day: Day | None = None
    friends: Annotated[
        bool, Meta(description="Only the caller and their friends, guests included.")
    ] = False


class OneDaily(PlayerView):
    @operation("getDaily", problems=(DECK_UNPLAYABLE,))
    def get(self, request: PlayerRequest, game: str, query: DailyQuery) -> Response[Daily]:
        """Read today's deal, or a past day's, with the caller's result and streak."""
        deal = deals.deal_of(game, days.read(query.day))
        return Response(showing.describe(deal, request.user, self.site, self.language))

    @operation(
        "playDaily",
        status=201,
        other_statuses=(200,),
        problems=(DEAL_SEALED, DECK_UNPLAYABLE, MATCH_UNREADABLE),
    )
    def post(self, request: PlayerRequest, game: str, body: DailyChoice) -> Response[AnyFrame]:
        """Start the caller's one attempt (201), or return it (200). A past day is unranked."""
        position, new = verbs.begin(request.user, game, days.read(body.day))
        shown = frame(position, position.info.seat_of(request.user.id), now())
        return Response(shown, status=201 if new else 200)


class DailyResults(PlayerView):
    ordering = "-merit"

    @operation("getDailyLeaderboard", problems=(DECK_UNPLAYABLE,))
    def get(
        self, request: PlayerRequest, game: str, query: DailyLeaderboardQuery
    ) -> Response[DailyLeaderboard]:
        """Rank a day's registered players, or the caller's friends, beside the bot's own result."""
        player, deal = request.user, deals.deal_of(game, days.read(query.day))
        # Asked first: once the seal is gone, no result can be missing from what follows.
        final = not seals.holds(deal.seed)
        board = ranking.board(deal, player.id if query.friends else None)
        # Only the caller's own blocks hide a line, so nobody learns that they are blocked.
        shown = board.exclude(player__in=player.blocks.values("blocked"))
        page = list(self.paginate_queryset(shown.select_related("player")) or ())
        rest = cast(KeysetPagination, self.paginator).next
        return Response(showing.leaderboard(deal, board, page, rest, player=player, final=final))

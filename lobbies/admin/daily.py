"""Each day's deal and its results. Nobody, not even a superuser, sees a seed that is sealed."""

from django.contrib import admin
from django.http import HttpRequest

from games.admin.by_game import BY_GAME, game_name
from games.engine import seals
from games.rules.lot import commitment
from games.rules.registry import GAMES
from lobbies.daily import bot, days, ranking
from lobbies.models import DailyDeal
from lobbies.models.daily import Scored
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import NOTHING, Facts, Table, badges, code, link, when

_TOP = 50


def _result(row: Scored) -> str:
    return f"{row.verdict} in round {row.rounds}, score {row.score}" if row.verdict else NOTHING


@admin.register(DailyDeal)
class DailyDealAdmin(ActionsOnlyAdmin):
    actions = None
    list_display = ["title", "bots_result"]
    list_filter = [BY_GAME]
    sortable_by = ()
    ordering = ["-day", "-game"]

    @admin.display(description="deal")
    def title(self, deal: DailyDeal) -> str:
        return f"{game_name(deal.game)}, {deal.day}"

    @admin.display(description="the bot's result")
    def bots_result(self, deal: DailyDeal) -> str:
        return _result(deal)

    def facts(self, request: HttpRequest, deal: DailyDeal) -> Facts:
        sealed = seals.holds(deal.seed)
        level = f" ({bot.level_for(deal.game)})" if deal.game in GAMES else ""
        return {
            "Status": badges("sealed" if sealed else "finished"),
            "Day ends": when(days.end_of(deal.day)),
            "Attempts": deal.attempts.filter(ranked=True).count(),
            f"The bot{level}": _result(deal),
            "Deck": link(request, "games.deck", deal.deck_id, deal.deck.name),
            "Commitment": code(commitment(deal.seed)),
            "Seed": "Hidden until the day and its last attempt are over"
            if sealed
            else code(deal.seed),
        }

    def tables(self, request: HttpRequest, deal: DailyDeal) -> list[Table | None]:
        board = ranking.board(deal)
        ranks = ranking.Ranks(board)
        rows = [
            [
                ranks.of(row.merit),
                link(request, "players.player", row.player_id, row.player.name),
                _result(row),
                link(request, "games.match", row.match_id, row.match_id and "Match"),
            ]
            for row in board.select_related("player").order_by("-merit", "-id")[:_TOP]
        ]
        title = f"Registered players ({ranks.players})"
        return [Table(title, ["Rank", "Player", "Result", ""], rows)]

"""What a player is told of a day. None of it names a seed, a card or another player's match."""

from django.db.models import QuerySet

from games.engine import seals
from games.rules.lot import commitment
from games.rules.registry import GAMES
from lobbies.daily import bot, days, deals, ranking, results, streaks, wire
from lobbies.daily.ranking import Ranks
from lobbies.daily.sharing import share_text
from lobbies.models import DailyAttempt, DailyDeal
from lobbies.models.daily import Scored
from players.models import Player


def describe(deal: DailyDeal, player: Player, site: str, language: str) -> wire.Daily:
    ranks, today = Ranks(ranking.board(deal)), seals.today()
    mine = {one.ranked: one for one in results.read(deal.attempts.filter(player=player))}
    calendar = streaks.calendars(player.id)[deal.game]

    def result(attempt: DailyAttempt | None) -> wire.DailyResult | None:
        if not attempt or not attempt.verdict:
            return None
        streak = streaks.ending_on(calendar, deal.day) if attempt.ranked else 0
        rank = ranks.of(attempt.merit) if player.registered else None
        return wire.DailyResult(*_score(attempt), rank, share_text(attempt, streak, site, language))

    attempt, practice = mine.get(True), mine.get(False)
    return wire.Daily(
        game=deal.game,
        day=deal.day.isoformat(),
        today=deal.day == today,
        ends_at=days.end_of(deal.day),
        closes_at=days.close_of(deal.day),
        sealed=seals.holds(deal.seed),
        commitment=commitment(deal.seed),
        goal=GAMES[deal.game].daily_goal.say(language),
        opponent=deals.OPPONENT if deal.seats > 1 else None,
        match=attempt.match_id if attempt else None,
        result=result(attempt),
        practice=wire.DailyPractice(practice.match_id, result(practice))
        if practice and practice.match_id
        else None,
        streak=streaks.current(calendar, today),
        best_streak=streaks.best(calendar),
        players=ranks.players,
        bot=_bot(deal, ranks),
    )


def leaderboard(
    deal: DailyDeal,
    board: QuerySet[DailyAttempt],
    page: list[DailyAttempt],
    next_url: str | None,
    *,
    player: Player,
    final: bool,
) -> wire.DailyLeaderboard:
    ranks = Ranks(board)

    def line(row: DailyAttempt) -> wire.DailyStanding:
        # A result may come in between the page and the counts, and still has a rank.
        rank = ranks.of(row.merit)
        assert rank, "the board has only ranked results"
        return wire.DailyStanding(*_score(row), rank, row.player_id, row.player.name)

    own = board.filter(player=player).select_related("player").first()
    return wire.DailyLeaderboard(
        game=deal.game,
        day=deal.day.isoformat(),
        final=final,
        players=ranks.players,
        bot=_bot(deal, ranks),
        mine=line(own) if own else None,
        results=[line(row) for row in page],
        next=next_url,
    )


def on_home(player_id: str) -> list[wire.HomeDaily]:
    """It draws no deal: most homes are read on days when their player does not take one."""
    today, calendars, lines = seals.today(), streaks.calendars(player_id), []
    for game in GAMES:
        taken = calendars[game].get(today)
        status = "new" if not taken else "playing" if taken.live else "done"
        match, streak = taken.match if taken else None, streaks.current(calendars[game], today)
        lines.append(wire.HomeDaily(game, today.isoformat(), status, match, streak))
    return lines


def exported(player: Player) -> list[wire.ExportedDaily]:
    return [
        wire.ExportedDaily(
            one.deal.game,
            one.deal.day.isoformat(),
            one.ranked,
            one.match_id,
            one.started_at,
            wire.DailyScore(*_score(one)) if one.verdict else None,
        )
        for one in results.read(player.daily_attempts.order_by("started_at"))
    ]


def _score(row: Scored) -> tuple[str, int, int]:
    return row.verdict, row.score, row.rounds


def _bot(deal: DailyDeal, ranks: Ranks) -> wire.DailyBot | None:
    rank = ranks.of(deal.merit)
    return wire.DailyBot(*_score(deal), bot.level_for(deal.game), rank) if rank else None

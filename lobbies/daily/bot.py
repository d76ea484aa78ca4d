"""The bot's own result: it plays the day's deal from the players' seat, and sees what they do."""

import asyncio
from datetime import timedelta

from api_schema.wire import now
from games.engine.luck import luck_of_state
from games.engine.thinking import BotProcess, Terminated
from games.rules.base import Level, Outcome
from games.rules.lot import Lot, commitment
from games.rules.registry import GAMES
from lobbies.daily import deals, results
from lobbies.models import DailyDeal
from runtime.threads import in_thread

EVERY = 2
# After this, any node starts again. The result is the same whoever works it out.
_LEASE = timedelta(minutes=1)
# For an added game that its bots never finish.
_PATIENCE = 600


def level_for(game: str) -> Level:
    return "expert" if "expert" in GAMES[game].bot_levels else "hard"


async def play_due() -> None:
    """In a process of its own, for as long as there is work: no live bot's turn waits for it."""
    process = BotProcess()
    try:
        while deal := await in_thread(_claim):
            try:
                async with asyncio.timeout(_PATIENCE):
                    outcome = await _play(deal, process)
            except Terminated:
                return
            await in_thread(_store, deal, outcome)
    finally:
        process.kill()


def _claim() -> DailyDeal | None:
    due = DailyDeal.objects.filter(bot_due_at__lte=now(), game__in=GAMES)
    deal = max(due, key=lambda one: one.day, default=None)
    return deal if deal and due.filter(id=deal.id).update(bot_due_at=now() + _LEASE) else None


async def _play(deal: DailyDeal, process: BotProcess) -> Outcome:
    terms = await in_thread(deals.terms_of, deal)
    referee = await in_thread(terms.referee)
    step = referee.deal(Lot(deal.seed))
    while (outcome := referee.outcome(step.state)) is None:
        level = deals.OPPONENT if referee.turn(step.state) else level_for(deal.game)
        luck = luck_of_state(commitment(deal.seed), step.state)
        action = await process.think(terms, step.state, level, luck)
        step = referee.apply(step.state, step.face_down, action)
    return outcome


def _store(deal: DailyDeal, outcome: Outcome) -> None:
    results.mark(deal, deal.game, outcome, results.verdict_of(outcome), ranked=True)
    deal.bot_due_at = None
    deal.save(update_fields=[*results.FIELDS, "bot_due_at"])

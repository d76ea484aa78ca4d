"""Beginning an attempt, and ending those that their players forgot."""

import logging
from datetime import date
from typing import NamedTuple

from django.db import transaction

from api_schema.base import Problem
from api_schema.wire import now
from games import verbs as matches
from games.engine import loading, seals
from games.engine.position import LIVE, Position
from games.problems import DEAL_SEALED
from lobbies import arranging, limits
from lobbies.daily import days, deals, results
from lobbies.models import DailyAttempt, DailyDeal
from players.models import Player
from players.problems import BANNED
from players.verbs import lock

log = logging.getLogger(__name__)

_BATCH = 50


class Begun(NamedTuple):
    position: Position
    new: bool


def begin(player: Player, game: str, day: date) -> Begun:
    """Today's one attempt or, on a past day, a practice. Or the one that is under way."""
    deal = deals.deal_of(game, day)
    with transaction.atomic():
        player = lock(player)
        if player.banned_at:
            raise BANNED()
        for attempt in player.daily_attempts.filter(deal=deal).select_related("match"):
            if (match := attempt.match) and (
                match.status in LIVE or (attempt.ranked and day >= seals.today())
            ):
                return Begun(loading.load(match.id).position, new=False)
        ranked = day >= seals.today() and seals.keep(deal.seed)
        if not ranked:
            # It would show the cards to someone whose other account is still playing them.
            if seals.holds(deal.seed):
                raise DEAL_SEALED()
            limits.DAILY_PRACTICE.spend(player.id)
            player.daily_attempts.filter(deal=deal, ranked=False).delete()
        return Begun(_deal(player, deal, ranked=ranked), new=True)


def close_past_days() -> bool:
    """Resign some attempts that have outlived their day, and store results. True if more remain."""
    unsettled = DailyAttempt.objects.filter(verdict="", ranked=True)
    late = unsettled.filter(deal__day__lt=days.oldest_open(), match__status__in=LIVE)
    expired = 0
    for player, match, status in late.values_list("player", "match", "match__status")[:_BATCH]:
        try:
            if status == "paused":
                matches.abort(match)
            else:
                matches.resign(player, match)
            expired += 1
        except Problem as problem:
            # Another node got there first, or only the bot's last turn is left to play.
            log.debug("Match %s did not expire: %s", match, problem)
    if expired == _BATCH:
        return True
    results.settle(unsettled)
    return False


def _deal(player: Player, deal: DailyDeal, *, ranked: bool) -> Position:
    position = arranging.deal(deal.order, [player, *[deals.OPPONENT] * (deal.seats - 1)])
    DailyAttempt.objects.create(
        deal=deal, player=player, ranked=ranked, match_id=position.info.id, started_at=now()
    )
    return position

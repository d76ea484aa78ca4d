"""What the server does by itself when a board falls due, with nobody connected."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial

from django.db import InterfaceError, OperationalError, connection

from api_schema.wire import now
from games import verbs
from games.engine import claims, loading, outages
from games.engine.bot_turns import BotTurns
from games.engine.cache import positions
from games.engine.claims import Claim
from games.engine.position import Live
from games.problems import GameNotInstalled
from runtime import metrics
from runtime.sqlite.writer import together
from runtime.threads import in_live_thread

log = logging.getLogger(__name__)

TICK = 0.2
_BATCH = 10
# After these, any node takes the board up again. The first is long enough for a busy bot.
_BOT_LEASE = timedelta(seconds=10)
_DEADLINE_LEASE = timedelta(seconds=1)
_SET_ASIDE = timedelta(minutes=1)


async def tick(bot_turns: BotTurns) -> None:
    more = True
    while more:
        bots, more = await in_live_thread(sweep, bot_turns.room())
        for live in bots:
            bot_turns.begin(live)


def sweep(room_for_bots: int) -> tuple[list[Live], bool]:
    """Enforce some due deadlines. Gives the bots' turns claimed, and whether more may be due.

    A bot for which there is no room is left as it is, and holds up no time-out.
    """
    # Read first: the pulse vouches for no later moment, and the database may stall on the way.
    at = now()
    outages.make_good()
    deadline_is_due, bot_is_due = claims.any_due(at)
    deadlines, turns = [], []
    if deadline_is_due:
        deadlines = claims.take(claims.DEADLINES, _BATCH, at, now() + _DEADLINE_LEASE)
        _enforce(_read(deadlines))
    if bot_is_due and room_for_bots > 0:
        turns = claims.take(claims.BOT_TURNS, min(_BATCH, room_for_bots), at, now() + _BOT_LEASE)
    bots = [live for live in _read(turns).values() if live.position.bot_to_move]
    return bots, _BATCH in (len(deadlines), len(turns))


def _read(claimed: list[Claim]) -> dict[Claim, Live]:
    """Without the matches that have moved on since their claim, which fall due anew."""
    found = {}
    for claim in claimed:
        metrics.CLOCK_LATENESS.observe((now() - claim.was_due_at).total_seconds())
        with _set_aside_if_it_fails(claim):
            live = positions.recall(claim.match)
            if not live or _head(live) != (claim.version, claim.stamp, claim.deadline):
                live = loading.load(claim.match)
            if live.position.version == claim.version:
                found[claim] = live
    return found


def _head(live: Live) -> tuple[int, str, datetime | None]:
    return live.position.version, live.position.stamp, live.position.deadline


def _enforce(due: dict[Claim, Live]) -> None:
    if connection.vendor == "sqlite":
        outcomes = together([partial(verbs.enforce_deadline, live) for live in due.values()])
        for claim, outcome in zip(due, outcomes, strict=True):
            if isinstance(outcome, Exception):
                with _set_aside_if_it_fails(claim):
                    raise outcome
    else:
        # A transaction that held many boards could deadlock with a deletion or a rated ending.
        for claim, live in due.items():
            with _set_aside_if_it_fails(claim):
                verbs.enforce_deadline(live)


@contextmanager
def _set_aside_if_it_fails(claim: Claim) -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except GameNotInstalled as missing:
        log.warning("Match %s waits. %s", claim.match, missing.detail.en)
        claim.put_off(now() + _SET_ASIDE)
    except Exception:
        log.exception("Match %s cannot be played on, and is set aside for a minute", claim.match)
        claim.put_off(now() + _SET_ASIDE)

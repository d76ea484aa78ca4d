"""What the server does by itself when a board falls due, with nobody connected."""

import logging
from datetime import timedelta

from django.db import InterfaceError, OperationalError

from api_schema.wire import now
from games import bot_turns, loading, outages, verbs
from games.models import Board
from games.position import Live
from runtime import metrics
from runtime.threads import in_thread

log = logging.getLogger(__name__)

TICK = 0.2
_BATCH = 25
# Long enough for a busy bot; after it, any node takes the turn up again.
_LEASE = timedelta(seconds=10)
_SET_ASIDE = timedelta(minutes=1)


async def tick() -> None:
    more = True
    while more:
        bots, more = await in_thread(sweep, bot_turns.room())
        for live in bots:
            bot_turns.begin(live)


def sweep(room_for_bots: int) -> tuple[list[Live], bool]:
    """Enforce some due deadlines. Gives the bots' turns claimed, and whether more may be due."""
    # Read first: the pulse vouches for no later moment, and the database may stall on the way.
    at = now()
    outages.make_good()
    due = Board.objects.filter(due_at__lt=at).order_by("due_at")
    boards = list(due.values_list("match_id", "version", "due_at")[:_BATCH])
    bots: list[Live] = []
    for match_id, version, due_at in boards:
        board = Board.objects.filter(match_id=match_id, version=version, due_at=due_at)
        if due_at:
            metrics.CLOCK_LATENESS.observe((now() - due_at).total_seconds())
        try:
            live = loading.load(match_id)
            if not live.position.bot_to_move:
                verbs.expire(match_id)
            elif len(bots) >= room_for_bots:
                # Sent to the back of the queue, so that waiting bots never hold up a time-out.
                board.update(due_at=now() + timedelta(seconds=1))
            elif board.update(due_at=now() + _LEASE):
                bots.append(live)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            log.exception("Match %s cannot be played on, and is set aside for a minute", match_id)
            board.update(due_at=now() + _SET_ASIDE)
    return bots, len(boards) == _BATCH

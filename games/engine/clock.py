"""What the server does by itself when a board falls due, with nobody connected."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from api_schema.wire import now
from games import verbs
from games.engine import loading, outages
from games.engine.bot_turns import BotTurns
from games.engine.position import Live
from games.models import Board
from games.problems import GameNotInstalled
from runtime import metrics, sql
from runtime.threads import in_live_thread

log = logging.getLogger(__name__)

TICK = 0.2
_BATCH = 25
# Long enough for a busy bot; after it, any node takes the turn up again.
_LEASE = timedelta(seconds=10)
_SET_ASIDE = timedelta(minutes=1)
_DUE = f"""
    SELECT match_id, version, due_at FROM games_board WHERE due_at < %s
    ORDER BY due_at LIMIT {_BATCH}
"""


class _Due(NamedTuple):
    match: str
    version: int
    at: datetime

    def put_off(self, by: timedelta) -> bool:
        """False if another node has dealt with it meanwhile."""
        board = Board.objects.filter(match_id=self.match, version=self.version, due_at=self.at)
        return bool(board.update(due_at=now() + by))


async def tick(bot_turns: BotTurns) -> None:
    more = True
    while more:
        bots, more = await in_live_thread(sweep, bot_turns.room())
        for live in bots:
            bot_turns.begin(live)


def sweep(room_for_bots: int) -> tuple[list[Live], bool]:
    """Enforce some due deadlines. Gives the bots' turns claimed, and whether more may be due."""
    # Read first: the pulse vouches for no later moment, and the database may stall on the way.
    at = now()
    outages.make_good()
    boards = sql.rows(sql.Statement(_DUE, [sql.stamp(at)]))
    bots: list[Live] = []
    for match_id, version, due_at in boards:
        due = _Due(match_id, version, sql.moment(due_at) or at)
        metrics.CLOCK_LATENESS.observe((now() - due.at).total_seconds())
        try:
            live = loading.load(match_id)
            if not live.position.bot_to_move:
                verbs.enforce_deadline(live)
            elif len(bots) >= room_for_bots:
                # Sent to the back of the queue, so that waiting bots never hold up a time-out.
                due.put_off(timedelta(seconds=1))
            elif due.put_off(_LEASE):
                bots.append(live)
        except (OperationalError, InterfaceError):
            raise
        except GameNotInstalled as missing:
            log.warning("Match %s waits. %s", match_id, missing.detail.en)
            due.put_off(_SET_ASIDE)
        except Exception:
            log.exception("Match %s cannot be played on, and is set aside for a minute", match_id)
            due.put_off(_SET_ASIDE)
    return bots, len(boards) == _BATCH

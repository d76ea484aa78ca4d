"""Taking due boards, so that no other process works on them for a while.

A claim puts `due_at` off, and holds no lock afterwards. If its process dies, the board falls due
again. If it is only slow, two processes act, and the guard on a version lets one through.
"""

from datetime import datetime
from typing import NamedTuple

from django.db import connection, transaction

from games.models import Board
from runtime import sql
from runtime.sql import Statement, stamp

# A subquery rather than a join, so that the only plan is to walk the index of due boards.
_DUE = """
    FROM games_board WHERE due_at < %s AND COALESCE((
        SELECT bot FROM games_seat
        WHERE games_seat.match_id = games_board.match_id AND number = games_board.turn
    ), '') {bot} '' ORDER BY due_at
"""
DEADLINES, BOT_TURNS = _DUE.format(bot="="), _DUE.format(bot="<>")
_ANY_DUE = f"SELECT (SELECT 1 {DEADLINES} LIMIT 1), (SELECT 1 {BOT_TURNS} LIMIT 1)"
_READ = "SELECT match_id, version, stamp, deadline, due_at {due} LIMIT {most}"
# One statement, so that a process that hangs holds no row.
_CLAIM = """
    WITH due AS MATERIALIZED ({read} FOR UPDATE SKIP LOCKED), put_off AS (
        UPDATE games_board SET due_at = %s WHERE match_id = ANY(ARRAY(SELECT match_id FROM due))
    ) TABLE due
"""


class Claim(NamedTuple):
    match: str
    version: int
    stamp: str | None
    deadline: datetime | None
    was_due_at: datetime

    def put_off(self, until: datetime) -> None:
        Board.objects.filter(match_id=self.match, version=self.version).update(due_at=until)


def any_due(at: datetime) -> tuple[bool, bool]:
    """Whether a deadline is, and whether a bot's turn is. It writes and locks nothing."""
    [(deadline, bot_turn)] = sql.rows(Statement(_ANY_DUE, [stamp(at)] * 2))
    return bool(deadline), bool(bot_turn)


def take(due: str, most: int, at: datetime, until: datetime) -> list[Claim]:
    """Of the `DEADLINES` or the `BOT_TURNS` that were due at a time, the most overdue."""
    read = _READ.format(due=due, most=most)
    if connection.vendor == "postgresql":
        found = sql.rows(Statement(_CLAIM.format(read=read), [at, until]))
    else:
        with transaction.atomic():
            found = sql.rows(Statement(read, [stamp(at)]))
            Board.objects.filter(match_id__in=[row[0] for row in found]).update(due_at=until)
    return [
        Claim(match, version, its_stamp, sql.moment(deadline), sql.moment(due_at) or at)
        for match, version, its_stamp, deadline, due_at in found
    ]

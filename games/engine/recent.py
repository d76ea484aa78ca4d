"""Finding in the database the notices whose pushes may have been lost."""

from collections import deque
from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from django.db import connection

from api_schema.wire import now
from games.engine import loading, notices
from games.engine.position import Position
from runtime import sql

_FEW = 200
# A move is dated before it commits, and by another node's clock.
_SLACK = timedelta(seconds=30)
# SQLite keeps to the order of a CROSS JOIN, and `id + 0` keeps each search within its match.
_BY_PLAYER = """
    SELECT player_id, mine.match_id, 1 + COALESCE((
        SELECT version FROM games_move WHERE match_id = mine.match_id AND id + 0 <= %s
        ORDER BY version DESC LIMIT 1
    ), -1)
    FROM (
        SELECT player_id, match_id FROM games_seat WHERE player_id {among} AND rank IS NULL
        UNION ALL
        SELECT player_id, match_id FROM games_seat WHERE player_id {among} AND ended_at > %s
    ) AS mine
    WHERE (
        SELECT games_move.id FROM games_board CROSS JOIN games_move
        WHERE games_board.match_id = mine.match_id AND moved_at > %s
        AND games_move.match_id = mine.match_id AND games_move.version = games_board.version
    ) > %s
"""
# With no upper bound, SQLite would walk every move, in the order of their matches.
_BY_MOVE = """
    SELECT player_id, moved.match_id, first FROM (
        SELECT match_id, MIN(version) AS first FROM games_move WHERE id > %s AND id <= %s
        GROUP BY match_id
    ) AS moved JOIN games_seat ON games_seat.match_id = moved.match_id
"""


class RecentMoves:
    def __init__(self) -> None:
        self.reads = 0
        # A move may commit after one stored later, so each read looks back over the one before.
        self._marks: deque[tuple[int, datetime]] = deque(maxlen=2)

    def read(self, players: Collection[str]) -> list[tuple[str, str, int]]:
        """These players' matches that have moved lately: player, match and first new version.

        It goes through the new moves or through the players, whichever are fewer. So its work is
        bounded by this node's own players, however busy the others are.
        """
        at = now()
        [(mark,)] = sql.rows(sql.Statement("SELECT COALESCE(MAX(id), 0) FROM games_move", []))
        # The first read comes after the node's first sign-in, so it must look back too.
        since, then = self._marks[0] if self._marks else (mark - _FEW, at)
        found = []
        if players and mark - since > max(_FEW, len(players)):
            found = _by_player(players, since, then - _SLACK)
        elif players and mark != since:
            # Planned each time: the best plan depends on how many moves there are.
            with connection.cursor() as cursor:
                cursor.execute(_BY_MOVE, [since, mark])
                found = cursor.fetchall()
        self._marks.append((mark, at))
        self.reads += 1
        return [row for row in found if row[0] in players]


def _by_player(players: Collection[str], since: int, then: datetime) -> list[Any]:
    ids, lately = sql.texts(players), sql.stamp(then)
    values = [since, ids, ids, lately, lately, since]
    return sql.rows(sql.Statement(_BY_PLAYER.format(among=sql.among()), values))


def notices_for(player_id: str, match_id: str, first: int) -> list[tuple[str, Position]]:
    """What a player was due from this version on. A turn that has passed on is left out."""
    latest = loading.load(match_id).position
    since = loading.history(latest, max(first - 2, -1), latest.version + 1)
    chain: list[Position | None] = [*since] if first else [None, *since]
    return [
        (notice.type, after)
        for before, after in pairwise(chain)
        if after
        for notice in notices.notices(before, after)
        if notice.player == player_id and (notice.type != "your_turn" or after.turn == latest.turn)
    ]

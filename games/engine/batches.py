"""Writing the ordinary moves of several matches in one commit."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

import msgspec
from django.db import connection

from games.engine import storage
from games.engine.storage import Change, as_text
from players.notices import owe_each
from runtime import sql


class _Sent(msgspec.Struct, gc=False):
    match: str
    seen_stamp: str
    seen_deadline: datetime | None
    version: int
    stamp: str
    state: str
    face_down: str
    turn: int | None
    deadline: datetime | None
    due_at: datetime | None
    at: datetime
    seat: int | None
    action: str
    key: str
    events: str
    attendance: str
    lobby: str
    game: str
    # The player whose turn begins, if one is to be told.
    called: str | None


# A board that is locked is left for its move to be made alone: no batch waits, or deadlocks.
# Every version's sign is 1. Without that equality, PostgreSQL would expect a hundred rows, and keep
# a plan that reads a young service's tables whole.
_STORE = """
    WITH sent AS MATERIALIZED (
        SELECT * FROM json_to_recordset(%s::json) AS sent (
            match text, seen_stamp text, seen_deadline timestamptz, version integer, stamp text,
            state text, face_down text, turn smallint, deadline timestamptz, due_at timestamptz,
            at timestamptz, seat smallint, action text, key text, events text, attendance text,
            lobby text, game text, called text
        ) WHERE sign(version) = 1
    ), stored AS (
        UPDATE games_board
        SET version = sent.version, stamp = sent.stamp, state = sent.state,
            face_down = sent.face_down, turn = sent.turn, time_left = NULL,
            deadline = sent.deadline, due_at = sent.due_at, moved_at = sent.at
        FROM sent WHERE match_id = (
            SELECT match_id FROM games_board
            WHERE match_id = sent.match AND version = sent.version - 1 AND stamp = seen_stamp
            AND (deadline IS NULL OR deadline = seen_deadline)
            FOR NO KEY UPDATE SKIP LOCKED
        ) AND (
            SELECT 1 FROM games_move
            WHERE match_id = sent.match AND seat = sent.seat AND key = sent.key AND NOT (key = '')
        ) IS NULL
        RETURNING sent.*
    ), moves AS (
        INSERT INTO games_move (
            match_id, version, stamp, kind, seat, action, key,
            status, state, events, attendance, deadline, at
        ) SELECT match, version, stamp, 'action', seat, action, key,
            'playing', state, events, attendance, deadline, at
        FROM stored
    ), deliveries AS ({deliveries})
    SELECT match FROM stored
"""


def store(changes: Sequence[Change]) -> set[str]:
    """The matches that took their change. Each match may have one."""
    stored = (_in_one_statement if connection.vendor == "postgresql" else _in_turn)(changes)
    made = (one for one in changes if one.before.info.id in stored)
    storage.announce([(one.live, one.entry, one.told) for one in made])
    return stored


def _in_one_statement(changes: Sequence[Change]) -> set[str]:
    sent = msgspec.json.encode([_row(change) for change in changes]).decode()
    return {match for (match,) in sql.rows(sql.Statement(_statement(), [sent]))}


@cache
def _statement() -> str:
    return _STORE.format(deliveries=owe_each("stored"))


def _row(change: Change) -> _Sent:
    before, (after, face_down), entry, key, told = change
    return _Sent(
        after.info.id,
        before.stamp,
        before.deadline,
        after.version,
        after.stamp,
        as_text(after.state),
        as_text(face_down),
        after.turn,
        after.deadline,
        storage.due_at(after),
        after.at,
        entry.seat,
        as_text(entry.action),
        key or "",
        after.events.decode(),
        as_text(after.attendance),
        after.info.lobby,
        after.info.referee.id,
        told[0].player if told else None,
    )


def _in_turn(changes: Sequence[Change]) -> set[str]:
    written = sql.write_each([storage.statements(change) for change in changes])
    return {change.before.info.id for change, done in zip(changes, written, strict=True) if done}

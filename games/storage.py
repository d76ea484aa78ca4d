"""Writing a match's versions. A move's statements are in SQL: the ORM would double its cost."""

from collections import OrderedDict
from datetime import datetime, timedelta
from threading import Lock

import msgspec
from django.conf import settings
from django.db import IntegrityError, connection, transaction

from api_schema.wire import encode
from games import notices, ratings
from games.entries import Entry, outcome_of
from games.models import Board, Match, Seat
from games.position import Live, Position

# The deadline is part of the guard because an outage renews it without making a version.
_UPDATE_BOARD = """
    UPDATE games_board
    SET version = %s, state = %s, face_down = %s, turn = %s, deadline = %s, due_at = %s,
        moved_at = %s
    WHERE match_id = %s AND version = %s AND (deadline IS NULL OR deadline = %s)
"""
_INSERT_MOVE = """
    INSERT INTO games_move (
        match_id, version, kind, seat, action, key, status, state, events, attendance, deadline, at
    ) VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
"""

_MOST_REMEMBERED = 10_000
_remembered: OrderedDict[str, Live] = OrderedDict()
_remembering = Lock()


def recall(match_id: str) -> Live | None:
    """What this node last wrote, which saves the next move a read.

    Another node may have moved on since: the guard on the write finds that out.
    """
    return _remembered.get(match_id)


def store_deal(live: Live) -> None:
    """Write version 0, inside the transaction that made the match and its seats."""
    position = live.position
    state, face_down = _text(position.state), _text(live.face_down)
    Match.objects.filter(id=position.sitting.id).update(dealt_face_down=face_down)
    Board.objects.create(
        match_id=position.sitting.id,
        version=0,
        state=state,
        face_down=face_down,
        turn=position.turn,
        deadline=position.deadline,
        due_at=_due_at(position),
        moved_at=position.at,
    )
    _record(None, live, Entry("deal"), state, None)


def store(before: Position, live: Live, entry: Entry, key: str | None = None) -> bool:
    """Write the next version. False if the match has moved on, or if the key is taken."""
    after = live.position
    state = _text(after.state)
    stamp = connection.ops.adapt_datetimefield_value
    board = (
        after.version,
        state,
        _text(live.face_down),
        after.turn,
        stamp(after.deadline),
        stamp(_due_at(after)),
        stamp(after.at),
        before.sitting.id,
        before.version,
        stamp(before.deadline),
    )
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(_UPDATE_BOARD, board)
            if not cursor.rowcount:
                return False
            _record(before, live, entry, state, key)
    except IntegrityError:
        if key is None:
            raise
        return False
    return True


def _record(before: Position | None, live: Live, entry: Entry, state: str, key: str | None) -> None:
    after = live.position
    stamp = connection.ops.adapt_datetimefield_value
    move = (
        after.sitting.id,
        after.version,
        entry.kind,
        entry.seat,
        _text(entry.action) if entry.action else "",
        key or "",
        after.status,
        state,
        after.events.decode(),
        _text(after.attendance),
        stamp(after.deadline),
        stamp(after.at),
    )
    with connection.cursor() as cursor:
        cursor.execute(_INSERT_MOVE, move)
    if before and before.sitting is not after.sitting:
        _reseat(after)
    if after.over:
        _finish(after)
    elif before and before.status != after.status:
        Match.objects.filter(id=after.sitting.id).update(status=after.status)
    transaction.on_commit(lambda: _remember(live))
    notices.announce(before, after)


def _reseat(position: Position) -> None:
    sitting = position.sitting
    Match.objects.filter(id=sitting.id).update(rated=sitting.rated)
    for number, sitter in enumerate(sitting.sitters):
        Seat.objects.filter(match_id=sitting.id, number=number).update(
            player=sitter.player, name=sitter.name, bot=sitter.bot or "", left=sitter.left
        )


def _finish(position: Position) -> None:
    """Every match ends here, whatever ended it, in the transaction of its last version."""
    sitting = position.sitting
    outcome = outcome_of(sitting.referee, position.state)
    assert outcome, "a match that is over has an outcome"
    Match.objects.filter(id=sitting.id).update(
        status=position.status, outcome=msgspec.to_builtins(outcome), ended_at=position.at
    )
    for number, (rank, score) in enumerate(zip(outcome.ranks, outcome.scores, strict=True)):
        Seat.objects.filter(match_id=sitting.id, number=number).update(rank=rank, score=score)
    if sitting.rated and position.status == "finished":
        ratings.rate(position, outcome)


def _due_at(position: Position) -> datetime | None:
    if position.bot_to_move:
        return position.at + timedelta(seconds=settings.BOT_PAUSE)
    return position.expires_at


def _remember(live: Live) -> None:
    match_id = live.position.sitting.id
    with _remembering:
        _remembered.pop(match_id, None)
        if not live.position.over:
            _remembered[match_id] = live
            if len(_remembered) > _MOST_REMEMBERED:
                _remembered.popitem(last=False)


def _text(value: object) -> str:
    return encode(value).decode()

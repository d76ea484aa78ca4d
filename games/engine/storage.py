"""Writing a match's versions. A move's statements are in SQL: the ORM would double its cost."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F

from api_schema.wire import encode, now
from games.engine import notices, ratings
from games.engine.cache import positions
from games.engine.entries import ABORTED, Entry, outcome_of
from games.engine.notices import Notice
from games.engine.position import LIVE, Live, Position
from games.models import Board, Match, Seat
from games.rules.base import Outcome
from runtime import metrics, pushes, sql
from runtime.inserts import insert
from runtime.sql import Statement, stamp

# The stamp is part of the guard because a version number may be used twice, across a failover.
# Release 0.1.0 stamps no move, and during an upgrade it leaves the board's stamp as it was.
# The deadline is part of the guard because an outage renews it without making a version.
_UPDATE_BOARD = """
    UPDATE games_board
    SET version = %s, stamp = %s, state = %s, face_down = %s, turn = %s, time_left = %s,
        deadline = %s, due_at = %s, moved_at = %s
    WHERE match_id = %s AND version = %s AND (stamp = %s OR %s = (
        SELECT COALESCE(stamp, '') FROM games_move
        WHERE match_id = games_board.match_id AND version = games_board.version
    ))
    AND (deadline IS NULL OR deadline = %s)
    AND NOT EXISTS (
        SELECT 1 FROM games_move WHERE match_id = %s AND seat = %s AND key = %s AND NOT (key = '')
    )
"""
_INSERT_MOVE = """
    INSERT INTO games_move (
        match_id, version, stamp, kind, seat, action, key,
        status, state, events, attendance, deadline, at
    ) SELECT %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s WHERE {guarded}
"""


class Change(NamedTuple):
    """A version that is yet to be written, and the one that it follows from."""

    before: Position
    live: Live
    entry: Entry
    key: str | None
    told: list[Notice]

    @property
    def is_ordinary(self) -> bool:
        """Whether it leaves the match's own row and its seats as they are."""
        after = self.live.position
        return after.status == self.before.status and after.info is self.before.info


def store_deal(live: Live) -> None:
    """Write version 0, inside the transaction that made the match and its seats."""
    position = live.position
    state, face_down = as_text(position.state), as_text(live.face_down)
    board = Board(
        match_id=position.info.id,
        version=0,
        stamp=position.stamp,
        state=state,
        face_down=face_down,
        turn=position.turn,
        deadline=position.deadline,
        due_at=due_at(position),
        moved_at=position.at,
    )
    insert(board)
    entry, told = Entry("deal"), notices.notices(None, position)
    sql.write(_inserts(position, entry, None, state, told))
    announce([(live, entry, told)])
    if position.over:
        _finish(position)


def store(change: Change) -> bool:
    """Write the next version. False if the match has moved on, or if the key is taken."""
    before, after = change.before, change.live.position
    if change.is_ordinary:
        return _write(change)
    with transaction.atomic():
        if not _write(change):
            return False
        if after.info is not before.info:
            _reseat(before, after)
        if after.over:
            _finish(after)
        else:
            Match.objects.filter(id=after.info.id).update(status=after.status)
    return True


def statements(change: Change) -> tuple[list[Statement], Statement]:
    """The inserts, and the update that guards them."""
    before, (after, face_down), entry, key, told = change
    state, match_id = as_text(after.state), before.info.id
    new = (after.version, after.stamp, state, as_text(face_down), after.turn, after.time_left)
    times = (stamp(after.deadline), stamp(due_at(after)), stamp(after.at))
    seen = (match_id, before.version, before.stamp, before.stamp, stamp(before.deadline))
    board = Statement(_UPDATE_BOARD, (*new, *times, *seen, match_id, entry.seat, key))
    return _inserts(after, entry, key, state, told), board


def announce(versions: Sequence[tuple[Live, Entry, list[Notice]]]) -> None:
    """Of versions just written. The cache and the sockets learn of them once they are committed."""
    for live, entry, _ in versions:
        metrics.VERSIONS.labels(live.position.info.referee.id, entry.kind).inc()
    positions.remember(*(live for live, _, _ in versions))
    pushes.send(*(one for live, _, told in versions for one in notices.pushed(told, live.position)))


@transaction.atomic
def call_off(match_id: str) -> None:
    """Abort a match that cannot be read. Its stored versions stay as they are, for repair."""
    # The board first, as a move does. With no move of that number, no node plays on from memory.
    board = Board.objects.filter(match_id=match_id)
    version = board.select_for_update().values_list("version", flat=True).get()
    if match := Match.objects.filter(id=match_id, status__in=LIVE).first():
        at, seats = now(), list(match.seats.all())
        board.update(version=F("version") + 1, turn=None, deadline=None, due_at=None, moved_at=at)
        _end(match_id, ABORTED, Outcome(ABORTED, (1,) * len(seats), (0,) * len(seats), 0), at)
        humans = [one.player_id for one in seats if one.player_id and not (one.bot or one.left)]
        notices.called_off(match, version + 1, humans, at)


def _write(change: Change) -> bool:
    if written := sql.write(*statements(change)):
        announce([(change.live, change.entry, change.told)])
    return written


def _inserts(
    after: Position, entry: Entry, key: str | None, state: str, told: list[Notice]
) -> list[Statement]:
    action = as_text(entry.action) if entry.action else ""
    made = (after.info.id, after.version, after.stamp, entry.kind, entry.seat, action, key or "")
    shown = (after.status, state, after.events.decode(), as_text(after.attendance))
    move = Statement(_INSERT_MOVE, (*made, *shown, stamp(after.deadline), stamp(after.at)))
    return [move, *notices.deliveries(told, after)]


def _reseat(before: Position, after: Position) -> None:
    info = after.info
    Match.objects.filter(id=info.id).update(rated=info.rated)
    for number, (was, sitter) in enumerate(zip(before.info.sitters, info.sitters, strict=True)):
        if info.rated and was.player and not sitter.player:
            ratings.keep_skill(info, number, was.player)
        Seat.objects.filter(match_id=info.id, number=number).update(
            player=sitter.player, name=sitter.name, bot=sitter.bot or "", left=sitter.left
        )


def _finish(position: Position) -> None:
    info = position.info
    outcome = outcome_of(info.referee, position.state)
    assert outcome, "a match that is over has an outcome"
    if info.rated and position.status == "finished":
        ratings.rate(position, outcome)
    _end(info.id, position.status, outcome, position.at)


def _end(match_id: str, status: str, outcome: Outcome, at: datetime) -> None:
    """Every match ends here, whatever ended it, in the transaction of its last version."""
    Match.objects.filter(id=match_id).update(
        status=status, outcome=msgspec.to_builtins(outcome), ended_at=at
    )
    for number, (rank, score) in enumerate(zip(outcome.ranks, outcome.scores, strict=True)):
        seat = Seat.objects.filter(match_id=match_id, number=number)
        seat.update(rank=rank, score=score, ended_at=at, mu=None, sigma=None)


def due_at(position: Position) -> datetime | None:
    if position.bot_to_move:
        return position.at + timedelta(seconds=settings.BOT_PAUSE)
    return position.expires_at


def as_text(value: object) -> str:
    return encode(value).decode()

"""What the verbs of a match share. No row is locked while a verb thinks.

It writes on condition that the match has not moved on, and otherwise reads it afresh.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from django.db import Error

from api_schema.base import Problem
from api_schema.wire import now
from games import problems
from games.engine import loading, storage
from games.engine.entries import Entry
from games.engine.frames import frame
from games.engine.notices import notices
from games.engine.position import Live, MatchInfo, Position, Sitter, advance
from games.engine.storage import Change
from games.models import Move

log = logging.getLogger(__name__)
_TRIES = 20


def fresh(load: Callable[[], Live]) -> Iterator[Live]:
    return (load() for _ in range(_TRIES))


def make(
    live: Live,
    entry: Entry,
    key: str | None = None,
    info: MatchInfo | None = None,
    more_time: timedelta | None = None,
) -> Position | None:
    change = draft(live, entry, key, info, more_time)
    return change.live.position if storage.store(change) else None


def draft(
    live: Live,
    entry: Entry,
    key: str | None = None,
    info: MatchInfo | None = None,
    more_time: timedelta | None = None,
) -> Change:
    after, face_down = advance(live, entry, now(), info, more_time)
    if after.over and after.info.rated and entry.kind != "action":
        actions = Move.objects.filter(match_id=after.info.id, kind="action")
        # A match in which nobody ever played says nothing of anyone's skill.
        if not actions.exists():
            after = replace(after, info=replace(after.info, rated=False))
    return Change(live.position, Live(after, face_down), entry, key, notices(live.position, after))


def reseat(live: Live, entry: Entry, sitter: Sitter) -> Position | None:
    info = live.position.info
    sitters = tuple(sitter if seat == entry.seat else one for seat, one in enumerate(info.sitters))
    rated = info.rated and not sitter.bot
    return make(live, entry, info=replace(info, sitters=sitters, rated=rated))


def seat_status(position: Position, seat: int) -> str:
    return position.info.referee.statuses(position.state)[seat]


@contextmanager
def called_off_if_unreadable(match_id: str) -> Iterator[None]:
    """Nobody may be held in a match that the server can no longer play."""
    try:
        yield
    except problems.GameNotInstalled:
        storage.call_off(match_id)
    except (Problem, Error):
        raise
    except Exception:
        if _is_readable(match_id):
            raise
        log.exception("Match %s cannot be read, and is aborted", match_id)
        storage.call_off(match_id)


def _is_readable(match_id: str) -> bool:
    try:
        frame(advance(loading.load(match_id), Entry("abort"), now()).position, None, now())
    except Error:
        raise
    except Exception:
        return False
    return True

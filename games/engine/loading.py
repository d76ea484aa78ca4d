"""Reading matches back from the database."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple, cast

import msgspec

from api_schema.problems import NOT_FOUND
from api_schema.wire import encode
from games.engine import versions, words
from games.engine.cache import positions
from games.engine.position import OVER, Attendance, Live, MatchInfo, Position, Sitter
from games.engine.terms import Terms
from games.models import Board, Match, Move, Seat
from games.problems import MATCH_UNREADABLE, NO_SUCH_MATCH, require_installed
from games.rules.base import AnyGame, Level
from games.rules.lot import commitment
from runtime import sql

# One statement, so that the seats and the board are of the same moment. In SQL, as it comes before
# every subscription, time-out and bot's turn, and every push of another node's move.
_LOAD = f"""
    SELECT {", ".join(map(sql.columns, (Seat, Match, Board, Move)))}
    FROM games_match
    JOIN games_seat ON games_seat.match_id = games_match.id
    JOIN games_board ON games_board.match_id = games_match.id
    LEFT JOIN games_move
        ON games_move.match_id = games_match.id AND games_move.version = games_board.version
    WHERE games_match.id = %s ORDER BY games_seat.number
"""
_HEADS = """
    SELECT asked.key, version, COALESCE(stamp, ''), deadline FROM {asked} AS asked
    LEFT JOIN games_board ON match_id = asked.key
    WHERE version IS NULL OR version || COALESCE(stamp, '') <> asked.value
"""


class Head(NamedTuple):
    """Which version of a match is the latest: None if there is no such match."""

    version: int | None
    stamp: str
    deadline: datetime | None


def load(match_id: str) -> Live:
    return _decoded(*_rows(match_id))


def load_for(player_id: str, match_id: str) -> Live:
    """To those outside it, a private match does not exist."""
    match, seats, board, move = _rows(match_id)
    if not match.admits(player_id, seats):
        raise NOT_FOUND(NO_SUCH_MATCH)
    return _decoded(match, seats, board, move)


def _rows(match_id: str) -> tuple[Match, list[Seat], Board, Move]:
    found = sql.rows(sql.Statement(_LOAD, [match_id]))
    if not found:
        raise NOT_FOUND(NO_SUCH_MATCH)
    first, *others = map(iter, found)
    seats = [sql.instance(Seat, row) for row in (first, *others)]
    match, board = sql.instance(Match, first), sql.instance(Board, first)
    return match, seats, board, sql.instance(Move, first)


def _decoded(match: Match, seats: list[Seat], board: Board, move: Move) -> Live:
    if match.status in OVER and move.status not in OVER:
        raise MATCH_UNREADABLE()
    require_installed(match.game)
    info = info_of(match, seats)
    if match.coach:
        info = replace(info, hints=tuple(match.hints.values_list("version", "seat")))
    # An outage renews the board's deadline without making a version.
    position = replace(position_of(info, move), deadline=board.deadline, time_left=board.time_left)
    live = Live(position, msgspec.json.decode(board.face_down, type=info.referee.types.face_down))
    positions.remember(live)
    return live


def history(latest: Position, after: int, most: int) -> list[Position]:
    """The positions after a version, oldest first, as far as `latest`."""
    last = min(after + most, latest.version)
    found = []
    if after < latest.version - 1:
        earlier = versions.stored(latest.info.id, after + 1, min(last, latest.version - 1))
        found = [position_of(latest.info, move) for move in earlier]
    return [*found, latest] if after < last == latest.version else found


def is_lost(match_id: str, version: int, stamp: str) -> bool:
    """Whether the database lacks a version that someone has seen: it went back in time."""
    stored = versions.stored(match_id, version, version) if version >= 0 else []
    return not any(move.stamp in (stamp, None) for move in stored)


def heads(known: Mapping[str, str]) -> dict[str, Head]:
    """The matches that are no longer at their known version and stamp, given as one text."""
    found = sql.rows(sql.Statement(_HEADS.format(asked=sql.json_pairs()), [encode(known).decode()]))
    return {id: Head(version, stamp, sql.moment(due)) for id, version, stamp, due in found}


def terms_of(match: Match, seats: int) -> Terms:
    corrections = words.pinned(match.errata_id)
    return Terms(match.game, seats, match.options, match.cards, match.lexicon_version, corrections)


def info_of(match: Match, seats: Sequence[Seat]) -> MatchInfo:
    terms, referee = refereed(encode(terms_of(match, len(seats))))
    return MatchInfo(
        id=match.id,
        lobby=match.lobby,
        terms=terms,
        referee=referee,
        commitment=commitment(match.seed),
        sandbox=match.sandbox,
        public=match.public,
        rated=match.rated,
        turn_seconds=match.turn_seconds,
        sitters=tuple(
            Sitter(seat.player_id, seat.name, cast(Level, seat.bot) or None, seat.left)
            for seat in seats
        ),
        coach=bool(match.coach),
        occasion=match.occasion,
    )


@lru_cache(maxsize=256)
def refereed(encoded: bytes) -> tuple[Terms, AnyGame]:
    """Thousands of matches in memory share a few sets of terms."""
    terms = msgspec.json.decode(encoded, type=Terms)
    return terms, terms.referee()


def position_of(info: MatchInfo, move: Move) -> Position:
    return Position(
        info,
        move.version,
        move.stamp or "",
        move.status,
        msgspec.json.decode(move.state, type=info.referee.types.state),
        move.events.encode(),
        msgspec.json.decode(move.attendance, type=tuple[Attendance, ...]),
        move.deadline,
        move.at,
    )

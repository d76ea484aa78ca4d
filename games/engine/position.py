"""A match in memory, and how it goes from one version to the next. Time is passed in."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple
from zlib import crc32

from api_schema.wire import encode
from games.engine.entries import ABORTED, Entry, carry_out
from games.engine.terms import Terms
from games.rules.base import AnyGame, Level, Step

LIVE = ("playing", "paused")
OVER = ("finished", "aborted")
MOST_SEATS = 4
# Why the service, and no lobby's host, dealt a match.
Occasion = Literal["daily", "tournament", "lesson"]

# A move sent in time may still be crossing the network.
GRACE = timedelta(seconds=1)
# Both must be reached: three quick turns go by during one phone call.
ABSENT_TIMEOUTS = 3
ABSENT_FOR = timedelta(seconds=120)
IDLE_FOR = timedelta(days=30)


class Sitter(NamedTuple):
    player: str | None
    name: str
    bot: Level | None = None
    # They left the lobby during the match, which is now closed to them.
    left: bool = False

    @property
    def human(self) -> str | None:
        """The player who plays this seat, if a person does."""
        return None if self.bot or self.left else self.player


class Attendance(NamedTuple):
    timeouts: int
    acted_at: datetime

    def is_absent(self, at: datetime) -> bool:
        """Whether one more time-out would withdraw the seat."""
        return self.timeouts + 1 >= ABSENT_TIMEOUTS and at - self.acted_at >= ABSENT_FOR


@dataclass(frozen=True, slots=True)
class MatchInfo:
    """The part of a match that no ordinary move changes."""

    id: str
    lobby: str
    terms: Terms
    referee: AnyGame
    commitment: str
    sandbox: bool
    public: bool
    rated: bool
    turn_seconds: int
    sitters: tuple[Sitter, ...]
    coach: bool = False
    occasion: str | None = None
    # The version and the seat of each hint that had been taken when the match was read.
    hints: tuple[tuple[int, int], ...] = ()

    def seat_of(self, player_id: str) -> int | None:
        for seat, sitter in enumerate(self.sitters):
            if sitter.human == player_id:
                return seat
        return None

    def admits(self, player_id: str) -> bool:
        return self.public or any(
            sitter.player == player_id and not sitter.left for sitter in self.sitters
        )


@dataclass(frozen=True, slots=True)
class Position:
    """One version of a match. It holds no face-down card, so it may travel to any socket."""

    info: MatchInfo
    version: int
    # A checksum of all the events so far. After a failover that lost moves, the database may hold
    # another version of the same number, and this tells the two apart.
    stamp: str
    status: str
    state: Any
    # Kept as JSON: encoded once, then stored and sent as it is.
    events: bytes
    attendance: tuple[Attendance, ...]
    deadline: datetime | None
    at: datetime
    # While paused: the seconds that the turn will have when play resumes.
    time_left: float | None = None

    @property
    def sitting(self) -> MatchInfo:
        """`info`, for the programs that call the released verbs."""
        return self.info

    @property
    def turn(self) -> int | None:
        return self.info.referee.turn(self.state)

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def bot_to_move(self) -> Level | None:
        turn = self.turn
        return None if turn is None or self.status != "playing" else self.info.sitters[turn].bot

    @property
    def expires_at(self) -> datetime | None:
        """When the seat to move loses its turn or, with no clock, when the match is given up."""
        if self.status != "playing":
            return None
        return self.deadline + GRACE if self.deadline else self.at + IDLE_FOR


class Live(NamedTuple):
    """The latest position, with the cards that nobody may see."""

    position: Position
    face_down: Any


def opening(info: MatchInfo, deal: Step[Any, Any], at: datetime) -> Live:
    status, events = _status(info, deal.state, "playing"), encode(deal.events)
    timed = status == "playing" and info.turn_seconds
    deadline = at + timedelta(seconds=info.turn_seconds) if timed else None
    attendance = (Attendance(0, at),) * len(info.sitters)
    stamp = stamp_after("", events)
    position = Position(info, 0, stamp, status, deal.state, events, attendance, deadline, at)
    return Live(position, deal.face_down)


def advance(
    live: Live,
    entry: Entry,
    at: datetime,
    info: MatchInfo | None = None,
    more_time: timedelta | None = None,
) -> Live:
    """The next version. An entry that changes the seats or extends the turn says how."""
    before = live.position
    info = info or before.info
    humans = [seat for seat, sitter in enumerate(info.sitters) if sitter.human]
    step = carry_out(info.referee, before.state, live.face_down, entry, humans)
    status = {"pause": "paused", "resume": "playing"}.get(entry.kind, before.status)
    status, events = _status(info, step.state, status), encode(step.events)
    deadline = time_left = None
    if info.turn_seconds and status in LIVE:
        new_turn = step.fresh_clock and entry.kind != "resume"
        deadline, time_left = _clock(before, status, new_turn, at, more_time)
    position = Position(
        info,
        before.version + 1,
        stamp_after(before.stamp, events),
        status,
        step.state,
        events,
        _attend(before.attendance, entry, at),
        deadline,
        at,
        time_left,
    )
    return Live(position, step.face_down)


def stamp_after(stamp: str, events: bytes) -> str:
    """Made of public events alone, so it tells nothing about a hidden card."""
    return f"{crc32(events, int(stamp or '0', 16)):08x}"


def _status(info: MatchInfo, state: Any, if_live: str) -> str:
    if outcome := info.referee.outcome(state):
        return "aborted" if outcome.reason == ABORTED else "finished"
    return if_live


def _clock(
    before: Position, status: str, new_turn: bool, at: datetime, more: timedelta | None
) -> tuple[datetime | None, float | None]:
    """The deadline or, in a pause, the time left: a full turn, or more if it had been extended."""
    full_turn = before.info.turn_seconds
    if new_turn:
        deadline = at + timedelta(seconds=full_turn)
    else:
        deadline = before.deadline or at + timedelta(seconds=before.time_left or full_turn)
    if more:
        deadline = max(deadline, at) + more
    if status == "paused":
        return None, max(full_turn, (deadline - at).total_seconds())
    return deadline, None


def _attend(seats: tuple[Attendance, ...], entry: Entry, at: datetime) -> tuple[Attendance, ...]:
    if entry.seat is None or entry.kind == "resign":
        return seats
    mine = Attendance(0, at)
    if entry.kind in ("time_out", "absence"):
        mine = Attendance(seats[entry.seat].timeouts + 1, seats[entry.seat].acted_at)
    return (*seats[: entry.seat], mine, *seats[entry.seat + 1 :])

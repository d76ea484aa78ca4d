"""Playing a record again, to find the first thing in it that does not hold."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, Literal, cast, get_args

import msgspec

from api_schema.base import Problem
from api_schema.wire import encode
from games.engine.entries import ABORTED, Entry, Kind, carry_out, outcome_of
from games.records.reading import Opened, brief
from games.records.wire import DEALS, MOVES, Record, RecordMove
from games.rules.base import Action, AnyGame, Step
from games.rules.lot import Lot, commitment

_IN_TURN = ("action", "time_out", "absence")
_BY_A_SEAT = (*_IN_TURN, "resign", "reseat")
_NOT_IN_A_PAUSE = (*_IN_TURN, "pause", "extend")


class Breach(Exception):
    """Something in the record does not hold."""

    def __init__(
        self, part: Literal["seed", "deal", "move", "outcome"], why: str, version: int = 0
    ) -> None:
        super().__init__(f"{part} {version}: {why}" if version else f"{part}: {why}")
        self.part = part
        self.version = version


class _Wrong(Exception):
    """Why, before it is known of what."""


def verify(opened: Opened, seen_commitment: str | None = None) -> None:
    """`seen_commitment` is the one that a player kept from the first frame."""
    record, referee = opened
    _check_seed(record, seen_commitment)
    try:
        table = _Table(record, referee)
    except (_Wrong, Problem, msgspec.ValidationError) as why:
        raise Breach("deal", brief(why)) from None
    for version, move in enumerate(record.moves, 1):
        try:
            table.play(version, msgspec.convert(move, MOVES[referee.id]))
        except (_Wrong, Problem, msgspec.ValidationError) as why:
            raise Breach("move", brief(why), version) from None
    _check_outcome(record, referee, table.step.state)


def replayed(opened: Opened) -> Iterator[tuple[Action | None, Step[Any, Any]]]:
    """Each version from the deal on, with the action that made it, if one did."""
    table = _Table(*opened)
    yield None, table.step
    for version, written in enumerate(opened.record.moves, 1):
        move = msgspec.convert(written, MOVES[opened.referee.id])
        table.play(version, move)
        yield move.action, table.step


class _Table:
    def __init__(self, record: Record, referee: AnyGame) -> None:
        self.referee = referee
        self.step = _lay_out(record, referee)
        self.paused = False
        self.humans = _first_humans(record)
        dealt = msgspec.convert(record.deal, DEALS[referee.id])
        _compare("events", dealt.events, self.step.events)
        _compare("face_down", dealt.face_down, self.step.face_down)

    def play(self, version: int, move: RecordMove) -> None:
        if move.version != version:
            raise _Wrong(f"it is numbered {move.version}, so one is missing, doubled or misplaced")
        entry = self._entry(move)
        if entry.kind == "reseat":
            self.humans.discard(cast(int, entry.seat))
        self.paused = {"pause": True, "resume": False}.get(entry.kind, self.paused)
        self.step = carry_out(
            self.referee, self.step.state, self.step.face_down, entry, self.humans
        )
        _compare("events", move.events, self.step.events)

    def _entry(self, move: RecordMove) -> Entry:
        """What the server checks before it hands an entry to the rules, the clock aside."""
        kind, seat, turn = move.kind, move.seat, self.referee.turn(self.step.state)
        if turn is None:
            raise _Wrong("the match was already over")
        if kind == "deal" or kind not in get_args(Kind):
            raise _Wrong(f"its kind, `{kind}`, is unknown")
        if (move.action is not None) != (kind == "action"):
            raise _Wrong("the kind `action` comes with an action, and no other kind does")
        if seat not in (range(self.referee.seats) if kind in _BY_A_SEAT else [None]):
            raise _Wrong(f"`{kind}` cannot come with seat {encode(seat).decode()}")
        if kind in _IN_TURN and seat != turn:
            raise _Wrong(f"it is given to seat {seat}, but it was the turn of seat {turn}")
        if self.paused and kind in _NOT_IN_A_PAUSE:
            raise _Wrong("the match was paused")
        if not self.paused and kind == "resume":
            raise _Wrong("the match was not paused")
        return Entry(cast(Kind, kind), seat, move.action)


def _check_seed(record: Record, seen: str | None) -> None:
    digest = commitment(record.seed)
    for promised in (record.commitment, seen):
        if promised is not None and promised.strip().lower() != digest:
            raise Breach("seed", f"its SHA-256 is {digest}, not the commitment {brief(promised)}")


def _lay_out(record: Record, referee: AnyGame) -> Step[Any, Any]:
    if record.setup is not None:
        if not record.sandbox:
            raise _Wrong("the cards were laid out by hand, outside a sandbox")
        return referee.arrange(msgspec.convert(record.setup, referee.types.setup))
    if fault := referee.deck_fault():
        raise _Wrong(fault.en)
    return referee.deal(Lot(record.seed))


def _first_humans(record: Record) -> set[int]:
    """`seats` shows the end. A seat that a bot took over was a person's until its `reseat`."""
    reseated = [
        move.get("seat")
        for move in record.moves
        if isinstance(move, dict) and move.get("kind") == "reseat"
    ]
    return {at for at, seat in enumerate(record.seats) if not seat.bot or at in reseated}


def _check_outcome(record: Record, referee: AnyGame, state: Any) -> None:
    outcome = outcome_of(referee, state)
    if outcome is None:
        raise Breach("outcome", f"the match is not over at version {len(record.moves)}, the last")
    try:
        _compare("outcome", record.outcome, outcome)
        _compare("status", record.status, "aborted" if outcome.reason == ABORTED else "finished")
    except _Wrong as why:
        raise Breach("outcome", brief(why)) from None


def _compare(path: str, recorded: object, replayed: object) -> None:
    written, found = encode(recorded), encode(replayed)
    if written != found:
        _point_at(path, msgspec.json.decode(written), msgspec.json.decode(found))


def _point_at(path: str, recorded: Any, replayed: Any) -> None:
    """Raise at the innermost place where two JSON values differ."""
    if type(recorded) is type(replayed) is dict and recorded.keys() == replayed.keys():
        for key in recorded:
            _point_at(f"{path}.{key}", recorded[key], replayed[key])
    elif type(recorded) is type(replayed) is list:
        for at, pair in enumerate(zip_longest(recorded, replayed)):
            _point_at(f"{path}[{at}]", *pair)
        _point_at(f"{path}.length", len(recorded), len(replayed))
    elif recorded != replayed:
        written, found = (encode(value).decode() for value in (recorded, replayed))
        raise _Wrong(f"`{path}` is {written} in the record, but {found} on replay")

"""What players, bots and the clock do to a match."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from api_schema.base import Problem, Refusal
from api_schema.database import OUTAGE
from api_schema.problems import FORBIDDEN, IDEMPOTENCY_MISMATCH, UNAVAILABLE
from api_schema.wire import encode, now
from games import problems
from games.engine import batches, loading, outages, script, storage, versions
from games.engine.cache import positions
from games.engine.changes import called_off_if_unreadable, draft, fresh, make, reseat, seat_status
from games.engine.entries import Entry
from games.engine.events import MatchOver
from games.engine.frames import frame
from games.engine.position import LIVE, Live, Position, Sitter
from games.engine.storage import Change
from games.models import Move, Seat
from games.rules.base import Action, Event


class Played(NamedTuple):
    position: Position
    seat: int
    # The key had been used: this is the first answer again.
    replayed: bool = False


class Request(NamedTuple):
    """The arguments of `play`."""

    player_id: str
    match_id: str
    seen: int
    action: Action
    key: str | None
    stamp: str | None


def play(
    player_id: str,
    match_id: str,
    seen: int,
    action: Action,
    key: str | None,
    stamp: str | None = None,
) -> Played:
    """`seen` is the version on which the player chose, and `stamp` that version's stamp."""
    change = _from_memory(Request(player_id, match_id, seen, action, key, stamp))
    if change and storage.store(change):
        return _played(change)
    for live in fresh(lambda: loading.load_for(player_id, match_id)):
        entry = Entry("action", _seat(live.position, player_id), action)
        if earlier := _played_before(live.position, entry, key, seen):
            return earlier
        if _expired(live.position):
            outages.make_good()
            expire(match_id)
            continue
        seat = _seat_to_move(live.position, player_id, seen, stamp, action)
        script.check(live, action)
        if after := make(live, entry, key):
            return Played(after, seat)
    raise UNAVAILABLE()


def play_together(requests: Sequence[Request]) -> list[Played | None]:
    """The ordinary moves share one commit. None for each of the others: give it to `play`.

    That also goes for a fault, which `play` then raises for its own move alone.
    """
    if len(requests) == 1:
        return [play(*requests[0])]
    firsts: dict[str, tuple[int, Change]] = {}
    for place, request in enumerate(requests):
        with suppress(Exception):
            if (change := _from_memory(request)) and change.is_ordinary:
                firsts.setdefault(request.match_id, (place, change))
    try:
        stored = batches.store([change for _, change in firsts.values()]) if firsts else set()
    except OUTAGE:
        raise
    except Exception:
        stored = set()
    played = {place: _played(change) for id, (place, change) in firsts.items() if id in stored}
    return [played.get(place) for place in range(len(requests))]


def _from_memory(request: Request) -> Change | None:
    """Memory may be out of date, so it is trusted to accept a move and never to refuse one."""
    player_id, match_id, seen, action, key, stamp = request
    if (live := positions.recall(match_id)) and not _expired(live.position):
        with suppress(Problem):
            seat = _seat_to_move(live.position, player_id, seen, stamp, action)
            script.check(live, action)
            return draft(live, Entry("action", seat, action), key)
    return None


def _played(change: Change) -> Played:
    assert change.entry.seat is not None, "an action has a seat"
    return Played(change.live.position, change.entry.seat)


def preview(
    player_id: str, match_id: str, seen: int, action: Action, stamp: str | None = None
) -> tuple[Event, ...]:
    position, face_down = loading.load_for(player_id, match_id)
    referee = position.info.referee
    _seat_to_move(position, player_id, seen, stamp, action)
    foreseen = referee.preview(position.state, action)
    if referee.conceals_result(action):
        return foreseen
    # Of the real step only this is kept, and no face-down card decides whether a match ends.
    outcome = referee.outcome(referee.apply(position.state, face_down, action).state)
    return (*foreseen, MatchOver(outcome.reason)) if outcome else foreseen


def resign(player_id: str, match_id: str, key: str | None = None) -> Played:
    if Seat.objects.filter(match_id=match_id, player_id=player_id, bot="", left=False).exists():
        with called_off_if_unreadable(match_id):
            return _resign(player_id, match_id, key)
    # Not the caller's to resign, or just aborted: either way, this says so.
    return _resign(player_id, match_id, key)


def _resign(player_id: str, match_id: str, key: str | None) -> Played:
    for live in fresh(lambda: loading.load_for(player_id, match_id)):
        position = live.position
        seat = _seat(position, player_id)
        entry = Entry("resign", seat)
        if earlier := _played_before(position, entry, key):
            return earlier
        if position.over:
            raise problems.MATCH_OVER()
        if (status := seat_status(position, seat)) == "withdrawn":
            return Played(position, seat)
        if status == "finished":
            raise Refusal("illegal_move", problems.ALREADY_FINISHED)
        if after := make(live, entry, key):
            return Played(after, seat)
    raise UNAVAILABLE()


def walk_out(player_id: str, match_id: str, becomes: Sitter | None = None) -> None:
    """Resign if need be, and lose sight of the match. `becomes` is what the seat then shows."""
    if Seat.objects.filter(match_id=match_id, player_id=player_id, match__status__in=LIVE).exists():
        with called_off_if_unreadable(match_id):
            _walk_out(player_id, match_id, becomes)


def _walk_out(player_id: str, match_id: str, becomes: Sitter | None) -> None:
    for live in fresh(lambda: loading.load(match_id)):
        position = live.position
        players = [sitter.player for sitter in position.info.sitters]
        if position.over or player_id not in players:
            return
        seat = players.index(player_id)
        sitter = position.info.sitters[seat]
        resigns = sitter.human and seat_status(position, seat) == "playing"
        gone = (becomes or sitter)._replace(bot=sitter.bot, left=True)
        if reseat(live, Entry("resign" if resigns else "reseat", seat), gone):
            return
    raise UNAVAILABLE()


def expire(match_id: str) -> None:
    """Act on a deadline, if it has passed. Of several nodes that try, one succeeds."""
    enforce_deadline(loading.load(match_id))


def enforce_deadline(live: Live) -> None:
    """As `expire`, for a match that has just been read."""
    position, seat = live.position, live.position.turn
    if seat is None or not _expired(position):
        return
    if position.deadline is None:
        make(live, Entry("abort"))
    else:
        absent = position.attendance[seat].is_absent(now())
        make(live, Entry("absence" if absent else "time_out", seat))


def play_bot(live: Live, action: Action) -> None:
    """Play what a bot chose, unless the match moved on while it thought."""
    make(live, Entry("action", live.position.turn, action))


def _expired(position: Position) -> bool:
    """A bot is never timed out: if it is late, the fault is the server's."""
    expires_at = position.expires_at
    return expires_at is not None and expires_at < now() and not position.bot_to_move


def _seat(position: Position, player_id: str) -> int:
    seat = position.info.seat_of(player_id)
    if seat is None:
        raise FORBIDDEN(problems.SPECTATOR)
    return seat


def seat_in_turn(position: Position, player_id: str, seen: int, stamp: str | None) -> int:
    """The player's seat, if they may act now and have seen this very version."""
    seat = _seat(position, player_id)
    if position.over:
        raise problems.MATCH_OVER()
    if position.status == "paused":
        raise problems.MATCH_PAUSED()
    if seen != position.version or stamp not in (None, position.stamp):
        raise problems.STALE_VERSION(frame=frame(position, seat, now()))
    if seat != position.turn:
        raise problems.NOT_YOUR_TURN()
    return seat


def _seat_to_move(
    position: Position, player_id: str, seen: int, stamp: str | None, action: Action
) -> int:
    seat = seat_in_turn(position, player_id, seen, stamp)
    if not isinstance(action, position.info.referee.types.action):
        raise Refusal("illegal_move", problems.OTHER_GAME)
    return seat


def _played_before(
    position: Position, entry: Entry, key: str | None, seen: int | None = None
) -> Played | None:
    if key is None or entry.seat is None:
        return None
    # The exclusion repeats the unique index's condition, so that the index is used.
    keyed = Move.objects.filter(match_id=position.info.id, seat=entry.seat).exclude(key="")
    found = list(keyed.filter(key=key))
    if position.over and not found:
        # With no pack, its rows may just have been given back.
        packed = versions.packed(position.info.id) or keyed.filter(key=key)
        found = [move for move in packed if (move.seat, move.key) == (entry.seat, key)]
    for move in found:
        action = encode(entry.action).decode() if entry.action else ""
        if (move.kind, move.action) != (entry.kind, action) or seen not in (None, move.version - 1):
            raise IDEMPOTENCY_MISMATCH()
        return Played(loading.position_of(position.info, move), entry.seat, replayed=True)
    return None

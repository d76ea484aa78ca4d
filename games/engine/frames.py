"""The one place where a position becomes what a player or a spectator is shown."""

from datetime import datetime

from msgspec import Raw

from games.engine.entries import outcome_of
from games.engine.position import GRACE, IDLE_FOR, Position
from games.wire import FRAMES, Frame, FrameSeat


def frame(position: Position, seat: int | None, at: datetime, *, latest: bool = True) -> Frame:
    info, state, turn = position.info, position.state, position.turn
    referee = info.referee
    may_move = latest and position.status == "playing" and seat == turn
    return FRAMES[referee.id](
        match=info.id,
        lobby=info.lobby,
        version=position.version,
        stamp=position.stamp,
        status=position.status,
        seats=[
            FrameSeat(sitter.player, sitter.name, sitter.bot, status, attendance.timeouts, hints)
            for sitter, status, attendance, hints in zip(
                info.sitters,
                referee.statuses(state),
                position.attendance,
                _hints(position, at),
                strict=True,
            )
        ],
        you=seat,
        turn=turn,
        sandbox=info.sandbox,
        rated=info.rated,
        coach=info.coach,
        occasion=info.occasion,
        options=referee.options,
        turn_seconds=info.turn_seconds,
        deadline=position.deadline,
        last_chance=_is_last_chance(position, turn),
        server_time=at,
        commitment=info.commitment,
        view=referee.view(state, seat),
        events=Raw(position.events),
        legal=referee.legal_actions(state) if may_move else [],
        scores=referee.running_scores(state, seat),
        outcome=outcome_of(referee, state),
        abort_cause=_abort_cause(position) if position.status == "aborted" else None,
    )


def _hints(position: Position, at: datetime) -> list[int]:
    """By seat. A move's own answer comes before any hint at its version, and so does its retry."""
    taken = [0] * len(position.info.sitters)
    for version, seat in position.info.hints:
        taken[seat] += version < position.version + (at != position.at)
    return taken


def _is_last_chance(position: Position, turn: int | None) -> bool:
    if turn is None or position.deadline is None:
        return False
    # The clock acts a little after the grace has run out, and the warning must not be missed.
    return position.attendance[turn].is_absent(position.deadline + 2 * GRACE)


def _abort_cause(position: Position) -> str:
    if position.info.occasion == "tournament":
        return "tournament"
    unplayed_for = position.at - max(seat.acted_at for seat in position.attendance)
    return "idle" if not position.info.turn_seconds and unplayed_for >= IDLE_FOR else "admin"

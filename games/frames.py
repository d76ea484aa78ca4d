"""The one place where a position becomes what a player or a spectator is shown."""

from datetime import datetime

from msgspec import Raw

from games.entries import outcome_of
from games.position import Position
from games.wire import FRAMES, Frame, FrameSeat


def frame(position: Position, seat: int | None, at: datetime, *, latest: bool = True) -> Frame:
    sitting, state, turn = position.sitting, position.state, position.turn
    referee = sitting.referee
    may_move = latest and position.status == "playing" and seat == turn
    return FRAMES[referee.id](
        match=sitting.id,
        lobby=sitting.lobby,
        version=position.version,
        status=position.status,
        seats=[
            FrameSeat(sitter.player, sitter.name, sitter.bot, status, attendance.timeouts)
            for sitter, status, attendance in zip(
                sitting.sitters, referee.statuses(state), position.attendance, strict=True
            )
        ],
        you=seat,
        turn=turn,
        sandbox=sitting.sandbox,
        rated=sitting.rated,
        deadline=position.deadline,
        server_time=at,
        commitment=sitting.commitment,
        view=referee.view(state, seat),
        events=Raw(position.events),
        legal=referee.legal_actions(state) if may_move else [],
        outcome=outcome_of(referee, state),
    )

"""Keeping a lesson's match to its script."""

from functools import cache
from hashlib import sha256

from api_schema.base import Refusal
from api_schema.wire import encode
from games.engine.position import Live, MatchInfo, Position
from games.rules.base import Action, AnyGame
from games.rules.lessons import Reply, Task
from games.rules.lot import commitment


@cache
def seeds(game: type[AnyGame]) -> tuple[str, ...]:
    """By chapter. A match that was dealt before a release changed its chapter then has none."""
    found = []
    for number, chapter in enumerate(game.lesson):
        moves = [one.actions if isinstance(one, Task) else one.action for one in chapter.steps]
        script = encode((chapter.seats, chapter.options, chapter.setup, moves))
        found.append(f"lesson-{number}-{sha256(script).hexdigest()[:16]}")
    return tuple(found)


def chapter_of(info: MatchInfo) -> int | None:
    if info.occasion != "lesson":
        return None
    known = [commitment(seed) for seed in seeds(type(info.referee))]
    return known.index(info.commitment) if info.commitment in known else None


def step_at(position: Position) -> Task | Reply | None:
    """None after the last step, or once an admin's pause has put the match out of step."""
    game = position.info.referee
    if (number := chapter_of(position.info)) is None:
        return None
    for step in game.lesson[number].steps[position.version :][:1]:
        wanted = step.actions[0] if isinstance(step, Task) else step.action
        in_turn = isinstance(step, Task) == (position.turn == 0)
        if in_turn and wanted in game.legal_actions(position.state):
            return step
    return None


def check(live: Live, action: Action) -> None:
    """Actions are compared by their result, since two may differ only in a word that they name."""
    if isinstance(step := step_at(live.position), Task):
        game, state = live.position.info.referee, live.position.state
        tried, *wanted = (game.apply(state, live.face_down, one) for one in (action, *step.actions))
        if tried.state not in [one.state for one in wanted]:
            raise Refusal("illegal_move", step.nudge)


def reply(position: Position) -> Action | None:
    step = step_at(position)
    return step.action if isinstance(step, Reply) else None

"""What a position or an action is worth, whichever way the face-down cards lie."""

from random import Random
from statistics import fmean
from typing import Any

import msgspec

from games.rules.base import Action, AnyGame, Step, bot_action
from games.rules.coaching import Chances

SHUFFLES = 200
# For a game that gives no chances of its own: the bots' actions that one estimate may take, and
# the fewest matches that it plays out all the same.
BUDGET, FEWEST = 2000, 8


def expected(game: AnyGame, step: Step[Any, Any]) -> Chances:
    return game.chances(step.state) or mean(samples(game, step, None))


def samples(game: AnyGame, start: Step[Any, Any], action: Action | None) -> list[Chances]:
    """The chances after the action, for one shuffle after another.

    The shuffles are the same for every action, so that two can be compared sample by sample.
    """
    found: list[Chances] = []
    known: dict[bytes, Chances | None] = {}
    spent = 0
    while len(found) < (SHUFFLES if spent < BUDGET else FEWEST):
        luck = Random(len(found))
        step = Step(start.state, game.reshuffled(start.state, start.face_down, luck), (), False)
        if action:
            step = game.apply(step.state, step.face_down, action)
        if (key := msgspec.json.encode(step.state)) not in known:
            known[key] = game.chances(step.state)
        chances = known[key]
        while chances is None:
            played = bot_action(game, step.state, "medium", luck)
            step = game.apply(step.state, step.face_down, played)
            chances, spent = game.chances(step.state), spent + 1
        found.append(chances)
    return found


def mean(found: list[Chances]) -> Chances:
    return tuple(map(fmean, zip(*found, strict=True)))

"""Playing a lesson through, with no server."""

from typing import Any

import msgspec

from games.lexicon import french
from games.rules.base import AnyGame
from games.rules.lessons import Chapter, Task


def play_through(rules: type[AnyGame], chapter: Chapter) -> None:
    """Every way through a chapter, since a task may accept several actions."""
    assert rules.min_seats <= chapter.seats <= rules.max_seats
    assert isinstance(chapter.options, rules.types.options)
    game = rules(chapter.seats, chapter.options, rules.decks["default"], french.load())
    stored = msgspec.convert(msgspec.to_builtins(chapter.setup), rules.types.setup)
    reached = [game.arrange(stored)]
    texts = [chapter.title, chapter.ending]
    for version, step in enumerate(chapter.steps):
        where = f"“{chapter.title.en}”, step {version}"
        task = isinstance(step, Task)
        texts += [step.say, step.nudge] if isinstance(step, Task) else [step.say]
        actions = step.actions if isinstance(step, Task) else (step.action,)
        assert actions, f"{where} has no action"
        for before in reached:
            assert (game.turn(before.state) == 0) == task, f"{where} is out of turn"
            for action in actions:
                assert action in game.legal_actions(before.state), f"{where}: {action} is illegal"
            view = msgspec.to_builtins(game.view(before.state, 0))
            for pointer in step.point_at if isinstance(step, Task) else ():
                assert _holds(view, pointer), f"{where}: the view has no {pointer}"
        reached = [game.apply(one.state, one.face_down, act) for one in reached for act in actions]
    for last in reached:
        assert game.turn(last.state) in (0, None), f"“{chapter.title.en}” ends on a rival's turn"
    for text in texts:
        assert text.en
        assert text.fr


def _holds(value: Any, pointer: str) -> bool:
    root, *keys = pointer.split("/")
    for key in keys:
        if isinstance(value, list | tuple):
            value = {str(index): item for index, item in enumerate(value)}
        if not isinstance(value, dict) or key not in value:
            return False
        value = value[key]
    return not root

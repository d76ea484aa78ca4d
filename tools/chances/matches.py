"""Matches between bots of one level. Playing them is slow, so they are kept in `build/`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from games.lexicon import french
from games.rules.base import AnyGame, Level, Step, bot_action
from games.rules.lot import Lot
from games.rules.registry import GAMES

KEPT = Path("build/chances")
LEVELS: tuple[Level, ...] = ("easy", "medium", "medium", "medium", "hard")


class Played(NamedTuple):
    game: AnyGame
    level: Level
    # From the deal to the end.
    steps: list[Step[Any, Any]]


def series(game_id: str, name: str, matches: int) -> Iterator[Played]:
    """Each match depends on the series' name and its own number alone."""
    KEPT.mkdir(parents=True, exist_ok=True)
    path = KEPT / f"{game_id}-{name}.jsonl"
    with path.open("a+b", buffering=0) as file:
        kept = list(islice(path.read_bytes().splitlines(), matches))
        for number in range(matches):
            played, actions = _play(game_id, f"{name}/{number}", kept[number : number + 1])
            if number >= len(kept):
                file.write(msgspec.json.encode(actions) + b"\n")
            yield played


def _play(game_id: str, seed: str, kept: list[bytes]) -> tuple[Played, list[Any]]:
    rules, luck = GAMES[game_id], Random(seed)
    # Half of the tables seat two, and most play by the default options.
    seats = luck.choice([2, luck.choice([n for n in (1, 3, 4) if rules.min_seats <= n])])
    presets = [preset.options for preset in rules.presets.values()]
    options = luck.choice([rules.types.options(), luck.choice(presets or [rules.types.options()])])
    level = luck.choice(LEVELS)
    game = rules(seats, options, rules.decks["default"], french.load())
    actions = msgspec.json.decode(kept[0], type=list[rules.types.action]) if kept else []  # type: ignore[name-defined]
    steps = [game.deal(Lot(seed))]
    while game.turn((step := steps[-1]).state) is not None:
        if not kept:
            actions.append(bot_action(game, step.state, level, luck))
        steps.append(game.apply(step.state, step.face_down, actions[len(steps) - 1]))
    return Played(game, level, steps), actions

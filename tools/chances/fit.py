"""`python -m tools.chances.fit GAME` rewrites the weights with which a game gives its chances."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from games.rules.base import AnyGame
from games.rules.carrefour.coach import chances as carrefour
from games.rules.carrefour.game import Carrefour
from games.rules.chabyrinthe.coach import chances as chabyrinthe
from games.rules.chabyrinthe.coach.foresight import Foresight
from games.rules.coaching import Chances
from tools.chances.logit import Contest, fit
from tools.chances.matches import series

MATCHES = {"carrefour": 800, "chabyrinthe": 1500}
# The share of the positions that is used: those of one match say much the same.
SAMPLED = {"carrefour": 0.15, "chabyrinthe": 0.4}


def contests(game: AnyGame, state: Any, won: Chances) -> Iterator[tuple[str, Contest]]:
    """A position as the model sees it, with the name of the weights that apply, if any do."""
    if isinstance(game, Carrefour):
        rivals = carrefour.traits(game.race(state), state)
    elif game.seats > 1:
        rivals = chabyrinthe.traits(Foresight(game), state)
    else:
        if state.round <= chabyrinthe.par(state):
            mine = chabyrinthe.traits_alone(Foresight(game), state)
            yield "ALONE", Contest([mine, {}], [round(won[0]), 1 - round(won[0])])
        return
    if rivals:
        yield "WEIGHTS", Contest([one or {} for one in rivals], won)


def sampled(game_id: str, name: str, matches: int) -> dict[str, list[Contest]]:
    """Some positions of a series, by the name of the weights that apply."""
    found, luck = defaultdict(list), Random(0)
    for game, _, steps in series(game_id, name, matches):
        won = game.chances(steps[-1].state)
        assert won
        for step in steps[:-1]:
            if step.fresh_clock and luck.random() < SAMPLED[game_id]:
                for weights, contest in contests(game, step.state, won):
                    found[weights].append(contest)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MATCHES)
    game_id = parser.parse_args().game
    found = sampled(game_id, "fit", MATCHES[game_id])
    lines = [f'"""Written by `python -m tools.chances.fit {game_id}`."""', ""]
    for name in sorted(found):
        weights = (f'    "{trait}": {weight:.3f},' for trait, weight in fit(found[name]).items())
        lines += [f"{name} = {{", *weights, "}"]
    Path(f"games/rules/{game_id}/coach/weights.py").write_text("\n".join([*lines, ""]))


if __name__ == "__main__":
    main()

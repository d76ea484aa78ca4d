"""The cost of Carrefour's referee over real matches, with and without its spelling caches."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any, cast

from games.lexicon import french
from games.rules.base import Step
from games.rules.carrefour import spelling
from games.rules.carrefour.actions import CarrefourAction
from games.rules.carrefour.game import Carrefour
from games.rules.carrefour.state import FaceDown, State
from games.rules.carrefour.terms import CarrefourOptions
from games.rules.lot import Lot

MATCHES = 10


def moves(game: Carrefour, seed: int) -> Iterator[tuple[Step[State, FaceDown], CarrefourAction]]:
    step, luck = game.deal(Lot(str(seed))), Random(seed)
    while game.turn(step.state) is not None:
        action = game.choose(step.state, "medium", luck)
        yield step, action
        step = game.apply(step.state, step.face_down, action)


def microseconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return (process_time() - started) * 1e6


def forget() -> None:
    for cached in (spelling.sequels, spelling.closings):
        cast("Any", cached).cache_clear()


def main() -> None:
    game = Carrefour(2, CarrefourOptions(), Carrefour.decks["default"], french.load())
    played = [move for seed in range(MATCHES) for move in moves(game, seed)]
    forget()
    costs = {
        "apply": [
            microseconds(partial(game.apply, step.state, step.face_down, action))
            for step, action in played
        ],
        "view": [microseconds(partial(game.view, step.state, 0)) for step, _ in played],
    }
    forget()
    cached = [microseconds(partial(game.legal_actions, step.state)) for step, _ in played]
    uncached = []
    for step, _ in played:
        forget()
        uncached.append(microseconds(partial(game.legal_actions, step.state)))
    costs |= {"legal_actions": cached, "legal_actions, caches emptied each time": uncached}
    print(f"CPU time over {len(played)} moves of {MATCHES} matches, from empty caches")
    for name, times in costs.items():
        print(f"{name}: median {median(times):.0f} µs, mean {mean(times):.0f} µs")
    print(f"the caches divide the mean by {mean(uncached) / mean(cached):.1f}")


if __name__ == "__main__":
    main()

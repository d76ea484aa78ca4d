"""`python -m tools.chances.measure GAME` shows how often those given a chance go on to win."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.coach.chances import expected
from games.rules.registry import GAMES
from tools.chances.matches import series

BANDS = 10


class Forecast(NamedTuple):
    """One seat's chance after one turn."""

    match: int
    seats: int
    level: str
    given: float
    # The seat's share of the win.
    won: float


def forecasts(game_id: str, name: str, matches: int, share: float) -> Iterable[Forecast]:
    luck = Random(0)
    for number, (game, level, steps) in enumerate(series(game_id, name, matches)):
        won = expected(game, steps[-1])
        for step in steps[:-1]:
            if step.fresh_clock and luck.random() < share:
                for given, got in zip(expected(game, step), won, strict=True):
                    yield Forecast(number, game.seats, level, given, got)


def bands(found: Iterable[Forecast]) -> dict[int, list[Forecast]]:
    """By the nearest tenth."""
    banded = defaultdict(list)
    for one in found:
        banded[round(one.given * BANDS)].append(one)
    return dict(sorted(banded.items()))


def margin(band: Sequence[Forecast]) -> float:
    """Half a 95% interval. The turns of a match share its result, so matches are the unit."""
    by_match: dict[int, float] = defaultdict(float)
    mean = gap(band)
    for one in band:
        by_match[one.match] += one.won - one.given - mean
    return 1.96 * sqrt(sum(error**2 for error in by_match.values())) / len(band)


def gap(band: Sequence[Forecast]) -> float:
    return fmean(one.won - one.given for one in band)


def summary(name: str, found: Sequence[Forecast]) -> str:
    banded = bands(found).values()
    off = sum(abs(gap(band)) * len(band) for band in banded) / len(found)
    brier = fmean((one.won - one.given) ** 2 for one in found)
    blind = fmean((one.won - 1 / max(2, one.seats)) ** 2 for one in found)
    matches = len({one.match for one in found})
    return f"| {name} | {matches} | {100 * off:.1f} | {brier:.3f} | {blind:.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument(
        "--series", default="unseen", help="`fit` made the weights, `test` the powers"
    )
    parser.add_argument("--share", type=float, default=1, help="of the turns, taken at random")
    asked = parser.parse_args()
    found = list(forecasts(asked.game, asked.series, asked.matches, asked.share))
    print("| near | forecasts | mean given | won |\n| --- | --- | --- | --- |")
    for tenth, band in bands(found).items():
        given, won = fmean(one.given for one in band), fmean(one.won for one in band)
        print(
            f"| {10 * tenth}% | {len(band)} | {given:.1%} | {won:.1%} ± {100 * margin(band):.1f} |"
        )
    print(
        "\n| tables | matches | mean gap | Brier | Brier at even chances |\n" + "| --- " * 5 + "|"
    )
    print(summary("all", found))
    for seats in sorted({one.seats for one in found}):
        print(summary(f"of {seats}", [one for one in found if one.seats == seats]))
    for level in sorted({one.level for one in found}):
        print(summary(f"of `{level}`", [one for one in found if one.level == level]))


if __name__ == "__main__":
    main()

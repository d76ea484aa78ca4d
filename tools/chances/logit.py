"""Fitting a multinomial logit, by Newton's method."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from games.rules.coaching import Traits, in_proportion, odds

STEPS = 10
# Keeps a trait that seldom occurs from getting a wild weight.
RIDGE = 1.0


class Contest(NamedTuple):
    """The rivals in one position, and the share of the win that each got in the end."""

    rivals: Sequence[Traits]
    shares: Sequence[float]


def fit(contests: Sequence[Contest]) -> dict[str, float]:
    weights = dict.fromkeys(contests[0].rivals[0], 0.0)
    for _ in range(STEPS):
        # One entry for each rival of each contest. A column is a trait, less its contest's mean.
        chances, errors = list[float](), list[float]()
        columns: dict[str, list[float]] = {name: [] for name in weights}
        for rivals, shares in contests:
            given = in_proportion([odds(one, weights) for one in rivals])
            chances += given
            errors += (share - chance for share, chance in zip(shares, given, strict=True))
            for name, column in columns.items():
                values = [one.get(name, 0) for one in rivals]
                mean = _dot(given, values)
                column += (value - mean for value in values)
        system = []
        for name, column in columns.items():
            weighted = list(map(mul, chances, column))
            row = [_dot(weighted, columns[other]) + RIDGE * (other == name) for other in columns]
            system.append([*row, _dot(errors, column) - RIDGE * weights[name]])
        for name, change in zip(columns, _solve(system), strict=True):
            weights[name] += change
    return weights


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)))


def _solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan. The matrix is positive definite, so no row need be swapped."""
    for at in range(len(rows)):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]

"""`python -m tools.chances.hedge` chooses how far Carrefour's chances trust their weights.

Run it after `fit`. It uses other matches, since weights always look surer on their own.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from math import log
from pathlib import Path

from games.rules.carrefour.coach.weights import WEIGHTS
from games.rules.coaching import hedged, odds
from tools.chances.fit import sampled
from tools.chances.logit import Contest

MATCHES = 1000
LOW, HIGH = (0.3, 0.4, 0.5, 0.6, 0.8, 1.0), (1.0, 1.2, 1.4, 1.7, 2.0, 2.5)


def likeliest(contests: Sequence[Contest], weights: Mapping[str, float]) -> tuple[float, float]:
    """The two powers under which the results were the most likely."""
    rated = [([odds(one, weights) for one in rivals], won) for rivals, won in contests]

    def likelihood(powers: tuple[float, float]) -> float:
        return sum(
            share * log(chance)
            for strengths, won in rated
            for share, chance in zip(won, hedged(strengths, powers), strict=True)
            if share
        )

    return max(product(LOW, HIGH), key=likelihood)


def main() -> None:
    powers = likeliest(sampled("carrefour", "test", MATCHES)["WEIGHTS"], WEIGHTS)
    Path("games/rules/carrefour/coach/powers.py").write_text(
        f'"""Written by `python -m tools.chances.hedge`."""\n\nPOWERS = {powers}\n'
    )


if __name__ == "__main__":
    main()

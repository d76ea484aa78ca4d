"""What the games' coaches share: chances of winning, and sentences with gaps."""

from collections.abc import Mapping, Sequence
from math import exp
from statistics import fmean

from api_schema.base import Text

# By seat. With two seats or more, they add up to 1.
Chances = tuple[float, ...]
# What a fitted model knows of one seat, by name.
Traits = Mapping[str, float]

# What is left of a chance once winning is out of reach. It is shown as 0, but moves can still be
# compared by it, so a player who is far behind is told of a mistake too.
OUT_OF_REACH = 1e-6


def shares(ranks: Sequence[int]) -> Chances:
    """Those who rank first share the win."""
    return tuple((rank == 1) / ranks.count(1) for rank in ranks)


def odds(traits: Traits, weights: Mapping[str, float]) -> float:
    # Bounded, since a sandbox or a large deck may lie far outside what was fitted.
    return exp(max(-200, min(200, sum(weights[name] * value for name, value in traits.items()))))


def in_proportion(amounts: Sequence[float]) -> Chances:
    total = sum(amounts)
    return tuple(amount / total for amount in amounts)


def hedged(strengths: Sequence[float], powers: Sequence[float]) -> Chances:
    """The mean of the chances that the odds give, raised to each power.

    A lead is safer at some tables than at others, so one logit is too sure of a large one.
    """
    each = [in_proportion([one**power for one in strengths]) for power in powers]
    return tuple(map(fmean, zip(*each, strict=True)))


def fill(template: Text, **gaps: Text | str | int) -> Text:
    def said(language: str) -> str:
        words = {k: one.say(language) if isinstance(one, Text) else one for k, one in gaps.items()}
        return template.say(language).format(**words)

    return Text(said("en"), said("fr"))

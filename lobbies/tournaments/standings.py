"""What the pairings so far amount to, for each entrant. No query is made here."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from lobbies.models import Pairing, Tournament
from lobbies.models.tournaments import DRAW, LOSS, WIN
from lobbies.tournaments.pairing import Contender


class Meeting(NamedTuple):
    """A pairing's columns. A large tournament has thousands, too many to build as models."""

    round: int
    table: int
    first: int
    second: int | None
    match: str | None
    result: str | None
    first_halves: int
    second_halves: int


class _Score(NamedTuple):
    opponent: int | None
    halves: int
    result: str


@dataclass
class Tally:
    entrant: int
    scores: list[_Score] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)
    halves: int = 0
    # The opponents' points, in halves.
    buchholz: int = 0
    # The same, each times the points won against them: in quarters.
    sonneborn_berger: int = 0
    rank: int = 1

    @property
    def wins(self) -> int:
        return self._matches(WIN)

    @property
    def draws(self) -> int:
        return self._matches(DRAW)

    @property
    def losses(self) -> int:
        return self._matches(LOSS)

    @property
    def byes(self) -> int:
        return sum(score.opponent is None for score in self.scores)

    @property
    def had_a_bye(self) -> bool:
        return any(score.result == Pairing.Result.BYE for score in self.scores)

    @property
    def contender(self) -> Contender:
        met = tuple(score.opponent for score in self.scores if score.opponent is not None)
        balance = self.seats.count(0) - self.seats.count(1)
        return Contender(self.entrant, self.halves, balance, self.seats[-1:] == [0], self.byes, met)

    def _matches(self, halves: int) -> int:
        return sum(one.opponent is not None and one.halves == halves for one in self.scores)


def tally(entrants: Iterable[int], meetings: Iterable[Meeting]) -> dict[int, Tally]:
    """`meetings` are in the order of their rounds."""
    tallies = {entrant: Tally(entrant) for entrant in entrants}
    for _, _, first, second, _, result, first_halves, second_halves in meetings:
        if result:
            tallies[first].scores.append(_Score(second, first_halves, result))
            if second is not None:
                tallies[second].scores.append(_Score(first, second_halves, result))
                tallies[first].seats.append(0)
                tallies[second].seats.append(1)
    for one in tallies.values():
        one.halves = sum(score.halves for score in one.scores)
    for one in tallies.values():
        for opponent, halves, _ in one.scores:
            # Chess counts a bye as a match against an equal. Round 1's bye would then lead alone.
            theirs = 0 if opponent is None else tallies[opponent].halves
            one.buchholz += theirs
            one.sonneborn_berger += theirs * halves
    return tallies


def ranked(tallies: Iterable[Tally], format: str, removed: Collection[int]) -> list[Tally]:
    """Best first, with `rank` set. Equals share a rank, and stay in the order given."""

    def merit(one: Tally) -> tuple[int, ...]:
        # In a round robin, equals have met the same opponents.
        buchholz = one.buchholz if format == Tournament.Format.SWISS else 0
        return one.entrant not in removed, one.halves, buchholz, one.sonneborn_berger, one.wins

    first_with: dict[tuple[int, ...], int] = {}
    order = sorted(tallies, key=merit, reverse=True)
    for place, one in enumerate(order, 1):
        one.rank = first_with.setdefault(merit(one), place)
    return order

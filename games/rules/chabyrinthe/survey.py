"""What each plan of a turn would win, chains of captures included."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from games.rules.chabyrinthe.border import move_on, nearest_first
from games.rules.chabyrinthe.fan import Fan, Plans
from games.rules.chabyrinthe.roof import Grid

# A chain is followed this far, so that a deck of hundreds of cats costs no more thought.
LONGEST_CHAIN = 15


class Border(NamedTuple):
    """The pieces around the grid. A cat is (slot, worth)."""

    cats: tuple[tuple[int, float], ...]
    homes: tuple[int, ...]
    cats_left: int
    # The worth of a cat still in the pile.
    unseen: float


class Haul(NamedTuple):
    """What some plans win, and the border that they leave."""

    gain: float
    border: Border
    plans: Plans


class Survey:
    """The plans open on one grid."""

    def __init__(self, fan: Fan, grid: Grid, border: Border) -> None:
        self.fan = fan
        self.grid = grid
        self._border = border
        self._links = fan.links(grid)
        self._reach: dict[int, list[Plans]] = {}

    def one_action(self, single: Plans) -> list[Haul]:
        """The best first."""
        return self._settle([Haul(0, self._border, single)])

    def two_actions(self, single: Plans) -> list[Haul]:
        """These moves, each followed by any rotation. The best first."""
        return self._settle(
            [
                Haul(gain, border, self.fan.then_rotating(plans))
                for gain, border, plans in self.one_action(single)
            ]
        )

    def _settle(self, hauls: list[Haul]) -> list[Haul]:
        settled: dict[tuple[float, Border], Plans] = defaultdict(int)
        for _ in range(LONGEST_CHAIN):
            going: dict[tuple[float, Border], Plans] = defaultdict(int)
            for gain, border, plans in hauls:
                for walks, walking in self._split(border, plans):
                    if walks:
                        won, after = _after(border, walks, self.fan.roof.slots)
                        going[gain + won, after] |= walking
                    else:
                        settled[gain, border] |= walking
            hauls = [Haul(*key, plans) for key, plans in going.items()]
            if not hauls:
                break
        return sorted(
            [*hauls, *(Haul(*key, plans) for key, plans in settled.items())], reverse=True
        )

    def _split(
        self, border: Border, plans: Plans
    ) -> list[tuple[tuple[tuple[int, int], ...], Plans]]:
        """Sort plans by which cats walk to which homes."""
        parts: list[tuple[tuple[tuple[int, int], ...], Plans]] = [((), plans)]
        for cat, _ in border.cats:
            if cat not in self._reach:
                self._reach[cat] = self.fan.reach(self._links, cat, self.fan.every)
            reach = self._reach[cat]
            homes = nearest_first(cat, border.homes, self.fan.roof.slots)
            parts, before = [], parts
            for walks, rest in before:
                for home in homes:
                    if walking := rest & reach[home]:
                        parts.append(((*walks, (cat, home)), walking))
                        rest ^= walking
                if rest:
                    parts.append((walks, rest))
        return parts


@lru_cache(maxsize=1024)
def _after(border: Border, walks: tuple[tuple[int, int], ...], slots: int) -> tuple[float, Border]:
    home_of = dict(walks)
    cats = {slot: worth for slot, worth in border.cats if slot not in home_of}
    homes = [home for home in border.homes if home not in home_of.values()]
    moved, arrived = move_on(
        [*cats, *homes], set(home_of.values()), home_of, border.cats_left, slots
    )
    cats |= {new: border.unseen for _, new in arrived}
    homes += (new for _, new in moved)
    return sum(worth for slot, worth in border.cats if slot in home_of), Border(
        tuple(sorted(cats.items())),
        tuple(sorted(homes)),
        border.cats_left - len(arrived),
        border.unseen,
    )

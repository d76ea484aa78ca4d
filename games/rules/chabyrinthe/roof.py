"""The square of gutters: where its slots are, how its lines slide, and where a cat can walk.

Cells are numbered row by row. A door is one side of one cell: 4 * cell + side.
"""

from collections.abc import Sequence
from functools import cache

from games.rules.chabyrinthe.gutters import EAST, NORTH, PATHS, SOUTH, WEST, exits, turned

Grid = tuple[int, ...]


class Roof:
    """The tables for one size of square."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = size * size
        self.slots = 4 * size
        rows = [range(row * size, (row + 1) * size) for row in range(size)]
        columns = [range(col, self.cells, size) for col in range(size)]
        # By slot: the cells of its row or column, nearest first.
        self.lines = tuple(
            tuple(line)
            for line in (
                *columns,
                *(row[::-1] for row in rows),
                *(column[::-1] for column in columns[::-1]),
                *rows[::-1],
            )
        )
        # By slot: the door that it touches.
        self.doors = tuple(4 * line[0] + slot // size for slot, line in enumerate(self.lines))
        # By door: the door across from it or, on the border, ~slot.
        self.across = tuple(self._across(door) for door in range(4 * self.cells))
        # By door, then by the gutter behind it: what lies across each way out.
        self._onward = tuple(
            tuple(
                tuple(self.across[door & ~3 | side] for side in exits(gutter, door & 3))
                for gutter in range(len(PATHS))
            )
            for door in range(4 * self.cells)
        )

    def _across(self, door: int) -> int:
        if door in self.doors:
            return ~self.doors.index(door)
        cell, side = divmod(door, 4)
        stride = {NORTH: -self.size, EAST: 1, SOUTH: self.size, WEST: -1}[side]
        return 4 * (cell + stride) + (side + 2) % 4

    def facing(self, slot: int) -> int:
        """The slot at the other end of this one's line."""
        return self.doors.index(4 * self.lines[slot][-1] + (slot // self.size + 2) % 4)

    def rotated(self, grid: Grid, cell: int, quarters: int) -> Grid:
        return (*grid[:cell], turned(grid[cell], quarters), *grid[cell + 1 :])

    def slid(self, grid: Grid, slot: int, gutter: int) -> tuple[Grid, int]:
        """The grid once a gutter is pushed in at a slot, and the gutter that falls off."""
        cells = list(grid)
        for cell in self.lines[slot]:
            cells[cell], gutter = gutter, cells[cell]
        return tuple(cells), gutter

    def reach(self, grid: Sequence[int], slot: int) -> int:
        """The slots that a cat can walk to from this one, a bit each."""
        onward = self._onward
        doors = [self.doors[slot]]
        seen = slots = 0
        for door in doors:
            for ahead in onward[door][grid[door >> 2]]:
                if ahead < 0:
                    slots |= 1 << ~ahead
                elif not seen >> ahead & 1:
                    seen |= 1 << ahead
                    doors.append(ahead)
        return slots

    def walk(self, grid: Grid, start: int, end: int) -> list[tuple[int, int, int]]:
        """A shortest way between two joined slots: each cell, with the sides in and out."""
        ways: list[tuple[int, list[tuple[int, int, int]]]] = [(self.doors[start], [])]
        seen = set()
        for door, way in ways:
            cell, side = divmod(door, 4)
            for out in exits(grid[cell], side):
                ahead = self.across[4 * cell + out]
                longer = [*way, (cell, side, out)]
                if ahead == ~end:
                    return longer
                if ahead >= 0 and ahead not in seen:
                    seen.add(ahead)
                    ways.append((ahead, longer))
        raise ValueError(f"slots {start} and {end} are not joined")


@cache
def roof_of(size: int) -> Roof:
    return Roof(size)

"""A match as it is stored. Rows of cards are strings, one character a card."""

from typing import TypeVar

from msgspec.structs import replace

from api_schema.base import Wire
from games.rules.carrefour.cards import ARMS, initial

T = TypeVar("T")


def swapped(row: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*row[:index], value, *row[index + 1 :])


class Table(Wire, frozen=True, omit_defaults=True):
    """What lies in front of one seat."""

    capital: str
    arms: tuple[str, ...] = ("",) * ARMS
    # By arm; empty while the arm is open.
    words: tuple[str, ...] = ("",) * ARMS
    # Sorted, so that equal tables compare equal.
    corner: str = ""
    refused: str = ""
    # The round in which the seat finished.
    finished: int = 0
    # 1 for the first seat to be withdrawn, 2 for the next.
    withdrawn: int = 0

    @property
    def playing(self) -> bool:
        return not (self.finished or self.withdrawn)

    @property
    def closed(self) -> tuple[str, ...]:
        return tuple(filter(None, self.words))

    @property
    def score(self) -> int:
        return sum(len(word) - 1 for word in self.words if word)

    def pattern(self, arm: int) -> str:
        return initial(self.capital) + self.arms[arm]

    def may_scrap(self, arm: int) -> bool:
        return bool(self.arms[arm]) and (not self.words[arm] or all(self.words))

    def cornered(self, cards: str) -> "Table":
        return replace(self, corner="".join(sorted(self.corner + cards)))

    def with_arm(self, arm: int, cards: str, word: str = "") -> "Table":
        return replace(
            self, arms=swapped(self.arms, arm, cards), words=swapped(self.words, arm, word)
        )


class State(Wire, frozen=True, omit_defaults=True):
    """All that the table has seen."""

    tables: tuple[Table, ...]
    piles: tuple[int, ...]
    spare_capitals: int
    # 0 while capitals are kept or refused.
    round: int = 0
    # The seat to move, or the last that was.
    seat: int = 0
    held: str = ""
    # The latest rounds with a draw, and with anything but a pass: they tell a stalemate.
    drew_in: int = 0
    played_in: int = 0
    # Why the match ended; empty until then.
    reason: str = ""

    @property
    def mover(self) -> Table:
        return self.tables[self.seat]

    def with_table(self, seat: int, table: Table) -> "State":
        return replace(self, tables=swapped(self.tables, seat, table))


class FaceDown(Wire, frozen=True):
    """What nobody has seen, top card first."""

    capitals: str
    piles: tuple[str, ...]

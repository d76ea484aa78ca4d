"""Drawing lots from a seed, in a way that anyone can write again in another language."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def commitment(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


class Lot:
    """Python's `random` may change between versions; a deal must not."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._draws = 0

    def below(self, bound: int) -> int:
        # The counter comes first: the commitment is public, and SHA-256 lets anyone who has a
        # digest work out that of a longer text with the same start.
        digest = sha256(f"{self._draws}:{self._seed}".encode()).digest()
        self._draws += 1
        return int.from_bytes(digest, "big") % bound

    def shuffled(self, cards: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last card down to the second."""
        pack = list(cards)
        for last in range(len(pack) - 1, 0, -1):
            other = self.below(last + 1)
            pack[last], pack[other] = pack[other], pack[last]
        return pack

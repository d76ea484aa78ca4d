"""How cats and homes move around the border. The referee and the bots both go by this."""

from collections.abc import Collection, Sequence

Moves = list[tuple[int, int]]


def nearest_first(cat: int, homes: Sequence[int], slots: int) -> list[int]:
    """The homes, clockwise from a cat. It goes to the first that it is joined to."""
    return sorted(homes, key=lambda home: (home - cat) % slots)


def move_on(
    staying: Collection[int],
    homes_reached: Collection[int],
    cats_won: Collection[int],
    cats_left: int,
    slots: int,
) -> tuple[Moves, Moves]:
    """Where the homes that were reached go, and where new cats come: (old slot, new slot)."""
    taken = set(staying)

    def put_down(old: int) -> tuple[int, int]:
        new = (old + 1) % slots
        while new in taken:
            new = (new + 1) % slots
        taken.add(new)
        return old, new

    homes = [put_down(home) for home in sorted(homes_reached)]
    return homes, [put_down(cat) for cat in sorted(cats_won)[:cats_left]]

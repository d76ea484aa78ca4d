"""Who meets whom in a round, and who sits first. No Django, and no clock."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

# Two entrants in the order of their seats, or one with a bye.
Table = tuple[int, int | None]

# In a larger field, each is first offered only this many of those who follow in the standings.
# The library holds Python's lock while it works, which stops every socket of the node.
NEIGHBOURS = 40
_MOST_UNEVEN = 2


class Contender(NamedTuple):
    id: int
    halves: int = 0
    # First seats, less second seats.
    balance: int = 0
    sat_first_last: bool = False
    byes: int = 0
    met: tuple[int, ...] = ()


class Cost(NamedTuple):
    """What is wrong with a table. Summed over the round, each outweighs all those after it."""

    blocks: int = 0
    rematches: int = 0
    earlier_byes: int = 0
    far_too_uneven: int = 0
    points_of_the_bye: int = 0
    gap: int = 0
    uneven: int = 0


def swiss(
    field: Sequence[Contender], apart: Collection[frozenset[int]], lot: Random
) -> list[Table]:
    """The round of least cost, leaders first. `apart` are the pairs who should not meet."""
    order = sorted(lot.sample(field, len(field)), key=lambda one: -one.halves)
    tables = _cheapest(order, apart, NEIGHBOURS)
    costs = (cost(*table, apart) for table in tables)
    if len(order) > NEIGHBOURS + 1 and any(one.blocks or one.rematches for one in costs):
        tables = _cheapest(order, apart, len(order))
    return [_seated(one, other, lot) for one, other in tables]


def cost(one: Contender, other: Contender | None, apart: Collection[frozenset[int]]) -> Cost:
    if other is None:
        return Cost(earlier_byes=one.byes, points_of_the_bye=one.halves, uneven=one.balance**2)
    first, second = min(one.balance, other.balance) + 1, max(one.balance, other.balance) - 1
    return Cost(
        blocks=frozenset((one.id, other.id)) in apart,
        rematches=one.met.count(other.id),
        far_too_uneven=max(0, first - _MOST_UNEVEN) + max(0, -second - _MOST_UNEVEN),
        gap=(one.halves - other.halves) ** 2,
        uneven=first**2 + second**2,
    )


def swiss_rounds(entrants: int) -> int:
    """Enough to leave one entrant alone with nothing but wins."""
    return (entrants - 1).bit_length()


def round_robin(entrants: Sequence[int], round: int) -> Iterator[Table]:
    """The circle method. One entrant, or the bye, stays still while the others turn."""
    turning = round_robin_rounds(len(entrants))
    at = round - 1
    for step in range(1, turning // 2 + 1):
        ahead, behind = entrants[(at + step) % turning], entrants[(at - step) % turning]
        yield (ahead, behind) if step % 2 else (behind, ahead)
    if len(entrants) == turning:
        yield entrants[at], None
    else:
        yield (entrants[at], entrants[-1]) if round % 2 else (entrants[-1], entrants[at])


def round_robin_rounds(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def _cheapest(
    order: Sequence[Contender], apart: Collection[frozenset[int]], reach: int
) -> list[tuple[Contender, Contender | None]]:
    # Here, so that a node that pairs nobody never loads it.
    import rustworkx

    size = len(order)
    places: list[Contender | None] = [*order, None] if size % 2 else [*order]
    costs = {
        (high, low): cost(order[high], places[low], apart)
        for high in range(size)
        for low in (*range(high + 1, min(size, high + 1 + reach)), *range(size, len(places)))
    }
    # Each cost is one digit of the weight, in a base that no round's sum can reach.
    bases = [max(column) * len(places) // 2 + 1 for column in zip(*costs.values(), strict=True)]
    weights = {edge: _number(digits, bases) for edge, digits in costs.items()}
    heaviest = max(weights.values()) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(places)))
    graph.add_edges_from([(*edge, heaviest - weight) for edge, weight in weights.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    edges = sorted(map(sorted, matched), key=lambda edge: (edge[1] == size, edge))
    return [(order[high], places[low]) for high, low in edges]


def _number(digits: Sequence[int], bases: Sequence[int]) -> int:
    number = 0
    for digit, base in zip(digits, bases, strict=True):
        number = number * base + digit
    return number


def _seated(one: Contender, other: Contender | None, lot: Random) -> Table:
    if other is None:
        return one.id, None
    first, second = sorted(
        lot.sample((one, other), 2), key=lambda each: (each.balance, each.sat_first_last)
    )
    return first.id, second.id

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from lobbies.tournaments import pairing, standings
from lobbies.tournaments.pairing import Contender
from lobbies.tournaments.standings import Meeting

pytestmark = pytest.mark.any_store


def every_round(field):
    """Each way to pair a field. None is the bye."""
    if not field:
        yield []
        return
    first, *rest = field
    for other in rest:
        for tables in every_round([one for one in rest if one is not other]):
            yield [(first, other), *tables]


def faults(tables, apart):
    """What the manual says is wrong with a seated round, the gravest first."""
    met = [(one, other) for one, other in tables if other]
    byes = [one for one, other in tables if not other]
    balances = [one.balance + 1 for one, _ in met] + [other.balance - 1 for _, other in met]
    return (
        sum({one.id, other.id} in apart for one, other in met),
        sum(one.met.count(other.id) for one, other in met),
        sum(one.byes for one in byes),
        sum(max(0, one.balance - 1) + max(0, -other.balance - 1) for one, other in met),
        sum(one.halves for one in byes),
        sum((one.halves - other.halves) ** 2 for one, other in met),
        sum(balance**2 for balance in [*balances, *(one.balance for one in byes)]),
    )


def best_seated(tables):
    return [sorted(table, key=lambda one: one.balance) if table[1] else table for table in tables]


def test_no_round_is_better_than_the_one_that_is_paired():
    for seed in range(150):
        luck = Random(seed)
        ids = range(luck.randint(2, 8))
        pairs = list(combinations(ids, 2))
        met = luck.choices(pairs, k=luck.randint(0, len(pairs)))
        apart = {frozenset(pair) for pair in pairs if luck.random() < 0.15}
        field = [
            Contender(
                id,
                halves=luck.randint(0, 8),
                balance=luck.randint(-2, 2),
                byes=luck.randint(0, 2),
                met=tuple(sum(pair) - id for pair in met if id in pair),
            )
            for id in ids
        ]
        tables = pairing.swiss(field, apart, luck)
        assert sorted(one for table in tables for one in table if one is not None) == list(ids)
        found = [(field[one], None if other is None else field[other]) for one, other in tables]
        rounds = every_round(field + [None] * (len(field) % 2))
        assert faults(found, apart) == min(faults(best_seated(one), apart) for one in rounds), seed


@pytest.mark.parametrize(("size", "rounds"), [(9, 5), (30, 9), (151, 8)])
def test_a_whole_swiss_has_no_rematch_and_shares_seats_and_byes(size, rounds):
    luck, meetings = Random(size), []
    for round in range(1, rounds + 1):
        field = [one.contender for one in standings.tally(range(size), meetings).values()]
        for table, (first, second) in enumerate(pairing.swiss(field, (), luck)):
            halves = 2 if second is None else luck.choice([0, 0, 1, 2, 2])
            meetings.append(
                Meeting(round, table, first, second, None, "played", halves, 2 - halves)
            )
    assert max(Counter(frozenset(one[2:4]) for one in meetings).values()) == 1
    field = [one.contender for one in standings.tally(range(size), meetings).values()]
    assert {len(one.met) + one.byes for one in field} == {rounds}
    assert max(abs(one.balance) for one in field) <= 2


def test_someone_who_cannot_meet_their_neighbours_is_paired_further_down():
    size = 2 * pairing.NEIGHBOURS
    field = [Contender(id, halves=size - id) for id in range(size)]
    apart = {frozenset((0, other)) for other in range(1, size - 1)}
    assert {0, size - 1} in map(set, pairing.swiss(field, apart, Random(0)))


def test_the_weights_of_the_largest_round_fit_the_librarys_integers():
    luck = Random(0)
    field = [
        Contender(id, luck.randint(0, 40), luck.randint(-19, 19), byes=id % 19, met=(id ^ 1,) * 19)
        for id in range(511)
    ]
    apart = {frozenset((id, id + 2)) for id in range(0, 509, 2)}
    assert len(pairing.swiss(field, apart, luck)) == 256


@pytest.mark.parametrize("size", [*range(2, 12), 30, 49])
def test_in_a_round_robin_all_meet_all_once(size):
    rounds = range(1, pairing.round_robin_rounds(size) + 1)
    schedule = [list(pairing.round_robin(range(size), round)) for round in rounds]
    for tables in schedule:
        assert sorted(one for table in tables for one in table if one is not None) == [*range(size)]
    met = [table for tables in schedule for table in tables if table[1] is not None]
    assert sorted(map(sorted, met)) == sorted(map(sorted, combinations(range(size), 2)))
    first, second = (Counter(table[seat] for table in met) for seat in (0, 1))
    assert {abs(first[one] - second[one]) for one in range(size)} == {1 - size % 2}


def test_ties_are_broken_as_the_manual_says():
    results = [
        (1, "a", "b", 2, 0),
        (1, "c", "d", 2, 0),
        (1, "e", None, 2, 0),
        (2, "a", "c", 1, 1),
        (2, "b", "e", 2, 0),
        (2, "d", None, 2, 0),
    ]
    meetings = [Meeting(round, 0, *pair, None, "played", x, y) for round, *pair, x, y in results]
    tallies = standings.tally("abcdef", meetings).values()
    lines = [
        (one.rank, one.entrant, one.halves / 2, one.buchholz / 2, one.sonneborn_berger / 4)
        for one in standings.ranked(tallies, "swiss", ())
    ]
    assert lines == [
        (1, "a", 1.5, 2.5, 1.75),
        (1, "c", 1.5, 2.5, 1.75),
        (3, "b", 1, 2.5, 1),
        (4, "d", 1, 1.5, 0),
        (5, "e", 1, 1, 0),
        (6, "f", 0, 0, 0),
    ]
    assert standings.ranked(tallies, "swiss", {"a"})[-1].entrant == "a"
    after_one = standings.ranked(standings.tally("edcba", meetings[:3]).values(), "swiss", ())
    assert [(one.rank, one.entrant) for one in after_one[:3]] == [(1, "c"), (1, "a"), (3, "e")]

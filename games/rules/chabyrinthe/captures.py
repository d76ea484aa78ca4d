"""Winning cats, after a gutter has moved."""

from msgspec.structs import replace

from games.rules.base import Event
from games.rules.chabyrinthe.border import move_on, nearest_first
from games.rules.chabyrinthe.events import (
    ChabyrintheCatArrived,
    ChabyrintheCatWon,
    ChabyrintheHomeMoved,
    ChabyrintheStride,
)
from games.rules.chabyrinthe.roof import Roof
from games.rules.chabyrinthe.state import Piles, State
from games.rules.chabyrinthe.wire import SIDES

# The value of every cat in the pile that a preview plays with.
UNSEEN = 0


def joined(roof: Roof, state: State) -> dict[int, int]:
    """For each cat that can walk home, by slot, the home that it goes to."""
    walks = {}
    for cat, _ in state.cats:
        reach = roof.reach(state.grid, cat)
        if homes := [home for home in state.homes if reach >> home & 1]:
            walks[cat] = nearest_first(cat, homes, roof.slots)[0]
    return walks


def win_cats(roof: Roof, state: State, piles: Piles, events: list[Event]) -> tuple[State, Piles]:
    """Give the seat to move every cat that is joined to a home, and those that follow."""
    while walks := joined(roof, state):
        events += (_walk(roof, state, cat, home) for cat, home in walks.items())
        cats = {slot: value for slot, value in state.cats if slot not in walks}
        homes = [home for home in state.homes if home not in walks.values()]
        moved, arrived = move_on(
            [*cats, *homes], set(walks.values()), walks, state.cats_left, roof.slots
        )
        for old, new in moved:
            homes.append(new)
            events.append(ChabyrintheHomeMoved(old, new))
        for (old, new), value in zip(arrived, piles.cats, strict=False):
            cats[new] = value
            events.append(ChabyrintheCatArrived(new, None if value == UNSEEN else value, old))
        won = list(state.won)
        won[state.turn] += tuple(value for slot, value in state.cats if slot in walks)
        piles = Piles(piles.gutters, piles.cats[len(arrived) :])
        state = replace(
            state,
            homes=tuple(sorted(homes)),
            cats=tuple(sorted(cats.items())),
            cats_left=len(piles.cats),
            won=tuple(won),
            last_win=state.round,
        )
    return state, piles


def _walk(roof: Roof, state: State, cat: int, home: int) -> ChabyrintheCatWon:
    path = tuple(
        ChabyrintheStride(cell // roof.size, cell % roof.size, SIDES[enters], SIDES[leaves])
        for cell, enters, leaves in roof.walk(state.grid, cat, home)
    )
    return ChabyrintheCatWon(state.turn, cat, home, path)

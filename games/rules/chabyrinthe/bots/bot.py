"""The first three levels of bot. A budget is a number of positions, never a time."""

from collections.abc import Callable, Iterator
from heapq import merge
from itertools import islice
from random import Random
from typing import NamedTuple

from games.rules.base import Cards, Level
from games.rules.chabyrinthe.actions import DRAW, may_draw, passes
from games.rules.chabyrinthe.bots import odds
from games.rules.chabyrinthe.bots.plans import Plans, Turning, plan_table
from games.rules.chabyrinthe.bots.search import Border, Result, Search, best_turns, most
from games.rules.chabyrinthe.gutters import PATHS
from games.rules.chabyrinthe.roof import Grid, roof_of
from games.rules.chabyrinthe.state import ACTIONS_A_TURN, State
from games.rules.chabyrinthe.wire import (
    ChabyrintheAction,
    ChabyrintheInsert,
    ChabyrintheOptions,
    ChabyrintheRotate,
)

# How often the easy bot sees a cat that one action would win, thinks a whole turn through, and
# draws when it sees nothing.
NOTICES = 0.8
THINKS = 0.1
LIKES_DRAWING = 0.4

# Positions whose next turn the hard bot works out: to choose a move, and for each gutter that it
# might draw, to choose whether to draw.
POSITIONS = 36
POSITIONS_A_SHAPE = 3
# Each further plan with the same result is tried as if it won this many cats fewer.
SAMENESS = 0.15

# What a point open to the next turn is worth: to oneself, to one rival, to one of several.
OWN_NEXT_TURN = 0.9
CAUTION = 0.8
CAUTION_AMONG_MANY = 0.5
# Rounds with no cat won after which caution is gone. Two bots that kept it would never finish.
PATIENCE_AHEAD = 8
PATIENCE_BEHIND = 3


class Pick(NamedTuple):
    worth: float
    plan: int


def choose(
    options: ChabyrintheOptions, cards: Cards, state: State, level: Level, luck: Random
) -> ChabyrintheAction:
    bot = Bot(options, cards, state, luck)
    if level == "easy":
        return bot.play_as_a_child()
    return bot.think(next_turn_weight(state) if level == "hard" else 0)


def _fading(idle: int, ahead: bool) -> float:
    """The share of its caution that the hard bot keeps after so many rounds with no cat won."""
    return max(0, 1 - idle / (PATIENCE_AHEAD if ahead else PATIENCE_BEHIND))


def next_turn_weight(state: State, caution_left: Callable[[int, bool], float] = _fading) -> float:
    """What a point left within the next turn's reach is worth, against a point won now."""
    scores = [sum(won) for seat, won in enumerate(state.won) if seat not in state.withdrawn]
    if len(scores) == 1:
        return OWN_NEXT_TURN
    mine = sum(state.won[state.turn])
    scores.remove(mine)
    idle = max(0, state.round - state.last_win - 1)
    caution = CAUTION if len(scores) == 1 else CAUTION_AMONG_MANY
    return -caution * caution_left(idle, mine > max(scores))


class Bot:
    """One decision."""

    def __init__(
        self, options: ChabyrintheOptions, cards: Cards, state: State, luck: Random
    ) -> None:
        self.state = state
        self.luck = luck
        self.may_draw = may_draw(options, state)
        self.table = plan_table(roof_of(options.size))
        self.odds = odds.next_gutter(cards, state)
        # Alone, the aim is the fewest turns, and one cat is as good as another.
        solo = len(state.won) == 1
        self.cat = 1 if solo else odds.next_cat(cards, state)
        cats = tuple((slot, 1 if solo else value) for slot, value in state.cats)
        border = Border(cats, state.homes, state.cats_left, self.cat)
        self.search = Search(self.table, state.grid, border)
        self.moves = (
            self.table.rotating if state.held is None else self.table.inserting[state.held // 4]
        )
        self.allowed = self.table.every ^ self._passes(options)
        self.moves &= self.allowed
        self._prospects: dict[tuple[Grid, Border], float] = {}

    def play_as_a_child(self) -> ChabyrintheAction:
        """Mostly see one action ahead, and not always that."""
        if self.luck.random() < THINKS:
            return self.think(0)
        winning = sum(result.plans for result in self.search.one_action(self.moves) if result.gain)
        if winning and self.luck.random() < NOTICES:
            return self._action(next(self._at_random(winning)))
        if self.may_draw and self.luck.random() < LIKES_DRAWING:
            return DRAW
        return self._action(next(self._at_random(self.moves)))

    def think(self, weight: float) -> ChabyrintheAction:
        """Win the most this turn, counting what is left to the next turn at `weight`."""
        at_hand = self._results(self.moves)
        if self.may_draw:
            results = {shape: self._results(self.table.inserting[shape]) for shape in self.odds}
            if self.state.actions_left == ACTIONS_A_TURN and (early := self._win_then_draw()):
                drawn = sum(chance * results[shape][0].gain for shape, chance in self.odds.items())
                if early.worth > max(at_hand[0].gain, drawn):
                    return self._action(early.plan)
            drawing = sum(
                chance * self._best(results[shape], weight, POSITIONS_A_SHAPE).worth
                for shape, chance in self.odds.items()
            )
            # Judged on as few positions as each shape, or rotating would always look better.
            rotating = self._best(at_hand, weight, POSITIONS_A_SHAPE).worth
            # With nothing to be won either way, a new gutter stirs the grid more.
            if drawing > rotating or drawing == rotating == 0:
                return DRAW
        return self._action(self._best(at_hand, weight, POSITIONS).plan)

    def prospect(self) -> float:
        """What the rest of this turn can expect to win, played at its best."""
        at_hand = self._results(self.moves)[0].gain
        return max(at_hand, self.prospect_of_drawing()) if self.may_draw else at_hand

    def prospect_of_drawing(self) -> float:
        inserting = sum(self.table.inserting[shape] for shape in self.odds)
        results = self._results(inserting)
        whole_turn = self.state.actions_left == ACTIONS_A_TURN
        plans = self.table.turns[1:] if whole_turn else self.table.inserting
        return sum(chance * most(results, plans[shape]) for shape, chance in self.odds.items())

    def _passes(self, options: ChabyrintheOptions) -> Plans:
        """The plans that `fair_start` forbids."""
        table, grid = self.table, self.state.grid
        if self.state.rotated:
            return sum(1 << table.number(*each) for each in passes(grid, self.state.rotated))
        if not options.fair_start or self.state.held is not None:
            return 0
        return sum(
            1 << table.number(*first) + (1 + table.number(*second)) * len(table.firsts)
            for first in table.turnings
            for second in passes(grid, first)
        )

    def _results(self, moves: Plans) -> list[Result]:
        if self.state.actions_left < ACTIONS_A_TURN:
            return self.search.one_action(moves)
        return [
            Result(gain, border, allowed)
            for gain, border, plans in self.search.two_actions(moves)
            if (allowed := plans & self.allowed)
        ]

    def _best(self, results: list[Result], weight: float, positions: int) -> Pick:
        if not weight:
            best_plans = sum(result.plans for result in results if result.gain == results[0].gain)
            return Pick(results[0].gain, next(self._at_random(best_plans)))
        best = None
        tries = merge(*map(self._tries, results), key=lambda each: -each[0])
        for _, result, plan, grid in islice(tries, positions):
            if best and weight < 0 and result.gain <= best.worth:
                continue
            worth = result.gain + weight * self._prospect(grid, result.border)
            if not best or worth > best.worth:
                best = Pick(worth, plan)
        assert best
        return best

    def _tries(self, result: Result) -> Iterator[tuple[float, Result, int, Grid]]:
        """A result's plans, each with how promising it is."""
        for tried, (plan, grid) in enumerate(self._grids(self.state.grid, result.plans)):
            yield result.gain - tried * SAMENESS * self.cat, result, plan, grid

    def _grids(self, before: Grid, plans: Plans) -> Iterator[tuple[int, Grid]]:
        """In random order, plans that leave different paths, each with its grid."""
        seen: set[object] = set()
        for plan in self._at_random(plans):
            grid = self.table.grid_after(before, plan)
            if (paths := tuple(PATHS[gutter] for gutter in grid)) not in seen:
                yield plan, grid
                seen.add(paths)

    def _prospect(self, grid: Grid, border: Border) -> float:
        """What the next turn can expect to win, played at its best."""
        if (grid, border) not in self._prospects:
            self._prospects[grid, border] = best_turns(self.table, grid, border).expected(self.odds)
        return self._prospects[grid, border]

    def _win_then_draw(self) -> Pick | None:
        """The best rotation that wins a cat, counting what a drawn gutter may then add."""
        picks = []
        for gain, border, plans in self.search.one_action(self.table.rotating):
            for plan in islice(self._at_random(plans), POSITIONS_A_SHAPE if gain else 0):
                after = Search(self.table, self.table.grid_after(self.state.grid, plan), border)
                picks.append(Pick(gain + self._expected(after.one_action(self.table.single)), plan))
        return max(picks, default=None)

    def _expected(self, results: list[Result]) -> float:
        """The mean, over the gutters that may be drawn, of the best result with each."""
        return sum(
            chance * most(results, self.table.inserting[shape])
            for shape, chance in self.odds.items()
        )

    def _at_random(self, plans: Plans) -> Iterator[int]:
        """Each of the plans once, in random order."""
        while plans:
            nth, low, high = self.luck.randrange(plans.bit_count()), 0, plans.bit_length()
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if (plans >> middle).bit_count() > nth else (low, middle)
            yield low
            plans ^= 1 << low

    def _action(self, plan: int) -> ChabyrintheAction:
        move = self.table.moves(plan)[0]
        if isinstance(move, Turning):
            return ChabyrintheRotate(*divmod(move.cell, self.table.roof.size), 90 * move.quarters)
        return ChabyrintheInsert(move.slot, move.gutter % 4 * 90)

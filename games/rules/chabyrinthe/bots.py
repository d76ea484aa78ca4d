"""The three levels of bot. A budget is a number of positions, never a time."""

from collections.abc import Iterator
from heapq import merge
from itertools import islice
from random import Random
from typing import NamedTuple

from games.rules.base import Cards, Level
from games.rules.chabyrinthe import odds
from games.rules.chabyrinthe.actions import DRAW, may_draw
from games.rules.chabyrinthe.fan import Plans, Turning, fan_of
from games.rules.chabyrinthe.gutters import PATHS
from games.rules.chabyrinthe.roof import Grid, roof_of
from games.rules.chabyrinthe.state import ACTIONS_A_TURN, State
from games.rules.chabyrinthe.survey import Border, Haul, Survey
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
# Each further plan with the same haul is tried as if it won this many cats fewer.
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


def next_turn_weight(state: State) -> float:
    """What a point left within the next turn's reach is worth, against a point won now."""
    scores = [sum(won) for seat, won in enumerate(state.won) if seat not in state.withdrawn]
    if len(scores) == 1:
        return OWN_NEXT_TURN
    mine = sum(state.won[state.turn])
    scores.remove(mine)
    patience = PATIENCE_AHEAD if mine > max(scores) else PATIENCE_BEHIND
    idle = max(0, state.round - state.last_win - 1)
    caution = CAUTION if len(scores) == 1 else CAUTION_AMONG_MANY
    return -caution * max(0, 1 - idle / patience)


class Bot:
    """One decision."""

    def __init__(
        self, options: ChabyrintheOptions, cards: Cards, state: State, luck: Random
    ) -> None:
        self.state = state
        self.luck = luck
        self.may_draw = may_draw(options, state)
        self.fan = fan_of(roof_of(options.size))
        self.odds = odds.next_gutter(cards, state)
        # Alone, the aim is the fewest turns, and one cat is as good as another.
        solo = len(state.won) == 1
        self.cat = 1 if solo else odds.next_cat(cards, state)
        cats = tuple((slot, 1 if solo else value) for slot, value in state.cats)
        border = Border(cats, state.homes, state.cats_left, self.cat)
        self.survey = Survey(self.fan, state.grid, border)
        self.moves = (
            self.fan.rotating if state.held is None else self.fan.inserting[state.held // 4]
        )
        self._prospects: dict[tuple[Grid, Border], float] = {}

    def play_as_a_child(self) -> ChabyrintheAction:
        """Mostly see one action ahead, and not always that."""
        if self.luck.random() < THINKS:
            return self.think(0)
        winning = sum(haul.plans for haul in self.survey.one_action(self.moves) if haul.gain)
        if winning and self.luck.random() < NOTICES:
            return self._action(next(self._at_random(winning)))
        if self.may_draw and self.luck.random() < LIKES_DRAWING:
            return DRAW
        return self._action(next(self._at_random(self.moves)))

    def think(self, weight: float) -> ChabyrintheAction:
        """Win the most this turn, counting what is left to the next turn at `weight`."""
        at_hand = self._hauls(self.moves)
        if self.may_draw:
            hauls = {shape: self._hauls(self.fan.inserting[shape]) for shape in self.odds}
            if self.state.actions_left == ACTIONS_A_TURN and (early := self._win_then_draw()):
                drawn = sum(chance * hauls[shape][0].gain for shape, chance in self.odds.items())
                if early.worth > max(at_hand[0].gain, drawn):
                    return self._action(early.plan)
            drawing = sum(
                chance * self._best(hauls[shape], weight, POSITIONS_A_SHAPE).worth
                for shape, chance in self.odds.items()
            )
            # Judged on as few positions as each shape, or rotating would always look better.
            rotating = self._best(at_hand, weight, POSITIONS_A_SHAPE).worth
            # With nothing to be won either way, a new gutter stirs the grid more.
            if drawing > rotating or drawing == rotating == 0:
                return DRAW
        return self._action(self._best(at_hand, weight, POSITIONS).plan)

    def _hauls(self, moves: Plans) -> list[Haul]:
        if self.state.actions_left == ACTIONS_A_TURN:
            return self.survey.two_actions(moves)
        return self.survey.one_action(moves)

    def _best(self, hauls: list[Haul], weight: float, positions: int) -> Pick:
        if not weight:
            most = sum(haul.plans for haul in hauls if haul.gain == hauls[0].gain)
            return Pick(hauls[0].gain, next(self._at_random(most)))
        best = None
        tries = merge(*map(self._tries, hauls), key=lambda each: -each[0])
        for _, haul, plan, grid in islice(tries, positions):
            if best and weight < 0 and haul.gain <= best.worth:
                continue
            worth = haul.gain + weight * self._prospect(grid, haul.border)
            if not best or worth > best.worth:
                best = Pick(worth, plan)
        assert best
        return best

    def _tries(self, haul: Haul) -> Iterator[tuple[float, Haul, int, Grid]]:
        """A haul's plans that leave different paths, each with how promising it is."""
        seen: set[object] = set()
        for plan in self._at_random(haul.plans):
            grid = self.fan.grid_after(self.state.grid, plan)
            if (paths := tuple(PATHS[gutter] for gutter in grid)) not in seen:
                yield haul.gain - len(seen) * SAMENESS * self.cat, haul, plan, grid
                seen.add(paths)

    def _prospect(self, grid: Grid, border: Border) -> float:
        """What the next turn can expect to win, played at its best."""
        if not border.cats:
            return 0
        if (grid, border) not in self._prospects:
            hauls = Survey(self.fan, grid, border).two_actions(self.fan.single)
            rotating = self._most(hauls, self.fan.rotating)
            self._prospects[grid, border] = max(rotating, self._expected(hauls))
        return self._prospects[grid, border]

    def _win_then_draw(self) -> Pick | None:
        """The best rotation that wins a cat, counting what a drawn gutter may then add."""
        picks = []
        for gain, border, plans in self.survey.one_action(self.fan.rotating):
            for plan in islice(self._at_random(plans), POSITIONS_A_SHAPE if gain else 0):
                after = Survey(self.fan, self.fan.grid_after(self.state.grid, plan), border)
                picks.append(Pick(gain + self._expected(after.one_action(self.fan.single)), plan))
        return max(picks, default=None)

    def _expected(self, hauls: list[Haul]) -> float:
        """The mean, over the gutters that may be drawn, of the best haul with each."""
        return sum(
            chance * self._most(hauls, self.fan.inserting[shape])
            for shape, chance in self.odds.items()
        )

    def _most(self, hauls: list[Haul], firsts: Plans) -> float:
        """The best haul among the plans that start with one of these moves."""
        plans = firsts | self.fan.then_rotating(firsts)
        return next(haul.gain for haul in hauls if haul.plans & plans)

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
        move = self.fan.moves(plan)[0]
        if isinstance(move, Turning):
            return ChabyrintheRotate(*divmod(move.cell, self.fan.roof.size), 90 * move.quarters)
        return ChabyrintheInsert(move.slot, move.gutter % 4 * 90)

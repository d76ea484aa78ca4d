"""What a player can work out from the table: what an action wins, and what a turn still may."""

from random import Random
from typing import Any, NamedTuple

from games.rules.base import Game
from games.rules.chabyrinthe.bots import odds
from games.rules.chabyrinthe.bots.bot import Bot
from games.rules.chabyrinthe.events import ChabyrintheCatWon
from games.rules.chabyrinthe.state import Piles, State
from games.rules.chabyrinthe.wire import (
    ChabyrintheAction,
    ChabyrintheDrawGutter,
    ChabyrintheOptions,
)


class Sequel(NamedTuple):
    """What follows from an action. Gains are in points or, alone, in cats."""

    # The slots of the cats that it wins at once.
    cats: tuple[int, ...]
    # With the best play for the rest of the turn. For a draw, the mean over the unseen gutters.
    this_turn: float
    # What the next turn may win, if this one is over.
    next_turn: float | None


class Foresight:
    def __init__(self, game: Game[ChabyrintheOptions, Any, State, Piles, Any]) -> None:
        self.game = game

    def prospect(self, state: State) -> float:
        """What the seat to move can expect to win in what is left of its turn."""
        return 0 if state.reason else self._bot(state).prospect()

    def sequel(self, state: State, action: ChabyrintheAction) -> Sequel:
        if isinstance(action, ChabyrintheDrawGutter):
            return Sequel((), self._bot(state).prospect_of_drawing(), None)
        usual = round(odds.next_cat(self.game.cards, state))
        step = self.game.apply(state, Piles((), (usual,) * state.cats_left), action)
        cats = tuple(one.slot for one in step.events if isinstance(one, ChabyrintheCatWon))
        won = step.state.won[state.turn][len(state.won[state.turn]) :]
        gain, more = len(won) if len(state.won) == 1 else sum(won), self.prospect(step.state)
        if step.fresh_clock:
            return Sequel(cats, gain, more)
        return Sequel(cats, gain + more, None)

    def points_left(self, state: State) -> float:
        in_the_pile = state.cats_left * odds.next_cat(self.game.cards, state)
        return sum(value for _, value in state.cats) + in_the_pile

    def _bot(self, state: State) -> Bot:
        return Bot(self.game.options, self.game.cards, state, Random(0))

"""Each seat's chance of winning: a multinomial logit on how far it is from finishing."""

from itertools import product
from math import log, prod, sqrt
from statistics import fmean

from games.rules.carrefour.bots.outlook import LAYING_SAVES
from games.rules.carrefour.coach.powers import POWERS
from games.rules.carrefour.coach.race import Race
from games.rules.carrefour.coach.weights import WEIGHTS
from games.rules.carrefour.state import State
from games.rules.coaching import Chances, Traits, hedged, odds

# An estimate beyond this says little more than "far".
MOST_TURNS = 60
# The turns that the expert adds to what any card saves, so that it prefers laying to waiting.
OVERSTATED = fmean(LAYING_SAVES)


def of(race: Race, state: State) -> Chances:
    if finished_in := _finishes(race, state):
        return _last_round(race, state, finished_in)
    return hedged([odds(one, WEIGHTS) if one else 0 for one in traits(race, state)], POWERS)


def traits(race: Race, state: State) -> list[Traits | None]:
    """By seat, or None for one that has left. Empty once somebody has finished."""
    if _finishes(race, state):
        return []
    turns = {
        seat: min(MOST_TURNS, race.outlook(table).turns)
        for seat, table in enumerate(state.tables)
        if table.playing
    }
    # The longer the race, the less a turn's lead is worth.
    spread = sqrt(1 + min(turns.values()))
    tables = list(state.tables)
    first_to_play = state.seat if state.round else 0
    if state.held:
        # A held card counts as put to its best use, so that a draw compares with a whole turn.
        lay = race.best_lay(state.mover, state.held)
        if lay:
            cards = state.mover.arms[lay.arm] + state.held
            tables[state.seat] = state.mover.with_arm(lay.arm, cards, lay.word)
            turns[state.seat] = max(0, turns[state.seat] - lay.saved + OVERSTATED)
        first_to_play += not (lay and lay.word)
    found: list[Traits | None] = [None] * len(tables)
    for seat, left in turns.items():
        table = tables[seat]
        found[seat] = {
            "turns": left / spread,
            "log_turns": log(1 + left),
            "cards_to_lay": max(0, race.referee.quota - race.useful_cards(table)) / spread,
            "open_arms": table.words.count("") / spread,
            "score": table.score / spread,
            "yet_to_play": (seat >= first_to_play) / spread,
            "may_finish": race.may_finish(table),
            # With no card left to draw, nobody may finish, and the score then decides.
            "score_as_piles_end": table.score / (3 + sum(state.piles)),
        }
    return found


def _finishes(race: Race, state: State) -> dict[int, int]:
    """By seat, the round in which it finished, or is about to with the card that it holds."""
    rounds = {seat: table.finished for seat, table in enumerate(state.tables) if table.finished}
    if state.held and state.held in race.last_cards(state.mover):
        rounds[state.seat] = state.round
    return rounds


def _last_round(race: Race, state: State, finished_in: dict[int, int]) -> Chances:
    """Those who have yet to play in the round of the first finish may still share the win."""
    first = min(finished_in.values())
    winning = [float(finished_in.get(seat) == first) for seat in range(len(state.tables))]
    if first == state.round:
        for seat in range(state.seat + bool(state.held), len(winning)):
            if state.tables[seat].playing:
                winning[seat] = race.may_finish(state.tables[seat])
    chances = [0.0] * len(winning)
    for winners in product((0, 1), repeat=len(winning)):
        likely = prod(p if won else 1 - p for p, won in zip(winning, winners, strict=True))
        for seat, won in enumerate(winners):
            chances[seat] += won and likely / sum(winners)
    return tuple(chances)

"""Each seat's chance of winning: a multinomial logit on the points won and within reach."""

from math import ceil, sqrt, tanh

from games.rules.chabyrinthe.coach.foresight import Foresight
from games.rules.chabyrinthe.coach.weights import ALONE, WEIGHTS
from games.rules.chabyrinthe.state import ACTIONS_A_TURN, State
from games.rules.coaching import OUT_OF_REACH, Chances, Traits, in_proportion, odds

# Alone, to win is to keep up this many cats a round, as the `medium` bot does one time in two.
PAR_PACE = 1.5
BEST_CAT = 5
# In points: about two cats are within reach when a turn begins.
USUAL_PROSPECT = 8


def with_rivals(foresight: Foresight, state: State) -> Chances:
    scores = {seat: sum(won) for seat, won in enumerate(state.won) if seat not in state.withdrawn}
    at_most = sum(value for _, value in state.cats) + BEST_CAT * state.cats_left
    reach = {
        seat: OUT_OF_REACH if score + at_most < max(scores.values()) else 1
        for seat, score in scores.items()
    }
    by_seat = enumerate(traits(foresight, state))
    return in_proportion([odds(one, WEIGHTS) * reach[seat] if one else 0 for seat, one in by_seat])


def traits(foresight: Foresight, state: State) -> list[Traits | None]:
    """By seat, or None for one that has left."""
    seats = len(state.won)
    order = [(state.turn + later) % seats for later in range(seats)]
    order = [seat for seat in order if seat not in state.withdrawn]
    left = foresight.points_left(state)
    prospect = min(left, foresight.prospect(state))
    scores = {seat: float(sum(state.won[seat])) for seat in order}
    if state.held is not None or state.actions_left < ACTIONS_A_TURN:
        # A turn that has begun counts as played out well, so that it compares with one that is.
        scores[state.turn] += prospect
        left, order = left - prospect, [*order[1:], order[0]]
        prospect = min(left, USUAL_PROSPECT)
    # The more points are left to play for, the less a lead is worth.
    spread, spread_after = sqrt(left + 1), sqrt(left - prospect + 1)
    hoped = scores | {order[0]: scores[order[0]] + prospect}
    found: list[Traits | None] = [None] * seats
    for place, seat in enumerate(order):
        lead = scores[seat] - max(scores[other] for other in order if other != seat)
        hoped_lead = hoped[seat] - max(hoped[other] for other in order if other != seat)
        found[seat] = {
            "score": scores[seat] / spread,
            "hoped_score": hoped[seat] / spread_after,
            "hoped_lead": tanh(hoped_lead / spread_after),
            "share_needed": tanh(lead / (left + 1)),
            "moving": (place == 0) / spread,
            "next_to_move": (place == 1) * (left - prospect > 0) / spread_after,
            "turns_to_wait": place / spread,
        }
    return found


def par(state: State) -> int:
    """The rounds within which a seat that plays alone is said to win."""
    return ceil((len(state.won[0]) + len(state.cats) + state.cats_left) / PAR_PACE)


def alone(foresight: Foresight, state: State) -> float:
    in_time = state.round <= par(state)
    if state.reason:
        return (1 if in_time else OUT_OF_REACH) * (state.reason == "completed")
    for_it = odds(traits_alone(foresight, state), ALONE)
    return for_it / (1 + for_it) * (1 if in_time else OUT_OF_REACH)


def traits_alone(foresight: Foresight, state: State) -> Traits:
    cats = len(state.cats) + state.cats_left
    later_turns = max(0, par(state) - state.round)
    spread = sqrt(later_turns + 0.5)
    return {
        "cats_left": cats / spread,
        "prospect": min(cats, foresight.prospect(state)) / spread,
        "later_turns": later_turns / spread,
        "later_turns_on_a_small_grid": (len(state.grid) < 16) * later_turns / spread,
        "whole_turn": (state.actions_left == ACTIONS_A_TURN) / spread,
        "constant": 1 / spread,
    }

"""Written by `python -m tools.chances.fit chabyrinthe`."""

ALONE = {
    "cats_left": -1.467,
    "prospect": 1.518,
    "later_turns": 2.309,
    "later_turns_on_a_small_grid": -0.132,
    "whole_turn": 0.131,
    "constant": 0.131,
}
WEIGHTS = {
    "score": 0.836,
    "hoped_score": 0.217,
    "hoped_lead": 0.451,
    "share_needed": -0.385,
    "moving": -0.696,
    "next_to_move": 0.820,
    "turns_to_wait": -0.493,
}

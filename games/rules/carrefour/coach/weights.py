"""Written by `python -m tools.chances.fit carrefour`."""

WEIGHTS = {
    "turns": -0.305,
    "log_turns": -0.233,
    "cards_to_lay": -1.089,
    "open_arms": 1.320,
    "score": 0.000,
    "yet_to_play": 1.375,
    "may_finish": 0.456,
    "score_as_piles_end": -0.247,
}

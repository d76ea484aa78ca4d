"""The cards, and the deck that ships with the game."""

from string import ascii_lowercase, ascii_uppercase

from games.rules.base import Cards

JOKER = "?"
CAPITAL_JOKER = "*"
HARD_CAPITALS = "KQWXYZ"
ARMS = 4
PILES = 4
LONGEST_PILE = 500

FACES = {
    "capital": (*ascii_uppercase, CAPITAL_JOKER),
    "small": (*ascii_lowercase, JOKER),
}

# The printed rules count 123 cards and 8 jokers, but not each letter: these counts are ours.
_SEVERAL = {"e": 14, "a": 10, "i": 8, "r": 7, "s": 7, "t": 6, "n": 5, "o": 5, "l": 4, "u": 4}
_SEVERAL |= {"c": 2, "m": 2, JOKER: 8}

DEFAULT_DECK: Cards = {
    "capital": dict.fromkeys(FACES["capital"], 1),
    "small": {face: _SEVERAL.get(face, 1) for face in FACES["small"]},
}


def initial(capital: str) -> str:
    """How the patterns of a seat's arms begin."""
    return JOKER if capital == CAPITAL_JOKER else capital.lower()

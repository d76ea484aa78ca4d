from games.models.decks import Deck
from games.models.matches import Board, Match, Move, Pulse, Seal, Seat
from games.models.ratings import Rating, RatingChange
from games.models.words import Errata, WordCorrection, WordDispute

__all__ = [
    "Board",
    "Deck",
    "Errata",
    "Match",
    "Move",
    "Pulse",
    "Rating",
    "RatingChange",
    "Seal",
    "Seat",
    "WordCorrection",
    "WordDispute",
]

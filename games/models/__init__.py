from games.models.coaching import Analysis, Hint
from games.models.decks import Deck
from games.models.history import Pack, Tally
from games.models.matches import Board, Match, Move, Pulse, Seal, Seat
from games.models.ratings import Rating, RatingChange, Rung
from games.models.words import Errata, WordCorrection, WordDispute

__all__ = [
    "Analysis",
    "Board",
    "Deck",
    "Errata",
    "Hint",
    "Match",
    "Move",
    "Pack",
    "Pulse",
    "Rating",
    "RatingChange",
    "Rung",
    "Seal",
    "Seat",
    "Tally",
    "WordCorrection",
    "WordDispute",
]

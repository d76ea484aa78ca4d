"""A match as stored and played: decks, boards, moves and the clock."""

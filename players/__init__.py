"""Who someone is: players and their tokens."""

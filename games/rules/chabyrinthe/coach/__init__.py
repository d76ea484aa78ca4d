"""What the coach knows of Chabyrinthe: who is ahead, and why a move is good."""

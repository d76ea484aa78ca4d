"""What the coach knows of Carrefour: who is ahead, and why a move is good."""

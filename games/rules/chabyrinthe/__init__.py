"""Chabyrinthe, by Antoine Bauza: turn and slide gutters to lead stray cats home."""

"""Lessons: first matches that teach, on deals that each game declares."""

"""Carrefour's bots. They are handed the face-up table, the deck's counts and the lexicon."""

"""Tournaments: entrants, rounds that pair and deal by themselves, and standings."""

"""Carrefour: four words that branch out from one capital."""

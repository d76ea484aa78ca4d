"""Written by `python -m tools.chances.hedge`."""

POWERS = (0.5, 2.0)

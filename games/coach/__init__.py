"""Hints and analyses. `chances` and `review` use no Django: they run in the coach's process."""

"""What becomes of a match once it is over: it is packed, and perhaps one day deleted."""

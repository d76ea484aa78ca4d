"""Finding rivals for players who have none: tickets, and pairing them."""

"""The French lexicon: compiled word lists and families, and admins' corrections to them."""

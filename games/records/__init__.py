"""A finished match as one file that anyone can replay. Only `writing` needs the database."""

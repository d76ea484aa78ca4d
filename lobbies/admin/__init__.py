from lobbies.admin import daily, lobbies, matches, tournaments  # noqa: F401

from lobbies.admin import daily, lobbies, matches  # noqa: F401

"""The socket: one for each app, serving all of its player's lobbies and matches."""

"""Who plays with whom: lobbies, and the socket that keeps their members in step."""

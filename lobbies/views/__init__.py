"""Routes about lobbies, matchmaking and life at the table."""

from lobbies.views import lobbies, matchmaking, table

routes = [*lobbies.routes, *matchmaking.routes, *table.routes]

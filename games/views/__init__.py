"""Routes about games, words, matches and ratings."""

from games.views import catalogue, matches, records, standings

routes = [*matches.routes, *catalogue.routes, *records.routes, *standings.routes]

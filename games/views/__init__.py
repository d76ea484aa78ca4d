"""Routes about games, words, matches and ratings."""

from games.views import catalogue, matches, records, standings

routes = [*catalogue.routes, *matches.routes, *records.routes, *standings.routes]

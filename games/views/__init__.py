"""Routes about games, words and matches."""

from games.views import catalogue, matches

routes = [*catalogue.routes, *matches.routes]

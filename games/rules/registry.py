"""Every game that the service referees."""

from games.rules.base import AnyGame
from games.rules.carrefour.game import Carrefour
from games.rules.chabyrinthe.game import Chabyrinthe

GAMES: dict[str, type[AnyGame]] = {
    Carrefour.id: Carrefour,
    Chabyrinthe.id: Chabyrinthe,
}

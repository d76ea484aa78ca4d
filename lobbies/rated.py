"""Who may play for a rating, and on which terms: only like results can be compared."""

import msgspec

from api_schema.base import Invalid, Text
from api_schema.problems import FORBIDDEN
from games.models.decks import DEFAULT_DECK
from games.rules.base import may_be_rated
from games.rules.registry import GAMES
from lobbies.models import Lobby
from players.models import Player

_ALONE = Text(
    "must be at least 2 in a rated match", "doit valoir au moins 2 dans une partie classée"
)
_OTHER_DECK = Text(
    "must be the default one in a rated match",
    "doit être celui par défaut dans une partie classée",
)
_OTHER_OPTIONS = Text(
    "a rated match takes the default options, or a preset that is marked `rated`",
    "une partie classée se joue avec les options par défaut, ou un préréglage marqué `rated`",
)
_NO_HINTS = Text("must be off in a rated match", "doit être désactivé dans une partie classée")
_GUEST = Text(
    "Only registered players play rated matches. Register first.",
    "Les parties classées sont réservées aux joueurs inscrits. Inscrivez-vous d’abord.",
)
_BOT = Text("Bots do not play rated matches.", "Les robots ne jouent pas de partie classée.")


def check_terms(lobby: Lobby, preset: str | None) -> None:
    if lobby.seats < 2:
        raise Invalid("seats", _ALONE)
    if lobby.coach:
        raise Invalid("coach", _NO_HINTS)
    if lobby.deck.slug != DEFAULT_DECK:
        raise Invalid("deck", _OTHER_DECK)
    game = GAMES[lobby.game]
    if not may_be_rated(game, msgspec.convert(lobby.options, game.types.options)):
        raise Invalid("preset" if preset else "options", _OTHER_OPTIONS)


def check_sitter(player: Player | None) -> None:
    """None is a bot."""
    if player is None:
        raise FORBIDDEN(_BOT)
    if not player.registered:
        raise FORBIDDEN(_GUEST)

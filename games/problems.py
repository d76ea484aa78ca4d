"""Why a request about a match may be turned down, the rules aside."""

from api_schema.base import Problem, Text
from api_schema.problems import NOT_FOUND, code
from games.rules.registry import GAMES

MATCH_OVER = code(409, "match_over", "The match is over.", "La partie est terminée.")
MATCH_PAUSED = code(409, "match_paused", "The match is paused.", "La partie est en pause.")
STALE_VERSION = code(
    409,
    "stale_version",
    "The match is at another version. Choose again from the frame given here.",
    "La partie en est à une autre version. Choisissez de nouveau d’après la situation jointe.",
)
NOT_YOUR_TURN = code(409, "not_your_turn", "It is not your turn.", "Ce n’est pas votre tour.")
MATCH_IN_PROGRESS = code(
    409, "match_in_progress", "The match is still being played.", "La partie est encore en cours."
)
DEAL_SEALED = code(
    409,
    "deal_sealed",
    "Others are still playing this daily deal. Come back once its day is over.",
    "D’autres jouent encore cette donne du jour. Revenez une fois la journée finie.",
)
MATCH_UNREADABLE = code(
    410,
    "match_unreadable",
    "The server could no longer read this match, so it was aborted. Nobody won or lost it.",
    "Le serveur ne pouvait plus lire cette partie, qui a été annulée. Personne n’a gagné ni perdu.",
)
DECK_UNPLAYABLE = code(
    409,
    "deck_unplayable",
    "The lobby's deck was changed, and no longer suits its seats and options.",
    "Le paquet du salon a changé et ne convient plus à ses places et à ses options.",
)
NO_ANALYSIS = code(
    409,
    "no_analysis",
    "A match that was aborted has no analysis.",
    "Une partie annulée n’a pas d’analyse.",
)

ANALYSIS_FAILED = Text(
    "This match could not be analysed. Try again in an hour.",
    "Cette partie n’a pas pu être analysée. Réessayez dans une heure.",
)
OLDER_RULES = Text(
    "This match was played under older rules, which the coach no longer knows.",
    "Cette partie suivait d’anciennes règles, que le coach ne connaît plus.",
)
NO_COACH = Text(
    "This match has no hints. They need an unrated lobby that was made with the coach.",
    "Cette partie n’a pas de conseils. Il faut un salon non classé, créé avec le coach.",
)
NO_SUCH_MATCH = Text("There is no such match.", "Cette partie n’existe pas.")
SPECTATOR = Text("A spectator cannot play.", "Un spectateur ne peut pas jouer.")
OTHER_GAME = Text("This action belongs to another game.", "Cette action est celle d’un autre jeu.")
ALREADY_FINISHED = Text(
    "You have finished, so you cannot resign.", "Vous avez fini : vous ne pouvez plus abandonner."
)


class GameNotInstalled(Problem):
    """Stored matches and lobbies outlive the package that added their game."""


def require_installed(game: str) -> None:
    if game not in GAMES:
        detail = Text(
            f"The game {game} is not installed on this server.",
            f"Le jeu {game} n’est pas installé sur ce serveur.",
        )
        raise GameNotInstalled(NOT_FOUND.status, NOT_FOUND.name, detail)


NO_SUCH_GAME = Text("There is no such game.", "Ce jeu n’existe pas.")

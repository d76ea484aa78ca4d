"""Why a request about an account is turned down."""

from api_schema.base import Text
from api_schema.problems import code

BANNED = code(
    403,
    "banned",
    "This account is banned. It can still be deleted.",
    "Ce compte est banni. Il peut encore être supprimé.",
)
WRONG_PASSWORD = code(
    403,
    "wrong_password",
    "The current password is wrong.",
    "Le mot de passe actuel est incorrect.",
)
USERNAME_TAKEN = code(
    409, "username_taken", "This username is taken.", "Cet identifiant est déjà pris."
)
ALREADY_REGISTERED = code(
    409,
    "already_registered",
    "This player already has a username. Send no token to make another account.",
    "Ce joueur a déjà un identifiant. N’envoyez pas de jeton pour créer un autre compte.",
)
NOT_REGISTERED = code(
    409,
    "not_registered",
    "A guest has no password. Register first.",
    "Un invité n’a pas de mot de passe. Inscrivez-vous d’abord.",
)

WRONG_LOGIN = Text(
    "The username or the password is wrong.", "L’identifiant ou le mot de passe est incorrect."
)
NO_SUCH_PLAYER = Text("There is no such player.", "Ce joueur n’existe pas.")

"""Why a request about a lobby may be turned down. What a player reads calls it a table."""

from api_schema.base import Text
from api_schema.problems import code

LOBBY_FULL = code(409, "lobby_full", "The table is full.", "La table est complète.")
LOBBY_NOT_FULL = code(
    409, "lobby_not_full", "Some seats are still empty.", "Il reste des places libres."
)
NOT_READY = code(409, "not_ready", "Not everyone is ready.", "Tout le monde n’est pas prêt.")
LOBBY_CLOSED = code(409, "lobby_closed", "The table has closed.", "La table est fermée.")
ALREADY_MATCHED = code(
    409,
    "already_matched",
    "It is too late to cancel: the match has begun. Read the ticket to find it.",
    "Il est trop tard pour annuler : la partie a commencé. Relisez le ticket pour la trouver.",
)
FRIENDS_ONLY = code(
    403,
    "friends_only",
    "This player accepts invitations from friends only.",
    "Ce joueur n’accepte que les invitations de ses amis.",
)
TOURNAMENT_FULL = code(409, "tournament_full", "The tournament is full.", "Le tournoi est complet.")
ENTRIES_CLOSED = code(
    409,
    "entries_closed",
    "It is too late to enter this tournament.",
    "Il est trop tard pour s’inscrire à ce tournoi.",
)
TOO_FEW_ENTRANTS = code(
    409,
    "too_few_entrants",
    "A tournament needs at least two players.",
    "Il faut au moins deux joueurs pour un tournoi.",
)
TOURNAMENT_NOT_STARTED = code(
    409, "tournament_not_started", "The tournament has not started.", "Le tournoi n’a pas commencé."
)
TOURNAMENT_OVER = code(409, "tournament_over", "The tournament is over.", "Le tournoi est terminé.")

NO_SUCH_TICKET = Text("You have no such ticket.", "Vous n’avez pas ce ticket.")
NOT_WHEN_RATED = Text("cannot play a rated match", "ne jouent pas de partie classée")
# It names no block: the blocked player is never told.
NOT_WELCOME = Text("You cannot join this table.", "Vous ne pouvez pas rejoindre cette table.")
NOT_TOGETHER = Text(
    "These players cannot play together. One of them must leave first.",
    "Ces joueurs ne peuvent pas jouer ensemble. L’un d’eux doit d’abord partir.",
)
REMOVED = Text("The host removed you from this table.", "L’hôte vous a retiré de cette table.")
NOT_THE_ADMINS = Text(
    "This lobby is a player's, and has no closing date.",
    "Ce salon est celui d’un joueur, et n’a pas de date de fermeture.",
)
NO_SUCH_LOBBY = Text("There is no such lobby.", "Ce salon n’existe pas.")
NO_SUCH_CODE = Text("No table has this invite code.", "Aucune table n’a ce code d’invitation.")
NO_SUCH_MEMBER = Text("This member is not at the table.", "Ce membre n’est pas à la table.")
NOT_A_MEMBER = Text("Join the table first.", "Rejoignez d’abord la table.")
NOT_THE_HOST = Text("Only the host may do this.", "Seul l’hôte peut le faire.")
A_STRANGER = Text(
    "You can invite only friends and past opponents. Send anyone else the invite link.",
    "Vous ne pouvez inviter que des amis et d’anciens adversaires. Envoyez le lien aux autres.",
)
INVITEE_IS_A_GUEST = Text(
    "Only registered players can be invited to a rated match.",
    "Seuls les joueurs inscrits peuvent être invités à une partie classée.",
)
NOT_INVITED = Text(
    "You have no invitation to this table.", "Vous n’avez pas d’invitation à cette table."
)
SANDBOX_OFF = Text(
    "This server does not let lobbies fix the deal. Start it with TABLEE_SANDBOX=1.",
    "Ce serveur ne permet pas de fixer la donne. Lancez-le avec TABLEE_SANDBOX=1.",
)
NO_SUCH_TOURNAMENT = Text("There is no such tournament.", "Ce tournoi n’existe pas.")
NO_SUCH_TOURNAMENT_CODE = Text("No tournament has this code.", "Aucun tournoi n’a ce code.")
NO_SUCH_ENTRANT = Text(
    "This player is not in the tournament.", "Ce joueur n’est pas inscrit au tournoi."
)
NOT_THE_ORGANISER = Text("Only the organiser may do this.", "Seul l’organisateur peut le faire.")
REMOVED_FROM_TOURNAMENT = Text(
    "You were removed from this tournament.", "On vous a retiré de ce tournoi."
)
ROUND_NOT_BEGUN = Text("has not begun", "n’a pas commencé")

"""The service's own events, and the endings that any game may have, in words."""

from api_schema.base import Text
from games.rules.base import Sentences

SENTENCES = Sentences(
    events={
        "timed_out": Text("{seat.name} ran out of time.", "Temps écoulé pour {seat.name}."),
        "seat_withdrawn": Text("{seat.name} {cause:withdraws}.", "{seat.name} {cause:withdraws}."),
        "seat_changed": Text("{seat.bot:leaves}.", "{seat.bot:leaves}."),
        "match_paused": Text("The match is paused.", "La partie est en pause."),
        "match_resumed": Text("The match goes on.", "La partie reprend."),
        "clock_extended": Text(
            "Time was added to the clock.", "Du temps est ajouté au chronomètre."
        ),
        "match_over": Text("The match is over.", "La partie est terminée."),
    },
    outcomes={
        "completed": Text("The match was played to its end.", "La partie est allée à son terme."),
        "stalemate": Text("Nobody was getting any further.", "Plus personne n’avançait."),
        "forfeit": Text("Only one player was left.", "Il ne restait qu’un joueur."),
        "abandoned": Text("Every player had left.", "Tous les joueurs étaient partis."),
        "aborted": Text("The match was stopped.", "La partie a été arrêtée."),
        "aborted.admin": Text(
            "An administrator stopped the match.", "Un administrateur a arrêté la partie."
        ),
        "aborted.idle": Text(
            "Nobody had played for too long.", "Personne n’avait joué depuis trop longtemps."
        ),
        "aborted.tournament": Text(
            "The tournament could not wait for the end of this match.",
            "Le tournoi n’a pas pu attendre la fin de cette partie.",
        ),
    },
    terms={
        "withdraws": {
            "resign": Text("resigns", "abandonne"),
            "absence": Text(
                "has missed too many turns, and is out of the match",
                "a manqué trop de tours, et quitte la partie",
            ),
        },
        "leaves": {
            "null": Text("{seat.name} has left the table", "{seat.name} a quitté la table"),
            "other": Text(
                "A bot now plays for {seat.name}", "Un robot joue désormais pour {seat.name}"
            ),
        },
    },
)

"""What a push says, by the notice's type. `{name}` is the player who caused it.

A push names only a friend. For anyone else, it uses the text whose key ends in `.stranger`.
"""

from api_schema.base import Text

TITLES = {
    "match_started": Text("The match has started", "La partie commence"),
    "your_turn": Text("Your turn", "À vous de jouer"),
    "match_ended": Text("The match is over", "La partie est finie"),
    "invited": Text("Invitation to play", "Invitation à jouer"),
    "invitation_declined": Text("Invitation declined", "Invitation déclinée"),
    "player_joined": Text("New player", "Nouvelle arrivée"),
    "rematch_offered": Text("Rematch?", "Une revanche ?"),
    "friend_request": Text("Friend request", "Demande d’ami"),
    "turn_reminder": Text("Time is running out", "Le temps presse"),
    "tournament_ended": Text("The tournament is over", "Le tournoi est terminé"),
}

TEXTS = {
    "match_started": Text("The cards are dealt.", "Les cartes sont distribuées."),
    "your_turn": Text("A match is waiting for your move.", "Une partie attend votre coup."),
    "match_ended": Text("Come and see the result.", "Venez voir le résultat."),
    "invited": Text("{name} invites you to play.", "{name} vous invite à jouer."),
    "invited.stranger": Text("Someone invites you to play.", "Quelqu’un vous invite à jouer."),
    "invitation_declined": Text(
        "{name} has declined your invitation.", "{name} a décliné votre invitation."
    ),
    "invitation_declined.stranger": Text(
        "Someone has declined your invitation.", "Quelqu’un a décliné votre invitation."
    ),
    "player_joined": Text("{name} has joined your table.", "{name} a rejoint votre table."),
    "player_joined.stranger": Text(
        "Someone has joined your table.", "Quelqu’un a rejoint votre table."
    ),
    "rematch_offered": Text("{name} offers you a rematch.", "{name} vous propose une revanche."),
    "rematch_offered.stranger": Text(
        "Someone offers you a rematch.", "Quelqu’un vous propose une revanche."
    ),
    "friend_request": Text("{name} wants to be your friend.", "{name} vous demande en ami."),
    "friend_request.stranger": Text(
        "Someone wants to be your friend.", "Quelqu’un vous demande en ami."
    ),
    "turn_reminder": Text(
        "Your turn ends soon. Play before it runs out.",
        "Votre tour se termine bientôt. Jouez avant la fin.",
    ),
    "tournament_ended": Text("Come and see the standings.", "Venez voir le classement."),
}

TEST_TITLE = Text("Test", "Essai")
TEST_TEXT = Text(
    "Notifications work on this device.", "Les notifications marchent sur cet appareil."
)

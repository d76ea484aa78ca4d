"""Why the referee says no, in both languages."""

from api_schema.base import Refusal, Text
from games.rules.carrefour.cards import JOKER

# In the order in which they are checked.
CODES = (
    "illegal_move",
    "pile_empty",
    "card_not_there",
    "arm_closed",
    "joker_limit",
    "not_a_word",
    "same_family",
    "no_such_start",
)

OVER = Text("The match is over.", "La partie est terminée.")
NOT_PLAYING = Text("That seat is no longer playing.", "Cette place ne joue plus.")
CAPITAL_FIRST = Text(
    "First keep or refuse your capital.", "Commencez par garder ou refuser votre majuscule."
)
CAPITALS_SETTLED = Text(
    "The capitals are settled: draw or take a card.",
    "Les majuscules sont fixées : piochez ou prenez une carte.",
)
NO_SPARE_CAPITAL = Text(
    "No capital is left to replace yours.", "Il ne reste aucune majuscule pour remplacer la vôtre."
)
HOLDING = Text(
    "First place or discard the card that you drew.",
    "Posez ou rejetez d’abord la carte que vous avez piochée.",
)
NOT_HOLDING = Text(
    "You hold no card: draw one, or take one from a corner.",
    "Vous n’avez pas de carte en main : piochez, ou prenez-en une dans un angle.",
)
PILES_LEFT = Text(
    "You may pass only once all the piles are empty.",
    "Vous ne pouvez passer que si toutes les pioches sont vides.",
)
NOTHING_TO_SCRAP = Text(
    "That arm has no card to scrap.", "Cette branche n’a aucune carte à rejeter."
)
NO_SUCH_SEAT = Text("This table has no such seat.", "Cette place n’existe pas à cette table.")
TURNS_A_CARD = Text(
    "That action turns a card over, so it cannot be previewed.",
    "Cette action retourne une carte : elle n’a pas d’aperçu.",
)


def illegal_move(why: Text) -> Refusal:
    return Refusal("illegal_move", why)


def pile_empty() -> Refusal:
    return Refusal("pile_empty", Text("That pile is empty.", "Cette pioche est vide."))


def card_not_there(card: str) -> Refusal:
    en, fr = ("joker", "joker") if card == JOKER else (f"“{card}”", f"« {card} »")
    return Refusal(
        "card_not_there",
        Text(f"There is no {en} in that corner.", f"Il n’y a pas de {fr} dans cet angle."),
    )


def arm_closed(word: str) -> Refusal:
    return Refusal(
        "arm_closed",
        Text(
            f"“{word}” is closed. It takes no more cards, and may be scrapped only when "
            "all four words are closed short of the quota.",
            f"« {word} » est clos. Ce mot ne reçoit plus de carte, et ne peut être abandonné "
            "que si les quatre mots sont clos sans atteindre le quota.",
        ),
    )


def joker_limit(pattern: str) -> Refusal:
    if pattern.startswith(JOKER):
        why = Text(
            "With the capital joker, no word may hold a small joker.",
            "Avec le joker majuscule, aucun mot ne peut contenir de joker minuscule.",
        )
    else:
        why = Text("That word already has its one joker.", "Ce mot a déjà son unique joker.")
    return Refusal("joker_limit", why)


def not_a_word(spelling: str) -> Refusal:
    return Refusal(
        "not_a_word",
        Text(
            f"“{spelling}” spells no word of the dictionary.",
            f"« {spelling} » ne forme aucun mot du dictionnaire.",
        ),
    )


def not_a_reading(pattern: str, word: str) -> Refusal:
    return Refusal(
        "not_a_word",
        Text(
            f"“{word}” is not one of the words that “{pattern}” spells.",
            f"« {word} » n’est pas l’un des mots que forme « {pattern} ».",
        ),
    )


def same_family(word: str, other: str, why: Text) -> Refusal:
    return Refusal(
        "same_family",
        Text(
            f"“{word}” cannot be closed beside your word “{other}”: {why.en}.",
            f"« {word} » ne peut pas être clos à côté de votre mot « {other} » : {why.fr}.",
        ),
        words=[word, other],
    )


def no_such_start(pattern: str) -> Refusal:
    return Refusal(
        "no_such_start",
        Text(f"No word starts with “{pattern}”.", f"Aucun mot ne commence par « {pattern} »."),
    )

"""Why a move is good, or what was missed, in one sentence."""

from api_schema.base import Text
from games.rules.chabyrinthe.coach.foresight import Foresight, Sequel
from games.rules.chabyrinthe.gutters import shape_of
from games.rules.chabyrinthe.sentences import SENTENCES
from games.rules.chabyrinthe.state import State
from games.rules.chabyrinthe.wire import (
    ChabyrintheAction,
    ChabyrintheDrawGutter,
    ChabyrintheInsert,
    ChabyrintheRotate,
)
from games.rules.coaching import fill

# What a move must lose to be called a mistake: in points and, alone, in cats.
NOTICEABLE, NOTICEABLE_ALONE = 2.0, 0.5

_TURN = Text(
    "Turn the gutter at row {row}, column {col} {by}",
    "Tournez la gouttière ligne {row}, colonne {col} {by}",
)
_TURNING = Text(
    "Turning the gutter at row {row}, column {col} {by}",
    "Tourner la gouttière ligne {row}, colonne {col} {by}",
)
_BY = {
    90: Text("a quarter turn to the right", "d’un quart de tour à droite"),
    180: Text("half a turn", "d’un demi-tour"),
    270: Text("a quarter turn to the left", "d’un quart de tour à gauche"),
}
_INSERT = Text("Slide the gutter in from {slot}", "Insérez la gouttière {slot}")
_INSERTING = Text("Sliding the gutter in from {slot}", "Insérer la gouttière {slot}")
_TURN_AND_INSERT = Text(
    "Turn the new gutter {by}, then slide it in from {slot}",
    "Tournez la gouttière piochée {by}, puis insérez-la {slot}",
)
_TURNING_AND_INSERTING = Text(
    "Turning the new gutter {by} and sliding it in from {slot}",
    "Tourner la gouttière piochée {by} puis l’insérer {slot}",
)
_ONE_CAT = Text("the cat {slot}", "le chat {slot}")
_CATS = Text("{count} cats", "{count} chats")

_WINS = Text("{do} to bring home {cats}.", "{do} pour ramener {cats}.")
_OPENS = Text(
    "{do}: your next move can then bring a cat home.",
    "{do}\u00a0: votre coup suivant pourra ramener un chat.",
)
_BLOCKS = Text(
    "{do}, to make it hard for the next player to bring a cat home.",
    "{do}, pour que le joueur suivant ait du mal à ramener un chat.",
)
_PREPARES = Text(
    "{do}: it sets up your next turn.", "{do}\u00a0: cela prépare votre prochain tour."
)
_DRAW_TO_WIN = Text(
    "Draw a gutter: it may help you bring a cat home.",
    "Piochez une gouttière\u00a0: elle vous aidera peut-être à ramener un chat.",
)
_DRAW_TO_STIR = Text(
    "Draw a gutter: a new one changes the paths more than turning one does.",
    "Piochez une gouttière\u00a0: cela change plus les chemins que d’en tourner une.",
)

_MISSED = Text("{doing} would have brought home {cats}.", "{doing} aurait ramené {cats}.")
_MISSED_PATH = Text(
    "{doing} would have opened a better way home for the cats, in the same turn.",
    "{doing} aurait ouvert aux chats un meilleur chemin, dans le même tour.",
)
_MISSED_DRAW = Text(
    "Drawing a gutter gave a better chance of bringing cats home in this turn.",
    "Piocher une gouttière donnait plus de chances de ramener des chats à ce tour.",
)
_GAVE_AWAY = Text(
    "{doing} would have left fewer cats within the next player’s reach.",
    "{doing} aurait laissé moins de chats à la portée du joueur suivant.",
)
_UNPREPARED = Text(
    "{doing} would have put more cats within reach of the next turn.",
    "{doing} aurait mis plus de chats à portée pour le tour suivant.",
)
_LUCKY_GUTTER = Text(
    "The draw was lucky: {shape} suited the grid well.",
    "Bonne pioche\u00a0: {shape} convenait bien à la grille.",
)
_UNLUCKY_GUTTER = Text(
    "The draw was unlucky: other gutters would have helped more than {shape}.",
    "Mauvaise pioche\u00a0: {shape} aidait moins que d’autres gouttières.",
)
_LUCKY_CAT = Text(
    "It was lucky which cats came out of the pile.", "Les chats sortis de la pioche tombaient bien."
)
_UNLUCKY_CAT = Text(
    "It was unlucky which cats came out of the pile.",
    "Les chats sortis de la pioche tombaient mal.",
)
_PAR = Text(
    "Chance of bringing every cat home by round {par}",
    "Chances de ramener tous les chats d’ici au tour {par}",
)


def advice(foresight: Foresight, state: State, action: ChabyrintheAction) -> Text:
    sequel = foresight.sequel(state, action)
    if isinstance(action, ChabyrintheDrawGutter):
        return _DRAW_TO_WIN if sequel.this_turn >= _noticeable(state) else _DRAW_TO_STIR
    do = _move(foresight, action, _TURN, _INSERT, _TURN_AND_INSERT)
    if sequel.cats:
        return fill(_WINS, do=do, cats=_cats(foresight, sequel))
    if sequel.this_turn >= _noticeable(state):
        return fill(_OPENS, do=do)
    return fill(_PREPARES if len(state.won) == 1 else _BLOCKS, do=do)


def regret(
    foresight: Foresight, state: State, played: ChabyrintheAction, better: ChabyrintheAction
) -> Text | None:
    got, missed = foresight.sequel(state, played), foresight.sequel(state, better)
    won_less = missed.this_turn - got.this_turn >= _noticeable(state)
    if isinstance(better, ChabyrintheDrawGutter):
        return _MISSED_DRAW if won_less else None
    doing = _move(foresight, better, _TURNING, _INSERTING, _TURNING_AND_INSERTING)
    if won_less and len(missed.cats) > len(got.cats):
        return fill(_MISSED, doing=doing, cats=_cats(foresight, missed))
    if won_less:
        return fill(_MISSED_PATH, doing=doing)
    if got.next_turn is None or missed.next_turn is None:
        return None
    if len(state.won) == 1:
        lost, why = missed.next_turn - got.next_turn, _UNPREPARED
    else:
        lost, why = got.next_turn - missed.next_turn, _GAVE_AWAY
    return fill(why, doing=doing) if lost >= _noticeable(state) else None


def fortune(after: State, lucky: bool) -> Text:
    if after.held is None:
        return _LUCKY_CAT if lucky else _UNLUCKY_CAT
    shape = SENTENCES.terms["shape"][shape_of(after.held)]
    return fill(_LUCKY_GUTTER if lucky else _UNLUCKY_GUTTER, shape=shape)


def goal(par: int) -> Text:
    return fill(_PAR, par=par)


def _noticeable(state: State) -> float:
    return NOTICEABLE_ALONE if len(state.won) == 1 else NOTICEABLE


def _move(
    foresight: Foresight,
    action: ChabyrintheRotate | ChabyrintheInsert,
    turn: Text,
    insert: Text,
    both: Text,
) -> Text:
    if isinstance(action, ChabyrintheRotate):
        return fill(turn, row=action.row + 1, col=action.col + 1, by=_BY[action.degrees])
    slot = _slot(foresight, action.slot)
    if action.degrees:
        return fill(both, by=_BY[action.degrees], slot=slot)
    return fill(insert, slot=slot)


def _cats(foresight: Foresight, sequel: Sequel) -> Text:
    if len(sequel.cats) > 1:
        return fill(_CATS, count=len(sequel.cats))
    return fill(_ONE_CAT, slot=_slot(foresight, sequel.cats[0]))


def _slot(foresight: Foresight, slot: int) -> Text:
    return SENTENCES.terms["slot"][f"{foresight.game.options.size},{slot}"]

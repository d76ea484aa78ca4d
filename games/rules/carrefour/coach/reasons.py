"""Why a move is good, or what was missed, in one sentence."""

from collections import Counter

from api_schema.base import Text
from games.rules.carrefour import actions, spelling
from games.rules.carrefour.actions import CarrefourAction
from games.rules.carrefour.bots.outlook import FINISHING
from games.rules.carrefour.bots.repertoire import Repertoire, has_kin
from games.rules.carrefour.bots.skills import SKILLS
from games.rules.carrefour.cards import CAPITAL_JOKER, JOKER
from games.rules.carrefour.coach.race import Race
from games.rules.carrefour.referee import Lay
from games.rules.carrefour.sentences import SENTENCES
from games.rules.carrefour.state import State, Table
from games.rules.coaching import fill

# The turns that a move must lose to be called a mistake.
NOTICEABLE = 1.0

_LAY = Text("Lay {card} on the {arm}", "Posez {card} sur la {arm}")
_TAKE = Text(
    "Take {card} from a corner for the {arm}",
    "Prenez {card} dans un coin et posez cette carte sur la {arm}",
)
_TO_FINISH = Text(
    "{do} and close {word}, your last word!", "{do} pour clore {word}, votre dernier mot\u00a0!"
)
_TO_CLOSE = Text(
    "{do} and close {word}: you play again.", "{do} pour clore {word}\u00a0: vous rejouez."
)
_TO_GROW = Text("{do}: it can grow into {word}.", "{do}\u00a0: elle peut devenir {word}.")
_TO_GO_ON = Text(
    "{do}: it brings you nearer to a word.", "{do}\u00a0: cela vous rapproche d’un mot."
)
_KEEP = Text(
    "Keep {card}: many words can start with it.",
    "Gardez {card}\u00a0: beaucoup de mots peuvent commencer par cette carte.",
)
_NO_SPARE = Text(
    "Keep {card}: no other capital is left.",
    "Gardez {card}\u00a0: il ne reste aucune autre majuscule.",
)
_SWAP = Text(
    "Swap {card}: few easy words start with it.",
    "Échangez {card}\u00a0: peu de mots faciles commencent ainsi.",
)
_DRAW = Text(
    "Draw from any pile: a new card should help more than those in the corners.",
    "Piochez où vous voulez\u00a0: une nouvelle carte devrait aider plus que celles des coins.",
)
_DRAW_FIRST = Text(
    "Draw from any pile: the corners have no card to take.",
    "Piochez où vous voulez\u00a0: il n’y a aucune carte à prendre dans les coins.",
)
_DISCARD = Text(
    "Put {card} in your corner: your words are easier to finish without it.",
    "Mettez {card} dans votre coin\u00a0: vos mots seront plus faciles à finir sans cette carte.",
)
_SCRAP = Text(
    "Scrap the {arm}: starting it again is quicker than finishing it.",
    "Défaites la {arm}\u00a0: la recommencer ira plus vite que la finir.",
)
_TOO_SHORT = Text(
    "Scrap the {arm}: your four words are too short, so one must be made again.",
    "Défaites la {arm}\u00a0: vos quatre mots sont trop courts, il faut en refaire un.",
)
_PASS = Text(
    "Pass: the piles are empty, and no card in a corner helps you.",
    "Passez\u00a0: les pioches sont vides, et aucune carte des coins ne vous aide.",
)

_HELD = Text("Laying {card} on the {arm}", "Poser {card} sur la {arm}")
_LOOSE = Text(
    "Taking {card} from a corner for the {arm}", "Prendre {card} dans un coin pour la {arm}"
)
_MISSED_WORD = Text("{how} would have closed {word}.", "{how} permettait de clore {word}.")
_MISSED_START = Text(
    "{how} would have been a step towards {word}.", "{how} faisait avancer vers le mot {word}."
)
_DEAD_END = Text(
    "After {card}, the {arm} was much harder to finish.",
    "Après {card}, la {arm} devenait bien plus dure à finir.",
)
_CLOSED_EARLY = Text(
    "Closing {word} left too many letters for the other words to make up.",
    "Clore {word} laissait trop de lettres à rattraper avec les autres mots.",
)
_WASTED = Text(
    "The {arm} could still become a word: scrapping it lost time.",
    "La {arm} pouvait encore donner un mot\u00a0: la défaire a fait perdre du temps.",
)
_STUCK = Text(
    "The {arm} was stuck: starting it again was quicker.",
    "La {arm} était bloquée\u00a0: la recommencer allait plus vite.",
)
_POOR_CAPITAL = Text(
    "Few easy words start with {card}: swapping it was better.",
    "Peu de mots faciles commencent par {card}\u00a0: mieux valait l’échanger.",
)
_GOOD_CAPITAL = Text(
    "Many words can start with {card}: keeping it was better.",
    "Beaucoup de mots peuvent commencer par {card}\u00a0: mieux valait garder cette carte.",
)
_LUCKY = Text(
    "The draw was lucky: {card} came at the right time.",
    "Bonne pioche\u00a0: {card} tombait à pic.",
)
_UNLUCKY = Text(
    "The draw was unlucky: other cards would have helped more than {card}.",
    "Mauvaise pioche\u00a0: d’autres cartes auraient aidé plus que {card}.",
)


def advice(race: Race, state: State, action: CarrefourAction) -> Text:
    table = state.mover
    match action:
        case actions.CarrefourKeepCapital():
            return fill(_KEEP if state.spare_capitals else _NO_SPARE, card=_card(table.capital))
        case actions.CarrefourRefuseCapital():
            return fill(_SWAP, card=_card(table.capital))
        case actions.CarrefourDraw():
            return _DRAW if race.loose else _DRAW_FIRST
        case actions.CarrefourDiscard():
            return fill(_DISCARD, card=_card(state.held))
        case actions.CarrefourScrap(arm):
            return fill(_TOO_SHORT if all(table.words) else _SCRAP, arm=_arm(arm))
        case actions.CarrefourPass():
            return _PASS
    after, arm = _laid(race, state, action), action.arm
    do = fill(_LAY if state.held else _TAKE, card=_card(after.arms[arm][-1]), arm=_arm(arm))
    if word := after.words[arm]:
        last = _is_finished(race, after)
        return fill(_TO_FINISH if last else _TO_CLOSE, do=do, word=_word(race, word))
    if word := _aim(race, after, arm):
        return fill(_TO_GROW, do=do, word=_word(race, word))
    return fill(_TO_GO_ON, do=do)


def regret(
    race: Race, state: State, played: CarrefourAction, better: CarrefourAction
) -> Text | None:
    table = state.mover
    if not state.round:
        swap = isinstance(better, actions.CarrefourRefuseCapital)
        return fill(_POOR_CAPITAL if swap else _GOOD_CAPITAL, card=_card(table.capital))
    saved = _saved(race, state, played)
    if _saved(race, state, better) - saved < NOTICEABLE:
        return None
    if isinstance(better, Lay) and (missed := _missed(race, state, better)):
        return missed
    if isinstance(played, Lay) and saved < 0:
        after, arm = _laid(race, state, played), played.arm
        if not (word := after.words[arm]):
            return fill(_DEAD_END, card=_card(after.arms[arm][-1]), arm=_arm(arm))
        # A player's own word may be one that the coach would not repeat to a child.
        if race.graph.words(word):
            return fill(_CLOSED_EARLY, word=_word(race, word))
    if isinstance(better, actions.CarrefourScrap):
        return fill(_STUCK, arm=_arm(better.arm))
    if isinstance(played, actions.CarrefourScrap):
        return fill(_WASTED, arm=_arm(played.arm))
    return None


def fortune(card: str, lucky: bool) -> Text:
    return fill(_LUCKY if lucky else _UNLUCKY, card=_card(card))


def _missed(race: Race, state: State, better: Lay) -> Text | None:
    """The word that was there, if it is an everyday one."""
    after, arm = _laid(race, state, better), better.arm
    word = after.words[arm] or _aim(race, after, arm)
    if not word or not race.graph.words(word):
        return None
    how = fill(_HELD if state.held else _LOOSE, card=_card(after.arms[arm][-1]), arm=_arm(arm))
    return fill(
        _MISSED_WORD if after.words[arm] else _MISSED_START, how=how, word=_word(race, word)
    )


def _saved(race: Race, state: State, action: CarrefourAction) -> float:
    """The turns that an action saves. For a draw, the mean over the unseen cards."""
    table = state.mover
    if isinstance(action, actions.CarrefourDraw):
        lays = ((copies, race.best_lay(table, card)) for card, copies in race.unseen.items())
        total = sum(copies * lay.saved for copies, lay in lays if lay)
        return total / max(1, sum(race.unseen.values()))
    if isinstance(action, actions.CarrefourScrap):
        return race.outlook(table).saved_by_scrapping(action.arm)
    if isinstance(action, Lay):
        after = _laid(race, state, action)
        if _is_finished(race, after):
            return race.outlook(table).turns + FINISHING
        plays_again = bool(after.words[action.arm])
        return race.outlook(table).turns - race.outlook(after).turns + plays_again
    return 0


def _is_finished(race: Race, table: Table) -> bool:
    return all(table.words) and table.score >= race.referee.quota


def _laid(race: Race, state: State, action: Lay) -> Table:
    if isinstance(action, actions.CarrefourPlace):
        return race.referee.place(state, action)[0].tables[state.seat]
    return race.referee.take(state, action)[0].tables[state.seat]


def _aim(race: Race, table: Table, arm: int) -> str:
    """A word that an open arm may become: a child's if there is one, and long enough."""
    lexicon, pattern = race.referee.lexicon, table.pattern(arm)
    wanted = (race.referee.quota - table.score) // table.words.count("")
    left = Counter(race.unseen) + Counter(race.loose)
    for childlike in (True, False):
        repertoire = Repertoire(lexicon, SKILLS["expert"].lemmas, race.deck, childlike)
        ranked = sorted(
            (max(0, wanted - cards) + cards / 4 + 4 * goal.rarity, goal.word)
            for cards, _, goals in repertoire.branches(pattern)
            for goal in goals
        )
        for _, word in ranked:
            lacking = (Counter(word[len(pattern) :]) - left).total()
            jokers = JOKER not in pattern and left[JOKER] > 0
            if lacking <= jokers and not has_kin(lexicon, word, table.closed):
                return word
    return ""


def _quoted(text: str) -> Text:
    return Text(f"“{text}”", f"«\u00a0{text}\u00a0»")


def _card(card: str) -> Text:
    return Text("the joker", "le joker") if card in (JOKER, CAPITAL_JOKER) else _quoted(card)


def _word(race: Race, word: str) -> Text:
    return _quoted(spelling.accented(race.referee.lexicon, word) or word)


def _arm(arm: int) -> Text:
    return SENTENCES.terms["arm"][str(arm)]

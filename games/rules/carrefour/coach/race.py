"""How far each seat is from finishing, for a player with an everyday vocabulary."""

from games.rules.carrefour.bots.endings import WordGraph
from games.rules.carrefour.bots.odds import loose_cards, unseen_cards
from games.rules.carrefour.bots.outlook import Outlook
from games.rules.carrefour.bots.plan import Lay
from games.rules.carrefour.bots.repertoire import has_kin
from games.rules.carrefour.caching import cached
from games.rules.carrefour.referee import Referee
from games.rules.carrefour.spelling import sequels
from games.rules.carrefour.state import State, Table

# Nobody is blamed for missing a word that is rarer than the forms of this many lemmas.
EVERYDAY_LEMMAS = 8000

Deck = tuple[tuple[str, int], ...]


class Race:
    """The tables between two turns. A card that is being held counts as not drawn yet."""

    def __init__(
        self, tables: tuple[Table, ...], may_draw: bool, deck: Deck, referee: Referee
    ) -> None:
        state = State(tables, (), 0)
        self.tables = tables
        self.deck = deck
        self.referee = referee
        self.graph = WordGraph(referee.lexicon, EVERYDAY_LEMMAS)
        self.loose = loose_cards(state)
        self.unseen = unseen_cards(state, dict(deck)) if may_draw else {}
        self._outlooks: dict[Table, Outlook] = {}

    def outlook(self, table: Table) -> Outlook:
        if table not in self._outlooks:
            self._outlooks[table] = Outlook(
                table, self.referee.quota, self.graph, dict(self.deck), self.unseen, self.loose
            )
        return self._outlooks[table]

    def best_lay(self, table: Table, card: str) -> Lay | None:
        """The best use of a card, if it saves time."""
        lay = self.outlook(table).best_lay(card)
        return lay if lay and lay.saved > 0 else None

    def useful_cards(self, table: Table) -> int:
        """Those laid in closed words, or on the way to one."""
        return sum(
            len(cards)
            for arm, cards in enumerate(table.arms)
            if table.words[arm] or self.graph.endings(table.pattern(arm), table.closed).longest
        )

    def last_cards(self, table: Table) -> set[str]:
        """Those with which a seat would finish."""
        if table.words.count("") != 1:
            return set()
        lexicon, pattern = self.referee.lexicon, table.pattern(table.words.index(""))
        if table.score + len(pattern) < self.referee.quota:
            return set()
        return {
            card
            for card in sequels(lexicon, pattern)
            for word in self.graph.words(pattern + card)
            if not has_kin(lexicon, word, table.closed)
        }

    def may_finish(self, table: Table) -> float:
        """The chance that a seat finishes in its next turn."""
        cards = self.last_cards(table)
        if cards & set(self.loose):
            return 1
        return sum(self.unseen.get(card, 0) for card in cards) / max(1, sum(self.unseen.values()))


@cached(8)
def race_at(tables: tuple[Table, ...], may_draw: bool, deck: Deck, referee: Referee) -> Race:
    """All the cards that one draw may turn up share a race."""
    return Race(tables, may_draw, deck, referee)

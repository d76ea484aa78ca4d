"""Starting a match."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

import msgspec
from django.db import transaction

from api_schema.base import Invalid, Text
from api_schema.wire import encode, now
from games.engine import loading, storage, words
from games.engine.position import Occasion, Position, Sitter, opening
from games.engine.terms import Terms
from games.lexicon import french
from games.models import Deck, Match, Seat
from games.models.decks import DEFAULT_DECK
from games.problems import DECK_UNPLAYABLE
from games.rules.base import AnyGame, Cards, Step
from games.rules.lot import Lot
from games.rules.registry import GAMES
from runtime import sql
from runtime.inserts import insert

# In SQL, as every ticket reads it.
_OFFERED = f"SELECT {sql.columns(Deck)} FROM games_deck WHERE game = %s AND offered ORDER BY id"


class Edition(NamedTuple):
    """What an admin or a release may change between two deals of one deck."""

    cards: Cards
    lexicon_version: str
    errata_id: str | None

    @classmethod
    def current(cls, deck: Deck) -> Self:
        errata = words.pin(words.current_corrections())
        return cls(deck.cards, french.VERSION, errata.digest if errata else None)


@dataclass(frozen=True)
class Order:
    """What is to be dealt. A `setup`, or a `seed` with no `occasion`, makes it a sandbox match."""

    deck: Deck
    options: dict[str, Any]
    turn_seconds: int
    public: bool = False
    rated: bool = False
    seed: str | None = None
    setup: dict[str, Any] | None = None
    coach: bool = False
    occasion: Occasion | None = None
    # For matches that must be alike. Without it, the deck and the lexicon are taken as they are.
    edition: Edition | None = None

    @property
    def sandbox(self) -> bool:
        return self.setup is not None or (self.seed is not None and not self.occasion)


def find_deck(game: str, wanted: str | None) -> Deck:
    """By its id or, failing that, by its name."""
    decks = [sql.instance(Deck, iter(row)) for row in sql.rows(sql.Statement(_OFFERED, [game]))]
    wanted = (wanted or DEFAULT_DECK).strip().casefold()
    known = {deck.name.casefold(): deck for deck in decks}
    known |= {deck.slug.casefold(): deck for deck in decks}
    if wanted not in known:
        ids = ", ".join(deck.slug for deck in decks)
        raise Invalid("deck", Text(f"must be one of {ids}", f"doit être parmi {ids}"))
    return known[wanted]


def check(order: Order, seats: int) -> None:
    """Refuse at once an order that could never be dealt."""
    deck = order.deck
    corrections = words.current_corrections()
    terms = Terms(deck.game, seats, order.options, deck.cards, french.VERSION, corrections)
    _, referee = loading.refereed(encode(terms))
    if order.setup is not None:
        try:
            lay_out(referee, "", order.setup)
        except Invalid as fault:
            raise Invalid(f"sandbox.setup.{fault.field}", fault.cause) from None
    elif cause := _deck_fault(referee):
        raise Invalid("deck", cause)


@lru_cache(maxsize=256)
def _deck_fault(referee: AnyGame) -> Text | None:
    """Matches on the same terms share a referee, and this is most of the cost of a deal."""
    return referee.deck_fault()


def lay_out(referee: AnyGame, seed: str, setup: dict[str, Any] | None) -> Step[Any, Any]:
    if setup is not None:
        return referee.arrange(msgspec.convert(setup, referee.types.setup))
    if fault := _deck_fault(referee):
        raise DECK_UNPLAYABLE(fault)
    return referee.deal(Lot(seed))


def start_match(lobby_id: str, order: Order, sitters: Sequence[Sitter]) -> Position:
    at, edition = now(), order.edition or Edition.current(order.deck)
    match = Match(
        lobby=lobby_id,
        game=order.deck.game,
        status="playing",
        options=order.options,
        deck=order.deck,
        cards=edition.cards,
        rules_version=GAMES[order.deck.game].rules_version,
        lexicon_version=edition.lexicon_version,
        errata_id=edition.errata_id,
        seed=secrets.token_hex(32) if order.seed is None else order.seed,
        sandbox=order.sandbox,
        setup=order.setup,
        public=order.public,
        rated=order.rated and not order.sandbox,
        coach=order.coach,
        occasion=order.occasion,
        turn_seconds=order.turn_seconds,
        started_at=at,
    )
    seats = [
        Seat(match=match, number=number, player_id=who.player, name=who.name, bot=who.bot or "")
        for number, who in enumerate(sitters)
    ]
    info = loading.info_of(match, seats)
    live = opening(info, lay_out(info.referee, match.seed, match.setup), at)
    match.dealt_face_down = storage.as_text(live.face_down)
    # A deal that is refused has been by now, so there is nothing for a savepoint to undo.
    with transaction.atomic(savepoint=False):
        insert(match, *seats)
        storage.store_deal(live)
    return live.position

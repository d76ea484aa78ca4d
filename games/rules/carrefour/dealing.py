"""Laying out a match, and telling a deck with which none could be played."""

from collections.abc import Iterator, Mapping
from heapq import nlargest

from msgspec import UNSET
from msgspec.structs import replace

from api_schema.base import Invalid, Text
from games.rules.base import Cards, Step
from games.rules.carrefour.cards import (
    ARMS,
    FACES,
    HARD_CAPITALS,
    JOKER,
    LONGEST_PILE,
    PILES,
    initial,
)
from games.rules.carrefour.events import CarrefourDealt, CarrefourTurnBegan
from games.rules.carrefour.spelling import sequels
from games.rules.carrefour.state import FaceDown, State, Table
from games.rules.carrefour.terms import CarrefourOptions, CarrefourSetup, CarrefourSetupTable, quota
from games.rules.words import Lexicon, fold

LARGEST_PACK = PILES * LONGEST_PILE


def dealable(capital: str, options: CarrefourOptions) -> bool:
    return options.hard_capitals or capital not in HARD_CAPITALS


def lay_out(seats: int, capitals: str, piles: tuple[str, ...]) -> Step[State, FaceDown]:
    sizes = tuple(map(len, piles))
    dealt, spare = capitals[:seats], capitals[seats:]
    return Step(
        State(tuple(map(Table, dealt)), sizes, len(spare)),
        FaceDown(spare, piles),
        (CarrefourDealt(tuple(dealt), sizes), CarrefourTurnBegan(0, 0)),
        fresh_clock=True,
    )


def arrange(seats: int, setup: CarrefourSetup, lexicon: Lexicon) -> Step[State, FaceDown]:
    capitals = _read("capitals", fold(setup.capitals).upper(), "capital")
    if len(capitals) < seats:
        raise Invalid(
            "capitals",
            Text(
                f"each of the {seats} seats needs a capital.",
                f"il faut une majuscule pour chacune des {seats} places.",
            ),
        )
    piles = (_read(f"piles.{index}", fold(pile), "small") for index, pile in enumerate(setup.piles))
    dealt = lay_out(seats, capitals, tuple(piles))
    if setup.tables is UNSET:
        return dealt
    if len(setup.tables) != seats:
        raise Invalid("tables", Text(f"give {seats} of them.", f"il en faut {seats}."))
    tables = tuple(
        _begun(f"tables.{seat}.arms", Table(capitals[seat]), laid, lexicon)
        for seat, laid in enumerate(setup.tables)
    )
    events = (dealt.events[0], CarrefourTurnBegan(0, 1))
    return Step(replace(dealt.state, tables=tables, round=1), dealt.face_down, events, True)


def _begun(field: str, table: Table, laid: CarrefourSetupTable, lexicon: Lexicon) -> Table:
    if all(arm.closed for arm in laid.arms):
        raise Invalid(field, Text("leave one open.", "laissez-en une ouverte."))
    for index, arm in enumerate(laid.arms):
        where = f"{field}.{index}.cards"
        cards = _read(where, fold(arm.cards), "small")
        if JOKER in cards:
            raise Invalid(where, Text("use no joker here.", "n’y mettez pas de joker."))
        word = initial(table.capital) + cards
        if arm.closed and word not in lexicon.readings(word):
            raise Invalid(where, Text(f"{word!r} is no word.", f"{word!r} n’est pas un mot."))
        table = table.with_arm(index, cards, word if arm.closed else "")
    return table


def _read(field: str, cards: str, kind: str) -> str:
    for card in cards:
        if card not in FACES[kind]:
            joker = FACES[kind][-1]
            raise Invalid(
                field,
                Text(
                    f"{card!r} is no card: use letters, and {joker} for a joker.",
                    f"{card!r} n’est pas une carte : utilisez des lettres, ou le joker {joker}.",
                ),
            )
    return cards


def deck_fault(
    seats: int, options: CarrefourOptions, cards: Cards, lexicon: Lexicon
) -> Text | None:
    if fault := _count_fault(cards):
        return fault
    capitals = {
        face: count
        for face, count in cards.get("capital", {}).items()
        if count and dealable(face, options)
    }
    if (count := sum(capitals.values())) < 2 * seats:
        return Text(
            f"{seats} seats need {2 * seats} capitals, since each may refuse one, "
            f"and only {count} can be dealt.",
            f"Il faut {2 * seats} majuscules pour {seats} places, refus compris ; "
            f"le paquet n’en fournit que {count}.",
        )
    small, needed = cards.get("small", {}), quota(seats, options)
    if (count := sum(small.values()) - max(0, small.get(JOKER, 0) - ARMS)) < needed:
        return Text(
            f"A seat must lay {needed} small cards, at most {ARMS} of them jokers, "
            f"and the deck offers only {count}.",
            f"Il faut poser {needed} minuscules, dont {ARMS} jokers au plus ; "
            f"le paquet n’en fournit que {count}.",
        )
    if not any(_may_reach(lexicon, initial(face), small, needed) for face in capitals):
        return Text(
            f"With no capital do these letters make four words that total {needed} small cards.",
            f"Avec aucune majuscule ces lettres ne forment quatre mots totalisant {needed} "
            "minuscules.",
        )
    return None


def _count_fault(cards: Cards) -> Text | None:
    for kind, counts in cards.items():
        for face, count in counts.items():
            if face not in FACES.get(kind, ()):
                return Text(
                    f"Carrefour has no {kind!r} card {face!r}.",
                    f"Carrefour n’a pas de carte {face!r} de type {kind!r}.",
                )
            if count < 0:
                return Text(
                    f"The count of {face!r} is negative.", f"Le nombre de {face!r} est négatif."
                )
        if sum(counts.values()) > LARGEST_PACK:
            return Text(
                f"A deck has at most {LARGEST_PACK} {kind!r} cards.",
                f"Un paquet compte au plus {LARGEST_PACK} cartes de type {kind!r}.",
            )
    return None


def _may_reach(lexicon: Lexicon, start: str, small: Mapping[str, int], needed: int) -> bool:
    """Errs towards yes: each word has the whole deck to itself, and families are ignored."""
    longest: list[str] = []
    for word in _spellable(lexicon, start, small):
        longest = nlargest(ARMS, {*longest, word}, key=len)
        if len(longest) == ARMS and sum(map(len, longest)) - ARMS >= needed:
            return True
    return False


def _spellable(lexicon: Lexicon, pattern: str, small: Mapping[str, int]) -> Iterator[str]:
    for card in sequels(lexicon, pattern):
        if pattern.count(card, 1) < small.get(card, 0):
            yield from lexicon.readings(pattern + card)
            yield from _spellable(lexicon, pattern + card, small)

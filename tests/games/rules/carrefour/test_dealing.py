from collections import Counter

import msgspec
import pytest

from api_schema.base import Invalid
from games.rules.carrefour.cards import DEFAULT_DECK
from games.rules.carrefour.terms import CarrefourSetup
from games.rules.lot import Lot
from tests.games.rules.carrefour.tables import Match, as_json, carrefour


def deck(**kinds):
    return DEFAULT_DECK | kinds


def all_capitals(step):
    return "".join(table.capital for table in step.state.tables) + step.face_down.capitals


def test_the_default_deck_has_123_cards_and_8_small_jokers():
    game = carrefour()
    assert (len(game.pack("capital")), len(game.pack("small"))) == (27, 96)
    assert game.pack("small").count("?") == 8


def test_small_cards_lie_in_four_piles_of_24():
    step = carrefour().deal(Lot("a"))
    assert step.state.piles == (24, 24, 24, 24)
    assert Counter("".join(step.face_down.piles)) == DEFAULT_DECK["small"]


def test_piles_are_as_even_as_the_deck_allows():
    cards = deck(small=DEFAULT_DECK["small"] | {"e": 16})
    assert carrefour(cards=cards).deal(Lot("a")).state.piles == (25, 25, 24, 24)


def test_the_deal_uses_the_lot_as_the_manual_says():
    lot = Lot("a")
    capitals = lot.shuffled("ABCDEFGHIJLMNOPRSTUV*")
    counts = DEFAULT_DECK["small"]
    small = lot.shuffled("".join(card * counts[card] for card in "abcdefghijklmnopqrstuvwxyz?"))
    step = carrefour(3).deal(Lot("a"))
    assert list(all_capitals(step)) == capitals
    assert [step.face_down.piles[index % 4][index // 4] for index in range(96)] == small


def test_the_deal_is_announced():
    assert Match("MLB", "ab", "c", settled=False).events == [
        {"type": "carrefour_dealt", "capitals": ["M", "L"], "piles": [2, 1, 0, 0]},
        {"type": "carrefour_turn_began", "seat": 0, "round": 0},
    ]


@pytest.mark.parametrize(("hard", "dealt"), [(False, set()), (True, set("KQWXYZ"))])
def test_hard_capitals_are_dealt_only_on_request(hard, dealt):
    step = carrefour(hard_capitals=hard).deal(Lot("a"))
    assert set(all_capitals(step)) & set("KQWXYZ") == dealt


@pytest.mark.parametrize(("short", "quotas"), [(False, [24, 20, 16]), (True, [20, 16, 12])])
def test_the_quota_follows_the_seats_and_the_short_game(short, quotas):
    views = [Match("MLBC", seats=seats, short=short).view for seats in (2, 3, 4)]
    assert [view["quota"] for view in views] == quotas


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_default_deck_has_no_fault(seats):
    assert carrefour(seats).deck_fault() is None


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({}, "4 capitals"),
        (deck(capital={"M": 3}), "only 3"),
        (deck(capital={"K": 9, "M": 1}), "only 1"),
        (deck(small={"e": 12, "s": 11}), "only 23"),
        (deck(small={"?": 90, "e": 6}), "only 10"),
        (deck(small={"z": 88, "?": 8}), "no capital"),
        (deck(small={"e": 96}), "no capital"),
        (deck(small={"é": 96}), "'é'"),
        (deck(cat={"3": 1}), "'cat'"),
        (deck(small=DEFAULT_DECK["small"] | {"z": -1}), "negative"),
        (deck(small={"e": 10**12}), "at most 2000"),
    ],
)
def test_a_deck_that_cannot_be_dealt_or_finished_has_a_fault(cards, cause):
    assert cause in carrefour(cards=cards).deck_fault().en


def test_a_deck_of_hard_capitals_suits_their_option():
    assert carrefour(cards=deck(capital={"K": 4}), hard_capitals=True).deck_fault() is None


def test_a_sandbox_takes_any_letters_whatever_the_options():
    match = Match("ZZ*", "z" * 40, "", "??")
    assert [table["capital"] for table in match.view["tables"]] == ["Z", "Z"]
    assert match.view["piles"] == [40, 0, 2, 0]


def test_a_sandbox_reads_letters_as_people_type_them():
    step = carrefour().arrange(CarrefourSetup("mÉ*", ("Œuf?", "", "", "")))
    assert as_json(step.face_down) == {"capitals": "*", "piles": ["oeuf?", "", "", ""]}


@pytest.mark.parametrize(
    ("capitals", "pile", "field"),
    [
        ("M", "", "capitals"),
        ("M?", "", "capitals"),
        ("ML", "a*", "piles.1"),
        ("ML", "a b", "piles.1"),
    ],
)
def test_a_faulty_sandbox_names_its_field(capitals, pile, field):
    with pytest.raises(Invalid) as invalid:
        Match(capitals, "", pile)
    assert invalid.value.field == field


@pytest.mark.parametrize("piles", [[""] * 3, [""] * 5, ["a" * 501, "", "", ""]])
def test_a_sandbox_has_four_piles_of_limited_size(piles):
    with pytest.raises(msgspec.ValidationError, match="piles"):
        msgspec.convert({"capitals": "ML", "piles": piles}, CarrefourSetup)

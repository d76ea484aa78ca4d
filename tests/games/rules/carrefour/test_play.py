import msgspec
import pytest

from api_schema.base import Refusal
from games.rules.carrefour.state import FaceDown, State
from tests.games.rules.carrefour.tables import Match, as_json


def test_each_seat_settles_its_capital_then_seat_0_starts_round_1():
    match = Match("MLB", settled=False)
    assert (match.view["phase"], match.view["round"]) == ("capitals", 0)
    assert match.legal == [{"type": "keep_capital"}, {"type": "refuse_capital"}]
    assert match.play("keep_capital").turn == 1
    assert match.play("keep_capital").events == [
        {"type": "capital_kept", "seat": 1, "capital": "L"},
        {"type": "carrefour_turn_began", "seat": 0, "round": 1},
    ]
    assert match.view["phase"] == "words"


def test_a_refused_capital_is_replaced_once_and_for_all():
    match = Match("MLBCD", settled=False).play("refuse_capital")
    assert match.events[0] == {"type": "capital_refused", "seat": 0, "refused": "M", "capital": "B"}
    match.play("refuse_capital")
    assert [table["capital"] for table in match.view["tables"]] == ["B", "C"]
    assert match.refusal("refuse_capital").code == "illegal_move"


def test_a_capital_cannot_be_refused_when_none_is_left():
    match = Match("MLB", settled=False).play("refuse_capital")
    assert match.legal == [{"type": "keep_capital"}]
    assert match.refusal("refuse_capital").code == "illegal_move"


def test_nothing_is_drawn_before_the_capitals_are_settled():
    assert Match("ML", "a", settled=False).refusal("draw", pile=0).code == "illegal_move"


def test_all_see_a_drawn_card_and_the_clock_runs_on():
    match = Match("ML", "x", "ab").draw(1)
    assert (match.view["held"], match.view["piles"], match.turn) == ("a", [1, 1, 0, 0], 0)
    assert match.events == [{"type": "letter_drawn", "seat": 0, "pile": 1, "card": "a"}]
    assert match.game.view(match.state, 1) == match.game.view(match.state, 0)
    assert not match.step.fresh_clock


def test_an_empty_pile_cannot_be_drawn_from():
    assert Match("ML", "a").refusal("draw", pile=1).code == "pile_empty"


def test_placing_a_card_ends_the_turn():
    match = Match("ML", "a").draw().play("place", arm=2)
    assert (match.arm(2), match.view["held"]) == ({"cards": "a", "word": None}, None)
    assert match.events == [
        {"type": "letter_placed", "seat": 0, "card": "a", "arm": 2, "position": 0},
        {"type": "carrefour_turn_began", "seat": 1, "round": 1},
    ]
    assert match.step.fresh_clock


def test_discards_stack_up_in_the_corner():
    match = Match("ML", "zaz")
    for _ in range(3):
        match.draw().play("discard")
    assert (match.corner(0), match.corner(1)) == ({"z": 2}, {"a": 1})


@pytest.mark.parametrize(
    "action", [{"kind": "draw", "pile": 1}, {"kind": "take", "seat": 0, "card": "a", "arm": 0}]
)
def test_a_held_card_must_be_dealt_with_first(action):
    assert Match("ML", "ab").spread(corner="a").draw().refusal(**action).code == "illegal_move"


@pytest.mark.parametrize("action", [{"kind": "discard"}, {"kind": "place", "arm": 0}])
def test_placing_and_discarding_need_a_held_card(action):
    assert Match("ML", "a").refusal(**action).code == "illegal_move"


def test_stealing_lays_the_card_in_the_same_action():
    match = Match().spread(1, corner="aa").take("a", seat=1)
    assert (match.arm()["cards"], match.corner(1), match.turn) == ("a", {"a": 1}, 1)
    assert match.events[0] == {
        "type": "letter_taken",
        "seat": 0,
        "from_seat": 1,
        "card": "a",
        "arm": 0,
        "position": 0,
    }


def test_recovering_takes_from_ones_own_corner():
    match = Match().spread(opened=["ma"], corner="nz").take("n")
    assert (match.arm()["cards"], match.corner()) == ("an", {"z": 1})


def test_only_a_card_that_lies_in_that_corner_can_be_taken():
    match = Match().spread(opened=["ma"], corner="e")
    assert match.refused_take("a", arm=1) == "card_not_there"
    assert match.refused_take("e", seat=1) == "card_not_there"
    assert match.refused_take("e", seat=3) == "illegal_move"


def test_scrapping_sends_an_arm_to_the_corner_and_ends_the_turn():
    match = Match().spread(opened=["ma?g"]).play("scrap", arm=0)
    assert (match.arm()["cards"], match.corner()) == ("", {"a": 1, "?": 1, "g": 1})
    assert match.events[0] == {"type": "arm_scrapped", "seat": 0, "arm": 0, "cards": "a?g"}
    assert match.turn == 1


def test_scrapping_takes_the_held_card_along():
    match = Match("ML", "z").spread(opened=["ma"]).draw().play("scrap", arm=0)
    assert (match.corner(), match.view["held"]) == ({"a": 1, "z": 1}, None)
    assert match.happened == ["arm_scrapped", "letter_discarded", "carrefour_turn_began"]


def test_an_empty_arm_cannot_be_scrapped():
    assert Match().refusal("scrap", arm=0).code == "illegal_move"


def test_scrapping_a_closed_arm_takes_four_words_that_fall_short():
    match = Match().spread(closed=["ma", "mer", "mur"], opened=["mo"], corner="t")
    assert match.refusal("scrap", arm=0).code == "arm_closed"
    match.take("t", 3, close=True)
    assert match.legal == [*({"type": "scrap", "arm": arm} for arm in range(4)), {"type": "pass"}]
    assert match.play("scrap", arm=1).arm(1) == {"cards": "", "word": None}
    assert match.idle().refusal("scrap", arm=0).code == "arm_closed"


def test_passing_needs_empty_piles_and_an_empty_hand():
    match = Match("ML", "", "a")
    assert match.refusal("pass").code == "illegal_move"
    assert match.draw(1).refusal("pass").code == "illegal_move"
    assert match.play("discard").play("pass").events[0] == {"type": "carrefour_passed", "seat": 1}


def test_a_time_out_keeps_the_capital():
    assert Match("MLB", settled=False).idle().happened[0] == "capital_kept"


def test_a_time_out_discards_the_held_card():
    match = Match("ML", "ab").draw().idle()
    assert (match.corner(), match.view["piles"][0], match.turn) == ({"a": 1}, 1, 1)


def test_a_time_out_draws_from_the_first_fullest_pile_and_discards():
    match = Match("ML", "a", "bc", "de").idle()
    assert match.happened == ["letter_drawn", "letter_discarded", "carrefour_turn_began"]
    assert (match.corner(), match.view["piles"]) == ({"b": 1}, [1, 1, 2, 0])
    assert match.step.fresh_clock


def test_a_time_out_passes_when_the_piles_are_empty():
    assert Match().idle().happened[0] == "carrefour_passed"


def test_a_preview_gives_the_events_of_the_action():
    match = Match("ML", "r").spread(opened=["mange"]).draw()
    foreseen = match.game.preview(match.state, match.action("place", arm=0, close=True))
    assert foreseen == match.play("place", arm=0, close=True).step.events


@pytest.mark.parametrize(
    ("settled", "action"),
    [(False, {"kind": "refuse_capital"}), (True, {"kind": "draw", "pile": 0})],
)
def test_an_action_that_turns_a_card_over_has_no_preview(settled, action):
    match = Match("MLB", "a", settled=settled)
    with pytest.raises(Refusal, match="turns a card over"):
        match.game.preview(match.state, match.action(**action))


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "draw", "pile": 4},
        {"kind": "scrap", "arm": -1},
        {"kind": "place", "arm": 0, "word": "a" * 65},
        {"kind": "place", "arm": 0, "clos": True},
        {"kind": "take", "seat": 4, "card": "a", "arm": 0},
        *({"kind": "take", "seat": 0, "card": card, "arm": 0} for card in ("", "ab", "a\n", "*")),
    ],
)
def test_an_action_out_of_range_is_unreadable(action):
    with pytest.raises(msgspec.ValidationError):
        Match().action(**action)


def test_a_stored_match_stays_readable():
    match = Match()
    state = msgspec.json.decode(
        """{"tables": [{"capital": "M", "arms": ["an?er", "o", "", ""], "refused": "H",
                        "words": ["manger", "", "", ""], "corner": "?z"},
                       {"capital": "*"}, {"capital": "L", "withdrawn": 1}],
            "piles": [1, 0, 0, 0], "spare_capitals": 1, "round": 9, "seat": 1, "held": "a",
            "drew_in": 9, "played_in": 9}""",
        type=State,
    )
    face_down = msgspec.json.decode('{"capitals": "B", "piles": ["e", "", "", ""]}', type=FaceDown)
    step = match.game.apply(state, face_down, match.action("discard"))
    assert (step.state.seat, step.state.round) == (0, 10)
    assert as_json(match.game.view(step.state, 0))["tables"][0] == {
        "capital": "M",
        "corner": {"?": 1, "z": 1},
        "finished": False,
        "arms": [
            {"cards": "an?er", "word": "manger"},
            {"cards": "o", "word": None},
            {"cards": "", "word": None},
            {"cards": "", "word": None},
        ],
    }

import pytest

from games.rules.chabyrinthe.wire import ChabyrintheRotate
from tests.games.rules.chabyrinthe.tables import ALMOST, Table, sent


def walks(table):
    return table.of_type("cat_won", "slot", "home")


def home_moves(table):
    return table.of_type("home_moved", "from_slot", "to_slot")


def arrivals(table):
    return table.of_type("cat_arrived", "replaces", "slot", "value")


def test_a_cat_joined_to_a_home_is_won_and_its_path_is_told_cell_by_cell():
    table = Table(ALMOST).rotate(0, 1)
    path = [{"row": 0, "col": col, "enters": "NWWW"[col], "leaves": "E"} for col in range(4)]
    assert table.events[1] == {"type": "cat_won", "seat": 0, "slot": 0, "home": 4, "path": path}
    assert table.state.won == ((3,), ())


def test_an_insertion_wins_a_cat_too():
    table = Table("│─── ││││ ││││ ││││", gutters=["elbow"]).draw().insert(0)
    assert walks(table) == [(0, 4)]


def test_the_home_reached_and_the_new_cat_move_one_slot_clockwise():
    table = Table(ALMOST).rotate(0, 1)
    assert (home_moves(table), arrivals(table)) == ([(4, 5)], [(0, 1, 4)])
    view = table.view()
    assert view["homes"] == [5, 12]
    assert view["cats"] == [{"slot": 1, "value": 4}, {"slot": 8, "value": 5}]
    assert (view["cats_left"], view["actions_left"]) == (3, 1)


def test_paths_do_not_run_outside_the_grid():
    assert walks(Table("└┘└─ ││││ ││││ ││││").idle()) == []


@pytest.mark.parametrize(
    ("sign", "won"), [("┼", True), ("\\", True), ("├", True), ("#", False), ("/", False)]
)
def test_the_two_paths_of_a_bridge_or_double_elbow_stay_apart(sign, won):
    assert ((0, 4) in walks(Table(sign + "─── ─│││ ││││ ││││").idle())) == won


def test_a_path_may_cross_a_bridge_twice():
    table = Table("│┌┐│ └#┘│ │└── ││││", homes=(6, 12)).idle()
    cells = [(stride["row"], stride["col"]) for stride in table.events[1]["path"]]
    assert cells == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3)]


def test_two_cats_are_won_at_once_and_the_top_cat_replaces_the_lower_slot():
    table = Table("└─── ││││ ││││ ───┐", cats=(3, 3, 4, 5)).idle()
    assert walks(table) == [(0, 4), (8, 12)]
    assert home_moves(table) == [(4, 5), (12, 13)]
    assert arrivals(table) == [(0, 1, 4), (8, 9, 5)]


def test_a_home_moves_once_even_if_both_cats_reached_it():
    table = Table("└──┬ ││││ ││││ ││││").idle()
    assert (walks(table), home_moves(table)) == ([(0, 4), (8, 4)], [(4, 5)])


@pytest.mark.parametrize(
    ("picture", "walk"), [("├─── ││││ ││││ ┘│││", (0, 4)), ("│││┌ ││││ ││││ ───┤", (8, 12))]
)
def test_a_cat_joined_to_both_homes_reaches_the_first_one_clockwise(picture, walk):
    table = Table(picture).idle()
    assert (walks(table), home_moves(table)) == ([walk], [(walk[1], walk[1] + 1)])


def test_a_new_cat_already_joined_to_a_home_is_won_in_the_same_action():
    table = Table("└┼── │└── ││││ ││││", cats=(3, 5, 4, 4), homes=(4, 12)).idle()
    assert walks(table) == [(0, 4), (1, 5)]
    assert [event["type"] for event in table.events[1:]] == [
        "cat_won",
        "home_moved",
        "cat_arrived",
    ] * 2
    assert table.state.won == ((3, 4), ())


def test_a_moved_home_can_take_the_cat_that_stayed():
    assert walks(Table("└─── │││┌ ││││ ││││").idle()) == [(0, 4), (8, 5)]


def test_a_piece_passes_over_taken_slots():
    table = Table(ALMOST, homes=(1, 4)).with_cats(0, 5).rotate(0, 1)
    assert (home_moves(table), arrivals(table)) == ([(4, 6)], [(0, 2, 4)])


def test_pieces_are_all_lifted_before_any_is_put_down():
    table = Table("│││└ ││││ ││││ ││││").with_cats(3, 8).idle()
    assert (home_moves(table), arrivals(table)) == ([(4, 5)], [(3, 4, 4)])


def test_pieces_are_put_down_lowest_slot_first_and_homes_before_cats():
    table = Table("\\┘││ ││││ ││││ ││││", homes=(0, 15)).with_cats(1, 11).idle()
    assert walks(table) == [(1, 0), (11, 15)]
    assert (home_moves(table), arrivals(table)) == ([(0, 1), (15, 0)], [(1, 2, 4), (11, 12, 4)])


def test_the_slot_after_the_last_is_0():
    table = Table("──── ││││ ││││ ││││").with_cats(8, 15).idle()
    assert arrivals(table) == [(15, 0, 4)]


def test_with_one_cat_left_in_the_pile_only_the_first_is_replaced():
    table = Table("└─── ││││ ││││ ───┐", cats=(3, 3, 4)).idle()
    assert table.view()["cats"] == [{"slot": 1, "value": 4}]


def test_with_the_cat_pile_empty_a_cat_is_not_replaced():
    table = Table(ALMOST, cats=(3, 5)).rotate(0, 1)
    assert (table.view()["cats"], table.outcome) == ([{"slot": 8, "value": 5}], None)


def test_others_see_how_many_cats_a_seat_has_but_not_their_values():
    table = Table(ALMOST).rotate(0, 1)
    assert table.view(0)["won"] == [{"count": 1, "values": [3]}, {"count": 0, "values": None}]
    assert table.view(1)["won"] == [{"count": 1, "values": None}, {"count": 0, "values": []}]
    assert [won["values"] for won in table.view(None)["won"]] == [None, None]


def test_a_preview_follows_a_chain_without_telling_the_new_cats_values():
    table = Table("└┼│─ │└── ││││ ││││")
    events = sent(table.game.preview(table.state, ChabyrintheRotate(0, 2, 90)))
    assert [e["value"] for e in events if e["type"] == "cat_arrived"] == [None, None]
    assert [e["slot"] for e in events if e["type"] == "cat_won"] == [0, 1]

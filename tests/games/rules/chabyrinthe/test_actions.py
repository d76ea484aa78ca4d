import msgspec
import pytest

from api_schema.base import Refusal
from games.rules.chabyrinthe.wire import ChabyrintheAction, ChabyrintheDrawGutter
from tests.games.rules.chabyrinthe.tables import QUIET, Table

MIXED = "│└┌┐ ┘├┬┤ ┴#┼─ /\\││"


def refused(cause):
    return pytest.raises(Refusal, match=f"^illegal_move: .*{cause}")


@pytest.mark.parametrize(
    ("sign", "paths"),
    [
        ("└", ["NE"]),
        ("┌", ["ES"]),
        ("│", ["NS"]),
        ("─", ["EW"]),
        ("├", ["NES"]),
        ("┴", ["NEW"]),
        ("\\", ["NE", "SW"]),
        ("/", ["NW", "ES"]),
        ("#", ["NS", "EW"]),
        ("┼", ["NESW"]),
    ],
)
def test_the_view_gives_each_shape_its_paths_after_rotation(sign, paths):
    assert Table(sign + QUIET[1:]).view()["grid"][0][0]["paths"] == [list(path) for path in paths]


@pytest.mark.parametrize(("degrees", "sign"), [(90, "┌"), (180, "┐"), (270, "┘")])
def test_a_rotation_is_clockwise(degrees, sign):
    table = Table("││││ ││└│ ││││ ││││").rotate(1, 2, degrees)
    assert table.picture == f"││││ ││{sign}│ ││││ ││││"
    assert table.of_type("gutter_rotated", "seat", "row", "col", "degrees", "gutter") == [
        (0, 1, 2, degrees, table.view()["grid"][1][2])
    ]


def test_a_rotation_that_changes_nothing_is_allowed():
    table = Table().rotate(0, 0, 180)
    assert (table.picture, table.view()["actions_left"]) == (QUIET, 1)


def test_a_turn_is_two_actions_on_one_clock():
    table = Table().idle()
    assert (table.turn, table.fresh_clock) == (0, False)
    table.idle()
    assert (table.turn, table.fresh_clock, table.view()["actions_left"]) == (1, True, 2)
    assert table.events[-1] == {"type": "chabyrinthe_turn_began", "seat": 1, "round": 1}


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_a_round_is_a_turn_for_each_seat_in_order(seats):
    table = Table(seats=seats)
    for seat in range(seats):
        assert (table.turn, table.view()["round"]) == (seat, 1)
        table.idle().idle()
    assert (table.turn, table.view()["round"]) == (0, 2)


def test_drawing_shows_the_top_gutter_to_all_and_uses_no_action():
    table = Table().draw()
    tee = {"shape": "tee", "rotation": 0, "paths": [["N", "E", "S"]]}
    assert table.events == [{"type": "gutter_drawn", "seat": 0, "gutter": tee}]
    assert [table.view(seat)["held"] for seat in (0, 1, None)] == [tee] * 3
    assert (table.view()["actions_left"], table.view()["gutters_left"]) == (2, 1)
    assert not table.fresh_clock


def test_drawing_commits_the_player_to_inserting():
    table = Table().draw()
    assert [action["type"] for action in table.legal] == ["insert"] * 64
    for other in (table.idle, table.draw):
        with refused("insert it first"):
            other()


def test_inserting_needs_a_drawn_gutter():
    with refused("Draw a gutter"):
        Table().insert(0)


@pytest.mark.parametrize(
    ("slot", "picture", "ejected", "exit_slot", "cells"),
    [
        (1, "│┬┌┐ ┘└┬┤ ┴├┼─ /#││", "double_elbow", 10, [(0, 1), (1, 1), (2, 1), (3, 1)]),
        (5, "│└┌┐ ├┬┤┬ ┴#┼─ /\\││", "elbow", 14, [(1, 3), (1, 2), (1, 1), (1, 0)]),
        (9, "│└┬┐ ┘├┼┤ ┴#│─ /\\┬│", "elbow", 2, [(3, 2), (2, 2), (1, 2), (0, 2)]),
        (13, "│└┌┐ ┘├┬┤ ┬┴#┼ /\\││", "straight", 6, [(2, 0), (2, 1), (2, 2), (2, 3)]),
    ],
)
def test_a_line_slides_away_from_the_slot_and_its_far_gutter_leaves(
    slot, picture, ejected, exit_slot, cells
):
    table = Table(MIXED).draw().insert(slot, 90)
    event = table.events[0]
    assert table.picture == picture
    assert (event["ejected"]["shape"], event["exit_slot"]) == (ejected, exit_slot)
    assert [(cell["row"], cell["col"]) for cell in event["cells"]] == cells
    assert (table.view()["held"], table.view()["actions_left"]) == (None, 1)


@pytest.mark.parametrize("slot", [0, 4, 8, 12])
def test_cats_and_homes_stay_where_they_are_when_their_line_slides(slot):
    before, after = Table().view(), Table(gutters=["straight"]).draw().insert(slot).view()
    assert (after["cats"], after["homes"]) == (before["cats"], before["homes"])


def test_an_ejected_gutter_ends_upright_at_the_bottom_of_the_pile():
    table = Table("││││ ││││ ││││ │┐││", must_rotate=False).draw().insert(1)
    assert table.draw().view()["held"]["shape"] == "cross"
    held = table.insert(2).draw().view()["held"]
    assert (held["shape"], held["rotation"]) == ("elbow", 0)


def test_the_two_actions_come_in_either_order():
    assert Table().draw().insert(1).idle().turn == 1
    assert Table().idle().draw().insert(1).turn == 1


def test_must_rotate_refuses_a_second_insertion_at_the_draw():
    table = Table().draw().insert(1)
    assert [action["type"] for action in table.legal] == ["rotate"] * 48
    with refused("must be a rotation"):
        table.draw()
    assert {"type": "draw_gutter"} in table.idle().legal


def test_without_must_rotate_a_turn_may_be_two_insertions():
    assert Table(must_rotate=False).draw().insert(1).draw().insert(2).turn == 1


def test_nothing_is_drawn_from_an_empty_pile():
    with refused("pile is empty"):
        Table(gutters=()).draw()


def test_chatons_has_three_rows_and_twelve_slots():
    table = Table("│││ │││ │││")
    assert len(table.legal) == 28
    with refused("from 0 to 2"):
        table.rotate(0, 3)
    with refused("from 0 to 11"):
        table.draw().insert(12)


def test_a_draw_has_no_preview():
    table = Table()
    with refused("turns a card over"):
        table.game.preview(table.state, ChabyrintheDrawGutter())


@pytest.mark.parametrize(
    "action",
    [
        {"type": "rotate", "row": 0, "col": 0, "degrees": 0},
        {"type": "rotate", "row": 0, "col": 0, "degrees": 100},
        {"type": "rotate", "row": -1, "col": 0, "degrees": 90},
        {"type": "insert", "slot": 16, "degrees": 0},
        {"type": "insert", "slot": 0, "degrees": 360},
        {"type": "draw_gutter", "pile": 0},
    ],
)
def test_an_action_that_fits_no_table_is_not_read(action):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(action, ChabyrintheAction)

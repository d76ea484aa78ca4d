import pytest

from api_schema.base import Refusal
from tests.games.rules.chabyrinthe.tables import ALMOST, Table

BOTH_JOINED = "└─── ││││ ││││ ───┐"


def idle_rounds(table, rounds):
    for _ in range(rounds * table.game.seats):
        assert table.outcome is None
        table.idle().idle()
    return table


def test_winning_the_last_cat_ends_the_match_at_once():
    table = Table(BOTH_JOINED, cats=(3, 5)).idle()
    assert table.outcome == {"reason": "completed", "ranks": [1, 2], "scores": [8, 0], "rounds": 1}
    assert (table.turn, table.legal, table.view()["actions_left"]) == (None, [], 0)


def test_the_highest_total_wins_not_the_most_cats():
    table = Table(BOTH_JOINED, cats=(5, 5), won=((), (3, 3, 3))).idle()
    assert (table.outcome["scores"], table.outcome["ranks"]) == ([10, 9], [1, 2])


def test_equal_totals_share_a_rank():
    table = Table(BOTH_JOINED, cats=(3, 5), seats=3, won=((), (3,), (4, 4))).idle()
    assert table.outcome["ranks"] == [1, 3, 1]


def test_all_values_are_shown_after_the_end():
    table = Table(BOTH_JOINED, cats=(3, 5), won=((), (4,))).idle()
    assert [won["values"] for won in table.view(None)["won"]] == [[3, 5], [4]]


def test_solo_counts_its_turns_as_rounds():
    table = Table(ALMOST, cats=(4,), seats=1)
    table.time_out().time_out().rotate(0, 1)
    assert table.outcome == {"reason": "completed", "ranks": [1], "scores": [4], "rounds": 3}


def test_thirty_rounds_with_no_cat_won_are_a_stalemate():
    table = idle_rounds(Table(), 30)
    assert table.outcome == {"reason": "stalemate", "ranks": [1, 1], "scores": [0, 0], "rounds": 30}


def test_a_cat_won_starts_the_thirty_rounds_again_and_its_points_count():
    table = idle_rounds(Table(ALMOST), 4).rotate(0, 1).idle().idle().idle()
    assert idle_rounds(table, 30).outcome == {
        "reason": "stalemate",
        "ranks": [1, 2],
        "scores": [3, 0],
        "rounds": 35,
    }


def test_a_turn_lasts_60_seconds_by_default():
    assert Table().game.turn_seconds == 60


def test_a_time_out_ends_the_whole_turn():
    table = Table().time_out()
    assert (table.turn, table.view()["actions_left"], table.fresh_clock) == (1, 2, True)


def test_a_time_out_returns_the_held_gutter_to_the_pile():
    table = Table().draw().time_out()
    assert [event["type"] for event in table.events] == [
        "gutter_returned",
        "chabyrinthe_turn_began",
    ]
    assert (table.view()["held"], table.view()["gutters_left"]) == (None, 2)
    assert table.draw().view()["held"]["shape"] == "cross"
    assert table.time_out().draw().view()["held"]["shape"] == "tee"


def test_a_withdrawn_seat_is_skipped():
    table = Table(seats=3).draw().withdraw(0)
    assert (table.turn, table.view()["held"], table.fresh_clock) == (1, None, True)
    assert table.game.statuses(table.state) == ("withdrawn", "playing", "playing")
    table.time_out().time_out()
    assert (table.turn, table.view()["round"]) == (1, 2)


def test_a_seat_that_leaves_out_of_turn_does_not_disturb_the_turn():
    table = Table(seats=3).draw().withdraw(1)
    assert (table.turn, table.view()["held"]["shape"], table.fresh_clock) == (0, "tee", False)


def test_the_last_seat_left_wins_by_forfeit_and_the_others_rank_by_how_long_they_stayed():
    table = Table(seats=4, won=((5, 5), (), (5,), (3,))).withdraw(0).withdraw(3).withdraw(2)
    assert table.outcome == {
        "reason": "forfeit",
        "ranks": [4, 1, 2, 3],
        "scores": [10, 0, 5, 3],
        "rounds": 1,
    }


def test_a_withdrawn_seat_ranks_last_in_a_completed_match():
    table = Table(BOTH_JOINED, cats=(3, 3), seats=3, won=((), (5, 5), ())).withdraw(1).idle()
    assert (table.outcome["reason"], table.outcome["ranks"]) == ("completed", [1, 3, 2])


def test_a_solo_match_that_is_left_is_abandoned():
    assert Table(seats=1).withdraw(0).outcome["reason"] == "abandoned"


def test_a_seat_leaves_only_once():
    with pytest.raises(Refusal, match="has left"):
        Table(seats=3).withdraw(1).withdraw(1)

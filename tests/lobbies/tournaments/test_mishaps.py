"""Nothing leaves a round stuck, or pairs it twice."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import verbs as accounts
from api_schema.wire import encode
from games import verbs as matches
from games.engine import loading
from games.models import Board, Deck, Match, Move
from lobbies import arranging, limits
from lobbies.models import Pairing, Tournament
from lobbies.tournaments import results, rounds, verbs
from tests.games.rules.carrefour import tables
from tests.lobbies.tournaments.cups import Cup
from tests.support.app import expect
from tests.support.people import Caller
from tests.support.stored import play

pytestmark = pytest.mark.usefixtures("time")
A_MOMENT = timedelta(seconds=1)


def play_a_turn(match):
    position = loading.load(match).position
    seat = position.turn
    while position.turn == seat:
        position = play(position)


def let_the_clock_run(time, match, present=()):
    while not (position := loading.load(match).position).over:
        if position.turn in present:
            play_a_turn(match)
        else:
            time.shift(62)
            matches.expire(match)


def test_a_latecomer_joins_a_swiss_at_its_next_round():
    cup, late = Cup(4, rounds=2), Caller()
    assert expect(cup.join(late), 200)["you"]["pairings"] == []
    cup.entrants.append(late)
    cup.play_round()
    assert [one["round"] for one in cup.read(late)["you"]["pairings"]] == [2]
    expect(cup.join(Caller()), 409, "entries_closed")
    expect(Cup(3, format="round_robin").join(late), 409, "entries_closed")


@pytest.mark.parametrize(("present", "points"), [((1,), (0, 1)), ((0,), (1, 0)), ((), (0, 0))])
def test_the_clock_settles_a_no_show(time, present, points):
    cup = Cup(2, turn_seconds=60)
    let_the_clock_run(time, cup.table()[0], present)
    assert cup.result() == ("forfeit", *points)


def test_two_no_shows_in_a_row_are_a_withdrawal(time):
    cup = Cup(2, rounds=5, turn_seconds=60)
    there, away = cup.entrants
    for comes in (False, True, False, False):
        assert cup.line(away)["status"] == "active"
        match, *seated = cup.table()
        if comes:
            away.post(f"/matches/{match}/resign")
        let_the_clock_run(time, match, [seated.index(there)])
    assert (cup.line(away)["status"], cup.read()["status"]) == ("withdrawn", "finished")


def test_waiting_for_a_no_show_does_not_wipe_out_ones_own():
    cup = Cup(2, rounds=6)
    _, first, _ = cup.table()
    for round in (1, 2, 3):
        assert cup.line(first)["status"] == "active"
        cup.order("end-round", round=round)
    assert (cup.line(first)["status"], cup.read()["status"]) == ("withdrawn", "finished")


def test_with_no_clock_a_turn_is_awaited_for_three_days(time):
    cup = Cup(2)
    match, *_ = cup.table()
    time.shift(results.PATIENCE)
    assert cup.result() == (None, None, None)
    play_a_turn(match)
    time.shift(results.PATIENCE + A_MOMENT)
    assert cup.result() == ("forfeit", 1, 0)
    assert Match.objects.get().outcome["ranks"] == [1, 2]


def test_ending_a_round_decides_each_match_as_it_stands():
    cup = Cup(6)
    untouched, late, _ = cup.table()
    begun, fought = (cup.table(number)[0] for number in (1, 2))
    for match in (begun, fought, fought):
        play_a_turn(match)
    cup.order("end-round", round=1)
    decided = [("forfeit", 0, 1), ("forfeit", 1, 0), ("unplayed", 0.5, 0.5)]
    assert [cup.result(1, table) for table in range(3)] == decided
    assert expect(late.get(f"/matches/{untouched}"), 200)["abort_cause"] == "tournament"
    assert Match.objects.filter(ended_at=None).count() == cup.read()["playing"] == 3


def test_what_an_admin_does_to_a_match(time):
    cup = Cup(6, turn_seconds=60)
    (aborted, *_), (paused, *_), (taken_over, _, rival) = map(cup.table, range(3))
    matches.abort(aborted)
    matches.pause(paused)
    matches.seat_bot(taken_over, 0, "easy")
    expect(rival.post(f"/matches/{taken_over}/resign"), 200)
    assert [cup.result(1, table)[0] for table in range(3)] == ["unplayed", None, "played"]
    assert cup.result(1, 2) == ("played", 1, 0)
    time.shift(results.PATIENCE_WHEN_FAST + A_MOMENT)
    assert (cup.result(1, 1), cup.read()["round"]) == (("unplayed", 0.5, 0.5), 2)


LEAVINGS = {
    "withdrawn": lambda cup, one: expect(one.post(f"{cup.path}/withdraw"), 204),
    "removed": lambda cup, one: expect(cup.organiser.delete(f"{cup.path}/entrants/{one.id}"), 204),
    "banned": lambda cup, one: (accounts.ban(one.player), accounts.withdraw(one.player)),
    "deleted": lambda cup, one: expect(one.delete("/me"), 204),
}


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
@pytest.mark.parametrize("how", LEAVINGS)
def test_whoever_leaves_loses_their_match_and_is_dealt_no_other(format, how):
    cup = Cup(4, format=format)
    _, gone, _ = cup.table()
    LEAVINGS[how](cup, gone)
    assert cup.result() == ("played", 0, 1)
    shown = cup.play_out()
    assert shown["round"] == (2 if format == "swiss" else 3)
    assert Match.objects.count() == shown["round"] + 1
    (line,) = (one for one in shown["standings"] if one["status"] != "active")
    assert (line["status"], line["points"]) == ("removed" if how == "removed" else "withdrawn", 0)
    assert ((line["player"], line["name"]) == (None, "Anonyme")) == (how == "deleted")


@pytest.mark.parametrize("how", LEAVINGS)
def test_one_may_leave_with_four_words_made_while_the_other_has_a_last_turn(how):
    cup = Cup(4, game="carrefour")
    match, done, other = cup.table()
    last_turn = tables.Match("ML", "zz").nearly_finish(0, tables.NEARLY_M).finish().step
    Move.objects.filter(match=match).update(state=encode(last_turn.state).decode())
    Board.objects.filter(match=match).update(face_down=encode(last_turn.face_down).decode(), turn=1)
    LEAVINGS[how](cup, done)
    other.post(f"/matches/{match}/resign")
    assert cup.result() == ("played", 1, 0)
    assert sum(one["status"] == "active" for one in cup.read()["standings"]) == 3


@pytest.mark.parametrize("way", ["end-round", "withdrawal", "three days"])
def test_a_match_that_cannot_be_read_holds_up_no_round(time, way):
    cup = Cup(2)
    _, first, _ = cup.table()
    Board.objects.update(face_down="[]")
    if way == "end-round":
        cup.order("end-round", round=1)
    elif way == "withdrawal":
        LEAVINGS["withdrawn"](cup, first)
    else:
        time.shift(results.PATIENCE + A_MOMENT)
    assert (cup.result(), cup.read()["status"]) == (("unplayed", 0.5, 0.5), "finished")


def test_the_withdrawn_may_come_back_and_the_removed_may_not():
    cup = Cup(5, start=False, rounds=3)
    back, barred, early, *_ = cup.entrants
    LEAVINGS["withdrawn"](cup, early)
    LEAVINGS["removed"](cup, barred)
    assert cup.order("start")["entrants"] == 3
    expect(cup.join(barred), 403, "forbidden")
    expect(barred.get(cup.path), 404, "not_found")
    LEAVINGS["withdrawn"](cup, back)
    assert expect(cup.join(back), 200)["you"]["standing"]["status"] == "active"
    assert cup.play_out()["round"] == 3


def test_a_removal_that_ends_a_tournament_may_be_repeated():
    cup = Cup(2)
    for _ in range(2):
        LEAVINGS["removed"](cup, cup.entrants[0])
        assert cup.read()["status"] == "finished"


@pytest.mark.parametrize("begun", [False, True])
def test_an_organiser_whom_an_admin_removes_runs_it_still_and_plays_no_more(begun):
    cup = Cup(3, start=False)
    expect(cup.join(cup.organiser), 200)
    if begun:
        cup.order("start")
    verbs.remove(None, cup.id, cup.organiser.id)
    expect(cup.join(cup.organiser), 403, "forbidden")
    assert sum(one["status"] == "active" for one in cup.order("start")["standings"]) == 3
    assert cup.order("finish")["status"] == "finished"
    expect(cup.organiser.get("/me/home"), 200)


def test_coming_back_counts_as_an_entry(monkeypatch, settings):
    monkeypatch.setattr(limits, "ENTRIES", replace(limits.ENTRIES, most=1))
    cup = Cup(4)
    LEAVINGS["withdrawn"](cup, back := cup.entrants[0])
    expect(Cup(1, start=False).join(back), 200)
    settings.RATE_LIMITS = True
    expect(cup.join(back), 429, "rate_limited")


@pytest.mark.parametrize("how", ["banned", "deleted"])
def test_without_its_organiser_a_tournament_goes_on_if_it_has_begun(how):
    begun, waiting = Cup(2, rounds=2), Cup(2, start=False)
    for cup in (begun, waiting):
        LEAVINGS[how](cup, cup.organiser)
        cup.organiser = cup.entrants[0]
    shown = begun.play_out()
    assert (shown["round"], shown["cancelled"], waiting.read()["cancelled"]) == (2, False, True)
    assert ((shown["organiser"], shown["name"]) == (None, "Tournoi")) == (how == "deleted")


def test_a_swiss_keeps_blocked_players_apart():
    cup = Cup(4, start=False, rounds=3)
    zoe, pest, *_ = cup.entrants
    expect(zoe.post("/me/blocks", player=pest.id), 201)
    cup.order("start")
    cup.play_out()
    assert Match.objects.count() == 6
    assert not Match.objects.filter(seats__player=zoe.id).filter(seats__player=pest.id).exists()


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
def test_blocked_players_who_must_meet_sit_out_alike(format):
    cup = Cup(2, start=False, format=format)
    zoe, pest = cup.entrants
    expect(zoe.post("/me/blocks", player=pest.id), 201)
    assert cup.order("start")["status"] == "finished"
    assert [cup.result(1, table) for table in (0, 1)] == [("unplayed", 0.5)] * 2
    assert "block" not in pest.get(cup.path).text
    assert not Match.objects.exists()


def test_what_happens_between_pairing_and_dealing_is_heeded(monkeypatch):
    monkeypatch.setattr(rounds, "TABLES_A_REQUEST", 0)
    cup = Cup(6)
    tables = Pairing.objects.order_by("table")
    (gone, _), (one, other), _ = [(row.first.player, row.second.player) for row in tables]
    verbs.withdraw(gone, cup.id)
    accounts.block(one, other.id)
    decided = [("forfeit", 0, 1), ("unplayed", 0.5, 0.5), (None, None, None)]
    assert [cup.result(1, table) for table in range(3)] == decided


def test_whoever_enters_while_the_last_round_is_being_paired_plays_in_it(monkeypatch, time):
    cup, late, pair = Cup(3, rounds=2, break_seconds=1), Caller(), rounds.next_round

    def pair_as_they_enter(tournament):
        tables = pair(tournament)
        expect(cup.join(late), 200)
        return tables

    cup.play_round()
    time.shift(1)
    monkeypatch.setattr(rounds, "next_round", pair_as_they_enter)
    assert cup.read(late)["you"]["match"]


def test_a_node_that_dies_while_dealing_leaves_the_rest_to_the_next(monkeypatch, time):
    cup, deal, dealt = Cup(12, break_seconds=1), arranging.deal, []

    def deal_five(*order):
        dealt.append(deal(*order))
        assert len(dealt) <= 5
        return dealt[-1]

    cup.play_round()
    time.shift(1)
    with monkeypatch.context() as patch:
        patch.setattr(arranging, "deal", deal_five)
        assert [rounds.try_step(cup.id) for _ in range(2)] == [True, False]
    assert (Match.objects.filter(ended_at=None).count(), rounds.due()) == (rounds.TABLES_A_STEP, [])
    time.shift(60)
    assert cup.read()["playing"] == Match.objects.filter(ended_at=None).count() == 6
    assert Tournament.objects.get().retry_at is None


@pytest.mark.parametrize("way", ["finish", "withdrawal"])
def test_a_round_that_cannot_be_dealt_waits_and_can_be_finished(time, way):
    cup = Cup(2, rounds=2, break_seconds=1)
    cup.play_round()
    Deck.objects.update(cards={})
    time.shift(1)
    assert not rounds.try_step(cup.id)
    assert Tournament.objects.get().retry_at
    if way == "finish":
        cup.order("finish")
    else:
        LEAVINGS["withdrawn"](cup, cup.entrants[0])
    assert (cup.read()["status"], Tournament.objects.get().retry_at) == ("finished", None)


def test_neither_a_move_nor_an_idle_node_does_anything_for_a_tournament():
    Cup(2).play_out()
    match, *_ = Cup(2).table()
    with CaptureQueriesContext(connection) as moving:
        play_a_turn(match)
    assert not [query for query in moving if "lobbies_" in query["sql"]]
    assert rounds.due() == []

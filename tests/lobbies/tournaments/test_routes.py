from datetime import timedelta
from itertools import combinations

import pytest

from accounts.home import marks
from games.engine import loading
from games.models import Match
from lobbies import limits
from lobbies.tournaments import rounds, verbs
from players.models import Notice
from tests.lobbies.tournaments.cups import TERMS, Cup
from tests.support.app import expect
from tests.support.people import Caller
from tests.support.stored import play

pytestmark = pytest.mark.usefixtures("time")


def test_a_swiss_runs_by_itself_to_a_winner():
    cup = Cup(7, start=False, game="carrefour")
    shown = cup.read()
    assert (shown["status"], shown["round"], shown["rounds"]) == ("open", 0, None)
    assert (shown["entrants"], shown["you"]) == (7, None)
    started = cup.order("start")
    assert (started["status"], started["round"], started["rounds"]) == ("playing", 1, 3)
    assert [bool(one["match"]) for one in started["pairings"]] == [True] * 3 + [False]
    assert cup.order("start") == started

    match, first, second = cup.table()
    frame = expect(first.get(f"/matches/{match}"), 200)
    assert (frame["you"], frame["occasion"], frame["rated"]) == (0, "tournament", False)
    assert cup.read(second)["you"]["match"] == match
    assert [one["id"] for one in first.get("/tournaments", match=match).json()["results"]] == [
        cup.id
    ]

    shown = cup.play_out()
    best = shown["standings"][0]
    assert (best["player"], best["rank"], best["points"]) == (cup.entrants[0].id, 1, 3)
    assert {one["status"] for one in shown["standings"]} == {"active"}
    assert sorted(one["byes"] for one in shown["standings"]) == [0] * 4 + [1] * 3
    assert sum(one["points"] for one in shown["standings"]) == 12
    assert Match.objects.count() == 9
    told = Notice.objects.filter(type="tournament_ended", tournament=cup.id)
    assert {one.player_id for one in told} == {one.id for one in (cup.organiser, *cup.entrants)}


def test_in_a_round_robin_all_meet_all():
    cup = Cup(5, format="round_robin")
    shown = cup.play_out()
    assert [one["player"] for one in shown["standings"]] == [one.id for one in cup.entrants]
    assert [one["points"] for one in shown["standings"]] == [5, 4, 3, 2, 1]
    tables = [one["seats"] for round in range(1, 6) for one in cup.pairings(round)]
    met = sorted(sorted(seat["player"] for seat in seats) for seats in tables if len(seats) == 2)
    assert met == sorted(map(sorted, combinations([one.id for one in cup.entrants], 2)))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", " "),
        ("name", "x" * 41),
        ("name", "Coupe de merde"),
        ("game", "go"),
        ("format", "knockout"),
        ("rounds", 21),
        ("turn_seconds", 3),
        ("preset", "none such"),
        ("round", 3),
    ],
)
def test_bad_terms_name_their_field(field, value):
    refused = Caller().post("/tournaments", **TERMS | {field: value})
    assert expect(refused, 400, "invalid")["field"] == field


def test_a_code_works_however_it_is_typed():
    cup, zoe = Cup(0, start=False), Caller()
    link = cup.read()["join_url"]
    spaced = f" {cup.code[:3]}–{cup.code[3:]} ".lower()
    for code in (spaced, link, f"Venez : {link} !"):
        assert expect(zoe.post("/tournaments/join", code=code), 200)["entrants"] == 1
    invite = expect(zoe.get(f"/tournament-invites/{spaced}"), 200)
    assert (invite["organiser_name"], invite["entrants"], invite["joinable"]) == (
        "Maîtresse",
        1,
        True,
    )
    expect(zoe.post("/tournaments/join", code="ZZZZZZ"), 404, "not_found")
    expect(cup.organiser.post(f"{cup.path}/start"), 409, "too_few_entrants")
    expect(cup.organiser.post(f"{cup.path}/finish"), 409, "tournament_not_started")


def test_a_class_behind_one_address_enters_despite_its_typos(settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setitem(verbs.MOST_ENTRANTS, "swiss", 30)
    cup, school = Cup(0, start=False), {"REMOTE_ADDR": "203.0.113.30"}
    for number in range(31):
        pupil = Caller()
        pupil.client.defaults |= school
        for _ in range(3):
            expect(pupil.get("/tournament-invites/ZZZZZZ"), 404, "not_found")
            expect(pupil.post("/tournaments/join", code="ZZZZZZ"), 404, "not_found")
        expect(cup.join(pupil), *((200,) if number < 30 else (409, "tournament_full")))
    guesses = [pupil.post("/tournaments/join", code="ZZZZZZ").status_code for _ in range(20)]
    assert guesses == [404] * 17 + [429] * 3


def test_a_player_organises_and_enters_only_so_many(settings):
    settings.RATE_LIMITS = True
    busy, keen = Caller(), Caller()
    for _ in range(limits.OPEN_TOURNAMENTS.most):
        made = expect(busy.post("/tournaments", **TERMS), 201)
        expect(keen.post("/tournaments/join", code=made["code"]), 200)
    other = Cup(0, start=False)
    expect(busy.post("/tournaments", **TERMS), 429, "rate_limited")
    expect(other.join(keen), 429, "rate_limited")
    expect(busy.post(f"/tournaments/{made['id']}/cancel"), 200)
    expect(busy.post("/tournaments", **TERMS), 201)
    expect(other.join(keen), 200)


def test_a_break_is_kept_unless_the_organiser_cuts_it_short(time):
    cup = Cup(2, rounds=3, break_seconds=3600)
    assert cup.play_round()["next_round_at"]
    time.shift(3599)
    assert cup.read()["round"] == 1
    time.shift(1)
    assert (cup.read()["round"], cup.read()["next_round_at"]) == (2, None)
    cup.play_round()
    for _ in range(2):
        cup.order("end-break", round=2)
        assert (cup.read()["round"], cup.read()["playing"]) == (3, 1)
    for order in ("end-round", "end-break"):
        expect(cup.organiser.post(f"{cup.path}/{order}", round=4), 400, "invalid")


def test_ending_a_round_twice_keeps_its_break_and_ending_a_break_early_keeps_its_round(time):
    cup = Cup(4, rounds=2, break_seconds=3600)
    cup.order("end-break", round=1)
    assert (cup.read()["playing"], cup.read()["next_round_at"]) == (2, None)
    cup.order("end-round", round=1)
    resting = cup.read()
    assert (resting["round"], resting["playing"]) == (1, 0)
    cup.order("end-round", round=1)
    assert cup.read() == resting


def test_finishing_keeps_the_standings_and_cancelling_names_no_winner():
    finished, cancelled = Cup(), Cup()
    for cup in (finished, cancelled):
        cup.play_round()
    shown = finished.order("finish")
    assert (shown["status"], shown["cancelled"], shown["rounds"]) == ("finished", False, 1)
    shown = cancelled.order("cancel")
    assert (shown["status"], shown["cancelled"], shown["playing"]) == ("finished", True, 0)
    assert not Match.objects.filter(ended_at=None).exists()
    ranks = [
        cup.entrants[0].get("/tournaments").json()["results"][0]["rank"]
        for cup in (finished, cancelled)
    ]
    assert ranks == [finished.line(finished.entrants[0])["rank"], None]
    expect(cancelled.join(Caller()), 409, "tournament_over")
    expect(finished.organiser.post(f"{finished.path}/cancel"), 409, "tournament_over")


@pytest.mark.parametrize("at_once", [16, 1])
def test_finishing_drops_a_round_in_which_no_match_has_finished(monkeypatch, at_once):
    cup = Cup(7, rounds=5, break_seconds=3600)
    cup.play_round(), cup.order("end-break", round=1)
    before = cup.play_round()
    cup.order("end-break", round=2)
    match, *_ = cup.table()
    play(loading.load(match).position)
    monkeypatch.setattr(rounds, "TABLES_A_REQUEST", at_once)
    for _ in range(2):
        cup.order("finish")
    after = cup.read()
    assert (after["status"], after["round"], after["rounds"]) == ("finished", 2, 2)
    assert (after["standings"], after["pairings"]) == (before["standings"], before["pairings"])
    assert Match.objects.filter(status="aborted").count() == 3


def test_finishing_counts_a_round_in_which_a_match_has_finished():
    cup = Cup(4, rounds=3)
    cup.play_round()
    match, loser, _ = cup.table()
    expect(loser.post(f"/matches/{match}/resign"), 200)
    assert cup.order("finish")["rounds"] == 2
    assert [cup.result(2, table) for table in (0, 1)] == [("played", 0, 1), ("forfeit", 0, 1)]


def test_one_that_is_never_started_is_cancelled(time):
    forgotten = Cup(1, start=False)
    time.shift(verbs.OPEN_FOR + timedelta(seconds=1))
    fresh = Cup(1, start=False)
    verbs.cancel_forgotten()
    assert (forgotten.read()["cancelled"], fresh.read()["cancelled"]) == (True, False)


def test_the_home_screen_and_its_marks_change_together(time):
    cup = Cup(2, start=False, rounds=1)
    people = (cup.organiser, cup.entrants[0])

    def homes():
        return [
            (one.get("/me/home").json()["tournaments"], marks.read([one.id])[one.id].digest)
            for one in people
        ]

    before = homes()
    assert [shown[0]["entered"] for shown, _ in before] == [False, True]
    cup.join(Caller())
    assert homes() == before
    for change in (
        lambda: cup.organiser.patch("/me", name="Maître"),
        lambda: verbs.rename(cup.id, "Coupe"),
        lambda: cup.order("start"),
        lambda: cup.order("finish"),
        lambda: time.shift(timedelta(days=8)),
    ):
        change()
        after = homes()
        assert all(
            new != old
            for pair in zip(after, before, strict=True)
            for new, old in zip(*pair, strict=True)
        )
        before = after
    assert [shown for shown, _ in before] == [[], []]


def test_a_new_name_or_an_account_keeps_the_entry_and_is_a_new_version():
    cup = Cup(2)
    zoe, tag = cup.entrants[0], cup.organiser.get(cup.path)["ETag"]

    def asked_again():
        return cup.organiser.client.get(f"/api/v1{cup.path}", headers={"If-None-Match": tag})

    assert asked_again().status_code == 304
    signing = {"username": "zoe", "password": "a long phrase of hers", "name": "Zoé"}
    expect(zoe.post("/auth/register", **signing), 201)
    assert asked_again().status_code == 200
    assert cup.line(zoe)["name"] == "Zoé"


def test_the_export_has_what_a_player_entered_and_organised():
    cup = Cup(2, rounds=2)
    cup.play_out()
    (entered,) = cup.entrants[0].get("/me/export").json()["tournaments"]
    assert (entered["id"], entered["organiser"], entered["rank"]) == (cup.id, False, 1)
    assert entered["points"] == [1, 1]
    (made,) = cup.organiser.get("/me/export").json()["tournaments"]
    assert (made["name"], made["organiser"], made["status"]) == (TERMS["name"], True, None)


def test_a_name_is_reported_against_its_organiser():
    cup, other = Cup(2), Cup(0, start=False)
    report = {"player": cup.organiser.id, "reason": "offensive_name"}
    made = expect(cup.entrants[0].post("/reports", **report, tournament=cup.id), 201)
    assert made["tournament"] == cup.id
    assert expect(cup.entrants[0].post("/reports", **report), 201)["id"] != made["id"]
    expect(cup.entrants[0].post("/reports", **report, tournament=other.id), 400, "invalid")

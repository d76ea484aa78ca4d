from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.db import models

from accounts import retention
from accounts import verbs as accounts
from api_schema.wire import now
from games import verbs as matches
from games.engine import seals
from games.models import Analysis, Board, Match, Move, Pack, Seat, Tally
from lobbies import verbs as lobbies
from lobbies.daily import verbs as daily
from lobbies.models import DailyAttempt, Lobby, Member, Tournament
from players import tokens
from players.models import Player, Report
from runtime.admin.display import page_url
from tests.console.staff import Staff
from tests.history.past import age, growing, story
from tests.lobbies.tournaments.cups import Cup
from tests.support.app import expect
from tests.support.people import Caller, beat, seat

pytestmark = pytest.mark.django_db

DAYS = 100
GOES, STAYS, HOLDS, KEEPS_THE_ID = models.CASCADE, models.SET_NULL, models.PROTECT, None
# All that refers to what retention deletes. docs/history.md says the same.
FATES = {
    "games.Analysis.match": GOES,
    "games.Board.match": GOES,
    "games.Hint.match": GOES,
    "games.Match.lobby": KEEPS_THE_ID,
    "games.Move.match": GOES,
    "games.Pack.match": GOES,
    "games.RatingChange.match": KEEPS_THE_ID,
    "games.Seat.match": GOES,
    "lobbies.DailyAttempt.match": STAYS,
    "lobbies.Invitation.lobby": GOES,
    "lobbies.Lobby.match": HOLDS,
    "lobbies.Member.lobby": GOES,
    "lobbies.Pairing.match": STAYS,
    "lobbies.Removal.lobby": GOES,
    "lobbies.Ticket.match": GOES,
    "players.Delivery.lobby": KEEPS_THE_ID,
    "players.Delivery.match": KEEPS_THE_ID,
    "players.Notice.lobby": KEEPS_THE_ID,
    "players.Notice.match": KEEPS_THE_ID,
    "players.Report.match": KEEPS_THE_ID,
}


@pytest.fixture(autouse=True)
def _retention(settings):
    settings.RETENTION_DAYS = DAYS


def delete_all(sweep=None):
    sweep = sweep or retention.Sweep()
    for _ in range(10):
        if not sweep.delete_some():
            return
    pytest.fail("Retention never ends.")


def everything():
    return [row for model in growing() for row in model.objects.all()]


@pytest.mark.any_store
def test_whatever_refers_to_a_match_or_a_lobby_has_a_known_fate():
    """A new reference needs its row above and in the manual. Only a lobby may hold a match."""
    deleted = {Match, Lobby}
    deleted |= {apps.get_model(name.rpartition(".")[0]) for name in FATES if FATES[name] is GOES}
    found = {}
    for field in (one for model in apps.get_models() for one in model._meta.concrete_fields):
        if field.related_model in deleted:
            unchecked = (
                field.remote_field.on_delete is models.DO_NOTHING and not field.db_constraint
            )
            found[str(field)] = KEEPS_THE_ID if unchecked else field.remote_field.on_delete
        elif field.name.removesuffix("_id").endswith(("match", "lobby")):
            found[str(field)] = KEEPS_THE_ID
    assert found == FATES
    assert [name for name in FATES if FATES[name] is HOLDS] == ["lobbies.Lobby.match"]


@pytest.mark.parametrize(("setting", "days"), [(0, 9999), (DAYS, DAYS - 1)])
def test_nothing_goes_when_it_is_off_or_before_its_time(setting, days, settings):
    settings.RETENTION_DAYS = setting
    age(story(), timedelta(days))
    before = everything()
    delete_all()
    assert everything() == before


def test_old_matches_and_lobbies_go_and_what_players_earned_stays(client):
    age(story(), timedelta(DAYS + 1))
    zoe, attempt = Player.objects.get(name="Zoé"), DailyAttempt.objects.get()
    bearer, game = {"Authorization": f"Bearer {tokens.issue(zoe)}"}, attempt.deal.game
    tournament = Tournament.objects.get().id

    def read(path):
        answer = client.get(f"/api/v1/{path}", headers=bearer)
        assert answer.status_code == 200, path
        return answer.json()

    def earned():
        board = read(f"daily/{game}/leaderboard?day={attempt.deal.day}")["results"]
        standings = read(f"tournaments/{tournament}")["standings"]
        assert board
        assert standings[0]["points"] == 1
        paths = (
            "me/stats",
            "me/ratings",
            f"leaderboards/{game}",
            f"players/{zoe.id}/ratings/{game}",
        )
        return [[one | {"match": None} for one in board], standings, *map(read, paths)]

    before = earned()
    delete_all()
    assert not any(one.objects.exists() for one in (Match, Seat, Board, Move, Pack, Lobby, Member))
    assert earned() == before
    assert read("matches")["results"] == read("me/opponents")["results"] == []
    assert client.get(f"/api/v1/matches/{attempt.match_id}", headers=bearer).status_code == 404
    assert {"game": game, "played": 2, "wins": 2, "draws": 0} in read("me/export")[
        "deleted_matches"
    ]
    read(f"daily/{game}?day={attempt.deal.day}")
    root = Staff("root", is_superuser=True)
    for row in (zoe, Report.objects.get(), Tournament.objects.get(), attempt.deal):
        assert root.get(page_url(row._meta.label_lower, row.pk)).status_code == 200

    accounts.delete(zoe)
    assert not Tally.objects.filter(player=zoe.id).exists()


def test_totals_add_up_over_several_deletions_and_the_matches_that_remain(monkeypatch):
    monkeypatch.setattr(retention, "_BATCH", 1)
    zoe, leo = Caller(), Caller()
    for match in (beat(zoe, leo), beat(zoe, leo), beat(leo, zoe)):
        lobbies.close(Match.objects.get(id=match).lobby)
    age(everything(), timedelta(DAYS + 1))
    beat(zoe, leo)
    before = zoe.get("/me/stats").json()
    while retention.Sweep().delete_some():
        assert zoe.get("/me/stats").json() == before
    assert (Match.objects.count(), Tally.objects.get(player=zoe.id).played) == (1, 3)


def test_a_live_match_an_open_lobby_and_an_open_report_each_hold_theirs():
    zoe, leo = Caller(), Caller()
    live, shown, reported = seat([zoe, leo], turn_seconds=0), beat(zoe, leo), beat(zoe, leo)
    lobbies.close(Match.objects.get(id=reported).lobby)
    report = accounts.report(zoe.player, leo.id, "cheating", reported)
    age(everything(), timedelta(DAYS + 1))
    delete_all()
    assert (Match.objects.count(), Lobby.objects.count()) == (3, 3)

    accounts.settle(report.id, upheld=True)
    delete_all()
    assert set(Match.objects.values_list("id", flat=True)) == {live, shown}
    assert Report.objects.get().match == reported


def test_an_arranged_lobby_stays_for_as_long_as_its_match():
    zoe = Caller()
    match = expect(zoe.post("/lessons/chabyrinthe"), 201)["frame"]
    age(everything(), timedelta(DAYS + 1))
    delete_all()
    assert zoe.get(f"/lobbies/{match['lobby']}").status_code == 200

    matches.abort(match["match"])
    delete_all()
    assert zoe.get(f"/lobbies/{match['lobby']}").status_code == 200

    age(everything(), timedelta(DAYS + 1))
    delete_all()
    assert (Match.objects.count(), Lobby.objects.count()) == (0, 0)


def test_a_tournament_keeps_its_matches_until_it_is_over():
    cup = Cup(2, rounds=1)
    match, loser, winner = cup.table()
    matches.resign(loser.id, match)
    # No node has taken the result yet.
    age(everything(), timedelta(DAYS + 1))
    delete_all()
    assert (Match.objects.count(), Lobby.objects.count()) == (1, 1)

    assert (cup.read()["status"], cup.line(winner)["points"]) == ("finished", 1)
    delete_all()
    assert (Match.objects.count(), cup.line(winner)["points"]) == (0, 1)


def test_no_daily_result_turns_into_an_aborted_one():
    zoe = Caller()

    def exported():
        return [(one["ranked"], one["result"]) for one in zoe.get("/me/export").json()["daily"]]

    day = seals.today()
    for later in (0, 2):
        with time_machine.travel(now() + timedelta(later)):
            begun = daily.begin(zoe.player, "chabyrinthe", day)
            matches.resign(zoe.id, begun.position.info.id)
    ranked, practice = exported()
    assert (ranked[0], practice[0], practice[1]["verdict"]) == (True, False, "resigned")

    with time_machine.travel(now() + timedelta(DAYS + 3)):
        # No node has stored the result yet.
        delete_all()
        assert exported() == [ranked]
        daily.close_past_days()
        delete_all()
        assert (Match.objects.count(), exported()) == (0, [ranked])


def test_a_protected_match_holds_up_no_other_and_is_tried_again(monkeypatch, caplog):
    monkeypatch.setattr(retention, "_BATCH", 2)
    zoe, leo, sweep = Caller(), Caller(), retention.Sweep()
    played = [beat(zoe, leo) for _ in range(4)]
    for lobby in Lobby.objects.all():
        lobbies.close(lobby.id)
    for match in played[:2]:
        Analysis.objects.create(match_id=match)
    age(everything(), timedelta(DAYS + 1))
    before = zoe.get("/me/stats").json()
    with monkeypatch.context() as patch:
        # As a table of the operator's own might.
        patch.setattr(Analysis._meta.get_field("match").remote_field, "on_delete", models.PROTECT)
        delete_all(sweep)
    assert set(Match.objects.values_list("id", flat=True)) == set(played[:2])
    assert f"Match {played[0]} is past retention, and kept" in caplog.text

    delete_all(sweep)
    assert (Match.objects.count(), zoe.get("/me/stats").json()) == (0, before)

"""The analysis of a match on a real server, and its queue in this process."""

import asyncio
from datetime import timedelta

import pytest

from api_schema.base import Problem
from api_schema.wire import now
from games import verbs
from games.coach import worker
from games.coach.review import advise
from games.engine import loading
from games.models import Analysis, Hint, Match
from games.verbs import coaching
from players import limits
from tests.support.app import Table, expect
from tests.support.people import Caller, beat, seat
from tests.support.processes import until
from tests.support.stored import play

ACROSS, UPRIGHT = ({"shape": "straight", "rotation": degrees} for degrees in (90, 0))
# A quarter turn of the top middle gutter wins the cat worth 5.
ROOFTOP = {
    "grid": [[{"shape": "elbow"}, UPRIGHT, ACROSS], [UPRIGHT] * 3, [UPRIGHT] * 3],
    "cats": [5, 3],
}
IDLE = {"type": "rotate", "row": 2, "col": 2, "degrees": 180}


def test_it_is_worked_out_once_names_nobody_and_outlives_an_account(zoe, leo):
    table = Table([zoe, leo], "chabyrinthe", options={"size": 3}, sandbox={"setup": ROOFTOP})
    path = f"/matches/{table.match}/analysis"
    table.play(2, lambda frame: IDLE)
    table.play(1, lambda frame: {"type": "rotate", "row": 0, "col": 1, "degrees": 90})
    expect(zoe.get(path), 409, "match_in_progress")
    expect(zoe.post(f"/matches/{table.match}/resign"), 200)

    first = zoe.get(path)
    assert (expect(first, 202)["status"], first.headers["Retry-After"]) == ("pending", "1")
    until(lambda: leo.get(path).status_code == 200, 120)
    analysis = zoe.get(path).json()
    assert [turn["version"] for turn in analysis["turns"]] == [0, 2, 4]
    assert analysis["turns"][-1]["chances"] == [0, 1]
    missed = analysis["moments"][-1]
    assert (missed["version"], missed["seat"], missed["played"]) == (2, 0, IDLE)
    assert missed["better"] | {"degrees": 180} == IDLE | {"row": 0, "col": 1}
    assert "the cat above column 1" in missed["reason"]
    assert analysis["seats"][0]["cost"] >= missed["cost"] > 0.1
    french = zoe.request("GET", path, headers={"Accept-Language": "fr"}).json()
    assert "le chat en haut de la colonne 1" in french["moments"][-1]["reason"]

    expect(zoe.request("DELETE", "/me"), 204)
    assert expect(leo.get(path), 200) == analysis


@pytest.fixture
def ended(db, time_machine):
    """A player, and the path of the analysis of a match that they have won."""
    time_machine.move_to(now(), tick=False)
    zoe = Caller()
    match = beat(zoe, Caller())
    return zoe, match, f"/matches/{match}/analysis"


def test_when_a_node_dies_another_takes_over_and_the_first_result_stands(ended, time_machine):
    zoe, match, path = ended
    assert zoe.get(path).status_code == 202
    assert (coaching.claim_analysis(), coaching.claim_analysis()) == (match, None)
    time_machine.shift(coaching.LEASE * 0.9)
    coaching.renew_lease(match)
    time_machine.shift(coaching.LEASE * 0.9)
    assert coaching.claim_analysis() is None
    time_machine.shift(coaching.LEASE * 0.2)
    assert coaching.claim_analysis() == match
    coaching.keep_analysis(match, b"first")
    coaching.keep_analysis(match, b"second")
    coaching.renew_lease(match)
    assert list(Analysis.objects.values_list("review", "due_at")) == [("first", None)]


def test_one_that_keeps_failing_is_given_up_for_an_hour(ended, time_machine):
    zoe, match, path = ended
    zoe.get(path)
    for claimed in [match] * coaching.ATTEMPTS + [None]:
        assert coaching.claim_analysis() == claimed
        time_machine.shift(coaching.LEASE)
    assert "in an hour" in expect(zoe.get(path), 409, "no_analysis")["detail"]
    time_machine.shift(timedelta(hours=1))
    assert (zoe.get(path).status_code, coaching.claim_analysis()) == (202, match)


def test_there_is_none_of_an_aborted_match_or_under_older_rules(ended):
    zoe, match, path = ended
    Match.objects.filter(id=match).update(rules_version=0)
    assert "older rules" in expect(zoe.get(path), 409, "no_analysis")["detail"]
    verbs.abort(aborted := seat([zoe]))
    expect(zoe.get(f"/matches/{aborted}/analysis"), 409, "no_analysis")
    assert not Analysis.objects.exists()


def test_only_new_analyses_count_towards_the_limit_and_every_hint_does(
    ended, settings, monkeypatch
):
    zoe, _, path = ended
    other, live = beat(zoe, Caller()), loading.load(seat([zoe], coach=True)).position
    coaching.keep_hint(live, *advise(live.info.terms, live.state))
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits.ANALYSES, "most", 1)
    monkeypatch.setattr(limits.HINTS, "most", 1)
    assert [zoe.get(path).status_code for _ in range(3)] == [202] * 3
    expect(zoe.get(f"/matches/{other}/analysis"), 429, "rate_limited")
    assert [zoe.post(f"/matches/{live.info.id}/hint").status_code for _ in range(2)] == [200, 429]


@pytest.mark.django_db
def test_a_hint_that_comes_after_the_move_leaves_no_mark():
    position = loading.load(seat([Caller()], coach=True)).position
    play(position)
    coaching.keep_hint(position, *advise(position.info.terms, position.state))
    assert not Hint.objects.exists()


@pytest.mark.django_db
@pytest.mark.parametrize("terms", [{"rated": True}, {"occasion": "tournament"}])
def test_a_match_that_counts_has_no_hints_even_if_it_was_dealt_with_the_coach(terms):
    zoe = Caller()
    match = seat([zoe], coach=True)
    Match.objects.filter(id=match).update(**terms)
    expect(zoe.post(f"/matches/{match}/hint"), 403, "forbidden")


@pytest.mark.django_db
def test_hints_wait_for_the_bots_and_too_many_are_refused_at_once(monkeypatch):
    position = loading.load(seat([Caller()], coach=True)).position
    monkeypatch.setattr(worker, "MOST_HINTS_WAITING", 1)
    monkeypatch.setattr(worker, "_HINT_WAITS", 3600)
    coach, looks = worker.Worker(), []
    coach.bots_are_busy = lambda: not looks.append(1)

    async def two_hints():
        waiting = asyncio.create_task(coach.give_hint(position))
        while len(looks) < 3:
            await asyncio.sleep(0.01)
        with pytest.raises(Problem, match="unavailable"):
            await coach.give_hint(position)
        assert not waiting.done()
        waiting.cancel()

    asyncio.run(two_hints())

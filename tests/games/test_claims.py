"""Many due boards, and many processes that look for them."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from api_schema.wire import now
from games import verbs
from games.engine import claims, clock
from games.models import Board
from tests.games.test_clock import time  # noqa: F401
from tests.support.stored import deal, latest, play

# ruff: noqa: F811
pytestmark = pytest.mark.django_db


def claim_deadlines(most=25):
    return claims.take(claims.DEADLINES, most, now(), now() + timedelta(seconds=1))


def test_bots_that_wait_are_neither_read_nor_written_and_hold_up_no_time_out(time, monkeypatch):
    monkeypatch.setattr(clock, "_BATCH", 2)
    waiting = []
    for _ in range(3):
        waiting.append(play(deal(humans=1, bots=["easy"])).info.id)
        time.passes(1)
    neglected = deal(turn_seconds=5)
    boards = list(Board.objects.filter(match__in=waiting).order_by("due_at").values())
    with CaptureQueriesContext(connection) as queries:
        assert clock.sweep(0) == ([], False)
    assert len(queries) == 2
    assert time.runs_out(neglected).version == 1
    assert list(Board.objects.filter(match__in=waiting).order_by("due_at").values()) == boards
    assert [clock.sweep(1)[0][0].position.info.id for _ in waiting] == waiting


def test_a_deadline_whose_process_died_is_enforced_a_second_later(time):
    opening = deal()
    time.passes(17)
    assert [len(claim_deadlines()) for _ in range(2)] == [1, 0]
    clock.sweep(0)
    assert latest(opening).version == 0
    time.passes(1.1)
    clock.sweep(0)
    assert latest(opening).version == 1


def test_a_slow_process_does_not_enforce_a_deadline_again(time):
    opening = deal()
    time.passes(17)
    slow = clock._read(claim_deadlines())
    time.passes(1.1)
    clock.sweep(0)
    due_at = Board.objects.get().due_at
    clock._enforce(slow)
    assert (latest(opening).version, Board.objects.get().due_at) == (1, due_at)


def test_a_position_in_memory_is_used_only_if_it_is_the_stored_one(
    time, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        known, outdated = deal(), deal()
    verbs.extend(outdated.info.id, timedelta(seconds=1))
    time.passes(18)
    with CaptureQueriesContext(connection) as queries:
        clock.sweep(0)
    loads = [query["sql"] for query in queries if "FROM games_match" in query["sql"]]
    assert (len(loads), latest(known).version, latest(outdated).version) == (1, 1, 2)


def test_a_time_out_that_fails_is_set_aside_and_the_rest_of_its_batch_is_stored(time, monkeypatch):
    first, faulty, last = deal(), deal(), deal()
    enforce = verbs.enforce_deadline
    monkeypatch.setattr(
        verbs,
        "enforce_deadline",
        lambda live: 1 / 0 if live.position.info.id == faulty.info.id else enforce(live),
    )
    time.runs_out(last)
    assert [latest(one).version for one in (first, faulty, last)] == [1, 0, 1]
    assert Board.objects.get(match=faulty.info.id).due_at == now() + timedelta(minutes=1)

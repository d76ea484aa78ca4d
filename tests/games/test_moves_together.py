"""Moves that share a commit leave what they would have left alone."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from api_schema.base import Problem
from api_schema.wire import now
from games import verbs
from games.engine import batches, loading
from games.engine.cache import positions
from games.models import Board, Move
from games.rules.base import Step
from games.verbs.playing import play_together
from players.models import App, Delivery, Device
from runtime import pushes
from tests.history.visits import undone
from tests.support.stored import asking, deal, latest, play

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _as_if_each_had_committed(monkeypatch):
    monkeypatch.setattr(positions, "remember", positions._keep)


def versions(played):
    return [one and one.position.version for one in played]


def test_they_leave_the_same_rows_and_pushes_as_one_at_a_time(time_machine, monkeypatch):
    time_machine.move_to(now(), tick=False)
    games = [("carrefour", {}), ("chabyrinthe", {"turn_seconds": 0}), ("carrefour", {"humans": 3})]
    matches = [deal(game, **terms) for game, terms in games] + [deal(humans=1, bots=["easy"])]
    app = App.objects.create(name="Matou", webhook_url="https://example.org/")
    for sitter in (one for match in matches for one in match.info.sitters if one.player):
        for number, service in enumerate(("", "", "apns", "fcm")):
            token = f"{sitter.player} {number}"
            Device.objects.create(player_id=sitter.player, app=app, token=token, service=service)
    monkeypatch.setattr(pushes, "send", lambda *more: sent.extend(more))

    def after(way):
        with undone():
            for step in range(6):
                time_machine.shift(timedelta(seconds=1.5))
                live = [loading.load(match.info.id).position for match in matches]
                keys = (None, f'"é\\{step}')
                asked = [asking(one, keys[step % 2]) for one in live if not one.bot_to_move]
                assert versions(way(asked)) == [one.seen + 1 for one in asked]
            rows = [
                sorted(repr(row | {"id": 0}) for row in model.objects.values())
                for model in (Board, Move, Delivery)
            ]
        time_machine.shift(timedelta(seconds=-9))
        return rows

    sent = alone_sent = []
    alone = after(lambda asked: [verbs.play(*one) for one in asked])
    sent = []
    assert after(play_together) == alone
    assert sent == alone_sent
    assert len(alone[2]) > 12


@pytest.mark.parametrize(
    "meanwhile",
    [
        pytest.param({"version": 7}, id="another node has moved"),
        pytest.param({"deadline": now() + timedelta(days=9)}, id="an outage has renewed the turn"),
    ],
)
def test_one_whose_board_has_changed_is_left_out(meanwhile):
    first, changed, last = deal(), deal(), deal()
    Board.objects.filter(match=changed.info.id).update(**meanwhile)
    assert versions(play_together([*map(asking, (first, changed, last))])) == [1, None, 1]
    assert Move.objects.filter(match=changed.info.id).count() == 1
    assert positions.recall(changed.info.id).position.version == 0


def test_one_whose_version_a_failover_has_replaced_is_left_out():
    first, replaced = deal(), deal()
    for model in (Board, Move):
        model.objects.filter(match=replaced.info.id).update(stamp="00000000")
    assert versions(play_together([asking(first), asking(replaced)])) == [1, None]


def test_one_whose_key_is_taken_is_left_out():
    again = play(deal("chabyrinthe"), "k")
    assert again.turn == 0
    assert versions(play_together([asking(deal(), "k"), asking(again, "k")])) == [1, None]


def test_of_two_on_one_match_the_first_is_made():
    position = deal()
    first, second = asking(position, "a"), asking(position, "b", choice=1)
    assert versions(play_together([first, second])) == [1, None]
    assert Move.objects.get(version=1).key == "a"
    with pytest.raises(Problem, match="stale_version"):
        verbs.play(*second)


def test_a_refusal_or_a_fault_stops_no_other(monkeypatch):
    good, refused, faulty = deal(), deal(), deal("chabyrinthe")
    asked = [asking(refused)._replace(player_id="nobody"), asking(faulty), asking(good)]
    monkeypatch.setattr(type(faulty.info.referee), "apply", None)
    assert versions(play_together(asked)) == [None, None, 1]
    assert versions(play_together(asked[:2])) == [None, None]


def test_a_state_that_cannot_be_stored_leaves_each_move_to_be_made_alone(monkeypatch):
    good, faulty = deal(), deal("chabyrinthe")
    game = type(faulty.info.referee)
    monkeypatch.setattr(game, "apply", lambda *given, apply=game.apply: spoilt(apply(*given)))

    def spoilt(step):
        return Step(step.state, object(), step.events, step.fresh_clock)

    assert play_together([asking(good), asking(faulty)]) == [None, None]
    assert play(good).version == 1


def test_the_last_move_of_a_match_is_left_to_be_made_alone():
    position = deal("chabyrinthe", turn_seconds=0)
    while not position.over:
        asked = [asking(position), asking(position)._replace(match_id="none")]
        played, _ = play_together(asked)
        position = (played or verbs.play(*asked[0])).position
        assert (played is None) == position.over
    assert latest(position).status == "finished"


@pytest.mark.row_locks
def test_they_take_one_statement_whose_plan_expects_one_move():
    """Expecting a hundred, PostgreSQL would keep a plan that reads whole tables."""
    asked = [asking(deal()) for _ in range(3)]
    with CaptureQueriesContext(connection) as statements:
        play_together(asked)
    assert len(statements) == 1
    with transaction.atomic(), connection.cursor() as cursor:
        # It rightly reads a table of a few pages through, until its statistics change.
        cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"EXPLAIN {batches._statement()}", ["[]"])
        plan = [line for (line,) in cursor.fetchall()]
    assert "rows=1 " in next(line for line in plan if "json_to_recordset" in line)
    assert not [line for line in plan if "Seq Scan on games_" in line]

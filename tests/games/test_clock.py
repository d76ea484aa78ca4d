"""Clocks and absence, with the time in the test's hands."""

import logging
from datetime import timedelta

import msgspec
import pytest
import time_machine

from api_schema.base import Problem
from api_schema.wire import now
from games import verbs
from games.engine import clock, loading
from games.engine.entries import outcome_of
from games.engine.frames import frame
from games.models import Board, Match, Move, Pulse
from tests.support.stored import deal, latest, play

pytestmark = pytest.mark.django_db


class Time:
    def __init__(self, traveller):
        self.traveller = traveller

    def passes(self, seconds):
        """With a server running all along, which has yet to look at the clocks."""
        self.is_lost(seconds)
        Pulse.objects.update_or_create(id=1, defaults={"at": now()})

    def is_lost(self, seconds):
        """With no server running."""
        self.traveller.shift(seconds)

    def runs_out(self, position):
        self.passes((position.expires_at - now()).total_seconds() + 0.1)
        clock.sweep(0)
        return latest(position)


@pytest.fixture
def time():
    with time_machine.travel(now().replace(microsecond=0), tick=False) as traveller:
        yield Time(traveller)


def events(position):
    return [event["type"] for event in msgspec.json.decode(position.events)]


def statuses(position):
    return position.info.referee.statuses(position.state)


def outcome(position):
    return outcome_of(position.info.referee, position.state)


def refusal(verb, *arguments):
    with pytest.raises(Problem) as refused:
        verb(*arguments)
    return refused.value.code


def test_a_move_is_accepted_up_to_a_second_past_the_deadline(time):
    opening = deal()
    time.passes(16)
    clock.sweep(0)
    assert play(opening).attendance[0].timeouts == 0


def test_a_later_move_finds_that_its_turn_has_gone(time):
    opening = deal()
    time.passes(16.1)
    assert refusal(play, opening) == "stale_version"
    assert events(latest(opening))[0] == "timed_out"


def test_a_time_out_makes_one_version_and_starts_the_next_clock(time):
    after = time.runs_out(deal())
    clock.sweep(0)
    assert (latest(after).version, after.turn, after.attendance[0].timeouts) == (1, 1, 1)
    assert after.deadline == now() + timedelta(seconds=15)


def test_three_quick_time_outs_do_not_withdraw_a_seat_until_two_minutes_have_passed(time):
    position, began = deal("chabyrinthe", turn_seconds=15), now()
    while not position.over:
        position = time.runs_out(position) if position.turn == 0 else play(position)
    assert position.attendance[0].timeouts == 8
    assert timedelta(seconds=120) <= now() - began < timedelta(seconds=137)
    assert events(position) == ["timed_out", "seat_withdrawn", "match_over"]
    assert (outcome(position).reason, outcome(position).ranks) == ("forfeit", (2, 1))


def test_two_slow_time_outs_do_not_withdraw_a_seat_and_the_third_does(time):
    position = deal("chabyrinthe", turn_seconds=3600)
    for _ in range(4):
        position = time.runs_out(position)
    assert statuses(position) == ("playing", "playing")
    assert statuses(time.runs_out(position)) == ("withdrawn", "playing")


@pytest.mark.parametrize("seconds", [15, 3600])
def test_only_the_turn_that_would_withdraw_a_seat_is_its_last_chance(time, seconds):
    position, warned = deal("chabyrinthe", turn_seconds=seconds), []
    while not position.over:
        warned.append(frame(position, None, now()).last_chance)
        position = time.runs_out(position) if position.turn == 0 else play(position)
    assert (warned.count(True), warned[-1]) == (1, True)
    assert not frame(position, None, now()).last_chance


def test_an_aborted_match_says_why(time):
    idle = deal(turn_seconds=0)
    stopped = verbs.abort(deal(turn_seconds=0).info.id)
    positions = (idle, stopped, time.runs_out(idle))
    assert [frame(one, None, now()).abort_cause for one in positions] == [None, "admin", "idle"]


def test_any_action_resets_both_counts(time):
    position = deal("chabyrinthe", turn_seconds=3600)
    for _ in range(4):
        position = time.runs_out(position)
    position = time.runs_out(play(position))
    assert (statuses(position)[0], position.attendance[0].timeouts) == ("playing", 1)


def test_a_deadline_that_passed_in_an_outage_is_renewed_with_no_penalty(time):
    opening = deal()
    time.passes(5)
    time.is_lost(600)
    clock.sweep(0)
    renewed = latest(opening)
    assert (renewed.version, renewed.deadline) == (0, now() + timedelta(seconds=15))
    assert time.runs_out(renewed).version == 1


@pytest.mark.parametrize(("failed", "cause"), [(True, "an outage"), (False, "too busy")])
def test_the_log_tells_an_outage_from_overload(time, caplog, monkeypatch, failed, cause):
    deal()
    time.passes(5)
    clock.sweep(0)
    if failed:
        with monkeypatch.context() as down:
            down.setattr("games.engine.outages.sql", None)
            with pytest.raises(AttributeError):
                clock.sweep(0)
    time.is_lost(20)
    with caplog.at_level(logging.INFO):
        clock.sweep(0)
    assert [line.endswith(cause) for line in caplog.messages if "Renewed 1" in line] == [True]


def test_a_move_that_arrives_first_after_an_outage_is_played(time):
    opening = deal()
    time.passes(5)
    time.is_lost(600)
    assert play(opening).attendance[0].timeouts == 0


def test_an_outage_leaves_a_distant_deadline_alone(time):
    opening, near = deal(turn_seconds=3600), deal()
    time.passes(5)
    time.is_lost(600)
    clock.sweep(0)
    assert latest(opening).deadline == opening.deadline
    assert latest(near).deadline > near.deadline


def test_a_long_turn_on_a_quiet_server_is_not_taken_for_an_outage(time):
    opening = deal(turn_seconds=45)
    for _ in range(47 * 2):
        time.is_lost(0.5)
        clock.sweep(0)
    assert events(latest(opening))[0] == "timed_out"


def test_a_match_with_no_clock_is_aborted_after_thirty_idle_days(time):
    position = deal(turn_seconds=0)
    time.passes(29 * 86400)
    position = play(position)
    time.passes(29 * 86400)
    clock.sweep(0)
    assert latest(position).status == "playing"
    aborted = time.runs_out(position)
    assert (aborted.status, outcome(aborted).ranks) == ("aborted", (1, 1))
    assert Match.objects.get(id=position.info.id).status == "aborted"


def test_bots_do_not_play_on_by_themselves(time):
    info = deal(humans=1, bots=["easy", "easy"]).info
    after = verbs.resign(info.sitters[0].player, info.id).position
    assert (after.status, outcome(after).reason) == ("finished", "abandoned")
    assert outcome(after).ranks[0] == 3
    assert Board.objects.get(match_id=info.id).due_at is None


def test_one_unreadable_match_does_not_stop_the_others(time, caplog):
    broken, sound = deal(turn_seconds=5), deal()
    Move.objects.filter(match_id=broken.info.id).update(state="{")
    assert time.runs_out(sound).version == 1
    clock.sweep(0)
    errors = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert [broken.info.id in record.getMessage() for record in errors] == [True]


def test_a_bot_s_turn_is_claimed_once_and_again_if_nobody_plays_it(time):
    position = play(deal(humans=1, bots=["easy"]))
    assert clock.sweep(1)[0] == []
    time.passes(1)
    assert [live.position.version for live in clock.sweep(1)[0]] == [position.version]
    assert clock.sweep(1)[0] == []
    time.passes(60)
    assert [live.position.version for live in clock.sweep(1)[0]] == [position.version]


def test_a_paused_match_has_no_clock_and_resumes_with_a_full_turn(time):
    match = deal().info.id
    paused = verbs.pause(match)
    assert (paused.status, paused.deadline, verbs.pause(match).version) == ("paused", None, 1)
    assert refusal(play, paused) == "match_paused"
    time.passes(90 * 86400)
    clock.sweep(0)
    resumed = verbs.resume(match)
    assert (resumed.version, resumed.deadline) == (2, now() + timedelta(seconds=15))
    assert play(resumed).version == 3


def test_an_extended_clock_runs_out_later(time):
    opening = deal()
    extended = verbs.extend(opening.info.id, timedelta(minutes=1))
    time.passes(70)
    clock.sweep(0)
    assert latest(opening).deadline == extended.deadline == opening.deadline + timedelta(minutes=1)


@pytest.mark.parametrize("order", ["extend pause resume", "pause extend resume"])
def test_an_extension_outlasts_a_pause_and_may_be_given_in_one(time, order):
    match = deal().info.id
    for name in order.split():
        position = getattr(verbs, name)(match, *[timedelta(minutes=10)] * (name == "extend"))
        assert (position.deadline is None) == (position.status == "paused")
        if position.status == "paused":
            time.passes(3600)
    assert position.deadline == now() + timedelta(seconds=615)
    assert time.runs_out(position).deadline == now() + timedelta(seconds=15)


def test_an_extension_does_not_pass_to_the_next_seat_in_a_pause(time):
    info = deal(humans=3).info
    verbs.pause(info.id)
    verbs.extend(info.id, timedelta(minutes=10))
    verbs.resign(info.sitters[0].player, info.id)
    assert verbs.resume(info.id).deadline == now() + timedelta(seconds=15)


def test_an_extension_is_for_the_turn_that_the_admin_saw(time):
    opening, minute = deal("chabyrinthe"), timedelta(minutes=1)
    match, drawn = opening.info.id, play(opening)
    assert drawn.turn == opening.turn
    extended = verbs.extend(match, minute, seen=0)
    assert refusal(verbs.extend, match, minute, 0) == "stale_version"
    passed = time.runs_out(extended)
    assert refusal(verbs.extend, match, minute, extended.version) == "stale_version"
    assert time.runs_out(passed).turn == opening.turn
    assert refusal(verbs.extend, match, minute, extended.version) == "stale_version"


def test_an_admin_may_act_on_a_match_that_plays_on_but_not_over_a_colleague(time):
    position = play(deal())
    match = position.info.id
    assert verbs.pause(match, seen=0).status == "paused"
    for verb in (verbs.resume, verbs.abort):
        assert refusal(verb, match, position.version) == "stale_version"


def test_a_seat_given_to_a_bot_is_watched_by_its_player(time):
    opening = deal()
    match, player = opening.info.id, opening.info.sitters[0].player
    assert verbs.seat_bot(match, 0, "hard").bot_to_move == "hard"
    assert loading.load_for(player, match).position.info.seat_of(player) is None
    assert refusal(verbs.resign, player, match) == "forbidden"


def test_nothing_changes_a_match_that_is_over(time):
    match = verbs.abort(deal().info.id).info.id
    for verb in (verbs.pause, verbs.resume, verbs.abort):
        assert refusal(verb, match) == "match_over"

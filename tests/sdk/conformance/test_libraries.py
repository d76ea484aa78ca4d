"""Every client library does the same, on a real server behind a bad network.

Starting an app costs more than most checks do, so each test makes several on one app.
"""

import pytest

from tests.sdk.conformance import answers, live
from tests.sdk.conformance.faults import EVERY_FAULT
from tests.sdk.conformance.phone import Match
from tests.sdk.conformance.proxy import hold_answer
from tests.support.processes import until

pytestmark = pytest.mark.any_store
NEVER = 600_000


@pytest.mark.parametrize("game", ["carrefour", "chabyrinthe"])
def test_a_match_is_played_to_its_end_through_every_fault(new_phone, game):
    match = Match(new_phone(), game)
    for fault in EVERY_FAULT:
        fault(match)
        match.check()
    last = match.finish()
    match.check()
    assert (last["status"], last["events"][-1]["type"]) == ("finished", "match_over")
    assert match.app.do("time_left", match=match.id) is None


def test_unusual_answers_and_messages_are_understood(new_phone):
    phone = new_phone(language="fr")
    answers.events_are_put_into_words(phone)
    match = answers.any_request_acts_once(phone)
    answers.refusals_are_typed_by_code(match)
    answers.a_frame_that_is_repeated_or_skipped_is_shown_once(match)
    answers.close_code_4401_alone_does_not_sign_out(match)
    answers.a_move_on_an_old_frame_brings_the_new_one(match)


@pytest.mark.parametrize("status", ["online", "polling"])
def test_home_lobbies_and_matches_are_live(new_phone, status, tmp_path):
    phone = new_phone()
    phone.proxy.blocks_sockets = status == "polling"
    live.the_home_screen_follows_the_player(phone, status)
    live.a_lobby_is_followed_until_it_is_lost(phone, status)
    live.a_tournament_is_followed_from_match_to_match(phone)
    live.an_unknown_game_keeps_its_json(phone)
    live.a_match_goes_back_when_the_server_loses_moves(phone, tmp_path / "backup")


def test_a_silent_socket_and_an_answer_that_never_comes_are_given_up(new_phone):
    match = Match(new_phone(answer_within=1000, longest_silence=1000))
    match.hand_over()
    match.app.becomes("online")
    until(lambda: match.proxy.sockets[-1:])[0].silent = True
    match.proxy.faults[match.moves_path] = [hold_answer]
    match.move()
    match.check()
    assert len(match.tries()) > 1


def test_waking_ends_every_pause(new_phone):
    match = Match(new_phone(first_pause=NEVER, longest_pause=NEVER, poll_every=NEVER))
    match.app.becomes("online")
    match.proxy.go_down()
    moving = match.begin_move()
    until(lambda: match.proxy.sent(match.moves_path))
    match.app.last("status", lambda status: status != "online")
    match.proxy.down = False

    def woken():
        # The app may be woken just before it begins to pause.
        match.app.do("wake")
        answered = any(line.get("id") == moving for line in match.app.lines)
        return answered and match.app.all("status")[-1] == "online"

    until(woken)
    match.app.result(moving)
    match.check()

"""Tickets and pairing: first with the time in the test's hands, then on real nodes."""

from collections import Counter
from datetime import datetime
from functools import partial

import pytest

from api_schema.wire import now
from lobbies.matchmaking import pairing, tickets
from lobbies.matchmaking.wire import NewTicket
from lobbies.models import Lobby, Ticket
from players.models import Block, Player
from tests.lobbies.requests import poll, queue
from tests.support.app import at_once, expect
from tests.support.people import Caller
from tests.support.processes import until


def seats(app, ticket):
    frame = expect(app.get(f"/matches/{poll(app, ticket)['match']}"), 200)
    return Counter(seat["player"] or seat["bot"] for seat in frame["seats"])


def test_the_ticket_that_completes_a_table_is_answered_with_its_match(callers):
    ana, bob, cleo, _ = callers
    first, second = queue(ana, seats=3), queue(bob, seats=3)
    assert (second["status"], second["match"]) == ("waiting", None)
    assert queue(cleo, seats=3)["match"] == poll(bob, second)["match"]
    assert seats(ana, first) == Counter([ana.id, bob.id, cleo.id])
    expect(ana.delete(f"/matchmaking/{first['id']}"), 409, "already_matched")


def test_a_table_is_dealt_in_few_statements_into_a_lobby_like_any_other(
    callers, time, django_assert_max_num_queries
):
    ana, bob, *_ = callers
    with django_assert_max_num_queries(11):
        queue(ana, auto_start=True)
    time.shift(1)
    with django_assert_max_num_queries(35):
        ticket = queue(bob)
    lobby = expect(bob.get(f"/lobbies/{ticket['lobby']}"), 200)
    assert (lobby["host"], lobby["auto_start"], lobby["status"]) == (ana.id, True, "playing")
    assert [member["player"] for member in lobby["members"]] == [ana.id, bob.id]
    seated = Lobby.objects.get().members.order_by("last_seat").values_list("player", flat=True)
    assert list(seated) == list(seats(bob, ticket))


def test_a_backlog_is_seated_a_few_tables_at_a_time(time, monkeypatch):
    monkeypatch.setattr(pairing, "_SEATED_AT_ONCE", 2)
    for _ in range(11):
        tickets.take(Caller().player, NewTicket("chabyrinthe"))
    assert [(pairing.pair_some(), Lobby.objects.count()) for _ in range(3)] == [
        (True, 2),
        (True, 4),
        (False, 5),
    ]


@pytest.mark.parametrize(
    "wish", [{"game": "carrefour"}, {"seats": 3}, {"turn_seconds": 0}, {"rated": True}]
)
def test_different_wishes_do_not_meet(time, wish):
    queue(Caller())
    ticket = queue(Caller(registered=True), **wish)
    pairing.pair_all()
    assert not Lobby.objects.exists()
    for _ in range(wish.get("seats", 2) - 2):
        queue(Caller(), **wish)
    caller = Caller(registered=True)
    lobby = expect(caller.get(f"/lobbies/{queue(caller, **wish)['lobby']}"), 200)
    assert wish.items() <= lobby.items()
    assert Ticket.objects.get(id=ticket["id"]).match_id == lobby["match"]


def test_a_player_has_one_ticket_and_never_meets_themselves(callers):
    ana, bob, *_ = callers
    first = queue(ana)
    assert queue(ana, turn_seconds=60) == first
    queue(ana, game="carrefour")
    assert (poll(ana, first)["status"], queue(bob)["status"]) == ("cancelled", "waiting")


def test_a_request_that_crosses_its_own_pairing_does_not_queue_again(callers, time, monkeypatch):
    ana, bob, *_ = callers
    first, draft = queue(ana), tickets._draft

    def overtaken(*arguments):
        monkeypatch.undo()
        ticket = draft(*arguments)
        time.shift(0.01)
        queue(bob)
        return ticket

    monkeypatch.setattr(tickets, "_draft", overtaken)
    again = queue(ana)
    assert (again["id"], again["status"]) == (first["id"], "matched")
    assert queue(ana)["status"] == "waiting"


def test_a_lapsed_ticket_is_never_paired_or_revived(callers, time):
    ana, bob, *_ = callers
    ticket = queue(ana, bots=True)
    time.shift(30)
    tickets.keep_alive(lambda player: True)
    assert poll(ana, ticket)["status"] == "expired"
    assert queue(bob)["status"] == "waiting"
    pairing.pair_all()
    assert not Lobby.objects.exists()
    assert queue(ana, bots=True)["status"] == "matched"
    assert poll(ana, ticket)["status"] == "expired"
    time.shift(2 * 86400)
    tickets.prune()
    assert not Ticket.objects.exists()


def test_a_poll_or_a_socket_keeps_a_ticket_alive(callers, time):
    ana, bob, cleo, _ = callers
    held = [queue(ana, seats=4), queue(bob, seats=4), queue(cleo, seats=4)]
    for _ in range(3):
        time.shift(25)
        poll(ana, held[0])
        tickets.keep_alive(lambda player: player == bob.id)
    statuses = [poll(*pair)["status"] for pair in zip(callers, held, strict=False)]
    assert statuses == ["waiting", "waiting", "expired"]


def test_a_ticket_that_needs_a_socket_is_seated_only_on_proof_of_one(callers, time):
    ana, bob, cleo, _ = callers
    gone = queue(ana, while_connected=True, bots=True)
    time.shift(1)
    stays = queue(bob, while_connected=True)
    for second in range(9):
        time.shift(1)
        if second == 6:
            assert not Lobby.objects.exists()
            queue(cleo)
        tickets.keep_alive(lambda player: player == bob.id)
        pairing.pair_all()
    assert seats(bob, stays) == Counter([bob.id, cleo.id])
    assert Ticket.objects.get(id=gone["id"]).status == "waiting"
    time.shift(1)
    tickets.keep_alive(lambda player: player == ana.id)
    pairing.pair_all()
    assert seats(ana, gone) == Counter([ana.id, "medium"])


def test_a_cancelled_ticket_and_a_banned_player_are_not_paired(callers):
    ana, bob, cleo, _ = callers
    ticket = queue(ana)
    for _ in range(2):
        expect(ana.delete(f"/matchmaking/{ticket['id']}"), 204)
    queue(bob)
    Player.objects.filter(id=bob.id).update(banned_at=now())
    assert queue(cleo)["status"] == "waiting"
    bob.player.delete()
    assert Ticket.objects.count() == 2


@pytest.mark.parametrize("order", [1, -1])
def test_a_block_keeps_two_players_apart_and_the_longest_wait_goes_first(callers, time, order):
    ana, bob, cleo, dan = callers
    blocker, blocked = [ana, bob][::order]
    Block.objects.create(player=blocker.player, blocked=blocked.player)
    queue(ana)
    time.shift(1)
    assert queue(bob)["status"] == "waiting"
    assert seats(cleo, queue(cleo)) == Counter([ana.id, cleo.id])
    assert seats(dan, queue(dan)) == Counter([bob.id, dan.id])


def test_bots_fill_up_after_a_wait_for_those_who_asked(callers, time):
    ana, bob, cleo, _ = callers
    purist = queue(cleo, seats=4)
    ticket = queue(ana, seats=4, bots=True, bot_level="hard")
    time.shift(4)
    queue(bob, seats=4, bots=True)
    pairing.pair_all()
    assert poll(ana, ticket)["status"] == "waiting"
    time.shift(1)
    pairing.pair_all()
    assert seats(ana, ticket) == Counter([ana.id, bob.id, "hard", "hard"])
    assert poll(cleo, purist)["status"] == "waiting"


@pytest.mark.parametrize(
    ("wish", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"seats": 1}, "seats"),
        ({"seats": 5}, "seats"),
        ({"turn_seconds": 2}, "turn_seconds"),
        ({"rated": True, "bots": True}, "bots"),
        ({"bot": True}, "bot"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_and_costs_no_place(callers, wish, field):
    ticket = queue(callers[0])
    answer = callers[0].post("/matchmaking", **{"game": "carrefour", **wish})
    assert expect(answer, 400, "invalid")["field"] == field
    assert poll(callers[0], ticket)["status"] == "waiting"


def test_a_pairing_is_heard_and_its_rematch_needs_consent(zoe, leo):
    socket = zoe.socket()
    queue(zoe, turn_seconds=4001)
    ticket = queue(leo, turn_seconds=4001)
    assert socket.next("match_started")["match"] == ticket["match"]
    expect(leo.post(f"/matches/{ticket['match']}/resign"), 200)
    lobby = f"/lobbies/{ticket['lobby']}"
    expect(zoe.post(f"{lobby}/start"), 409, "not_ready")
    expect(leo.post(f"{lobby}/ready"), 200)
    assert expect(zoe.post(f"{lobby}/start"), 201)["match"] != ticket["match"]


def test_two_nodes_seat_nobody_twice_and_no_one_who_cancelled(stores, new_server, guest):
    nodes = [new_server(**stores), new_server(**stores)]
    apps = [guest(on=nodes[at % 2]) for at in range(16)]

    def ask(at, turn_seconds):
        key = f"key {turn_seconds}" if at % 3 else None
        answer = apps[at].post("/matchmaking", key, game="chabyrinthe", turn_seconds=turn_seconds)
        ticket = expect(answer, 201)
        cancel = at % 4 == 0 and apps[at].request("DELETE", f"/matchmaking/{ticket['id']}")
        return ticket, cancel and cancel.status_code

    def settled(asked):
        held = [poll(app, ticket) for app, (ticket, _) in zip(apps, asked, strict=True)]
        return sum(one["status"] == "waiting" for one in held) < 2 and held

    for turn_seconds in (3001, 3002, 3003):
        before = [{one["id"] for one in app.all("/matches")} for app in apps]
        asked = at_once([partial(ask, at, turn_seconds) for at in range(len(apps))])
        until(partial(settled, asked))
        held = settled(asked)
        for app, earlier, ticket, (_, cancel) in zip(apps, before, held, asked, strict=True):
            assert {one["id"] for one in app.all("/matches")} - earlier == {ticket["match"]} - {
                None
            }
            if cancel:
                assert (cancel, ticket["status"]) in [(204, "cancelled"), (409, "matched")]
        assert set(Counter(one["match"] for one in held if one["match"]).values()) == {2}

    # One player's racing requests make one ticket, which a socket on the other node keeps alive.
    lonely, elsewhere = guest(on=nodes[0]), guest(on=nodes[1])
    elsewhere.sign_in({"token": lonely.token, "player": {"id": lonely.id}})
    socket = elsewhere.socket()
    first, *others = at_once([partial(queue, lonely, bots=True)] * 6)
    assert {one["id"] for one in others} == {first["id"]}
    match = socket.next("match_started")["match"]
    last = poll(lonely, first)
    renewed = [datetime.fromisoformat(one["expires_at"]) for one in (first, last)]
    assert (last["match"], (renewed[1] - renewed[0]).total_seconds() > 1.5) == (match, True)
    assert not any("Traceback" in node.log for node in nodes)

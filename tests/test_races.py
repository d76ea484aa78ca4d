"""Transactions that meet at the worst moment. SQLite runs one at a time, so it has no such race."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from threading import Event

import psycopg
import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, transaction

from accounts import retention
from accounts import verbs as accounts
from api_schema.wire import now
from games import verbs as matches
from games.engine import claims, seals
from games.history import packing
from games.models import Deck, Match, Seal, Seat
from games.verbs.playing import play_together
from lobbies.daily import deals
from lobbies.matchmaking import pairing, tickets
from lobbies.matchmaking.wire import NewTicket
from lobbies.models import Lobby
from lobbies.tournaments import rounds
from lobbies.tournaments import verbs as tournaments
from players import receipts
from players.friends import verbs as friends
from players.friends.loading import are_friends
from players.models import Mention, Player, Receipt
from tests.history.past import age
from tests.lobbies.requests import host, join, start
from tests.lobbies.tournaments.cups import Cup
from tests.support.app import at_once, expect
from tests.support.people import Caller, beat
from tests.support.processes import until
from tests.support.stored import asking, deal

pytestmark = [pytest.mark.row_locks, pytest.mark.django_db(transaction=True)]


@pytest.fixture(scope="module", autouse=True)
def migrated_decks(django_db_setup, django_db_blocker):
    """These tests empty the database, and xdist may run others after them."""
    with django_db_blocker.unblock():
        migrated = connection.creation.serialize_db_to_string()
        decks = list(Deck.objects.all())
    yield decks
    with django_db_blocker.unblock():
        call_command("flush", interactive=False, inhibit_post_migrate=True, reset_sequences=False)
        connection.creation.deserialize_db_from_string(migrated)
    ContentType.objects.clear_cache()


@pytest.fixture(autouse=True)
def _decks(transactional_db, migrated_decks):
    """Only the first test would otherwise find any."""
    Deck.objects.bulk_create(migrated_decks, ignore_conflicts=True)


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def closing(call):
    try:
        return call()
    finally:
        connection.close()


def while_uncommitted(first, second):
    """The result of `second`, which has had to wait for the commit of `first`."""
    done = Event()

    def hold():
        with transaction.atomic():
            first()
            done.set()
            until(someone_waits)

    with ThreadPoolExecutor() as threads:
        holding = threads.submit(closing, hold)
        until(lambda: done.is_set() or holding.done())
        result = second()
        holding.result()
    return result


def test_a_fast_start_gives_way_to_a_pairing_that_holds_a_players_ticket():
    ana, bob, cleo = (Caller(name) for name in ("Ana", "Bob", "Cléo"))
    lobby = join(bob, host(ana, turn_seconds=15))
    for caller in (bob, cleo):
        tickets.take(caller.player, NewTicket("chabyrinthe"))
    expect(while_uncommitted(pairing.pair_all, partial(start, ana, lobby)), 409, "not_ready")
    assert Seat.objects.filter(player=bob.player).count() == 1


def test_a_claim_passes_over_the_boards_that_another_process_is_claiming():
    first, second = deal(turn_seconds=5), deal()
    later = now() + timedelta(minutes=1)

    def claim(most):
        return [one.match for one in claims.take(claims.DEADLINES, most, later, later)]

    with transaction.atomic(), ThreadPoolExecutor() as threads:
        assert claim(1) == [first.info.id]
        assert threads.submit(closing, partial(claim, 25)).result(30) == [second.info.id]
    assert claim(25) == []


def test_a_deletion_waits_for_the_scan_of_its_own_receipts():
    ana, bob = Caller("Ana"), Caller("Bob")
    Receipt.objects.create(player=ana.player, key="k", body=f'{{"player":"{bob.id}"}}')
    while_uncommitted(receipts.record_mentions, partial(accounts.delete, ana.player))
    assert (Player.objects.get(), Mention.objects.count()) == (bob.player, 0)


def test_two_players_who_know_each_other_can_be_deleted_at_once(monkeypatch):
    ana, bob = Caller("Ana"), Caller("Bob")
    for one, other in ((ana, bob), (bob, ana)):
        accounts.report(one.player, other.id, "other", None)
        Receipt.objects.create(player=one.player, key="k", body=f'{{"player":"{other.id}"}}')
    arrived, delete = [], Player.delete

    def together(player):
        arrived.append(player)
        until(lambda: len(arrived) == 2 or someone_waits())
        return delete(player)

    monkeypatch.setattr(Player, "delete", together)
    at_once([partial(closing, partial(accounts.delete, one.player)) for one in (ana, bob)])
    assert not Player.objects.exists()


def test_two_players_who_ask_each_other_at_once_become_friends():
    ana, bob = Caller("Ana"), Caller("Bob")
    asking = partial(friends.befriend, ana.player, bob.player)
    while_uncommitted(asking, partial(friends.befriend, bob.player, ana.player))
    assert are_friends(ana.id, bob.id)
    assert are_friends(bob.id, ana.id)


def test_a_block_finds_the_invitation_that_was_being_sent():
    ana, bob = Caller("Ana"), Caller("Bob")
    beat(ana, bob)
    inviting = partial(host, ana, invite=[bob.id])
    while_uncommitted(inviting, partial(accounts.block, bob.player, ana.id))
    assert bob.player.invitations.get().silenced


def test_two_first_requests_of_the_day_get_one_deal():
    asking = partial(deals.deal_of, "chabyrinthe", seals.today())
    assert while_uncommitted(asking, asking).seed == asking().seed
    assert Seal.objects.count() == 1


def test_two_taps_begin_one_daily_attempt():
    ana = Caller("Ana")
    deals.deal_of("chabyrinthe", seals.today())
    tap = partial(ana.post, "/daily/chabyrinthe")
    assert expect(while_uncommitted(tap, tap), 200)["match"] == Seat.objects.get().match_id


def test_a_seal_waits_for_the_attempt_that_began_at_the_stroke_of_midnight():
    ana, seed = Caller("Ana"), deals.deal_of("chabyrinthe", seals.today()).seed

    def a_day_later():
        with time_machine.travel(now() + timedelta(days=2)):
            return seals.holds(seed)

    assert while_uncommitted(partial(ana.post, "/daily/chabyrinthe"), a_day_later)


def test_nodes_that_race_pair_and_deal_a_round_once():
    cup = Cup(14, break_seconds=3600, rounds=2)
    cup.play_round()
    cup.order("end-break", round=1)
    deleted, withdrawn, *_ = (one.player for one in cup.entrants)

    def node():
        while rounds.step(cup.id):
            pass

    def alone(work):
        try:
            work()
        finally:
            connection.close()

    leaving = [lambda: accounts.delete(deleted), lambda: tournaments.withdraw(withdrawn, cup.id)]
    at_once([lambda work=work: alone(work) for work in [node, node, node, *leaving]])
    tables = cup.pairings(2)
    seats = [seat["name"] for one in tables for seat in one["seats"]]
    assert len(seats) == len(set(seats)) >= 12
    assert Match.objects.count() == 7 + sum(bool(one["match"]) for one in tables)
    assert cup.play_round()["status"] == "finished"


@contextmanager
def packed_as_it_is_deleted(match_id):
    """The packing begins once the match's versions are deleted, and before the match is."""
    begun = []

    def watch(execute, sql, *arguments):
        if sql.startswith('DELETE FROM "games_match"'):
            begun.append(threads.submit(closing, partial(packing.pack, match_id)))
            until(someone_waits)
        return execute(sql, *arguments)

    with ThreadPoolExecutor() as threads, connection.execute_wrapper(watch):
        yield
    assert [one.result() for one in begun] == [None]


def test_retention_does_not_deadlock_with_packing(settings):
    settings.RETENTION_DAYS = 30
    match = Match.objects.get(id=beat(Caller(), Caller()))
    Lobby.objects.all().delete()
    age([match], timedelta(days=31))
    with packed_as_it_is_deleted(match.id):
        retention.Sweep().delete_some()
    assert not Match.objects.exists()


def test_a_lessons_next_chapter_does_not_deadlock_with_packing():
    learn = partial(Caller().post, "/lessons/chabyrinthe", chapter=0)
    earlier = expect(learn(), 201)["frame"]["match"]
    matches.abort(earlier)
    with packed_as_it_is_deleted(earlier):
        later = expect(learn(), 201)["frame"]["match"]
    assert Match.objects.get().id == later


def test_a_locked_board_holds_up_no_move_that_came_with_its_own():
    first, locked, last = deal(), deal(), deal()
    with psycopg.connect(**connection.get_connection_params()) as rival:
        rival.execute("SET idle_in_transaction_session_timeout = '10s'")
        rival.execute("SELECT FROM games_board WHERE match_id = %s FOR UPDATE", [locked.info.id])
        played = play_together([asking(one) for one in (first, locked, last)])
    assert [one and one.position.version for one in played] == [1, None, 1]

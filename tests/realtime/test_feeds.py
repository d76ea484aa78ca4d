"""The hub's check, which every feed relies on when a push is lost. No push is heard here."""

import json
from datetime import timedelta

import pytest
import time_machine
from asgiref.sync import async_to_sync, sync_to_async
from django.db import transaction

from api_schema.problems import UNAVAILABLE
from games import verbs
from games.engine import loading, recent
from games.models import Board, Move
from lobbies import verbs as lobbies
from players import notices
from players.models import Token
from realtime.connection import Connection
from realtime.feeds import base, home, lobby, match, player, presence
from realtime.hub import Hub
from realtime.messages import SubscribeMessage
from tests.support.stored import deal, guest, open_lobby, play

pytestmark = pytest.mark.django_db


class Listener(Connection):
    def __init__(self, player_id):
        super().__init__(None, "en", "")
        self.player, self.texts = player_id, []

    def _post(self, event):
        self.texts.append(event.get("text", '{"type": "closed"}'))


class Node:
    def __init__(self):
        self.hub = Hub()

    def follow(self, kind, id, player_id, **fields):
        listener = Listener(player_id)
        feed = kind.follow(self.hub, id, listener)
        async_to_sync(feed.subscribe)(listener, SubscribeMessage(**fields))
        return listener

    def watch(self, position):
        listener = self.follow(match.MatchFeed, position.info.id, position.info.sitters[0].player)
        assert [one["type"] for one in self.heard(listener)] == ["subscribed", "frame"]
        return listener

    def sign_in(self, player_id):
        listener = Listener(player_id)
        feed = player.PlayerFeed.follow(self.hub, player_id, listener)
        feed.followers[listener] = Token.objects.get(player=player_id).id
        assert self.heard(listener) == []
        return listener

    def heard(self, listener):
        async_to_sync(self.hub.check)()
        texts, listener.texts = listener.texts, []
        return [json.loads(text) for text in texts]

    def types(self, listener):
        return [message["type"] for message in self.heard(listener)]

    def versions(self, listener):
        return [message["frame"]["version"] for message in self.heard(listener)]


@pytest.fixture
def node(monkeypatch):
    for module in (base, home, lobby, match, player, presence):
        for name in {"in_thread", "in_live_thread", "in_joining_thread"} & vars(module).keys():
            monkeypatch.setattr(module, name, lambda work, *args: sync_to_async(work)(*args))
    return Node()


def test_a_thousand_spectators_share_one_encoding_of_the_public_frame(node):
    opening = deal("chabyrinthe", public=True)
    players = [Listener(sitter.player) for sitter in opening.info.sitters]
    spectators = [Listener(f"spectator {number}") for number in range(1000)]
    for one in (*spectators, *players):
        feed = match.MatchFeed.follow(node.hub, opening.info.id, one)
        feed.followers[one] = match.Seen(0, opening.stamp)
    play(opening)
    async_to_sync(node.hub.check)()

    [public] = spectators[0].texts
    assert all(text is public for one in spectators for text in one.texts)
    assert {len(one.texts) for one in spectators} == {1}
    assert json.loads(public)["frame"]["you"] is None
    assert [json.loads(one.texts[0])["frame"]["you"] for one in players] == [0, 1]


def test_a_check_finds_a_version_whose_push_was_lost(node):
    position = deal()
    listener = node.watch(position)
    assert node.heard(listener) == []
    play(position)
    assert node.versions(listener) == [1]
    assert node.heard(listener) == []


def test_a_check_finds_a_deadline_that_an_outage_renewed(node):
    position = deal(turn_seconds=60)
    listener = node.watch(position)
    with time_machine.travel(position.deadline - timedelta(seconds=3)):
        Board.objects.update(deadline=position.deadline + timedelta(seconds=57))
        assert node.types(listener) == ["deadline"]
        assert node.heard(listener) == []


def test_frames_that_could_not_be_read_are_sent_at_the_next_check(node, monkeypatch):
    def fail(*_):
        raise UNAVAILABLE()

    position = deal()
    listener = node.watch(position)
    play(position)
    with monkeypatch.context() as down:
        down.setattr(loading, "history", fail)
        assert node.heard(listener) == []
    assert node.versions(listener) == [1]


def test_versions_with_no_stamp_lead_on_to_those_with_one(node):
    position = play(deal())
    Move.objects.update(stamp=None)
    Board.objects.update(stamp=None)
    first = position.info.sitters[0].player
    listener = node.follow(match.MatchFeed, position.info.id, first, after=-1)
    play(play(loading.load(position.info.id).position))
    assert [one["frame"]["version"] for one in node.heard(listener)[1:]] == [0, 1, 2, 3]


@pytest.mark.any_store
def test_a_move_through_an_older_node_during_an_upgrade_is_no_rewind(node):
    opening = deal("chabyrinthe")
    listener = node.watch(opening)
    play(opening)
    # Release 0.1.0 gives its move no stamp, and leaves the board's as it was.
    Move.objects.filter(version=1).update(stamp=None)
    Board.objects.update(stamp=opening.stamp)
    assert node.types(listener) == ["frame"]
    assert node.heard(listener) == []
    play(loading.load(opening.info.id).position)
    assert node.versions(listener) == [2]
    first = opening.info.sitters[0].player
    late = node.follow(match.MatchFeed, opening.info.id, first, after=0, stamp=opening.stamp)
    assert [one["frame"]["version"] for one in node.heard(late)[1:]] == [1, 2]


@pytest.mark.parametrize(("lost", "since"), [(1, 0), (1, 1), (1, 3), (3, 1), (2, 2)])
def test_a_follower_is_told_when_the_database_has_lost_what_it_saw(node, lost, since):
    position = play(deal("chabyrinthe"))
    listener = node.watch(position)
    with transaction.atomic():
        ahead = position
        for _ in range(lost):
            ahead = play(ahead)
        assert len(node.heard(listener)) == lost
        transaction.set_rollback(True)
    for _ in range(since):
        position = play(position, choice=-1)

    rewound, frame = node.heard(listener)
    assert rewound == {"type": "rewound", "match": position.info.id, "version": position.version}
    assert (frame["frame"]["version"], frame["frame"]["stamp"]) == (1 + since, position.stamp)
    play(position)
    assert node.versions(listener) == [2 + since]


def test_a_follower_is_told_of_a_match_that_is_gone_or_unreadable(node):
    with transaction.atomic():
        gone = node.watch(deal())
        transaction.set_rollback(True)
    position = deal()
    unreadable = node.watch(position)
    Move.objects.update(state="{")
    verbs.abort(position.info.id)
    for listener, code in ((gone, "not_found"), (unreadable, "match_unreadable")):
        [error] = node.heard(listener)
        assert (error["code"], "match" in error, listener.feeds) == (code, True, [])


def test_a_lobby_that_the_database_replaced_is_sent_again_at_the_same_version(node):
    host = guest()
    table = open_lobby(host, seats=3)
    listener = node.follow(lobby.LobbyFeed, table.id, host.id)
    with transaction.atomic():
        lobbies.add_bot(host, table.id, "easy")
        lost = node.heard(listener)[-1]["lobby"]
        transaction.set_rollback(True)
    lobbies.add_bot(host, table.id, "hard")
    [now] = node.heard(listener)
    assert (now["lobby"]["version"], now["lobby"]["members"][1]["bot"]) == (lost["version"], "hard")


@pytest.mark.parametrize("few", [200, 0])
def test_a_check_tells_each_notice_once_but_not_a_turn_that_has_passed(node, monkeypatch, few):
    monkeypatch.setattr(recent, "_FEW", few)
    host, friend = guest(), guest()
    table = open_lobby(host, "chabyrinthe", sandbox={"seed": "a"})
    lobbies.join(friend, table.code)
    first, second = node.sign_in(host.id), node.sign_in(friend.id)
    deal()
    position = lobbies.start(host, table.id)
    while position.turn == 0:
        position = play(position)
    assert node.types(first) == ["match_started"]
    assert node.types(second) == ["match_started", "your_turn"]
    late = node.sign_in(friend.id)
    verbs.resign(host.id, position.info.id)
    assert [node.types(one) for one in (first, second, late)] == [["match_ended"]] * 3
    assert [node.heard(first) for _ in range(8)] == [[]] * 8


def test_a_node_with_few_players_finds_their_notices_among_the_others(node, monkeypatch):
    monkeypatch.setattr(notices, "_FIRST_LOOK", 0)
    ana, bob, cleo = guest(), guest(), guest()
    listener = node.sign_in(ana.id)
    notices.send("friend_request", [ana.id, bob.id], by=cleo.id)
    assert [node.types(listener) for _ in range(3)] == [["friend_request"], [], []]


def test_the_first_check_of_a_node_tells_what_its_first_player_has_missed(node):
    host, friend = guest(), guest()
    table = open_lobby(host, "chabyrinthe", sandbox={"seed": "a"})
    lobbies.join(friend, table.code)
    listener = Listener(host.id)
    feed = player.PlayerFeed.follow(node.hub, host.id, listener)
    feed.followers[listener] = Token.objects.get(player=host).id
    lobbies.start(host, table.id)
    assert node.types(listener) == ["match_started", "your_turn"]
    assert node.heard(listener) == []


def test_a_check_closes_the_socket_of_a_revoked_token(node):
    listener = node.sign_in(guest().id)
    Token.objects.all().delete()
    assert node.types(listener) == ["error", "closed"]


def test_a_home_hears_once_of_each_change(node):
    opening = deal()
    player_id = opening.info.sitters[1].player
    listener = node.follow(home.HomeFeed, player_id, player_id, home=True)
    assert node.types(listener) == ["home_subscribed"]
    for change in (lambda: play(opening), lambda: verbs.abort(opening.info.id)):
        change()
        assert node.types(listener) == ["home_changed"]
        assert node.types(listener) == []


def test_homes_take_turns_to_be_checked(node, monkeypatch):
    monkeypatch.setattr(home, "_HOMES_A_CHECK", 2)
    players = [guest() for _ in range(3)]
    listeners = [node.follow(home.HomeFeed, one.id, one.id, home=True) for one in players]
    for one in players:
        open_lobby(one)
    for told in (2, 3):
        async_to_sync(node.hub.check)()
        assert sum("home_changed" in one.texts[-1] for one in listeners) == told


def test_a_home_hears_of_a_change_that_was_undone_before_its_feed_looked(node):
    player_id = guest().id
    listener = node.follow(home.HomeFeed, player_id, player_id, home=True)
    feed = node.hub.feeds(home.HomeFeed)[player_id]

    async def push():
        feed.hear({"type": "home.changed"})
        await feed.refresh()

    async_to_sync(push)()
    assert node.types(listener) == ["home_subscribed", "home_changed"]

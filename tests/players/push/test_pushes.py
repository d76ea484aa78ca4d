"""What is pushed, and what is not."""

from datetime import datetime, timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import pushes
from api_schema.wire import new_id, now
from games import verbs as matches
from games.engine import loading, reminders
from games.models import Board
from lobbies.models import Following, Node
from players import notices, outbox, tasks
from players.models import App, Delivery, Device, Mute, Notice
from players.notice_texts import TEXTS, TITLES
from players.push.wire import NoticeSettings, NoticeSettingsChange
from runtime import sql
from tests.players.callers import Caller, account, gather, log_in, start, visitor
from tests.players.push.rig import SERVICES
from tests.support import stored
from tests.support.app import expect

pytestmark = pytest.mark.django_db
DAY = 86_400


def pass_turn(match):
    position = loading.load(match).position
    turn = position.turn
    while position.turn == turn:
        position = stored.play(position)


def slow(*players, turn_seconds=DAY):
    """A new match, with only its own notices owed."""
    match = start(*players, turn_seconds=turn_seconds)["match"]
    Delivery.objects.filter(type="player_joined").delete()
    return match


def dropped():
    return list(Delivery.objects.filter(status="dropped").values_list("type", "error"))


@pytest.mark.parametrize("service", SERVICES)
def test_a_push_has_words_ids_a_deadline_and_a_badge(service, services, phone, send):
    zoe, leo = phone(service, language="fr-CA"), visitor("Léo")
    slow(zoe, leo), slow(leo, zoe)
    frame = expect(zoe.get(f"/matches/{slow(zoe, leo, turn_seconds=3 * DAY)}"), 200)
    send(), send()
    started, turn = (one for one in services[service].pushes if one.tag == frame["match"])
    assert (turn.title, turn.body) == ("À vous de jouer", "Une partie attend votre coup.")
    lobby = loading.load(frame["match"]).position.info.lobby
    ids = {"player": zoe.id, "match": frame["match"], "lobby": lobby, "game": "carrefour"}
    assert (started.data["type"], turn.data) == ("match_started", {"type": "your_turn", **ids})
    assert (turn.token, turn.badge) == (zoe.device["token"], 2)
    deadline = datetime.fromisoformat(frame["deadline"]).timestamp()
    assert turn.expires == pytest.approx(deadline, abs=1)
    assert len({one.tag for one in services[service].pushes}) == 3
    assert set(Delivery.objects.values_list("status", flat=True)) == {"delivered"}


def test_each_device_gets_its_own_push_and_the_webhook_only_the_others(
    app, services, phone, send, receiver
):
    App.objects.update(webhook_url=receiver.url)
    zoe = phone("fcm", phone("apns", language="en"), language="fr")
    expect(zoe.post("/me/devices", app=app.id, token="relayed"), 201)
    slow(visitor("Léo"), zoe)
    send()
    titles = [one.title for one in (*services.apns.pushes, *services.fcm.pushes)]
    assert titles == ["The match has started", "La partie commence"]
    (call,) = receiver.calls
    assert [one["token"] for one in call.verify(app.secret)["data"]["devices"]] == ["relayed"]
    assert {one["service"] for one in zoe.listed("/me/devices")} == {"apns", "fcm", None}


def test_a_host_is_woken_when_someone_joins(services, phone, send):
    zoe, leo = phone(), visitor("Léo")
    lobby = gather(zoe, leo, turn_seconds=DAY)["id"]
    send()
    (push,) = services.apns.of("player_joined")
    assert (push.body, push.tag) == ("Someone has joined your table.", lobby)
    assert (push.data["lobby"], push.data["by"], "match" in push.data) == (lobby, leo.id, False)


def test_a_turn_already_played_is_not_pushed(services, phone, send):
    match = slow(phone(), visitor("Léo"))
    pass_turn(match)
    send(), send()
    assert not services.apns.of("your_turn")
    pass_turn(match), pass_turn(match), pass_turn(match)
    send(), send()
    assert len(services.apns.of("your_turn")) == 1
    assert dropped() == [("your_turn", "The turn is over")] * 2


def befriend(one, other):
    assert one.post("/friends", code=expect(other.get("/me"), 200)["friend_code"]).status_code < 300


@pytest.mark.parametrize("way", ["declined", "withdrawn", "joined", "closed"])
def test_an_invitation_is_pushed_only_while_it_waits(services, phone, send, way):
    zoe, leo = phone(), visitor("Léo")
    befriend(zoe, leo), befriend(leo, zoe)
    kept, gone = (gather(leo, seats=2, invite=[zoe.id]) for _ in range(2))
    path = f"/lobbies/{gone['id']}"
    answer = {
        "declined": lambda: zoe.post(f"{path}/decline"),
        "withdrawn": lambda: leo.delete(f"{path}/invited/{zoe.id}"),
        "joined": lambda: zoe.post("/lobbies/join", code=gone["code"]),
        "closed": lambda: leo.post(f"{path}/leave"),
    }[way]()
    assert answer.status_code < 300
    send()
    (push,) = services.apns.of("invited")
    assert (push.tag, push.body) == (kept["id"], "Léo invites you to play.")
    assert dropped() == [("invited", "It has been answered or withdrawn")]


def test_a_friend_request_is_pushed_only_while_it_waits(services, phone, send):
    zoe, (waits, accepted, withdraws) = phone(), map(visitor, ("Ana", "Bob", "Cléo"))
    for asker in (waits, accepted, withdraws):
        befriend(asker, zoe)
    befriend(zoe, accepted)
    expect(withdraws.delete(f"/friends/{zoe.id}"), 204)
    send()
    (push,) = services.apns.of("friend_request")
    assert (push.data["by"], "Ana" in repr(push)) == (waits.id, False)
    assert dropped() == [("friend_request", "It has been answered or withdrawn")] * 2


def test_a_daily_deal_that_expires_in_the_night_wakes_nobody(services, phone, send):
    zoe = phone()
    match = expect(zoe.post("/daily/chabyrinthe"), 201)["match"]
    matches.resign(zoe.id, match)
    send(), send(), send()
    assert not services.apns.of("match_ended")
    assert ("match_ended", "The end of a daily deal is not pushed") in dropped()


def test_a_retry_never_replaces_a_later_push(services, phone, send):
    zoe, leo = phone(), visitor("Léo")
    services.apns.answers = [(429, {"reason": "TooManyRequests"}, {})]
    match = slow(leo, zoe)
    send()
    expect(leo.post(f"/matches/{match}/resign"), 200)
    send(), send(60)
    assert [one.data["type"] for one in services.apns.pushes] == ["match_started", "match_ended"]
    assert dropped() == [("match_started", "A later push has replaced it")]


def test_a_push_waits_for_the_answer_to_the_one_that_it_replaces(
    app, services, phone, send, time_machine
):
    slow(phone(), visitor("Léo"))
    time_machine.shift(1)
    other_node = outbox.destination_of(outbox.Queue("apns", app.id))
    (started,) = outbox.claim(other_node, 16)
    send(), send()
    assert not services.apns.pushes
    outbox.settle(other_node, [outbox.Result(started)])
    send()
    assert [one.data["type"] for one in services.apns.pushes] == ["your_turn"]


def test_at_a_deal_the_turn_is_the_later_push_whatever_the_query_plan(phone):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL enable_sort = off")
    players = [phone("fcm", phone()) for _ in range(4)]
    told = [(one.id, type) for one in players for type in ("match_started", "your_turn")]
    sql.write([notices.owe(told, notices.About(match="m", game="carrefour"), now())])
    last = dict(Delivery.objects.order_by("id").values_list("device", "type"))
    assert list(last.values()) == ["your_turn"] * 8


def test_a_block_silences_the_retry_of_a_push_and_of_a_webhook(
    app, services, phone, send, receiver
):
    App.objects.update(webhook_url=receiver.url, notices=["friend_request"])
    zoe, leo = phone(), visitor("Léo")
    expect(zoe.post("/me/devices", app=app.id, token="relayed"), 201)
    services.apns.answers, receiver.statuses = [(429, {"reason": "TooManyRequests"}, {})], [500]
    expect(leo.post("/friends", code=expect(zoe.get("/me"), 200)["friend_code"]), 201)
    send()
    expect(zoe.post("/me/blocks", player=leo.id), 201)
    send(60)
    assert (len(services.apns.pushes), len(receiver.calls)) == (1, 1)
    assert dropped() == [("friend_request", "One of the two players has blocked the other")] * 2


def test_a_socket_that_asks_for_an_overlong_match_id_gives_a_key_that_can_be_stored():
    node = Node.objects.create(id="node", seen_at=now())
    token, match = new_id(), new_id()
    keys = {Following.key_of(token, id) for id in (match, match + "x" * 40)}
    for key in keys:
        Following.objects.create(node=node, key=key).full_clean()
    assert len(keys) == 2


def test_a_push_expires_with_the_turn_as_it_now_stands(services, phone, send):
    match = slow(phone(), visitor("Léo"), turn_seconds=60)
    Board.objects.filter(match=match).update(deadline=(renewed := now() + timedelta(hours=1)))
    send(120)
    assert [one.expires for one in services.apns.pushes] == [int(renewed.timestamp())]
    assert dropped() == [("match_started", "It expired before it could be sent")]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_device_that_follows_the_match_is_told_of_its_turn_only_if_it_vanishes(
    services, phone, send, leaves
):
    watching = phone("apns", account())
    phone("fcm", Caller(expect(log_in(), 200)))
    match = slow(watching, visitor("Léo"))
    node = Node.objects.create(id="node", seen_at=now() + timedelta(minutes=0 if leaves else 5))
    session = Device.objects.get(service="apns").session_id
    Following.objects.create(node=node, key=Following.key_of(session, match))
    send(), send()
    assert (len(services.apns.pushes), len(services.fcm.pushes)) == (0, 2)
    send(pushes.SECOND_LOOK)
    assert [one.data["type"] for one in services.apns.pushes] == ["your_turn"] * leaves
    assert not Delivery.objects.filter(status="pending").exists()


@pytest.mark.parametrize("type", ["player_joined", "rematch_offered"])
def test_a_push_names_a_friend_and_nobody_else(services, phone, send, type):
    zoe, friend, stranger = phone(), visitor("{name} Léo"), visitor("Barnabé")
    for one, other in ((zoe, friend), (friend, zoe), (stranger, zoe)):
        befriend(one, other)
    Delivery.objects.all().delete()
    for by in (friend, stranger):
        notices.send(type, [zoe.id], by=by.id)
        send()
    named, nameless = services.apns.pushes
    assert named.body.startswith("{name} Léo ")
    assert nameless.body.startswith("Someone ")
    assert "Barnab" not in repr(nameless)


def test_every_type_has_words_and_a_switch():
    assert set(notices.TYPES) == set(TITLES) <= set(TEXTS)
    for type in notices.TYPES:
        assert "{" not in "".join(TITLES[type] + TEXTS.get(f"{type}.stranger", TEXTS[type]))
    assert (
        NoticeSettings.__struct_fields__ == NoticeSettingsChange.__struct_fields__ == notices.TYPES
    )


def test_a_player_turns_a_type_off_for_pushes_and_webhooks(app, services, phone, send, receiver):
    App.objects.update(webhook_url=receiver.url)
    zoe = phone()
    expect(zoe.post("/me/devices", app=app.id, token="relayed"), 201)
    all_on = dict.fromkeys(notices.TYPES, True)
    assert expect(zoe.get("/me/notices"), 200) == all_on
    expect(zoe.call("PATCH", "/me/notices", match_started=False, your_turn=False), 200)
    chosen = expect(zoe.call("PATCH", "/me/notices", your_turn=True, match_started=None), 200)
    assert chosen == all_on | {"match_started": False}
    assert expect(zoe.get("/me/export"), 200)["notices"] == chosen
    expect(zoe.call("PATCH", "/me/notices", invited="no"), 400, "invalid")
    slow(zoe, visitor("Léo"))
    send(), send()
    assert [one.data["type"] for one in services.apns.pushes] == ["your_turn"]
    assert [call.verify(app.secret)["type"] for call in receiver.calls] == ["your_turn"]


def test_a_phone_that_is_handed_on_hears_nothing_of_its_last_owner(app, services, phone, send):
    zoe, leo = phone(), visitor("Léo")
    slow(visitor("Éva"), zoe)
    expect(leo.post("/me/devices", app=app.id, service="apns", token=zoe.device["token"]), 201)
    send()
    assert dropped() == [("match_started", "The player no longer has this device")]


@pytest.mark.parametrize("by_an_admin", [True, False])
def test_only_an_admin_stops_an_apps_pushes(services, phone, send, by_an_admin):
    zoe, leo = phone(), visitor("Léo")
    slow(leo, zoe)
    App.objects.update(enabled=False, gone_at=None if by_an_admin else now())
    slow(leo, zoe)
    send()
    assert len(services.apns.pushes) == (0 if by_an_admin else 2)


def test_deleting_an_account_erases_what_it_was_told_and_what_it_caused(phone):
    zoe, leo = phone(), phone(caller=visitor("Léo"))
    expect(zoe.call("PATCH", "/me/notices", invited=False), 200)
    notices.send("friend_request", [zoe.id], by=leo.id)
    notices.send("friend_request", [leo.id], by=zoe.id)
    assert [model.objects.count() for model in (Delivery, Notice, Mute)] == [2, 2, 1]
    expect(zoe.delete("/me"), 204)
    assert [model.objects.count() for model in (Delivery, Notice, Mute)] == [0, 0, 0]


def test_a_notice_is_forgotten_after_an_hour(time_machine):
    notices.send("friend_request", [visitor().id], by=visitor().id)
    for minutes, left in ((59, 1), (2, 0)):
        time_machine.move_to(now() + timedelta(minutes=minutes))
        tasks.prune_deliveries()
        assert Notice.objects.count() == left


def test_a_move_that_notifies_nobody_writes_the_board_and_the_move_and_no_more(
    phone, django_capture_on_commit_callbacks
):
    """As in release 0.1.0. One that passes the turn adds one insert, whatever the devices."""
    zoe, leo = phone("fcm", phone()), phone("web_push", visitor("Léo"))
    committed = partial(django_capture_on_commit_callbacks, execute=True)
    with committed():
        match = slow(zoe, leo)
    position, seen = loading.load(match).position, set()
    for _ in range(8):
        with committed(), CaptureQueriesContext(connection) as queries:
            after = stored.play(position)
        run = " ".join(query["sql"] for query in queries)
        passed = after.turn != position.turn
        assert ("players_" in run) == passed
        assert len(queries) == (1 if connection.vendor == "postgresql" else 2 + passed)
        seen.add(passed)
        position = after
    assert seen == {True, False}


@pytest.mark.parametrize(("turn", "lead"), [(3600, 900), (DAY, DAY // 4), (14 * DAY, DAY // 2)])
def test_a_slow_turn_has_one_reminder(services, phone, send, time_machine, turn, lead):
    zoe, leo = phone(), phone(caller=visitor("Léo"))
    match = slow(zoe, leo, turn_seconds=turn)
    for player in (zoe, leo):
        before = len(services.apns.of("turn_reminder"))
        for seconds, reminded in ((turn - lead - 30, 0), (60, 1), (lead - 100, 1)):
            time_machine.shift(seconds)
            reminders.remind()
            send(), send()
            assert len(services.apns.of("turn_reminder")) == before + reminded
        assert services.apns.pushes[-1].data["player"] == player.id
        assert services.apns.pushes[-1].tag == match
        pass_turn(match)


def test_neither_another_node_nor_more_time_gives_a_second_reminder(time_machine):
    position = stored.deal(turn_seconds=3600)
    time_machine.move_to(now() + timedelta(seconds=3000))
    stale = Board.objects.get()
    reminders.remind()
    reminders._remind(stale)
    matches.extend(position.info.id, timedelta(minutes=2))
    reminders.remind()
    assert Notice.objects.filter(type="turn_reminder").count() == 1


@pytest.mark.parametrize("turn", [0, 3599, "paused"])
def test_a_turn_that_is_not_slow_or_not_running_has_no_reminder(time_machine, turn):
    position = stored.deal(turn_seconds=3600 if turn == "paused" else turn)
    if turn == "paused":
        matches.pause(position.info.id)
    time_machine.move_to(now() + timedelta(seconds=3500))
    reminders.remind()
    assert not Notice.objects.filter(type="turn_reminder").exists()

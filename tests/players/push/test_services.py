"""Each push service's own rules: its tokens, its refusals and when to try again."""

import json
import socket
from types import SimpleNamespace

import pytest

from api_schema.wire import now
from players import notices, outbox, sender
from players.client_apps import loading
from players.models import Delivery, Device, PushCredentials
from players.outbox import Queue
from players.push import apns, credentials, fcm, verbs
from tests.players.callers import visitor
from tests.players.push.rig import SERVICES
from tests.players.push.stand_ins import SILENCE, b64
from tests.support.app import expect

pytestmark = pytest.mark.django_db


def owe(player):
    notices.send("player_joined", [player.id], by=visitor("Léo").id)
    return Delivery.objects.latest("id")


def apple(status, reason, **more):
    return "apns", (status, {"reason": reason, **more}, {})


def google(status, code, message="", headers=None, **detail):
    details = [{"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code}]
    error = {"code": status, "message": message, "details": [*details, detail]}
    return "fcm", (status, {"error": error}, headers or {})


def browser(status, **headers):
    return "web_push", (status, None, headers)


LATER = {"Retry-After": "300"}
BAD_TOKEN = "The registration token is not a valid FCM registration token"


@pytest.mark.parametrize(
    ("refusal", "outcome"),
    [
        (apple(410, "Unregistered"), "dead"),
        (apple(410, "ExpiredToken", timestamp=2**43), "dead"),
        (apple(400, "BadDeviceToken"), "dead"),
        (apple(400, "DeviceTokenNotForTopic"), "failed"),
        (apple(403, "InvalidProviderToken"), "failed"),
        (apple(429, "TooManyRequests"), 2),
        (apple(429, "TooManyProviderTokenUpdates"), 1200),
        (apple(503, "Shutdown"), 900),
        (google(404, "UNREGISTERED"), "dead"),
        (google(400, "INVALID_ARGUMENT", BAD_TOKEN), "dead"),
        (google(400, "INVALID_ARGUMENT", fieldViolations=[{"field": "message.token"}]), "dead"),
        (google(400, "INVALID_ARGUMENT", fieldViolations=[{"field": "message.data"}]), "failed"),
        (google(403, "SENDER_ID_MISMATCH"), "failed"),
        (google(401, "THIRD_PARTY_AUTH_ERROR"), "failed"),
        (("fcm", (404, "No such project\0", {})), "failed"),
        (google(429, "QUOTA_EXCEEDED"), 60),
        (google(500, "INTERNAL", "\0"), 10),
        (google(503, "UNAVAILABLE", headers=LATER), 300),
        (browser(404), "dead"),
        (browser(410), "dead"),
        (browser(403), "failed"),
        (browser(307, Location="/push/elsewhere"), "failed"),
        (browser(429, **LATER), 300),
        (browser(502), 2),
    ],
    ids=lambda one: f"{one[0]}-{one[1][0]}" if isinstance(one, tuple) else str(one),
)
def test_a_refusal_is_met_as_its_service_asks(services, phone, send, refusal, outcome):
    name, answer = refusal
    service, delivery = services[name], owe(phone(name))
    service.answers = [answer]
    send()
    delivery.refresh_from_db()
    assert f"HTTP {answer[0]}" in delivery.error
    assert Device.objects.exists() == (outcome != "dead")
    if isinstance(outcome, str):
        assert delivery.status == {"dead": "dropped", "failed": "failed"}[outcome]
        return
    send(outcome - 0.1)
    assert len(service.pushes) == 1
    send(outcome * 0.2 + 0.2)
    assert Delivery.objects.get().status == "delivered"


def test_a_token_registered_since_apple_saw_it_die_is_tried_once_more(services, phone, send):
    _, gone = apple(410, "Unregistered", timestamp=(now().timestamp() - 60) * 1000)
    services.apns.answers = [gone, gone]
    owe(phone())
    for left in (1, 0):
        send(3)
        assert Device.objects.count() == left


def test_a_device_that_registers_during_a_refused_push_is_kept(app, phone, send, time_machine):
    zoe = phone("fcm")
    owe(zoe)
    time_machine.shift(1)
    pushes = outbox.destination_of(Queue("fcm", app.id))
    (attempt,) = outbox.claim(pushes, 1)
    phone("fcm", zoe)
    outbox.settle(pushes, [fcm.dead(outbox.Result(attempt))])
    assert Device.objects.exists()


def test_apple_keeps_one_connection_and_a_token_for_20_to_60_minutes(services, phone, send):
    zoe = phone(token="../a b?c#d")
    for minutes in (1, 21, 37, 1):
        owe(zoe)
        send(minutes * 60)
    first, second, third, fourth = (one.bearer for one in services.apns.pushes)
    assert first == second != third == fourth
    assert {one.token for one in services.apns.pushes} == {"../a b?c#d"}
    assert len(services.apns.connections) == 1


def test_a_token_that_apple_calls_expired_is_replaced(services, phone, send):
    services.apns.answers = [apple(403, "ExpiredProviderToken")[1]]
    owe(phone())
    send(), send(3)
    assert len({one.bearer for one in services.apns.pushes}) == 2
    assert Delivery.objects.get().status == "delivered"


def test_a_connection_that_apple_has_closed_costs_no_attempt(services, phone, send):
    zoe = phone()
    for _ in range(2):
        owe(zoe)
        send()
        services.apns.connections[-1].shutdown(socket.SHUT_RDWR)
    assert list(Delivery.objects.values_list("status", "attempts")) == [("delivered", 1)] * 2


@pytest.mark.parametrize("name", SERVICES)
def test_a_silent_service_is_timed_out_and_tried_again(services, phone, send, monkeypatch, name):
    services[name].answers = [SILENCE]
    owe(phone(name))
    with monkeypatch.context() as patch:
        patch.setattr(sender, "TIMEOUT", 0.2)
        send()
    assert Delivery.objects.get(status="pending").error == "No answer within 0.2 s"
    # On a slow machine, the time ran out before the request had arrived.
    for _ in range(2):
        services[name].answers.clear()
        send(60)
    assert Delivery.objects.get().status == "delivered"


def test_googles_access_token_is_shared_until_it_expires_or_is_refused(services, phone, send):
    players = [phone("fcm") for _ in range(3)]
    for seconds, tokens in ((1, 1), (3000, 1), (600, 2)):
        for player in players:
            owe(player)
        send(seconds)
        assert len(services.fcm.granted) == tokens
    services.fcm.answers = [(401, {"error": {"status": "UNAUTHENTICATED"}}, {})]
    owe(players[0])
    send(), send(12)
    assert len(services.fcm.granted) == 3
    assert set(Delivery.objects.values_list("status", flat=True)) == {"delivered"}


@pytest.mark.parametrize(("status", "then"), [(400, "failed"), (503, "pending")])
def test_a_refused_token_exchange_says_why(services, phone, send, status, then):
    refusal = {"error": "invalid_grant", "error_description": "Invalid JWT Signature."}
    services.fcm.grant_answers = [(status, refusal, {})]
    owe(phone("fcm"))
    send()
    said = f"HTTP {status} at the token exchange: invalid_grant Invalid JWT Signature."
    assert Delivery.objects.values_list("status", "error").get() == (then, said)


def test_data_only_leaves_android_to_show_the_push(services, phone, send, tmp_path):
    loading.load(services.write_file(tmp_path, fcm="data_only = true"))
    owe(phone("fcm"))
    send()
    (push,) = services.fcm.pushes
    assert "notification" not in {*push.message, *push.message["android"]}
    assert [push.data[key] for key in ("title", "body", "tag")] == [push.title, push.body, push.tag]


def test_a_test_push_is_not_tried_again(services, phone, send):
    services.apns.answers = [apple(503, "ServiceUnavailable")[1]]
    phone()
    verbs.send_test(Device.objects.get())
    send()
    assert Delivery.objects.get().status == "failed"


def test_the_default_addresses_are_apples_and_googles(app, services):
    """Only worked out: nothing is sent."""
    account = services.fcm.service_account(token_uri=credentials.GOOGLE_TOKEN_URI)
    for endpoint, base, tokens in [
        ("", "https://fcm.googleapis.com", "https://oauth2.googleapis.com"),
        (services.fcm.url, services.fcm.url, services.fcm.url),
    ]:
        credentials.set_fcm(app, credentials.FcmEntry(account, endpoint=endpoint))
        stored = PushCredentials.objects.get(service="fcm")
        assert fcm.address(stored) == f"{base}/v1/projects/matou/messages:send"
        assert fcm.token_address(stored) == f"{tokens}/token"
    for sandbox, host in ((False, "api.push.apple.com"), (True, "api.sandbox.push.apple.com")):
        stored = PushCredentials(details={"endpoint": "", "sandbox": sandbox})
        push = SimpleNamespace(credentials=stored, device=Device(token="ab12"))
        assert apns.address(push) == f"https://{host}/3/device/ab12"


def subscribe(app, services, endpoint=None, **keys):
    """No sender runs in the tests that call this."""
    sent = json.loads(services.web_push.subscribe("", endpoint))
    token = json.dumps(sent | {"keys": sent["keys"] | keys})
    return visitor().post("/me/devices", app=app.id, service="web_push", token=token)


def test_only_the_browsers_push_hosts_are_accepted(app, services, settings):
    settings.WEB_PUSH_HOSTS = ["push.example.org", "*.example.net:8443"]
    mozilla = "updates.push.services.mozilla.com"
    for endpoint, provider in {
        "https://fcm.googleapis.com/fcm/send/a:b": "fcm.googleapis.com:443",
        f"https://{mozilla}/wpush/v2/a": f"{mozilla}:443",
        "https://web.push.apple.com/a": "*.push.apple.com:443",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b": "*.notify.windows.com:443",
        "https://push.example.org:8000/a": "push.example.org",
        "https://eu.example.net:8443/a": "*.example.net:8443",
    }.items():
        device = expect(subscribe(app, services, endpoint), 201)
        assert Device.objects.get(id=device["id"]).provider == provider
    for endpoint in [
        f"{services.web_push.url}/a",
        "http://fcm.googleapis.com/a",
        "http://push.example.org/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com:443/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://eu.example.net/a",
        "fcm.googleapis.com/a",
    ]:
        refused = expect(subscribe(app, services, endpoint), 400, "invalid")
        assert (refused["field"], "known push service" in refused["detail"]) == ("token", True)


def test_a_subscription_that_cannot_be_encrypted_to_is_refused(app, services):
    answers = [
        subscribe(app, services, **keys)
        for keys in ({"auth": "abc"}, {"auth": "é"}, {"p256dh": b64(b"\4" * 65)}, {"p256dh": None})
    ]
    for token in ("an opaque token", "[" * 2000):
        answers.append(visitor().post("/me/devices", app=app.id, service="web_push", token=token))
    for answer in answers:
        assert "PushSubscription" in expect(answer, 400, "invalid")["detail"]


def test_a_host_taken_off_the_list_is_sent_nothing(services, phone, send, settings):
    owe(phone("web_push"))
    settings.WEB_PUSH_HOSTS = []
    send()
    assert (services.web_push.pushes, Delivery.objects.get().status) == ([], "failed")

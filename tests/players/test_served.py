"""What needs real servers: sockets, races, and the sender's own loop."""

import json
import secrets
from contextlib import ExitStack
from functools import partial

from players import sender
from tests.players.callers import PASSWORD, closing_words, on_server
from tests.support.app import Table, at_once, expect
from tests.support.processes import until


def register_apps(server, *urls):
    made = f"[App.objects.create(name='App', webhook_url=url) for url in {urls}]"
    code = f"from players.models import App; print([[a.id, a.secret] for a in {made}])"
    return json.loads(on_server(server, code).replace("'", '"'))


def test_of_two_who_want_a_username_one_gets_it_and_can_revoke_a_device(zoe, leo, guest):
    signing = {"username": f"zoe-{secrets.randbelow(10**12)}", "password": PASSWORD}
    answers = at_once([partial(app.post, "/auth/register", **signing) for app in (zoe, leo)])
    assert sorted(answer.status_code for answer in answers) == [201, 409]
    phone, tablet = (zoe if answers[0].status_code == 201 else leo), guest()
    tablet.sign_in(expect(tablet.post("/auth/login", **signing), 200))
    kept, lost = phone.socket(), tablet.socket()
    (other,) = (one["id"] for one in phone.all("/me/tokens") if not one["current"])
    expect(phone.request("DELETE", f"/me/tokens/{other}"), 204)
    assert closing_words(lost) == "unauthenticated"
    kept.ask("ping", "pong")


def test_deleting_closes_sockets_and_tells_the_table(zoe, leo):
    table, mine, theirs = Table([zoe, leo]), zoe.socket(), leo.socket()
    theirs.follow(table.match)
    assert theirs.frame()["seats"][0]["name"] == "Zoé"
    expect(zoe.request("DELETE", "/me"), 204)
    assert closing_words(mine) == "unauthenticated"
    frame = theirs.frame()
    assert (frame["status"], frame["seats"][0]["name"]) == ("finished", "Anonyme")


def test_deleting_races_safely_with_a_join_and_a_start(guest):
    for _ in range(8):
        gone, host = guest("Xanthippe"), guest("Léo")
        full, other = host.host(), host.host()
        gone.join(full)
        deleted, joined, created, started = at_once(
            [
                partial(gone.request, "DELETE", "/me"),
                partial(gone.post, "/lobbies/join", code=other["code"]),
                partial(gone.post, "/lobbies", game="carrefour"),
                partial(host.post, f"/lobbies/{full['id']}/start", "key"),
            ]
        )
        expect(deleted, 204)
        assert {joined.status_code, created.status_code} <= {200, 201, 401}
        assert started.status_code in (201, 409)
        again = host.post(f"/lobbies/{full['id']}/start", "key")
        matches = host.all("/matches")
        assert all(match["status"] == "finished" for match in matches)
        assert "Xanthippe" not in f"{again.text} {matches} {host.all('/lobbies', mine='true')}"


def test_a_ban_made_by_another_process_closes_sockets(server, zoe):
    socket = zoe.socket()
    imports = "from accounts import verbs; from players import models"
    on_server(server, f"{imports}; verbs.ban(models.Player.objects.get(id='{zoe.id}'))")
    assert closing_words(socket) == "banned"
    expect(zoe.get("/me"), 403, "banned")


def test_two_nodes_send_each_webhook_once_past_a_silent_receiver(
    new_server, stores, guest, receiver
):
    nodes = [new_server(**stores), new_server(**stores)]
    (silent, _), (app, secret) = register_apps(
        nodes[0], f"{receiver.url}/silent", f"{receiver.url}/hook"
    )
    players = [guest(on=node) for node in nodes]
    for player in players:
        for app_id in (silent, app):
            expect(player.post("/me/devices", app=app_id, token=player.id), 201)
    matches = [Table(players).match for _ in range(12)]
    until(lambda: len(receiver.at("/hook")) >= 36)
    expect(players[1].post(f"/matches/{matches[0]}/resign"), 200)
    until(lambda: len(receiver.at("/hook")) >= 38)
    calls = receiver.at("/hook")
    assert len({call.id for call in calls}) == len(calls) == 38
    assert calls[-1].verify(secret)["type"] == "match_ended"
    # On a slow machine, the first ones have timed out by now, and made room for more.
    first, *later = receiver.at("/silent")
    together = [call for call in later if call.at - first.at < sender.TIMEOUT / 2]
    assert 1 + len(together) <= len(nodes) * sender.AT_ONCE


def test_logins_that_hang_up_are_not_hashed(new_server):
    server = new_server(TABLEE_METRICS_TOKEN="a token for the metrics")
    body = json.dumps({"username": "nobody", "password": PASSWORD})
    request = f"POST /api/v1/auth/login HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n"
    with ExitStack() as clients:
        for _ in range(60):
            clients.enter_context(server.connect()).sendall(f"{request}{body}".encode())
        until(lambda: server.metric("tablee_passwords_waiting") >= 30)
    until(lambda: server.metric("tablee_passwords_waiting") == 0)
    assert server.metric('tablee_passwords_dropped_total{reason="left"}') >= 20
    assert "Traceback" not in server.log

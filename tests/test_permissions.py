"""Who may do what: every route and every socket message, tried by every kind of caller.

A stranger and a spectator are both outsiders: the first tries a private table, and the second a
public one. The banned player is still seated, as in the instant before a ban sends them away.
The token, device and ticket that paths name are the member's.
"""

import json
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple, get_args

import msgspec
import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver
from websockets.exceptions import ConnectionClosed

from api_schema.contract.routes import routes_of
from api_schema.wire import now
from config.urls import urlpatterns
from games import verbs as matches
from games.coach.review import advise
from games.verbs import coaching
from lobbies import verbs as lobbies
from lobbies.models import Lobby
from players import verbs as players
from players.models import App as ThirdParty
from players.models import Player
from players.sign_in import links, recovery
from realtime.messages import ClientMessage
from tests.support.app import App, Socket, Table
from tests.support.mailbox import token_of
from tests.support.people import Caller
from tests.support.stored import open_lobby

ROLES = ("nobody", "stranger", "spectator", "member", "host", "banned")
OK, SIGN_IN, BANNED = "ok", "unauthenticated", "banned"
HIDDEN, FORBIDDEN = "not_found", "forbidden"

ANYONE = (OK, OK, OK, OK, OK, OK)
SIGNED_IN = (SIGN_IN, OK, OK, OK, OK, BANNED)
ONLOOKERS = (SIGN_IN, HIDDEN, OK, OK, OK, BANNED)
MEMBERS = (SIGN_IN, HIDDEN, FORBIDDEN, OK, OK, BANNED)
THE_HOST = (SIGN_IN, HIDDEN, FORBIDDEN, FORBIDDEN, OK, BANNED)
# It is the host's turn.
THE_MOVER = (SIGN_IN, HIDDEN, FORBIDDEN, "not_your_turn", OK, BANNED)
# The spectator is invited.
AN_INVITEE = (SIGN_IN, HIDDEN, OK, FORBIDDEN, FORBIDDEN, BANNED)
# The host organises a tournament, which the member and the banned player have entered.
ENTRANTS = (SIGN_IN, HIDDEN, HIDDEN, OK, OK, BANNED)
THE_ORGANISER = (SIGN_IN, HIDDEN, HIDDEN, FORBIDDEN, OK, BANNED)
ITS_OWNER = (SIGN_IN, HIDDEN, HIDDEN, OK, HIDDEN, BANNED)

PASSWORD = "long enough, surely"
MOVE = {"version": 0, "action": {"type": "draw_gutter"}}
ROTATION = {"version": 0, "action": {"type": "rotate", "row": 0, "col": 0, "degrees": 90}}
# Only the member has an account.
ACCOUNT = {"username": "member", "password": PASSWORD}
CUP = {"name": "Cup", "game": "chabyrinthe", "format": "swiss"}
TAKEN, GUEST = "already_registered", "not_registered"


class Rule(NamedTuple):
    verdicts: tuple[str, ...]
    body: dict | None = None
    # How far the lobby has got: open (one chair is free), inviting, full, playing, hinted,
    # finished or over (aborted). Or else a tournament: entered, or paired.
    stage: str = "open"


ROUTES = {
    "GET /healthz": Rule(ANYONE),
    "GET /readyz": Rule(ANYONE),
    "GET config": Rule(ANYONE),
    "GET games": Rule(ANYONE),
    "GET games/{game}/art": Rule(ANYONE),
    "GET texts": Rule(ANYONE),
    "GET emotes": Rule(ANYONE),
    "GET words/{word}": Rule(ANYONE),
    "GET words/{word}/{other}": Rule(ANYONE),
    "GET invites/{code}": Rule(ANYONE),
    "POST auth/guest": Rule(ANYONE),
    "POST auth/login": Rule(ANYONE, ACCOUNT),
    "POST auth/register": Rule((OK, OK, OK, TAKEN, OK, BANNED), ACCOUNT | {"username": "novice"}),
    "POST auth/server": Rule((SIGN_IN,) * len(ROLES), {"external_id": "user-1"}),
    "POST auth/logout": Rule(SIGNED_IN),
    "POST auth/password": Rule(
        (SIGN_IN, GUEST, GUEST, OK, GUEST, BANNED),
        {"password": PASSWORD, "new_password": "another, as long"},
    ),
    # With no `App-Id`, so that no issuer is needed.
    "POST auth/oidc": Rule((*["invalid"] * 5, BANNED), {"provider": "google", "id_token": "a.b.c"}),
    "GET auth/oidc/{provider}": Rule(("invalid",) * len(ROLES)),
    "POST auth/recover": Rule(ANYONE, {"code": "{recovery_code}"}),
    "POST auth/email/confirm": Rule(ANYONE, {"token": "{confirm_email}"}),
    "POST auth/password-reset": Rule(ANYONE, {"email": "member@example.org"}),
    "POST auth/password-reset/confirm": Rule(
        ANYONE, {"token": "{reset_password}", "new_password": "another, as long"}
    ),
    "GET me/sign-in": Rule(SIGNED_IN),
    "GET me/identities": Rule(SIGNED_IN),
    "DELETE me/identities/{identity_id}": Rule(ITS_OWNER),
    "POST me/recovery-code": Rule(SIGNED_IN),
    "DELETE me/recovery-code": Rule(SIGNED_IN),
    "POST me/email": Rule(SIGNED_IN, {"email": "zoe@example.org"}),
    "DELETE me/email": Rule(SIGNED_IN),
    "GET me": Rule(SIGNED_IN),
    "PATCH me": Rule(SIGNED_IN, {"name": "Zoé"}),
    "DELETE me": Rule((SIGN_IN, OK, OK, OK, OK, OK), stage="playing"),
    "GET me/export": Rule(SIGNED_IN, stage="over"),
    "GET me/tokens": Rule(SIGNED_IN),
    "DELETE me/tokens/{token_id}": Rule(ITS_OWNER),
    "GET me/devices": Rule(SIGNED_IN),
    "POST me/devices": Rule(SIGNED_IN, {"app": "{app}", "token": "a tablet"}),
    "DELETE me/devices/{device_id}": Rule(ITS_OWNER),
    "GET me/notices": Rule(SIGNED_IN),
    "PATCH me/notices": Rule(SIGNED_IN, {"your_turn": False}),
    "DELETE devices/{device_id}": Rule((SIGN_IN,) * len(ROLES)),
    "GET me/blocks": Rule(SIGNED_IN),
    "POST me/blocks": Rule(SIGNED_IN, {"player": "{player_id}"}),
    "DELETE me/blocks/{player_id}": Rule(SIGNED_IN),
    "GET friends": Rule(SIGNED_IN),
    "POST friends": Rule(SIGNED_IN, {"code": "{friend_code}"}),
    "DELETE friends/{player_id}": Rule(SIGNED_IN),
    "POST me/friend-code": Rule(SIGNED_IN),
    "GET me/home": Rule(SIGNED_IN, stage="playing"),
    "GET me/opponents": Rule(SIGNED_IN, stage="over"),
    "GET disputes": Rule(SIGNED_IN),
    "POST disputes": Rule(SIGNED_IN, {"word": "chat"}),
    "GET reports": Rule(SIGNED_IN),
    "POST reports": Rule(SIGNED_IN, {"player": "{player_id}", "reason": "other"}),
    "GET me/stats": Rule(SIGNED_IN),
    "GET me/ratings": Rule(SIGNED_IN),
    "GET players/{player_id}": Rule(SIGNED_IN),
    "GET players/{player_id}/ratings/{game}": Rule(SIGNED_IN),
    "GET players/{player_id}/relation": Rule(SIGNED_IN),
    "GET qr": Rule(SIGNED_IN),
    "GET leaderboards/{game}": Rule(SIGNED_IN),
    "POST matchmaking": Rule(SIGNED_IN, {"game": "chabyrinthe"}),
    "GET matchmaking/{ticket_id}": Rule(ITS_OWNER),
    "DELETE matchmaking/{ticket_id}": Rule(ITS_OWNER),
    "GET daily/{game}": Rule(SIGNED_IN),
    "POST daily/{game}": Rule(SIGNED_IN),
    "GET daily/{game}/leaderboard": Rule(SIGNED_IN),
    "POST lessons/{game}": Rule(SIGNED_IN),
    "GET lobbies": Rule(SIGNED_IN),
    "POST lobbies": Rule(SIGNED_IN, {"game": "chabyrinthe"}),
    "POST lobbies/join": Rule(SIGNED_IN, {"code": "{code}"}),
    "GET lobbies/{lobby_id}": Rule(ONLOOKERS),
    "GET lobbies/{lobby_id}/membership": Rule(SIGNED_IN),
    "GET lobbies/{lobby_id}/presence": Rule(ONLOOKERS),
    "POST lobbies/{lobby_id}/ready": Rule(MEMBERS, {"ready": False}),
    "POST lobbies/{lobby_id}/leave": Rule(MEMBERS),
    "POST lobbies/{lobby_id}/decline": Rule(AN_INVITEE, stage="inviting"),
    "DELETE lobbies/{lobby_id}/invited/{player_id}": Rule(THE_HOST),
    "POST lobbies/{lobby_id}/bots": Rule(THE_HOST, {"level": "easy"}),
    "DELETE lobbies/{lobby_id}/members/{member_id}": Rule(THE_HOST),
    "POST lobbies/{lobby_id}/start": Rule(THE_HOST, stage="full"),
    "GET tournament-invites/{code}": Rule(ANYONE, stage="entered"),
    "GET tournaments": Rule(SIGNED_IN, stage="entered"),
    "POST tournaments": Rule(SIGNED_IN, CUP),
    "POST tournaments/join": Rule(SIGNED_IN, {"code": "{code}"}, "entered"),
    "GET tournaments/{tournament_id}": Rule(ENTRANTS, stage="paired"),
    "GET tournaments/{tournament_id}/pairings": Rule(ENTRANTS, stage="paired"),
    "POST tournaments/{tournament_id}/withdraw": Rule(ENTRANTS, stage="paired"),
    "POST tournaments/{tournament_id}/start": Rule(THE_ORGANISER, stage="entered"),
    "POST tournaments/{tournament_id}/end-round": Rule(THE_ORGANISER, {"round": 1}, "paired"),
    "POST tournaments/{tournament_id}/end-break": Rule(THE_ORGANISER, {"round": 1}, "paired"),
    "POST tournaments/{tournament_id}/finish": Rule(THE_ORGANISER, stage="paired"),
    "POST tournaments/{tournament_id}/cancel": Rule(THE_ORGANISER, stage="paired"),
    "DELETE tournaments/{tournament_id}/entrants/{player_id}": Rule(THE_ORGANISER, stage="paired"),
    "GET matches": Rule(SIGNED_IN, stage="playing"),
    "GET matches/{match_id}": Rule(ONLOOKERS, stage="playing"),
    "GET matches/{match_id}/frames": Rule(ONLOOKERS, stage="playing"),
    "GET matches/{match_id}/presence": Rule(ONLOOKERS, stage="playing"),
    "GET matches/{match_id}/record": Rule(ONLOOKERS, stage="over"),
    "POST matches/{match_id}/moves": Rule(THE_MOVER, MOVE, "playing"),
    "POST matches/{match_id}/preview": Rule(THE_MOVER, ROTATION, "playing"),
    "POST matches/{match_id}/hint": Rule(THE_MOVER, stage="hinted"),
    "GET matches/{match_id}/analysis": Rule(ONLOOKERS, stage="finished"),
    "POST matches/{match_id}/resign": Rule(MEMBERS, stage="playing"),
    "POST matches/{match_id}/emotes": Rule(MEMBERS, {"emote": "hello"}, "playing"),
}
# Files, not operations, and open to all.
DOCUMENTS = ("openapi.json", "asyncapi.json", "samples.json", "games/chabyrinthe/art/home.svg")

# By type, then by what sets it apart from others of that type.
MESSAGES = {
    "auth": Rule(SIGNED_IN),
    "ping": Rule(SIGNED_IN, {}),
    "subscribe match": Rule(ONLOOKERS, {"match": "{match_id}", "presence": True}),
    "subscribe lobby": Rule(ONLOOKERS, {"lobby": "{lobby_id}", "presence": True}),
    "subscribe tournament": Rule(ENTRANTS, {"tournament": "{tournament_id}"}),
    "unsubscribe tournament": Rule(SIGNED_IN, {"tournament": "{tournament_id}"}),
    "subscribe home": Rule(SIGNED_IN, {"home": True}),
    "unsubscribe home": Rule(SIGNED_IN, {"home": True}),
    "unsubscribe match": Rule(SIGNED_IN, {"match": "{match_id}"}),
    "unsubscribe lobby": Rule(SIGNED_IN, {"lobby": "{lobby_id}"}),
    "emote": Rule(MEMBERS, {"match": "{match_id}", "emote": "hello"}),
    "move": Rule(THE_MOVER, {"match": "{match_id}", **MOVE}),
}


def filled(body, ids):
    return {key: one.format(**ids) if isinstance(one, str) else one for key, one in body.items()}


def views_under(patterns, prefix=""):
    for entry in patterns:
        if isinstance(entry, URLResolver):
            yield from views_under(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern).lstrip("^"), entry.callback


def test_no_route_or_message_is_missing_from_the_tables():
    routes = list(routes_of(urlpatterns))
    names = {f"{one.method.upper()} {one.path.removeprefix('/api/v1/')}" for one in routes}
    assert names == set(ROUTES)
    endpoints = {one.endpoint for one in routes}
    others = [
        path
        for path, view in views_under(urlpatterns)
        if path.startswith("api/") and getattr(view, "cls", None) not in endpoints
    ]
    assert len(others) == len(DOCUMENTS), others
    types = {message.__struct_config__.tag for message in get_args(ClientMessage)}
    assert types == {name.split()[0] for name in MESSAGES}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_contract_needs_no_token(client, name):
    assert client.get(f"/api/v1/{name}").status_code == 200


def hold_tournament(cast, stage):
    made, last = cast["host"].post("/tournaments", **CUP).json(), Caller("An entrant")
    # An even number: a bye is drawn by lot, and would change what a withdrawal has to do.
    for entrant in (cast["member"], cast["banned"], Caller("Another entrant"), last):
        entrant.post("/tournaments/join", code=made["code"])
    if stage == "paired":
        cast["host"].post(f"/tournaments/{made['id']}/start")
    return {"tournament_id": made["id"], "code": made["code"], "player_id": last.id}


def lay_table(cast, stage, public):
    if stage in ("entered", "paired"):
        return hold_tournament(cast, stage)
    host = cast["host"].player
    lobby = open_lobby(host, "chabyrinthe", seats=4, public=public, sandbox={"seed": "a"})
    for role in ("member", "banned"):
        lobby = lobbies.join(cast[role].player, lobby.code)
    ids = {"lobby_id": lobby.id, "code": lobby.code, "member_id": lobby.members.all()[2].id}
    if stage == "inviting":
        Lobby.objects.filter(id=lobby.id).update(inviting=True)
        lobby.invitations.create(player=cast["spectator"].player)
    elif stage != "open":
        lobbies.add_bot(host, lobby.id, "easy")
    if stage == "hinted":
        Lobby.objects.filter(id=lobby.id).update(coach=True)
    if stage in ("playing", "hinted", "finished", "over"):
        position = lobbies.start(host, lobby.id)
        ids["match_id"] = position.info.id
    if stage == "hinted":
        coaching.keep_hint(position, *advise(position.info.terms, position.state))
    if stage == "finished":
        for role in ("host", "member", "banned"):
            matches.resign(cast[role].id, ids["match_id"])
    if stage == "over":
        matches.abort(ids["match_id"])
    return ids


def ways_in(player):
    ids = {
        "identity_id": player.identities.create(issuer="https://example.org", subject="1").id,
        "recovery_code": recovery.make(player.tokens.get(), None)[0],
    }
    for purpose in (links.Purpose.CONFIRM, links.Purpose.RESET):
        email = player.emails.create(confirmed=purpose.needs_confirmed)
        ids[purpose] = token_of(links.path(purpose, email))
    return ids


def belongings(member):
    players.upgrade(member.player, ACCOUNT["username"], PASSWORD, None)
    # No node runs in these tests, so nothing is ever sent to it.
    app = ThirdParty.objects.create(name="An app", webhook_url="")
    return {
        **ways_in(Player.objects.get(id=member.id)),
        "app": app.id,
        "token_id": member.player.tokens.get().id,
        "device_id": member.post("/me/devices", app=app.id, token="a phone").json()["id"],
        "ticket_id": member.post("/matchmaking", game="chabyrinthe", seats=4).json()["id"],
        "player_id": Caller("Someone").id,
        "friend_code": Caller("Someone else").player.friend_code,
        "game": "chabyrinthe",
        "word": "chat",
        "other": "chaton",
        "provider": "google",
    }


def everything_stored():
    models = [one for one in apps.get_models() if one.__module__.split(".")[0] != "django"]
    return {model: list(model.objects.order_by("pk").values()) for model in models}


@pytest.mark.django_db
@pytest.mark.parametrize("name", ROUTES)
def test_route(settings, name):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.EMAIL_URL = "smtp://127.0.0.1:9"
    rule, (method, template) = ROUTES[name], name.split()
    cast = {role: Caller(role) for role in ROLES[1:]}
    owned = belongings(cast["member"])
    private, public = (owned | lay_table(cast, rule.stage, public) for public in (False, True))
    Player.objects.filter(id=cast["banned"].id).update(banned_at=now())
    before, verdicts = everything_stored(), {}
    for role in ROLES:
        ids = public if role in ("nobody", "spectator", "banned") else private
        path = template.format(**ids)
        body = json.dumps(filled(rule.body, ids)) if rule.body else ""
        client = cast[role].client if role in cast else Client()
        with transaction.atomic():
            url = path if path.startswith("/") else f"/api/v1/{path}"
            answer = client.generic(method, url, body, "application/json")
            verdicts[role] = OK if answer.status_code < 300 else answer.json()["code"]
            assert verdicts[role] == OK or everything_stored() == before, f"{role} left a trace"
            transaction.set_rollback(True)
    assert verdicts == dict(zip(ROLES, rule.verdicts, strict=True))


@pytest.fixture(scope="module")
def connected(server):
    """On a real server: each role's token, and the table that it tries."""
    with ExitStack() as stack:
        cast = {role: stack.enter_context(closing(App(server))) for role in ROLES[1:]}
        seated = [cast["host"], cast["member"], cast["banned"]]
        private, public = (Table(seated, "chabyrinthe", public=one) for one in (False, True))
        cup = cast["host"].post("/tournaments", **CUP).json()
        cast["member"].post("/tournaments/join", code=cup["code"])
        private.tournament = public.tournament = cup["id"]
        ban = (
            f"Player.objects.filter(id={cast['banned'].id!r}).update(banned_at='2020-01-01T00:00Z')"
        )
        server.run("shell", "-c", f"from players.models import Player; {ban}", check=True)
        yield {
            role: (
                cast[role].token if role in cast else None,
                public if role in ("nobody", "spectator", "banned") else private,
            )
            for role in ROLES
        }


def socket_verdict(socket, token, name, body):
    # The message is sent without waiting, as a client that ignores a refusal would.
    with suppress(ConnectionClosed):
        if token or body is None:
            socket.send("auth", id="tried" if body is None else "first", token=token or "none")
        if body is not None:
            socket.send(name.split()[0], id="tried", **body)
    while True:
        message = msgspec.json.decode(socket.wire.recv(30))
        if message["type"] == "error":
            break
        if message.get("id") == "tried":
            return OK
    if message["code"] in (SIGN_IN, BANNED):
        with pytest.raises(ConnectionClosed):
            socket.wire.recv(30)
    return message["code"]


@pytest.mark.parametrize("name", MESSAGES)
def test_message(server, connected, name):
    rule, verdicts = MESSAGES[name], {}
    for role, (token, table) in connected.items():
        ids = {
            "match_id": table.match,
            "lobby_id": table.lobby["id"],
            "tournament_id": table.tournament,
        }
        body = None if rule.body is None else filled(rule.body, ids)
        with closing(Socket(server)) as socket:
            verdicts[role] = socket_verdict(socket, token, name, body)
    assert verdicts == dict(zip(ROLES, rule.verdicts, strict=True))

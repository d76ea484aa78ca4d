"""Players for tests that run in the server's place, and apps that call it without a network."""

import secrets
from datetime import timedelta

from django.test import Client

from api_schema.wire import now
from games import verbs
from games.engine import loading
from lobbies import verbs as lobbies
from lobbies.models import Node, Presence
from players.verbs import welcome_guest
from tests.support.stored import open_lobby, play


class Caller:
    """A player with a token. Unlike `App`, it sees the test's own database and clock."""

    def __init__(self, name="Zoé", registered=False):
        self.player, self.token = welcome_guest(name, "fr")
        self.id = self.player.id
        if registered:
            self.player.username = secrets.token_hex(6)
            self.player.save()
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"})

    def get(self, path, **params):
        return self.client.get(f"/api/v1{path}", params)

    def post(self, path, **body):
        return self.client.post(f"/api/v1{path}", body, content_type="application/json")

    def patch(self, path, **body):
        return self.client.patch(f"/api/v1{path}", body, content_type="application/json")

    def delete(self, path):
        return self.client.delete(f"/api/v1{path}")


def code_of(caller):
    return caller.get("/me").json()["friend_code"]


def befriend(asker, other):
    asker.post("/friends", code=code_of(other))
    assert other.post("/friends", player=asker.id).json()["status"] == "friend"


def connect(caller):
    node = Node.objects.create(id=caller.id, seen_at=now() + timedelta(hours=1))
    Presence.objects.create(node=node, player=caller.id)


def seat(callers, game="chabyrinthe", **terms):
    """Start a match between these callers. Gives its id."""
    host, *others = (caller.player for caller in callers)
    lobby = open_lobby(host, game, seats=len(callers), **terms)
    for player in others:
        lobbies.join(player, lobby.code)
    return lobbies.start(host, lobby.id).info.id


def begun(callers, **terms):
    """As `seat`, with a first move played: without one, no match is rated."""
    match = seat(callers, **terms)
    play(loading.load(match).position)
    return match


def beat(winner, *losers, **terms):
    """Play a match that the losers resign, first to last. Gives its id."""
    match = begun([winner, *losers], **terms)
    for loser in losers:
        verbs.resign(loser.id, match)
    return match

"""A match that the service arranges has a lobby to read, with which nothing else can be done."""

import pytest

from games.engine import dealing
from games.engine.dealing import Order
from lobbies import arranging
from players.models import Player
from tests.support.app import expect


@pytest.fixture
def arranged(callers, settings):
    settings.SANDBOX = False
    ana, bob, *_ = (Player.objects.get(id=caller.id) for caller in callers)
    deck = dealing.find_deck("chabyrinthe", None)
    order = Order(deck, {}, 0, seed="fixed", coach=True, occasion="tournament")
    return arranging.deal(order, [bob, "easy", ana]).info


def test_it_is_dealt_in_the_order_given_and_is_no_sandbox(callers, arranged):
    ana, bob, *_ = callers
    frame = expect(ana.get(f"/matches/{arranged.id}"), 200)
    assert [(seat["player"], seat["bot"]) for seat in frame["seats"]] == [
        (bob.id, None),
        (None, "easy"),
        (ana.id, None),
    ]
    assert (frame["occasion"], frame["coach"], frame["sandbox"]) == ("tournament", True, False)
    home = expect(bob.get("/me/home"), 200)
    assert ([one["occasion"] for one in home["my_turn"]], home["lobbies"]) == (["tournament"], [])


def test_its_lobby_can_be_read_but_not_joined_or_used_again(callers, arranged):
    ana, bob, cleo, _ = callers
    path = f"/lobbies/{arranged.lobby}"
    lobby = expect(ana.get(path), 200)
    assert (lobby["status"], lobby["match"], lobby["host"]) == ("playing", arranged.id, None)
    expect(cleo.get(path), 404, "not_found")
    expect(cleo.post("/lobbies/join", code=lobby["code"]), 404, "not_found")
    expect(cleo.post("/lobbies/join", code=lobby["invite_url"]), 404, "not_found")
    expect(ana.post(f"{path}/leave"), 204)
    expect(bob.post(f"/matches/{arranged.id}/resign"), 200)
    after = expect(bob.get(path), 200)
    assert after["status"] == "closed"
    assert after["version"] > lobby["version"]
    expect(bob.post(f"{path}/ready"), 409, "lobby_closed")
    expect(bob.post(f"{path}/start"), 403, "forbidden")
    expect(bob.post(f"{path}/bots", level="easy"), 403, "forbidden")

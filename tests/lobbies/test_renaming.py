"""A member's new name is a change to the lobby."""

import pytest

from tests.players.callers import PASSWORD
from tests.support.app import expect
from tests.support.people import Caller


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("method", "path", "status"), [("patch", "me", 200), ("post", "auth/register", 201)]
)
def test_a_new_name_makes_a_new_version_of_the_members_lobbies_only(method, path, status):
    host, member = Caller(), Caller("Léo")
    joined, other = (expect(host.post("/lobbies", game="carrefour"), 201) for _ in range(2))
    joined = expect(member.post("/lobbies/join", code=joined["code"]), 200)
    body = {"name": "Léon", "username": "leon", "password": PASSWORD}
    send = getattr(member.client, method)
    expect(send(f"/api/v1/{path}", body, content_type="application/json"), status)
    lobby = expect(host.get(f"/lobbies/{joined['id']}"), 200)
    assert (lobby["version"], lobby["members"][1]["name"]) == (joined["version"] + 1, "Léon")
    assert expect(host.get(f"/lobbies/{other['id']}"), 200) == other

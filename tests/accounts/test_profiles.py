"""What a profile needs: a relation, a rating over time, a friend's link and its QR code."""

import pytest
import zxingcpp
from PIL import Image, ImageOps

from accounts import verbs as accounts
from accounts.home import marks
from games.models import Rating, RatingChange
from games.views import rating_history
from tests.support.app import expect
from tests.support.people import Caller, beat, befriend, code_of, connect

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return Caller("Ana", registered=True)


@pytest.fixture
def bob():
    return Caller("Bob", registered=True)


def relation(caller, other):
    return expect(caller.get(f"/players/{other.id}/relation"), 200)


def history(caller, other):
    return expect(caller.get(f"/players/{other.id}/ratings/chabyrinthe"), 200)


def meet(ana, bob):
    beat(ana, bob)


def ask(ana, bob):
    ana.post("/friends", code=code_of(bob))


def be_asked(ana, bob):
    ask(bob, ana)


def be_declined(ana, bob):
    ask(ana, bob)
    bob.delete(f"/friends/{ana.id}")


def block(ana, bob):
    ana.post("/me/blocks", player=bob.id)


def hide(ana, bob):
    bob.patch("/me", requests_by_code_only=True, invitations_from_friends_only=True)


@pytest.mark.parametrize(
    ("steps", "friendship", "can_befriend", "can_invite"),
    [
        ([], "none", False, False),
        ([meet], "none", True, True),
        ([meet, hide], "none", False, False),
        ([meet, block], "none", False, False),
        ([meet, be_declined], "none", False, True),
        ([be_declined, be_asked], "received", True, False),
        ([ask], "sent", False, False),
        ([be_asked, hide], "received", True, False),
        ([befriend, hide], "friend", False, True),
    ],
)
def test_a_relation_foretells_the_answers(ana, bob, steps, friendship, can_befriend, can_invite):
    for step in steps:
        step(ana, bob)
    said = relation(ana, bob)
    assert (said["friendship"], said["blocked"]) == (friendship, block in steps)
    assert (said["can_befriend"], said["can_invite"]) == (can_befriend, can_invite)
    invited = ana.post("/lobbies", game="carrefour", invite=[bob.id])
    assert (invited.status_code == 201) == can_invite
    ana.post("/friends", player=bob.id)
    assert (relation(ana, bob)["friendship"] != friendship) == can_befriend


def test_a_relation_has_the_score_and_never_tells_of_the_others_block(ana, bob):
    for winner, loser in ((ana, bob), (ana, bob), (bob, ana)):
        beat(winner, loser)
    connect(bob)
    before = relation(ana, bob)
    assert [before[key] for key in ("wins", "draws", "losses", "connected")] == [2, 0, 1, None]
    block(bob, ana)
    assert relation(ana, bob) == before


def test_only_friends_are_seen_to_be_there(ana, bob):
    asker, asleep = Caller(), Caller()
    befriend(ana, bob)
    befriend(ana, asleep)
    ask(asker, ana)
    connect(asker)
    before = marks.read([ana.id])
    connect(bob)
    assert marks.read([ana.id]) != before
    home = ana.get("/me/home").json()
    assert home["connected_friends"] == [{"player": bob.id, "name": "Bob"}]
    assert [one["player"] for one in home["friend_requests"]] == [asker.id]
    assert relation(ana, bob)["connected"] is True
    block(bob, ana)
    assert ana.get("/me/home").json()["connected_friends"] == []


def test_a_history_is_the_players_own_changes_without_their_hours_or_rivals(ana, bob):
    stranger = Caller()
    assert history(stranger, ana) == {"rank": None, "points": []}
    for winner, loser in ((ana, bob), (bob, ana), (ana, bob), (ana, bob)):
        beat(winner, loser, rated=True)
    beat(bob, ana, game="carrefour", rated=True)
    own = ana.get("/me/ratings", game="chabyrinthe").json()["results"][::-1]
    points = [
        {"day": one["at"][:10], "matches": number, "rating": one["after"]}
        for number, one in enumerate(own, 1)
    ]
    assert history(stranger, ana) == {"rank": 1, "points": points}
    assert history(stranger, bob)["rank"] == 2
    accounts.ban(ana.player)
    assert history(stranger, bob)["rank"] == 1
    for path in ("ratings/chabyrinthe", "relation"):
        expect(stranger.get(f"/players/{ana.id}/{path}"), 404, "not_found")
    expect(stranger.get(f"/players/{bob.id}/ratings/chess"), 404, "not_found")


def test_a_long_history_is_thinned_and_ends_with_the_latest(ana, bob, monkeypatch):
    monkeypatch.setattr(rating_history, "MOST_POINTS", 3)
    for _ in range(8):
        beat(ana, bob, rated=True)
    points = history(bob, ana)["points"]
    ratings = [one.after for one in RatingChange.objects.filter(player=ana.id).order_by("at")]
    assert [(one["matches"], one["rating"]) for one in points] == [
        (number, ratings[number - 1]) for number in (2, 5, 8)
    ]
    assert points[-1]["rating"] == Rating.objects.get(player=ana.id).rating


@pytest.mark.parametrize(
    "pasted", ["https://play.example.org/friend/{}", "Add me! http://h/friend/{}?from=mail Bye"]
)
def test_a_friends_link_works_as_their_code(ana, bob, pasted):
    asked = ana.post("/friends", code=pasted.format(code_of(bob).lower()))
    assert expect(asked, 201)["player"] == bob.id


@pytest.mark.any_store
def test_a_qr_code_decodes_to_its_link_and_leads_to_no_other_site(ana):
    code = expect(ana.client.get("/api/v1/qr", {"path": "/invite/K7M2QX?é"}), 200)
    assert code["url"] == "http://testserver/invite/K7M2QX?%C3%A9"
    side = len(code["rows"])
    squares = bytes(255 * (square == "0") for row in code["rows"] for square in row)
    picture = ImageOps.expand(Image.frombytes("L", (side, side), squares), 4, 255)
    [read] = zxingcpp.read_barcodes(ImageOps.scale(picture, 4, Image.Resampling.NEAREST))
    assert read.text == code["url"]
    for path in (".example.org/", "@example.org", "https://example.org", "/" + "é" * 100):
        assert (
            expect(ana.client.get("/api/v1/qr", {"path": path}), 400, "invalid")["field"] == "path"
        )

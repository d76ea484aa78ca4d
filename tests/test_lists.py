"""Every list runs the same number of queries, however long it is."""

from typing import get_origin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from api_schema.contract.routes import routes_of
from api_schema.wire import Page
from config.urls import urlpatterns
from games.engine import loading
from games.models import Deck, WordDispute
from lobbies import verbs as lobbies
from players import tokens
from players.models import App
from tests.support.app import expect
from tests.support.people import Caller, beat, befriend, seat
from tests.support.stored import open_lobby, play

# Paths, with each query that takes another way through the code.
LISTS = {
    "games": [{}],
    "me/tokens": [{}],
    "me/devices": [{}],
    "me/identities": [{}],
    "me/blocks": [{}],
    "me/ratings": [{}],
    "me/opponents": [{}],
    "friends": [{}],
    "reports": [{}],
    "disputes": [{}],
    "leaderboards/{game}": [{}, {"friends": "true"}],
    "lobbies": [{}, {"mine": "true"}, {"playing": "true"}],
    "tournaments": [{}, {"finished": "false"}],
    "matches": [{}, {"status": "finished"}, {"my_turn": "true"}, {"order": "moved"}],
    "matches/{match_id}/frames": [{}],
}
# Not paged, but they grow all the same.
WHOLES = ["me/stats", "matches/{over_id}/record"]


def test_no_list_is_missing():
    paged = {
        route.template
        for route in routes_of(urlpatterns)
        if get_origin(route.operation.answer) is Page
    }
    # The emotes and the art are not stored.
    assert paged - {"emotes", "games/{game}/art"} == set(LISTS)


def grow(me, app, match):
    """Add one more of everything."""
    rival, pest = Caller(registered=True), Caller()
    Deck.objects.create(game="chabyrinthe", slug=rival.id, name="More", cards={})
    tokens.issue(me.player)
    me.player.identities.create(issuer="https://example.org", subject=rival.id, app=app)
    expect(me.post("/me/devices", app=app.id, token=rival.id), 201)
    expect(me.post("/me/blocks", player=pest.id), 201)
    expect(me.post("/reports", player=pest.id, reason="other"), 201)
    befriend(me, rival)
    WordDispute.objects.create(player=me.player, kind="add", word=rival.id)
    beat(me, rival, rated=True)
    seat([me, rival], public=True, sandbox={"seed": "a"})
    lobbies.add_bot(None, open_lobby(rival.player, "chabyrinthe", public=True).id, "easy")
    cup = expect(rival.post("/tournaments", name="Cup", game="carrefour", format="swiss"), 201)
    expect(me.post("/tournaments/join", code=cup["code"]), 200)
    play(loading.load(match).position)


def measure(me, match):
    over = seat([me, Caller()])
    for _ in range(loading.load(match).position.version):
        play(loading.load(over).position)
    expect(me.post(f"/matches/{over}/resign"), 200)
    costs, sizes = {}, {}
    for template, queries in (LISTS | {whole: [{}] for whole in WHOLES}).items():
        path = "/" + template.format(game="chabyrinthe", match_id=match, over_id=over)
        for query in queries:
            with CaptureQueriesContext(connection) as run:
                answer = me.get(path, **query)
            expect(answer, 200)
            costs[template, str(query)], sizes[template, str(query)] = len(run), len(answer.content)
    return costs, sizes


@pytest.mark.django_db
def test_a_longer_list_takes_no_more_queries():
    me = Caller(registered=True)
    app = App.objects.create(name="An app", webhook_url="")
    match = seat([me, Caller()])
    grow(me, app, match)
    costs, short = measure(me, match)
    for _ in range(10):
        grow(me, app, match)
    later, long = measure(me, match)
    assert later == costs
    assert [name for name in short if long[name] <= short[name] and name[0] != "me/stats"] == []
    assert max(costs.values()) <= 4

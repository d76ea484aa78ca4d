import json

import pytest

from lobbies.socket import match_feed
from lobbies.socket.line import Line
from tests.support.stored import deal, play


class Listener(Line):
    def __init__(self, player):
        super().__init__(None, "en", "")
        self.player, self.heard = player, []

    def say_text(self, text):
        self.heard.append(text)


@pytest.mark.django_db
def test_a_thousand_spectators_share_one_encoding_of_the_public_frame():
    position = play(deal("chabyrinthe", public=True))
    players = [Listener(sitter.player) for sitter in position.sitting.sitters]
    spectators = [Listener(f"spectator {number}") for number in range(1000)]
    feed = match_feed.MatchFeed(position.sitting.id)
    feed.followers = dict.fromkeys([*spectators, *players], 0)
    feed.offer(position)

    [public] = spectators[0].heard
    assert all(text is public for one in spectators for text in one.heard)
    assert {len(one.heard) for one in spectators} == {1}
    assert json.loads(public)["frame"]["you"] is None
    assert [json.loads(one.heard[0])["frame"]["you"] for one in players] == [0, 1]

from random import Random

import pytest

from accounts import verbs as accounts
from api_schema.wire import now
from games import ranks
from games.models import Rating, Rung
from players.models import Player
from tests.support.people import Caller, beat

pytestmark = pytest.mark.django_db

GAME = "chabyrinthe"


def leaderboard(caller, limit):
    lines, link = [], f"/api/v1/leaderboards/{GAME}?limit={limit}"
    while link:
        page = caller.client.get(link).json()
        lines += [(line["rank"], line["player"]) for line in page["results"]]
        link = page["next"]
    return lines


def counted_by_hand():
    rows = Rating.objects.filter(game=GAME, player__banned_at=None).order_by("-rating", "-id")
    return [(1 + sum(other.rating > row.rating for other in rows), row.player_id) for row in rows]


def test_ranks_are_exact_whatever_the_task_has_yet_to_count(monkeypatch):
    monkeypatch.setattr(ranks, "_BATCH", 3)
    luck, reader, players = Random(1), Caller(), []

    def rate(player):
        skill = {"mu": 25, "sigma": 8, "rating": luck.randrange(-2, 4) / 10, "updated_at": now()}
        for game in luck.sample([GAME, "carrefour"], luck.randint(1, 2)):
            Rating.objects.update_or_create(player=player, game=game, defaults=skill)

    for step in range(40):
        players.append(Player.objects.create(name="Zoé"))
        rate(players[-1])
        rate(luck.choice(players))
        if step % 2:
            ranks.count_some()
        if step % 5 == 4:
            banned = Player.objects.filter(id=luck.choice(players).id)
            banned.update(banned_at=luck.choice([now(), now(), None]))
        if step % 8 == 7:
            accounts.delete(players.pop(luck.randrange(len(players))))
        if step % 4 == 3:
            assert leaderboard(reader, luck.randint(2, 6)) == counted_by_hand()
    while ranks.count_some():
        pass
    assert sum(Rung.objects.values_list("players", flat=True)) == Rating.objects.count()
    assert leaderboard(reader, 7) == counted_by_hand()


def test_a_rated_match_moves_its_players_to_other_rungs():
    zoe, leo = Caller(registered=True), Caller(registered=True)
    for winner, loser in ((zoe, leo), (leo, zoe), (leo, zoe)):
        beat(winner, loser, rated=True)
        ranks.count_some()
        held = Rung.objects.exclude(players=0).values_list("rating", "players")
        assert set(held) == {(one.rating, 1) for one in Rating.objects.all()}

"""The check for lost notices, on a node that has few of the service's players."""

import pytest
from django.db import connection

from games import verbs
from games.engine import recent
from tests.support.stored import deal, play

pytestmark = pytest.mark.django_db


def first_player(position):
    return position.info.sitters[0].player


def play_on(position, moves):
    for _ in range(moves):
        position = play(position)
    return position


def test_going_by_player_finds_what_going_by_move_finds(monkeypatch):
    idle, moving, ending, other = (play(deal()) for _ in range(4))
    ended = verbs.abort(deal().info.id)
    by_move, by_player = recent.RecentMoves(), recent.RecentMoves()
    for reader in (by_move, by_player):
        reader.read(set())
    play_on(moving, 2)
    play_on(other, 6)
    verbs.abort(ending.info.id)
    new, brief = deal(), verbs.abort(deal().info.id)
    players = set(map(first_player, (idle, moving, ending, ended, new, brief)))
    firsts = ((moving, 2), (ending, 2), (new, 0), (brief, 0))
    wanted = sorted((first_player(one), one.info.id, first) for one, first in firsts)
    assert sorted(by_move.read(players)) == wanted
    monkeypatch.setattr(recent, "_FEW", 0)
    monkeypatch.setattr(recent, "_BY_MOVE", None)
    assert sorted(by_player.read(players)) == wanted


@pytest.mark.any_store
def test_its_work_does_not_grow_with_the_moves_of_other_nodes(monkeypatch):
    monkeypatch.setattr(recent, "_FEW", 0)
    mine, theirs, work = deal(), deal(), []
    for moves in (4, 40):
        reader = recent.RecentMoves()
        reader.read(set())
        theirs = play_on(theirs, moves)
        steps = []
        connection.connection.set_progress_handler(lambda steps=steps: steps.append(1), 1)
        try:
            assert reader.read({first_player(mine)}) == []
        finally:
            connection.connection.set_progress_handler(None, 0)
        work.append(len(steps))
    assert 0 < work[1] <= work[0]

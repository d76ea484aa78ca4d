"""Players and matches made through the verbs, for tests that run in the server's place."""

import msgspec

from games import verbs
from games.engine import loading
from games.verbs.playing import Request
from lobbies import verbs as lobbies
from lobbies.wire import AnyNewLobby
from players.verbs import welcome_guest


def guest(name="Zoé"):
    return welcome_guest(name, "fr")[0]


def open_lobby(host, game="carrefour", **terms):
    return lobbies.create(host, msgspec.convert({"game": game, **terms}, AnyNewLobby))


def deal(game="carrefour", humans=2, bots=(), **terms):
    """The first position of a new match."""
    host, *others = (guest(f"Player {seat}") for seat in range(humans))
    terms = {"seats": humans + len(bots), "sandbox": {"seed": "a"}, **terms}
    lobby = open_lobby(host, game, **terms)
    for player in others:
        lobbies.join(player, lobby.code)
    for level in bots:
        lobbies.add_bot(host, lobby.id, level)
    return lobbies.start(host, lobby.id)


def latest(position):
    return loading.load(position.info.id).position


def asking(position, key=None, choice=0):
    """For a legal action, by default the first."""
    info = position.info
    action = info.referee.legal_actions(position.state)[choice]
    return Request(info.sitters[position.turn].player, info.id, position.version, action, key, None)


def play(position, key=None, choice=0):
    return verbs.play(*asking(position, key, choice)).position

"""What a node does by itself about lobbies, tickets and sockets."""

from lobbies import idleness, presence
from lobbies.matchmaking import pairing, tickets
from lobbies.socket import presence_feed, switchboard
from runtime.chores import HOUR, Chore, threaded

CHORES: list[Chore] = [
    (switchboard.CHECK_EVERY, switchboard.check_all),
    (0.2, presence.roll.write),
    (0.1, presence_feed.push),
    (60, threaded(presence.sweep)),
    (0.5, threaded(lambda: tickets.keep_alive(presence.roll.has_socket))),
    (1, threaded(pairing.pair_all)),
    (HOUR, threaded(tickets.prune)),
    (60, threaded(idleness.close_idle)),
]

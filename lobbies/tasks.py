"""What a node does by itself about lobbies, tickets, the daily deal and tournaments."""

from lobbies import idleness
from lobbies.daily import bot
from lobbies.daily.verbs import close_past_days
from lobbies.matchmaking import pairing, tickets
from lobbies.tournaments import tasks as tournaments
from runtime.node import Node
from runtime.tasks import HOUR, threaded
from runtime.threads import in_thread


async def _close_past_days() -> None:
    while await in_thread(close_past_days):
        pass


async def _pair() -> None:
    while await in_thread(pairing.pair_some):
        pass


def register(node: Node) -> None:
    node.every(1, _pair)
    node.every(HOUR, threaded(tickets.prune))
    node.every(60, threaded(idleness.close_idle))
    node.every(60, _close_past_days)
    node.every(bot.EVERY, bot.play_due)
    tournaments.register(node)

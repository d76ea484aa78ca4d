"""What a node does by itself about matches."""

from django.conf import settings

from games import ranks
from games.coach.worker import LOOK_EVERY, worker
from games.engine import clock, outages, reminders
from games.engine.bot_turns import BotTurns
from games.history import packing
from runtime.node import Node
from runtime.piecemeal import piecemeal
from runtime.tasks import on_one_node


def register(node: Node) -> None:
    # So that no client is shown a deadline that has passed.
    node.before_serving(outages.make_good)
    bot_turns = BotTurns()
    node.every(clock.TICK, lambda: clock.tick(bot_turns))
    node.every(reminders.EVERY, on_one_node(reminders.EVERY, reminders.remind))
    node.every(10, piecemeal(ranks.count_some))
    if settings.PACK_MATCHES:
        node.every(packing.EVERY, piecemeal(packing.pack_next))
    node.on_stop(bot_turns.stop)
    worker.bots_are_busy = bot_turns.are_under_way
    node.every(LOOK_EVERY, worker.analyse_those_due)
    node.on_stop(worker.stop)

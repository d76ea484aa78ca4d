"""What a node does by itself about players."""

from players import courier, departures, moderation, outbox, receipts
from runtime.chores import HOUR, Chore, threaded

CHORES: list[Chore] = [
    (courier.TICK, courier.tick),
    (30, threaded(moderation.enforce_bans)),
    (60, threaded(departures.finish_deletions)),
    (60, threaded(departures.prune_guests)),
    (HOUR, threaded(receipts.prune)),
    (HOUR, threaded(outbox.prune)),
]

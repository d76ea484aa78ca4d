"""What a node does by itself about players."""

from players import receipts
from runtime.chores import HOUR, Chore, threaded

CHORES: list[Chore] = [(HOUR, threaded(receipts.prune))]

"""What a node does by itself about lobbies and sockets."""

from lobbies.socket import switchboard
from runtime.chores import Chore

CHORES: list[Chore] = [(switchboard.CHECK_EVERY, switchboard.check_all)]

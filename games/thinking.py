"""What runs in a bot's own process. No Django here, so that it starts quickly."""

import os
import signal
from multiprocessing import parent_process
from random import Random
from threading import Thread
from typing import Any

from games.rules.base import Action, Level
from games.terms import Terms


def settle_in() -> None:
    # Ctrl-C reaches the whole process group, and the server ends its bots itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_die_with_the_server, daemon=True).start()


def think(terms: Terms, state: Any, level: Level, luck: str) -> Action:
    action: Action = terms.referee().choose(state, level, Random(luck))
    return action


def _die_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)

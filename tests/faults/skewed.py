"""`tablee`, whose time of day jumps to the timestamp in the file `clock` at each SIGUSR1.

It also packs a match as soon as it has ended, so that late retries and resumes meet packs.
"""

import os
import signal
import sys
from datetime import timedelta
from pathlib import Path

import django
import time_machine

sys.path.insert(0, str(Path(__file__).parents[2]))


def set_clock(*_):
    time_machine.travel(float(Path("clock").read_text())).start()


def pack_at_once():
    from games.history import packing

    packing.SETTLED_AFTER, packing.EVERY = timedelta(0), 0.5


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, set_clock)
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    pack_at_once()
    from config.cli import main

    main()

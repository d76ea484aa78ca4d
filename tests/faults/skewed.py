"""`tablee`, whose time of day jumps to the timestamp in the file `clock` at each SIGUSR1."""

import signal
import sys
from pathlib import Path

import time_machine

sys.path.insert(0, str(Path(__file__).parents[2]))


def set_clock(*_):
    time_machine.travel(float(Path("clock").read_text())).start()


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, set_clock)
    from config.cli import main

    main()

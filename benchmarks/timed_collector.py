"""The service's settings, in a process that writes down its longest pause for garbage."""

import gc
import os
from pathlib import Path
from time import perf_counter

from config.settings import *  # noqa: F403

_began = _longest = 0.0


def _time(phase: str, _details: dict[str, int]) -> None:
    global _began, _longest
    if phase == "start":
        _began = perf_counter()
    # Until the node takes the collector over, the process is still starting.
    elif (pause := perf_counter() - _began) > _longest and gc.get_threshold()[0] > 10_000:
        _longest = pause
        Path(os.environ["TABLEE_DATA_DIR"], "longest-pause").write_text(str(1000 * pause))


gc.callbacks.append(_time)

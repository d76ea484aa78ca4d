"""Waiting for, and finding, the processes that tests start."""

import time
from contextlib import suppress
from pathlib import Path

import pytest


def until(condition, within=20, what="the condition"):
    """Wait for a truthy result. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + within
    while not (result := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def children(parent):
    if not Path("/proc/self/stat").exists():
        pytest.skip("this system has no /proc")
    pids = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    return [pid for pid in pids if _parent_of(pid) == parent]


def alive(pid):
    return _parent_of(pid) is not None


def _parent_of(pid):
    with suppress(OSError):
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return None if state == "Z" else int(parent)
    return None

import asyncio
import gc
import sys
import weakref

import pytest

from runtime import collector

pytestmark = pytest.mark.any_store


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def ticks():
    """Let this many seconds' worth go by, with Python's own collector off."""
    ours = collector.Collector()

    async def run(seconds):
        for _ in range(round(seconds / collector.TICK)):
            await ours.tick()

    gc.disable()
    yield lambda seconds: asyncio.run(run(seconds))
    gc.enable()


def old_garbage(ticks):
    knot = Knot()
    ticks(1)
    return weakref.ref(knot)


def test_young_garbage_goes_at_the_next_tick(ticks):
    knot = weakref.ref(Knot())
    assert knot()
    ticks(collector.TICK)
    assert not knot()


def test_old_garbage_stays_until_memory_has_grown_by_half(ticks, monkeypatch):
    knot = old_garbage(ticks)
    ticks(10)
    assert knot()
    heavier = sys.getallocatedblocks() * 1.6
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: heavier)
    ticks(4)
    assert not knot()

    knot = old_garbage(ticks)
    ticks(10)
    assert knot(), "the new weight is the one to grow from"


def test_old_garbage_goes_within_the_hour_however_light(ticks, monkeypatch):
    knot = old_garbage(ticks)
    later = collector.monotonic() + 3601
    monkeypatch.setattr(collector, "monotonic", lambda: later)
    ticks(4)
    assert not knot()

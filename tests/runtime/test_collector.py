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
def sockets():
    return []


@pytest.fixture
def ticks(sockets):
    """Let this many seconds' worth go by, with Python's own collector off."""
    ours = collector.Collector(sockets.__len__)

    async def run(seconds):
        for _ in range(round(seconds / collector.TICK)):
            await ours.tick()

    gc.disable()
    yield lambda seconds: asyncio.run(run(seconds))
    gc.unfreeze()
    gc.enable()


def old_garbage(ticks):
    knot, _crowd = Knot(), [[] for _ in range(collector.MOST_UNFROZEN)]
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
    heavier = (sys.getallocatedblocks() + collector.CACHED_BLOCKS) * 1.6
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: heavier)
    ticks(4)
    assert not knot()

    knot = old_garbage(ticks)
    ticks(10)
    assert knot(), "the new weight is the one to grow from"


def test_a_crowd_is_walked_a_little_at_a_time_as_it_comes(ticks, sockets, monkeypatch):
    ticks(1)
    walked, collect = [], gc.collect

    def counted(generation=2):
        walked.append(sum(len(gc.get_objects(one)) for one in range(generation + 1)))
        collect(generation)

    monkeypatch.setattr(gc, "collect", counted)
    for _ in range(100):
        sockets += [[[] for _ in range(100)] for _ in range(12)]
        ticks(collector.TICK)
    assert collector.MOST_UNFROZEN < max(walked) < 3 * collector.MOST_UNFROZEN


def test_old_garbage_goes_within_the_hour_however_light(ticks, sockets, monkeypatch):
    knot = old_garbage(ticks)
    sockets += range(collector.FEW_CONNECTIONS + 1)
    later = collector.monotonic() + 3601
    monkeypatch.setattr(collector, "monotonic", lambda: later)
    ticks(4)
    assert knot(), "not while a crowd would wait for it"
    sockets.pop()
    ticks(4)
    assert not knot()

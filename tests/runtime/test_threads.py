import asyncio
from threading import Event

import pytest

from api_schema.base import Problem
from runtime import pool
from runtime.threads import in_live_thread

pytestmark = pytest.mark.any_store


def while_all_are_busy(count, meanwhile):
    """The outcomes of the work that `meanwhile` hands in."""

    async def run():
        release, started = Event(), []
        busy = []
        for number in range(count):
            busy.append(in_live_thread(lambda: started.append(1) or release.wait(60)))
            while len(started) <= number:
                await asyncio.sleep(0.01)
        try:
            asked = meanwhile()
        finally:
            release.set()
        await asyncio.gather(*busy)
        return await asyncio.gather(*asked, return_exceptions=True)

    return [one.code if isinstance(one, Problem) else one for one in asyncio.run(run())]


def test_work_past_the_queues_length_is_refused(settings, monkeypatch):
    monkeypatch.setattr(pool, "MOST_WAITING", 2)
    outcomes = while_all_are_busy(
        settings.THREADS, lambda: [in_live_thread(str, n) for n in range(3)]
    )
    assert outcomes == ["0", "1", "unavailable"]


def test_work_that_waited_too_long_is_not_done(settings, monkeypatch):
    def ask():
        asked = in_live_thread(str, 1)
        monkeypatch.setattr(pool, "LONGEST_WAIT", 0)
        return [asked]

    assert while_all_are_busy(settings.THREADS, ask) == ["unavailable"]


def test_work_whose_waiter_has_gone_is_not_done(settings):
    done = []

    def ask():
        in_live_thread(done.append, "abandoned").cancel()
        return [in_live_thread(done.append, "awaited")]

    while_all_are_busy(settings.THREADS, ask)
    assert done == ["awaited"]


def test_an_exception_that_work_returns_is_a_value():
    async def run():
        return await in_live_thread(ValueError, "returned")

    assert asyncio.run(run()).args == ("returned",)


def test_work_that_runs_off_an_iterators_end_fails_instead_of_hanging():
    async def run():
        await asyncio.wait_for(in_live_thread(next, iter(())), 30)

    with pytest.raises(RuntimeError, match="StopIteration"):
        asyncio.run(run())

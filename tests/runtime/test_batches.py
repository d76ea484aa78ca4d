import asyncio

import pytest

from api_schema.base import Problem
from runtime import batches, pool

pytestmark = pytest.mark.any_store


class Thread:
    """Keeps each batch until it is told to finish it."""

    def __init__(self, most_out):
        self.batches = batches.Batches(self._take, most_out)
        self.sent, self._results = [], []

    def _take(self, items):
        self.sent.append("".join(items))
        self._results.append(asyncio.get_running_loop().create_future())
        return self._results[-1]

    async def add(self, items):
        added = [self.batches.add(item) for item in items]
        await asyncio.sleep(0.01)
        return added

    async def finish(self, number, failure=None):
        result = self._results[number]
        result.set_exception(failure) if failure else result.set_result(self.sent[number].upper())
        await asyncio.sleep(0.01)


def run(test):
    return lambda monkeypatch: asyncio.run(test(monkeypatch))


async def outcomes(added):
    found = await asyncio.wait_for(asyncio.gather(*added, return_exceptions=True), 30)
    return [one.code if isinstance(one, Problem) else one for one in found]


@run
async def test_what_comes_while_a_batch_is_out_goes_together_when_it_is_back(monkeypatch):
    monkeypatch.setattr(batches, "PATIENCE", 600)
    thread = Thread(4)
    added = [*await thread.add("a"), *await thread.add("bc"), *await thread.add("d")]
    assert thread.sent == ["a"]
    await thread.finish(0)
    assert thread.sent == ["a", "bcd"]
    await thread.finish(1)
    assert await outcomes(added) == [*"ABCD"]


@run
async def test_a_slow_batch_holds_up_no_other_while_there_is_a_thread(monkeypatch):
    monkeypatch.setattr(batches, "PATIENCE", 0)
    thread = Thread(2)
    for item in "abc":
        await thread.add(item)
    assert thread.sent == ["a", "b"]
    await thread.finish(1)
    assert thread.sent == ["a", "b", "c"]


@run
async def test_a_failure_is_that_of_its_whole_batch_and_of_no_other(monkeypatch):
    monkeypatch.setattr(batches, "MOST_TOGETHER", 2)
    thread, failure = Thread(1), OSError()
    added = await thread.add("abcd")
    added.pop().cancel()
    await thread.finish(0, failure)
    await thread.finish(1)
    assert await outcomes(added) == [failure, failure, "C"]


@run
async def test_what_finds_no_room_or_has_waited_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(pool, "MOST_WAITING", 1)
    thread = Thread(1)
    first, late, extra = *await thread.add("a"), *await thread.add("bc")
    assert await outcomes([extra]) == ["unavailable"]
    monkeypatch.setattr(pool, "LONGEST_WAIT", 0)
    await thread.finish(0)
    assert await outcomes([first, late]) == ["A", "unavailable"]
    assert thread.sent == ["a"]

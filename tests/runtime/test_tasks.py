import asyncio

import pytest

from runtime import counters
from runtime.node import repeat
from runtime.tasks import on_one_node

pytestmark = pytest.mark.any_store


def test_a_task_never_overlaps_itself_and_outlasts_a_failure(caplog):
    steps = []

    async def task():
        steps.append("begins")
        await asyncio.sleep(0.02)
        steps.append("ends")
        raise ValueError

    async def twice():
        repeating = asyncio.create_task(repeat(0.01, task))
        async with asyncio.timeout(30):
            while len(steps) < 8:
                await asyncio.sleep(0.005)
        repeating.cancel()

    asyncio.run(twice())
    assert steps[:8] == ["begins", "ends"] * 4
    assert set(caplog.messages) == {"A task failed"}


def test_work_on_the_whole_service_falls_to_one_node_unless_redis_is_away(
    redis, settings, monkeypatch
):
    settings.REDIS_URL, done = redis.url, []
    monkeypatch.setattr(counters, "shared", counters.SharedCounters())

    async def on_three_nodes():
        for _ in range(3):
            await on_one_node(600, lambda: done.append(1))()

    asyncio.run(on_three_nodes())
    assert len(done) == 1
    redis.crash()
    asyncio.run(on_three_nodes())
    assert len(done) == 4

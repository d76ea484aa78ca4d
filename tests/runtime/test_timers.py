import asyncio
from time import monotonic

import pytest

from runtime.timers import Timers

pytestmark = pytest.mark.any_store


def rung(arrange, count, seconds=0.03, also=lambda timers, owner: None):
    """The first `count` owners to ring, each with how long after the start it rang."""

    async def run():
        began, heard, enough = monotonic(), [], asyncio.Event()

        def ring(owner):
            heard.append((owner, monotonic() - began))
            if len(heard) == count:
                enough.set()
            also(timers, owner)

        timers = Timers(seconds, ring)
        arrange(timers)
        await asyncio.wait_for(enough.wait(), 30)
        return heard[:count]

    return asyncio.run(run())


def setting(*owners):
    return lambda timers: [timers.set(owner) for owner in owners]


def test_timers_ring_in_the_order_last_set_and_never_early():
    heard = rung(setting("a", "b", "a", "c"), 3)
    assert [owner for owner, _ in heard] == ["b", "a", "c"]
    assert min(after for _, after in heard) >= 0.03


def test_a_cancelled_timer_does_not_ring_and_later_ones_do():
    def arrange(timers):
        timers.set("a")
        timers.cancel("a")
        timers.cancel("never set")
        setting("b", "c", "d")(timers)
        timers.cancel("b")

    assert [owner for owner, _ in rung(arrange, 2)] == ["c", "d"]


def test_a_timer_that_is_set_as_it_rings_holds_no_other_back():
    heard = rung(setting(*range(40)), 80, also=Timers.set)
    assert [owner for owner, _ in heard] == [*range(40), *range(40)]


def test_a_timer_that_fails_is_logged_and_the_others_ring(caplog):
    heard = rung(setting(0, 1), 2, also=lambda timers, owner: 1 / owner)
    assert [owner for owner, _ in heard] == [0, 1]
    assert caplog.messages == ["A timer failed"]


def test_other_work_goes_on_while_a_crowd_falls_due():
    order = []

    def note(timers, owner):
        order.append(owner)
        if owner == 0:
            asyncio.get_running_loop().call_soon(order.append, "a move")

    rung(setting(*range(500)), 500, also=note)
    assert order.index("a move") <= 16

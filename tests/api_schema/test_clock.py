from time import monotonic, time

import pytest

from api_schema.clock import Clock


def test_a_slow_answer_that_agrees_with_the_clock_does_not_move_it(time_machine):
    time_machine.move_to(1000, tick=False)
    clock, at = Clock(), monotonic()
    clock.follow(1000 - 50, at - 60, at)
    assert clock.time() - (monotonic() - at) == pytest.approx(1000, abs=5)


@pytest.mark.parametrize("wrong_by", [-600, 600])
def test_the_time_is_the_databases_however_the_machines_is_set(time_machine, wrong_by):
    clock, true, at = Clock(), time(), monotonic()
    time_machine.move_to(true + wrong_by)
    clock.follow(true, at, at)
    time_machine.move_to(true - wrong_by)
    assert clock.time() - (monotonic() - at) == pytest.approx(true, abs=5)
    clock.let_go()
    assert clock.time() == pytest.approx(true - wrong_by, abs=5)

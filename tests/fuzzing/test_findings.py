from pathlib import Path

import pytest

from tests.fuzzing.targets import TARGETS

pytestmark = [pytest.mark.any_store, pytest.mark.django_db]


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_reads_or_refuses_its_seeds_and_all_that_the_fuzzer_found(name):
    seeds = list(TARGETS[name].seeds())
    assert seeds
    found = sorted(Path(__file__).with_name("findings").glob(f"{name}-*"))
    for data in [*seeds, *map(Path.read_bytes, found)]:
        TARGETS[name].feed(data)

from typing import Annotated

import pytest

from api_schema.base import Problem
from api_schema.reading import convert


@pytest.mark.parametrize("shape", [list[int], Annotated[list[int], ["cannot be hashed"]]])
def test_any_shape_is_read_and_its_faults_are_placed_from_its_own_root(shape):
    assert convert([1, 2], shape) == [1, 2]
    with pytest.raises(Problem, match=r"(?<!\])\[1\]"):
        convert([1, "two"], shape)

from typing import Any

import msgspec
import pytest

from api_schema.base import Strict, Wire
from api_schema.contract.schemas import Schemas, UnpublishableType, ref
from api_schema.wire import Page


class Bet(Strict, frozen=True):
    stake: int
    double: bool = False


def bet_when_sent_as(*ways):
    schemas = Schemas({}, {})
    for way in ways:
        schemas.of(Bet, way)
    return schemas.components()["Bet"]


def test_in_a_request_what_may_be_absent_may_be_null():
    bet = bet_when_sent_as("request")
    assert bet["properties"]["double"] == {"type": ["boolean", "null"], "default": False}
    assert (bet["required"], bet["additionalProperties"]) == (["stake"], False)


def test_in_an_answer_a_default_is_always_written():
    bet = bet_when_sent_as("answer")
    assert (bet["required"], bet["properties"]["double"]) == (
        ["stake", "double"],
        {"type": "boolean"},
    )


def test_a_type_that_travels_both_ways_stays_open_to_later_fields():
    assert "additionalProperties" not in bet_when_sent_as("request", "answer")


def test_a_page_and_a_union_are_named_after_what_they_hold():
    red, blue = (msgspec.defstruct(f"New{one}Chip", [], tag=one) for one in ("Red", "Blue"))
    assert Schemas({}, {}).of(Page[red | blue], "answer") == ref("NewChipPage")


@pytest.mark.parametrize("bare", [Any, dict, dict[str, Any], list, msgspec.Raw])
def test_a_bare_value_is_refused_by_name(bare):
    with pytest.raises(UnpublishableType, match=r"Box\.content"):
        Schemas({}, {}).of(msgspec.defstruct("Box", [("content", bare)]), "answer")


def test_two_types_cannot_share_a_name():
    schemas = Schemas({}, {})
    schemas.of(Bet, "request")
    with pytest.raises(UnpublishableType, match="Two types are called Bet"):
        schemas.of(msgspec.defstruct("Bet", [], bases=(Wire,), frozen=True), "answer")

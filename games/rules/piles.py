"""Shuffling the face-down cards of a game that does not say how, from their types alone."""

from functools import cache
from itertools import chain, islice
from random import Random
from typing import TypeVar

from msgspec import inspect, structs

from api_schema.base import Wire

FaceDown = TypeVar("FaceDown", bound=Wire)


def reshuffled(face_down: FaceDown, luck: Random) -> FaceDown:
    """A field of type `tuple[Card, ...]` is a pile, and a tuple of those is one pack in piles."""
    mixed = {}
    for name, several in _piles(type(face_down)).items():
        piles = getattr(face_down, name) if several else [getattr(face_down, name)]
        # Sorted first, so that the true order leaves no trace.
        pack = sorted(chain(*piles), key=repr)
        cards = iter(luck.sample(pack, len(pack)))
        dealt = tuple(tuple(islice(cards, len(pile))) for pile in piles)
        mixed[name] = dealt if several else dealt[0]
    return structs.replace(face_down, **mixed)


@cache
def _piles(kind: type) -> dict[str, bool]:
    """The fields that hold cards, each with whether it has several piles."""
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    items = {field.name: _item(field.type) for field in described.fields}
    return {name: _item(item) is not None for name, item in items.items() if item}


def _item(kind: inspect.Type) -> inspect.Type | None:
    bare = kind.type if isinstance(kind, inspect.Metadata) else kind
    return bare.item_type if isinstance(bare, inspect.VarTupleType) else None

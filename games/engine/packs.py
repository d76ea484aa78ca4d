"""Many `Move` rows as one compressed value. Every release must open every format.

A pack is one byte that numbers its format, then an xz stream, which has its own checksum. The
rows' texts are kept as they were, so opening a pack needs no rules and no lexicon.
"""

import lzma
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import accumulate, pairwise

import msgspec

from games.models import Move

_FORMAT = b"\x01"
_TICK = timedelta(microseconds=1)
# The preset's own window is 8 MiB, which takes longer to set up than a match takes to compress.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 18, "pb": 0}]


class DamagedPack(Exception):
    pass


class _Columns(msgspec.Struct):
    """An item for each version from 0. What repeats is side by side, for the compressor's sake."""

    id_steps: list[int]
    stamps: list[str | None]
    keys: list[str]
    # Kind, status, seat, action and events.
    deeds: list[tuple[str, str, int | None, str, str]]
    states: list[str]
    # The version's time, and the attendance, which quotes it.
    moments: list[tuple[datetime, str]]
    # From the version's time to its deadline, in microseconds.
    allowances: list[int | None]


def squeeze(moves: Sequence[Move]) -> bytes:
    columns = _Columns(
        [id - before for before, id in pairwise([0, *(move.id for move in moves)])],
        [move.stamp for move in moves],
        [move.key for move in moves],
        [(move.kind, move.status, move.seat, move.action, move.events) for move in moves],
        [move.state for move in moves],
        [(move.at, move.attendance) for move in moves],
        [(move.deadline - move.at) // _TICK if move.deadline else None for move in moves],
    )
    return _FORMAT + lzma.compress(msgspec.json.encode(columns), filters=_FILTERS)


def unfold(match_id: str, pack: bytes) -> list[Move]:
    """The rows as they were, oldest first. They are not saved."""
    if pack[:1] != _FORMAT:
        raise DamagedPack(f"The pack of match {match_id} is in an unknown format, {pack[:1]!r}.")
    try:
        columns = msgspec.json.decode(lzma.decompress(pack[1:]), type=_Columns)
    except (lzma.LZMAError, msgspec.DecodeError) as error:
        raise DamagedPack(f"The pack of match {match_id} cannot be opened: {error}.") from None
    moves = []
    for version, id in enumerate(accumulate(columns.id_steps)):
        kind, status, seat, action, events = columns.deeds[version]
        (at, attendance), allowance = columns.moments[version], columns.allowances[version]
        moves.append(
            Move(
                id=id,
                match_id=match_id,
                version=version,
                stamp=columns.stamps[version],
                kind=kind,
                seat=seat,
                action=action,
                key=columns.keys[version],
                status=status,
                state=columns.states[version],
                events=events,
                attendance=attendance,
                deadline=None if allowance is None else at + allowance * _TICK,
                at=at,
            )
        )
    return moves

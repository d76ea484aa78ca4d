"""The stored versions of a match, whether they are rows or have been packed.

One transaction writes a pack and deletes its rows, or does the opposite. So no lock is needed
to find every version: read the rows, the pack if some are missing, and with no pack the rows again.
"""

import logging

from games.engine import packs
from games.models import Move, Pack
from games.problems import MATCH_UNREADABLE

log = logging.getLogger(__name__)


def stored(match_id: str, first: int = 0, last: int | None = None) -> list[Move]:
    """From `first` to `last`, or to the latest. A packed version is an unsaved `Move`."""
    rows = Move.objects.filter(match_id=match_id, version__gte=first).order_by("version")
    rows = rows if last is None else rows.filter(version__lte=last)
    found = list(rows)
    if found and found[0].version == first:
        return found
    if not (earlier := packed(match_id)):
        return list(rows.all())
    end = None if last is None else last + 1
    return [*earlier[first:end], *(move for move in found if move.version >= len(earlier))]


def packed(match_id: str) -> list[Move]:
    """Empty if the match is not packed."""
    pack = Pack.objects.filter(match_id=match_id).values_list("versions", flat=True).first()
    try:
        return [] if pack is None else packs.unfold(match_id, bytes(pack))
    except packs.DamagedPack as damage:
        log.error("%s", damage)
        raise MATCH_UNREADABLE() from None

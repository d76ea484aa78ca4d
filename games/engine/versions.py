"""The stored versions of a match, whether they are rows or have been packed.

One transaction writes a pack and deletes its rows. So whoever reads the rows first, and the pack
if some are missing, finds every version, and needs no lock.
"""

import logging

from games.engine import packs
from games.models import Move, Pack
from games.problems import MATCH_UNREADABLE

log = logging.getLogger(__name__)


def stored(match_id: str, first: int = 0, last: int | None = None) -> list[Move]:
    """From `first` to `last`, or to the latest. A packed version is an unsaved `Move`."""
    rows = Move.objects.filter(match_id=match_id, version__gte=first).order_by("version")
    found = list(rows if last is None else rows.filter(version__lte=last))
    if found and found[0].version == first:
        return found
    end = found[0].version if found else None if last is None else last + 1
    return [*packed(match_id)[first:end], *found]


def packed(match_id: str) -> list[Move]:
    """Every version but the last, which stays a row. Empty if the match is not packed."""
    pack = Pack.objects.filter(match_id=match_id).values_list("versions", flat=True).first()
    try:
        return [] if pack is None else packs.unfold(match_id, bytes(pack))
    except packs.DamagedPack as damage:
        log.error("%s", damage)
        raise MATCH_UNREADABLE() from None

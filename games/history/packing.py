"""Replacing a finished match's `Move` rows with one `Pack`, and the other way round.

The last version also stays a row, so that loading a match is the same, packed or not.
"""

import logging
from datetime import timedelta
from random import choice
from typing import Any

from django.db import Error, transaction
from django.db.models import QuerySet

from api_schema.wire import now
from games.engine import loading, packs
from games.models import Match, Move, Pack
from games.models.matches import UNPACKED, Packing
from runtime import metrics

log = logging.getLogger(__name__)

# Retries, replays and the checks for lost notices come soon after the end, and rows cost less.
SETTLED_AFTER = timedelta(minutes=10)
EVERY = 60
_CHOICES = 64


def due() -> QuerySet[Match]:
    return Match.objects.filter(UNPACKED, ended_at__lt=now() - SETTLED_AFTER).order_by("ended_at")


def pack_next() -> bool:
    """Pack one of the matches that have waited longest. False if none is due."""
    # By chance, so that nodes seldom do the same work.
    if waiting := list(due().values_list("id", flat=True)[:_CHOICES]):
        pack(choice(waiting))
    return bool(waiting)


def pack(match_id: str) -> None:
    """The slow part holds no lock: a finished match's rows change only by being packed."""
    unpacked = Match.objects.filter(UNPACKED, id=match_id)
    try:
        squeezed, last = _checked_pack(match_id)
    except Error:
        raise
    except Exception:
        # Or another node has just packed or deleted it, and there is nothing to say.
        if unpacked.update(packing=Packing.SET_ASIDE):
            log.exception("Match %s cannot be packed, and is set aside as it is", match_id)
            metrics.PACKINGS.labels(Packing.SET_ASIDE).inc()
        return
    with transaction.atomic():
        if not unpacked.update(packing=Packing.PACKED):
            return
        Pack.objects.create(match_id=match_id, versions=squeezed)
        Move.objects.filter(match_id=match_id, version__lt=last).delete()
        # In PostgreSQL's index of keys, this one would keep a whole page from being used again.
        Move.objects.filter(match_id=match_id, version=last).update(key="")
    metrics.PACKINGS.labels(Packing.PACKED).inc()


def _checked_pack(match_id: str) -> tuple[bytes, int]:
    """A broken match is easier to repair as rows, so each version is read first."""
    latest = loading.load(match_id).position
    moves = list(Move.objects.filter(match_id=match_id).order_by("version"))
    if not latest.over or len(moves) != latest.version + 1:
        raise ValueError("A version is missing.")
    for move in moves:
        loading.position_of(latest.info, move)
    squeezed = packs.squeeze(moves)
    if list(map(_values, packs.unfold(match_id, squeezed))) != list(map(_values, moves)):
        raise ValueError("The pack does not give the rows back.")
    return squeezed, latest.version


def _values(move: Move) -> list[Any]:
    return [getattr(move, field.attname) for field in Move._meta.concrete_fields]


@transaction.atomic
def unpack(match_id: str) -> None:
    """Give a match its rows back. It is due for packing again, as is one that was set aside."""
    Match.objects.filter(id=match_id).update(packing=None)
    if found := Pack.objects.filter(match_id=match_id).first():
        moves = packs.unfold(match_id, bytes(found.versions))
        Move.objects.filter(match_id=match_id, version__lt=len(moves)).delete()
        Move.objects.bulk_create(moves)
        found.delete()

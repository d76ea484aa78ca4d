"""Deleting the matches and lobbies that ended more than `TABLEE_RETENTION_DAYS` ago.

Whatever refers to them follows its foreign key: `CASCADE` goes with them, `SET_NULL` stays.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts import verbs
from api_schema.wire import now
from games import totals
from games.models import Match
from lobbies.models import Lobby
from players.models import Report

# A match that is not packed is some 150 rows, and on SQLite the moves wait meanwhile.
_BATCH = 20


def delete_some() -> bool:
    """True if more may be due."""
    if not settings.RETENTION_DAYS:
        return False
    before = now() - timedelta(days=settings.RETENTION_DAYS)
    # An idle node takes no turn to write.
    if not _lobbies(before).exists() and not _matches(before).exists():
        return False
    with transaction.atomic():
        verbs.take_turn_to_erase()
        # Lobbies first: each holds its last match.
        Lobby.objects.filter(id__in=_first(_lobbies(before))).delete()
        match_ids = _first(_matches(before))
        totals.carry_over(match_ids)
        Match.objects.filter(id__in=match_ids).delete()
    return True


def _first(rows: QuerySet[Lobby] | QuerySet[Match]) -> list[str]:
    return list(rows.values_list("id", flat=True)[:_BATCH])


def _lobbies(before: datetime) -> QuerySet[Lobby]:
    # What ended before then also began before then, which an index can tell.
    old = Lobby.objects.filter(created_at__lt=before, closed_at__lt=before)
    reported = Match.objects.filter(id__in=_reported()).values("lobby")
    return old.exclude(id__in=reported).order_by("created_at")


def _matches(before: datetime) -> QuerySet[Match]:
    old = Match.objects.filter(started_at__lt=before, ended_at__lt=before)
    shown = Lobby.objects.filter(match=OuterRef("id"))
    return old.exclude(id__in=_reported()).exclude(Exists(shown)).order_by("started_at")


def _reported() -> QuerySet[Report, str]:
    return Report.objects.filter(status=Report.Status.OPEN).values_list("match", flat=True)

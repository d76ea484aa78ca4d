"""Deleting the matches and lobbies that ended more than `TABLEE_RETENTION_DAYS` ago.

Whatever refers to them follows its foreign key: `CASCADE` goes with them, `SET_NULL` stays.
"""

import logging
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import verbs
from api_schema.wire import now
from games import totals
from games.history.deleting import delete_matches
from games.models import Match
from lobbies.models import DailyAttempt, Lobby, Pairing
from players.models import Report

log = logging.getLogger(__name__)

# A match that is not packed is some 150 rows, and on SQLite the moves wait meanwhile.
_BATCH = 20

Deleter = Callable[[list[str]], object]


class Sweep:
    """Oldest first. A row that an operator's own table protects waits for the next round."""

    def __init__(self) -> None:
        # By the column that orders them: the time of the last row that was passed over.
        self._passed: dict[str, datetime] = {}

    def delete_some(self) -> bool:
        """True if more may be due."""
        if not settings.RETENTION_DAYS:
            return False
        before = now() - timedelta(days=settings.RETENTION_DAYS)
        # Lobbies first: each holds its last match.
        found = self._take(_lobbies(before), "created_at", _delete_lobbies)
        found |= self._take(_matches(before), "started_at", _delete_matches)
        if not found:
            self._passed.clear()
        return found

    def _take(self, due: QuerySet[Any], time: str, deleter: Deleter) -> bool:
        if time in self._passed:
            due = due.filter(**{f"{time}__gt": self._passed[time]})
        batch = dict(due.order_by(time).values_list("id", time)[:_BATCH])
        # An idle node takes no turn to write.
        if batch and _refusal(due, batch, deleter):
            for id, at in batch.items():
                if error := _refusal(due, [id], deleter):
                    log.warning(
                        "%s %s is past retention, and kept: %s", due.model.__name__, id, error
                    )
                    self._passed[time] = at
        return bool(batch)


def _refusal(due: QuerySet[Any], ids: Collection[str], deleter: Deleter) -> str | None:
    """Delete those that are still due, or else give the reason why none was."""
    try:
        with transaction.atomic():
            verbs.take_turn_to_erase()
            deleter(list(due.filter(id__in=ids).values_list("id", flat=True)))
    except IntegrityError as error:
        # The rest would print the protecting rows, and so perhaps a player's name.
        return str(error.args[0])
    return None


def _delete_lobbies(ids: list[str]) -> None:
    Lobby.objects.filter(id__in=ids).delete()


def _delete_matches(ids: list[str]) -> None:
    totals.carry_over(ids)
    # A practice's result is read from its match, and never stored.
    DailyAttempt.objects.filter(match__in=ids, ranked=False).delete()
    delete_matches(ids)


def _lobbies(before: datetime) -> QuerySet[Lobby]:
    # What ended before then also began before then, which an index can tell.
    old = Lobby.objects.filter(created_at__lt=before, closed_at__lt=before)
    # The lobby of an arranged match is closed from the start, however long the match lasts.
    recent = Match.objects.filter(id=OuterRef("match")).exclude(ended_at__lt=before)
    reported = Match.objects.filter(id__in=_reported()).values("lobby")
    return old.filter(~Exists(recent), *_settled("match")).exclude(id__in=reported)


def _matches(before: datetime) -> QuerySet[Match]:
    old = Match.objects.filter(started_at__lt=before, ended_at__lt=before)
    shown = Lobby.objects.filter(match=OuterRef("id"))
    return old.filter(~Exists(shown), *_settled("id")).exclude(id__in=_reported())


def _settled(match: str) -> list[Any]:
    """With no match, an undecided table would be dealt again, and an attempt read as aborted."""
    under_way = Q(result=None) | Q(tournament__ended_at=None)
    waiting = (
        Pairing.objects.filter(under_way),
        DailyAttempt.objects.filter(ranked=True, verdict=""),
    )
    return [~Exists(rows.filter(match=OuterRef(match))) for rows in waiting]


def _reported() -> QuerySet[Report, str]:
    return Report.objects.filter(status=Report.Status.OPEN).values_list("match", flat=True)

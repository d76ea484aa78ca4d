"""Nobody loses a turn to an outage: the deadlines that it swallowed start again."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Case, F, When

from api_schema.wire import now
from games.engine.position import GRACE
from games.models import Board, Pulse
from runtime import sql
from runtime.node import node

log = logging.getLogger(__name__)

_BEAT = timedelta(seconds=0.5)
# Silences longer than these are outages: the first for a node that was running all along and may
# just be busy, the second for one that has started or lost the database.
_LONG_SILENCE = timedelta(seconds=2)
_SHORT_SILENCE = timedelta(seconds=0.8)
# A deadline this close leaves a client no time to reconnect, so it is renewed too.
_RECONNECT = timedelta(seconds=3)
# With nothing due this soon, no outage could cost a turn yet, and an idle disk may rest.
_HORIZON = timedelta(seconds=30)


class _Watch:
    """Whether this node has just started, or has just failed to reach the database."""

    was_away = True

    def make_good(self) -> None:
        """Call before enforcing any deadline, and several times a second."""
        try:
            _take_pulse(outage=self.was_away or node.watchdog.troubled)
        except Exception:
            self.was_away = True
            raise
        self.was_away = False


make_good = _Watch().make_good


def renewable_until() -> datetime:
    """No later deadline can have been renewed, even by a node whose clock is a little ahead."""
    return now() + _RECONNECT + _LONG_SILENCE


def _take_pulse(outage: bool) -> None:
    if sql.exists("games_pulse", "at > %s", now() - _BEAT):
        return
    if not sql.exists("games_board", "due_at < %s ORDER BY due_at", now() + _HORIZON):
        return
    with transaction.atomic():
        # Locked, so that no node times anyone out while another is still renewing.
        pulse, first = Pulse.objects.select_for_update().get_or_create(id=1, defaults={"at": now()})
        at, silence = now(), _SHORT_SILENCE if outage else _LONG_SILENCE
        if (first or at - pulse.at > silence) and (renewed := _renew(at, silence)):
            cause = "after an outage" if outage else "because the server was too busy"
            log.info("Renewed %d deadlines %s", renewed, cause)
        pulse.at = now()
        pulse.save(update_fields=["at"])


def _renew(at: datetime, silence: timedelta) -> int:
    # A recent move shows that a server ran, even if nothing was due to make it take the pulse.
    caught = Board.objects.filter(
        due_at__lt=at + _HORIZON, deadline__lt=at + _RECONNECT, moved_at__lt=at - silence
    )
    renewed = 0
    for seconds in set(caught.values_list("match__turn_seconds", flat=True)):
        deadline = at + timedelta(seconds=seconds)
        renewed += caught.filter(match__turn_seconds=seconds).update(
            deadline=deadline,
            # A bot's turn falls due before its deadline, and stays due.
            due_at=Case(When(due_at__gt=F("deadline"), then=deadline + GRACE), default=F("due_at")),
        )
    return renewed

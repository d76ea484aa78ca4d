"""What a node does by itself about accounts."""

import logging
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, Func, OuterRef, Q

from accounts import retention, verbs
from api_schema.database import OUTAGE
from api_schema.wire import now
from games.models import Seat
from lobbies.models import Entrant, Member, Presence, Ticket, Tournament
from players.models import Email, Player, RecoveryCode, Report
from players.models.players import GUESTS
from players.models.safety import ERASED_REPORT_KEPT
from players.tokens import SEEN_EVERY
from runtime.node import Node
from runtime.piecemeal import piecemeal
from runtime.sql import Among
from runtime.tasks import HOUR, on_one_node, threaded

log = logging.getLogger(__name__)

ONE_VISIT_KEPT = timedelta(days=30)
GUEST_KEPT = timedelta(days=365)
_BAN_WATCHED = timedelta(minutes=10)
_LONGEST_REQUEST = timedelta(minutes=1)
_BATCH = 200
_LOOKED_AT = 2000
_EVER = datetime(1970, 1, 1, tzinfo=UTC)


class _NextDay(Func):
    """On SQLite, Django adds times with a Python function: for a year's guests, a second."""

    template = "%(expressions)s + interval '1 day'"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="datetime(%(expressions)s, '+1 day')")


def enforce_bans() -> None:
    """Catch a join that was under way at the moment of a ban, or a ban cut short by a crash."""
    for player in Player.objects.filter(banned_at__gt=now() - _BAN_WATCHED, leaving_at=None):
        verbs.withdraw(player)


def finish_deletions() -> None:
    unfinished = Player.objects.filter(leaving_at__lt=now() - _LONGEST_REQUEST)
    for player in unfinished.order_by("-leaving_at")[:_BATCH]:
        _delete_or_log(player)


class GuestRound:
    """Most guests who have been away for a month are kept, so each run looks at the next few."""

    def __init__(self) -> None:
        self._reached: datetime | None = None

    def go_on(self) -> None:
        self._reached = prune_guests(self._reached)


def prune_guests(after: datetime | None = None) -> datetime | None:
    """Begin with those last seen after this time. Gives where to go on, or None at the end."""
    at = now()
    away = Player.objects.filter(
        GUESTS, seen_at__gt=after or _EVER, seen_at__lt=at - ONE_VISIT_KEPT
    )
    end = away.order_by("seen_at").values_list("seen_at", flat=True)[_LOOKED_AT:].first()
    one_visit = Q(seen_at__lt=_NextDay("created_at"))
    # A match counts for a while after its end, so that they can come and see the result.
    playing = Q(match__ended_at=None) | Q(match__ended_at__gte=at - ONE_VISIT_KEPT)
    ties = (
        Seat.objects.filter(playing, left=False),
        Member.objects.filter(lobby__closed_at=None),
        Ticket.objects.filter(status=Ticket.Status.WAITING, expires_at__gt=at),
        Entrant.objects.filter(status=Entrant.Status.ACTIVE, tournament__ended_at=None),
        Presence.current(),
        RecoveryCode.objects.filter(used_at=None),
        Email.objects.filter(confirmed=True),
    )
    unused = Player.objects.filter(
        GUESTS,
        one_visit | Q(seen_at__lt=at - GUEST_KEPT),
        *(~Exists(tie.filter(player=OuterRef("id"))) for tie in ties),
        ~Exists(Tournament.objects.filter(organiser=OuterRef("id"), ended_at=None)),
        seen_at__gt=after or _EVER,
        seen_at__lte=end or at - ONE_VISIT_KEPT,
        leaving_at=None,
    )
    for player in (batch := unused[:_BATCH]):
        # They may have come back since, or another node may have got there first.
        if unused.filter(id=player.id).update(leaving_at=at):
            _delete_or_log(player)
    return after if len(batch) == _BATCH else end


def see_connected() -> None:
    """An open socket is use, though it showed its token only once, perhaps weeks ago."""
    at = now()
    connected = Player.objects.filter(id__in=Presence.current().values("player"))
    if ids := list(connected.filter(seen_at__lt=at - SEEN_EVERY).values_list("id", flat=True)):
        with transaction.atomic():
            # Waiting for several players' rows could deadlock with the end of a rated match.
            free = Player.objects.select_for_update(no_key=True, skip_locked=True)
            Player.objects.filter(id__in=free.filter(Among("id", ids))).update(seen_at=at)


def prune_reports() -> None:
    Report.objects.filter(erased_at__lt=now() - ERASED_REPORT_KEPT).delete()


def _delete_or_log(player: Player) -> None:
    try:
        verbs.delete(player)
    except OUTAGE:
        raise
    except Exception:
        log.exception("Player %s could not be deleted, and will be tried again", player.id)


def register(node: Node) -> None:
    node.every(30, threaded(enforce_bans))
    node.every(60, threaded(finish_deletions))
    node.every(60, on_one_node(60, see_connected))
    node.every(60, threaded(GuestRound().go_on))
    node.every(HOUR, threaded(prune_reports))
    node.every(HOUR, piecemeal(retention.Sweep().delete_some))

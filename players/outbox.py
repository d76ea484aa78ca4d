"""The webhooks owed to apps: writing them, claiming them, and noting how each attempt went."""

import random
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q

from api_schema.wire import now
from players.models import App, Delivery, Device
from runtime.sql import Statement, stamp

Status = Delivery.Status

# Seconds from each failed attempt to the next: about a day in all.
PAUSES = (2, 5, 30, 120, 600, 1800, 7200, 18_000, 28_800, 28_800)
# Longer than an attempt can take. After it, any node takes the delivery up again.
LEASE = timedelta(seconds=30)
KEPT = timedelta(days=3)
FAILURES_KEPT = timedelta(days=30)
_PRUNED_AT_ONCE = 5000

# In SQL, as it is part of a move. For a player with no device it is one look at an index.
_OWE = """
    INSERT INTO players_delivery (
        app_id, player_id, type, "match", game, version, deadline, created_at, due_at,
        status, attempts, error
    )
    SELECT app_id, player_id, told.column2, %s, %s, %s, %s, %s, %s, 'pending', 0, ''
    FROM (VALUES {}) AS told
    JOIN players_device ON player_id = told.column1
    WHERE {{guarded}} AND (SELECT enabled FROM players_app WHERE players_app.id = app_id)
    GROUP BY app_id, player_id, told.column2
"""


class Parcel(NamedTuple):
    """A claimed delivery, with all that sending it needs."""

    app: App
    delivery: Delivery
    devices: list[Device]


def owe(
    told: Sequence[tuple[str, str]],
    match_id: str,
    game: str,
    version: int,
    deadline: datetime | None,
    at: datetime,
) -> Statement:
    """Owe each player's notice, given as (player id, type), to each app that has their device."""
    written = stamp(at)
    values: list[str | int | None] = [match_id, game, version, stamp(deadline), written, written]
    values += [part for notice in told for part in notice]
    return Statement(_OWE.format(", ".join(["(%s, %s)"] * len(told))), values)


def apps_owed() -> list[str]:
    due = Delivery.objects.filter(app=OuterRef("id"), due_at__lte=now())
    return list(App.objects.filter(Exists(due), enabled=True).values_list("id", flat=True))


@transaction.atomic
def claim(app_id: str, most: int) -> list[Parcel]:
    """Take some of an app's due deliveries, which no other node then sends."""
    if not (app := App.objects.filter(id=app_id, enabled=True).first()):
        return []
    at = now()
    due = Delivery.objects.filter(app=app, due_at__lte=at).order_by("due_at")
    deliveries = list(due.select_for_update(skip_locked=True)[:most])
    devices = defaultdict(list)
    players = {delivery.player_id for delivery in deliveries}
    for device in app.devices.filter(player__in=players, player__banned_at=None):
        devices[device.player_id].append(device)
    unwanted = [one.id for one in deliveries if not devices[one.player_id]]
    Delivery.objects.filter(id__in=unwanted).update(status=Status.DROPPED, due_at=None)
    wanted = [one for one in deliveries if devices[one.player_id]]
    Delivery.objects.filter(id__in=[one.id for one in wanted]).update(
        due_at=at + LEASE, attempts=F("attempts") + 1, tried_at=at
    )
    for delivery in wanted:
        delivery.attempts, delivery.tried_at = delivery.attempts + 1, at
    return [Parcel(app, one, devices[one.player_id]) for one in wanted]


@transaction.atomic
def settle(attempts: Sequence[tuple[Delivery, str]]) -> None:
    """Note how claimed deliveries went: each with its error, or with "" if it arrived."""
    for delivery, error in attempts:
        status, due_at = Status.FAILED if error else Status.DELIVERED, None
        if error and delivery.attempts <= len(PAUSES):
            # Spread out, so that a receiver that comes back is not met by all of them at once.
            pause = PAUSES[delivery.attempts - 1] * random.uniform(1, 1.2)
            status, due_at = Status.PENDING, now() + timedelta(seconds=pause)
        # If the lease ran out, the delivery is now another attempt's.
        still_mine = Delivery.objects.filter(
            id=delivery.id, attempts=delivery.attempts, tried_at=delivery.tried_at
        )
        still_mine.update(status=status, due_at=due_at, error=error[:200])


def resend(delivery_id: int) -> None:
    """Send a delivery again now, under the same id, with a full set of retries."""
    Delivery.objects.filter(id=delivery_id).update(status=Status.PENDING, due_at=now(), attempts=0)


def prune() -> None:
    at = now()
    old = Delivery.objects.filter(
        Q(status__in=(Status.DELIVERED, Status.DROPPED), created_at__lt=at - KEPT)
        | Q(status__in=(Status.FAILED, Status.PENDING), created_at__lt=at - FAILURES_KEPT)
    )
    # A few at a time, so that no move waits long for SQLite's lock.
    while ids := list(old.values_list("id", flat=True)[:_PRUNED_AT_ONCE]):
        Delivery.objects.filter(id__in=ids).delete()

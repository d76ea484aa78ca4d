"""Outgoing messages of every kind: queueing them, claiming them, and noting how each attempt went.

A row names its destination, and the `OUTBOX` setting names the class that sends to each.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, ClassVar, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils.module_loading import import_string

from api_schema.base import Text
from api_schema.problems import FORBIDDEN
from api_schema.wire import now
from players.models import App, Delivery
from players.models.outbox import WEBHOOK
from runtime import sql

Status = Delivery.Status

# Seconds from each failed attempt to the next: about a day in all.
PAUSES = (2, 5, 30, 120, 600, 1800, 7200, 18_000, 28_800, 28_800)
# Longer than an attempt can take. After it, any node takes the delivery up again.
LEASE = timedelta(seconds=30)
LONGEST_RETRY_AFTER = 86_400
EXPIRED = "It expired before it could be sent"
_DISABLED = Text(
    "This app is disabled, so nothing is sent to it. Enable it first.",
    "Cette application est désactivée : rien ne lui est envoyé. Activez-la d’abord.",
)


class Queue(NamedTuple):
    """The deliveries that share a fate when their receiver is slow."""

    destination: str
    app: str | None = None
    provider: str = ""


class Attempt(NamedTuple):
    """A claimed delivery, with all that sending it needs."""

    delivery: Delivery
    content: Any


class Skip(NamedTuple):
    """A delivery not to send now. Unless it is to wait some seconds, it is dropped."""

    delivery: Delivery
    reason: str = ""
    wait: float = 0


class Result(NamedTuple):
    """How an attempt went. With no `error`, the message arrived."""

    attempt: Attempt
    error: str = ""
    http_status: int | None = None
    retry_after: float = 0
    # Whether trying again is useless.
    final: bool = False
    # What `settled` needs to know of the answer.
    value: Any = None


class Destination(ABC):
    """One way out. A node makes one for each queue, when that queue first has something due."""

    pauses: ClassVar[Sequence[float]] = PAUSES

    def __init__(self, queue: Queue) -> None:
        self.queue = queue

    def is_open(self) -> bool:
        """While it is not, its deliveries wait. Called in the claim's transaction."""
        return True

    def prepare(self, deliveries: list[Delivery]) -> Iterable[Attempt | Skip]:
        """Read what each needs. Called in the claim's transaction."""
        for one in deliveries:
            expired = one.deadline and one.deadline <= now()
            yield Skip(one, EXPIRED) if expired else Attempt(one, one.payload)

    @abstractmethod
    async def send(self, attempt: Attempt) -> Result:
        """Called on the event loop, with a time limit. An exception is a failure to try again."""

    def retries(self, result: Result) -> bool:
        """Whether a failure is worth another attempt, while `pauses` has one left."""
        return not result.final

    def settled(self, result: Result) -> None:  # noqa: B027
        """Act on an answer, in the transaction that records it."""

    async def rest(self) -> None:  # noqa: B027
        """The queue is empty for now."""


def destination_of(queue: Queue) -> Destination:
    kind: type[Destination] = import_string(settings.OUTBOX[queue.destination])
    return kind(queue)


def enqueue(
    destination: str,
    type: str,
    payload: dict[str, Any],
    *,
    player: str | None = None,
    app: str | None = None,
    expires: datetime | None = None,
) -> Delivery:
    """Call it in the transaction of its cause. It is deleted with its `player` or `app`."""
    return Delivery.objects.create(
        destination=destination,
        type=type,
        payload=payload,
        player_id=player,
        app_id=app,
        deadline=expires,
    )


def queues_due() -> list[Queue]:
    # Whether any is queued at all, by the first entry of their index.
    if not sql.exists(
        "players_delivery", "destination > '' AND due_at IS NOT NULL ORDER BY destination"
    ):
        return []
    due = Delivery.objects.filter(due_at__lte=now())
    # Asked app by app, as a disabled one may keep a month of webhooks waiting.
    hooks = due.filter(destination=WEBHOOK, app=OuterRef("id"), provider="")
    apps = listening_apps().filter(Exists(hooks)).values_list("id", flat=True)
    others = due.filter(destination__in=sorted(settings.OUTBOX.keys() - {WEBHOOK}))
    return [
        *(Queue(WEBHOOK, app) for app in apps),
        *(Queue(*row) for row in others.values_list(*Queue._fields).distinct()),
    ]


def listening_apps() -> QuerySet[App]:
    """Those whose webhooks need not wait."""
    return App.objects.filter(enabled=True).exclude(paused_until__gt=now())


@transaction.atomic
def claim(destination: Destination, most: int) -> list[Attempt] | None:
    """Take some of a queue's due deliveries, which no other node then sends. None if none is."""
    if not destination.is_open():
        return None
    at = now()
    due = Delivery.objects.filter(**destination.queue._asdict(), due_at__lte=at).order_by("due_at")
    if not (deliveries := list(due.select_for_update(skip_locked=True)[:most])):
        return None
    attempts = []
    for one in destination.prepare(deliveries):
        row = Delivery.objects.filter(id=one.delivery.id)
        if isinstance(one, Attempt):
            one.delivery.attempts, one.delivery.tried_at = one.delivery.attempts + 1, at
            attempts.append(one)
        elif one.wait:
            row.update(due_at=after(one.wait))
        else:
            row.update(status=Status.DROPPED, due_at=None, payload=None, error=one.reason)
    Delivery.objects.filter(id__in=[one.delivery.id for one in attempts]).update(
        due_at=at + LEASE, attempts=F("attempts") + 1, tried_at=at
    )
    return attempts


@transaction.atomic
def settle(destination: Destination, results: Sequence[Result]) -> None:
    for result in results:
        # It may quote a receiver, and PostgreSQL refuses a null character.
        delivery, error = result.attempt.delivery, result.error.replace("\0", "")
        status, due_at = Status.FAILED if error else Status.DELIVERED, None
        retries = delivery.attempts - delivery.resent_after - 1
        if error and destination.retries(result) and retries < len(destination.pauses):
            # Spread out, so that a receiver that comes back is not met by all of them at once.
            pause = destination.pauses[retries] * random.uniform(1, 1.2)
            status, due_at = Status.PENDING, after(max(pause, result.retry_after))
        # If the lease ran out, or an admin resent it, the delivery is now another attempt's.
        still_mine = Delivery.objects.filter(
            id=delivery.id, attempts=delivery.attempts, resent_after=delivery.resent_after
        )
        erased = {} if error else {"payload": None}
        still_mine.update(status=status, due_at=due_at, error=error[:200], **erased)
    for result in results:
        destination.settled(result)


@transaction.atomic
def resend(delivery_id: int) -> None:
    """Send a delivery again now, under the same id, with a full set of retries."""
    Delivery.objects.filter(id=delivery_id).update(
        status=Status.PENDING, due_at=now(), resent_after=F("attempts")
    )
    app = App.objects.filter(deliveries=delivery_id, deliveries__destination=WEBHOOK)
    if app.filter(enabled=False).exists():
        raise FORBIDDEN(_DISABLED)
    app.update(paused_until=None)


def after(seconds: float) -> datetime:
    return now() + timedelta(seconds=min(seconds, LONGEST_RETRY_AFTER))

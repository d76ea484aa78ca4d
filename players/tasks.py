"""What a node does by itself about players."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet

from api_schema.wire import now
from players import name_index, receipts, sender
from players.models import Delivery, Notice, Receipt
from players.sign_in import emails, recovery
from runtime.node import Node
from runtime.piecemeal import piecemeal
from runtime.tasks import HOUR, threaded

DELIVERY_KEPT = timedelta(days=3)
FAILED_DELIVERY_KEPT = timedelta(days=30)
NOTICE_KEPT = timedelta(hours=1)
_BATCH = 500


def prune_deliveries() -> None:
    at, status = now(), Delivery.Status
    done = Q(status__in=(status.DELIVERED, status.DROPPED), created_at__lt=at - DELIVERY_KEPT)
    failed = Q(status__in=(status.FAILED, status.PENDING), created_at__lt=at - FAILED_DELIVERY_KEPT)
    _delete_in_batches(Delivery.objects.filter(done | failed))
    _delete_in_batches(Notice.objects.filter(created_at__lt=at - NOTICE_KEPT))


def prune_receipts() -> None:
    _delete_in_batches(Receipt.objects.filter(created_at__lt=now() - receipts.KEPT))


def _delete_in_batches(rows: QuerySet[Any]) -> None:
    """So that no move waits long for SQLite's lock."""
    while ids := list(rows.values_list("id", flat=True)[:_BATCH]):
        rows.model.objects.filter(id__in=ids).delete()


def register(node: Node) -> None:
    node.every(sender.TICK, sender.Sender().tick)
    node.every(30, threaded(receipts.record_mentions))
    node.every(30, piecemeal(name_index.index_some))
    node.every(HOUR, threaded(prune_receipts))
    node.every(HOUR, threaded(prune_deliveries))
    node.every(HOUR, threaded(recovery.prune))
    node.every(HOUR, threaded(emails.prune))
    node.advise(emails.advice)

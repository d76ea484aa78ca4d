"""Acting once on a request, however often it is sent."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.db import IntegrityError, transaction
from django.http import HttpResponse
from msgspec import Raw

from api_schema.endpoints import json_response
from api_schema.problems import IDEMPOTENCY_MISMATCH
from api_schema.wire import encode, now
from players.models import Player, Receipt

KEPT = timedelta(days=1)
REPLAYED = "Idempotent-Replayed"


def once(
    player: Player, key: str, request: object, answer: Callable[[], HttpResponse]
) -> HttpResponse:
    """A refusal is an exception, which rolls the receipt back: only successes are remembered."""
    fingerprint = sha256(encode(request)).hexdigest()
    with transaction.atomic():
        try:
            # Written first, so that a copy sent at the same moment waits here for this one.
            with transaction.atomic():
                receipt = Receipt.objects.create(player=player, key=key, fingerprint=fingerprint)
        except IntegrityError:
            return _replay(Receipt.objects.get(player=player, key=key), fingerprint)
        response = answer()
        receipt.status, receipt.body = response.status_code, response.content.decode()
        receipt.save(update_fields=["status", "body"])
    return response


def prune() -> None:
    Receipt.objects.filter(created_at__lt=now() - KEPT).delete()


def _replay(receipt: Receipt, fingerprint: str) -> HttpResponse:
    if receipt.fingerprint != fingerprint:
        raise IDEMPOTENCY_MISMATCH()
    response = json_response(Raw(receipt.body) if receipt.body else None, receipt.status)
    response[REPLAYED] = "true"
    return response

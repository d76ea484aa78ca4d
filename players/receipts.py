"""Acting once on a request, however often it is sent."""

import re
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.db import transaction
from msgspec import Raw, Struct, json, structs, to_builtins

from api_schema.problems import IDEMPOTENCY_MISMATCH
from api_schema.response import Response
from api_schema.wire import encode, new_id, now
from players.models import Mention, Player, Receipt
from players.models.players import NAMELESS
from runtime import sql
from runtime.sql import Among, Statement

KEPT = timedelta(days=1)
REPLAYED = "Idempotent-Replayed"
_ID = re.compile(r'"([0-9a-f]{24})"')
_BATCH = 50
# In SQL, as the ORM and its savepoint would add a tenth to the CPU of a ticket.
_OPEN = """
    INSERT INTO players_receipt (player_id, key, fingerprint, created_at, status, body, scanned)
    VALUES (%s, %s, %s, %s, 0, '', false) ON CONFLICT (player_id, key) DO NOTHING
"""
_FILL = "UPDATE players_receipt SET status = %s, body = %s WHERE player_id = %s AND key = %s"
# The fields whose defaults release 0.1.0 put in its fingerprints. Never add to them.
_RELEASED = (
    *("bot_level", "bots", "deck", "language", "match", "options", "platform"),
    *("public", "rated", "ready", "sandbox", "seats", "turn_seconds"),
)
# The games' options that it did not have.
_ADDED_OPTIONS = {"hints": True, "fair_start": False}
# That release kept some times without a fraction. In a user's text, the quotes would be escaped.
_WHOLE_SECOND = re.compile(r'("(?:\w+_at|deadline|server_time)":"[\d-]{10}T[\d:]{8})Z"')


def once(
    player: Player, key: str, path: str, body: Struct | None, answer: Callable[[], Response[Any]]
) -> Response[Any]:
    """A refusal is an exception, which rolls the receipt back: only successes are remembered."""
    fingerprint = _fingerprint(path, body)
    with transaction.atomic():
        # Written first, so that a copy sent at the same moment waits here for this one.
        if not sql.change(Statement(_OPEN, [player.id, key, fingerprint, sql.stamp(now())])):
            return _replay(Receipt.objects.get(player=player, key=key), fingerprint)
        response = answer()
        text = "" if response.data is None else encode(response.data).decode()
        sql.change(Statement(_FILL, [response.status_code, text, player.id, key]))
    return response


def record_mentions() -> None:
    """Index the new receipts by the players whom they name: a deletion then reads few."""
    while True:
        with transaction.atomic():
            new = Receipt.objects.select_for_update(skip_locked=True).filter(scanned=False)
            bodies = dict(new.order_by("created_at").values_list("id", "body")[:_BATCH])
            ids = {receipt: set(_ID.findall(body)) for receipt, body in bodies.items()}
            named = Player.objects.filter(Among("id", set().union(*ids.values())))
            players = set(named.values_list("id", flat=True))
            Mention.objects.bulk_create(
                Mention(receipt_id=receipt, player=player)
                for receipt in ids
                for player in ids[receipt] & players
            )
            Receipt.objects.filter(id__in=ids).update(scanned=True)
        if len(ids) < _BATCH:
            return


def forget(player_id: str) -> None:
    """Take a player out of the answers kept for others, whose retries must still act once."""
    unscanned = Receipt.objects.filter(scanned=False, body__contains=player_id)
    mentions = Mention.objects.filter(player=player_id)
    # In this order, so that a receipt which is being scanned just now is in one or the other.
    ids = {*unscanned.values_list("id", flat=True), *mentions.values_list("receipt", flat=True)}
    # Their own are about to be deleted, and must gain no mention meanwhile.
    list(Receipt.objects.select_for_update().filter(player=player_id).values("id"))
    for receipt in Receipt.objects.select_for_update().filter(id__in=ids).exclude(player=player_id):
        receipt.body = encode(_answer_without(player_id, json.decode(receipt.body))).decode()
        receipt.save(update_fields=["body"])
    mentions.delete()


def _fingerprint(path: str, body: Struct | None) -> str:
    """Defaults are left out, so that a retry is still the same request once a field is added."""
    said = to_builtins(body)
    for field in structs.fields(body) if body else ():
        if field.name not in _RELEASED and getattr(body, field.name) == field.default:
            said.pop(field.encode_name, None)
    for name, default in _ADDED_OPTIONS.items():
        if getattr(getattr(body, "options", None), name, None) is default:
            del said["options"][name]
    return sha256(encode((path, said))).hexdigest()


def _answer_without(player_id: str, answer: Any) -> object:
    """A seat's `player` may be null. The contract forbids that for an invitee or a friend."""
    if "invited" in answer:
        answer["invited"] = [one for one in answer["invited"] if one["player"] != player_id]
    if answer.get("player") == player_id:
        answer["player"] = new_id()
        if "name" in answer:
            answer["name"] = NAMELESS
    return _without(player_id, answer)


def _without(player_id: str, value: object) -> object:
    if isinstance(value, list):
        return [_without(player_id, item) for item in value]
    if not isinstance(value, dict):
        return None if value == player_id else value
    fields = {key: _without(player_id, item) for key, item in value.items()}
    if "name" in value and value.get("player") == player_id:
        fields["name"] = NAMELESS
    return fields


def _replay(receipt: Receipt, fingerprint: str) -> Response[Any]:
    if receipt.fingerprint != fingerprint:
        raise IDEMPOTENCY_MISMATCH()
    body = Raw(_WHOLE_SECOND.sub(r'\1.000000Z"', receipt.body)) if receipt.body else None
    return Response(body, receipt.status, headers={REPLAYED: "true"})

"""Taking a player away from every table, and deleting their account.

Matches and lobbies are in the layers above, which do their part by answering the two signals.
"""

import logging
from datetime import timedelta

from django.contrib.admin.models import LogEntry
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Q
from django.dispatch import Signal

from api_schema.problems import UNAVAILABLE
from api_schema.wire import now
from players import receipts, tokens
from players.models import Player, Token
from players.models.players import NAMELESS

log = logging.getLogger(__name__)

# Resign `player`'s matches and leave their lobbies, a transaction for each. With `nameless`, the
# seats forget who held them. May be sent any number of times.
withdrawing = Signal()
# Sent in the transaction that deletes `player`: take their name off what is over. A receiver that
# finds them at a table again raises `StillSeated`.
erasing = Signal()

ONE_VISIT_KEPT = timedelta(days=30)
GUEST_KEPT = timedelta(days=365)
_TRIES = 5
_BATCH = 200
# Longer than any request takes.
_A_WHILE = timedelta(minutes=1)


class StillSeated(Exception):
    """A join or a start that was already under way got in after the withdrawal."""


def withdraw(player: Player, *, nameless: bool = False) -> None:
    withdrawing.send(Player, player=player, nameless=nameless)


def delete(player: Player) -> None:
    """Once it has begun, it is seen through: by `finish_deletions`, should this node die."""
    with transaction.atomic():
        Player.objects.filter(id=player.id, leaving_at=None).update(leaving_at=now())
        tokens.revoke_all(player.id, Token.objects.all())
    for _ in range(_TRIES):
        withdraw(player, nameless=True)
        try:
            _erase(player)
        except StillSeated:
            continue
        return
    raise UNAVAILABLE()


def finish_deletions() -> None:
    unfinished = Player.objects.filter(leaving_at__lt=now() - _A_WHILE).order_by("-leaving_at")
    for player in unfinished[:_BATCH]:
        _delete_or_log(player)


def prune_guests() -> None:
    at = now()
    one_visit = Q(seen_at__lt=F("created_at") + timedelta(days=1))
    unused = Player.objects.filter(
        one_visit | Q(seen_at__lt=at - GUEST_KEPT),
        seen_at__lt=at - ONE_VISIT_KEPT,
        username=None,
        leaving_at=None,
    )
    for player in unused[:_BATCH]:
        # They may have come back since, or another node may have got there first.
        if unused.filter(id=player.id).update(leaving_at=at):
            _delete_or_log(player)


def _delete_or_log(player: Player) -> None:
    try:
        delete(player)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        log.exception("Player %s could not be deleted, and will be tried again", player.id)


def _erase(player: Player) -> None:
    # Reading every receipt is slow, so under the lock only the latest are read again.
    since = now() - _A_WHILE
    receipts.forget(player.id)
    with transaction.atomic():
        # From here, whatever refers to the player has either committed or will fail to.
        if not (locked := Player.objects.select_for_update().filter(id=player.id).first()):
            return
        erasing.send(Player, player=locked)
        receipts.forget(player.id, since)
        LogEntry.objects.filter(object_id=player.id).update(object_repr=NAMELESS)
        locked.delete()

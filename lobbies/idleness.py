"""Closing the lobbies that people have wandered away from."""

from datetime import timedelta

from django.db.models import Q, QuerySet

from api_schema.wire import now
from lobbies import verbs
from lobbies.models import Lobby

# Those who play with no clock, or with turns this long, may look in once a week.
_SLOW = Q(turn_seconds=0) | Q(turn_seconds__gte=3600)
_PATIENCE = (
    (_SLOW, timedelta(days=30)),
    # An invitation sent in the morning may be opened in the evening.
    (~_SLOW & Q(public=False), timedelta(days=1)),
    # A stranger who picks it from the list expects someone to be there.
    (~_SLOW & Q(public=True), timedelta(hours=1)),
)
_BATCH = 500


def close_idle() -> None:
    for lobby_id in list(_idle().values_list("id", flat=True)[:_BATCH]):
        verbs.close_if_among(_idle(), lobby_id)


def _idle() -> QuerySet[Lobby]:
    """A live match has no `ended_at`, so its lobby is never among these."""
    idle = Q()
    for kind, patience in _PATIENCE:
        since = now() - patience
        idle |= kind & Q(changed_at__lt=since) & (Q(match=None) | Q(match__ended_at__lt=since))
    return Lobby.objects.filter(idle, closed_at=None)

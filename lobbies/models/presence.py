"""Who is connected, and to which node. Only `realtime.presence` writes these rows."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import models

from api_schema.wire import now

DEAD_AFTER = timedelta(seconds=8)
_LONGEST_KEY = 50


class Node(models.Model):
    """A server process. Its one heartbeat vouches for all of its players."""

    id = models.CharField(primary_key=True, max_length=24)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """A player with at least one socket on a node."""

    node = models.ForeignKey(Node, models.CASCADE, related_name="+", db_index=False)
    # No foreign key: one account deleted just then must not fail the write for all the others.
    player = models.CharField(max_length=24, db_index=True)
    # What they hold there, for the limits that all nodes share.
    sockets = models.PositiveIntegerField(default=1, db_default=1)
    subscriptions = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["node", "player"], name="one_presence_a_node")
        ]

    def __str__(self) -> str:
        return self.player

    @classmethod
    def current(cls) -> models.QuerySet["Presence"]:
        """The rows of the nodes that are alive."""
        return cls.objects.filter(node__seen_at__gt=now() - DEAD_AFTER)


class Following(models.Model):
    """A token with a socket on a node that follows a match. Its device needs no push about it."""

    node = models.ForeignKey(Node, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=_LONGEST_KEY)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["node", "key"], name="one_following_a_node")]

    def __str__(self) -> str:
        return self.key

    @staticmethod
    def key_of(token_id: str, match_id: str) -> str:
        """No real id is cut. A socket may ask for a longer one, which must not fail the write."""
        return f"{token_id}.{match_id}"[:_LONGEST_KEY]

    @classmethod
    def among(cls, keys: Iterable[str]) -> set[str]:
        alive = Node.objects.filter(seen_at__gt=now() - DEAD_AFTER)
        found = cls.objects.filter(node__in=alive, key__in=list(keys))
        return set(found.values_list("key", flat=True))

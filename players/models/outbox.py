"""What the service owes to the world outside, and the notices that it has lately given."""

from django.db import models
from django.db.models import Q

from api_schema.wire import now
from players.models.apps import App
from players.models.players import Player
from players.models.push import Device

WEBHOOK = "webhook"


class Delivery(models.Model):
    """A row of the outbox: one message to one destination. A notice holds ids and no name."""

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"
        # By its turn, there was no longer a reason to send it.
        DROPPED = "dropped"

    # A key of the `OUTBOX` setting.
    destination = models.CharField(max_length=16, default=WEBHOOK, db_default=WEBHOOK)
    # Where one destination has several providers, each has a queue of its own.
    provider = models.CharField(max_length=100, blank=True, db_default="")
    # Unchecked by the database, so that deleting an app can never make a move fail.
    app = models.ForeignKey(
        App, models.CASCADE, null=True, related_name="deliveries", db_constraint=False
    )
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", db_constraint=False
    )
    # Of a push. The row outlives it, to say why it was removed.
    device = models.ForeignKey(
        Device, models.DO_NOTHING, null=True, related_name="+", db_constraint=False, db_index=False
    )
    type = models.CharField(max_length=32)
    # The player who caused a notice.
    by = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", db_constraint=False, db_index=False
    )
    lobby = models.CharField(max_length=24, blank=True, db_default="")
    match = models.CharField(max_length=24)
    game = models.CharField(max_length=32)
    tournament = models.CharField(max_length=24, null=True)  # noqa: DJ001
    version = models.PositiveIntegerField(default=0)
    # For what is not a notice. It may be secret: it is never shown, and is erased once sent.
    payload = models.JSONField(null=True)
    deadline = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=now)
    status = models.CharField(max_length=12, choices=Status, default=Status.PENDING)
    # When to try next; null unless pending.
    due_at = models.DateTimeField(null=True, default=now)
    attempts = models.PositiveSmallIntegerField(default=0)
    # `attempts` when an admin last resent it: the pauses start again from there.
    resent_after = models.PositiveSmallIntegerField(default=0, db_default=0)
    tried_at = models.DateTimeField(null=True)
    # Why the latest attempt failed, or why it was dropped.
    error = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(
                fields=["destination", "app", "provider", "due_at"],
                condition=Q(due_at__isnull=False),
                name="deliveries_queued",
            ),
            models.Index(fields=["status", "created_at"], name="deliveries_by_status"),
            models.Index(fields=["by"], condition=Q(by__isnull=False), name="deliveries_by_cause"),
        ]

    def __str__(self) -> str:
        return f"{self.type} ({self.webhook_id})"

    @property
    def webhook_id(self) -> str:
        """Unique beyond this database, and across a restored backup, which `pk` is not."""
        if self.match:
            return f"msg_{self.match}_{self.version}_{self.pk}"
        return f"msg_{self.player_id}_{int(self.created_at.timestamp())}_{self.pk}"


class Notice(models.Model):
    """A notice that no move records. It is kept a while, for a socket that the layer missed."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    type = models.CharField(max_length=32)
    by = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+", db_constraint=False)
    lobby = models.CharField(max_length=24, blank=True)
    match = models.CharField(max_length=24, blank=True)
    game = models.CharField(max_length=32, blank=True)
    tournament = models.CharField(max_length=24, null=True)  # noqa: DJ001
    deadline = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=now, db_index=True)

    def __str__(self) -> str:
        return self.type

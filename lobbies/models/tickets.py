"""Players who wait to be given rivals."""

from django.db import models
from django.db.models import Q

from api_schema.wire import new_id, now
from games.models import Match
from players.models import Player

# What tickets must agree on to share a table. They are the terms of its lobby.
QUEUE_FIELDS = ("game", "seats", "turn_seconds", "rated", "preset")


class Ticket(models.Model):
    """A waiting ticket past `expires_at` has lapsed, whether or not its status says so yet."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        MATCHED = "matched"
        CANCELLED = "cancelled"
        EXPIRED = "expired"

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tickets")
    game = models.CharField(max_length=32)
    seats = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField()
    rated = models.BooleanField()
    # Empty for the default options.
    preset = models.CharField(max_length=32, blank=True, default="", db_default="")
    # The level of the bots that may fill the table; empty if none may.
    bots = models.CharField(max_length=8, blank=True)
    auto_start = models.BooleanField(default=False, db_default=False)
    while_connected = models.BooleanField(default=False, db_default=False)
    # It waits for days, and its player may hold others.
    lasting = models.BooleanField(default=False, db_default=False)
    status = models.CharField(max_length=12, choices=Status, default=Status.WAITING)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=now)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "seats", "turn_seconds"],
                condition=Q(status="waiting"),
                name="tickets_by_queue",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=Q(status="waiting", lasting=False),
                name="one_ticket_a_player",
            )
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def queue(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in QUEUE_FIELDS}

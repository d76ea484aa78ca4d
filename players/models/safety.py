"""What keeps players safe from each other."""

from datetime import timedelta

from django.db import models
from django.db.models import F, Q

from api_schema.wire import MAX_NAME, new_id, now
from players.models.players import Player

ERASED_REPORT_KEPT = timedelta(days=180)


class Block(models.Model):
    """`player` does not want to meet `blocked`, who is never told."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "blocked"], name="one_block_a_pair"),
            models.CheckConstraint(condition=~Q(player=F("blocked")), name="block_is_of_another"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"


class Report(models.Model):
    """A complaint about `player`. It holds no free text from its author.

    Once that player is deleted it has no `player` and no name, and only the console shows it.
    """

    class Reason(models.TextChoices):
        OFFENSIVE_NAME = "offensive_name"
        HARASSMENT = "harassment"
        CHEATING = "cheating"
        STALLING = "stalling"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports_made")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="reports")
    # As it was then: an offensive name is soon changed.
    name = models.CharField(max_length=MAX_NAME)
    reason = models.CharField(max_length=24, choices=Reason)
    # No foreign key: players knows nothing of games.
    match = models.CharField(max_length=24, blank=True)
    # One that the player organises, if it is its name that is at fault.
    tournament = models.CharField(max_length=24, blank=True, default="", db_default="")
    status = models.CharField(max_length=12, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=now)
    settled_at = models.DateTimeField(null=True)
    # Set when the player is deleted. `subject` is random, and the same on all reports about them.
    erased_at = models.DateTimeField(null=True, db_index=True)
    subject = models.CharField(max_length=24, blank=True, default="", db_default="")
    banned = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = [
            models.Index(fields=["status", "created_at"], name="reports_by_status"),
            models.Index(fields=["reason", "created_at"], name="reports_by_reason"),
            models.Index(fields=["created_at"], name="reports_by_time"),
            models.Index(fields=["match"], name="reports_by_match"),
            models.Index(fields=["subject"], name="reports_by_subject"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "player", "reason", "match", "tournament"],
                condition=Q(status="open"),
                name="one_open_report_a_cause",
            )
        ]

    def __str__(self) -> str:
        return f"{self.reason} ({self.id})"


class FilteredWord(models.Model):
    """A line of the filter on names and usernames."""

    class Rule(models.TextChoices):
        WORD = "word", "Refused as a whole word"
        ANYWHERE = "anywhere", "Refused inside a longer word too"
        ALLOWED = "allowed", "Allowed, whatever it contains"

    word = models.CharField(
        max_length=MAX_NAME, unique=True, help_text="Case, accents and spaces do not matter."
    )
    rule = models.CharField(max_length=8, choices=Rule, default=Rule.WORD)

    def __str__(self) -> str:
        return self.word

"""What the coach has said of a match. Neither table names a player, so an erasure leaves them."""

from django.db import models
from django.db.models import Q

from api_schema.wire import now
from games.models.matches import Match


class Hint(models.Model):
    """The hint that the seat to move took at one version. It makes no version of its own."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="hints", db_index=False)
    version = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    action = models.TextField()
    reason_en = models.TextField()
    reason_fr = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="one_hint_a_version")
        ]

    def __str__(self) -> str:
        return f"{self.match_id} version {self.version}"


class Analysis(models.Model):
    """A finished match's review, from the first time that someone asks for it."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="analysis")
    asked_at = models.DateTimeField(default=now)
    # When any node may take it up. Null once it is done, or given up.
    due_at = models.DateTimeField(null=True, default=now)
    attempts = models.PositiveSmallIntegerField(default=0)
    # A `games.coach.review.Review` as JSON, or empty.
    review = models.TextField(default="")

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="analyses_due")
        ]

    def __str__(self) -> str:
        return str(self.match_id)

    @property
    def status(self) -> str:
        return "ready" if self.review else "pending" if self.due_at else "failed"

from django.db import models
from django.db.models import F, Q

from api_schema.wire import new_id, now
from players.models import Player

MAX_WORD = 40


class WordCorrection(models.Model):
    """One change to the lexicon, for the matches dealt from now on. Words are folded."""

    class Kind(models.TextChoices):
        ADD = "add", "Add a word"
        REMOVE = "remove", "Remove a word"
        JOIN = "join", "Join two words in one family"
        SPLIT = "split", "Split two words apart"

    kind = models.CharField(max_length=8, choices=Kind)
    word = models.CharField(max_length=MAX_WORD)
    other = models.CharField(max_length=MAX_WORD, blank=True, help_text="For a join or a split.")
    reason = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=now, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["word", "other"],
                name="one_correction_a_word_or_pair",
                violation_error_message="There is already a correction for this. Edit that one.",
            ),
            models.CheckConstraint(
                condition=Q(kind__in=["add", "remove"], other="")
                | (Q(kind__in=["join", "split"]) & ~Q(other="") & ~Q(other=F("word"))),
                name="correction_has_its_words",
                violation_error_message="Adding or removing takes one word; joining or "
                "splitting takes two different ones.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.word} {self.other}".strip()


class WordDispute(models.Model):
    """A player's objection to a ruling, as the correction that would meet it. Words are folded."""

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="disputes")
    kind = models.CharField(max_length=8, choices=WordCorrection.Kind)
    word = models.CharField(max_length=MAX_WORD)
    other = models.CharField(max_length=MAX_WORD, blank=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=now)
    settled_at = models.DateTimeField(null=True)

    class Meta:
        # Whoever may correct the lexicon settles disputes.
        default_permissions = ()
        indexes = [
            models.Index(fields=["status", "created_at"], name="disputes_by_status"),
            models.Index(fields=["kind", "created_at"], name="disputes_by_kind"),
            models.Index(fields=["created_at"], name="disputes_by_time"),
            models.Index(fields=["word"], name="disputes_by_word"),
            models.Index(fields=["other"], name="disputes_by_other"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["word", "other", "kind", "player"],
                condition=Q(status="open"),
                name="one_open_dispute_a_claim",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.word} {self.other}".strip()


class Errata(models.Model):
    """All the corrections in force at some time. Matches dealt under the same ones share a row."""

    digest = models.CharField(primary_key=True, max_length=64)
    corrections = models.TextField()

    def __str__(self) -> str:
        return self.digest

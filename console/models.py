from django.db import models

from api_schema.wire import now
from runtime.admin.actions import MAX_WHY


class AuditEntry(models.Model):
    """Something that an admin did. Players go by their ids, so a deleted one leaves no name."""

    at = models.DateTimeField(default=now)
    # No foreign keys: an entry outlives both its author and its subject.
    who = models.CharField(max_length=150)
    action = models.CharField(max_length=24)
    # A model's label, such as `games.match`, and a primary key.
    kind = models.CharField(max_length=64)
    subject = models.CharField(max_length=64, db_index=True)
    what = models.TextField()
    why = models.CharField(max_length=MAX_WHY)

    class Meta:
        verbose_name_plural = "audit entries"
        indexes = [
            models.Index(fields=[name, "id"], name=f"audit_by_{name}")
            for name in ("who", "action", "kind")
        ]
        default_permissions = ["view"]
        permissions = [("see_secrets", "Can see a live match's seed and face-down cards")]

    def __str__(self) -> str:
        return f"{self.who}: {self.what}"


class Submission(models.Model):
    """A form that has had its effect, and the answer to give if it is sent again."""

    digest = models.CharField(primary_key=True, max_length=64)
    at = models.DateTimeField(default=now)
    location = models.TextField()
    what = models.TextField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.what

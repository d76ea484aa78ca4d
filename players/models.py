from django.db import models

from api_schema.wire import MAX_KEY, MAX_NAME, new_id, now


class Player(models.Model):
    """Someone who plays. Staff are Django users, and the two never mix."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    created_at = models.DateTimeField(default=now, editable=False)

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """One signed-in device. Only a hash is kept, so a stolen database signs nobody in."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return self.id


class Receipt(models.Model):
    """The first answer to a request that carried an idempotency key. Moves keep their own."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=MAX_KEY)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    body = models.TextField(blank=True)
    created_at = models.DateTimeField(default=now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_receipt_a_key")]

    def __str__(self) -> str:
        return self.key

"""A player's ways in, beside their password."""

from django.db import models
from django.db.models import Q

from api_schema.wire import new_id, now
from players.models.apps import App
from players.models.players import Player

# OpenID Connect's own limit.
MAX_SUBJECT = 255
# The longest that SMTP carries.
MAX_ADDRESS = 254


class Identity(models.Model):
    """Who a player is elsewhere: at an OpenID provider, or among a maker's own accounts."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="identities")
    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=MAX_SUBJECT)
    # Where it was first used, and that app's name for the issuer. Any app may then use it.
    app = models.ForeignKey(App, models.SET_NULL, null=True, related_name="+")
    provider = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=now)

    class Meta:
        verbose_name_plural = "identities"
        constraints = [
            models.UniqueConstraint(fields=["subject", "issuer"], name="one_player_an_identity")
        ]

    def __str__(self) -> str:
        return f"{self.provider} ({self.id})"


class AppleGrant(models.Model):
    """What a player allowed an app at Apple. It is kept only so as to revoke it."""

    identity = models.ForeignKey(Identity, models.CASCADE, related_name="grants")
    app = models.ForeignKey(App, models.CASCADE, related_name="+")
    client_id = models.CharField(max_length=500)
    sealed_refresh_token = models.TextField()

    def __str__(self) -> str:
        return self.client_id


class RecoveryCode(models.Model):
    """Only a hash is kept. A used code stays a few minutes, for the retry of a lost answer."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.OneToOneField(Player, models.CASCADE, related_name="recovery_code")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=now)
    used_at = models.DateTimeField(null=True)
    # A hash of the idempotency key with which it was used.
    used_with = models.CharField(max_length=64, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["used_at"], condition=Q(used_at__isnull=False), name="codes_used")
        ]

    def __str__(self) -> str:
        return self.id


class Email(models.Model):
    """A player has at most a confirmed address and a pending one. A family may share one."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="emails", db_index=False)
    address = models.CharField(max_length=MAX_ADDRESS)
    # A hash of the address in lower case: the outbox and the rate limits know it by this.
    key = models.CharField(max_length=64, db_index=True)
    confirmed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=now)

    class Meta:
        indexes = [
            models.Index(fields=["created_at"], condition=Q(confirmed=False), name="emails_pending")
        ]
        constraints = [
            models.UniqueConstraint(fields=["player", "confirmed"], name="one_email_of_each_kind")
        ]

    def __str__(self) -> str:
        return self.id

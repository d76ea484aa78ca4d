from typing import Any

from django.db import models
from django.db.models import Q

from api_schema.wire import MAX_KEY, MAX_NAME, new_id, now
from players import codes, usernames
from runtime.sql import differ

# What stands where a deleted player's name stood.
NAMELESS = "Anonyme"
# The players who are not `registered`.
GUESTS = Q(username=None, linked=False)
UNINDEXED = differ("name", "indexed_name")


def new_friend_code() -> str:
    """With a million players, one guess in a billion finds someone."""
    return codes.new_code(10)


class Player(models.Model):
    """Someone who plays. Staff are Django users, and the two never mix."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    # The name whose endings are stored, if any are yet.
    indexed_name = models.CharField(max_length=MAX_NAME, null=True, editable=False)  # noqa: DJ001
    # Part of the version of each lobby that shows the name.
    renames = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    username = models.CharField(max_length=MAX_NAME, null=True, editable=False)  # noqa: DJ001
    # Folded here, since SQLite knows the case of ASCII letters only.
    username_key = models.CharField(  # noqa: DJ001
        max_length=usernames.LONGEST_KEY, null=True, unique=True, editable=False
    )
    # Only where `usernames.key` differs from the key above. Two old accounts may share it.
    lookalike_key = models.CharField(  # noqa: DJ001
        max_length=usernames.LONGEST_KEY, null=True, editable=False
    )
    password = models.CharField(max_length=256, blank=True, editable=False)
    # Whether they have an identity. Kept here so that `registered` costs no query.
    linked = models.BooleanField(default=False, db_default=False, editable=False)
    created_at = models.DateTimeField(default=now, editable=False)
    # To within an hour: it is not worth a write at every request.
    seen_at = models.DateTimeField(default=now, db_index=True, editable=False)
    banned_at = models.DateTimeField(null=True, editable=False)
    # Set while the account is being deleted, which takes several transactions.
    leaving_at = models.DateTimeField(null=True, editable=False)
    # Null only if a node of release 0.1.0 made the player during an upgrade.
    friend_code = models.CharField(max_length=10, null=True, editable=False)  # noqa: DJ001
    requests_by_code_only = models.BooleanField(default=False, db_default=False)
    invitations_from_friends_only = models.BooleanField(default=False, db_default=False)

    # What DRF's permission and throttle classes ask of `request.user`.
    is_authenticated = True
    is_staff = False

    class Meta:
        # Without the nulls: SQLite takes any match in an index to be rare, and would walk them all.
        indexes = [
            models.Index(
                fields=["banned_at"], condition=Q(banned_at__isnull=False), name="players_banned"
            ),
            models.Index(
                fields=["leaving_at"], condition=Q(leaving_at__isnull=False), name="players_leaving"
            ),
            models.Index(
                fields=["lookalike_key"],
                condition=Q(lookalike_key__isnull=False),
                name="players_lookalike",
            ),
            models.Index(fields=["seen_at", "created_at"], condition=GUESTS, name="players_guests"),
            models.Index(fields=["seen_at", "id"], condition=~GUESTS, name="players_registered"),
            models.Index(fields=["created_at"], condition=UNINDEXED, name="players_unindexed"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["friend_code"],
                condition=Q(friend_code__isnull=False),
                name="one_player_a_friend_code",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **options: Any) -> None:
        self.username_key = self.username and usernames.exact_key(self.username)
        key = self.username and usernames.key(self.username)
        self.lookalike_key = None if key == self.username_key else key
        self.friend_code = self.friend_code or new_friend_code()
        super().save(*args, **options)

    @property
    def registered(self) -> bool:
        return self.username is not None or self.linked


class NameEnding(models.Model):
    """A player's name from one of its letters on. `players.name_index` keeps these rows."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # Folded, in UTF-8: both stores order bytes alike, whatever their collation.
    text = models.BinaryField(db_index=True)

    def __str__(self) -> str:
        return bytes(self.text).decode()


class Token(models.Model):
    """One signed-in device. Only a hash is kept, so a stolen database signs nobody in."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    # The app under which it was issued, if any.
    app = models.ForeignKey(
        "players.App", models.CASCADE, null=True, related_name="tokens", db_index=False
    )
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=MAX_NAME, blank=True)
    created_at = models.DateTimeField(default=now)
    seen_at = models.DateTimeField(default=now)
    # When its holder last proved who they are, if that was not when it was created.
    proved_at = models.DateTimeField(null=True)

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
    # Whether its mentions are recorded. A task does that, so that no request waits for it.
    scanned = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_receipt_a_key")]
        indexes = [
            models.Index(
                fields=["created_at"], condition=Q(scanned=False), name="receipts_unscanned"
            )
        ]

    def __str__(self) -> str:
        return self.key


class Mention(models.Model):
    """A player named in a receipt. Their deletion finds the receipt by this row."""

    receipt = models.ForeignKey(Receipt, models.CASCADE, related_name="mentions")
    # No foreign key: one account deleted just then must not fail the write for all the others.
    player = models.CharField(max_length=24, db_index=True)

    def __str__(self) -> str:
        return self.player

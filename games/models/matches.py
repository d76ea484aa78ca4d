"""A match as stored. Only `games.engine` writes these rows.

States and events are JSON in text columns: they are written at every move and never queried.
"""

from collections.abc import Iterable

from django.db import models
from django.db.models import Q

from api_schema.wire import MAX_KEY, MAX_NAME, new_id, now
from games.engine.position import LIVE, MOST_SEATS, OVER
from games.models.decks import Deck
from games.models.words import Errata
from players.models import Player

UNPACKED = Q(packing=None, ended_at__isnull=False)


class Packing(models.TextChoices):
    PACKED = "packed"
    # It could not be read, and keeps its rows.
    SET_ASIDE = "set_aside"


class Match(models.Model):
    """The terms on which a match was dealt, and how it ended. An ordinary move leaves it alone."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    # No foreign key: games knows nothing of lobbies.
    lobby = models.CharField(max_length=24, db_index=True)
    game = models.CharField(max_length=32)
    status = models.CharField(max_length=8, choices=[(name, name) for name in LIVE + OVER])
    options = models.JSONField()
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="matches")
    cards = models.JSONField()
    rules_version = models.PositiveSmallIntegerField()
    lexicon_version = models.CharField(max_length=16)
    errata = models.ForeignKey(Errata, models.PROTECT, null=True, related_name="+")
    seed = models.TextField()
    # The piles as they really lay after the deal, for the record to be checked against the seed.
    dealt_face_down = models.TextField(default="")
    sandbox = models.BooleanField()
    setup = models.JSONField(null=True)
    public = models.BooleanField()
    rated = models.BooleanField()
    # These two may be null: a column with a default would have SQLite copy the table.
    coach = models.BooleanField(null=True)
    occasion = models.CharField(max_length=16, null=True)  # noqa: DJ001
    turn_seconds = models.PositiveIntegerField()
    outcome = models.JSONField(null=True)
    started_at = models.DateTimeField(default=now, db_index=True)
    ended_at = models.DateTimeField(null=True)
    packing = models.CharField(max_length=12, null=True, choices=Packing)  # noqa: DJ001

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["status", "started_at"], name="matches_by_status"),
            models.Index(fields=["game", "started_at"], name="matches_by_game"),
            models.Index(fields=["ended_at"], condition=UNPACKED, name="matches_unpacked"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status__in=LIVE, ended_at__isnull=True, outcome__isnull=True)
                | Q(status__in=OVER, ended_at__isnull=False, outcome__isnull=False),
                name="match_ends_with_an_outcome",
            ),
            models.CheckConstraint(
                condition=~Q(sandbox=True, rated=True), name="sandbox_is_never_rated"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def admits(self, player_id: str, seats: Iterable["Seat"]) -> bool:
        return self.public or any(seat.player_id == player_id and not seat.left for seat in seats)


class Seat(models.Model):
    """Who sits where. A seat that a bot took over keeps its player, who may go on watching."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    name = models.CharField(max_length=MAX_NAME)
    bot = models.CharField(max_length=8, blank=True)
    left = models.BooleanField(default=False)
    rank = models.PositiveSmallIntegerField(null=True)
    score = models.IntegerField(null=True)
    # The match's, so that an index finds a player's latest endings. Null for the oldest.
    ended_at = models.DateTimeField(null=True)
    # The skill of a player who deleted their account, kept until this rated match ends.
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(fields=["player", "match"], condition=Q(rank=None), name="seats_in_play"),
            models.Index(
                fields=["player", "ended_at"],
                condition=Q(ended_at__isnull=False),
                name="seats_ended",
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_a_player"),
            models.CheckConstraint(condition=Q(number__lt=MOST_SEATS), name="seat_is_at_the_table"),
        ]

    def __str__(self) -> str:
        return self.name


class Board(models.Model):
    """Where a match stands now: the one row that every move rewrites."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="board")
    version = models.PositiveIntegerField()
    stamp = models.CharField(max_length=8, null=True)  # noqa: DJ001
    state = models.TextField()
    face_down = models.TextField()
    turn = models.PositiveSmallIntegerField(null=True)
    deadline = models.DateTimeField(null=True)
    # While paused: the seconds that the turn will have when play resumes.
    time_left = models.FloatField(null=True)
    # When the server must next act by itself: a time-out, a bot's turn, or giving up on the match.
    due_at = models.DateTimeField(null=True)
    moved_at = models.DateTimeField()
    # When a player was last reminded that their turn would run out.
    reminded_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="boards_due")
        ]

    def __str__(self) -> str:
        return f"{self.match_id} at version {self.version}"


class Move(models.Model):
    """One version of a match: what made it, and enough to show it again without replaying.

    Once a match is over, its rows may be packed: read them with `games.engine.versions`.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    # Null in rows of release 0.1.0: a column with a default would have SQLite copy the table.
    stamp = models.CharField(max_length=8, null=True)  # noqa: DJ001
    kind = models.CharField(max_length=16)
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.TextField(blank=True)
    key = models.CharField(max_length=MAX_KEY, blank=True)
    status = models.CharField(max_length=8)
    state = models.TextField()
    events = models.TextField()
    attendance = models.TextField()
    deadline = models.DateTimeField(null=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="one_move_a_version"),
            models.UniqueConstraint(
                fields=["match", "seat", "key"], condition=~Q(key=""), name="one_move_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} version {self.version}"


class Seal(models.Model):
    """While this row exists, the matches dealt from its seed keep their records to themselves."""

    commitment = models.CharField(primary_key=True, max_length=64)
    day = models.DateField()
    # No match of that seed began earlier, on any node's clock.
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.commitment


class Pulse(models.Model):
    """One row: when some node last watched the clocks. A gap in it is an outage."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()

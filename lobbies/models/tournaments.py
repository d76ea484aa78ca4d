"""Tournaments, their entrants and their pairings. Standings are worked out from the pairings."""

from django.db import models
from django.db.models import Q

from api_schema.wire import MAX_NAME, new_id, now
from games.models import Match
from lobbies.models.lobbies import SLOW_TURN
from players.models import Player
from players.models.players import NAMELESS

# Points are counted in halves, so that sums are exact.
WIN, DRAW, LOSS = 2, 1, 0


class Tournament(models.Model):
    """Whatever changes a tournament, its entrants or its pairings locks this row first."""

    class Format(models.TextChoices):
        SWISS = "swiss"
        ROUND_ROBIN = "round_robin"

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    code = models.CharField(max_length=8, unique=True)
    name = models.CharField(max_length=MAX_NAME)
    game = models.CharField(max_length=32)
    format = models.CharField(max_length=12, choices=Format)
    preset = models.CharField(max_length=32, blank=True)
    options = models.JSONField()
    turn_seconds = models.PositiveIntegerField()
    break_seconds = models.PositiveIntegerField(default=0)
    # Null for an admin's, and once the organiser has deleted their account.
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="tournaments")
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    cancelled = models.BooleanField(default=False)
    round = models.PositiveSmallIntegerField(default=0)
    # Null until the start, if it is left to the number of entrants.
    rounds = models.PositiveSmallIntegerField(null=True)
    # Set only between two rounds.
    next_round_at = models.DateTimeField(null=True)
    # Set while its work fails, such as when its game is not installed.
    retry_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=now, db_index=True)
    changed_at = models.DateTimeField(default=now)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["next_round_at"],
                condition=Q(next_round_at__isnull=False),
                name="tournaments_between_rounds",
            ),
            models.Index(fields=["status", "changed_at"], name="tournaments_by_status"),
            models.Index(fields=["status", "created_at"], name="tournaments_listed"),
            models.Index(fields=["game", "created_at"], name="tournaments_by_game"),
        ]

    def __str__(self) -> str:
        # Not its name, which is a player's text: this goes into the audit log.
        return self.code

    @property
    def fast(self) -> bool:
        return 0 < self.turn_seconds < SLOW_TURN

    @property
    def dropping_round(self) -> bool:
        """It has been told to finish without its latest round, whose matches are being aborted."""
        return self.rounds is not None and self.round > self.rounds


class Entrant(models.Model):
    """A player in a tournament. The row outlives their account, as their opponents' results do."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        WITHDRAWN = "withdrawn"
        # By the organiser or an admin, for good.
        REMOVED = "removed"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    status = models.CharField(max_length=12, choices=Status, default=Status.ACTIVE)
    # Their place in a round robin's schedule, drawn at the start.
    number = models.PositiveSmallIntegerField(null=True)
    # The matches in a row to which they have not come.
    missed = models.PositiveSmallIntegerField(default=0)
    # Written at the end.
    rank = models.PositiveSmallIntegerField(null=True)
    joined_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_a_player")
        ]

    def __str__(self) -> str:
        return self.player.name if self.player else NAMELESS


class Pairing(models.Model):
    """A table of one round. With no result and no match, it waits to be dealt."""

    class Result(models.TextChoices):
        PLAYED = "played"
        FORFEIT = "forfeit"
        BYE = "bye"
        UNPLAYED = "unplayed"

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.RESTRICT, related_name="+")
    second = models.ForeignKey(Entrant, models.RESTRICT, null=True, related_name="+")
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    # Its round has been ended, so it must be decided as it stands.
    called = models.BooleanField(default=False)
    result = models.CharField(max_length=8, choices=Result, null=True)  # noqa: DJ001
    first_halves = models.PositiveSmallIntegerField(default=0)
    second_halves = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["tournament"], condition=Q(result=None), name="pairings_undecided")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "table"], name="one_pairing_a_table"
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"

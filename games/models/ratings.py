"""How strong each player is at each game. Only `games.engine.ratings` rates them."""

from django.db import models

from games.models.matches import Match
from players.models import Player
from runtime.sql import differ

UNCOUNTED = differ("rating", "counted")


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=32)
    mu = models.FloatField()
    sigma = models.FloatField()
    # mu - 3 sigma, rounded as it is shown. Stored so that an index can order the leaderboard.
    rating = models.FloatField()
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField()
    # The rating of the `Rung` that counts this row, if one does yet.
    counted = models.FloatField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["game", "rating", "id"], name="leaderboard"),
            models.Index(fields=["updated_at"], condition=UNCOUNTED, name="ratings_uncounted"),
        ]
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_a_game")]

    def __str__(self) -> str:
        return f"{self.rating} at {self.game}"


class Rung(models.Model):
    """How many players have one rating. `games.ranks` keeps these rows."""

    game = models.CharField(max_length=32)
    rating = models.FloatField()
    players = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "rating"], name="one_rung_a_rating")]

    def __str__(self) -> str:
        return f"{self.players} at {self.rating}"


class RatingChange(models.Model):
    """What one match did to one player's rating."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="rating_changes", db_index=False
    )
    # It keeps the id of a match that retention has deleted.
    match = models.ForeignKey(
        Match, models.DO_NOTHING, related_name="rating_changes", db_index=False, db_constraint=False
    )
    game = models.CharField(max_length=32)
    rank = models.PositiveSmallIntegerField()
    before = models.FloatField()
    after = models.FloatField()
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="rating_history")]
        constraints = [
            models.UniqueConstraint(fields=["match", "player"], name="one_rating_change_a_match")
        ]

    def __str__(self) -> str:
        return f"{self.before} to {self.after}"

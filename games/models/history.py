"""What stands for a finished match once its rows are gone."""

from django.db import models

from games.models.matches import Match
from players.models import Player


class Pack(models.Model):
    """Every version of a finished match but the last. It names no player."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    # In a format of `games.engine.packs`.
    versions = models.BinaryField()

    def __str__(self) -> str:
        return self.match_id


class Tally(models.Model):
    """A player's totals at one game, over the matches that retention has deleted."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies", db_index=False)
    game = models.CharField(max_length=32)
    played = models.PositiveIntegerField()
    # First place, alone or not.
    first = models.PositiveIntegerField()
    draws = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_tally_a_game")]

    def __str__(self) -> str:
        return f"{self.played} of {self.game}"

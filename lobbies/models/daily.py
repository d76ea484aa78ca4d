"""Each day's deal, and what each player made of it."""

from django.db import models
from django.db.models import Q

from api_schema.wire import new_id, now
from games.engine.dealing import Edition, Order
from games.models import Deck, Errata, Match
from players.models import Player


class Verdict(models.TextChoices):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    RESIGNED = "resigned"
    # Still unfinished when the day's results closed.
    EXPIRED = "expired"
    ABORTED = "aborted"


class Scored(models.Model):
    """How a play of the deal ended: blank until that is known."""

    verdict = models.CharField(max_length=8, choices=Verdict, blank=True)
    score = models.IntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    # Higher is better. Null for what is not ranked.
    merit = models.BigIntegerField(null=True)

    class Meta:
        abstract = True


class DailyDeal(Scored):
    """All that makes a day's matches alike, and the bot's own result."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    game = models.CharField(max_length=32)
    day = models.DateField()
    seed = models.CharField(max_length=64)
    seats = models.PositiveSmallIntegerField()
    options = models.JSONField()
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="+")
    cards = models.JSONField()
    lexicon_version = models.CharField(max_length=16)
    errata = models.ForeignKey(Errata, models.PROTECT, null=True, related_name="+")
    # When a node may next set about the bot's own result. Null once there is one.
    bot_due_at = models.DateTimeField(null=True, default=now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_deal_a_day")]
        indexes = [
            models.Index(
                fields=["bot_due_at"], condition=Q(bot_due_at__isnull=False), name="daily_bots_due"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.day}"

    @property
    def order(self) -> Order:
        edition = Edition(self.cards, self.lexicon_version, self.errata_id)
        return Order(self.deck, self.options, 0, seed=self.seed, occasion="daily", edition=edition)


class DailyAttempt(Scored):
    """A player's ranked attempt at a deal, or their latest practice on it."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="daily_attempts", db_index=False
    )
    ranked = models.BooleanField()
    # The result outlives its match, where old matches are deleted.
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    started_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "deal", "ranked"], name="one_attempt_a_deal")
        ]
        indexes = [
            models.Index(fields=["deal", "merit", "id"], name="daily_ranking"),
            models.Index(
                fields=["deal"], condition=Q(verdict="", ranked=True), name="daily_unsettled"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.deal_id}"

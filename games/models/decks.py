from django.db import models

DEFAULT_DECK = "default"


class Deck(models.Model):
    """The cards that a game is dealt from. A match copies them, so an edit never reaches it."""

    game = models.CharField(max_length=32)
    slug = models.SlugField("id", max_length=40, help_text="What a lobby's `deck` is set to.")
    name = models.CharField(max_length=80)
    cards = models.JSONField()
    stand_in = models.BooleanField(
        default=False, help_text="The counts are a guess, not those of the published game."
    )
    offered = models.BooleanField(default=True, help_text="New lobbies may choose it.")

    class Meta:
        ordering = ["game", "id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "slug"], name="one_deck_an_id"),
            models.CheckConstraint(
                condition=~models.Q(slug=DEFAULT_DECK, offered=False),
                name="default_deck_is_offered",
                violation_error_message="The default deck is always offered.",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.game})"

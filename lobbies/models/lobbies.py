"""Lobbies and their members.

The end of a match changes its lobby's status, version and readiness. All three are worked out from
the latest match rather than written, so that ending a match never has to touch a lobby. A
member's new name counts in the version in the same way.
"""

from django.db import models
from django.db.models import Q

from api_schema.wire import new_id, now
from games.engine.dealing import Order
from games.engine.position import LIVE, MOST_SEATS
from games.models import Deck, Match
from players.models import Player

SHORTEST_TURN = 5
LONGEST_TURN = 14 * 24 * 3600
# With no clock, or with turns this long, players need not stay at the table.
SLOW_TURN = 3600
SLOW = Q(turn_seconds=0) | Q(turn_seconds__gte=SLOW_TURN)


class Lobby(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    code = models.CharField(max_length=8, db_index=True)
    game = models.CharField(max_length=32)
    seats = models.PositiveSmallIntegerField()
    options = models.JSONField()
    deck = models.ForeignKey(Deck, models.PROTECT, related_name="lobbies")
    turn_seconds = models.PositiveIntegerField()
    public = models.BooleanField()
    rated = models.BooleanField()
    coach = models.BooleanField(default=False, db_default=False)
    sandbox = models.JSONField(null=True, blank=True)
    auto_start = models.BooleanField(default=False, db_default=False)
    # Until its first match, if it was opened with invitations. No other lobby need look for them.
    inviting = models.BooleanField(default=False, db_default=False)
    # The error code of the automatic start that was refused at the last change, if any.
    start_refused = models.CharField(max_length=32, blank=True, db_default="", default="")
    # Set for an admin's lobby, which never has a host and is never idle.
    open_until = models.DateTimeField(null=True, blank=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="+")
    matches_dealt = models.PositiveIntegerField(default=0)
    changes = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=now, db_index=True)
    changed_at = models.DateTimeField(default=now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "lobbies"
        indexes = [
            models.Index(
                fields=["public", "created_at"], condition=Q(closed_at=None), name="lobbies_in_use"
            ),
            models.Index(fields=["game", "created_at"], name="lobbies_by_game"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=Q(closed_at=None), name="one_lobby_a_code"
            ),
            models.CheckConstraint(
                condition=Q(seats__range=(1, MOST_SEATS)), name="lobby_fits_a_table"
            ),
            models.CheckConstraint(
                condition=Q(turn_seconds=0) | Q(turn_seconds__range=(SHORTEST_TURN, LONGEST_TURN)),
                name="turn_is_playable",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.code} ({self.game})"

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match.status in LIVE

    @property
    def status(self) -> str:
        # The lobby of an arranged match is closed from the start, and shows it only at the end.
        return "playing" if self.playing else "closed" if self.closed_at else "open"

    @property
    def fast(self) -> bool:
        return 0 < self.turn_seconds < SLOW_TURN

    @property
    def matches_ended(self) -> int:
        return self.matches_dealt - self.playing

    @property
    def version(self) -> int:
        renames = sum(member.player.renames for member in self.members.all() if member.player)
        return self.changes + self.matches_ended + renames

    @property
    def invited(self) -> list["Invitation"]:
        return list(self.invitations.all()) if self.inviting else []

    @property
    def kept_seats(self) -> int:
        return sum(not invitation.declined for invitation in self.invited)

    @property
    def free_seats(self) -> int:
        return self.seats - len(self.members.all()) - self.kept_seats

    @property
    def order(self) -> Order:
        return Order(
            self.deck,
            self.options,
            self.turn_seconds,
            self.public,
            self.rated,
            coach=self.coach,
            **self.sandbox or {},
        )


class Member(models.Model):
    """A player or a bot in a lobby."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="memberships")
    bot = models.CharField(max_length=8, blank=True)
    # Below the lobby's `seats`, and reused: two members racing for the last one would collide.
    chair = models.PositiveSmallIntegerField()
    # Higher for those who joined later.
    arrival = models.PositiveIntegerField()
    # The lobby's `matches_ended` when they said that they were ready.
    ready_after = models.PositiveIntegerField(null=True)
    # The same, when the others were last told that they want a rematch.
    offered_after = models.PositiveIntegerField(null=True)
    last_seat = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["arrival"]
        constraints = [
            models.UniqueConstraint(fields=["lobby", "chair"], name="one_member_a_chair"),
            models.UniqueConstraint(fields=["lobby", "player"], name="one_chair_a_player"),
            models.CheckConstraint(condition=Q(chair__lt=MOST_SEATS), name="chair_is_at_the_table"),
            models.CheckConstraint(
                condition=Q(player__isnull=False, bot="") | (Q(player__isnull=True) & ~Q(bot="")),
                name="member_is_a_player_or_a_bot",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.player.name if self.player else _BOT_NAMES[self.bot][self.chair]

    @property
    def ready(self) -> bool:
        return bool(self.bot) or self.ready_after == self.lobby.matches_ended


class Invitation(models.Model):
    """A seat kept for a player, until they decline. Joining deletes it."""

    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="invitations")
    declined = models.BooleanField(default=False)
    # A block hides it from its player. To the lobby, it looks unanswered.
    silenced = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["lobby", "player"], name="one_invitation_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} to {self.lobby_id}"

    @property
    def status(self) -> str:
        return "declined" if self.declined else "pending"


class Removal(models.Model):
    """A player who was sent away from a lobby, and has not come back."""

    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="removals")
    # A host's removal is for good. An admin's only frees the seat: an admin can ban.
    barred = models.BooleanField()
    at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["lobby", "player"], name="one_removal_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} from {self.lobby_id}"


# One for each chair, so that two bots at a table never share a name.
_BOT_NAMES = {
    "easy": ("Pompon", "Minou", "Câline", "Biscotte"),
    "medium": ("Filou", "Réglisse", "Pistache", "Gribouille"),
    "hard": ("Mistigri", "Grippeminaud", "Raminagrobis", "Rodilard"),
    "expert": ("Bastet", "Tibert", "Carabas", "Sphinx"),
}

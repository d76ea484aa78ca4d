"""What a player chooses to be told."""

from typing import Self

from api_schema.base import Wire
from players.models import Player
from players.notices import TYPES


class NoticeSettings(Wire, frozen=True):
    """Whether each type of notice goes to the player's devices. Sockets are told of them all."""

    match_started: bool
    your_turn: bool
    match_ended: bool
    invited: bool
    invitation_declined: bool
    player_joined: bool
    rematch_offered: bool
    friend_request: bool
    turn_reminder: bool
    tournament_ended: bool

    @classmethod
    def of(cls, player: Player) -> Self:
        muted = set(player.mutes.values_list("type", flat=True))
        return cls(**{type: type not in muted for type in TYPES})


class NoticeSettingsChange(Wire, frozen=True):
    """The types to turn on or off. Those left out stay as they are."""

    match_started: bool | None = None
    your_turn: bool | None = None
    match_ended: bool | None = None
    invited: bool | None = None
    invitation_declined: bool | None = None
    player_joined: bool | None = None
    rematch_offered: bool | None = None
    friend_request: bool | None = None
    turn_reminder: bool | None = None
    tournament_ended: bool | None = None

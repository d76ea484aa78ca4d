"""Players on the wire."""

from typing import Annotated, Self

from msgspec import Meta

from api_schema.base import Wire
from players.models import Player

Name = Annotated[str, Meta(description="Shown to other players: 1 to 40 characters, as text.")]


class Profile(Wire, frozen=True):
    """A player, as they see themselves."""

    id: str
    name: Name

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.id, player.name)


class Session(Wire, frozen=True):
    """A signed-in player. Keep `token`: it cannot be shown again."""

    token: str
    player: Profile


class Naming(Wire, frozen=True):
    """The name to go by."""

    name: Name | None = None

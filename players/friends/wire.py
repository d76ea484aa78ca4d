"""Friends on the wire."""

from collections.abc import Container
from datetime import datetime
from typing import Annotated, Self

from msgspec import Meta

from api_schema.base import Wire
from api_schema.wire import Id
from players.models import Friendship


class NewFriend(Wire, frozen=True):
    """Whom to ask, or to accept: give `code` or `player`."""

    code: (
        Annotated[
            str,
            Meta(
                max_length=300,
                description="A `friend_code`, with any case or spacing, or its link.",
            ),
        ]
        | None
    ) = None
    player: Id | None = None


class Friend(Wire, frozen=True):
    """A friend, or someone with whom a request is waiting."""

    player: str
    name: str
    status: Annotated[str, Meta(description="An open string: `friend`, `sent` or `received`.")]
    connected: Annotated[bool, Meta(description="Null unless they are a friend.")] | None
    created_at: datetime

    @classmethod
    def of(cls, row: Friendship, viewer: str, connected: Container[str] = ()) -> Self:
        other = row.other if row.player_id == viewer else row.player
        if row.status == Friendship.Status.FRIEND:
            return cls(other.id, other.name, "friend", other.id in connected, row.created_at)
        status = "sent" if row.player_id == viewer else "received"
        return cls(other.id, other.name, status, None, row.created_at)

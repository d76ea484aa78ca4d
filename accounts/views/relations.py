"""What the caller is to another player, so that an app offers only what will be accepted."""

from collections.abc import Callable
from typing import Annotated

from django.db.models import Q
from msgspec import Meta

from accounts import verbs
from api_schema.base import Problem, Wire
from api_schema.operations import operation
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from games.opponents import opponents_of
from lobbies import invitations
from lobbies.models import Presence
from players import blocks
from players.authentication import PlayerRequest
from players.client_apps.calling import app_id_of
from players.friends import loading as friends
from players.friends.wire import Friend
from players.generics import PlayerView
from players.problems import NO_SUCH_PLAYER


class Relation(Wire, frozen=True):
    """What the caller and another player are to each other. It never tells of the other's block."""

    player: str
    name: str
    friendship: Annotated[
        str, Meta(description="An open string: `none`, `friend`, `sent` or `received`.")
    ]
    connected: Annotated[bool, Meta(description="Null unless they are a friend.")] | None
    blocked: Annotated[bool, Meta(description="Whether the caller has blocked them.")]
    can_befriend: Annotated[
        bool, Meta(description="Whether `POST /friends` with `player` would ask, or accept.")
    ]
    can_invite: Annotated[bool, Meta(description="Whether a lobby's `invite` may name them.")]
    wins: Annotated[int, Meta(description="As in `GET /me/opponents`. 0 while they are blocked.")]
    draws: int
    losses: int


class PlayerRelation(PlayerView):
    @operation("getRelation")
    def get(self, request: PlayerRequest, player_id: str) -> Response[Relation]:
        """Read what the caller and another player are to each other, and what the caller may do."""
        me, app = request.user, app_id_of(request)
        other = blocks.someone_else(me, player_id)
        if other.banned_at:
            raise NOT_FOUND(NO_SUCH_PLAYER)
        row = friends.seen_by(me.id).filter(Q(player=other) | Q(other=other)).first()
        here = Presence.current().filter(player=other.id).values_list("player", flat=True)
        listed = Friend.of(row, me.id, here) if row else None
        blocked = me.blocks.filter(blocked=other).exists()
        if listed:
            can_befriend = listed.status == "received"
        else:
            declined = friends.declined(me.id).filter(other=other).exists()
            can_befriend = not (blocked or declined) and _passes(
                lambda: verbs.acquaintance(me, other.id, app)
            )
        score = opponents_of(me.id).filter(id=other.id).values_list("wins", "draws", "losses")
        return Response(
            Relation(
                other.id,
                other.name,
                listed.status if listed else "none",
                listed.connected if listed else None,
                blocked,
                can_befriend,
                _passes(lambda: invitations.check_invitee(me, other.id, app)),
                *next(iter(score), (0, 0, 0)),
            )
        )


def _passes(check: Callable[[], object]) -> bool:
    try:
        check()
    except Problem:
        return False
    return True

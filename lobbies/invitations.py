"""Whom a host may invite, and keeping their seats. `verbs` holds the transaction."""

from collections.abc import Sequence

from api_schema.base import Invalid, Text
from api_schema.problems import FORBIDDEN
from games.opponents import have_played
from lobbies import problems
from lobbies.models import Invitation, Lobby
from players import blocks, homes, notices
from players.friends import privacy
from players.friends.loading import are_friends
from players.models import Block, Player
from players.problems import UNBLOCK_FIRST
from players.verbs import lock

_TOO_MANY = Text(
    "names more players than there are other seats",
    "désigne plus de joueurs qu’il n’y a d’autres places",
)


def invite(lobby: Lobby, host: Player, player_ids: Sequence[str], calling_app: str | None) -> None:
    """Someone who has blocked the host is invited like anyone else, and never hears of it."""
    ids = list(dict.fromkeys(player_ids))
    if host.id in ids:
        raise Invalid("invite", blocks.ONESELF)
    if len(ids) >= lobby.seats:
        raise Invalid("invite", _TOO_MANY)
    # A block takes this lock too, so it is either seen here or finds the invitation.
    lock(host)
    for id in ids:
        check_invitee(host, id, calling_app, rated=lobby.rated)
    blockers = set(
        Block.objects.filter(player__in=ids, blocked=host).values_list("player", flat=True)
    )
    Invitation.objects.bulk_create(
        Invitation(lobby=lobby, player_id=id, silenced=id in blockers) for id in ids
    )
    homes.changed(*set(ids) - blockers)
    notices.send("invited", ids, by=host.id, lobby=lobby.id, game=lobby.game)


def check_invitee(
    host: Player, player_id: str, calling_app: str | None, rated: bool = False
) -> None:
    player = Player.objects.filter(id=player_id, banned_at=None, leaving_at=None).first()
    if host.blocks.filter(blocked=player_id).exists():
        raise FORBIDDEN(UNBLOCK_FIRST)
    friend = are_friends(host.id, player_id)
    if not player or not (friend or have_played(host.id, player_id)):
        raise FORBIDDEN(problems.A_STRANGER)
    if not friend and privacy.is_on("invitations_from_friends_only", player, calling_app):
        raise problems.FRIENDS_ONLY()
    if rated and not player.registered:
        raise FORBIDDEN(problems.INVITEE_IS_A_GUEST)

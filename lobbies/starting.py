"""Starting a lobby's match: whether it may start, and who sits where. `verbs` holds the lock."""

import secrets
from typing import cast

from api_schema.problems import FORBIDDEN
from games.engine import dealing
from games.engine.position import Position, Sitter
from games.rules.base import Level
from lobbies import loading, problems
from lobbies.models import Lobby, Member
from players.blocks import estranged


def is_full(lobby: Lobby) -> bool:
    """Bots do not play by themselves."""
    return len(lobby.members.all()) == lobby.seats and bool(loading.players_of(lobby))


def deal(lobby: Lobby) -> Position:
    """Deal the next match. The caller saves the lobby."""
    if not is_full(lobby):
        raise problems.LOBBY_NOT_FULL()
    members = _in_seat_order(lobby)
    if not all(member.ready or member.player_id == lobby.host_id for member in members):
        raise problems.NOT_READY()
    position = seat_and_deal(lobby, members)
    Member.objects.bulk_update(members, ["last_seat", "ready_after"])
    return position


def seat_and_deal(lobby: Lobby, members: list[Member]) -> Position:
    """Deal to members in this order of seats. The caller saves them, and the lobby."""
    if estranged([member.player_id for member in members if member.player_id]):
        raise FORBIDDEN(problems.NOT_TOGETHER)
    for seat, member in enumerate(members):
        member.last_seat, member.ready_after = seat, lobby.matches_ended
    sitters = [Sitter(one.player_id, one.name, cast(Level, one.bot) or None) for one in members]
    position = dealing.start_match(lobby.id, lobby.order, sitters)
    lobby.match_id = position.info.id
    lobby.matches_dealt += 1
    return position


def drawn(members: list[Member]) -> list[Member]:
    """The order of seats in a first match."""
    return secrets.SystemRandom().sample(members, len(members))


def _in_seat_order(lobby: Lobby) -> list[Member]:
    members = list(lobby.members.all())
    if lobby.sandbox is not None:
        # The host, if there is one, is the player who has been there longest.
        first = loading.players_of(lobby)[0]
        return sorted(members, key=lambda member: member.player_id != first)
    if not lobby.matches_dealt:
        return drawn(members)
    # Everyone moves up a seat, and newcomers sit last.
    return sorted(
        members,
        key=lambda one: lobby.seats if one.last_seat is None else (one.last_seat - 1) % lobby.seats,
    )

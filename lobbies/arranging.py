"""Matches that the service arranges: a daily deal, a tournament's pairing, a lesson.

Every frame names a lobby that its players can read, so each such match gets one. It is closed from
the start and has no host. So nobody joins it or asks it for a rematch, and no limit counts it.
"""

from collections.abc import Sequence
from typing import cast

from django.db import transaction

from api_schema.wire import now
from games.engine import dealing
from games.engine.dealing import Order
from games.engine.position import Position, Sitter
from games.rules.base import Level
from lobbies.models import Lobby, Member
from players import homes
from players.models import Player

# A real code could also be that of someone's open lobby. Typed, this one reads as nothing.
NO_CODE = "------"


@transaction.atomic(savepoint=False)
def deal(order: Order, seated: Sequence[Player | Level]) -> Position:
    """Deal to players and bots, in this order of seats.

    The caller decides who may play: it locks the players, and looks for bans and blocks.
    """
    assert order.occasion, "an ordinary match is dealt by its lobby"
    at = now()
    lobby = Lobby(
        code=NO_CODE,
        game=order.deck.game,
        seats=len(seated),
        options=order.options,
        deck=order.deck,
        turn_seconds=order.turn_seconds,
        public=order.public,
        coach=order.coach,
        rated=order.rated,
        matches_dealt=1,
        changes=1,
        created_at=at,
        changed_at=at,
        closed_at=at,
    )
    members = [
        Member(
            lobby=lobby,
            player=who if isinstance(who, Player) else None,
            bot="" if isinstance(who, Player) else who,
            chair=seat,
            arrival=seat + 1,
            ready_after=0,
            last_seat=seat,
        )
        for seat, who in enumerate(seated)
    ]
    sitters = [Sitter(one.player_id, one.name, cast(Level, one.bot) or None) for one in members]
    position = dealing.start_match(lobby.id, order, sitters)
    lobby.match_id = position.info.id
    lobby.save(force_insert=True)
    Member.objects.bulk_create(members)
    homes.changed(*(member.player_id for member in members if member.player_id))
    return position

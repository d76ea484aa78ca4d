"""The rows that put something on a home screen, for any player. `screen` and `marks` share them."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from api_schema.wire import now
from games.models import Seat
from games.rules.registry import GAMES
from lobbies import loading
from lobbies.models import Invitation, Member, Presence
from players.friends import loading as friends
from players.models import Friendship
from runtime.sql import Sifted

# A seat is given its rank when its match ends. This spares a join to every past match.
LIVE = Q(rank=None)
NO_LESSON = ~Q(match__occasion="lesson")
RESULT_SHOWN = timedelta(days=7)


def seats() -> QuerySet[Seat]:
    return Seat.objects.filter(left=False)


def memberships() -> QuerySet[Member]:
    """Lobbies that wait for a first match, or where someone is ready for another.

    Every match leaves its lobby open for days, and those would bury the others.
    """
    ready = Member.objects.filter(
        lobby=OuterRef("lobby"), ready_after=OuterRef("lobby__matches_dealt")
    )
    in_use = Member.objects.filter(_installed(), lobby__closed_at=None)
    return in_use.filter(Q(lobby__match=None) | Exists(ready))


def invitations() -> QuerySet[Invitation]:
    return loading.invitations().filter(_installed())


def _installed() -> Sifted:
    """With a plain `IN`, SQLite may begin with every lobby of those games."""
    return Sifted("lobby__game", GAMES)


def people() -> QuerySet[Friendship]:
    """The requests that wait for `other`, and their friends who are connected."""
    return friends.requests_and_friends(among=Presence.current().values("player"))


def recent(path: str = "") -> Q:
    """The tournaments that are on their players' home screens. `path` leads to them."""
    return Q((f"{path}ended_at", None)) | Q((f"{path}ended_at__gte", now() - RESULT_SHOWN))

"""Reading friendships, as each side may know them."""

import re
from typing import Any

from django.db.models import Q, QuerySet

from api_schema.problems import NOT_FOUND
from players import codes, problems
from players.models import Friendship, Player

Status = Friendship.Status
# To the player who asked, a request that a block has silenced is like any other.
WAITING = (Status.SENT, Status.SILENCED)
_LINK = re.compile(r"/friend/([\w-]+)")


def are_friends(player_id: str, other_id: str) -> bool:
    return friends_of(player_id).filter(other=other_id).exists()


def friends_of(player_id: str) -> QuerySet[Friendship, Any]:
    """Their ids."""
    friends = Friendship.objects.filter(player=player_id, status=Status.FRIEND)
    return friends.values_list("other", flat=True)


def circle_of(player_id: str) -> QuerySet[Friendship, Any]:
    """Their ids, and the player's own."""
    return friends_of(player_id).union(Player.objects.filter(id=player_id).values_list("id"))


def has_asked(player_id: str, other_id: str) -> bool:
    """Whatever the answer was."""
    asked = Friendship.objects.filter(player=player_id, other=other_id)
    return asked.exclude(status=Status.SILENCED).exists()


def seen_by(player_id: str) -> QuerySet[Friendship]:
    """One row for each friend, and for each request sent or received."""
    own = Q(player=player_id, status__in=(Status.FRIEND, *WAITING))
    return _shown(own | Q(other=player_id, status=Status.SENT))


def is_listed(player_id: str, other_id: str) -> bool:
    return seen_by(player_id).filter(Q(player=other_id) | Q(other=other_id)).exists()


def requests() -> QuerySet[Friendship]:
    """Those that wait for `other` to answer."""
    return _shown(Q(status=Status.SENT))


def requests_and_friends(among: QuerySet[Any, Any]) -> QuerySet[Friendship]:
    """As `requests`, with the friends of `other` whose ids are `among` these."""
    return _shown(Q(status=Status.SENT) | Q(status=Status.FRIEND, player__in=among))


def declined(player_id: str) -> QuerySet[Friendship]:
    either = Q(player=player_id) | Q(other=player_id)
    return Friendship.objects.filter(either, status=Status.DECLINED)


def owner_of(typed_code: str) -> Player:
    players = Player.objects.filter(banned_at=None, leaving_at=None)
    # A pasted link works too, even inside a sentence.
    if link := _LINK.search(typed_code):
        typed_code = link[1]
    if owner := players.filter(friend_code=codes.read_code(typed_code)).first():
        return owner
    raise NOT_FOUND(problems.NO_SUCH_FRIEND_CODE)


def _shown(which: Q) -> QuerySet[Friendship]:
    rows = Friendship.objects.filter(which, player__banned_at=None, other__banned_at=None)
    return rows.select_related("player", "other")

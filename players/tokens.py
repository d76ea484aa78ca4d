"""Handing out, recognising and revoking bearer tokens."""

import secrets
from collections.abc import Collection
from hashlib import sha256

from api_schema.problems import UNAUTHENTICATED
from players.models import Player, Token
from runtime.doorbell import Ring, doorbell

# Rung on a player's topic: each of their sockets checks that its token still holds.
RECHECK = "recheck"


def topic(player_id: str) -> str:
    return f"player.{player_id}"


def issue(player: Player) -> str:
    secret = secrets.token_urlsafe(32)
    Token.objects.create(player=player, digest=_digest(secret))
    return secret


def authenticate(secret: str) -> Token:
    try:
        return Token.objects.select_related("player").get(digest=_digest(secret))
    except Token.DoesNotExist:
        raise UNAUTHENTICATED() from None


def still_good(token_ids: Collection[str]) -> set[str]:
    return set(Token.objects.filter(id__in=token_ids).values_list("id", flat=True))


def revoke(token: Token) -> None:
    token.delete()
    doorbell.ring(Ring(topic(token.player_id), RECHECK))


def _digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow or salted hash would add nothing.
    return sha256(secret.encode()).hexdigest()

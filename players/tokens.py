"""Handing out, recognising and revoking bearer tokens."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import OperationalError
from django.db.models import QuerySet

from api_schema.base import Problem
from api_schema.problems import UNAUTHENTICATED
from api_schema.wire import encode, now
from players.models import Player, Token
from players.problems import APP_DISABLED, BANNED
from runtime import pushes, sql

MOST_TOKENS = 100
SEEN_EVERY = timedelta(hours=1)
# In SQL, as every move over HTTP begins with it.
_FIND = f"""
    SELECT {sql.columns(Token)}, {sql.columns(Player)}
    FROM players_token JOIN players_player ON players_player.id = player_id
    WHERE digest = %s
"""
# In SQL, as a crowded node asks it of a thousand tokens a second.
_REFUSED = """
    SELECT asked.key, players_token.id IS NULL, banned_at IS NOT NULL FROM {asked} AS asked
    LEFT JOIN players_token ON players_token.id = asked.key
    LEFT JOIN players_player ON players_player.id = player_id
    LEFT JOIN players_app ON players_app.id = app_id
    WHERE players_token.id IS NULL OR banned_at IS NOT NULL OR (NOT enabled AND gone_at IS NULL)
"""


def topic(player_id: str) -> str:
    return f"player.{player_id}"


def issue(
    player: Player, label: str = "", app_id: str | None = None, proved_at: datetime | None = None
) -> str:
    secret = secrets.token_urlsafe(32)
    Token.objects.create(
        player=player, digest=digest(secret), label=label, app_id=app_id, proved_at=proved_at
    )
    return secret


def authenticate(secret: str, *, even_banned: bool = False) -> Token:
    found = sql.rows(sql.Statement(_FIND, [digest(secret)]))
    if not found:
        raise UNAUTHENTICATED()
    columns = iter(found[0])
    token = sql.instance(Token, columns)
    token.player = sql.instance(Player, columns)
    if token.player.banned_at and not even_banned:
        raise BANNED()
    if (at := now()) - token.seen_at > SEEN_EVERY:
        token.seen_at = token.player.seen_at = at
        # A database that is full or read-only must still serve reads.
        with suppress(OperationalError):
            Player.objects.filter(id=token.player_id).update(seen_at=at)
            Token.objects.filter(id=token.id).update(seen_at=at)
    return token


def refusals(token_ids: Collection[str]) -> dict[str, Problem]:
    """Why each of these tokens no longer holds. The good ones are left out."""
    asked = encode(dict.fromkeys(token_ids, "")).decode()
    found = sql.rows(sql.Statement(_REFUSED.format(asked=sql.json_pairs()), [asked]))
    return {
        id: (UNAUTHENTICATED if gone else BANNED if banned else APP_DISABLED)()
        for id, gone, banned in found
    }


def revoke(token: Token) -> None:
    revoke_all(token.player_id, Token.objects.filter(id=token.id))


def revoke_all(player_id: str, revoked: QuerySet[Token]) -> None:
    revoked.filter(player_id=player_id).delete()
    recheck(player_id)


def make_room(player: Player) -> None:
    """Revoke the tokens unused for longest, so that one more stays within the limit."""
    spare = player.tokens.order_by("-seen_at", "-created_at")[MOST_TOKENS - 1 :]
    if ids := list(spare.values_list("id", flat=True)):
        revoke_all(player.id, Token.objects.filter(id__in=ids))


def recheck(player_id: str) -> None:
    """Have each of the player's sockets check that its token still holds."""
    pushes.send({"group": topic(player_id), "type": "player.changed"})


def digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow or salted hash would add nothing.
    return sha256(secret.encode()).hexdigest()

"""Players who do not want to meet."""

from collections.abc import Collection

from api_schema.base import Invalid, Text
from api_schema.problems import NOT_FOUND
from players.models import Player
from players.problems import NO_SUCH_PLAYER
from runtime import sql

ONESELF = Text("must be someone else", "doit être quelqu’un d’autre")


def estranged(player_ids: Collection[str]) -> set[frozenset[str]]:
    """The pairs among these players with a block either way."""
    if len(player_ids) < 2:
        return set()
    # In SQL, as every ticket asks it.
    query = f"""
        SELECT player_id, blocked_id FROM players_block
        WHERE player_id {sql.among()} AND blocked_id {sql.among()}
    """
    return set(map(frozenset, sql.rows(sql.Statement(query, [sql.texts(player_ids)] * 2))))


def someone_else(player: Player, other_id: str) -> Player:
    if other_id == player.id:
        raise Invalid("player", ONESELF)
    if other := Player.objects.filter(id=other_id, leaving_at=None).first():
        return other
    raise NOT_FOUND(NO_SUCH_PLAYER)

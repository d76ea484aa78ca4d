"""An index of every part of every player's name, for the console's searches.

Each ending of a name is a row, so a part of a name is the beginning of a row. A task writes them,
and no sign-up waits for it. Neither store's own trigram index would do: PostgreSQL's is an
extension, and SQLite's knows nothing of accents.
"""

import unicodedata

from django.db import transaction
from django.db.models import QuerySet

from players.models import NameEnding, Player
from players.models.players import UNINDEXED
from runtime import sql
from runtime.inserts import insert_values
from runtime.sql import Statement

# Few, and in SQL: on SQLite, every move waits for them.
_BATCH = 15
_INDEXED = "UPDATE players_player SET indexed_name = name"


def fold(text: str) -> str:
    """Without case or accents."""
    apart = unicodedata.normalize("NFKD", text).casefold()
    return "".join(sign for sign in apart if unicodedata.category(sign) not in ("Mn", "Cf"))


def holders(part: str, most: int) -> list[str]:
    """The ids of some players whose names held this when they were indexed."""
    if not (start := _key(part).lstrip().encode()):
        return []
    # No letter's UTF-8 has this byte.
    endings = NameEnding.objects.filter(text__gte=start, text__lt=start + b"\xff")
    return list(endings.order_by("text").values_list("player", flat=True)[:most])


def waiting() -> QuerySet[Player]:
    """Those who have signed up or changed their name since the task last ran."""
    return Player.objects.filter(UNINDEXED).order_by("created_at")


def index_some() -> bool:
    """True if more may be waiting."""
    # An idle node takes no turn to write.
    if not waiting().exists():
        return False
    with transaction.atomic():
        free = waiting().select_for_update(no_key=True, skip_locked=True)
        names = dict(free.values_list("id", "name")[:_BATCH])
        among, ids = sql.among(), [sql.texts(names)]
        sql.change(Statement(f"DELETE FROM players_nameending WHERE player_id {among}", ids))
        rows = [(id, text) for id in names for text in endings(names[id])]
        insert_values("players_nameending (player_id, text)", rows)
        sql.change(Statement(f"{_INDEXED} WHERE id {among}", ids))
    return len(names) == _BATCH


def endings(name: str) -> list[bytes]:
    key = _key(name)
    return [key[start:].encode() for start, sign in enumerate(key) if sign != " "]


def _key(text: str) -> str:
    return fold(text).replace("’", "'")

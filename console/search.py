"""Finding players, lobbies and matches by what an admin is told: a code, an id or a name."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.contrib import messages
from django.db.models import F, Lookup, Q
from django.db.models.functions import Coalesce
from django.http import HttpRequest

from games.rules.words import fold
from lobbies.codes import read_code
from lobbies.models import Lobby
from players import usernames
from players.models import Player

MOST_PLAYERS = 100
# As much of its id as a match's title shows.
SHORT_ID = 8
_SHORT = re.compile(f"[0-9a-f]{{{SHORT_ID}}}")
_LONGEST = 200
_APOSTROPHES = "'’"


class _Holds(Lookup):
    """Holds a text, whatever the case and accents, which neither database's LIKE ignores."""

    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        signs = (f"[{_alike(sign)}]" if sign not in "]^" else sign for sign in self.rhs)
        like = connection.ops.prep_for_like_query("".join(map(_plain, self.rhs)))
        # GLOB is slow, so it is kept for names that are long enough and are not plain ASCII.
        return (
            f"CASE WHEN length({column}) < %s THEN 0 "
            f"WHEN length({column}) = length(CAST({column} AS BLOB)) "
            f"THEN {column} LIKE %s ESCAPE '\\' ELSE {column} GLOB %s END",
            [len(self.rhs), f"%{like}%", f"*{''.join(signs)}*"],
        )

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        signs = ("".join(f"\\U{ord(one):08x}" for one in _alike(sign)) for sign in self.rhs)
        return f"{column} ~ %s", ["".join(f"[{one}]" for one in signs)]


def id_in(typed: str) -> str:
    """The id that was typed, alone or at the end of a link."""
    return read_code(typed).lower()


def match_id(typed: str) -> Q:
    id = id_in(typed)
    # Ids are hexadecimal, and a range uses the index where LIKE would not.
    return Q(id__gte=id, id__lt=f"{id}g") if _SHORT.fullmatch(id) else Q(id=id)


def player_ids(request: HttpRequest, typed: str) -> list[str]:
    if Player.objects.filter(id=id_in(typed)).exists():
        return [id_in(typed)]
    name = " ".join(unicodedata.normalize("NFC", typed[:_LONGEST]).split())
    found = Player.objects.filter(Q(username_key=usernames.key(name)) | Q(_Holds(F("name"), name)))
    # Not the bare column: following its index costs far more than reading the table through.
    latest = found.order_by(Coalesce("seen_at", "created_at").desc())
    ids = list(latest.values_list("id", flat=True)[: MOST_PLAYERS + 1])
    if len(ids) > MOST_PLAYERS:
        messages.warning(
            request,
            f"Many players have such a name, so only the {MOST_PLAYERS} seen last are searched. "
            "Type more of it, or search by the player's id.",
        )
    return ids[:MOST_PLAYERS]


def lobby_ids(typed: str) -> list[str]:
    """A code is given again once its lobby has closed, so there may be several."""
    found = Lobby.objects.filter(Q(code=read_code(typed)) | Q(id=id_in(typed)))
    return list(found.values_list("id", flat=True))


def _plain(sign: str) -> str:
    return next(filter(str.isascii, _alike(sign)), sign)


def _alike(sign: str) -> str:
    if sign in _APOSTROPHES:
        return _APOSTROPHES
    return _spellings().get(fold(sign)) or sign


@cache
def _spellings() -> dict[str, str]:
    """Every Latin, Greek and Cyrillic letter, under the one that it folds to."""
    spellings: dict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, [*range(0x530), *range(0x1E00, 0x1F00)])):
        spellings[fold(letter)] += letter
    return dict(spellings)

"""Finding players by what an admin is told: an id, a username, or part of a name."""

import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.contrib import messages
from django.db.models import F, Lookup, Q
from django.http import HttpRequest

from players import name_index, usernames
from players.models import Player
from players.name_index import fold
from runtime.admin.lists import id_in
from runtime.sql import Among

MOST_PLAYERS = 100
_LOOKED_AT = 500
_APOSTROPHES = "'’"


class _Holds(Lookup):
    """Holds a text, whatever the case and accents, which neither database's LIKE ignores."""

    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        signs = (f"[{_alike(sign)}]" if sign not in "]^" else sign for sign in self.rhs)
        like = connection.ops.prep_for_like_query("".join(map(_ascii, self.rhs)))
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


def player_ids(request: HttpRequest, typed: str) -> list[str]:
    if Player.objects.filter(id=id_in(typed)).exists():
        return [id_in(typed)]
    name = " ".join(unicodedata.normalize("NFC", typed).split())[: usernames.LONGEST_TYPED]
    holding = Q(_Holds(F("name"), name))
    # Of a common name the index gives only some players, so the latest are looked at too.
    latest = Player.objects.order_by("-seen_at").values_list("id", flat=True)[:_LOOKED_AT]
    unindexed = name_index.waiting().filter(holding).reverse().values_list("id", flat=True)
    likely = {*latest, *unindexed[:_LOOKED_AT], *name_index.holders(name, _LOOKED_AT)}
    found = {
        id: seen_at
        for which in (usernames.matching(name), Q(Among("id", likely)) & holding)
        for id, seen_at in Player.objects.filter(which).values_list("id", "seen_at")
    }
    if len(found) > MOST_PLAYERS:
        messages.warning(
            request,
            f"Many players have such a name, so only {MOST_PLAYERS} of them are searched, "
            "beginning with those seen last. Type more of it, or search by the player's id.",
        )
    return sorted(found, key=found.__getitem__, reverse=True)[:MOST_PLAYERS]


def _ascii(sign: str) -> str:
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

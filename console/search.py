"""Finding players, lobbies and matches by what an admin is told: a code, an id or a name."""

import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.contrib import messages
from django.db.models import F, Lookup, Q
from django.http import HttpRequest

from games.rules.words import fold
from lobbies.codes import read_code
from lobbies.models import Lobby
from players import usernames
from players.models import Player

MOST_PLAYERS = 100
_LONGEST = 200
_APOSTROPHES = "'’"


class _Holds(Lookup):
    """Holds a text, whatever the case and accents, which neither database's LIKE ignores."""

    prepare_rhs = False

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        signs = (f"[{_like(sign)}]" if sign not in "]^" else sign for sign in self.rhs)
        return f"{column} GLOB %s", [f"*{''.join(signs)}*"]

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        column, _ = self.process_lhs(compiler, connection)
        signs = ("".join(f"\\U{ord(one):08x}" for one in _like(sign)) for sign in self.rhs)
        return f"{column} ~ %s", ["".join(f"[{one}]" for one in signs)]


def id_in(typed: str) -> str:
    """The id that was typed, alone or at the end of a link."""
    return read_code(typed).lower()


def players(typed: str) -> Q:
    name = " ".join(unicodedata.normalize("NFC", typed[:_LONGEST]).split())
    return Q(id=id_in(typed)) | Q(username_key=usernames.key(typed)) | Q(_Holds(F("name"), name))


def player_ids(request: HttpRequest, typed: str) -> list[str]:
    latest = Player.objects.filter(players(typed)).order_by("-seen_at")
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


def _like(sign: str) -> str:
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

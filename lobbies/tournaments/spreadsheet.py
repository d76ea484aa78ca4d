"""Standings as a CSV file."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from lobbies.tournaments.wire import TournamentStanding
from players.text import INVISIBLE

_COLUMNS = (
    *("rank", "name", "points", "wins", "draws", "losses", "byes"),
    *("buchholz", "sonneborn_berger", "status", "player"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def write(standings: Iterable[TournamentStanding]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for one in standings:
        cells = {column: getattr(one, column) for column in _COLUMNS}
        # A French Excel cuts lines at semicolons, even between quotes, and so starts a new cell.
        cells["name"] = ";".join(map(_as_text, one.name.split(";")))
        writer.writerow(cells.values())
    return out.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    plain = INVISIBLE.sub("", unicodedata.normalize("NFKC", cell)).lstrip(' "')
    return f"'{cell}" if plain.startswith(_FORMULA_STARTS) else cell

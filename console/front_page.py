"""What is going on, and what needs someone. Each admin sees the part that they may open."""

from typing import Any, NamedTuple

from django.apps import apps
from django.http import HttpRequest

from console.models import AuditEntry
from runtime.admin.display import list_url
from runtime.admin.lists import excerpt, filtered

# A label, a list and its status filter, and whether anything above zero is a problem.
_COUNTS = [
    ("Players online", "players.player", "online", False),
    ("Open lobbies", "lobbies.lobby", "open", False),
    ("Live matches", "games.match", "live", False),
    ("Stuck matches", "games.match", "stuck", True),
    ("Tournaments under way", "lobbies.tournament", "playing", False),
    ("Stuck tournaments", "lobbies.tournament", "stuck", True),
    ("Failing webhooks and pushes", "players.delivery", "failing", True),
    ("Open reports", "players.report", "open", True),
]


class Tile(NamedTuple):
    label: str
    number: int
    url: str
    alarm: bool


def context(request: HttpRequest) -> dict[str, Any]:
    tiles, tables = [], []
    for label, kind, status, alarm in _COUNTS:
        if request.user.has_perm(kind.replace(".", ".view_")):
            model = apps.get_model(kind)
            number = filtered(request, model, status=status).count()
            tiles.append(Tile(label, number, list_url(kind, status=status), alarm and number > 0))
            if tiles[-1].alarm:
                tables.append(excerpt(request, model, label, status=status))
    disputes = excerpt(request, apps.get_model("games.worddispute"), "Open disputes", status="open")
    if disputes and disputes.rows:
        tables.append(disputes)
    tables.append(excerpt(request, apps.get_model("games.match"), "Live matches", status="live"))
    tables.append(excerpt(request, AuditEntry, "Latest actions"))
    return {"tiles": tiles, "tables": tables}

"""A few values that change whenever a home screen does, read for hundreds of players at once.

Whatever joins the home screen adds its marks here, or `home_changed` will not be sent for it.
"""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, Subquery, Sum, Value

from accounts.home import sources
from games.engine.seals import today
from games.models import Seat
from lobbies import loading
from lobbies.matchmaking import tickets
from lobbies.models import Tournament
from lobbies.tournaments import loading as tournaments
from runtime.sql import Among

# The id of a player, then what their home shows of one thing.
Rows = Iterator[tuple[Any, ...]]


class Marks(NamedTuple):
    live_matches: frozenset[str]
    # A hash, to keep an idle socket small. It is only ever compared within one process.
    digest: int


def read(player_ids: Collection[str]) -> dict[str, Marks]:
    found: dict[str, set[tuple[Any, ...]]] = {id: set() for id in player_ids}
    for kind in (_live, _past, _lobbies, _people, _tickets, _daily, _tournaments):
        for player, *values in kind(player_ids):
            found[player].add((kind, *values))
    return {
        id: Marks(frozenset(row[1] for row in rows if row[0] is _live), hash(frozenset(rows)))
        for id, rows in found.items()
    }


def _live(players: Collection[str]) -> Rows:
    # A failover changes the stamp of a version, and an outage its deadline.
    board = (f"match__board__{field}" for field in ("version", "stamp", "deadline"))
    seats = sources.seats().filter(Among("player", players), sources.LIVE, sources.NO_LESSON)
    yield from seats.order_by().values_list("player", "match", *board)


def _past(players: Collection[str]) -> Rows:
    """A finished match changes only when one of its players deletes their account."""
    vacant = Seat.objects.filter(match=OuterRef("match"), player=None).order_by().values("match")
    seats = sources.seats().filter(Among("player", players)).exclude(sources.LIVE)
    yield from seats.values_list("player").annotate(
        played=Count("id"), vacant=Sum(Subquery(vacant.annotate(n=Count("*")).values("n")))
    )


def _lobbies(players: Collection[str]) -> Rows:
    rows = [
        row
        for source in (sources.memberships(), sources.invitations())
        for row in source.filter(Among("player", players)).order_by().values_list("player", "lobby")
    ]
    revisions = loading.revisions({lobby for _, lobby in rows}) if rows else {}
    for player, lobby in rows:
        yield player, lobby, revisions.get(lobby)


def _people(players: Collection[str]) -> Rows:
    rows = sources.people().filter(Among("other", players))
    yield from rows.values_list("other", "id", "status", "created_at", "player__name")


def _daily(players: Collection[str]) -> Rows:
    """Midnight aside, a daily deal's line changes only as its match begins and ends."""
    day = today()
    yield from ((player, day) for player in players)


def _tickets(players: Collection[str]) -> Rows:
    waiting = tickets.alive().filter(Among("player", players))
    for player, id, lasting, at in waiting.values_list("player", "id", "lasting", "expires_at"):
        yield player, id, lasting and at


def _tournaments(players: Collection[str]) -> Rows:
    """Not their versions: a result at another table changes nothing on a home screen."""
    shown = ("id", "status", "round", "rounds", "name", "organiser__name")
    entries = tournaments.entries().filter(Among("player", players), sources.recent("tournament__"))
    organised = Tournament.objects.filter(Among("organiser", players), sources.recent())
    entered = entries.values_list("player", *(f"tournament__{one}" for one in shown), Value(True))
    yield from entered.union(organised.values_list("organiser", *shown, Value(False)), all=True)

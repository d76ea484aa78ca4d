"""Reading tournaments."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from api_schema.problems import NOT_FOUND
from lobbies import codes
from lobbies.models import Entrant, Tournament
from lobbies.problems import NO_SUCH_TOURNAMENT, NO_SUCH_TOURNAMENT_CODE
from lobbies.tournaments import standings
from lobbies.tournaments.standings import Meeting, Tally
from players.models.players import NAMELESS
from runtime.sql import Among


class Person(NamedTuple):
    player: str | None
    name: str
    status: str


@dataclass(frozen=True)
class Sheet:
    """A tournament, with all that showing or pairing it needs."""

    tournament: Tournament
    # By entrant. Someone who was removed before their first round is not here.
    people: dict[int, Person]
    meetings: list[Meeting]
    standings: list[Tally]


class Revision(NamedTuple):
    """Names one state of a tournament. Across a database failover, its version alone would not."""

    version: int
    changed_at: datetime

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        return cls(tournament.version, tournament.changed_at)


def load(tournament_id: str) -> Tournament:
    return _one(Tournament.objects.filter(id=tournament_id))


def load_for(player_id: str, tournament_id: str) -> Tournament:
    """To those outside it, a tournament does not exist."""
    return _one(of_player(player_id).filter(id=tournament_id))


def load_invited(typed_code: str) -> Tournament:
    found = Tournament.objects.select_related("organiser").filter(code=codes.read_code(typed_code))
    if tournament := found.first():
        return tournament
    raise NOT_FOUND(NO_SUCH_TOURNAMENT_CODE)


def entries() -> QuerySet[Entrant]:
    """Those that let their player see the tournament."""
    return Entrant.objects.exclude(status=Entrant.Status.REMOVED)


def of_player(player_id: str) -> QuerySet[Tournament]:
    """Those that they organise or have entered."""
    entered = entries().filter(player=player_id).values("tournament")
    organised = Tournament.objects.filter(organiser=player_id).values("id")
    return Tournament.objects.filter(id__in=entered.union(organised))


def listed_for(player_id: str) -> QuerySet[Tournament]:
    """The same, each with whether they have `entered`, and their `rank`."""
    theirs = entries().filter(player=player_id, tournament=OuterRef("id"))
    found = of_player(player_id).select_related("organiser")
    return found.annotate(entered=Exists(theirs), rank=Subquery(theirs.values("rank")))


def able(tournament: Tournament) -> QuerySet[Entrant]:
    """Those who can be paired. A ban or a deletion withdraws its player only a moment later."""
    present = Q(player__isnull=False, player__banned_at=None, player__leaving_at=None)
    return tournament.entrants.filter(present, status=Entrant.Status.ACTIVE)


def sheet(tournament: Tournament) -> Sheet:
    # Pairings first: an entrant who has one is never deleted, so each will be found.
    pairings = tournament.pairings.order_by("round", "table").values_list(*Meeting._fields)
    meetings = list(map(Meeting._make, pairings))
    paired = {entrant for one in meetings for entrant in (one.first, one.second)}
    rows = tournament.entrants.order_by("id").values_list("id", "player", "player__name", "status")
    people = {
        id: Person(player, name or NAMELESS, status)
        for id, player, name, status in rows
        if status != Entrant.Status.REMOVED or id in paired
    }
    removed = {id for id, one in people.items() if one.status == Entrant.Status.REMOVED}
    tallies = standings.tally(people, meetings).values()
    return Sheet(
        tournament, people, meetings, standings.ranked(tallies, tournament.format, removed)
    )


def revisions(tournament_ids: Collection[str]) -> dict[str, Revision]:
    rows = Tournament.objects.filter(Among("id", tournament_ids))
    return {id: Revision(*rest) for id, *rest in rows.values_list("id", *Revision._fields)}


def _one(found: QuerySet[Tournament]) -> Tournament:
    if tournament := found.select_related("organiser").first():
        return tournament
    raise NOT_FOUND(NO_SUCH_TOURNAMENT)

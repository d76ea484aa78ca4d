"""Tournaments as their players see them."""

from collections import defaultdict
from typing import Any

from django.db.models import Q

from lobbies.models import Entrant, Pairing, Tournament
from lobbies.tournaments import loading, verbs
from lobbies.tournaments.loading import Sheet
from lobbies.tournaments.standings import Meeting, Tally
from lobbies.tournaments.wire import (
    ExportedTournament,
    Organiser,
    PairedSeat,
    PairingView,
    RoundView,
    TournamentBase,
    TournamentEntry,
    TournamentInvite,
    TournamentStanding,
    TournamentSummary,
    TournamentView,
)


class Display:
    """One version of a tournament, worked out once for all who are shown it."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._sheet = sheet = loading.sheet(tournament)
        self._lines = {one.entrant: _standing(sheet, one) for one in sheet.standings}
        self.standings = list(self._lines.values())
        self.pairings = self.round(tournament.round).pairings
        self._playing = sum(not one.result for one in self.pairings)
        self._entrants = {
            one.player: id
            for id, one in sheet.people.items()
            if one.player and one.status != Entrant.Status.REMOVED
        }
        self._meetings: defaultdict[int | None, list[Meeting]] = defaultdict(list)
        for one in sheet.meetings:
            self._meetings[one.first].append(one)
            self._meetings[one.second].append(one)

    def admits(self, player_id: str) -> bool:
        return player_id == self.tournament.organiser_id or player_id in self._entrants

    def round(self, round: int) -> RoundView:
        meetings = (one for one in self._sheet.meetings if one.round == round)
        return RoundView(round, [_pairing(self._sheet, one) for one in meetings])

    def to(self, player_id: str, site: str, most_rows: int | None = None) -> TournamentView:
        return TournamentView(
            **_base(self.tournament),
            version=self.tournament.version,
            join_url=join_url(site, self.tournament.code),
            next_round_at=self.tournament.next_round_at,
            entrants=len(self.standings),
            playing=self._playing,
            standings=self.standings[:most_rows],
            pairings=self.pairings[:most_rows],
            you=self._entry(player_id),
        )

    def _entry(self, player_id: str) -> TournamentEntry | None:
        if (entrant := self._entrants.get(player_id)) is None:
            return None
        pairings = [_pairing(self._sheet, one) for one in self._meetings[entrant]]
        match = next((one.match for one in pairings if not one.result), None)
        return TournamentEntry(self._lines[entrant], pairings, match)


def join_url(site: str, code: str) -> str:
    return f"{site}/tournaments/join/{code}"


def summary_of(listed: Any) -> TournamentSummary:
    """Of a row of `loading.listed_for`."""
    return TournamentSummary(**_base(listed), entered=listed.entered, rank=listed.rank)


def invite(tournament: Tournament) -> TournamentInvite:
    free = verbs.free_places(tournament)
    return TournamentInvite(
        code=tournament.code,
        name=tournament.name,
        game=tournament.game,
        format=tournament.format,
        status=tournament.status,
        round=tournament.round,
        rounds=tournament.rounds,
        turn_seconds=tournament.turn_seconds,
        organiser_name=tournament.organiser.name if tournament.organiser else None,
        entrants=verbs.MOST_ENTRANTS[tournament.format] - free,
        joinable=verbs.takes_entries(tournament) and free > 0,
    )


def exported(player_id: str) -> list[ExportedTournament]:
    entries = {one.tournament_id: one for one in Entrant.objects.filter(player=player_id)}
    decided = Pairing.objects.exclude(result=None)
    first, second = (
        decided.filter(**{f"{seat}__player": player_id}).values_list(
            "round", seat, f"{seat}_halves"
        )
        for seat in ("first", "second")
    )
    points = defaultdict(list)
    for _, entrant, halves in sorted(first.union(second)):
        points[entrant].append(halves / 2)
    theirs = Tournament.objects.filter(Q(id__in=entries) | Q(organiser=player_id))
    found = []
    for one in theirs.order_by("created_at"):
        own = entries.get(one.id)
        part = (
            (own.status, own.joined_at, own.rank, points[own.id]) if own else (None, None, None, [])
        )
        made = one.organiser_id == player_id
        found.append(ExportedTournament(one.id, one.name, one.game, made, one.created_at, *part))
    return found


def _base(tournament: Tournament) -> dict[str, Any]:
    fields = {name: getattr(tournament, name) for name in TournamentBase.__struct_fields__}
    organiser = tournament.organiser
    return fields | {
        "preset": tournament.preset or None,
        "organiser": organiser and Organiser(organiser.id, organiser.name),
    }


def _standing(sheet: Sheet, tally: Tally) -> TournamentStanding:
    return TournamentStanding(
        tally.rank,
        *sheet.people[tally.entrant],
        points=tally.halves / 2,
        wins=tally.wins,
        draws=tally.draws,
        losses=tally.losses,
        byes=tally.byes,
        buchholz=tally.buchholz / 2,
        sonneborn_berger=tally.sonneborn_berger / 4,
    )


def _pairing(sheet: Sheet, one: Meeting) -> PairingView:
    seats = [
        PairedSeat(person.player, person.name, halves / 2 if one.result else None)
        for entrant, halves in ((one.first, one.first_halves), (one.second, one.second_halves))
        if entrant is not None and (person := sheet.people[entrant])
    ]
    return PairingView(one.round, one.table, seats, one.match, one.result)

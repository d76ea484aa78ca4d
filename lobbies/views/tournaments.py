"""Routes about tournaments."""

from typing import Annotated

from msgspec import Meta
from rest_framework.request import Request

from api_schema.base import Wire
from api_schema.conditional import unless_known
from api_schema.generics import PublicView
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import FORBIDDEN, NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Id, Page
from games.problems import DECK_UNPLAYABLE
from lobbies import limits, problems
from lobbies.models import Pairing, Tournament
from lobbies.tournaments import loading, showing, verbs
from lobbies.tournaments.wire import (
    NewTournament,
    RoundToEnd,
    RoundView,
    TournamentInvite,
    TournamentSummary,
    TournamentView,
)
from lobbies.wire import Joining
from players.authentication import PlayerRequest
from players.generics import PlayerView
from runtime.addresses import address_of


class TournamentQuery(PageQuery, frozen=True):
    finished: Annotated[bool, Meta(description="Only finished ones, or only others.")] | None = None
    match: Annotated[Id, Meta(description="Only the one that dealt this match.")] | None = None


class RoundQuery(Wire, frozen=True):
    round: Annotated[int, Meta(ge=1, le=1000, description="By default, the latest.")] | None = None


class _TournamentRoute(PlayerView):
    def shown(self, tournament: Tournament, status: int = 200) -> Response[TournamentView]:
        view = showing.Display(tournament).to(self.request.user.id, self.site)
        return Response(view, status=status)


class Tournaments(_TournamentRoute):
    @operation("listTournaments")
    def get(
        self, request: PlayerRequest, query: TournamentQuery
    ) -> Response[Page[TournamentSummary]]:
        """List the tournaments that the caller organises or has entered, newest first."""
        mine = loading.listed_for(request.user.id)
        if query.finished is not None:
            mine = mine.filter(ended_at__isnull=not query.finished)
        if query.match:
            mine = mine.filter(
                id__in=Pairing.objects.filter(match=query.match).values("tournament")
            )
        return self.page(mine, showing.summary_of)

    @operation("createTournament", status=201)
    def post(self, request: PlayerRequest, body: NewTournament) -> Response[TournamentView]:
        """Make a tournament, with the caller as its organiser. To play too, join it."""
        limits.TOURNAMENTS.spend(request.user.id)
        return self.shown(verbs.create(request.user, body), status=201)


class Invitation(PublicView):
    @operation("getTournamentInvite")
    def get(self, request: Request, code: str) -> Response[TournamentInvite]:
        """See what a tournament's code leads to, before signing in or entering."""
        with limits.WRONG_INVITES.failures(address_of(request), 404):
            return Response(showing.invite(loading.load_invited(code)))


class Join(_TournamentRoute):
    # It can be repeated, and a receipt for each entrant would hold the standings of all.
    keeps_receipts = False

    @operation(
        "joinTournament",
        problems=(
            *(FORBIDDEN, NOT_FOUND, problems.TOURNAMENT_FULL),
            *(problems.ENTRIES_CLOSED, problems.TOURNAMENT_OVER),
        ),
    )
    def post(self, request: PlayerRequest, body: Joining) -> Response[TournamentView]:
        """Enter a tournament, or come back after withdrawing. Joining twice is joining once."""
        with limits.join_attempt(address_of(request), request.user):
            return self.shown(verbs.join(request.user, body.code))


class OneTournament(PlayerView):
    @operation("getTournament")
    def get(self, request: PlayerRequest, tournament_id: str) -> Response[TournamentView]:
        """Read a tournament. With its `ETag` in `If-None-Match`, no change is 304."""
        tournament = loading.load_for(request.user.id, tournament_id)
        tag = f"{tournament.version}-{tournament.changed_at.timestamp()}"
        return unless_known(
            request, showing.Display(tournament).to(request.user.id, self.site), tag
        )


class Pairings(PlayerView):
    @operation("getTournamentRound")
    def get(
        self, request: PlayerRequest, tournament_id: str, query: RoundQuery
    ) -> Response[RoundView]:
        """Read the tables of a round. One that has not been paired has none."""
        tournament = loading.load_for(request.user.id, tournament_id)
        return Response(showing.Display(tournament).round(query.round or tournament.round))


class Withdraw(PlayerView):
    @operation("withdrawFromTournament")
    def post(self, request: PlayerRequest, tournament_id: str) -> Response[None]:
        """Be paired no more. A match under way is resigned, and earlier results stand."""
        verbs.withdraw(request.user, tournament_id)
        return Response(None, status=204)


class OneEntrant(PlayerView):
    @operation("removeEntrant", problems=(FORBIDDEN, problems.TOURNAMENT_OVER))
    def delete(self, request: PlayerRequest, tournament_id: str, player_id: str) -> Response[None]:
        """Send an entrant away for good. They lose a match under way. Organiser only."""
        verbs.remove(request.user, tournament_id, player_id)
        return Response(None, status=204)


class Start(_TournamentRoute):
    @operation(
        "startTournament",
        problems=(FORBIDDEN, problems.TOO_FEW_ENTRANTS, problems.TOURNAMENT_OVER, DECK_UNPLAYABLE),
    )
    def post(self, request: PlayerRequest, tournament_id: str) -> Response[TournamentView]:
        """Pair and deal the first round. The others follow by themselves. Organiser only."""
        return self.shown(verbs.start(request.user, tournament_id))


class EndRound(_TournamentRoute):
    @operation("endTournamentRound", problems=(FORBIDDEN,))
    def post(
        self, request: PlayerRequest, tournament_id: str, body: RoundToEnd
    ) -> Response[TournamentView]:
        """Stop waiting for a round's matches. The break after it is kept. Organiser only."""
        return self.shown(verbs.end_round(request.user, tournament_id, body.round))


class EndBreak(_TournamentRoute):
    @operation("endTournamentBreak", problems=(FORBIDDEN,))
    def post(
        self, request: PlayerRequest, tournament_id: str, body: RoundToEnd
    ) -> Response[TournamentView]:
        """Cut short the break after a round. Outside it, nothing is done. Organiser only."""
        return self.shown(verbs.end_break(request.user, tournament_id, body.round))


class Finish(_TournamentRoute):
    @operation("finishTournament", problems=(FORBIDDEN, problems.TOURNAMENT_NOT_STARTED))
    def post(self, request: PlayerRequest, tournament_id: str) -> Response[TournamentView]:
        """End the round under way as the last, or drop it if just begun. Organiser only."""
        return self.shown(verbs.finish(request.user, tournament_id))


class Cancel(_TournamentRoute):
    @operation("cancelTournament", problems=(FORBIDDEN, problems.TOURNAMENT_OVER))
    def post(self, request: PlayerRequest, tournament_id: str) -> Response[TournamentView]:
        """End it with no winner, and abort its matches. Organiser only."""
        return self.shown(verbs.cancel(request.user, tournament_id))

"""Reporting a player."""

from accounts import verbs
from accounts.wire import NewReport, ReportView
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import NOT_FOUND
from api_schema.response import Response
from api_schema.wire import Page
from players.authentication import PlayerRequest
from players.generics import PlayerView
from players.throttling import ReportThrottle


class Reports(PlayerView):
    @operation("listReports")
    def get(self, request: PlayerRequest, query: PageQuery) -> Response[Page[ReportView]]:
        """List the reports that the caller has made, newest first."""
        return self.page(request.user.reports_made.exclude(player=None), ReportView.of)

    @operation(
        "reportPlayer", status=201, problems=(NOT_FOUND,), throttle_classes=(ReportThrottle,)
    )
    def post(self, request: PlayerRequest, body: NewReport) -> Response[ReportView]:
        """Report a player to the moderators. The player is not told."""
        report = verbs.report(request.user, body.player, body.reason, body.match, body.tournament)
        return Response(ReportView.of(report), status=201)

"""Hints during a match, and its analysis afterwards."""

from functools import partial

from api_schema.operations import operation
from api_schema.problems import FORBIDDEN, UNAVAILABLE
from api_schema.response import Response
from games import problems
from games.coach.wire import Analysis, Hint, HintRequest
from games.coach.worker import worker
from games.models import Hint as StoredHint
from games.records.writing import ended_match
from games.verbs import coaching
from players import limits
from players.authentication import PlayerRequest
from players.generics import PlayerView
from runtime import detours


class MatchHint(PlayerView):
    @operation(
        "takeHint",
        problems=(
            FORBIDDEN,
            problems.MATCH_OVER,
            problems.MATCH_PAUSED,
            problems.STALE_VERSION,
            problems.NOT_YOUR_TURN,
            problems.MATCH_UNREADABLE,
        ),
    )
    def post(self, request: PlayerRequest, match_id: str, body: HintRequest) -> Response[Hint]:
        """Ask the coach what to play. The lobby must have `coach`, and the table is told."""
        position = coaching.position_to_advise(request.user.id, match_id, body.version, body.stamp)
        if not detours.taken.get():
            limits.HINTS.spend(request.user.id)
        if hint := StoredHint.objects.filter(match_id=match_id, version=position.version).first():
            return Response(Hint.of(hint, self.language))
        detours.take(partial(worker.give_hint, position))
        # The match moved on while the coach thought, and it is still the caller's turn.
        raise UNAVAILABLE()


class MatchAnalysis(PlayerView):
    @operation(
        "getAnalysis",
        other_statuses=(202,),
        problems=(problems.MATCH_IN_PROGRESS, problems.DEAL_SEALED, problems.NO_ANALYSIS),
    )
    def get(self, request: PlayerRequest, match_id: str) -> Response[Analysis]:
        """Review a finished match. The answer is 202 while it is worked out: ask again."""
        match, _ = ended_match(request.user.id, match_id)
        if review := coaching.ask_for_analysis(request.user.id, match).review:
            return Response(Analysis.of(match, review, self.language))
        return Response(Analysis.pending(match), status=202, headers={"Retry-After": "1"})

"""The proof that a match was fair."""

from api_schema.operations import operation
from api_schema.response import Response
from games.problems import DEAL_SEALED, MATCH_IN_PROGRESS, MATCH_UNREADABLE
from games.records.wire import AnyRecord
from games.records.writing import record_for
from players.authentication import PlayerRequest
from players.generics import PlayerView


class MatchRecord(PlayerView):
    @operation("getRecord", problems=(MATCH_IN_PROGRESS, DEAL_SEALED, MATCH_UNREADABLE))
    def get(self, request: PlayerRequest, match_id: str) -> Response[AnyRecord]:
        """After the end, reveal the seed, with all that `tablee verify` needs for a replay."""
        return Response(record_for(request.user.id, match_id))

"""The proof that a match was fair."""

from api_schema.endpoints import operation, route
from games.problems import MATCH_IN_PROGRESS
from games.records.wire import AnyRecord
from games.records.writing import record_for
from players.endpoints import PlayerEndpoint


class MatchRecord(PlayerEndpoint):
    @operation("getRecord", problems=(MATCH_IN_PROGRESS,))
    def get(self, match_id: str) -> AnyRecord:
        """After the end, reveal the seed, with all that `tablee verify` needs for a replay."""
        return record_for(self.player.id, match_id)


routes = [route("matches/{match_id}/record", MatchRecord)]

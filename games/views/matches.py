"""Reading and playing matches."""

from hashlib import sha256
from typing import Annotated, Literal

from django.db.models import F, Q
from django.db.models.functions import Coalesce
from msgspec import Meta

from api_schema.base import Wire
from api_schema.conditional import unless_known
from api_schema.links import next_url
from api_schema.operations import operation
from api_schema.pagination import PageQuery
from api_schema.problems import FORBIDDEN
from api_schema.response import Response
from api_schema.wire import After, Limit, Page, encode, now
from games import problems, verbs
from games.engine import loading
from games.engine.frames import frame
from games.models import Match
from games.summaries import MatchSummary, summary
from games.wire import AnyFrame, MoveRequest, Preview, Stamp
from players.authentication import PlayerRequest
from players.generics import PlayerView
from players.receipts import REPLAYED
from players.throttling import MoveThrottle
from runtime import priorities

# Whoever lacks more of a match that is over is replaying it, rather than catching up.
_LAST_FRAMES = 20
_WRONG_MOMENT = (
    FORBIDDEN,
    problems.MATCH_OVER,
    problems.MATCH_PAUSED,
    problems.STALE_VERSION,
    problems.NOT_YOUR_TURN,
    problems.MATCH_UNREADABLE,
)


class MatchQuery(PageQuery, frozen=True):
    status: tuple[Literal["playing", "paused", "finished", "aborted"], ...] = ()
    my_turn: Annotated[bool, Meta(description="Only matches that wait for the caller.")] = False
    game: Annotated[tuple[str, ...], Meta(description="Only matches of this game.")] = ()
    order: Annotated[
        Literal["started", "moved"], Meta(description="Latest first, by deal or by last move.")
    ] = "started"


class HistoryQuery(Wire, frozen=True):
    after: After = -1
    stamp: Stamp | None = None
    limit: Limit = 200


class Matches(PlayerView):
    @operation("listMatches")
    def get(self, request: PlayerRequest, query: MatchQuery) -> Response[Page[MatchSummary]]:
        """List the caller's matches, newest first or by their last move."""
        self.ordering = f"-{query.order}_at"
        mine = Q(seats__player=request.user, seats__left=False) & ~Q(occasion="lesson")
        if query.my_turn:
            mine &= Q(unindexed_status="playing", seats__number=F("board__turn"), seats__bot="")
        if query.status:
            mine &= Q(unindexed_status__in=query.status)
        if query.game:
            mine &= Q(game__in=query.game)
        # Without statistics, SQLite would walk everyone's matches of a status to find the caller's.
        matches = Match.objects.alias(unindexed_status=Coalesce("status", "status")).filter(mine)
        matches = matches.annotate(moved_at=F("board__moved_at"))
        matches = matches.select_related("board").prefetch_related("seats")
        return self.page(matches, lambda one: summary(one, request.user.id))


class LatestFrame(PlayerView):
    @priorities.live
    @operation("getFrame", problems=(problems.MATCH_UNREADABLE,))
    def get(self, request: PlayerRequest, match_id: str) -> Response[AnyFrame]:
        """Read the current frame. With its `ETag` in `If-None-Match`, no change is a 304."""
        position = loading.load_for(request.user.id, match_id).position
        shown = frame(position, position.info.seat_of(request.user.id), now())
        return unless_known(request, shown, _tag(shown))


class History(PlayerView):
    @priorities.live
    @operation("listFrames", problems=(problems.STALE_VERSION, problems.MATCH_UNREADABLE))
    def get(
        self, request: PlayerRequest, match_id: str, query: HistoryQuery
    ) -> Response[Page[AnyFrame]]:
        """List the frames after a version, oldest first. Only the latest has `legal`."""
        latest = loading.load_for(request.user.id, match_id).position
        if latest.over and latest.version - query.after > _LAST_FRAMES:
            priorities.step_back()
        seat, at = latest.info.seat_of(request.user.id), now()
        if query.stamp and loading.is_lost(match_id, query.after, query.stamp):
            raise problems.STALE_VERSION(frame=frame(latest, seat, at))
        positions = loading.history(latest, query.after, query.limit)
        last = query.after + query.limit
        frames = [frame(position, seat, at, latest=position is latest) for position in positions]
        rest = None
        if last < latest.version:
            stamp = {"stamp": positions[-1].stamp} if query.stamp else {}
            rest = next_url(request, after=str(last), **stamp)
        return Response(Page(frames, rest))


class Moves(PlayerView):
    keeps_receipts = False

    @priorities.live
    @operation("playMove", problems=_WRONG_MOMENT, throttle_classes=(MoveThrottle,))
    def post(self, request: PlayerRequest, match_id: str, body: MoveRequest) -> Response[AnyFrame]:
        """Play an action. Send a retry with the same `Idempotency-Key`: it acts once."""
        key = self.idempotency_key
        return _answer(
            verbs.play(request.user.id, match_id, body.version, body.action, key, body.stamp)
        )


class MovePreview(PlayerView):
    keeps_receipts = False

    @priorities.live
    @operation("previewMove", problems=_WRONG_MOMENT)
    def post(self, request: PlayerRequest, match_id: str, body: MoveRequest) -> Response[Preview]:
        """See the events that an action would cause, unless it turns a card over."""
        events = verbs.preview(request.user.id, match_id, body.version, body.action, body.stamp)
        return Response(Preview(list(events)))


class Resignation(PlayerView):
    keeps_receipts = False

    @priorities.live
    @operation("resign", problems=(FORBIDDEN, problems.MATCH_OVER, problems.MATCH_UNREADABLE))
    def post(self, request: PlayerRequest, match_id: str) -> Response[AnyFrame]:
        """Withdraw from the match, in or out of turn. Once it has ended, this is `match_over`."""
        return _answer(verbs.resign(request.user.id, match_id, self.idempotency_key))


def _tag(shown: AnyFrame) -> str:
    # At one version, a failover changes the stamp, an outage the deadline, and a deletion a name.
    varying = encode((shown.stamp, shown.you, shown.deadline, shown.seats))
    return f"{shown.version}-{sha256(varying).hexdigest()[:12]}"


def _answer(played: verbs.Played) -> Response[AnyFrame]:
    # Stamped with the move's own time, so that a retry gets the very same bytes.
    response = Response(frame(played.position, played.seat, played.position.at))
    if played.replayed:
        response[REPLAYED] = "true"
    return response

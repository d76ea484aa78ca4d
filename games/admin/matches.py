import logging
import re
from collections import Counter
from datetime import timedelta
from typing import Any

import msgspec
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse

from api_schema.wire import encode, now
from games.admin import match_actions
from games.admin.by_game import BY_GAME, game_name
from games.engine import loading, seals
from games.engine.frames import frame
from games.engine.position import IDLE_FOR, LIVE, OVER
from games.models import Analysis, Match, Seat
from players.admin.search import player_ids
from runtime.admin.base import ActionsOnlyAdmin
from runtime.admin.display import (
    Facts,
    Table,
    badges,
    code,
    link,
    listed,
    name,
    span,
    time_column,
    when,
    words,
)
from runtime.admin.lists import choice, equal, id_in

log = logging.getLogger(__name__)

VERSIONS_A_PAGE = 150
LATE = timedelta(seconds=30)
FORGOTTEN = timedelta(hours=1)
# As much of its id as a match's title shows.
_SHORT_ID = 8
_STARTED = time_column("started_at", "started")


def _stuck() -> Q:
    """The server should have acted and has not, or an admin has left the match paused.

    A board's `due_at` would not tell: the clock puts it off each time that it fails.
    """
    late = now() - LATE
    to_move = Seat.objects.filter(match=OuterRef("id"), number=OuterRef("board__turn"))
    overdue = (
        Q(board__deadline__lt=late)
        | Q(board__deadline=None, board__moved_at__lt=late - IDLE_FOR)
        | (Q(board__moved_at__lt=late) & Q(Exists(to_move.exclude(bot=""))))
    )
    forgotten = Q(status="paused", board__moved_at__lt=now() - FORGOTTEN)
    return Q(status__in=LIVE) & ((Q(status="playing") & overdue) | forgotten)


def with_id(typed: str) -> Q:
    id = id_in(typed)
    # Ids are hexadecimal, and a range uses the index where LIKE would not.
    short = re.fullmatch(f"[0-9a-f]{{{_SHORT_ID}}}", id)
    return Q(id__gte=id, id__lt=f"{id}g") if short else Q(id=id)


def sitter(who: Any, request: HttpRequest | None = None) -> str:
    """A seat, or a lobby's member. With a request, it leads to the player's page."""
    shown = link(request, "players.player", who.player_id, who.name) if request else name(who.name)
    return listed([shown, f"({who.bot} bot)"], " ") if who.bot else shown


def terms(request: HttpRequest, table: Any) -> Facts:
    """Of a match, or of a lobby."""
    kinds = [
        "public" if table.public else "private",
        table.rated and "rated",
        table.coach and "coach",
    ]
    return {
        "Kind": badges(*kinds, table.sandbox and "sandbox"),
        "Turn": span(table.turn_seconds) or "no clock",
        "Deck": link(request, "games.deck", table.deck_id, table.deck.name),
        "Options": listed(
            f"{words(option)}: {('no', 'yes')[value] if isinstance(value, bool) else value}"
            for option, value in table.options.items()
        ),
    }


@admin.register(Match)
class MatchAdmin(ActionsOnlyAdmin):
    actions = match_actions.ALL
    list_display = ["title", "players", "standing", _STARTED, time_column("ended_at", "ended")]
    # No index serves the other columns, and a match's row is too wide to read them all.
    sortable_by = [_STARTED]  # type: ignore[list-item]
    list_filter = [
        choice(
            "status", {"live": Q(status__in=LIVE), "stuck": _stuck, **equal("status", LIVE + OVER)}
        ),
        BY_GAME,
    ]
    lookups = ["lobby", "seats__player"]
    ordering = ["-started_at"]
    search_fields = ["id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("seats")

    def named(self, typed: str) -> Q:
        return with_id(typed)

    def search(self, request: HttpRequest, typed: str) -> Q:
        seats = Seat.objects.filter(player__in=player_ids(request, typed))
        named = Match.objects.filter(self.named(typed))
        # A union, since with OR neither database would use its indexes.
        return Q(id__in=named.values("id").union(seats.order_by().values("match")))

    @admin.display(description="match")
    def title(self, match: Match) -> str:
        return f"{game_name(match.game)} {match.id[:_SHORT_ID]}"

    def players(self, match: Match) -> str:
        return listed(map(sitter, match.seats.all()))

    @admin.display(description="status")
    def standing(self, match: Match) -> str:
        return badges(match.status)

    def summary(self, match: Match) -> str:
        mover = next((seat for seat in match.seats.all() if seat.number == match.board.turn), None)
        turn = [sitter(mover), "is to move."] if mover else []
        return listed([self.standing(match), *turn], " ")

    def version(self, match: Match) -> str:
        return str(match.board.version)

    def changed_since(self, request: HttpRequest, obj: Any, seen: str | None) -> bool:
        # The verbs judge that in their guarded write: most moves do not affect an admin's action.
        return False

    def has_see_secrets_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("console.see_secrets")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        # An open page asks every two seconds whether the match has moved on.
        if "seen" in request.GET and self.has_view_permission(request):
            match = self.get_object(request, object_id)
            if match and request.GET["seen"] == self.version(match):
                return HttpResponse(status=204)
        return super().change_view(request, object_id, *args, **kwargs)

    def facts(self, request: HttpRequest, match: Match) -> Facts:
        stuck = Match.objects.filter(_stuck(), id=match.id).exists()
        facts: Facts = {
            "Status": badges(match.status, stuck and "stuck"),
            "Started": when(match.started_at),
        }
        if match.outcome:
            facts |= {"Ended": when(match.ended_at), "Reason": words(match.outcome["reason"])}
        else:
            facts |= {"Moved": when(match.board.moved_at), "Deadline": when(match.board.deadline)}
        if match.occasion:
            facts["Occasion"] = words(match.occasion)
        if analysis := Analysis.objects.filter(match=match).first():
            facts["Analysis"] = badges(analysis.status)
        facts |= terms(request, match) | {"Id": code(match.id)}
        # A sandbox lobby deals its rematch from the same seed.
        if match.outcome and not match.sandbox and not seals.is_sealed(match):
            facts["Seed"] = code(match.seed)
        return facts

    def tables(self, request: HttpRequest, match: Match) -> list[Table | None]:
        hints = Counter(match.hints.values_list("seat", flat=True) if match.coach else ())
        rows = [
            [
                seat.number + 1,
                sitter(seat, request),
                badges("left" if seat.left else seat.number == match.board.turn and "to move"),
                *([seat.rank, seat.score] if match.outcome else []),
                *([hints[seat.number]] if match.coach else []),
            ]
            for seat in match.seats.all()
        ]
        heads = ["Seat", "Player", "", *(["Rank", "Score"] if match.outcome else [])]
        return [Table("Seats", [*heads, "Hints"] if match.coach else heads, rows)]

    def page_context(self, request: HttpRequest, match: Match) -> dict[str, Any]:
        """With the latest frames, or those up to `?until=`, as a spectator is sent them."""
        context, typed = super().page_context(request, match), request.GET.get("until", "")[:9]
        if seals.is_sealed(match):
            return context | {"sealed": True}
        try:
            latest = loading.load(match.id).position
            last = min(int(typed), latest.version) if typed.isdecimal() else latest.version
            after = max(last - VERSIONS_A_PAGE, -1)
            frames = [
                frame(position, None, position.at, latest=False)
                for position in loading.history(latest, after, last - after)
            ]
        except Exception:
            # It is when a match is broken that its page is most needed.
            log.exception("Match %s cannot be read", match.id)
            return context
        return context | {
            "frames": msgspec.json.decode(encode(frames)),
            "earlier": after,
            "later": last + VERSIONS_A_PAGE if last < latest.version else None,
            "follow": last == latest.version and not latest.over,
        }

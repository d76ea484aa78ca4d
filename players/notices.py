"""Telling a player that something waits for them: on their sockets, webhooks and phones."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from django.db import transaction
from django.db.models import F, Max

from api_schema.wire import now
from players import tokens
from players.blocks import estranged
from players.models import App, Delivery, Mute, Notice
from runtime import pushes, sql
from runtime.pushes import Push
from runtime.sql import Statement, stamp

# A version of a match gives these, and every webhook is sent them.
MoveNoticeType = Literal["match_started", "your_turn", "match_ended"]
# A webhook is sent these only if its app lists them.
OtherNoticeType = Literal[
    "invited",
    "invitation_declined",
    "player_joined",
    "rematch_offered",
    "friend_request",
    "turn_reminder",
    "tournament_ended",
]
TYPES: tuple[str, ...] = (*get_args(MoveNoticeType), *get_args(OtherNoticeType))
_MUTED = "The player has turned this type off"
_BLOCKED = "One of the two players has blocked the other"
# Long enough for every node to record what its sockets follow, which a push depends on.
PUSH_HELD = timedelta(seconds=0.5)
_FIRST_LOOK = 200

# In SQL, as it is part of a move. For a player with no device it is one look at an index.
# A push is a row for each device. A webhook is one row for all of an app's other devices.
# Sorted, so that at a deal `your_turn` is the later push, and replaces `match_started`.
_OWE = """
    INSERT INTO players_delivery (
        app_id, player_id, type, destination, provider, device_id,
        by_id, lobby, "match", game, version, tournament, deadline,
        created_at, due_at, status, attempts, error
    )
    SELECT app_id, player_id, told.column2, COALESCE(NULLIF(service, ''), 'webhook'), provider,
        CASE WHEN service <> '' THEN players_device.id END,
        {about}, {at}, CASE service WHEN '' THEN {at} ELSE {held} END, 'pending', 0, ''
    FROM ({told}) AS told
    JOIN players_device ON player_id = told.column1
    WHERE {guarded} AND (
        SELECT CASE service
            WHEN '' THEN enabled AND webhook_url <> '' AND {listed}
            ELSE enabled OR gone_at IS NOT NULL
        END
        FROM players_app WHERE players_app.id = app_id
    )
    GROUP BY 1, 2, 3, service, 5, 6{apart}
    ORDER BY 1, 2, 3, service, 5, 6
"""


class About(NamedTuple):
    by: str | None = None
    lobby: str = ""
    match: str = ""
    game: str = ""
    version: int = 0
    deadline: datetime | None = None
    tournament: str | None = None


@transaction.atomic(savepoint=False)
def send(
    type: OtherNoticeType,
    to: Iterable[str],
    *,
    by: str | None = None,
    lobby: str = "",
    match: str = "",
    game: str = "",
    version: int = 0,
    deadline: datetime | None = None,
    tournament: str | None = None,
) -> None:
    """Call it in the transaction of its cause. Neither `by` nor anyone across a block is told."""
    players = set(to) - {by}
    if by and players:
        players = players.difference(*(pair for pair in estranged({by, *players}) if by in pair))
    if not players:
        return
    about = {"lobby": lobby, "match": match, "game": game, "deadline": deadline}
    notices = Notice.objects.bulk_create(
        Notice(player_id=player, type=type, by_id=by, tournament=tournament, **about)
        for player in sorted(players)
    )
    apps = App.objects.filter(devices__player__in=players).values_list("id", "notices")
    listing = sorted({app for app, listed in apps if type in listed})
    told = [(notice.player_id, type) for notice in notices]
    sql.write(
        [owe(told, About(by, lobby, match, game, version, deadline, tournament), now(), listing)]
    )
    pushes.send(*map(to_sockets, notices))


def owe(
    told: Sequence[tuple[str, str]],
    about: About,
    at: datetime,
    webhooks_of: Sequence[str] | None = None,
) -> Statement:
    """Queue each notice, given as (player id, type). `webhooks_of` narrows the apps' webhooks."""
    written = stamp(at)
    values: list[Any] = [
        *about[:-2],
        about.tournament,
        stamp(about.deadline),
        written,
        written,
        stamp(at + PUSH_HELD),
    ]
    values += [part for notice in told for part in notice]
    listed = "true"
    if webhooks_of is not None:
        listed = f"app_id IN ({', '.join(['%s'] * len(webhooks_of)) or 'NULL'})"
        values += webhooks_of
    return Statement(_owe(len(told), listed), values)


@lru_cache(maxsize=64)
def _owe(count: int, listed: str) -> str:
    told = f"VALUES {', '.join(['(%s, %s)'] * count)}"
    given = {"about": sql.places(About._fields), "at": "%s", "held": "%s"}
    return _OWE.format(**given, told=told, listed=listed, guarded="{guarded}", apart="")


def owe_each(moves: str) -> str:
    """As `owe`, on PostgreSQL: `your_turn` for the player that each row of a table has `called`."""
    return _OWE.format(
        about="NULL, told.lobby, told.match, told.game, told.version, NULL, told.deadline",
        at="told.at",
        held=f"told.at + interval '{PUSH_HELD.total_seconds()} s'",
        told=f"SELECT called AS column1, 'your_turn'::text AS column2, * FROM {moves}",
        listed="true",
        guarded="true",
        apart=", told.lobby, told.match, told.game, told.version, told.deadline, told.at",
    )


def unwanted(deliveries: Sequence[Delivery]) -> dict[int, str]:
    """By id, why some must not be sent. A retry may come long after a block or a choice."""
    mutes = Mute.objects.filter(player__in={one.player_id for one in deliveries})
    muted = set(mutes.values_list("player", "type"))
    pairs = {
        one.id: frozenset((one.player_id, one.by_id))
        for one in deliveries
        if one.player_id and one.by_id
    }
    apart = estranged({player for pair in pairs.values() for player in pair})
    blocked = {id: _BLOCKED for id, pair in pairs.items() if pair in apart}
    return blocked | {one.id: _MUTED for one in deliveries if (one.player_id, one.type) in muted}


def to_sockets(notice: Notice) -> Push:
    message = {
        "type": notice.type,
        "by": notice.by_id,
        "lobby": notice.lobby or None,
        "match": notice.match or None,
        "game": notice.game or None,
        "tournament": notice.tournament,
        "deadline": notice.deadline and notice.deadline.isoformat(),
    }
    group = tokens.topic(notice.player_id)
    return {"group": group, "type": "player.told", "id": notice.id, "message": message}


class RecentNotices:
    """Finds in the database the notices that the channel layer may have lost."""

    def __init__(self) -> None:
        # A notice may commit after one stored later, so each read looks back over the one before.
        self._marks: deque[int] = deque(maxlen=2)

    def read(self, players: Collection[str]) -> list[Notice]:
        mark = Notice.objects.aggregate(last=Max("id"))["last"] or 0
        # The first read comes after the node's first sign-in, so it must look back too.
        since = self._marks[0] if self._marks else mark - _FIRST_LOOK
        found: list[Notice] = []
        if players and mark - since > max(_FIRST_LOOK, len(players)):
            # By player, since they are fewer. The sum keeps the database from starting at the ids.
            theirs = Notice.objects.filter(sql.Among("player", players)).alias(place=F("id") + 0)
            found = list(theirs.filter(place__gt=since).order_by("place"))
        elif players and mark != since:
            recent = Notice.objects.filter(sql.Sifted("player", players), id__gt=since)
            found = list(recent.order_by("id"))
        self._marks.append(mark)
        return found

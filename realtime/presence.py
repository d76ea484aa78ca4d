"""Who is connected now.

A node writes a row when a player's first socket opens, and deletes it a moment after the last one
closes. The row counts their sockets and subscriptions. Otherwise it writes only its own heartbeat.
When that stops, its rows count no more.
The matches that each token's sockets follow are written with them, so that no push goes there.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from time import monotonic
from typing import Literal, NamedTuple

from django.db import transaction

from api_schema.wire import new_id, now
from lobbies.models import Following, Node, Presence
from lobbies.models.presence import DEAD_AFTER
from players.models import Block
from runtime import pushes, sql
from runtime.inserts import insert_values
from runtime.sql import Among
from runtime.threads import in_live_thread

# A phone that changes network is back within this many seconds, and nobody need know.
LINGER = 3.0
BEAT_EVERY = 2.0
_SWEPT_AFTER = timedelta(minutes=1)
# In SQL, as it comes before every sign-in and subscription.
_ELSEWHERE = """
    SELECT COALESCE(SUM({capped}), 0) FROM lobbies_presence
    JOIN lobbies_node ON lobbies_node.id = node_id
    WHERE player = %s AND node_id <> %s AND seen_at > %s
"""
_RECOUNT = """
    ON CONFLICT (node_id, player)
    DO UPDATE SET sockets = excluded.sockets, subscriptions = excluded.subscriptions
"""

Capped = Literal["sockets", "subscriptions"]


def topic(player_id: str) -> str:
    return f"presence.{player_id}"


def connected(player_ids: Collection[str]) -> set[str]:
    found = Presence.current().filter(Among("player", player_ids))
    return set(found.values_list("player", flat=True))


class Sighting(NamedTuple):
    """Who is connected, and from whom they hide it."""

    online: set[str]
    # Pairs of a blocker and the player whom they have blocked.
    blocks: set[tuple[str, str]]

    def shown_to(self, viewer: str, players: Iterable[str]) -> list[str]:
        return [one for one in players if one in self.online and (one, viewer) not in self.blocks]


def sweep() -> None:
    """Forget dead nodes. One that was only stalled finds its row gone, and writes all again."""
    with transaction.atomic():
        dead = Node.objects.filter(seen_at__lt=now() - _SWEPT_AFTER)
        ids = list(dead.select_for_update(skip_locked=True).values_list("id", flat=True))
        Node.objects.filter(id__in=ids).delete()


class Roll:
    """The players connected to this node. It belongs to the event loop."""

    def __init__(self) -> None:
        self.present: set[str] = set()
        # When each player with no socket left will be gone, soonest first.
        self._leaving: dict[str, float] = {}
        self._unwritten: set[str] = set()
        self._held: dict[Capped, dict[str, int]] = {"sockets": {}, "subscriptions": {}}
        self._recounted: set[str] = set()
        # How many sockets stand behind each `Following.key`.
        self._following: dict[str, int] = {}
        self._unwritten_keys: set[str] = set()
        self._node = ""
        self._next_beat = 0.0
        self._beat_at: datetime | None = None

    def arrive(self, player_id: str) -> None:
        self._leaving.pop(player_id, None)
        if player_id not in self.present:
            self.present.add(player_id)
            self._unwritten.add(player_id)

    def depart(self, player_id: str) -> None:
        self._leaving[player_id] = monotonic() + LINGER

    def count(self, player_id: str, capped: Capped, change: int) -> None:
        if held := self._held[capped].pop(player_id, 0) + change:
            self._held[capped][player_id] = held
        self._recounted.add(player_id)

    def held_here(self, player_id: str, capped: Capped) -> int:
        return self._held[capped].get(player_id, 0)

    def held_elsewhere(self, player_id: str, capped: Capped) -> int:
        """As the nodes that are alive last wrote it. Call it on a thread."""
        values = [player_id, self._node, sql.stamp(now() - DEAD_AFTER)]
        return int(sql.rows(sql.Statement(_ELSEWHERE.format(capped=capped), values))[0][0])

    def count_follower(self, token_id: str, match_id: str, change: int) -> None:
        key = Following.key_of(token_id, match_id)
        if sockets := self._following.pop(key, 0) + change:
            self._following[key] = sockets
        self._unwritten_keys.add(key)

    def has_socket(self, player_id: str) -> bool:
        return player_id in self.present and player_id not in self._leaving

    def sight(self, player_ids: Collection[str]) -> Sighting:
        """One reading serves every viewer. Call it on a thread."""
        # This node's own are known before they are written.
        online = {player for player in player_ids if player in self.present}
        if others := set(player_ids) - online:
            online |= connected(others)
        blocks = Block.objects.filter(Among("player", online)).values_list("player", "blocked")
        return Sighting(online, set(blocks) if online else set())

    async def write(self) -> None:
        """Store all the changes since the last call in one transaction, and the heartbeat."""
        at = monotonic()
        for player in [player for player, gone_at in self._leaving.items() if gone_at <= at]:
            del self._leaving[player]
            self.present.discard(player)
            self._unwritten.add(player)
        unwritten = self._unwritten or self._unwritten_keys or self._recounted
        if not (unwritten or (self.present and at >= self._next_beat)):
            return
        # Not at import: workers may be forked from one process.
        self._node = self._node or new_id()
        changed, self._unwritten = self._unwritten, set()
        recounted, self._recounted = self._recounted, set()
        keys, self._unwritten_keys = self._unwritten_keys, set()
        # Should this write fail, the next cannot know what is stored, and so stores everyone.
        last, beat, self._beat_at = self._beat_at, now(), None
        changed |= set() if last else self.present
        keys |= set() if last else self._following.keys()
        players = _Changes(changed & self.present, changed - self.present)
        held = {key for key in keys if key in self._following}
        following = _Changes(held, keys - held)
        counts = {
            one: (self.held_here(one, "sockets"), self.held_here(one, "subscriptions"))
            for one in (changed | recounted) & self.present
        }
        if not await in_live_thread(_store, self._node, last, beat, players, counts, following):
            self._unwritten |= self.present - changed
            self._unwritten_keys |= self._following.keys() - keys
        self._beat_at, self._next_beat = beat, at + BEAT_EVERY


class _Changes(NamedTuple):
    new: set[str]
    gone: set[str]


@transaction.atomic
def _store(
    node: str,
    last: datetime | None,
    at: datetime,
    players: _Changes,
    counts: dict[str, tuple[int, int]],
    following: _Changes,
) -> bool:
    """False if the rows were not as this node left them, as after a failover, and are cleared."""
    intact = bool(last and Node.objects.filter(id=node, seen_at=last).update(seen_at=at))
    if not intact:
        Node.objects.filter(id=node).delete()
        Node.objects.create(id=node, seen_at=at)
    followers = [(node, key) for key in following.new]
    insert_values("lobbies_following (node_id, key)", followers, "ON CONFLICT DO NOTHING")
    if following.gone:
        Following.objects.filter(Among("key", following.gone), node_id=node).delete()
    arrived, gone = players
    rows = [(node, player, *held) for player, held in counts.items()]
    insert_values("lobbies_presence (node_id, player, sockets, subscriptions)", rows, _RECOUNT)
    if gone:
        Presence.objects.filter(node_id=node, player__in=gone).delete()
    pushes.send(*({"group": topic(one), "type": "presence.changed"} for one in arrived | gone))
    return intact

"""Reading the tickets that may be paired. In SQL: the ORM would double a ticket's cost."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db import connection

from api_schema.wire import now
from games.rules.registry import GAMES
from lobbies.matchmaking.tickets import LAPSES_AFTER
from lobbies.models import Ticket
from lobbies.models.tickets import QUEUE_FIELDS
from players.models import Player
from runtime import sql
from runtime.sql import Statement, stamp

# The values of `QUEUE_FIELDS`.
Queue = tuple[Any, ...]

# A ticket that has missed two renewals has no socket.
_DISCONNECTED_AFTER = timedelta(seconds=5)
_PAIRABLE = """
    FROM lobbies_ticket JOIN players_player ON players_player.id = player_id
    WHERE status = 'waiting' AND expires_at > %s AND NOT (while_connected AND expires_at < %s)
    AND COALESCE(banned_at, leaving_at) IS NULL
"""
_OLDEST_FIRST = "ORDER BY lobbies_ticket.created_at, lobbies_ticket.id"
_TERMS = ", ".join(QUEUE_FIELDS)
# Lasting tickets may wait alone for days, and their queues are not worth a look each second.
_PROMISING = f"""
    SELECT {_TERMS} {_PAIRABLE} GROUP BY {_TERMS} HAVING COUNT(*) >= seats OR MAX(bots) <> ''
"""
_WAITING = f"""
    SELECT {sql.columns(Ticket)} {_PAIRABLE}
    AND {" AND ".join(f"{name} = %s" for name in QUEUE_FIELDS)} {_OLDEST_FIRST} LIMIT %s
"""
_HELD = f"""
    SELECT {sql.columns(Ticket)}, {sql.columns(Player)} {_PAIRABLE}
    AND lobbies_ticket.id IN ({{ids}}) {_OLDEST_FIRST} {{lock}}
"""


def promising() -> list[Queue]:
    """Those that may hold a table."""
    return [queue for queue in _read(_PROMISING) if queue[0] in GAMES]


def waiting(queue: Queue, most: int) -> list[Ticket]:
    return [sql.instance(Ticket, iter(row)) for row in _read(_WAITING, *queue, most)]


def hold(ids: Collection[str]) -> list[Ticket]:
    """Lock those that may still be paired, and their players, against a ban or a deletion.

    A locked row is someone else's business for now: waiting for it could deadlock.
    """
    lock = "FOR NO KEY UPDATE SKIP LOCKED" if connection.features.has_select_for_update else ""
    held = []
    for row in map(iter, _read(_HELD.format(ids=sql.places(ids), lock=lock), *ids)):
        held.append(sql.instance(Ticket, row))
        held[-1].player = sql.instance(Player, row)
    return held


def _read(query: str, *values: object) -> list[tuple[Any, ...]]:
    at = now()
    renewed = at + LAPSES_AFTER - _DISCONNECTED_AFTER
    return sql.rows(Statement(query, [stamp(at), stamp(renewed), *values]))

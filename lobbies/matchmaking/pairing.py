"""Seating those who wait, longest wait first. Any number of nodes may try at once."""

import logging
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import cast

import msgspec
from django.db import transaction

from api_schema.base import Problem
from api_schema.wire import now
from games.rules.base import Level
from lobbies import verbs
from lobbies.matchmaking import queues, tickets
from lobbies.models import Ticket
from lobbies.wire import AnyNewLobby
from players.blocks import estranged
from runtime import sql

log = logging.getLogger(__name__)

BOTS_AFTER = timedelta(seconds=5)
# Of one queue, at one go. The rest move up as these are seated.
_LOOKED_AT = 200
_SEATED_AT_ONCE = 10
_MATCHED = "UPDATE lobbies_ticket SET status = 'matched', match_id = %s WHERE id IN ({})"


def pair_all() -> None:
    while pair_some():
        pass


def pair_some() -> bool:
    """Seat a few tables, so as not to keep a thread for long. True if more may be waiting."""
    tables = (table for queue in queues.promising() for table in _tables(queue))
    seated = filter(None, map(_seat, tables))
    return len(list(islice(seated, _SEATED_AT_ONCE))) == _SEATED_AT_ONCE


def pair(ticket: Ticket) -> Ticket:
    """Seat this ticket now, if it completes a table. Gives it as it then is."""
    for table in _tables(tuple(ticket.queue.values())):
        if ticket in table:
            _seat(table)
            return tickets.read(ticket.player, ticket.id)
    return ticket


def _tables(queue: queues.Queue) -> Iterator[list[Ticket]]:
    """Full tables first, then those that bots may fill."""
    waiting = queues.waiting(queue, _LOOKED_AT)
    apart = estranged([ticket.player_id for ticket in waiting])
    free = dict.fromkeys(waiting)
    for first in waiting:
        if first in free and len(table := _gather(first, free, apart)) == first.seats:
            yield table
            for ticket in table:
                del free[ticket]
    for first in waiting:
        if first in free and first.bots and first.created_at + BOTS_AFTER <= now():
            table = _gather(first, [ticket for ticket in free if ticket.bots], apart)
            yield table
            for ticket in table:
                del free[ticket]


def _gather(first: Ticket, others: Iterable[Ticket], apart: set[frozenset[str]]) -> list[Ticket]:
    table = [first]
    for other in others:
        if len(table) == first.seats:
            break
        pairs = ({one.player_id, other.player_id} for one in table)
        # A player may wait in one queue with a lasting ticket and an ordinary one.
        if all(len(pair) == 2 and pair not in apart for pair in pairs):
            table.append(other)
    return table


def _seat(table: list[Ticket]) -> bool:
    complete_at = max(ticket.created_at for ticket in table)
    if len(table) < table[0].seats:
        complete_at = max(complete_at, table[0].created_at + BOTS_AFTER)
    # Only a renewal since then proves that a socket is still open. The task will look again.
    if any(one.while_connected and not tickets.renewed_since(one, complete_at) for one in table):
        return False
    try:
        return _deal(table)
    except Problem as problem:
        log.warning("A table of %s could not be seated: %s", table[0].game, problem)
        return False


@transaction.atomic
def _deal(table: list[Ticket]) -> bool:
    ids = [ticket.id for ticket in table]
    if len(held := queues.hold(ids)) < len(table):
        # The task will look again.
        return False
    first = held[0]
    terms = first.queue | {"preset": first.preset or None, "auto_start": first.auto_start}
    players = [ticket.player for ticket in held]
    bots = [cast(Level, first.bots)] * (first.seats - len(held))
    position = verbs.create_and_start(players, bots, msgspec.convert(terms, AnyNewLobby))
    sql.change(sql.Statement(_MATCHED.format(sql.places(ids)), [position.info.id, *ids]))
    return True

"""A ticket's life. Each change is a conditional write: a cancel and a pairing cannot both win."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Q, QuerySet

from api_schema.base import Invalid, Text
from api_schema.problems import NOT_FOUND, UNAUTHENTICATED
from api_schema.reading import convert
from api_schema.wire import now
from games.models import Match
from games.rules.registry import GAMES
from lobbies import limits, problems, verbs
from lobbies.matchmaking.wire import NewTicket
from lobbies.models import Ticket
from lobbies.models.tickets import QUEUE_FIELDS
from lobbies.wire import AnyNewLobby
from players import homes
from players.models import Player
from runtime import sql
from runtime.inserts import insert
from runtime.sql import Statement

LAPSES_AFTER = timedelta(seconds=30)
LASTING_FOR = timedelta(days=7)
# A socket's ticket is renewed once it is this old, not at every look.
_RENEWED_EVERY = timedelta(seconds=2)
# Long enough for an app that was put away to come back and find its match.
_KEPT = timedelta(days=1)
_ONLY_SLOW = Text(
    "is for turns of an hour or more, or with no clock",
    "est réservé aux tours d’une heure ou plus, ou sans chronomètre",
)
_NOT_CONNECTED = Text(
    "cannot go with `while_connected`", "ne peut pas aller avec `while_connected`"
)

# In SQL, as most tickets need nothing more: the ORM would double their cost.
_RECENT = """
    SELECT 1 FROM lobbies_ticket WHERE player_id = %s
    AND (status = 'waiting' OR (status = 'matched' AND expires_at > %s)) LIMIT 1
"""
_LOCK = "SELECT 1 FROM players_player WHERE id = %s"
_READ = f"""
    SELECT {sql.columns(Ticket)}, {sql.columns(Match)}
    FROM lobbies_ticket LEFT JOIN games_match ON games_match.id = match_id
    WHERE lobbies_ticket.id = %s AND player_id = %s
"""

Status = Ticket.Status


def alive() -> QuerySet[Ticket]:
    return Ticket.objects.filter(status=Status.WAITING, expires_at__gt=now())


def renewed_since(ticket: Ticket, moment: datetime) -> bool:
    return ticket.expires_at - LAPSES_AFTER >= moment


def take(player: Player, request: NewTicket) -> Ticket:
    """Asking again for the same thing keeps one's place. Asking for another gives it up."""
    ticket = _draft(player, request)
    choices = {
        name: getattr(ticket, name) for name in ("bots", "auto_start", "while_connected", "lasting")
    }
    alike = {"player": player, **choices, **ticket.queue}
    recent = Statement(_RECENT, [player.id, sql.stamp(ticket.created_at - LAPSES_AFTER)])
    kept = alive().filter(**alike).first() if sql.rows(recent) else None
    with transaction.atomic():
        # Two requests of one player take turns here.
        lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
        if not sql.rows(Statement(_LOCK + lock, [player.id])):
            raise UNAUTHENTICATED()
        if sql.rows(recent) and (earlier := _keep_or_give_up(ticket, alike, kept)):
            return earlier
        insert(ticket)
        homes.changed(player.id)
    return ticket


def _keep_or_give_up(ticket: Ticket, alike: dict[str, Any], kept: Ticket | None) -> Ticket | None:
    """The player's earlier ticket, if it stands for the new one. Otherwise, make room for that."""
    player = ticket.player
    # A double tap: the first ticket was seated while this request was under way.
    meanwhile = Q(id=kept and kept.id) | Q(match__started_at__gt=ticket.created_at)
    if seated := Ticket.objects.filter(meanwhile, status=Status.MATCHED, **alike).first():
        return seated
    same = alive().filter(**alike)
    if (kept := same.first()) and same.update(expires_at=ticket.expires_at):
        if kept.lasting:
            homes.changed(player.id)
        kept.expires_at = ticket.expires_at
        return kept
    # A player has one ordinary ticket, and a lasting one in each queue.
    replaced = Q(player=player, lasting=ticket.lasting, **ticket.queue if ticket.lasting else {})
    alive().filter(replaced).update(status=Status.CANCELLED)
    Ticket.objects.filter(replaced, status=Status.WAITING).update(status=Status.EXPIRED)
    if ticket.lasting:
        limits.LASTING_TICKETS.admit(alive().filter(player=player, lasting=True).count())
    return None


def read(player: Player, ticket_id: str) -> Ticket:
    for row in map(iter, sql.rows(Statement(_READ, [ticket_id, player.id]))):
        ticket = sql.instance(Ticket, row)
        if ticket.match_id:
            ticket.match = sql.instance(Match, row)
        return ticket
    raise NOT_FOUND(problems.NO_SUCH_TICKET)


def poll(player: Player, ticket_id: str) -> Ticket:
    ordinary = alive().filter(id=ticket_id, player=player, lasting=False)
    ordinary.update(expires_at=now() + LAPSES_AFTER)
    return read(player, ticket_id)


def cancel(player: Player, ticket_id: str) -> None:
    mine = Ticket.objects.filter(id=ticket_id, player=player)
    if mine.filter(status=Status.WAITING).update(status=Status.CANCELLED):
        homes.changed(player.id)
    if read(player, ticket_id).status == Status.MATCHED:
        raise problems.ALREADY_MATCHED()


def keep_alive(connected: Callable[[str], bool]) -> None:
    """Renew the tickets of the players who have a socket on this node."""
    if not sql.exists("lobbies_ticket", "status = 'waiting' AND NOT lasting"):
        return
    ageing = alive().filter(lasting=False, expires_at__lt=now() + LAPSES_AFTER - _RENEWED_EVERY)
    if held := [id for id, player in ageing.values_list("id", "player_id") if connected(player)]:
        with transaction.atomic():
            # Waiting for a ticket that is being paired could deadlock, and would be of no use.
            free = alive().filter(id__in=held).select_for_update(skip_locked=True)
            ids = list(free.values_list("id", flat=True))
            Ticket.objects.filter(id__in=ids).update(expires_at=now() + LAPSES_AFTER)


def prune() -> None:
    Ticket.objects.filter(expires_at__lt=now() - _KEPT).delete()


def _draft(player: Player, request: NewTicket) -> Ticket:
    if request.game not in GAMES:
        ids = ", ".join(GAMES)
        raise Invalid("game", Text(f"must be one of {ids}", f"doit être parmi {ids}"))
    if request.rated and request.bots:
        raise Invalid("bots", problems.NOT_WHEN_RATED)
    terms = {name: getattr(request, name) for name in QUEUE_FIELDS}
    # Refused now, if the lobby that a pairing makes would be refused then.
    lobby = verbs.draft(player, convert(terms, AnyNewLobby))
    if request.lasting and lobby.fast:
        raise Invalid("lasting", _ONLY_SLOW)
    if request.lasting and request.while_connected:
        raise Invalid("lasting", _NOT_CONNECTED)
    at = now()
    return Ticket(
        player=player,
        game=lobby.game,
        seats=lobby.seats,
        turn_seconds=lobby.turn_seconds,
        rated=lobby.rated,
        preset=request.preset or "",
        bots=request.bot_level if request.bots else "",
        auto_start=request.auto_start,
        while_connected=request.while_connected,
        lasting=request.lasting,
        created_at=at,
        expires_at=at + (LASTING_FOR if request.lasting else LAPSES_AFTER),
    )

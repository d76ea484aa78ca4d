"""Nothing about lobbies or tickets reads more as other people's history grows."""

from collections import defaultdict
from contextlib import contextmanager
from copy import copy

from django.db import connection

from accounts.home import marks
from api_schema.wire import new_id, now
from lobbies import idleness
from lobbies.matchmaking import pairing, tickets
from lobbies.models import Lobby, Ticket
from lobbies.models.tickets import QUEUE_FIELDS
from players.models import Block, Player
from tests.lobbies.requests import host, join, listed, poll, queue, resign

PAST = 3000


@contextmanager
def counting(work):
    """Rows read on PostgreSQL, and tens of instructions on SQLite: a scan costs about as much."""
    if connection.vendor == "sqlite":
        connection.connection.set_progress_handler(lambda: work.append(1), 10)
        yield
        connection.connection.set_progress_handler(None, 0)
        return
    read = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"
    with connection.cursor() as cursor:
        before = cursor.execute(read).fetchone()[0]
        yield
        work.append(cursor.execute(read).fetchone()[0] - before)


def repeat(lobby_id):
    """Closed copies of a lobby, with its members, its match and a ticket."""
    lobby = Lobby.objects.get(id=lobby_id)
    members, rows = list(lobby.members.all()), defaultdict(list)

    def add(row, **changed):
        row = copy(row)
        vars(row).update(changed, id=new_id())
        rows[type(row)].append(row)
        return row.id

    terms = {name: getattr(lobby, name) for name in QUEUE_FIELDS if name != "preset"}
    ticket = Ticket(**terms, status="matched")
    for _ in range(PAST):
        match_id = add(lobby.match)
        copied = add(lobby, match_id=match_id, closed_at=now())
        add(ticket, player_id=add(Player(name="Past")), match_id=match_id, expires_at=now())
        for member in members:
            add(member, lobby_id=copied)
    for model, made in rows.items():
        model.objects.bulk_create(made)
    # From a sample, as a node has them: an index that narrows nothing then looks useful.
    sampled = ["PRAGMA analysis_limit = 100", "ANALYZE", "PRAGMA analysis_limit = 0"]
    for statement in sampled if connection.vendor == "sqlite" else ["ANALYZE"]:
        connection.cursor().execute(statement)


def test_no_list_or_task_reads_the_past(callers):
    ana, bob, cleo, dan = callers
    played = join(bob, host(ana, public=True, auto_start=True))
    resign(bob, played)
    Block.objects.create(player=cleo.player, blocked=ana.player)
    Block.objects.create(player=bob.player, blocked=cleo.player)
    repeat(played["id"])
    lobby = host(dan, public=True, auto_start=True)
    jobs = {
        "list": lambda: listed(cleo),
        "filtered": lambda: listed(cleo, free_seat="true", attended="true", rated="false"),
        "to watch": lambda: listed(cleo, playing="true"),
        "mine": lambda: listed(cleo, mine="true"),
        "queue": lambda: poll(cleo, queue(cleo)),
        "home": lambda: cleo.get("/me/home"),
        "marks of a home": lambda: marks.read([cleo.id, dan.id]),
        "pair": pairing.pair_all,
        "renew": lambda: tickets.keep_alive(lambda player: True),
        "prune": tickets.prune,
        "close": idleness.close_idle,
        "join and deal": lambda: join(cleo, lobby),
    }
    costs = {}
    for name, job in jobs.items():
        with counting(work := []):
            job()
        costs[name] = sum(work)
    assert max(costs.values()) < PAST / 5, costs

"""Fills a benchmark's database faster than the API could. Prints what a client needs, as JSON."""

import json
import os
import sys
from collections.abc import Callable
from datetime import timedelta

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.db.models import F, Model, TextField  # noqa: E402
from django.db.models.functions import Cast  # noqa: E402

from api_schema.wire import now  # noqa: E402
from benchmarks.rig import GAMES  # noqa: E402
from games import verbs  # noqa: E402
from games.engine import dealing  # noqa: E402
from games.engine.position import GRACE, Position, Sitter  # noqa: E402
from games.models import Board, Match, Move, Seat  # noqa: E402
from players import tokens  # noqa: E402
from players.models import Player  # noqa: E402

VERSIONS_ARCHIVED = 10
# Time to write them, and then too far off for a node to take the deadlines for an outage's.
_NOTICE = timedelta(seconds=6)
_WITH_BOTS = "bots"


def deal(number: int) -> tuple[Position, list[str]]:
    players = [Player.objects.create(name=f"Guest {seat}") for seat in range(2)]
    deck = dealing.find_deck(GAMES[number % len(GAMES)], None)
    order = dealing.Order(deck, {}, turn_seconds=3600, seed=str(number))
    position = dealing.start_match("", order, [Sitter(one.id, one.name) for one in players])
    return position, [tokens.issue(player) for player in players]


def live(count: int, history: int = 0) -> object:
    """Matches under way, each with its own two players, and this many versions since the deal."""
    dealt = [(position.info.id, secrets) for position, secrets in map(deal, range(count))]
    if history:
        for match_id, _secrets in dealt:
            _give_a_past(match_id, history)
    return [{"match": match_id, "tokens": secrets} for match_id, secrets in dealt]


def _give_a_past(match_id: str, versions: int) -> None:
    for _ in range(versions):
        verbs.extend(match_id, timedelta(seconds=1))
    # With keys, as moves have, for each later move's key to be checked against.
    past = Move.objects.filter(match_id=match_id, version__range=(1, versions - 1))
    past.update(seat=F("version") % 2, key=Cast("version", TextField()))


def deadlines(count: int, spared: int) -> object:
    """Have matches, after the first few, run out within one second. Gives when that begins."""
    boards = list(Board.objects.order_by("match__started_at").only("match")[spared:][:count])
    first = now() + _NOTICE
    for number, board in enumerate(boards):
        deadline = first + timedelta(seconds=number / count)
        Board.objects.filter(pk=board.pk).update(deadline=deadline, due_at=deadline + GRACE)
    return (first + GRACE).timestamp()


def bots(count: int) -> object:
    """Matches in which three hard bots are about to play, all at once. Gives when."""
    player = Player.objects.create(name="Guest")
    sitters = [*[Sitter(None, "Bot", "hard")] * 3, Sitter(player.id, player.name)]
    for number in range(count):
        deck = dealing.find_deck(GAMES[number % len(GAMES)], None)
        dealing.start_match(_WITH_BOTS, dealing.Order(deck, {}, 3600, seed=str(number)), sitters)
    due_at = now() + timedelta(seconds=1)
    Board.objects.filter(match__lobby=_WITH_BOTS).update(due_at=due_at)
    return due_at.timestamp()


def send_bots_away() -> None:
    """With another version, the turns that are being thought over are not played either."""
    Board.objects.filter(match__lobby=_WITH_BOTS).update(due_at=None, version=F("version") + 1)


def archive(count: int) -> object:
    """Copies of one finished match, under random ids as real ones have."""
    position, _ = deal(0)
    info = position.info
    players = [str(sitter.player) for sitter in info.sitters]
    while position.version < VERSIONS_ARCHIVED - 2:
        action = info.referee.legal_actions(position.state)[0]
        player = players[position.turn or 0]
        key = os.urandom(18).hex()
        position = verbs.play(player, info.id, position.version, action, key).position
    verbs.resign(players[0], info.id)
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE copies (copy varchar(24))")
        ids = sorted(os.urandom(12).hex() for _ in range(count - 1))
        cursor.executemany("INSERT INTO copies VALUES (%s)", [(one,) for one in ids])
        for model in (Match, Seat, Board, Move):
            cursor.execute(_copying(model, "id" if model is Match else "match_id"), [info.id])
    return Match.objects.count()


def _copying(model: type[Model], key: str) -> str:
    table = model._meta.db_table
    columns = [field.column for field in model._meta.concrete_fields if not field.auto_created]
    rest = ", ".join(f'"{column}"' for column in columns if column != key)
    copies = f"SELECT copy, {rest} FROM copies, {table} WHERE {key} = %s"
    return f"INSERT INTO {table} ({key}, {rest}) {copies}"


if __name__ == "__main__":
    with transaction.atomic():
        fillers: dict[str, Callable[..., object]] = {
            one.__name__: one for one in (live, archive, deadlines, bots, send_bots_away)
        }
        print(json.dumps(fillers[sys.argv[1]](*map(int, sys.argv[2:]))))
    if connection.vendor == "postgresql" and sys.argv[1] in ("live", "archive"):
        # Now, rather than by PostgreSQL's own choice in the middle of a measure.
        connection.cursor().execute("VACUUM ANALYZE")
        connection.cursor().execute("CHECKPOINT")

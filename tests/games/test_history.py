"""No read does more work because other people have played. The work is counted, not timed."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import connection

from api_schema.wire import new_id
from games.models import Board, Match, Rating, RatingChange, Rung, Seat
from players.models import Player
from tests.support.app import expect
from tests.support.people import Caller, beat, seat

OTHERS = 3000
READS = [
    "/matches",
    "/matches?status=finished",
    "/matches?status=playing",
    "/matches?status=playing&status=finished&game=chabyrinthe&limit=1",
    "/matches?my_turn=true",
    "/me/stats",
    "/me/ratings?game=chabyrinthe&limit=1",
    "/players/{me}",
    "/leaderboards/chabyrinthe?limit=2",
    "/leaderboards/carrefour",
    "/matches/{over}",
    "/matches/{over}/frames",
    "/matches/{over}/record",
]


def copy(row, **changed):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return type(row)(**{**values, row._meta.pk.attname: None, **changed})


def let_others_play(over, live):
    """Later matches like these two, one in ten of them still live, between new players."""
    players = Player.objects.bulk_create(Player(name="Other") for _ in range(OTHERS))
    seats, change = list(Seat.objects.filter(match=over)), RatingChange.objects.all()[0]
    models = list(
        Match.objects.filter(id__in=[over, live]).select_related("board").order_by("status")
    )
    rating = Rating.objects.all()[0]
    rows = {Match: [], Board: [], Seat: [], RatingChange: [], Rating: [], Rung: []}
    for number, player in enumerate(players):
        like, id = models[number % 10 == 0], new_id()
        started_at = like.started_at + timedelta(seconds=number)
        rows[Match].append(copy(like, id=id, started_at=started_at))
        rows[Board].append(copy(like.board, match_id=id))
        for one, sitter in zip(seats, (player, players[number - 1]), strict=True):
            rows[Seat].append(copy(one, match_id=id, player_id=sitter.id))
        rows[RatingChange].append(copy(change, match_id=id, player_id=player.id))
        # As they are once the task that counts ranks has been by.
        rung = Rung(game=rating.game, rating=-10 - number / 100, players=1)
        rows[Rating].append(
            copy(rating, player_id=player.id, rating=rung.rating, counted=rung.rating)
        )
        rows[Rung].append(rung)
    for model, made in rows.items():
        model.objects.bulk_create(made)


def sqlite_steps(read):
    steps = []
    connection.connection.set_progress_handler(partial(steps.append, 1), 10)
    try:
        read()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


def postgres_rows(read):
    def so_far():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class "
                "WHERE relnamespace = 'public'::regnamespace"
            )
            return cursor.fetchone()[0]

    before = so_far()
    read()
    return so_far() - before


def follow(caller, url):
    """Read the first two pages."""
    if rest := expect(caller.client.get(url), 200).get("next"):
        expect(caller.client.get(rest), 200)


def costly_reads(callers, over, count):
    work = {}
    for role, caller in callers.items():
        for path in READS:
            read = partial(follow, caller, "/api/v1" + path.format(me=caller.id, over=over))
            # Twice, since the first read steps over the dead rows that other tests left.
            work[role, path] = min(count(read), count(read))
    assert min(work.values()) > 0
    return {read: done for read, done in work.items() if done > OTHERS / 20}


@pytest.mark.django_db
def test_no_read_grows_with_other_people_s_history():
    newcomer, regular, rival = (Caller(registered=True) for _ in range(3))
    over, *_ = (beat(regular, rival, rated=True, public=True) for _ in range(3))
    let_others_play(over, seat([regular, rival]))
    callers, run = {"newcomer": newcomer, "regular": regular}, connection.cursor().execute
    run("ANALYZE")
    if connection.vendor == "postgresql":
        assert costly_reads(callers, over, postgres_rows) == {}
        return
    with_statistics = costly_reads(callers, over, sqlite_steps)
    run("DELETE FROM sqlite_stat1")
    run("ANALYZE sqlite_schema")
    assert (with_statistics, costly_reads(callers, over, sqlite_steps)) == ({}, {})

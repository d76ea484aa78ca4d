import json
import lzma
from contextlib import contextmanager
from datetime import timedelta
from io import StringIO
from itertools import count
from pathlib import Path

import msgspec
import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection

from accounts import verbs as accounts
from api_schema.wire import now
from games.engine import packs
from games.history import packing
from games.models import Match, Move, Pack
from tests.console.staff import Staff, url
from tests.history.matches import Played, answers
from tests.history.visits import undone
from tests.support.stored import deal

pytestmark = pytest.mark.django_db

FORMATS = sorted(Path(__file__).parent.glob("formats/*.pack"))


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(now(), tick=False) as traveller:
        yield traveller


def pack_command(*flags):
    call_command("pack", *flags, stdout=(said := StringIO()), stderr=said)
    return said.getvalue()


@contextmanager
def meanwhile(statement, act):
    """Act just before the statement of this number. Gives a list, which is empty if none came."""
    numbers, acted = count(), []

    def watch(execute, *arguments):
        if next(numbers) == statement:
            acted.append(True)
            act()
        return execute(*arguments)

    with connection.execute_wrapper(watch):
        yield acted


def at_every_moment(work, act):
    """Gives the work's result, for each of its statements before which the act may come."""
    for statement in count():
        with undone():
            with meanwhile(statement, act) as acted:
                result = work()
            if not acted:
                assert statement
                return
            yield result


@pytest.mark.parametrize(("game", "moves"), [("carrefour", 8), ("chabyrinthe", 999)])
def test_every_answer_is_the_same_once_packed_and_the_rows_come_back(game, moves, clock):
    match = Played(game, moves, wait=lambda: clock.shift(1.234))
    root, questions = Staff("root", is_superuser=True), match.questions()
    page = url(Match.objects.get(id=match.id))
    questions["console"] = lambda: root.get(page).context["frames"]
    clock.shift(packing.SETTLED_AFTER + timedelta(seconds=1))
    rows, before = match.rows(), answers(questions)
    assert [before[f"retry {key}"][::3] for _, key, _ in match.sent[:2]] == [(200, "true")] * 2

    assert packing.pack_next()
    assert match.rows() == [rows[-1] | {"key": ""}]
    assert answers(questions) == before

    pack_command("--undo")
    assert match.rows() == rows
    assert not Pack.objects.exists()


def test_only_a_match_that_has_been_over_a_while_is_packed(clock):
    deal(turn_seconds=0)
    match = Played()
    assert not packing.pack_next()
    clock.shift(timedelta(days=1))
    assert [packing.pack_next(), packing.pack_next()] == [True, False]
    assert Pack.objects.get().match_id == match.id


@pytest.mark.parametrize("change", [packing.pack, packing.unpack])
def test_a_reader_misses_nothing_whenever_a_packing_or_its_undoing_commits(change):
    match = Played(moves=2)
    questions = match.questions()
    if change is packing.unpack:
        packing.pack(match.id)
    for name, ask in questions.items():
        if name.startswith(("/matches/", "retry", "notices")):
            before = ask()
            for during in at_every_moment(ask, lambda: change(match.id)):
                assert during == before, name


@pytest.mark.parametrize("rival", ["another node", "an erasure"])
def test_packing_meets_a_rival_at_any_moment(rival, caplog):
    match = Played(moves=2)
    rows, acts = (
        match.rows(),
        {
            "another node": lambda: packing.pack(match.id),
            "an erasure": lambda: accounts.delete(match.callers[1].player),
        },
    )
    record = match.questions()[f"/matches/{match.id}/record"]
    with undone():
        acts[rival]()
        wanted = record()
    assert ("Léo" in wanted[1].decode()) == (rival == "another node")

    def act():
        # The store keeps a rival out of the packing's own transaction.
        if len(connection.savepoint_ids) == depth:
            acts[rival]()
            met.append(True)

    depth, met = len(connection.savepoint_ids) + 1, []
    for _ in at_every_moment(lambda: packing.pack(match.id), act):
        acts[rival]()
        assert (match.rows(), record()) == ([rows[-1] | {"key": ""}], wanted)
    assert len(met) > 1
    assert "set aside" not in caplog.text


def test_a_pack_names_no_player():
    match = Played()
    packing.pack(match.id)
    inside = lzma.decompress(bytes(Pack.objects.get().versions)[1:]).decode()
    assert "letter" in inside
    assert not any(one.id in inside or one.player.name in inside for one in match.callers)


def test_a_packing_that_is_cut_short_leaves_the_rows():
    match = Played(moves=2)
    rows = match.rows()

    def cut(execute, sql, *arguments):
        result = execute(sql, *arguments)
        if sql.startswith("DELETE"):
            raise KeyboardInterrupt
        return result

    with pytest.raises(KeyboardInterrupt), connection.execute_wrapper(cut):
        packing.pack(match.id)
    assert (match.rows(), Pack.objects.count(), Match.objects.get().packing) == (rows, 0, None)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda: Move.objects.filter(version=1).update(state="{"), id="state"),
        pytest.param(lambda: Move.objects.filter(version=1).delete(), id="gap"),
        pytest.param(lambda: Move.objects.filter(status="finished").delete(), id="last move"),
        pytest.param(lambda: Match.objects.update(game="uninstalled"), id="game"),
    ],
)
def test_an_unreadable_match_is_set_aside_untouched_and_packed_once_repaired(damage, clock, caplog):
    match, whole = Played(moves=2), list(Move.objects.all())
    damage()
    rows, sound = match.rows(), Played(moves=2)
    clock.shift(timedelta(days=1))
    assert [packing.pack_next() for _ in range(3)] == [True, True, False]
    assert (match.rows(), Pack.objects.get().match_id) == (rows, sound.id)
    assert f"Match {match.id} cannot be packed" in caplog.text
    assert pack_command() == f"set aside: {match.id}\nMatches packed: 1. Set aside: 1.\n"

    Match.objects.update(game="carrefour")
    for move in whole:
        move.save()
    assert pack_command() == "Matches packed: 2. Set aside: 0.\n"


def test_a_pack_that_would_lose_something_is_not_stored(monkeypatch):
    match, squeeze = Played(moves=2), packs.squeeze
    rows = match.rows()
    monkeypatch.setattr(packs, "squeeze", lambda moves: squeeze(moves[:-1]))
    packing.pack(match.id)
    assert (match.rows(), Match.objects.get().packing) == (rows, "set_aside")


@pytest.mark.parametrize("place", [0, 100])
def test_a_damaged_pack_is_an_unreadable_match_and_is_kept(place, settings):
    match = Played(moves=2)
    packing.pack(match.id)
    damaged = bytearray(Pack.objects.get().versions)
    damaged[place] ^= 0x40
    Pack.objects.update(versions=bytes(damaged))
    zoe, path = match.callers[0], f"/matches/{match.id}"
    assert zoe.get(path).status_code == 200
    assert {zoe.get(f"{path}/{part}").json()["code"] for part in ("frames", "record")} == {
        "match_unreadable"
    }
    with pytest.raises(CommandError, match="were kept: 1"):
        pack_command("--undo")
    assert (Pack.objects.count(), Match.objects.get().packing) == (1, "packed")
    settings.PACK_MATCHES = True
    with pytest.raises(CommandError, match="Turn TABLEE_PACK_MATCHES off"):
        pack_command("--undo")


@pytest.mark.any_store
def test_every_format_still_opens():
    assert packs.squeeze([])[0] in [int(path.stem) for path in FORMATS]
    for path in FORMATS:
        rows = json.loads(lzma.decompress(path.with_suffix(".json.xz").read_bytes()))
        moves = packs.unfold(rows[0]["match_id"], path.read_bytes())
        opened = [{name: getattr(move, name) for name in rows[0]} for move in moves]
        assert msgspec.to_builtins(opened) == rows

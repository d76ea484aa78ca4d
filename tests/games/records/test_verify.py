"""`tablee verify`, on released records and on spoilt copies of them. None has a database."""

import json
import os
import subprocess
from hashlib import sha256
from io import StringIO
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.records.reading import MAX_BYTES, Unreadable
from games.rules.registry import GAMES
from tests.games.records.matches import verdict
from tests.support.server import MANAGE

# Never edit or remove one: a record that a release gave out must verify for ever.
RELEASED = sorted((Path(__file__).parent / "released").glob("*.json"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def record(request):
    return json.loads(request.param.read_bytes())


@pytest.fixture
def command(tmp_path):
    def run(data, *flags):
        (tmp_path / "record.json").write_bytes(data)
        said = StringIO()
        call_command("verify", tmp_path / "record.json", *flags, stdout=said)
        return said.getvalue()

    return run


def renumbered(record, moves):
    return record | {"moves": [move | {"version": at} for at, move in enumerate(moves, 1)]}


def some_versions(record):
    last = len(record["moves"])
    return sorted({1, last, *Random(1).sample(range(1, last), 12)})


def test_every_game_has_a_released_record():
    assert {json.loads(path.read_bytes())["game"] for path in RELEASED} == set(GAMES)


def test_a_released_record_verifies(record):
    assert verdict(record) == "ok"


def test_another_seed_is_named_before_anything_else(record):
    assert verdict(record | {"seed": "other", "moves": []}).startswith("seed: ")


def test_a_seed_and_commitment_swapped_together_give_another_deal(record):
    swapped = {"seed": "other", "commitment": sha256(b"other").hexdigest()}
    assert verdict(record | swapped).startswith("deal: ")


def test_another_deck_gives_another_deal(record):
    record["deck"]["cards"][0]["count"] += 1
    assert verdict(record).startswith("deal: ")


def test_a_stacked_pile_is_a_wrong_deal_and_not_a_wrong_move(record):
    piles = record["deal"]["face_down"]
    name = next(iter(piles))
    piles[name] = piles[name][::-1]
    assert verdict(record).startswith(f"deal: `face_down.{name}")


def test_a_dropped_move_is_caught(record):
    moves = record["moves"]
    for version in some_versions(record)[:-1]:
        rest = moves[: version - 1] + moves[version:]
        assert verdict(record | {"moves": rest}).startswith(f"move {version}: it is numbered")
        assert verdict(renumbered(record, rest)).startswith("move ")
    assert verdict(record | {"moves": moves[:-1]}).startswith("outcome: the match is not over")


def test_an_added_move_is_caught(record):
    moves = record["moves"]
    for version in some_versions(record):
        more = renumbered(record, moves[:version] + moves[version - 1 :])
        assert verdict(more).startswith("move ")
    assert verdict(more) == f"move {len(moves) + 1}: the match was already over"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda move: {"seat": 1 - move["seat"]},
        lambda move: {"seat": 9},
        lambda move: {"seat": None},
        lambda move: {"kind": "resign", "action": None},
        lambda move: {"kind": "deal"},
        lambda move: {"action": {"type": "cheat"}},
        lambda move: {"events": move["events"][:-1]},
    ],
)
def test_a_tampered_move_is_named(record, spoil):
    for version in some_versions(record):
        moves = list(record["moves"])
        moves[version - 1] = moves[version - 1] | spoil(moves[version - 1])
        assert verdict(record | {"moves": moves}).startswith(f"move {version}: ")


def test_another_legal_action_is_named_with_what_differs(record):
    move = next(one for one in record["moves"] if {"pile", "row"} & set(one["action"] or ()))
    field = "pile" if "pile" in move["action"] else "row"
    move["action"][field] = (move["action"][field] + 1) % 4
    assert verdict(record).startswith(f"move {move['version']}: `events[0].")


def test_nobody_moves_in_a_pause(record):
    pause = {"kind": "pause", "events": [{"type": "match_paused"}], "at": record["started_at"]}
    assert verdict(renumbered(record, [pause, *record["moves"]])) == "move 2: the match was paused"


@pytest.mark.parametrize(
    "changed", [{"ranks": [3, 3]}, {"scores": [99, 0]}, {"rounds": 0}, {"reason": "aborted"}]
)
def test_another_outcome_is_named(record, changed):
    assert verdict(record | {"outcome": record["outcome"] | changed}).startswith("outcome: ")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_verifies_however_it_was_saved(command, record, encoding):
    text = json.dumps(record, indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert command(f"{text}\r\n".encode(encoding)).startswith("ok: ")


def test_the_commitment_that_a_player_saw_is_checked(command, record):
    data = json.dumps(record).encode()
    assert command(data, "--commitment", record["commitment"].upper()).startswith("ok: ")
    with pytest.raises(SystemExit, match="1"):
        command(data, "--commitment", "0" * 64)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "it is empty"),
        (b'{"format": "tablee-rec', "not valid JSON"),
        (bytes(range(256)), "not valid JSON"),
        (b'{"seed": "\\ud800"}', "not valid JSON"),
        (b"[]", "not a JSON object"),
        (b"{}", "not a record"),
        (b'{"code": "not_found", "detail": "Gone.\\u001b"}', r"the server gave: Gone.\\x1b"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_a_clear_error(command, data, why):
    with pytest.raises(CommandError, match=why):
        command(data)


@pytest.mark.parametrize(
    ("changed", "why"),
    [
        ({"format_version": 2}, "`format_version` is 2, and this release knows only 1"),
        ({"rules_version": 99}, "`rules_version` is 99"),
        ({"lexicon_version": "../fr"}, "`lexicon_version` is ../fr"),
        ({"game": "chess"}, "`game` is chess"),
        ({"seats": []}, "to 4, not 0"),
        ({"options": {"cheat": True}}, "options cannot be read"),
        ({"seed": 4}, r"\$.seed"),
    ],
)
def test_a_record_that_this_release_cannot_judge_says_why(record, changed, why):
    with pytest.raises(Unreadable, match=why):
        verdict(record | changed)


def test_a_huge_deck_is_refused_before_it_is_shuffled(record):
    record["deck"]["cards"][0]["count"] = 10**15
    with pytest.raises(Unreadable, match="more than 1000 cards"):
        verdict(record)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_no_value_anywhere_causes_a_traceback(record):
    luck, said = Random(2), set()
    record["moves"] = record["moves"][:8]
    spots = list(places(record))
    for holder, key in luck.sample(spots, min(400, len(spots))):
        kept = holder[key]
        holder[key] = luck.choice([None, -1, 0, 3, 10**30, 1.5, True, "", "é", [], [[]], {}])
        try:
            said.add(verdict(record).split()[0].rstrip(":"))
        except Unreadable:
            said.add("unreadable")
        holder[key] = kept
    assert (
        {"unreadable", "deal", "move", "outcome"}
        <= said
        <= {"unreadable", "seed", "deal", "move", "outcome"}
    )


def test_the_command_exits_with_1_and_opens_no_database(tmp_path):
    record = json.loads(RELEASED[0].read_bytes())
    record["moves"][2]["seat"] = 9
    (tmp_path / "spoilt.json").write_text(json.dumps(record))
    env = os.environ | {
        "TABLEE_DATA_DIR": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "config.settings",
    }
    spoilt, missing = (
        subprocess.run(
            [*MANAGE, "verify", tmp_path / name], env=env, capture_output=True, text=True
        )
        for name in ("spoilt.json", "missing.json")
    )
    assert (spoilt.returncode, spoilt.stdout[:8], spoilt.stderr) == (1, "move 3: ", "")
    assert (missing.returncode, missing.stderr.count("\n")) == (1, 1)
    assert "No such file" in missing.stderr
    assert not list(tmp_path.glob("*.sqlite3"))

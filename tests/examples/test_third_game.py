"""A game that pip installs is served like the built-in ones."""

import json
import os
import re
import shutil
import subprocess
import sys
from textwrap import indent

import pytest
from openapi_spec_validator import validate

from api_schema.contract import files
from api_schema.contract.breaks import breaks
from tests.support.app import Table, expect
from tests.support.processes import until
from tests.support.server import ROOT
from tests.support.third_game import EXAMPLE

HIT, STAND = {"type": "hit"}, {"type": "stand"}


@pytest.fixture
def server(third_game_server):
    return third_game_server


def careful(frame):
    return HIT if sum(frame["view"]["hand"]) < 15 else STAND


def test_it_is_listed_with_its_deck_and_the_others_still_play(zoe, leo):
    listed = {game["id"]: game for game in zoe.all("/games")}
    assert list(listed) == ["carrefour", "chabyrinthe", "twenty_one"]
    (deck,) = listed["twenty_one"]["decks"]
    assert (deck["id"], sum(card["count"] for card in deck["cards"])) == ("default", 104)
    assert listed["twenty_one"]["presets"] == []
    assert listed["twenty_one"]["bot_levels"] == ["easy", "medium", "hard"]
    expect(zoe.post("/matchmaking", game="twenty_one", preset="competition"), 400, "invalid")
    assert Table([zoe, leo], "carrefour").play(3)["version"] == 3


def test_a_match_against_a_bot_ends_and_its_record_verifies(server, zoe, tmp_path):
    lobby = zoe.host("twenty_one", options={"exact_bonus": True})
    expect(zoe.post(f"/lobbies/{lobby['id']}/bots", level="hard"), 200)
    match, socket = zoe.start(lobby)["match"], zoe.socket()
    socket.send("subscribe", match=match, after=-1)
    while not (frame := socket.frame())["outcome"]:
        assert "cards" not in frame["view"]
        if frame["legal"]:
            expect(zoe.move(frame, careful(frame)), 200)
    assert (frame["outcome"]["reason"], frame["outcome"]["rounds"]) == ("completed", 3)
    assert "Traceback" not in server.log

    record = expect(zoe.get(f"/matches/{match}/record"), 200)
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record))
    assert server.run("verify", path).stdout.startswith("ok: ")
    record["deal"]["face_down"]["cards"].reverse()
    path.write_text(json.dumps(record))
    assert server.run("verify", path).returncode == 1


def test_it_has_a_coach_with_no_code_of_its_own(zoe, leo):
    table = Table([zoe, leo], "twenty_one", coach=True)
    assert expect(zoe.post(f"/matches/{table.match}/hint"), 200)["action"] == HIT
    # Zoé stands on nothing, and would have lost the match by that alone.
    table.play(1, lambda frame: STAND)
    expect(zoe.post(f"/matches/{table.match}/resign"), 200)
    until(lambda: zoe.get(f"/matches/{table.match}/analysis").status_code == 200, 120)
    analysis = zoe.get(f"/matches/{table.match}/analysis").json()
    dealt, stood, resigned = (turn["chances"][0] for turn in analysis["turns"])
    assert 0.7 > dealt > 0.3 > stood > resigned == 0
    (moment,) = analysis["moments"]
    assert (moment["version"], moment["played"], moment["better"]) == (1, STAND, HIT)


def test_it_has_a_daily_deal(zoe):
    path = "/daily/twenty_one"
    frame = expect(zoe.post(path), 201)
    while not frame["outcome"]:
        frame = expect(zoe.move(frame, careful(frame)), 200)
    until(lambda: zoe.get(path).json()["bot"], 120, "the bot's result")
    board = expect(zoe.get(f"{path}/leaderboard", friends=True), 200)
    mine, bot = board["mine"], board["bot"]
    assert (mine["verdict"], [mine["score"]]) == ("won", frame["outcome"]["scores"])
    assert (bot["level"], bot["rank"]) == ("hard", 1 + (mine["score"] > bot["score"]))


def test_an_expert_plays_though_the_game_has_no_such_level(server, zoe):
    lobby = zoe.host("twenty_one")
    expect(zoe.post(f"/lobbies/{lobby['id']}/bots", level="expert"), 200)
    socket = zoe.socket()
    socket.send("subscribe", match=zoe.start(lobby)["match"], after=-1)
    while not (frame := socket.frame())["outcome"]:
        if frame["legal"]:
            expect(zoe.move(frame, STAND), 200)
    assert "Traceback" not in server.log


def test_one_game_refuses_the_action_of_another(zoe, leo):
    app, frame = Table([zoe, leo], "carrefour").to_move()
    assert "another game" in app.move(frame, HIT).json()["detail"]


def test_matchmaking_seats_it(zoe, leo):
    tickets = [app.post("/matchmaking", game="twenty_one").json() for app in (zoe, leo)]
    match = until(
        lambda: zoe.get(f"/matchmaking/{tickets[0]['id']}").json()["match"], 30, "a match"
    )
    assert leo.frame(match)["game"] == "twenty_one"


def test_it_is_simulated_in_several_processes(server):
    flags = ("--bots", "easy,hard", "--matches", "200", "--jobs", "2", "--json")
    easy, hard = json.loads(server.run("simulate", "twenty_one", *flags).stdout)["wins"]
    assert hard > 2 * easy


@pytest.mark.any_store
def test_the_served_contract_has_it_and_the_committed_one_does_not(server):
    served = {name: server.get(f"/{name}.json").json() for name in ("openapi", "asyncapi")}
    validate(served["openapi"])
    for document in served.values():
        assert "TwentyOneHit" in document["components"]["schemas"]
    assert breaks(files.read(files.RELEASED), served) == []
    assert 'id="TwentyOneFrame"' in server.get("/docs/socket/").text
    checked = server.run("contract", "--check")
    assert checked.returncode == 0, checked.stderr


@pytest.mark.any_store
def test_it_passes_the_shipped_suite_with_no_django_settings(third_game, tmp_path):
    path = os.pathsep.join([third_game["PYTHONPATH"], str(ROOT)])
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": path}
    test = shutil.copy(EXAMPLE / "test_twenty_one.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", test]
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.any_store
def test_it_is_small_and_the_manual_quotes_it_truly():
    sources = [path.read_text() for path in EXAMPLE.glob("*.*") if path.is_file()]
    assert sum(path.read_text().count("\n") for path in EXAMPLE.glob("*.py")) < 200
    page = (ROOT / "docs/adding-a-game.md").read_text()
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", page, re.DOTALL)
    assert blocks
    for block in blocks:
        assert any(block in source or indent(block, "    ") in source for source in sources), block


def test_its_matches_and_lobbies_are_kept_while_it_is_uninstalled(third_game, new_server, guest):
    server = new_server(**third_game)
    zoe, leo, ana = (guest(on=server) for _ in range(3))
    ended, waiting = Table([zoe, leo], "twenty_one"), Table([zoe, leo], "twenty_one")
    ended.play(6, lambda frame: STAND)
    left = Table([zoe, ana], "twenty_one")
    lobby = zoe.host("twenty_one", public=True)
    expect(leo.post("/matchmaking", game="twenty_one", bots=True), 201)

    def restart(path):
        server.stop()
        server.env["PYTHONPATH"] = path
        server.start()

    restart("")
    for path in (
        f"/matches/{waiting.match}",
        f"/matches/{ended.match}/frames",
        f"/matches/{ended.match}/record",
        f"/lobbies/{lobby['id']}",
        f"/invites/{lobby['code']}",
    ):
        assert "not installed" in expect(zoe.get(path), 404, "not_found")["detail"]
    expect(leo.post("/lobbies/join", code=lobby["code"]), 404, "not_found")
    expect(zoe.post(f"/lobbies/{lobby['id']}/bots", level="easy"), 404, "not_found")
    assert zoe.all("/lobbies", mine=True) == leo.all("/lobbies") == []
    assert len(zoe.all("/matches")) == len(expect(zoe.get("/me/export"), 200)["matches"]) == 3
    socket = zoe.socket()
    socket.send("subscribe", match=waiting.match)
    assert socket.next("error")["code"] == "not_found"
    expect(ana.request("DELETE", "/me"), 204)
    assert Table([zoe, leo], "carrefour").play(2)["version"] == 2

    restart(third_game["PYTHONPATH"])
    assert waiting.play(6, lambda frame: STAND)["outcome"]["reason"] == "completed"
    assert leo.join(lobby)["id"] == lobby["id"]
    assert [one["id"] for one in zoe.all("/matches", status="aborted")] == [left.match]
    assert len(zoe.all("/games")[2]["decks"]) == 1
    assert "KeyError" not in server.log

"""A lesson is played through the public API, and leaves nothing behind."""

import asyncio
from dataclasses import replace

import pytest

from games import verbs
from games.engine import loading, script
from games.engine.bot_turns import BotTurns
from games.models import Match
from games.rules.chabyrinthe.game import Chabyrinthe
from games.testing.lessons import play_through
from lobbies import limits
from lobbies.models import Lobby
from tests.support.app import expect
from tests.support.people import Caller

pytestmark = pytest.mark.django_db


def move(caller, frame, action):
    return caller.post(f"/matches/{frame['match']}/moves", version=frame["version"], action=action)


def finish(caller, lesson):
    match = lesson["frame"]["match"]
    for step in lesson["steps"][lesson["frame"]["version"] :]:
        if step["actions"]:
            expect(move(caller, caller.get(f"/matches/{match}").json(), step["actions"][-1]), 200)
        else:
            live = loading.load(match)
            verbs.play_bot(live, asyncio.run(BotTurns()._ask(live)))
    return expect(caller.get(f"/matches/{match}"), 200)


@pytest.mark.parametrize("game", ["carrefour", "chabyrinthe"])
def test_a_lesson_ends_in_a_win_that_counts_for_nothing(game, settings, monkeypatch):
    settings.SANDBOX, zoe, told = False, Caller(), []
    monkeypatch.setattr("games.engine.notices.owe", lambda *notices: told.append(notices))
    home = zoe.get("/me/home").json()
    listed = {one["id"]: one["lesson_chapters"] for one in zoe.get("/games").json()["results"]}
    for chapter in range(listed[game]):
        lesson = expect(zoe.post(f"/lessons/{game}", chapter=chapter), 201)
        assert (lesson["chapter"], lesson["chapters"]) == (chapter, listed[game])
        assert zoe.get("/me/home").json() == home
        last = finish(zoe, lesson)
    assert (last["occasion"], last["outcome"]["ranks"]) == ("lesson", [1, 2])
    assert zoe.get("/me/home").json() == home
    assert zoe.get("/matches").json()["results"] == told == []
    assert not any(totals["played"] for totals in zoe.get("/me/stats").json()["games"])
    assert (Match.objects.count(), Lobby.objects.count()) == (1, 1)
    assert [one["id"] for one in zoe.get("/me/export").json()["matches"]] == [last["match"]]
    assert expect(zoe.post(f"/lessons/{game}"), 201)["chapter"] == 0
    expect(zoe.delete("/me"), 204)
    assert not Match.objects.filter(seats__name="Zoé").exists()


def test_a_move_outside_the_script_is_turned_down_kindly_and_the_lesson_resumes():
    zoe = Caller()
    zoe.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    lesson = expect(zoe.post("/lessons/carrefour", chapter=1), 201)
    frame = lesson["frame"]
    assert lesson["title"] == "Quatre mots pour gagner"
    refusal = expect(move(zoe, frame, {"type": "draw", "pile": 2}), 422, "illegal_move")
    assert refusal["detail"] == "Pas cette fois. Piochez dans le premier tas."
    frame = expect(move(zoe, frame, {"type": "draw", "pile": 0}), 200)
    assert expect(zoe.post("/lessons/carrefour"), 200)["frame"]["stamp"] == frame["stamp"]
    expect(move(zoe, frame, {"type": "place", "arm": 1}), 422, "arm_closed")
    expect(move(zoe, frame, {"type": "place", "arm": 0, "close": True, "word": "Citron"}), 200)


def test_a_player_goes_on_between_chapters_but_not_after_resigning_or_a_new_script(monkeypatch):
    zoe = Caller()
    first = finish(zoe, expect(zoe.post("/lessons/chabyrinthe"), 201))
    assert expect(zoe.post("/lessons/chabyrinthe"), 200)["frame"]["match"] == first["match"]
    second = expect(zoe.post("/lessons/chabyrinthe", chapter=1), 201)["frame"]
    expect(zoe.get(f"/matches/{first['match']}"), 404, "not_found")
    expect(zoe.post(f"/matches/{second['match']}/resign"), 200)
    assert expect(zoe.post("/lessons/chabyrinthe"), 201)["chapter"] == 0
    monkeypatch.setattr(script, "seeds", lambda game: ("a", "b", "c"))
    expect(zoe.post("/lessons/chabyrinthe"), 201)


def test_what_cannot_be_dealt_is_refused_and_costs_the_player_nothing(monkeypatch, settings):
    settings.RATE_LIMITS, zoe = True, Caller()
    monkeypatch.setattr("lobbies.lessons.verbs.LESSONS", type(limits.LESSONS)("lessons", 1, 60))
    match = expect(zoe.post("/lessons/chabyrinthe"), 201)["frame"]["match"]
    expect(zoe.post("/lessons/chess"), 404, "not_found")
    assert expect(zoe.post("/lessons/chabyrinthe", chapter=3), 400, "invalid")["field"] == "chapter"
    expect(zoe.post("/lessons/chabyrinthe", chapter=1), 429, "rate_limited")
    assert expect(zoe.post("/lessons/chabyrinthe"), 200)["frame"]["match"] == match
    monkeypatch.setattr(Chabyrinthe, "lesson", ())
    expect(zoe.post("/lessons/chabyrinthe"), 404, "not_found")


def test_the_conformance_suite_finds_a_broken_script():
    chapter = Chabyrinthe.lesson[-1]
    first, second, reply = chapter.steps
    for steps, fault in [
        ((first, reply), "out of turn"),
        ((first, second), "ends on a rival's turn"),
        ((replace(first, point_at=("/cats/2",)),), "the view has no /cats/2"),
        ((Chabyrinthe.lesson[1].steps[1],), "is illegal"),
    ]:
        with pytest.raises(AssertionError, match=fault):
            play_through(Chabyrinthe, replace(chapter, steps=steps))


@pytest.mark.parametrize(
    ("arms", "field"),
    [
        ([{"cards": "hzt", "closed": True}, *[{"cards": ""}] * 3], "tables.0.arms.0.cards"),
        ([{"cards": "h?"}] * 4, "tables.0.arms.0.cards"),
        ([{"cards": "hat", "closed": True}] * 4, "tables.0.arms"),
    ],
)
def test_a_sandbox_table_that_no_match_could_reach_is_refused(arms, field, settings):
    settings.SANDBOX = True
    setup = {"capitals": "CC", "piles": ["a"] * 4, "tables": [{"arms": arms}] * 2}
    answer = Caller().post("/lobbies", game="carrefour", sandbox={"setup": setup})
    assert expect(answer, 400, "invalid")["field"] == f"sandbox.setup.{field}"

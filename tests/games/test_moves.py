"""Playing over HTTP, against a real server."""

import json
from functools import partial
from hashlib import sha256
from random import Random

import pytest

from tests.support.app import Table, at_once, expect

# Seat 0 can spell MA, ME, MI and MU; seat 1 draws from the second pile.
WORDS = {"setup": {"capitals": "MLB", "piles": ["angerxyz", "apins", "", ""]}}


@pytest.fixture
def table(zoe, leo):
    return Table([zoe, leo], sandbox=WORDS)


def test_the_first_frame_has_all_that_a_client_needs(zoe, leo):
    frame = Table([zoe, leo], turn_seconds=None, sandbox={"seed": "été"}).latest
    assert frame["game"] == "carrefour"
    assert (frame["version"], frame["status"], frame["you"], frame["turn"]) == (0, "playing", 0, 0)
    assert frame["seats"][1] == {
        "player": leo.id,
        "name": "Léo",
        "bot": None,
        "status": "playing",
        "timeouts": 0,
        "hints": 0,
    }
    assert frame["commitment"] == sha256("été".encode()).hexdigest()
    assert frame["legal"] == [{"type": "keep_capital"}, {"type": "refuse_capital"}]
    assert frame["deadline"] > frame["server_time"]
    assert frame["view"]["piles"] == [24] * 4
    assert leo.frame(frame["match"])["legal"] == []


def test_eight_copies_of_one_move_with_a_key_act_once_and_get_one_answer(table, zoe):
    answers = at_once([partial(zoe.move, table.latest, key="k")] * 8)
    assert {answer.status_code for answer in answers} == {200}
    assert len({answer.content for answer in answers}) == 1
    assert sum("Idempotent-Replayed" not in answer.headers for answer in answers) == 1
    assert zoe.frame(table.match)["version"] == 1


def test_eight_copies_of_one_move_without_a_key_act_once(table, zoe):
    answers = at_once([partial(zoe.move, table.latest)] * 8)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert zoe.frame(table.match)["version"] == 1


def test_a_late_retry_gets_the_first_answer_even_after_the_end(table, zoe, leo):
    table.play(2)
    _, frame = table.to_move()
    first = zoe.move(frame, key="k")
    assert first.json()["legal"]
    expect(leo.post(f"/matches/{table.match}/resign"), 200)
    assert zoe.move(frame, key="k").content == first.content


def test_a_key_used_for_another_move_is_refused(table, zoe):
    opening = table.latest
    table.latest = expect(zoe.move(opening, key="k"), 200)
    expect(zoe.move(opening, {"type": "refuse_capital"}, key="k"), 422, "idempotency_mismatch")
    table.play()
    _, frame = table.to_move()
    expect(zoe.move(frame, key="k"), 422, "idempotency_mismatch")
    assert zoe.frame(table.match)["version"] == 2


def test_a_key_binds_only_one_player_in_one_match(table, zoe, leo):
    expect(zoe.move(table.latest, key="k"), 200)
    assert expect(leo.move(leo.frame(table.match), key="k"), 200)["version"] == 2
    assert expect(zoe.move(Table([zoe, leo]).latest, key="k"), 200)["version"] == 1


def test_a_refusal_does_not_use_up_its_key(table, zoe):
    expect(zoe.move(table.latest, {"type": "discard"}, key="k"), 422, "illegal_move")
    assert expect(zoe.move(table.latest, key="k"), 200)["version"] == 1


def test_wrong_moments_are_checked_in_order(table, zoe, leo):
    opening, keep = table.latest, {"type": "keep_capital"}
    expect(leo.move(opening, keep), 409, "not_your_turn")
    table.play()
    stale = expect(zoe.move(opening, keep), 409, "stale_version")
    assert (stale["frame"]["version"], stale["frame"]["you"]) == (1, 0)
    expect(leo.move({**opening, "version": 9}, keep), 409, "stale_version")
    expect(zoe.post(f"/matches/{table.match}/resign"), 200)
    expect(zoe.move(opening, keep), 409, "match_over")


def test_an_action_of_the_other_game_is_illegal(table, zoe):
    expect(zoe.move(table.latest, {"type": "draw_gutter"}), 422, "illegal_move")


def test_a_refusal_of_the_rules_keeps_its_code_and_changes_nothing(table, zoe):
    table.play(2)
    _, frame = table.to_move()
    expect(zoe.move(frame, {"type": "draw", "pile": 3}), 422, "pile_empty")
    assert zoe.frame(table.match)["version"] == frame["version"]


def test_nulls_in_an_action_mean_absent(table, zoe):
    table.play(2)
    _, frame = table.to_move()
    action = {"type": "draw", "pile": 0, "arm": None, "word": None}
    assert expect(zoe.move(frame, action), 200)["view"]["held"] == "a"


def test_the_clock_runs_on_from_draw_to_place(zoe, leo):
    table = Table([zoe, leo], sandbox=WORDS, turn_seconds=600)
    began = table.play(2)
    assert table.play()["deadline"] == began["deadline"]
    assert table.play()["deadline"] > began["deadline"]


def test_a_preview_gives_the_events_and_stores_nothing(table, zoe):
    table.play(2)
    preview = partial(zoe.post, f"/matches/{table.match}/preview")
    expect(preview(version=2, action={"type": "draw", "pile": 0}), 422, "illegal_move")
    frame = table.play()
    place = {"type": "place", "arm": 0, "close": False}
    events = expect(preview(version=3, action=place), 200)["events"]
    assert zoe.frame(table.match)["version"] == 3
    assert expect(zoe.move(frame, place), 200)["events"] == events


def test_a_preview_foresees_the_end(zoe, leo):
    table = Table([zoe, leo], sandbox={"setup": {"capitals": "ML", "piles": [""] * 4}})
    frame = table.play(3)
    move = {"version": 3, "action": {"type": "pass"}}
    events = expect(leo.post(f"/matches/{table.match}/preview", **move), 200)["events"]
    assert events[-1] == {"type": "match_over", "reason": "stalemate"}
    assert expect(leo.move(frame, move["action"]), 200)["events"] == events


def test_without_hints_a_preview_does_not_tell_that_a_word_would_end_the_match(zoe, leo):
    arms = ["aisons", "angeur", "ontre", "idi"]
    setup = {"capitals": "LM", "piles": ["x" * 20, "".join(arms), "", ""]}
    table = Table([zoe, leo], sandbox={"setup": setup}, options={"hints": False, "short": True})
    frame = table.play(2)
    lays = [
        {"type": "place", "arm": arm, "close": place == len(cards)}
        for arm, cards in enumerate(arms)
        for place in range(1, len(cards) + 1)
    ]
    for lay in lays:
        if frame["turn"] == 0:
            frame = expect(zoe.move(frame, {"type": "draw", "pile": 0}), 200)
            frame = expect(zoe.move(frame, {"type": "discard"}), 200)
        frame = expect(leo.move(frame, {"type": "draw", "pile": 1}), 200)
        if lay is not lays[-1]:
            frame = expect(leo.move(frame, lay), 200)

    preview = partial(leo.post, f"/matches/{table.match}/preview", version=frame["version"])
    right, wrong = (expect(preview(action={**lay, "word": word}), 200) for word in ("midi", "mido"))
    assert right == wrong
    assert expect(leo.move(frame, lay), 200)["outcome"]["reason"] == "completed"


def test_resigning_out_of_turn_forfeits(table, leo):
    resign = partial(leo.post, f"/matches/{table.match}/resign")
    frame = expect(resign("k"), 200)
    assert (frame["status"], frame["turn"], frame["deadline"]) == ("finished", None, None)
    assert (frame["outcome"]["reason"], frame["outcome"]["ranks"]) == ("forfeit", [1, 2])
    assert frame["seats"][1]["status"] == "withdrawn"
    assert frame["events"][0] == {"type": "seat_withdrawn", "seat": 1, "cause": "resign"}
    assert frame["events"][-1] == {"type": "match_over", "reason": "forfeit"}
    assert expect(resign("k"), 200) == frame
    expect(resign(), 409, "match_over")


def test_a_match_of_three_goes_on_after_a_resignation(zoe, leo, guest):
    table = Table([zoe, leo, guest()])
    for _ in range(2):
        frame = expect(zoe.post(f"/matches/{table.match}/resign"), 200)
        assert (frame["version"], frame["status"], frame["turn"]) == (1, "playing", 1)


def test_an_etag_saves_sending_an_unchanged_frame(table, zoe, leo):
    path = f"/matches/{table.match}"
    known = {"If-None-Match": zoe.get(path).headers["ETag"]}
    unchanged = zoe.request("GET", path, headers=known)
    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert unchanged.headers["Server-Time"].endswith("Z")
    assert leo.request("GET", path, headers=known).status_code == 200
    table.play()
    assert zoe.request("GET", path, headers=known).status_code == 200


def test_history_gives_each_version_once_and_legal_only_in_the_latest(table, zoe):
    played = [table.play() for _ in range(6)]
    frames = zoe.all(f"/matches/{table.match}/frames", after=1, limit=2)
    assert [frame["version"] for frame in frames] == [2, 3, 4, 5, 6]
    assert [frame["view"] for frame in frames] == [frame["view"] for frame in played[1:]]
    assert [frame["events"] for frame in frames] == [frame["events"] for frame in played[1:]]
    assert [bool(frame["legal"]) for frame in frames] == [False] * 4 + [True]
    assert zoe.all(f"/matches/{table.match}/frames")[0]["version"] == 0
    assert zoe.all(f"/matches/{table.match}/frames", after=6) == []
    assert zoe.all(f"/matches/{table.match}/frames", after=60) == []


def test_a_player_lists_their_matches(zoe, leo):
    over, waiting, mine = Table([zoe, leo]), Table([leo, zoe]), Table([zoe, leo], "chabyrinthe")
    expect(zoe.post(f"/matches/{over.match}/resign"), 200)

    def listed(**query):
        return [match["id"] for match in zoe.all("/matches", **query)]

    assert listed(limit=1) == [mine.match, waiting.match, over.match]
    assert listed(status="finished") == [over.match]
    assert listed(my_turn="true") == listed(game="chabyrinthe") == [mine.match]
    assert expect(zoe.get("/matches", status="won"), 400, "invalid")["field"] == "status"


def test_a_private_match_does_not_exist_for_a_stranger(table, guest):
    stranger, path = guest(), f"/matches/{table.match}"
    expect(stranger.get(path), 404, "not_found")
    expect(stranger.get(f"{path}/frames"), 404, "not_found")
    expect(stranger.move(table.latest), 404, "not_found")
    expect(stranger.post(f"{path}/resign"), 404, "not_found")


def test_a_spectator_sees_the_public_view_and_cannot_play(zoe, leo, guest):
    table, spectator = Table([zoe, leo], "chabyrinthe", public=True), guest()
    frame = spectator.frame(table.match)
    assert (frame["you"], frame["legal"]) == (None, [])
    assert [won["values"] for won in frame["view"]["won"]] == [None, None]
    expect(spectator.move(table.latest), 403, "forbidden")
    expect(spectator.post(f"/matches/{table.match}/resign"), 403, "forbidden")


def _grid():
    return [[{"shape": "elbow", "rotation": 180}] * 4] * 4


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        (
            "carrefour",
            {"capitals": "MLBC", "piles": ["angerxyz", "ou", "e?", "s"]},
            {"capitals": "MLCB", "piles": ["angersu?", "ex", "yo", "z"]},
        ),
        (
            "chabyrinthe",
            {"grid": _grid(), "gutters": ["tee", "cross"], "cats": [3, 4, 5, 3, 4]},
            {"grid": _grid(), "gutters": ["cross", "tee"], "cats": [3, 4, 3, 4, 5]},
        ),
    ],
)
def test_nothing_sent_depends_on_a_face_down_card(zoe, leo, game, one, other):
    def everything_sent(setup):
        table = Table([zoe, leo], game, sandbox={"setup": setup})
        socket = leo.socket()
        socket.follow(table.match)
        sent = [leo.get(f"/lobbies/{table.lobby['id']}").json()["sandbox"]]
        for _ in range(8):
            app, frame = table.to_move()
            path = f"/matches/{table.match}"
            sent.append(app.get(path).headers["ETag"])
            for action in Random(frame["version"]).choices(frame["legal"], k=3):
                sent.append(
                    app.post(f"{path}/preview", version=frame["version"], action=action).text
                )
            sent.append(table.play())
        sent += [socket.frame() for _ in range(9)] + zoe.all(f"/matches/{table.match}/frames")
        # What tells any two matches apart: ids, times and the hash of a random seed.
        own = dict.fromkeys(["match", "lobby", "server_time", "commitment"])
        return json.dumps([{**item, **own} if isinstance(item, dict) else item for item in sent])

    assert everything_sent(one) == everything_sent(other)


def test_a_frame_has_its_terms_and_the_scores_that_its_viewer_may_know(zoe, leo, guest):
    words = Table([zoe, leo], turn_seconds=3600, options={"play_on": True}).latest
    assert (words["turn_seconds"], words["scores"]) == (3600, [0, 0])
    assert words["options"]["play_on"] is True
    match = Table([zoe, leo], "chabyrinthe", public=True, turn_seconds=0).match
    seen = [app.frame(match)["scores"] for app in (zoe, leo, guest())]
    assert seen == [[0, None], [None, 0], [None, None]]
    assert expect(leo.post(f"/matches/{match}/resign"), 200)["scores"] == [0, 0]

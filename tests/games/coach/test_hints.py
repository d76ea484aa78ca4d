"""Hints, on a real server."""

import json

import pytest

from games.records.reading import open_record
from games.records.replay import verify
from tests.support.app import Table, at_once, expect


def coached(*apps, **terms):
    return Table(apps, "chabyrinthe", coach=True, options={"size": 3}, **terms)


def hint(app, table, key=None, **body):
    return app.post(f"/matches/{table.match}/hint", key, **body)


def marks(frame):
    return [seat["hints"] for seat in frame["seats"]]


def test_a_hint_is_played_on_the_same_version_and_the_table_sees_it(zoe, leo, guest):
    table, watcher, socket = coached(zoe, leo, public=True), guest(), leo.socket()
    assert table.lobby["coach"] is table.latest["coach"] is True
    assert expect(watcher.get(f"/invites/{table.lobby['code']}"), 200)["coach"]
    socket.follow(table.match)
    assert marks(socket.frame()) == [0, 0]
    tag = leo.get(f"/matches/{table.match}").headers["ETag"]

    given = expect(hint(zoe, table), 200)
    assert given["action"] in table.latest["legal"]
    told = {"type": "hint_taken", "match": table.match, "version": 0, "seat": 0, "hints": 1}
    assert socket.next("hint_taken") == told
    changed = leo.request("GET", f"/matches/{table.match}", headers={"If-None-Match": tag})
    assert marks(expect(changed, 200)) == marks(watcher.frame(table.match)) == [1, 0]

    assert marks(expect(zoe.move(table.latest, given["action"]), 200)) == [1, 0]
    assert marks(socket.frame()) == [1, 0]
    assert given["reason"] not in json.dumps(socket.settle(), ensure_ascii=False)


def test_asking_again_gives_the_same_hint_in_either_language_and_counts_once(zoe, leo):
    table, socket = coached(zoe, leo), leo.socket()
    socket.follow(table.match)
    first, *others = (expect(one, 200) for one in at_once([lambda: hint(zoe, table)] * 3))
    assert others == [first, first]
    french = zoe.request("POST", f"/matches/{table.match}/hint", headers={"Accept-Language": "fr"})
    assert expect(french, 200)["action"] == first["action"]
    assert french.json()["reason"] != first["reason"]
    assert marks(leo.frame(table.match)) == [1, 0]
    assert [one["type"] for one in socket.settle()].count("hint_taken") == 1


def test_late_retries_of_a_hint_and_of_a_move_get_their_first_answers(zoe, leo):
    table = coached(zoe, leo)
    first = expect(hint(zoe, table, "hint-1"), 200)
    moved = zoe.move(table.latest, key="move-1")
    assert expect(hint(zoe, table, "hint-1"), 200) == first
    assert expect(hint(zoe, table, version=0), 409, "stale_version")["frame"]["version"] == 1
    assert expect(hint(zoe, table), 200)["version"] == 1
    assert zoe.move(table.latest, key="move-1").content == moved.content
    assert marks(leo.frame(table.match)) == [2, 0]


def test_the_face_down_cards_change_no_hint(zoe):
    grid = [[{"shape": "straight"}] * 3] * 3
    gutters, cats = ["cross", "elbow", "tee"], [5, 3, 4]
    given = []
    for way in (1, -1):
        setup = {"grid": grid, "gutters": gutters[::way], "cats": [3, 4, *cats[::way]]}
        given.append(expect(hint(zoe, coached(zoe, sandbox={"setup": setup})), 200))
    assert given[0] == given[1]


def test_the_coach_also_serves_a_table_that_is_not_told_where_cards_fit(zoe, leo):
    setup = {"capitals": "ML", "piles": ["a", "", "", ""]}
    table = Table([zoe, leo], coach=True, options={"hints": False}, sandbox={"setup": setup})
    table.play(3)
    given = expect(hint(zoe, table), 200)
    assert "it can grow into “ma" in given["reason"]
    expect(zoe.move(table.latest, given["action"]), 200)


def test_there_is_no_hint_without_the_option_or_after_the_end(zoe, leo):
    assert "coach" in expect(hint(zoe, Table([zoe, leo])), 403, "forbidden")["detail"]
    table = coached(zoe, leo)
    expect(leo.post(f"/matches/{table.match}/resign"), 200)
    expect(hint(zoe, table), 409, "match_over")


def test_there_is_none_in_a_rated_lobby_or_a_daily_deal(zoe):
    asked = zoe.post("/lobbies", game="carrefour", rated=True, coach=True)
    assert expect(asked, 400, "invalid")["field"] == "coach"
    daily = expect(zoe.post("/daily/chabyrinthe"), 201)["match"]
    expect(zoe.post(f"/matches/{daily}/hint"), 403, "forbidden")
    expect(zoe.post(f"/matches/{daily}/resign"), 200)
    expect(zoe.get(f"/matches/{daily}/analysis"), 409, "deal_sealed")


@pytest.mark.any_store
def test_the_record_and_the_export_count_hints_and_a_rematch_starts_from_none(zoe, leo):
    table = coached(zoe, leo)
    expect(hint(zoe, table), 200)
    expect(leo.post(f"/matches/{table.match}/resign"), 200)
    record = zoe.get(f"/matches/{table.match}/record")
    verify(open_record(record.content))
    assert marks(record.json()) == [1, 0]
    assert [app.get("/me/export").json()["matches"][0]["hints"] for app in (zoe, leo)] == [1, 0]
    expect(leo.post(f"/lobbies/{table.lobby['id']}/ready"), 200)
    rematch = zoe.start(table.lobby)
    assert (rematch["coach"], marks(rematch)) == (True, [0, 0])

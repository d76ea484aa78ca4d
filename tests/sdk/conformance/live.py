"""What stays up to date, by socket or by polling."""

import json
import sqlite3
from contextlib import closing

from tests.sdk.conformance.phone import Match
from tests.support.app import expect
from tests.support.processes import until


def the_home_screen_follows_the_player(phone, status):
    phone.app.do("follow_home")
    assert phone.app.last("home")["lobbies"] == []
    phone.app.becomes(status)

    lobby = phone.witness.host()
    phone.app.last("home", lambda home: len(home["lobbies"]) == 1)

    phone.proxy.go_down()
    phone.rival.join(lobby)
    phone.witness.start(lobby)
    phone.proxy.down = False
    phone.app.last("home", lambda home: len(home["my_turn"] + home["waiting"]) == 1)


def a_lobby_is_followed_until_it_is_lost(phone, status):
    lobby = phone.rival.host(seats=3)
    member = phone.witness.join(lobby)["members"][1]["id"]
    phone.app.do("follow_lobby", lobby=lobby["id"])
    phone.app.last("lobby", lambda lobby: len(lobby["members"]) == 2)
    phone.app.becomes(status)

    phone.proxy.go_down()
    expect(phone.rival.post(f"/lobbies/{lobby['id']}/bots", level="easy"), 200)
    phone.proxy.down = False
    phone.app.last("lobby", lambda lobby: len(lobby["members"]) == 3)

    phone.rival.request("DELETE", f"/lobbies/{lobby['id']}/members/{member}").raise_for_status()
    (lost,) = phone.app.until(lambda: phone.app.events("lost"), "the lobby to be lost")
    assert (lost["id"], lost["code"]) == (lobby["id"], "not_found")


def a_tournament_is_followed_from_match_to_match(phone):
    def entered(**terms):
        terms |= {"name": "Coupe", "game": "chabyrinthe", "format": "swiss", "turn_seconds": 0}
        made = expect(phone.rival.post("/tournaments", **terms), 201)
        expect(phone.witness.post("/tournaments/join", code=made["code"]), 200)
        phone.app.do("follow_tournament", tournament=made["id"])
        phone.app.last("tournament", lambda shown: shown["id"] == made["id"])
        return made, f"/tournaments/{made['id']}"

    made, path = entered(rounds=2)
    phone.proxy.go_down()
    expect(phone.rival.post("/tournaments/join", code=made["code"]), 200)
    first = expect(phone.rival.post(f"{path}/start"), 200)["you"]["match"]
    phone.proxy.down = False
    assert phone.app.do("next_match") == first
    expect(phone.rival.post(f"/matches/{first}/resign"), 200)
    # Until the app hears of its end, the last match is still the one to play.
    until(lambda: phone.app.do("next_match") not in (first, None), 30, "the next match")
    expect(phone.rival.post(f"{path}/finish"), 200)
    until(lambda: phone.app.do("next_match") is None, 30, "no more matches")
    shown = phone.app.last("tournament", lambda shown: shown["status"] == "finished")
    assert (shown["you"]["standing"]["rank"], shown["standings"][0]["name"]) == (1, "Zoé")

    made, path = entered()
    phone.rival.request("DELETE", f"{path}/entrants/{phone.witness.id}").raise_for_status()
    phone.app.until(lambda: phone.app.events("lost")[-1]["id"] == made["id"], "it to be lost")


def an_unknown_game_keeps_its_json(phone):
    lobby = phone.witness.host("chabyrinthe")
    phone.app.do("add_bot", lobby=lobby["id"], body={"level": "easy"})
    phone.proxy.rewrite = lambda value: json.loads(json.dumps(value).replace("chabyrinthe", "go"))
    phone.app.do("follow_lobby", lobby=lobby["id"])
    stored = expect(phone.witness.get(f"/lobbies/{lobby['id']}"), 200)
    shown = phone.app.last("lobby", lambda shown: shown["id"] == lobby["id"])
    assert (shown["game"], shown["options"]) == ("go", stored["options"])
    assert [member["bot"] for member in shown["members"]][1:] == ["easy"]
    phone.proxy.rewrite = lambda value: value


def a_match_goes_back_when_the_server_loses_moves(phone, backup):
    match = Match(phone)
    (database,) = phone.server.folder.glob("*.sqlite3")
    _copy(database, backup)
    match.move()
    match.shown()
    _copy(backup, database)
    phone.proxy.cut_sockets()
    match.version = 0
    match.shown()
    match.move()
    assert match.shown()["stamp"] == match.truth()["stamp"]


def _copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)

from realtime.feeds.tournament import MOST_ROWS
from tests.lobbies.tournaments.cups import TERMS
from tests.support.app import expect


def shown(socket, wanted):
    while not wanted(tournament := socket.next("tournament")["tournament"]):
        pass
    return tournament


def test_a_tournament_goes_on_by_itself_before_its_followers(guest, zoe, leo):
    made = expect(zoe.post("/tournaments", **TERMS, rounds=2), 201)
    path, pest = f"/tournaments/{made['id']}", guest()
    for app in (zoe, leo, pest):
        expect(app.post("/tournaments/join", code=made["code"]), 200)
    his, theirs = leo.socket(), pest.socket()
    for socket in (his, theirs):
        assert socket.ask("subscribe", "tournament", id="t", tournament=made["id"])["id"] == "t"
    his.ask("subscribe", "home_subscribed", home=True)

    expect(zoe.request("DELETE", f"{path}/entrants/{pest.id}"), 204)
    lost = theirs.next("error")
    assert (lost["code"], lost["tournament"]) == ("not_found", made["id"])
    expect(zoe.post(f"{path}/start"), 200)
    his.next("home_changed")
    for round in (1, 2):
        match = shown(his, lambda one, round=round: one["round"] == round)["you"]["match"]
        assert his.next("match_started")["match"] == match
        expect(zoe.post(f"/matches/{match}/resign"), 200)
    assert his.next("tournament_ended")["tournament"] == made["id"]
    last = shown(his, lambda one: one["status"] == "finished")
    assert last == expect(leo.get(path), 200)
    assert last["you"]["standing"]["points"] == 2


def test_a_crowd_is_sent_the_top_of_the_standings_and_the_organiser_all(guest, zoe):
    made = expect(zoe.post("/tournaments", **TERMS), 201)
    crowd = [guest() for _ in range(MOST_ROWS + 1)]
    for app in crowd:
        app.http.event_hooks = {}
        expect(app.post("/tournaments/join", code=made["code"]), 200)
    whole, top = (
        app.socket().ask("subscribe", "tournament", tournament=made["id"])["tournament"]
        for app in (zoe, crowd[-1])
    )
    assert (len(whole["standings"]), top["entrants"]) == (len(crowd), len(crowd))
    assert top["standings"] == whole["standings"][:MOST_ROWS]
    assert top["you"]["standing"] == whole["standings"][-1]

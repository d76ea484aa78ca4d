"""The tour's visit to a tournament."""

from tests.support.app import expect


def tournaments(zoe, leo):
    terms = {"name": "Coupe des CM2", "game": "chabyrinthe", "format": "swiss", "rounds": 3}
    made = expect(zoe.post("/tournaments", **terms, turn_seconds=60, break_seconds=600), 201)
    path, socket = f"/tournaments/{made['id']}", leo.socket()
    expect(zoe.post(f"{path}/start"), 409, "too_few_entrants")
    expect(leo.get(f"/tournament-invites/{made['code']}"), 200)
    for app in (zoe, leo):
        expect(app.post("/tournaments/join", code=made["code"]), 200)
    match = expect(zoe.post(f"{path}/start"), 200)["you"]["match"]
    socket.ask("subscribe", "tournament", id="m1", tournament=made["id"])
    expect(leo.post(f"/matches/{match}/resign"), 200)
    socket.next("tournament")
    for more in (path, f"{path}/pairings", "/tournaments", "/me/home"):
        expect(leo.get(more), 200)
    expect(zoe.post(f"{path}/end-round", round=1), 200)
    expect(zoe.post(f"{path}/end-break", round=1), 200)
    expect(zoe.post(f"{path}/finish"), 200)
    socket.next("tournament_ended")
    socket.ask("unsubscribe", "unsubscribed", tournament=made["id"])

    made = expect(zoe.post("/tournaments", **terms), 201)
    path = f"/tournaments/{made['id']}"
    expect(leo.post("/tournaments/join", code=made["code"]), 200)
    expect(leo.post(f"{path}/withdraw"), 204)
    expect(leo.post("/tournaments/join", code=made["code"]), 200)
    expect(zoe.request("DELETE", f"{path}/entrants/{leo.id}"), 204)
    expect(zoe.post(f"{path}/cancel"), 200)

"""The tour's visit to friends, challenges and the home screen."""

from tests.support.app import Table, expect
from tests.support.processes import until


def friends(zoe, leo):
    table = Table([zoe, leo])
    expect(leo.post(f"/matches/{table.match}/resign"), 200)
    expect(zoe.get("/me/opponents"), 200)
    code = expect(zoe.post("/me/friend-code"), 200)["friend_code"]
    expect(leo.post("/friends", code=code), 201)
    expect(zoe.post("/friends", player=leo.id), 201)
    expect(zoe.get("/friends"), 200)
    expect(zoe.get(f"/players/{leo.id}/relation"), 200)
    expect(zoe.request("GET", "/qr", params={"path": f"/friend/{code}"}), 200)
    _home(zoe, leo)
    expect(zoe.request("DELETE", f"/friends/{leo.id}"), 204)


def _home(zoe, leo):
    socket = zoe.socket()
    socket.ask("subscribe", "home_subscribed", home=True)
    lobby = leo.host("chabyrinthe", invite=[zoe.id], turn_seconds=86_400, auto_start=True)
    socket.next("home_changed")
    slow = {"game": "carrefour", "turn_seconds": 86_400, "lasting": True}
    ticket = expect(zoe.post("/matchmaking", **slow), 201)
    leo.socket()
    until(lambda: expect(zoe.get("/me/home"), 200)["connected_friends"])
    expect(zoe.post(f"/lobbies/{lobby['id']}/decline"), 204)
    expect(leo.request("DELETE", f"/lobbies/{lobby['id']}/invited/{zoe.id}"), 204)
    expect(zoe.request("DELETE", f"/matchmaking/{ticket['id']}"), 204)
    socket.ask("unsubscribe", "unsubscribed", home=True)

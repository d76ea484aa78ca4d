"""The tour's visit to the coach."""

from tests.support.app import Table, expect
from tests.support.processes import until


def coach(zoe, leo):
    table = Table([zoe, leo], "chabyrinthe", coach=True, sandbox={"seed": "coach"})
    path, socket = f"/matches/{table.match}", leo.socket()
    socket.follow(table.match)
    hint = expect(zoe.post(f"{path}/hint", version=0), 200)
    socket.next("hint_taken")
    frame = expect(zoe.post(f"{path}/moves", version=0, action=hint["action"]), 200)
    while frame["version"] < 8:
        mover = (zoe, leo)[frame["turn"]]
        action = expect(mover.get(path), 200)["legal"][-1]
        frame = expect(mover.post(f"{path}/moves", version=frame["version"], action=action), 200)
    expect(leo.post(f"{path}/resign"), 200)
    until(lambda: zoe.get(f"{path}/analysis").status_code == 200, 120)

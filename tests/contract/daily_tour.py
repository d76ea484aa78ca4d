"""The tour's visit to the daily deal."""

from datetime import date, timedelta

from tests.support.app import expect
from tests.support.processes import until


def daily(zoe, leo):
    path = "/daily/chabyrinthe"
    today = date.fromisoformat(expect(zoe.get("/me/home"), 200)["daily"][0]["day"])
    for status, day in ((201, today), (201, today - timedelta(days=2))):
        match = expect(zoe.post(path, day=str(day)), status)["match"]
        expect(zoe.post(f"/matches/{match}/resign"), 200)
    sealed = expect(zoe.post(path), 200)["match"]
    expect(zoe.get(f"/matches/{sealed}/record"), 409, "deal_sealed")
    until(lambda: zoe.get(path).json()["bot"], 120, "the bot's result")
    expect(zoe.get(f"{path}?day={today - timedelta(days=2)}"), 200)
    expect(zoe.get(f"{path}/leaderboard?friends=true"), 200)
    expect(zoe.get("/me/export"), 200)

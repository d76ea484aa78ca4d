"""Playing a moment's steps on a real server."""

from tests.contract.tools import run
from tests.support.app import expect
from tests.support.processes import until

_ADMIN = {
    "pause": "verbs.pause({match!r})",
    "resume": "verbs.resume({match!r})",
    "extend": "verbs.extend({match!r}, timedelta(minutes=1))",
    "seat_bot": "verbs.seat_bot({match!r}, {seat}, 'easy')",
    "abort": "verbs.abort({match!r})",
}


def play(moment, apps):
    """Gives the frame that seat 0 sees after each step."""
    frames = []
    for step in moment["steps"]:
        if step["do"] == "start":
            lobby = expect(apps[0].post("/lobbies", **moment["lobby"]), 201)
            apps[1].join(lobby)
            match = apps[0].start(lobby)["match"]
        else:
            _take(step, frames[-1], apps)
        frames.append(apps[0].frame(match))
    return frames


def _take(step, frame, apps):
    match, server = frame["match"], apps[0].server
    if step["do"] == "move":
        expect(apps[step["seat"]].move(frame, step["action"]), 200)
    elif step["do"] == "resign":
        expect(apps[step["seat"]].post(f"/matches/{match}/resign"), 200)
    elif step["do"] == "wait":
        until(lambda: apps[0].frame(match)["version"] > frame["version"], 60, "a time-out")
    else:
        verb = _ADMIN[step["do"]].format(match=match, **step)
        in_shell(server, f"from datetime import timedelta; from games import verbs; {verb}")


def in_shell(server, code):
    """What an admin would do in the console. Gives what it printed."""
    return run(*server.command, "shell", "--no-imports", "-c", code, env=server.env).strip()

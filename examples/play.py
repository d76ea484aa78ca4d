"""A guest plays a whole match against a bot, knowing no rules: it only picks from `legal`.

python3 examples/play.py carrefour
python3 examples/play.py chabyrinthe --server http://127.0.0.1:8000 --pause 0.5
"""

import argparse
import json
import random
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

SIDES = ["N", "E", "S", "W", "EN", "ES", "SW", "NW", "NS", "EW", "ENS", "ESW", "NSW", "ENW", "ENSW"]
PIPES = dict(zip(SIDES, "╵╶╷╴└┌┐┘│─├┬┤┴┼", strict=True))
# A gutter with two separate paths, by the one that starts from the north.
PAIRS = {"NS": "╫", "EN": "╲", "NW": "╱"}


def call(url: str, token: str = "", body: Any = None) -> Any:
    # With a key, a request whose answer was lost can be sent again and still act once.
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
    headers["Content-Type"] = "application/json"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(5):
        try:
            with urlopen(request, timeout=10) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code not in (429, 503):
                sys.exit(f"{url}: {refusal.read().decode()}")
            time.sleep(int(refusal.headers.get("Retry-After", 1)))
        except (URLError, OSError):
            time.sleep(1)
    sys.exit(f"No answer from {url}. Is the server running?")


def draw_carrefour(view: Any, names: list[str]) -> str:
    lines = [f"round {view['round']}, piles {view['piles']}, in hand: {view['held'] or '-'}"]
    width = max(map(len, names))
    for name, table in zip(names, view["tables"], strict=True):
        arms = [
            f"[{arm['word']}]" if arm["word"] else table["capital"] + arm["cards"]
            for arm in table["arms"]
        ]
        corner = "".join(card * count for card, count in table["corner"].items())
        lines.append(f"{name:{width}} {''.join(arm.ljust(13) for arm in arms)} corner: {corner}")
    return "\n".join(lines)


def draw_chabyrinthe(view: Any, names: list[str]) -> str:
    size = view["size"]
    slots = dict.fromkeys(view["homes"], "⌂") | {cat["slot"]: cat["value"] for cat in view["cats"]}
    border = [str(slots.get(slot, " ")) for slot in range(4 * size)]
    rows = [[" ", *border[:size]]]
    for row, gutters in enumerate(view["grid"]):
        rows.append([border[-1 - row], *map(pipe, gutters), border[size + row]])
    rows.append([" ", *reversed(border[2 * size : 3 * size])])
    won = ", ".join(f"{name} {one['count']}" for name, one in zip(names, view["won"], strict=True))
    return "\n".join([f"round {view['round']}, cats won: {won}", *map(" ".join, rows)])


def pipe(gutter: Any) -> str:
    paths = ["".join(sorted(path)) for path in gutter["paths"]]
    return PIPES[paths[0]] if len(paths) == 1 else next(PAIRS[p] for p in paths if p in PAIRS)


def choose(legal: list[Any]) -> Any:
    """At random, so the bot will win. A better player would start here."""
    return random.choice(legal)


def main() -> None:
    drawings = {"carrefour": draw_carrefour, "chabyrinthe": draw_chabyrinthe}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=drawings)
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    parser.add_argument("--pause", type=float, default=0.05, help="seconds before each move")
    given = parser.parse_args()
    api = given.server.rstrip("/") + "/api/v1"

    token = call(f"{api}/auth/guest", body={"name": "Zoé"})["token"]
    lobby = call(f"{api}/lobbies", token, {"game": given.game, "turn_seconds": 0})
    call(f"{api}/lobbies/{lobby['id']}/bots", token, {"level": "medium"})
    frame = call(f"{api}/lobbies/{lobby['id']}/start", token, {})
    match, names = f"{api}/matches/{frame['match']}", [seat["name"] for seat in frame["seats"]]

    while frame["outcome"] is None:
        seen = frame["version"]
        if frame["legal"]:
            time.sleep(given.pause)
            move = {"version": seen, "action": choose(frame["legal"])}
            frame = call(f"{match}/moves", token, move)
        # The bot's turn. An app would have its moves pushed over the socket.
        while frame["version"] == seen:
            time.sleep(0.1)
            frame = call(match, token)
        print("\033[H\033[J" if sys.stdout.isatty() else "", end="")
        print(drawings[given.game](frame["view"], names), end="\n\n", flush=True)

    outcome = frame["outcome"]
    print(f"Match over ({outcome['reason']}) after {outcome['rounds']} rounds.")
    for rank, name, score in sorted(zip(outcome["ranks"], names, outcome["scores"], strict=True)):
        print(f"{rank}. {name}: {score}")


if __name__ == "__main__":
    main()

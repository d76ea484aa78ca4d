"""How long a large Swiss round takes to pair and deal, and what a move waits for meanwhile.

python -m benchmarks.tournament [--store postgres] [--entrants 500]
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import Any

import httpx

from benchmarks.rig import GAMES, Service, serving

_LOOK_EVERY = 0.25
# Nobody plays, so every entrant would then be withdrawn.
_ROUNDS = 2
Call = Callable[..., Any]


def guest(http: httpx.Client) -> Call:
    token = http.post("/auth/guest").json()["token"]

    def call(path: str, body: object = None) -> Any:
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"}
        return http.request(method, path, json=body, headers=headers).raise_for_status().json()

    return call


@contextmanager
def moves_timed(http: httpx.Client) -> Iterator[list[float]]:
    """Someone outside the tournament plays ten moves a second. Gives what each took, in ms."""
    player, waits, stop = guest(http), list[float](), Event()

    def new_match() -> Any:
        lobby = player("/lobbies", {"game": "chabyrinthe", "seats": 1, "turn_seconds": 0})
        return player(f"/lobbies/{lobby['id']}/start", {})

    def play(frame: Any) -> None:
        while not stop.wait(0.1):
            move, began = (
                {"version": frame["version"], "action": frame["legal"][0]},
                time.monotonic(),
            )
            frame = player(f"/matches/{frame['match']}/moves", move)
            waits.append(1000 * (time.monotonic() - began))
            frame = frame if frame["legal"] else new_match()

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play, new_match())
        try:
            yield waits
        finally:
            stop.set()
        playing.result()


def run(service: Service, game: str, entrants: int) -> None:
    with httpx.Client(base_url=f"{service.url}/api/v1", timeout=60, trust_env=False) as http:
        organiser = guest(http)
        terms = {"game": game, "format": "swiss", "turn_seconds": 3600, "break_seconds": 3600}
        made = organiser("/tournaments", {"name": "Club", "rounds": _ROUNDS, **terms})
        path = f"/tournaments/{made['id']}"
        for _ in range(entrants):
            guest(http)("/tournaments/join", {"code": made["code"]})
        with moves_timed(http) as quiet:
            time.sleep(3)
        print(f"A move, with nothing dealt: median {statistics.median(quiet):.0f} ms")
        for round in range(1, _ROUNDS + 1):
            with moves_timed(http) as waits:
                began, cpu = time.monotonic(), sum(service.cpu())
                order = ("start", {}) if round == 1 else ("end-break", {"round": round - 1})
                shown = organiser(f"{path}/{order[0]}", order[1])
                while shown["round"] < round or _dealt(shown) < entrants // 2:
                    time.sleep(_LOOK_EVERY)
                    shown = organiser(path)
                seconds, cpu = time.monotonic() - began, sum(service.cpu()) - cpu
            print(
                f"Round {round}: {_dealt(shown)} matches in {seconds:.1f} s, {cpu:.1f} s of CPU. "
                f"A move meanwhile: median {statistics.median(waits or [0]):.0f} ms, "
                f"longest {max(waits, default=0):.0f} ms"
            )
            organiser(f"{path}/end-round", {"round": round})
            while organiser(path)["playing"]:
                time.sleep(_LOOK_EVERY)


def _dealt(shown: Any) -> int:
    return sum(bool(one["match"]) for one in shown["pairings"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--game", choices=GAMES, default=GAMES[0])
    parser.add_argument("--entrants", type=int, default=500)
    options = parser.parse_args()
    with serving("daphne", options.store) as service:
        run(service, options.game, options.entrants)


if __name__ == "__main__":
    main()

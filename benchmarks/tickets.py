"""The CPU that it takes to pair and deal a ticket, beside an earlier release."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median
from uuid import uuid4

import httpx

from benchmarks.rig import GAMES, ROOT, Generator, Service, serving

IN_TURN = 40
# Release 0.1.0 refuses most of a larger rush.
AT_ONCE = 150

Send = Callable[[str, list[str]], None]


def beside(release: Path, store: str, rounds: int) -> list[tuple[float, float]]:
    """Milliseconds a ticket here, and that over the release's: sent in turn, and at once."""
    with ExitStack() as stack:
        both = [stack.enter_context(serving("daphne", store, root)) for root in (release, ROOT)]
        client = stack.enter_context(httpx.Client(timeout=60, trust_env=False))
        rush = stack.enter_context(closing(Generator()))
        figures = []
        for count, send in (IN_TURN, partial(_in_turn, client)), (AT_ONCE, partial(_at_once, rush)):
            laps = ([_cost(client, one, count, send) for one in both] for _ in range(rounds + 1))
            _warming, *costs = laps
            ratio = median(now / then for then, now in costs)
            figures.append((median(now for _, now in costs), ratio))
    return figures


def _cost(client: httpx.Client, service: Service, count: int, send: Send) -> float:
    """Every other ticket completes a table of two. The stores' CPU is included."""
    route = f"{service.url}/api/v1/auth/guest"
    tokens = [client.post(route, json={}).json()["token"] for _ in range(count)]
    before = sum(service.cpu())
    send(service.url, tokens)
    return 1000 * (sum(service.cpu()) - before) / count


def _in_turn(client: httpx.Client, url: str, tokens: list[str]) -> None:
    for number, token in enumerate(tokens):
        wish = {"game": GAMES[number // 2 % len(GAMES)], "turn_seconds": 600}
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid4().hex}
        client.post(f"{url}/api/v1/matchmaking", json=wish, headers=headers).raise_for_status()


def _at_once(rush: Generator, url: str, tokens: list[str]) -> None:
    assert rush.order("tickets", url=url, tokens=tokens)["done"] == len(tokens)

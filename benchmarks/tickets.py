"""The CPU that it takes to pair and deal a ticket, beside an earlier release."""

from contextlib import ExitStack
from pathlib import Path
from statistics import median
from uuid import uuid4

import httpx

from benchmarks.rig import GAMES, ROOT, Service, serving

TICKETS = 40


def beside(release: Path, store: str, rounds: int) -> tuple[float, float]:
    """Milliseconds a ticket on this tree, and that over the release's. They take turns."""
    with ExitStack() as stack:
        both = [stack.enter_context(serving("daphne", store, root)) for root in (release, ROOT)]
        client = stack.enter_context(httpx.Client(timeout=60, trust_env=False))
        _warming, *costs = ([_cost(client, one) for one in both] for _ in range(rounds + 1))
    return median(now for _, now in costs), median(now / then for then, now in costs)


def _cost(client: httpx.Client, service: Service) -> float:
    """Every other ticket completes a table of two. The stores' CPU is included."""
    api = f"{service.url}/api/v1"
    tokens = [client.post(f"{api}/auth/guest", json={}).json()["token"] for _ in range(TICKETS)]
    before = sum(service.cpu())
    for number, token in enumerate(tokens):
        wish = {"game": GAMES[number // 2 % len(GAMES)], "turn_seconds": 600}
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid4().hex}
        client.post(f"{api}/matchmaking", json=wish, headers=headers).raise_for_status()
    return 1000 * (sum(service.cpu()) - before) / TICKETS

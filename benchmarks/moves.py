"""Tablée beside boardgame.io: the cost of a move, moves a second, and the wait for a push."""

from contextlib import ExitStack, closing
from statistics import median
from typing import NamedTuple

from benchmarks.rig import Generator, Report, deals, serving

TABLES = 16


class Entrant(NamedTuple):
    program: str
    store: str
    rest: bool = False

    def __str__(self) -> str:
        store = {"postgres": "PostgreSQL", "sqlite": "SQLite"}.get(self.store, self.store)
        if self.program == "peer":
            return f"boardgame.io, {store}"
        server = "Tablée" if self.program == "daphne" else f"Tablée on {self.program}"
        return f"{server}, {store}, {'REST' if self.rest else 'socket'}"


PEER_IN_MEMORY, PEER = Entrant("peer", "memory"), Entrant("peer", "postgres")
ON_SQLITE, SOCKET = Entrant("daphne", "sqlite"), Entrant("daphne", "postgres")
REST = Entrant("daphne", "postgres", rest=True)
ENTRANTS = (
    PEER_IN_MEMORY,
    ON_SQLITE,
    Entrant("uvicorn", "sqlite"),
    PEER,
    SOCKET,
    REST,
    Entrant("one core", "postgres"),
    Entrant("one core", "postgres", rest=True),
    Entrant("uvicorn", "postgres"),
    Entrant("uvicorn", "postgres", rest=True),
)


def run(rounds: int, entrants: tuple[Entrant, ...] = ENTRANTS) -> dict[Entrant, list[Report]]:
    """Each entrant plays the same matches in each round, in turn, so that drift hits all alike."""
    matches = rehearsed(TABLES)
    reports: dict[Entrant, list[Report]] = {entrant: [] for entrant in entrants}
    # Round 0 warms caches and the peer's compiler up, and is not counted.
    with ExitStack() as stack:
        services = {one: stack.enter_context(serving(one.program, one.store)) for one in entrants}
        for lap in range(rounds + 1):
            for entrant, service in services.items():
                where = {
                    "url": service.url,
                    "peer": entrant.program == "peer",
                    "rest": entrant.rest,
                }
                with closing(Generator()) as generator:
                    generator.order("deal", matches=matches, **where)
                    report = generator.measure(service, "play")
                    generator.order("deal", matches=matches[:2], **where)
                    alone = generator.order("stroll", moves=100)
                assert report["count"] == sum(match["length"] for match in matches)
                if lap:
                    reports[entrant].append(
                        {**report, "alone": alone["p50"], "memory": service.memory()}
                    )
    return reports


def rehearsed(count: int) -> list[Report]:
    """Deals, each with the length of its match and a view, for the peer's game to copy."""
    with serving("daphne", "sqlite") as service, closing(Generator()) as generator:
        generator.order("deal", url=service.url, matches=deals(count))
        learnt = generator.order("rehearse")["matches"]
    return [deal | more for deal, more in zip(deals(count), learnt, strict=True)]


def middle(reports: list[Report], figure: str) -> float:
    return float(median(report[figure] for report in reports))


def ratio(ours: list[Report], theirs: list[Report], figure: str) -> float:
    """The median of the rounds' ratios."""
    return float(median(a[figure] / b[figure] for a, b in zip(ours, theirs, strict=True)))


def table(reports: dict[Entrant, list[Report]]) -> list[str]:
    lines = [
        "| | moves a second | server CPU | store CPU | p50 | p99 | unloaded p50 | memory |",
        "| --- |" + " ---: |" * 7,
    ]
    for entrant, own in reports.items():
        times = ("server_cpu", "store_cpu", "p50", "p99", "alone")
        cells = [f"{middle(own, 'rate'):.0f}", *(f"{middle(own, one):.2f}" for one in times)]
        lines.append(
            f"| {entrant} | {' | '.join(cells)} | {middle(own, 'memory') / 2**20:.0f} MiB |"
        )
    return lines

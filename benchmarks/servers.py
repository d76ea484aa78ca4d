"""Each ASGI server beside Daphne: under Tablée, and under a stand-in that does nothing."""

from contextlib import ExitStack, closing
from statistics import median
from uuid import uuid4

from benchmarks.moves import TABLES
from benchmarks.rig import FLOOR, Generator, Report, Service, fill, is_floor, serving
from benchmarks.variants import SOCKETS

PROGRAMS = ("daphne", "uvicorn", "granian", "hypercorn")
_MOVES = 40


def _matches(service: Service, count: int) -> list[Report]:
    if is_floor(service.env):
        return [{"match": uuid4().hex, "tokens": ["", ""]} for _ in range(count)]
    matches: list[Report] = fill(service, "live", count)
    return matches


def _costs(services: list[Service], rounds: int) -> list[tuple[float, float, float]]:
    """For each: the CPU of a socket move and of a REST move, and KiB a socket. They take turns."""
    spent: dict[tuple[int, bool], list[float]] = {}
    laps = [rest for _ in range(rounds + 1) for rest in (False, True)]
    dealt = [_matches(service, TABLES * len(laps) + SOCKETS // 2) for service in services]
    for rest in laps:
        for at, service in enumerate(services):
            with closing(Generator()) as generator:
                some = [dealt[at].pop() for _ in range(TABLES)]
                generator.order("join", url=service.url, matches=some, rest=rest)
                report = generator.measure(service, "play", moves=_MOVES)
                spent.setdefault((at, rest), []).append(report["cpu"])
    costs = []
    for at, service in enumerate(services):
        with closing(Generator()) as crowd:
            before = service.memory()
            crowd.order("join", url=service.url, matches=dealt[at])
            crowd.order("play", moves=1)
            weight = (service.memory() - before) / SOCKETS / 1024
        # The first round warms the caches up.
        costs.append((median(spent[at, False][1:]), median(spent[at, True][1:]), weight))
    return costs


def show(rounds: int) -> None:
    rows = [(program, floor) for floor in (False, True) for program in PROGRAMS]
    with ExitStack() as stack:
        services = [
            stack.enter_context(
                serving(
                    program, "sqlite", DJANGO_SETTINGS_MODULE=FLOOR if floor else "config.settings"
                )
            )
            for program, floor in rows
        ]
        costs = _costs(services, rounds)
    socket, rest, _ = costs[0]
    print(f"\nOver Tablée on Daphne, whose moves cost {socket:.2f} and {rest:.2f} ms on SQLite.\n")
    print("| server | serving | socket move | REST move | KiB a socket |")
    print("| --- | --- | ---: | ---: | ---: |")
    for (program, floor), cost in zip(rows, costs, strict=True):
        ratios = f"{cost[0] / socket:.2f}x | {cost[1] / rest:.2f}x | {cost[2]:.1f}"
        print(f"| {program} | {'the stand-in' if floor else 'Tablée'} | {ratios} |")

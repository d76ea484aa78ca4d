"""Whether a move stays cheap among many sockets, stored matches, earlier moves and spectators."""

from contextlib import ExitStack, closing

from benchmarks.moves import TABLES, ratio, rehearsed
from benchmarks.rig import Generator, Report, Service, deals, fill, serving

SOCKETS = 10_000
RATE = 300
SECONDS = 30
NEGLECTED = 50
ARCHIVES = (10_000, 100_000)
SPAN = 30
SPECTATORS = 1000


def crowd(store: str, rounds: int, sockets: int = SOCKETS) -> list[Report]:
    """One node, two sockets a match, a steady rate of moves, and clocks running out meanwhile."""
    with ExitStack() as stack:
        crowded, quiet = (stack.enter_context(serving("daphne", store)) for _ in range(2))
        players = stack.enter_context(closing(Generator()))
        matches = fill(crowded, "live", sockets // 2)
        _unloaded(crowded)
        before = crowded.memory()
        players.order("join", url=crowded.url, matches=matches)
        reports = []
        for _ in range(rounds):
            unloaded = _unloaded(quiet)
            with closing(Generator()) as absent:
                absent.order("neglect", url=crowded.url, count=NEGLECTED)
                absent.order("lateness")
                paced = players.measure(crowded, "pace", rate=RATE, seconds=SECONDS)
                late = absent.order("lateness")
                absent.order("resign")
            a_socket = (crowded.memory() - before) / sockets / 1024
            reports.append({**paced, "unloaded": unloaded, "a_socket": a_socket, "late": late})
        return reports


def _unloaded(service: Service) -> float:
    with closing(Generator()) as few:
        few.order("deal", url=service.url, matches=deals(8))
        few.order("play", moves=20)
        return float(few.order("stroll", moves=300)["p50"])


def archives(store: str, rounds: int) -> float:
    """A move's CPU, the server's and its stores', with many stored matches over that with few."""
    with ExitStack() as stack:
        services = [stack.enter_context(serving("daphne", store)) for _ in ARCHIVES]
        for service, count in zip(services, ARCHIVES, strict=True):
            assert fill(service, "archive", count) == count
        few, many = reports = [list[Report](), list[Report]()]
        for _ in range(rounds + 1):
            for service, own in zip(services, reports, strict=True):
                with closing(Generator()) as generator:
                    generator.order("deal", url=service.url, matches=deals(TABLES))
                    own.append(generator.measure(service, "play", moves=100))
    return ratio(many[1:], few[1:], "cpu")


def late_in_a_match(store: str, rounds: int) -> float:
    """The CPU of a match's last moves over that of its first ones."""
    matches = rehearsed(2 * TABLES)
    early, late = list[Report](), list[Report]()
    with serving("daphne", store) as service:
        for _ in range(rounds):
            with closing(Generator()) as generator:
                generator.order("deal", url=service.url, matches=matches)
                early.append(generator.measure(service, "play", moves=SPAN))
                generator.order("play", leave=SPAN + 1)
                # Short of the very last move, which also writes the outcome.
                late.append(generator.measure(service, "play", leave=1))
    return ratio(late, early, "cpu")


def spectators() -> Report:
    """What each spectator adds to a move. That one encoding serves them all is a test."""
    with serving("daphne", "sqlite") as service, closing(Generator()) as generator:
        generator.order("deal", url=service.url, matches=deals(1))
        alone = generator.measure(service, "stroll", moves=60)
        generator.order("watch", spectators=SPECTATORS)
        watched = generator.measure(service, "stroll", moves=60)
    return {"each": 1000 * (watched["cpu"] - alone["cpu"]) / SPECTATORS, "p50": watched["p50"]}

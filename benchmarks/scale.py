"""Whether a move stays cheap among many sockets, stored matches, earlier moves and spectators."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks.moves import TABLES, middle, ratio, rehearsed
from benchmarks.rig import GAMES, Generator, Report, Service, deals, fill, serving

SOCKETS = 10_000
RATE = 300
SECONDS = 30
NEGLECTED = 50
ARCHIVES = (10_000, 100_000)
SPAN = 30
HISTORY = 200
EARLY, LATE = (0, TABLES), (TABLES, 2 * TABLES)
SPECTATORS = 1000


def crowd(store: str, sockets: int = SOCKETS, rounds: int = 1) -> Report:
    """One node, two sockets a match, a steady rate of moves, and clocks running out meanwhile."""
    with ExitStack() as stack:
        timed = serving("daphne", store, DJANGO_SETTINGS_MODULE="benchmarks.timed_collector")
        crowded, quiet = stack.enter_context(timed), stack.enter_context(serving("daphne", store))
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
        pause = float(Path(crowded.env["TABLEE_DATA_DIR"], "longest-pause").read_text())
    return _summed_up(reports) | {"pause": pause}


def _summed_up(rounds: list[Report]) -> Report:
    """Medians, but for memory, the longest wait and the time-outs, of which the worst counts."""
    return {
        **{figure: middle(rounds, figure) for figure in rounds[0] if figure != "late"},
        **{figure: max(one[figure] for one in rounds) for figure in ("a_socket", "most")},
        "late": {
            **max((one["late"] for one in rounds), key=lambda late: late["most"]),
            "count": sum(one["late"]["count"] for one in rounds),
        },
        "ratios": [one["p99"] / one["unloaded"] for one in rounds],
    }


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


def late_in_a_match(store: str, rounds: int, game: str | None = None) -> float:
    """The CPU of a match's last moves over that of its first, in one game or in all."""
    matches = [one for one in rehearsed(len(GAMES) * TABLES) if game in (None, one["game"])]

    def lay(service: Service, generator: Generator) -> None:
        generator.order("deal", url=service.url, matches=matches[:TABLES] * 2)
        # Short of the very last move, which also writes the outcome.
        generator.order("play", between=LATE, leave=SPAN + 1)

    return _over_rounds(store, rounds, lay)


def long_history(store: str, rounds: int) -> float:
    """A match's last moves have both a fuller table and a longer past than its first.

    Here they have only the past: the same first moves, after `HISTORY` versions that moved no card.
    """

    def lay(service: Service, generator: Generator) -> None:
        both = fill(service, "live", TABLES) + fill(service, "live", TABLES, HISTORY)
        generator.order("join", url=service.url, matches=both)

    return _over_rounds(store, rounds, lay)


def _over_rounds(store: str, rounds: int, lay: Callable[[Service, Generator], None]) -> float:
    ratios = []
    with serving("daphne", store) as service:
        for _ in range(rounds):
            with closing(Generator()) as generator:
                lay(service, generator)
                ratios.append(_late_over_early(service, generator))
    return median(ratios)


def _late_over_early(service: Service, generator: Generator) -> float:
    """The two sets of tables take turns, move by move, as a machine's speed drifts."""
    spent = {EARLY: 0.0, LATE: 0.0}
    for move in range(SPAN):
        for tables in (EARLY, LATE) if move % 2 else (LATE, EARLY):
            before = sum(service.cpu())
            assert generator.order("play", between=tables, moves=1)["count"] == TABLES
            spent[tables] += sum(service.cpu()) - before
    return spent[LATE] / spent[EARLY]


def spectators() -> Report:
    """What each spectator adds to a move. That one encoding serves them all is a test."""
    with serving("daphne", "sqlite") as service, closing(Generator()) as generator:
        generator.order("deal", url=service.url, matches=deals(1))
        alone = generator.measure(service, "stroll", moves=60)
        generator.order("watch", spectators=SPECTATORS)
        watched = generator.measure(service, "stroll", moves=60)
    return {"each": 1000 * (watched["cpu"] - alone["cpu"]) / SPECTATORS, "p50": watched["p50"]}

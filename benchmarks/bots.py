"""Whether matches against hard bots hold up other players' moves."""

from contextlib import closing

from benchmarks.moves import ratio
from benchmarks.rig import Generator, Report, deals, serving

MATCHES = 20


def stall(rounds: int) -> Report:
    """Two people's wait for a push while the bots think without a pause, over that with none."""
    calm, busy = list[Report](), list[Report]()
    for _ in range(rounds):
        with (
            serving("daphne", "sqlite", TABLEE_BOT_PAUSE="0") as service,
            closing(Generator()) as people,
            closing(Generator()) as challengers,
        ):
            people.order("deal", url=service.url, matches=deals(16))
            people.order("play", moves=10)
            calm.append(people.order("stroll", moves=400))
            challengers.order("challenge", url=service.url, matches=deals(MATCHES))
            before = challengers.order("progress")["versions"]
            report = people.order("stroll", moves=400)
            played = challengers.order("progress")["versions"] - before
            busy.append({**report, "played": played / report["seconds"]})
    return {
        "p50": ratio(busy, calm, "p50"),
        "p99": ratio(busy, calm, "p99"),
        "worst": max(report["most"] for report in busy),
        "played": min(report["played"] for report in busy),
    }

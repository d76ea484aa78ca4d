"""What a steady crowd feels of each kind of rush on its node."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing

import httpx

from benchmarks.rig import Generator, Report, Service, fill, serving
from tests.support.processes import until

# The crowd's matches, and their moves a second.
TABLES, RATE = 500, 150
CALM_SECONDS = 6
SIZES = {"tickets": 1000, "deadlines": 2000, "logins": 300, "bots": 300, "sockets": 10_000}
_TOKEN = "benchmark"
_CREDENTIALS = {"username": "rush", "password": "les toits de Paris"}


def beside_a_crowd(store: str, share: float = 1) -> Iterator[tuple[str, Report]]:
    """Each rush, by name: the crowd's waits and refusals, and the rush's own under `rush`."""
    sizes = {name: max(2, 2 * round(size * share / 2)) for name, size in SIZES.items()}
    tables = max(20, round(TABLES * share))
    with (
        serving("daphne", store, TABLEE_METRICS_TOKEN=_TOKEN) as service,
        closing(Generator()) as crowd,
        closing(Generator()) as rush,
    ):
        url = service.url
        # The node never sees these matches until the rush, as after a restart.
        matches = fill(service, "live", tables + sizes["sockets"] // 2)
        crowd.order("join", url=url, matches=matches[:tables])
        others = matches[tables:]
        tokens = [token for one in others for token in one["tokens"]][: sizes["tickets"]]
        register = f"{url}/api/v1/auth/register"
        httpx.post(register, json=_CREDENTIALS, timeout=60, trust_env=False).raise_for_status()

        def during(work: Callable[[], Report]) -> Report:
            crowd.order("carry_on", rate=max(10, RATE * share))
            began = time.monotonic()
            report = {**work(), "seconds": time.monotonic() - began}
            return {**crowd.order("halt"), "rush": report}

        during(lambda: _calm(1))
        yield "calm", during(lambda: _calm(CALM_SECONDS))
        yield "tickets", during(lambda: rush.order("tickets", url=url, tokens=tokens))
        _wait_until(fill(service, "deadlines", sizes["deadlines"], tables))
        yield "deadlines", during(lambda: _time_outs(service, sizes["deadlines"]))
        logins = {"url": url, "count": sizes["logins"], "credentials": _CREDENTIALS}
        yield "logins", during(lambda: rush.order("logins", **logins))
        _wait_until(fill(service, "bots", sizes["bots"]))
        yield "bots", during(lambda: _calm(CALM_SECONDS) | {"done": sizes["bots"]})
        fill(service, "send_bots_away")
        yield "sockets", during(lambda: rush.order("reconnect", url=url, matches=others))


def _calm(seconds: float) -> Report:
    time.sleep(seconds)
    return {"done": 0, "refused": 0}


def _wait_until(moment: float) -> None:
    time.sleep(max(0, moment - time.time()))


def _time_outs(service: Service, count: int) -> Report:
    with httpx.Client(headers={"Authorization": f"Bearer {_TOKEN}"}, trust_env=False) as client:

        def stored() -> bool:
            time.sleep(0.2)
            lines = client.get(f"{service.url}/metrics", timeout=60).text.splitlines()
            versions = (line for line in lines if line.startswith("tablee_versions_total"))
            return sum(float(one.split()[-1]) for one in versions if "time_out" in one) >= count

        until(stored, 120, "the time-outs")
    return {"done": count, "refused": 0}


def show(store: str, share: float) -> None:
    reports = beside_a_crowd(store, share)
    _, calm = next(reports)
    print(
        f"\n{store}: the calm crowd's p50 is {calm['p50']:.1f} ms, and its p99 {calm['p99']:.1f}.\n"
    )
    print("| rush | served | in | refused | crowd's p99, over calm | longest | crowd refused |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name, crowd in reports:
        rush = crowd["rush"]
        print(
            f"| {name} | {rush['done']} | {rush['seconds']:.1f} s | {rush['refused']} "
            f"| {crowd['p99'] / calm['p99']:.1f}x | {crowd['most']:.0f} ms | {crowd['refused']} |",
            flush=True,
        )

"""What a node counts, for Prometheus. A label's values are few, and never a client's own text."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.multiprocess import MultiProcessCollector

# Names the folder in which the workers of one server pool their figures.
POOL_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUESTS = Counter("tablee_requests", "HTTP requests answered.", ["route", "method", "status"])
REQUEST_SECONDS = Histogram(
    "tablee_request_seconds", "Time to answer a request, its wait included.", buckets=_SECONDS
)
VERSIONS = Counter("tablee_versions", "Versions of matches stored.", ["game", "kind"])
PACKINGS = Counter("tablee_packings", "Finished matches packed, or set aside.", ["result"])
CLOCK_LATENESS = Histogram(
    "tablee_clock_late_seconds", "How late a time-out or bot's turn was taken up.", buckets=_SECONDS
)
COLLECTION_SECONDS = Histogram(
    "tablee_collection_seconds", "Pauses to look for garbage in all memory.", buckets=_SECONDS
)
RATE_LIMITED = Counter("tablee_rate_limited", "Refusals by a limit.", ["limit"])
SHED = Counter("tablee_shed", "Work refused because too much was waiting.")
SLOW_READERS = Counter("tablee_slow_readers", "Sockets dropped for not reading.")
SOCKETS = Gauge("tablee_sockets", "Open sockets.", multiprocess_mode="livesum")
WAITING = Gauge("tablee_work_waiting", "Work waiting for a thread.", multiprocess_mode="livesum")
PASSWORDS_WAITING = Gauge(
    "tablee_passwords_waiting", "Password checks waiting their turn.", multiprocess_mode="livesum"
)
PASSWORDS_DROPPED = Counter("tablee_passwords_dropped", "Password checks not made.", ["reason"])
STORE_UP = Gauge(
    "tablee_store_up", "Whether a store answers.", ["store"], multiprocess_mode="livemin"
)


def registry() -> CollectorRegistry:
    if POOL_VARIABLE not in os.environ:
        return REGISTRY
    pooled = CollectorRegistry()
    MultiProcessCollector(pooled)  # type: ignore[no-untyped-call]
    return pooled

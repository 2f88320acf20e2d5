"""What Prometheus can watch. No label holds a name, an address or a table."""

from functools import cache

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

disable_created_metrics()  # type: ignore[no-untyped-call]
REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(f"hoitoi_{name}", meaning, labels, registry=REGISTRY)


def _gauge(name: str, meaning: str, *labels: str) -> Gauge:
    return Gauge(f"hoitoi_{name}", meaning, labels, registry=REGISTRY)


def _histogram(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(f"hoitoi_{name}", meaning, labels, registry=REGISTRY, buckets=SECONDS)


REQUESTS = _histogram("request_seconds", "Until an HTTP answer begins.", "route", "status")
MOVES = _histogram("move_seconds", "From a client's move until it is stored.")
REFUSALS = _counter("refusals", "Over HTTP and websockets.", "status")
TABLES = _gauge("tables", "Tables in memory.")
WEBSOCKETS = _gauge("websockets", "Open websockets.")
JOBS_WAITING = _gauge("jobs_waiting", "Bots' moves, hints and the like in a queue.", "lane")
JOBS_RUNNING = _gauge("jobs_running", "Busy worker processes.", "lane")
JOB_FAILURES = _counter("job_failures", "Workers that died or overran.", "lane")

longest_pause = 0.0  # runtime/garbage.py keeps it
PAUSE = _gauge("longest_garbage_seconds", "The CPU time of the longest collection so far.")
PAUSE.set_function(lambda: longest_pause)


def note_request(route: str, status: int, seconds: float) -> None:
    _requests_of(route, status).observe(seconds)


@cache
def _requests_of(route: str, status: int) -> Histogram:
    return REQUESTS.labels(route, int(status))

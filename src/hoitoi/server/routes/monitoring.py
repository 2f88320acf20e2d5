"""`GET /metrics`, for Prometheus."""

from litestar import Response, get
from litestar.di import NamedDependency
from prometheus_client import generate_latest

from hoitoi.server import metrics
from hoitoi.server.guards.guard import bearer_of
from hoitoi.server.guards.password import same_secret
from hoitoi.server.network.exposure import is_from_own_machine
from hoitoi.server.routes.dependencies import AnyRequest, TheGuard, TheService
from hoitoi.server.workers.pool import Workers
from hoitoi.tables.errors import Forbidden, reason


@get("/metrics", include_in_schema=False, cost=10)
async def scrape(
    request: AnyRequest, guard: TheGuard, service: TheService, workers: NamedDependency[Workers]
) -> Response[bytes]:
    token = guard.access.metrics_token
    if not (
        same_secret(bearer_of(request) or "", token) if token else is_from_own_machine(request)
    ):
        raise Forbidden(*reason("no_metrics"))
    metrics.TABLES.set(len(service.tables))
    metrics.WEBSOCKETS.set(guard.quotas.connections.total)
    for name, lane in workers.lanes.items():
        metrics.JOBS_WAITING.labels(name).set(lane.waiting)
        metrics.JOBS_RUNNING.labels(name).set(lane.running)
        metrics.JOB_FAILURES.labels(name).inc(lane.failures)
        lane.failures = 0
    return Response(generate_latest(metrics.REGISTRY), media_type="text/plain; version=0.0.4")

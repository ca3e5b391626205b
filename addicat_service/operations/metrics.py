"""Prometheus metrics. Each worker counts in files of its own, and any worker can add them all up.

prometheus-client reads PROMETHEUS_MULTIPROC_DIR as it is imported, so only a worker imports this module.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache

from django.conf import settings
from django.db import Error, connection
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from games.models import Webhook

MOVES = "/api/v1/games/<id:game_id>/moves"
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

requests = Counter("addicat_requests", "Requests answered.", ["method", "route", "status"])
latency = Histogram(
    "addicat_request_seconds",
    "Time until a reply begins, less polls and streams that waited.",
    ["method", "route"],
    buckets=BUCKETS,
)
moves = Counter("addicat_moves", "Players' moves acknowledged, repeats included.")
waiting = Gauge("addicat_waiting_clients", "Open polls and streams.", multiprocess_mode="livesum")
deaf = Gauge("addicat_deaf_listeners", "Workers that cannot hear PostgreSQL.", multiprocess_mode="livesum")
webhooks = Counter("addicat_webhook_tries", "Webhooks delivered, failed or dropped.", ["outcome"])


def count(method: str, route: str, status: int, seconds: float | None) -> None:
    answered, timed = _series(method if method in METHODS else "OTHER", route, status)
    answered.inc()
    if seconds is not None:
        timed.observe(seconds)
    if (method, route, status) == ("POST", MOVES, 200):
        moves.inc()


@cache  # `labels` would cost more than the counting does.
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return requests.labels(method, route, status), latency.labels(method, route)


class _WebhookQueue(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        """Yields the number of queued webhooks, or nothing while the database is away."""
        with closing(connection), suppress(Error):
            queued = Webhook.objects.count()
            yield GaugeMetricFamily("addicat_webhooks_queued", "Webhooks not yet delivered.", queued)


def report() -> bytes:
    """Returns the totals of all this server's workers, dead ones included, in Prometheus's format."""
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    if settings.ADDICAT_WEBHOOK_URL:
        registry.register(_WebhookQueue())
    return generate_latest(registry)

"""One worker process: its application, and what runs for as long as it lives."""

import asyncio
import gc
import multiprocessing
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.urls import get_resolver

from addicat_service import environment
from addicat_service.db import migrating
from addicat_service.db.sqlite import scrubbing
from addicat_service.privacy import clock_watch, housekeeping
from addicat_service.server import webhooks
from addicat_service.server.chores import Chores
from addicat_service.server.http.bridge import Bridge
from addicat_service.server.http.front import Front
from addicat_service.server.http.moves_first import Pace
from addicat_service.server.http.observer import Observer
from addicat_service.server.live import changes
from addicat_service.server.live.waiters import Waiters
from games.play import clocks
from games.progress import summaries

metrics = None
if settings.ADDICAT_METRICS_TOKEN:
    from addicat_service.operations.metrics import Metrics

    metrics = Metrics()

bridge = Bridge(WSGIHandler(), environment.threads())
waiters = Waiters(metrics.waiting.track_inprogress) if metrics else Waiters()


@asynccontextmanager
async def lifespan() -> AsyncIterator[None]:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    # Imports every view now, so that the first client does not wait for it.
    await asyncio.to_thread(lambda: get_resolver().url_patterns)
    # What is loaded by now lives as long as the process, so the collector need never look at it again.
    gc.freeze()
    gc.set_threshold(10_000)
    chores = Chores()
    changes.follow(waiters, chores, metrics.deaf.set if metrics else lambda _: None)
    chores.start("Settling deadlines", clocks.settle_overdue, every=0.5)
    chores.start("Watching the clock", clock_watch.Watcher().tick, every=1)
    chores.start("Tidying", housekeeping.tidy, every=600, first_after=2)
    chores.start("Preparing reports", lambda: _prepare_reports(chores), every=600, first_after=5)
    if connection.vendor == "sqlite":
        chores.start("Emptying the log", scrubbing.retry, every=3)
    if settings.ADDICAT_WEBHOOK_URL:
        sender = webhooks.Sender(metrics.count_webhooks if metrics else lambda *_: None, chores.stopping)
        chores.start("Sending webhooks", sender.send_due, every=webhooks.EVERY_SECONDS)
    yield
    await asyncio.to_thread(chores.stop)
    await asyncio.to_thread(bridge.close)
    await asyncio.to_thread(migrating.disconnect)


def _prepare_reports(chores: Chores) -> None:
    with Pace().until(chores.stopping.is_set, only_reads=True):
        summaries.keep_up()


def _stop_with_parent() -> None:
    """Workers that outlived a killed parent would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


front = Observer(Front(bridge, waiters, lifespan), metrics)

"""One worker process: its application, and what runs for as long as it lives."""

import asyncio
import gc
import multiprocessing
import signal
import threading

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.urls import get_resolver

from addicat_service.db import migrating
from addicat_service.db.sqlite import scrubbing
from addicat_service.privacy import clock_watch, housekeeping
from addicat_service.server import webhooks
from addicat_service.server.asgi import Receive, Scope, Send
from addicat_service.server.chores import Chores
from addicat_service.server.http.bridge import Bridge
from addicat_service.server.http.front import Front
from addicat_service.server.http.moves_first import Pace
from addicat_service.server.http.observer import observe
from addicat_service.server.live import changes
from games.play import clocks
from games.progress import summaries

bridge = Bridge(WSGIHandler(), settings.ADDICAT_THREADS)
front = Front(bridge)
chores = Chores()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await observe(front, scope, receive, send)
        return
    await receive()
    await _start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for stop in (chores.stop, bridge.close, migrating.disconnect):
        await asyncio.to_thread(stop)
    await send({"type": "lifespan.shutdown.complete"})


async def _start() -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    # Imports every view now, so that the first client does not wait for it.
    await asyncio.to_thread(lambda: get_resolver().url_patterns)
    # What is loaded by now lives as long as the process, so the collector need never look at it again.
    gc.freeze()
    gc.set_threshold(10_000)
    changes.follow(chores)
    chores.start("Settling deadlines", clocks.settle_overdue, every=0.5)
    chores.start("Watching the clock", clock_watch.Watcher().tick, every=1)
    chores.start("Tidying", housekeeping.tidy, every=600, first_after=2)
    chores.start("Preparing reports", _prepare_reports, every=600, first_after=5)
    if connection.vendor == "sqlite":
        chores.start("Emptying the log", scrubbing.retry, every=3)
    if settings.ADDICAT_WEBHOOK_URL:
        chores.start("Sending webhooks", lambda: webhooks.send_due(chores.stopping), every=0.5)


def _prepare_reports() -> None:
    with Pace().until(chores.stopping.is_set, only_reads=True):
        summaries.keep_up()


def _stop_with_parent() -> None:
    """Workers that outlived a killed parent would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)

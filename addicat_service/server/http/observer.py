"""Wraps the front: gives each request an id, logs and counts it, and answers `/healthz` and `/metrics`."""

import asyncio
import hmac
import logging
import re
import secrets
from time import perf_counter
from typing import TYPE_CHECKING

from django.conf import settings

from addicat_service.operations import logs
from addicat_service.operations.health import ALIVE
from addicat_service.server.asgi import WAITED, Application, Message, Receive, Scope, Send, header, send_whole

if TYPE_CHECKING:
    from addicat_service.operations.metrics import Metrics

METRICS = "/metrics"
PROMETHEUS_TEXT = b"text/plain; version=0.0.4; charset=utf-8"
FIT_ID = re.compile(r"[A-Za-z0-9._:=-]{1,128}")

logger = logging.getLogger("addicat_service.requests")


class Observer:
    def __init__(self, front: Application, metrics: "Metrics | None") -> None:
        self._front = front
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._front(scope, receive, send)
            return
        began = perf_counter()
        offered = header(scope["headers"], b"x-request-id")
        request_id = offered if FIT_ID.fullmatch(offered) else secrets.token_hex(8)
        logs.request_id.set(request_id)

        async def send_and_note(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", request_id.encode())]
                self._note(scope, message["status"], perf_counter() - began)
            await send(message)

        if scope["path"] == ALIVE:
            scope[logs.ROUTE] = ALIVE
            await _send_text(send_and_note, 200, b"ok\n")
        elif scope["path"] == METRICS:
            scope[logs.ROUTE] = METRICS
            await self._report(scope, send_and_note)
        else:
            await self._front(scope, receive, send_and_note)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method, route = scope["method"], scope.get(logs.ROUTE, logs.NO_ROUTE)
        if self._metrics:
            self._metrics.count(method, route, status, None if WAITED in scope else seconds)
        if logger.isEnabledFor(logging.INFO):
            fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
            logger.info("%s %s answered %s", method, route, status, extra={"fields": fields})

    async def _report(self, scope: Scope, send: Send) -> None:
        scheme, _, token = header(scope["headers"], b"authorization").encode("latin-1").partition(b" ")
        if not self._metrics:
            await _send_text(send, 404, b"Metrics are off. Set ADDICAT_METRICS_TOKEN.\n")
        elif scheme.lower() == b"bearer" and hmac.compare_digest(
            token, settings.ADDICAT_METRICS_TOKEN.encode()
        ):
            await _send_text(send, 200, await asyncio.to_thread(self._metrics.report), PROMETHEUS_TEXT)
        else:
            await _send_text(send, 401, b"Send the metrics token as a bearer token.\n")


async def _send_text(send: Send, status: int, text: bytes, media_type: bytes = b"text/plain") -> None:
    headers = [
        (b"content-type", media_type),
        (b"content-length", b"%d" % len(text)),
        (b"cache-control", b"no-store"),
    ]
    if status == 401:
        headers.append((b"www-authenticate", b"Bearer"))
    await send_whole(send, status, headers, text)

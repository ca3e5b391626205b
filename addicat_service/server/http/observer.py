"""Wraps the front: gives each request an id, logs and counts it, and answers `/healthz` and `/metrics`."""

import asyncio
import hmac
import logging
import re
import secrets
from time import perf_counter

from django.conf import settings

from addicat_service.operations import logs, metrics
from addicat_service.operations.health import ALIVE
from addicat_service.server import asgi
from addicat_service.server.asgi import WAITED, Application, Message, Receive, Scope, Send

METRICS = "/metrics"
PROMETHEUS_TEXT = b"text/plain; version=0.0.4; charset=utf-8"
FIT_ID = re.compile(r"[A-Za-z0-9._:=-]{1,128}")

logger = logging.getLogger("addicat_service.requests")


async def observe(front: Application, scope: Scope, receive: Receive, send: Send) -> None:
    began = perf_counter()
    offered = asgi.header(scope["headers"], b"x-request-id")
    request_id = offered if FIT_ID.fullmatch(offered) else secrets.token_hex(8)
    logs.request_id.set(request_id)

    async def send_and_note(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], (b"x-request-id", request_id.encode())]
            _note(scope, message["status"], perf_counter() - began)
        await send(message)

    if scope["path"] in (ALIVE, METRICS):
        scope[logs.ROUTE] = scope["path"]
        await _answer(scope, send_and_note)
    else:
        await front(scope, receive, send_and_note)


def _note(scope: Scope, status: int, seconds: float) -> None:
    method, route = scope["method"], scope.get(logs.ROUTE, logs.NO_ROUTE)
    if settings.ADDICAT_METRICS_TOKEN:
        metrics.count(method, route, status, None if WAITED in scope else seconds)
    if logger.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        logger.info("%s %s answered %s", method, route, status, extra={"fields": fields})


async def _answer(scope: Scope, send: Send) -> None:
    token = settings.ADDICAT_METRICS_TOKEN
    if scope["path"] == ALIVE:
        await _send_text(send, 200, b"ok\n")
    elif not token:
        await _send_text(send, 404, b"Metrics are off. Set ADDICAT_METRICS_TOKEN.\n")
    elif hmac.compare_digest(asgi.bearer_token(scope).encode("latin-1"), token.encode()):
        await _send_text(send, 200, await asyncio.to_thread(metrics.report), PROMETHEUS_TEXT)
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
    await asgi.send_whole(send, status, headers, text)

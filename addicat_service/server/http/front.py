"""The ASGI application: all waiting on clients happens here, on the event loop, and none in Django."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, closing, suppress
from typing import Any

from django.db import Error, close_old_connections

from accounts import tokens
from accounts.errors import Refusal
from addicat_service.api.core import rates
from addicat_service.api.core.fields import BODY_BYTES
from addicat_service.server.asgi import CONNECTION, Receive, Scope, Send, header, refusal, send_whole
from addicat_service.server.http.bridge import Bridge, Download, Reply
from addicat_service.server.http.lane_queues import lane_of
from addicat_service.server.http.slow_clients import ARRIVAL, UNCHECKED_BYTES, Arrival, Refused
from addicat_service.server.live import waiting
from addicat_service.server.live.waiters import Waiters

LINGER_SECONDS = 10
CHUNK_BYTES = 256 * 1024
DOWNLOAD_CHUNK_BYTES = 64 * 1024
LOOK_AGAIN_SECONDS = 0.05
STALL_SECONDS = 30.0
# A flood is refused without a thread, and slowly, so that it cannot even keep the event loop busy.
FLOOD_PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Front:
    """Reads each request, and then refuses it, parks it as a poll or a stream, or passes it to Django."""

    def __init__(
        self, bridge: Bridge, waiters: Waiters, lifespan: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        self._bridge = bridge
        self._relay = waiting.Relay(bridge)
        self._waiters = waiters
        self._lifespan = lifespan

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        try:
            body = await _read_body(scope, receive, self._bridge)
        except Refused as refused:
            await _refuse(scope, receive, send, refused)
            return
        if body is None:
            return
        if rates.is_flooding(header(scope["headers"], b"authorization")):
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            await send_whole(send, *refusal(scope["headers"], "rate_limited", retry_after=1))
            return
        # Once the body is read, the only message left to come is the disconnect.
        left = asyncio.ensure_future(receive())
        try:
            if scope["method"] == "GET" and (found := waiting.PATH.fullmatch(scope["path"])):
                request = waiting.WaitingRequest(self._bridge, scope, send, left, self._relay, self._waiters)
                await request.serve(found["game_id"] or "", scope["path"].rpartition("/")[2])
            else:
                await self._answer(scope, body, send, left)
        finally:
            left.cancel()

    async def _answer(self, scope: Scope, body: bytes, send: Send, left: asyncio.Future[Any]) -> None:
        try:
            if lane := lane_of(scope, body):
                reply = await self._bridge.call_in(lane, scope, body, left)
            else:
                reply = await self._bridge.call(scope, body, left.done)
        except Exception:
            logger.exception("A request failed outside Django's own error handling")
            await send_whole(send, *refusal(scope["headers"], "server_error"))
            return
        if isinstance(reply, Download):
            await _send_download(reply, scope, send, left)
        elif reply:
            await _send_reply(reply, send, left.done)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        async with self._lifespan():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})


async def _send_reply(reply: Reply, send: Send, client_left: Callable[[], bool]) -> None:
    with closing(reply.body):
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        while len(chunk := reply.body.read(CHUNK_BYTES)) == CHUNK_BYTES:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await asyncio.sleep(0)  # `send` only yields when the client lags; other requests need a turn.
            if client_left():
                return
        await send({"type": "http.response.body", "body": chunk})


async def _read_body(scope: Scope, receive: Receive, bridge: Bridge) -> bytes | None:
    """Returns the whole body, or None if the client left before sending it. Raises `Refused`."""
    arrival: Arrival = scope.get(ARRIVAL) or Arrival()
    is_upload = arrival.declared > UNCHECKED_BYTES or arrival.limit > BODY_BYTES
    scheme, _, secret = header(scope["headers"], b"authorization").strip().partition(" ")
    if is_upload and scheme.lower() == "bearer" and not arrival.refused:
        arrival.has_token = await bridge.run(_is_token, secret.strip())
        scope[CONNECTION].count_memory()
    arrival.checked = True
    # `Protocol` gathers the body, so `receive` returns only once it is whole or refused.
    parts = []
    while not arrival.refused:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        parts.append(message["body"])
        if not message["more_body"] and not arrival.refused:
            return b"".join(parts)
    raise arrival.refused


async def _refuse(scope: Scope, receive: Receive, send: Send, refused: Refused) -> None:
    """Sends the refusal, and closes the connection."""
    status, headers, document = refusal(scope["headers"], refused.code, closing=True, **refused.params)
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": document, "more_body": True})
    # Closing on unread data resets the connection, and a client still sending would never see the reply.
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while refused.still_sending and (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})


def _is_token(secret: str) -> bool:
    try:
        tokens.look_up(secret)
    except (Refusal, Error):
        return False  # The view will say why.
    finally:
        close_old_connections()
    return True


async def _send_download(download: Download, scope: Scope, send: Send, left: asyncio.Future[Any]) -> None:
    """Sends a download's bytes as its thread makes them.

    One that fails or stalls loses its connection before the last chunk, so it cannot pass for whole.
    """
    download.making.add_done_callback(_log_failure)
    with closing(download.spool):
        try:
            await _pass_on(download, send, left)
            if download.spool.whole and not left.done():
                async with asyncio.timeout(STALL_SECONDS):
                    await send({"type": "http.response.body"})
                return
        except TimeoutError:
            pass
    scope[CONNECTION].transport.abort()
    await left  # Until uvicorn knows of the loss, it would log the unfinished reply as our mistake.


async def _pass_on(download: Download, send: Send, left: asyncio.Future[Any]) -> None:
    """Sends all that the thread writes, until it has ended or the client has left."""
    async with asyncio.timeout(STALL_SECONDS):
        await send({"type": "http.response.start", "status": download.status, "headers": download.headers})
    while not left.done():
        ended = download.making.done()
        if chunk := download.spool.read(DOWNLOAD_CHUNK_BYTES):
            async with asyncio.timeout(STALL_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await asyncio.sleep(0)  # `send` only yields when the client lags; other requests need a turn.
        elif ended:
            return
        else:
            await asyncio.wait([download.making], timeout=LOOK_AGAIN_SECONDS)


def _log_failure(making: asyncio.Future[Any]) -> None:
    if not making.cancelled() and (error := making.exception()):
        logger.error("A download failed after it had begun", exc_info=error)

"""The ASGI application: all waiting on clients happens here, on the event loop, and none in Django."""

import asyncio
import logging
from contextlib import closing, suppress
from typing import Any

from django.db import Error

from accounts import tokens
from accounts.errors import Refusal
from addicat_service.api.core import rates
from addicat_service.api.core.fields import BODY_BYTES
from addicat_service.server import asgi
from addicat_service.server.asgi import CONNECTION, Left, Message, Receive, Scope, Send, refusal, send_whole
from addicat_service.server.http.bridge import Bridge, Reply, Request
from addicat_service.server.http.lane_queues import lane_of
from addicat_service.server.http.slow_clients import ARRIVAL, UNCHECKED_BYTES, Arrival, Refused
from addicat_service.server.live import waiting

LINGER_SECONDS = 10
CHUNK_BYTES = 64 * 1024
LOOK_AGAIN_SECONDS = 0.05
STALL_SECONDS = 30.0
# A flood is refused without a thread, and slowly, so that it cannot even keep the event loop busy.
FLOOD_PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Front:
    """Reads each request, and then refuses it, parks it as a poll or a stream, or passes it to Django."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._relay = waiting.Relay(bridge)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await self._read_body(scope, receive)
        if body is None:
            return
        if refused := scope[ARRIVAL].refused:
            await _refuse(scope, receive, send, refused)
            return
        if rates.is_flooding(asgi.header(scope["headers"], b"authorization")):
            await asyncio.sleep(FLOOD_PAUSE_SECONDS)
            await send_whole(send, *refusal(scope["headers"], "rate_limited", retry_after=1))
            return
        # Once the body is read, the only message left to come is the disconnect.
        left = asyncio.ensure_future(receive())
        try:
            if scope["method"] == "GET" and (found := waiting.PATH.fullmatch(scope["path"])):
                request = waiting.WaitingRequest(self._bridge, self._relay, scope, send, left)
                await request.serve(found["game_id"] or "", scope["path"].rpartition("/")[2])
            else:
                await self._answer(scope, body, send, left)
        finally:
            left.cancel()

    async def _read_body(self, scope: Scope, receive: Receive) -> bytes | None:
        """Waits until the body is whole or refused, and returns it. None if the client left before that."""
        arrival: Arrival = scope[ARRIVAL]
        is_upload = arrival.declared > UNCHECKED_BYTES or arrival.limit > BODY_BYTES
        if is_upload and not arrival.refused and (secret := asgi.bearer_token(scope)):
            arrival.has_token = await self._bridge.run(_is_token, secret)
            scope[CONNECTION].count_memory()
        arrival.checked = True
        # `Protocol` gathers the body into one message. The message for a disconnect has none.
        return b"" if arrival.refused else (await receive()).get("body")

    async def _answer(self, scope: Scope, body: bytes, send: Send, left: Left) -> None:
        request = Request(scope, body, left.done)
        try:
            if lane := lane_of(scope, body):
                reply = await self._bridge.call_in(lane, request, left)
            else:
                reply = await self._bridge.call(request)
        except Exception:
            logger.exception("A request failed outside Django's own error handling")
            await send_whole(send, *refusal(scope["headers"], "server_error"))
            return
        if reply and reply.making:
            reply.making.add_done_callback(_log_failure)
            await _send_download(reply, scope, send, left)
        elif reply:
            await _send_reply(reply, send, left)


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
    return True


async def _send_reply(reply: Reply, send: Send, left: Left) -> bool:
    """Sends a reply's bytes as they are written, and says whether it sent the whole."""
    with closing(reply):
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        while not left.done():
            making = reply.making if reply.making and not reply.making.done() else None
            chunk = reply.read(CHUNK_BYTES)
            if not making and reply.whole and len(chunk) < CHUNK_BYTES:
                await send({"type": "http.response.body", "body": chunk})
                return True
            if chunk:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                await asyncio.sleep(0)  # `send` only yields when the client lags; other requests need a turn.
            elif making:
                await asyncio.wait([making], timeout=LOOK_AGAIN_SECONDS)
            else:
                break
    return False


async def _send_download(reply: Reply, scope: Scope, send: Send, left: Left) -> None:
    """One that fails or stalls loses its connection before the last chunk, so it cannot pass for whole."""

    async def send_in_time(message: Message) -> None:
        async with asyncio.timeout(STALL_SECONDS):
            await send(message)

    with suppress(TimeoutError):
        if await _send_reply(reply, send_in_time, left):
            return
    scope[CONNECTION].transport.abort()
    await left  # Until uvicorn knows of the loss, it would log the unfinished reply as our mistake.


def _log_failure(making: asyncio.Future[Any]) -> None:
    if not making.cancelled() and (error := making.exception()):
        logger.error("A download failed after it had begun", exc_info=error)

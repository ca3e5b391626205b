"""Sends a download while it is still being made."""

import asyncio
import logging
from contextlib import closing
from typing import Any

from addicat_service.server.asgi import CONNECTION, Scope, Send
from addicat_service.server.http.bridge import Download

CHUNK_BYTES = 64 * 1024
LOOK_AGAIN_SECONDS = 0.05
STALL_SECONDS = 30.0

logger = logging.getLogger(__name__)


async def send_download(download: Download, scope: Scope, send: Send, left: asyncio.Future[Any]) -> None:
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
        if chunk := download.spool.read(CHUNK_BYTES):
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

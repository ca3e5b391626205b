"""Just enough of WebSocket and Socket.IO to play on boardgame.io, as cheaply as `http.py` plays on ours."""

import asyncio
import base64
import os
from typing import Any, Self

import orjson

from benchmarks.speed.http import HOST
from benchmarks.speed.running import Failure

NAMESPACE = b"/memory,"
PING, PONG, OPENED, JOINED, EVENT = b"2", b"3", b"0", b"40", b"42"
WHOLE_TEXT_FRAME = 0x81
MASKED = 0x80
# A client must mask its frames, and this key leaves them as they are.
MASK = bytes(4)


class Socket(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self._buffer = b""
        self._upgraded = False
        self._packets: asyncio.Queue[bytes] = asyncio.Queue()

    @classmethod
    async def open(cls, port: int) -> Self:
        _, socket = await asyncio.get_running_loop().create_connection(cls, HOST, port)
        socket.transport.write(
            f"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: {HOST}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )
        await socket._receive(OPENED)
        socket._send(JOINED + NAMESPACE)
        await socket._receive(JOINED)
        return socket

    def emit(self, *event: object) -> None:
        self._send(EVENT + NAMESPACE + orjson.dumps(event))

    async def hear(self, name: bytes) -> bytes:
        """The next event of this name, as JSON. News of who is connected is passed over."""
        while True:
            event = await self._receive(EVENT + NAMESPACE)
            if event.startswith(b'["%b"' % name):
                return event
            if not event.startswith(b'["matchData"'):
                raise Failure(f"boardgame.io sent {event[:200]!r}, not {name!r}.")

    def close(self) -> None:
        self.transport.close()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self._packets.put_nowait(b"the end of the connection")

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded = True
            data = data.partition(b"\r\n\r\n")[2]
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            packet, data = data[start:end], data[end:]
            if packet == PING:
                self._send(PONG)
            else:
                self._packets.put_nowait(packet)
        self._buffer = data

    async def _receive(self, opening: bytes) -> bytes:
        packet = await self._packets.get()
        if not packet.startswith(opening):
            raise Failure(f"boardgame.io sent {packet[:200]!r}, not {opening!r}.")
        return packet.removeprefix(opening)

    def _send(self, packet: bytes) -> None:
        size = len(packet)
        length = bytes([MASKED | size]) if size < 126 else bytes([MASKED | 126]) + size.to_bytes(2)
        self.transport.write(bytes([WHOLE_TEXT_FRAME]) + length + MASK + packet)

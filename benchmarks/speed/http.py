"""An HTTP client that does as little as it can, since it shares the machine with what it measures."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any, Self, TypeVar

import httptools
import orjson

from benchmarks.speed.running import Failure

HOST = "127.0.0.1"
PREFIX = "/api/v1"

Made = TypeVar("Made")


class Connection(asyncio.Protocol):
    """One connection that is kept alive, with one request at a time."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._body = b""
        self._reply: asyncio.Future[tuple[int, bytes]] | None = None

    @classmethod
    async def open(cls, port: int) -> Self:
        return (await asyncio.get_running_loop().create_connection(cls, HOST, port))[1]

    async def call(self, path: str, token: str = "", body: object = None) -> Any:
        """The JSON of a request that must succeed. One with a body is a POST."""
        status, reply = await self.send(path, token, body)
        if status not in (200, 201):
            raise Failure(f"{path} answered {status}: {reply[:500].decode(errors='replace')}")
        return orjson.loads(reply)

    def send(self, path: str, token: str = "", body: object = None) -> Awaitable[tuple[int, bytes]]:
        if self.transport.is_closing():
            raise Failure("The server closed a connection.")
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(request(path, token, body))
        return self._reply

    def close(self) -> None:
        self._reply = None
        self.transport.close()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        if self._reply and not self._reply.done():
            self._reply.set_exception(Failure("The server closed a connection without a reply."))

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        body, self._body = self._body, b""
        if self._reply and not self._reply.done():
            self._reply.set_result((self._parser.get_status_code(), body))


class EventSource(Connection, ABC):
    """Follows server-sent events."""

    def __init__(self) -> None:
        super().__init__()
        self._news = asyncio.Event()

    @abstractmethod
    def on_event(self, message: bytes) -> None: ...

    def ask(self, path: str, token: str) -> None:
        self.transport.write(request(path, token))

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self.transport.is_closing():
                raise Failure(f"A stream ended too soon: {self._body[:500]!r}")
            self._news.clear()
            await self._news.wait()

    def on_body(self, body: bytes) -> None:
        *messages, self._body = (self._body + body).split(b"\n\n")
        for message in messages:
            if message.startswith(b"id: "):
                self.on_event(message)
                self._news.set()

    def on_message_complete(self) -> None:
        self.close()

    def connection_lost(self, error: Exception | None) -> None:
        self._news.set()


class Stream(EventSource):
    """Follows a game, and keeps only the number of its last event and when that came."""

    last_event = -1
    heard_at = 0.0

    async def follow(self, game_id: str, token: str) -> None:
        self.ask(f"{PREFIX}/games/{game_id}/stream", token)
        await self.hear(1)

    async def hear(self, event: int) -> None:
        await self.until(lambda: self.last_event >= event)

    def on_event(self, message: bytes) -> None:
        self.last_event = int(message[4 : message.index(b"\n")])
        self.heard_at = perf_counter()


def request(path: str, token: str = "", body: object = None) -> bytes:
    head = f" {path} HTTP/1.1\r\nHost: {HOST}\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    if body is None:
        return f"GET{head}\r\n".encode()
    data = body if isinstance(body, bytes) else orjson.dumps(body)
    return f"POST{head}Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data


@asynccontextmanager
async def connected(port: int) -> AsyncIterator[Connection]:
    connection = await Connection.open(port)
    try:
        yield connection
    finally:
        connection.close()


async def make_many(port: int, count: int, make: Callable[[Connection], Awaitable[Made]]) -> list[Made]:
    """Calls `make` so many times, over a few connections at once."""
    turns = iter(range(count))
    made = []

    async def work() -> None:
        async with connected(port) as connection:
            for _ in turns:
                made.append(await make(connection))

    async with asyncio.TaskGroup() as group:
        for _ in range(min(count, 8)):
            group.create_task(work())
    return made

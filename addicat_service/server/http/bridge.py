"""Runs Django's WSGI handler for the event loop, in one hop to a bounded pool of threads."""

import asyncio
import io
import math
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from addicat_service.api.core import rates
from addicat_service.api.core.lanes import LANES, PROVIDER, Lane
from addicat_service.api.core.waiting import WATCH, Watch
from addicat_service.operations.logs import NO_ROUTE, ROUTE
from addicat_service.server.asgi import Headers, Left, Scope, header, refusal
from addicat_service.server.chores import as_a_request
from addicat_service.server.http import moves_first
from addicat_service.server.http.lane_queues import Ticket, Turns

BATCH_BYTES = 64 * 1024
BATCH_SECONDS = 0.1
LARGEST_REPLY_IN_MEMORY = 1024 * 1024
SLOW_FAILURE_SECONDS = 0.5
RETRY_AFTER_SECONDS = 5

T = TypeVar("T")


@dataclass(slots=True)
class Request:
    """One call to Django. Its `extras` are added to its environ."""

    scope: Scope
    body: bytes
    client_left: Callable[[], bool]
    extras: WSGIEnvironment = field(default_factory=dict)
    queued_at: float = field(default_factory=monotonic)


class Reply:
    """A view's reply, whose body a thread may still be writing while the event loop reads it.

    A large body spills to a temporary file, so that a slow reader holds no thread and no database connection.
    """

    status: int
    headers: Headers
    whole = False
    # Set if the view asks the server to wait for a change.
    watch: Watch | None = None
    # Set for a download, which is sent while it is made. It ends when the thread is done.
    making: asyncio.Future[Any] | None = None

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(LARGEST_REPLY_IN_MEMORY)  # noqa: SIM115
        self._lock = threading.Lock()
        self._written = self._read = 0

    def start_response(self, status: str, headers: list[tuple[str, str]], _: Any = None, /) -> Any:
        self.status = int(status[:3])
        # Django puts a space before a cookie's value, which HTTP does not allow.
        self.headers = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]

    def fill(self, chunks: Iterable[bytes], client_left: Callable[[], bool]) -> None:
        """Writes the chunks in batches, until they end or nobody is left to read them."""
        batch, due = bytearray(), 0.0
        for chunk in chunks:
            if client_left() or self._file.closed:
                return
            batch += chunk
            if len(batch) >= BATCH_BYTES or monotonic() >= due:
                self._write(batch)
                batch, due = bytearray(), monotonic() + BATCH_SECONDS
        self._write(batch)
        self.whole = True

    def read(self, most: int = -1) -> bytes:
        """Returns the next bytes, which are empty if no more have been written yet."""
        with self._lock:
            self._file.seek(self._read)
            data = self._file.read(most)
            self._read += len(data)
        return data

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _write(self, data: bytearray) -> None:
        with self._lock:
            if not self._file.closed:
                self._file.seek(self._written)
                self._written += self._file.write(data)


Download = Callable[[Reply, Iterable[bytes]], Iterable[bytes]]


class Bridge:
    """Owns a worker's threads: one pool for light requests, and one for each lane of heavy ones."""

    def __init__(self, application: WSGIApplication, threads: int) -> None:
        self._application = application
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="django")
        self._lane_pools = {lane: ThreadPoolExecutor(lane.threads, lane.name) for lane in LANES}
        self._turns = {lane: Turns(lane) for lane in LANES}
        # Held for each repeat of a waiting request, so that a move never queues behind thousands of them.
        self.repeats = asyncio.Semaphore(threads)
        self._gave_up_at: dict[Lane | None, float] = {}

    async def call(self, request: Request) -> Reply | None:
        """Runs a light request and returns its reply, which the caller closes. None if the client left."""
        loop = asyncio.get_running_loop()
        with moves_first.light_request:
            # The context carries the request's id to the thread.
            return await loop.run_in_executor(self._pool, copy_context().run, self._answer, request)

    async def call_in(self, lane: Lane, request: Request, left: Left) -> Reply | None:
        """Does the same for a heavy request when its turn comes in its lane, or else refuses it."""
        turns, ticket = self._turns[lane], _ticket(request)
        if not await turns.take(ticket, left):
            return None if left.done() else _refused(request, "rate_limited", RETRY_AFTER_SECONDS)
        loop, pace = asyncio.get_running_loop(), moves_first.Pace()
        begun: asyncio.Future[Reply | None] = loop.create_future()

        def download(reply: Reply, chunks: Iterable[bytes]) -> Iterable[bytes]:
            loop.call_soon_threadsafe(begun.set_result, reply)
            return pace.between(chunks)

        def take_turn() -> Reply | None:
            with pace.until(left.done, only_reads=request.scope["method"] == "GET"):
                return self._answer(request, lane, download)

        making = loop.run_in_executor(self._lane_pools[lane], copy_context().run, take_turn)
        making.add_done_callback(lambda _: turns.give_back(ticket))
        await asyncio.wait([begun, making], return_when=asyncio.FIRST_COMPLETED)
        if begun.done() and (reply := begun.result()):
            reply.making = making
            return reply
        return making.result()

    async def run(self, work: Callable[[Any], T], argument: object) -> T:
        """Runs other work that needs the database, on the light requests' threads."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, as_a_request, work, argument)

    def close(self) -> None:
        for pool in (self._pool, *self._lane_pools.values()):
            pool.shutdown(cancel_futures=True)

    def _answer(
        self, request: Request, lane: Lane | None = None, download: Download | None = None
    ) -> Reply | None:
        """Calls Django, and returns its whole reply. One that streams first passes through `download`."""
        if request.client_left():
            return None
        # Otherwise an outage of the database would cost each client the sum of all the waits ahead of it.
        if request.queued_at < self._gave_up_at.get(lane, -math.inf):
            return _refused(request, "unavailable", 1)
        began, environ, reply = monotonic(), _environ(request), Reply()
        chunks = self._application(environ, reply.start_response)
        reply.watch = environ.get(WATCH)
        request.scope[ROUTE] = environ.get(ROUTE, NO_ROUTE)
        if not getattr(chunks, "streaming", False):
            download = None
        try:
            reply.fill(download(reply, chunks) if download else chunks, request.client_left)
        finally:
            if not (reply.whole or download):
                reply.close()
            if hasattr(chunks, "close"):
                chunks.close()  # Django gives its database connection back here.
        failed_slowly = reply.status == 503 and monotonic() - began > SLOW_FAILURE_SECONDS
        if failed_slowly and lane is not PROVIDER:
            self._gave_up_at[lane] = monotonic()
        return reply if reply.whole else None


def _refused(request: Request, code: str, retry_after: int) -> Reply:
    reply = Reply()
    reply.status, reply.headers, body = refusal(request.scope["headers"], code, retry_after=retry_after)
    reply.fill([body], lambda: False)
    return reply


def _ticket(request: Request) -> Ticket:
    client, headers = request.scope["client"], request.scope["headers"]
    credentials = header(headers, b"authorization") or header(headers, b"cookie")
    return Ticket(rates.subscriber_of(client[0] if client else ""), credentials, len(request.body))


def _environ(request: Request) -> WSGIEnvironment:
    """Builds those parts of a WSGI environ that Django reads."""
    scope, body = request.scope, request.body
    host, port = scope["server"]
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
    }
    for name, raw_value in scope["headers"]:
        # The body is already whole. An underscore would let X_Forwarded_For pass for X-Forwarded-For.
        if name in (b"content-length", b"transfer-encoding") or b"_" in name:
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        if name != b"content-type":
            key = "HTTP_" + key
        value = raw_value.decode("latin-1")
        if key in environ:
            value = environ[key] + ("; " if name == b"cookie" else ",") + value
        environ[key] = value
    return environ | request.extras

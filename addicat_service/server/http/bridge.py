"""Runs Django's WSGI handler for the event loop, in one hop to a bounded pool of threads."""

import asyncio
import io
import math
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from time import monotonic
from typing import IO, Any, TypeVar
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from addicat_service.api.core import rates
from addicat_service.api.core.lanes import LANES, PROVIDER, Lane
from addicat_service.api.core.waiting import WATCH, Watch
from addicat_service.operations.logs import NO_ROUTE, ROUTE
from addicat_service.server.asgi import Headers, Scope, header, refusal
from addicat_service.server.http import moves_first
from addicat_service.server.http.lane_queues import Ticket, Turns

BATCH_BYTES = 64 * 1024
BATCH_SECONDS = 0.1
LARGEST_REPLY_IN_MEMORY = 1024 * 1024
SLOW_FAILURE_SECONDS = 0.5
RETRY_AFTER_SECONDS = 5

T = TypeVar("T")
U = TypeVar("U")


class Spool:
    """A buffer that one thread writes while another reads.

    It spills to a temporary file, so that a slow reader holds no thread and no database connection.
    """

    def __init__(self, most_in_memory: int) -> None:
        self._file = SpooledTemporaryFile(most_in_memory)  # noqa: SIM115
        self._lock = threading.Lock()
        self._written = self._read = 0
        self.whole = False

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

    def read(self, most: int) -> bytes:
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


@dataclass
class Reply:
    """A view's finished reply. `watch` is set if the view asks the server to wait for a change."""

    status: int
    headers: Headers
    body: IO[bytes]
    watch: Watch | None = None


@dataclass
class Download:
    """A reply that is sent while its thread still makes it. `making` ends when that thread is done."""

    status: int
    headers: Headers
    spool: Spool
    making: asyncio.Future[Any]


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

    async def call(
        self,
        scope: Scope,
        body: bytes,
        client_left: Callable[[], bool],
        extras: WSGIEnvironment | None = None,
    ) -> Reply | None:
        """Runs a light request and returns its reply, whose body the caller closes. None if the client left.

        The same request may be put to Django any number of times. `extras` are added to its environ.
        """
        queued_at = monotonic()

        def answer() -> Reply | None:
            with self._view(scope, body, extras or {}) as (reply, chunks):
                return _made_whole(reply, chunks, client_left)

        def take_turn() -> Reply | None:
            return None if client_left() else self._unless_down(None, scope, queued_at, answer)

        with moves_first.light_request:
            # The context carries the request's id to the thread.
            return await asyncio.get_running_loop().run_in_executor(self._pool, copy_context().run, take_turn)

    async def call_in(
        self, lane: Lane, scope: Scope, body: bytes, left: asyncio.Future[Any]
    ) -> Reply | Download | None:
        """Runs a heavy request when its turn comes in a lane, or refuses it. None if the client left."""
        loop, queued_at = asyncio.get_running_loop(), monotonic()
        turns, ticket = self._turns[lane], _ticket(scope, body)
        if not await turns.take(ticket, left):
            return None if left.done() else _refused(scope, "rate_limited", RETRY_AFTER_SECONDS)
        begun: asyncio.Future[tuple[Reply, Spool]] = loop.create_future()
        pace = moves_first.Pace()

        def answer() -> Reply | None:
            with self._view(scope, body, {}) as (reply, chunks):
                if not getattr(chunks, "streaming", False):
                    return _made_whole(reply, chunks, left.done)
                reply.body.close()
                spool = Spool(LARGEST_REPLY_IN_MEMORY)
                loop.call_soon_threadsafe(begun.set_result, (reply, spool))
                spool.fill(pace.between(chunks), left.done)
                return None

        def take_turn() -> Reply | None:
            if not left.done():
                with pace.until(left.done, only_reads=scope["method"] == "GET"):
                    return self._unless_down(lane, scope, queued_at, answer)
            return None

        making = loop.run_in_executor(self._lane_pools[lane], copy_context().run, take_turn)
        making.add_done_callback(lambda _: turns.give_back(ticket))
        ends: list[asyncio.Future[Any]] = [begun, making]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        if not begun.done():
            return making.result()
        reply, spool = begun.result()
        return Download(reply.status, reply.headers, spool, making)

    async def run(self, work: Callable[[T], U], argument: T) -> U:
        """Runs other work that needs the database, on the light requests' threads."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, work, argument)

    def close(self) -> None:
        for pool in (self._pool, *self._lane_pools.values()):
            pool.shutdown(cancel_futures=True)

    def _unless_down(
        self, lane: Lane | None, scope: Scope, queued_at: float, answer: Callable[[], Reply | None]
    ) -> Reply | None:
        """Calls `answer`, or gives a 503 if the database timed out on another request while this one queued.

        Otherwise an outage would cost each client the sum of all the waits ahead of it.
        """
        if queued_at < self._gave_up_at.get(lane, -math.inf):
            return _refused(scope, "unavailable", 1)
        began = monotonic()
        reply = answer()
        failed_slowly = reply and reply.status == 503 and monotonic() - began > SLOW_FAILURE_SECONDS
        if failed_slowly and lane is not PROVIDER:
            self._gave_up_at[lane] = monotonic()
        return reply

    @contextmanager
    def _view(
        self, scope: Scope, body: bytes, extras: WSGIEnvironment
    ) -> Iterator[tuple[Reply, Iterable[bytes]]]:
        """Calls Django, and yields a reply with an empty body and the chunks, for this thread to read."""
        reply = Reply(500, [], SpooledTemporaryFile(LARGEST_REPLY_IN_MEMORY))  # noqa: SIM115

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None, /) -> Any:
            reply.status = int(status[:3])
            # Django puts a space before a cookie's value, which HTTP does not allow.
            reply.headers = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            return reply.body.write

        environ = _environ(scope, body) | extras
        chunks: Iterable[bytes] = ()
        try:
            chunks = self._application(environ, start_response)
            reply.watch = environ.get(WATCH)
            scope[ROUTE] = environ.get(ROUTE, NO_ROUTE)
            yield reply, chunks
        except BaseException:
            reply.body.close()
            raise
        finally:
            if hasattr(chunks, "close"):
                chunks.close()  # Django gives its database connection back here.


def _made_whole(reply: Reply, chunks: Iterable[bytes], client_left: Callable[[], bool]) -> Reply | None:
    """Writes the chunks to the reply's body, or returns None if the client leaves first.

    A large body spills to disk, so that a slow reader holds no thread.
    """
    for chunk in chunks:
        if client_left():
            reply.body.close()
            return None
        reply.body.write(chunk)
    reply.body.seek(0)
    return reply


def _refused(scope: Scope, code: str, retry_after: int) -> Reply:
    status, headers, document = refusal(scope["headers"], code, retry_after=retry_after)
    return Reply(status, headers, io.BytesIO(document))


def _ticket(scope: Scope, body: bytes) -> Ticket:
    address = rates.subscriber_of(scope["client"][0] if scope["client"] else "")
    credentials = header(scope["headers"], b"authorization") or header(scope["headers"], b"cookie")
    return Ticket(address, credentials, len(body))


def _environ(scope: Scope, body: bytes) -> WSGIEnvironment:
    host, port = scope["server"]
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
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
    return environ

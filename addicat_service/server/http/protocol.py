"""uvicorn's HTTP connection, with limits on the time and the memory that a request takes to arrive."""

import asyncio
import math
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, cast

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from addicat_service.api.core.fields import body_limit
from addicat_service.server.asgi import CONNECTION, Headers, Scope, header, refusal
from addicat_service.server.http import slow_clients
from addicat_service.server.http.slow_clients import ARRIVAL, Arrival, Refused, arrival_of, body_deadline

LARGEST_HEAD = 64 * 1024
MOST_HEADERS = 200
# What Python needs to keep a header, beyond its text.
HEADER_BYTES = 128
HEAD_SECONDS = 30
CHECK_SECONDS = 2
RETRY_SECONDS = 5
# An upload that has lost less time than this is keeping up.
LAG_SECONDS = 2
# The parser cannot be stopped, so it is fed in pieces that end where a head may end.
SHORTEST_PIECE = 64
LONGEST_PIECE = 16 * 1024


class Flow(FlowControl):
    """Keeps what was sent behind a pipelined request, and reads no more until that has been parsed."""

    unparsed = b""

    def resume_reading(self) -> None:
        if not self.unparsed:
            super().resume_reading()


class Protocol(HttpToolsProtocol):
    """One client's connection. It gathers requests' bodies for the front, and is a `slow_clients.Holder`."""

    flow: Flow
    # The request that is arriving, which belongs to `cycle` once its head is whole.
    _arrival: Arrival | None = None
    # The request that is being answered. Only with pipelining is it another than `cycle`.
    _running: RequestResponseCycle | None = None
    _due = math.inf
    # ASGI tells an application of a shutdown only once its requests have ended, too late for those that wait.
    shutting_down = False
    on_shutdown: Callable[[], None] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = Flow(transport)
        self.reader = slow_clients.Reader(transport, self.loop)
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)
        self._await_request(HEAD_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._timer.cancel()
        self.reader.caught_up()
        self._forget()
        # A request's scope points back at us, and such a cycle would wait long for the collector.
        self.cycle = self.scope = self._running = self._arrival = None  # type: ignore[assignment]

    def pause_writing(self) -> None:
        super().pause_writing()
        self.reader.fell_behind(self._running)

    def resume_writing(self) -> None:
        super().resume_writing()
        self.reader.caught_up()

    def shutdown(self) -> None:
        super().shutdown()
        self.shutting_down = True
        if self.reader.streaming and self.flow.write_paused:
            self.transport.abort()
        elif self.on_shutdown:
            self.on_shutdown()

    def data_received(self, data: bytes) -> None:
        data, at = self.flow.unparsed + data, 0
        try:
            while at < len(data) and not self.pipeline:
                blank_line = data.find(b"\r\n\r\n", at + SHORTEST_PIECE, at + LONGEST_PIECE)
                end = blank_line + 4 if blank_line >= 0 else at + LONGEST_PIECE
                self._feed(data[at:end])
                at = end
        except httptools.HttpParserError:
            self._refuse("bad_request")
            return
        self.flow.unparsed = data[at:]
        if self.flow.unparsed:
            self.flow.pause_reading()
        elif data and self._arrival and self._arrival.refused:
            self.flow.pause_reading()
            self.loop.call_later(slow_clients.discarding.pause(len(data)), self._resume_discarding)
        self.count_memory()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._unset_keepalive_if_required()
        self._arrival = Arrival(began=self.loop.time())
        self._due = self.loop.time() + HEAD_SECONDS
        cast(Scope, self.scope).update({CONNECTION: self, ARRIVAL: self._arrival})

    def on_header(self, name: bytes, value: bytes) -> None:
        # What follows a chunked body is a trailer, which no view reads.
        if self._arrival and self._arrival.in_head:
            super().on_header(name, value)
            # The parser turns an exception raised in a callback into an HttpParserError.
            if len(self.headers) > MOST_HEADERS:
                raise ValueError("The request has too many headers.")

    def on_headers_complete(self) -> None:
        arrival = self._arrival
        assert arrival
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > LARGEST_HEAD:
            raise ValueError("The request's head is too large.")
        if self.parser.should_upgrade():
            if not header(self.headers, b"upgrade"):
                raise ValueError("CONNECT is for proxies.")
            return
        super().on_headers_complete()
        # The address is kept as it came, in its parts, and decoded.
        arrival.head_bytes = size + 2 * len(self.url) + HEADER_BYTES * len(self.headers)
        arrival.in_head, arrival.loose_bytes = False, 0
        arrival.limit = body_limit(self.scope["path"], header(self.headers, b"content-type"))
        # The parser has checked that the length is a number, but allows any run of zeros before it.
        arrival.declared = int(header(self.headers, b"content-length").lstrip("0") or 0)
        self._due = body_deadline(self.loop.time())
        if arrival.declared > arrival.limit:
            self._refuse_body("body_too_large", limit=arrival.limit)

    def on_body(self, body: bytes) -> None:
        arrival = self._arrival
        assert arrival
        arrival.body_bytes += len(body)
        arrival.loose_bytes = 0
        if arrival.body_bytes > arrival.limit:
            self._refuse_body("body_too_large", limit=arrival.limit)
        if arrival.refused:
            return
        self._due = body_deadline(self.loop.time(), self._due, len(body))
        if not self.cycle.response_complete:
            self.cycle.body += body
            if arrival.body_bytes > slow_clients.UNCHECKED_BYTES and not arrival.checked:
                self.flow.pause_reading()

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        super().on_message_complete()
        if self._arrival and self._arrival.refused:
            self._arrival.refused.still_sending = False
        self._arrival, self._due = None, math.inf
        slow_clients.awaited.discard(self)
        if not self._running:
            self._rest()

    def on_response_complete(self) -> None:
        self._running = self.on_shutdown = None
        super().on_response_complete()
        if self.transport.is_closing():
            self._forget()
            return
        if self._arrival:
            # The next request's deadline starts now, since its client was waiting for this reply.
            now = self.loop.time()
            self._due = now + HEAD_SECONDS if self._arrival.in_head else body_deadline(now)
            self._unset_keepalive_if_required()
            slow_clients.awaited.add(self)
        elif not self._running:
            self._rest()
        self.data_received(b"")
        if not self.pipeline:
            self.flow.resume_reading()

    def count_memory(self) -> None:
        """Tells the worker's budgets what this connection's requests hold, which may get it dropped."""
        if self.transport.is_closing():
            return
        running = arrival_of(self._running) if self._running else None
        queued = [arrival_of(cycle) for cycle, _ in self.pipeline]
        size = len(self.flow.unparsed)
        for arrival in {running, self._arrival, *queued}:
            if arrival:
                # A stream may last for hours and cannot be dropped, so its head must not use up the budget.
                is_served = arrival is running and arrival is not self._arrival
                size += 0 if is_served else arrival.head_bytes + arrival.loose_bytes
                size += 0 if arrival.refused else arrival.body_bytes
        if self._arrival and self._arrival.in_head:
            size += HEADER_BYTES * len(self.headers)
        has_token = bool(running and running.has_token and not running.refused)
        if has_token:
            slow_clients.awaited.discard(self)
        slow_clients.without_token.hold(self, 0 if has_token else size)
        slow_clients.with_token.hold(self, size if has_token else 0)

    def drop_order(self) -> float | None:
        if self.pipeline or self.flow.write_paused:
            return -math.inf
        now = self.loop.time()
        if self._arrival and self._arrival.has_token and self._due > body_deadline(now) - LAG_SECONDS:
            # Of those that keep up, the newest goes first, so that a burst cannot end a long upload.
            return body_deadline(now) + now - self._arrival.began
        # A whole request that the front has yet to take up is never due, and so is the last to go.
        is_new = self._running and not arrival_of(self._running).checked
        return self._due if self._arrival or is_new else None

    def drop(self) -> None:
        arrival = self._arrival
        # Only closing frees a head or a trailer, so a request with a large one cannot be left to linger.
        may_linger = arrival and arrival.head_bytes + arrival.loose_bytes <= slow_clients.FREE_BYTES
        if not arrival and (self.pipeline or self.flow.write_paused or not self._running):
            self._forget()
            self.transport.abort()
        elif may_linger and self._is_reading_body():
            self._refuse_body("unavailable", retry_after=RETRY_SECONDS)
        else:
            self._refuse("unavailable", retry_after=RETRY_SECONDS)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _feed(self, piece: bytes) -> None:
        """Parses a piece, and refuses a head or a trailer that never ends, which httptools would buffer."""
        arrival = self._arrival
        before = arrival and (arrival.in_head, arrival.body_bytes)
        data = piece
        while data:
            data = self._parse(data)
        now = self._arrival
        if now and (now.in_head or (now is arrival and before == (now.in_head, now.body_bytes))):
            now.loose_bytes += len(piece)
            if now.loose_bytes > LARGEST_HEAD:
                raise httptools.HttpParserError

    def _parse(self, data: bytes) -> bytes:
        """Feeds bytes to the parser, and returns any that have to be parsed again.

        Java's HttpClient and `curl --http2` offer an upgrade to HTTP/2 with an ordinary request, and
        httptools then drops its body. So such a request is read a second time, without the offer.
        """
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as offer:
            version = self.parser.get_http_version().encode()
            line = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
            headers = [(name, value) for name, value in self.headers if name != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            return _message(line, headers, data[offer.args[0] :])
        return b""

    def _await_request(self, seconds: float) -> None:
        self._due = self.loop.time() + seconds
        slow_clients.awaited.add(self)

    def _rest(self) -> None:
        """Waits for the next request, and keeps nothing of the last."""
        self.cycle = self.scope = None  # type: ignore[assignment]
        self.url, self.headers = b"", []
        self._await_request(self.timeout_keep_alive)

    def _check(self) -> None:
        self._timer = self.loop.call_later(CHECK_SECONDS, self._check)
        now = self.loop.time()
        self.reader.check(now)
        if now < self._due or self.transport.is_closing():
            return
        if not self._arrival:
            self.transport.close()
        elif not self._running:
            self._refuse("bad_request")
        elif self._is_reading_body() and not self.flow.read_paused:
            self._refuse_body("bad_request", still_sending=False)

    def _is_reading_body(self) -> bool:
        """Says whether the front is waiting for the body that is arriving."""
        arrival = self._arrival
        return bool(arrival and not arrival.in_head and not arrival.refused and self._running is self.cycle)

    def _refuse_body(self, code: str, still_sending: bool = True, **params: int) -> None:
        """Marks the request for the front to refuse, and throws the rest of its body away."""
        if self._arrival and not self._arrival.refused:
            self._arrival.refused = Refused(code, params, still_sending)
            self.cycle.body = bytearray()
            self.cycle.message_event.set()

    def _resume_discarding(self) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()

    def _refuse(self, code: str, **params: int) -> None:
        """Closes the connection, with a refusal unless it would land inside or after another reply."""
        answered = self._arrival and not self._arrival.in_head and self.cycle.response_started
        answering = self._running and self._running.response_started
        if not (answered or answering or self.transport.is_closing()):
            status, headers, body = refusal(self.headers or [], code, closing=True, **params)
            line = f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode()
            self.transport.write(_message(line, headers, body))
        self.transport.close()
        self._forget()
        if self.flow.write_paused:
            self.transport.abort()

    def _forget(self) -> None:
        """Frees what a closing connection holds, and takes it off the budgets."""
        for cycle in (self._running, self.cycle):
            if cycle:
                cycle.body, cycle.disconnected = bytearray(), True
                cycle.message_event.set()
        self.pipeline.clear()
        self.flow.unparsed, self.url, self.headers = b"", b"", []
        slow_clients.without_token.hold(self, 0)
        slow_clients.with_token.hold(self, 0)
        slow_clients.awaited.discard(self)


def _message(first_line: bytes, headers: Headers, body: bytes) -> bytes:
    return b"\r\n".join([first_line, *map(b": ".join, headers), b"", body])

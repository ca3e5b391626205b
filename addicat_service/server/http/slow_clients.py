"""The time and the memory that clients may take while they send a request or read a reply."""

import asyncio
import socket
import sys
from collections import OrderedDict
from dataclasses import dataclass
from functools import cache
from time import monotonic
from typing import Protocol, cast

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

# The key in a request's scope for its `Arrival`.
ARRIVAL = "addicat.arrival"
# The most of a body that is read before the front has checked the request's token.
UNCHECKED_BYTES = 64 * 1024
SILENCE_SECONDS = 60
SLOWEST_BYTES_PER_SECOND = 2048
MIB = 1024 * 1024
# A connection that holds no more than this is not counted, so a move is never refused for want of memory.
FREE_BYTES = 8 * 1024
MOST_AWAITED = 10_000
STREAM_BUFFER_BYTES = 32 * 1024
STALL_SECONDS = 10.0
UNREAD_SECONDS = 60
UNREACHABLE_SECONDS = 30
# The most that the front keeps in memory for a reply that it has not finished sending.
REPLY_BYTES = 1280 * 1024


@dataclass
class Refused:
    """Why a request is turned away before Django sees it. `code` and `params` make its problem document."""

    code: str
    params: dict[str, int]
    still_sending: bool


@dataclass(slots=True, eq=False)
class Arrival:
    """The size and the state of one request, from its first byte on."""

    began: float
    # The memory that the head takes, once it is whole.
    head_bytes: int = 0
    # Sent since the last byte of the body, if any: an unfinished head, a chunk's extension or trailers.
    loose_bytes: int = 0
    body_bytes: int = 0
    declared: int = 0
    limit: int = 0
    in_head: bool = True
    # Whether the front has looked for a token, and whether it found a valid one. It does so for uploads only.
    checked: bool = False
    has_token: bool = False
    refused: Refused | None = None


def arrival_of(cycle: RequestResponseCycle) -> Arrival:
    return cast(dict[str, Arrival], cycle.scope)[ARRIVAL]


def body_deadline(now: float, deadline: float = float("inf"), received: int = 0) -> float:
    """Returns the time by which more of a body must arrive.

    Each byte received puts the deadline off a little, but never beyond `SILENCE_SECONDS` from now.
    """
    return min(now + SILENCE_SECONDS, deadline + received / SLOWEST_BYTES_PER_SECOND)


class Holder(Protocol):
    """A connection, as a budget sees it: something that holds memory and can be dropped."""

    def drop_order(self) -> float | None:
        """Ranks the connection for dropping, lowest first. None spares it, while it waits for our reply."""

    def drop(self) -> None:
        """Turns the client away, and frees what it holds."""


class Budget:
    """A number of bytes for connections to share. Past it, those that are furthest behind are dropped."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: dict[Holder, int] = {}
        self._total = 0

    def hold(self, holder: Holder, size: int) -> None:
        """Records all that a connection now holds."""
        self._total -= self._held.pop(holder, 0)
        if size <= FREE_BYTES:
            return
        self._held[holder] = size
        self._total += size
        while self._total > self._size:
            orders = {other: order for other in self._held if (order := other.drop_order()) is not None}
            if not orders:
                return
            last = min(orders, key=orders.__getitem__)
            self.hold(last, 0)
            last.drop()


class Awaited:
    """The connections that have yet to send a whole request. Past the limit, the oldest is dropped."""

    def __init__(self) -> None:
        self._holders: OrderedDict[Holder, None] = OrderedDict()

    def add(self, holder: Holder) -> None:
        self._holders[holder] = None
        if len(self._holders) > _most_awaited():
            self._holders.popitem(last=False)[0].drop()

    def discard(self, holder: Holder) -> None:
        self._holders.pop(holder, None)


class Rate:
    """A speed of reading that several connections share."""

    def __init__(self, bytes_per_second: int) -> None:
        self._bytes_per_second = bytes_per_second
        self._free_at = 0.0

    def pause(self, size: int) -> float:
        """Returns the seconds for which a connection that has just read `size` bytes must read no more."""
        now = monotonic()
        self._free_at = max(self._free_at, now) + size / self._bytes_per_second
        return self._free_at - now


@cache
def _most_awaited() -> int:
    """Returns how many connections may be awaited: at most half of the limit on open files."""
    if sys.platform == "win32":
        return MOST_AWAITED
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return MOST_AWAITED if files == resource.RLIM_INFINITY else min(MOST_AWAITED, files // 2)


# Kept apart, so that no number of requests without a token can push out an upload that has one.
without_token = Budget(12 * MIB)
with_token = Budget(24 * MIB)
unread = Budget(24 * MIB)
awaited = Awaited()
# Refused bodies are read only to be thrown away. At full speed, they would take the event loop from moves.
discarding = Rate(32 * MIB)


class Reader:
    """Tracks how much of its reply one client has yet to read. It is a `Holder`."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self.streaming = False
        self._transport = transport
        self._loop = loop
        self._unsent = 0
        self._read_at = loop.time()
        self._stall: asyncio.TimerHandle | None = None
        transport.set_write_buffer_limits(FREE_BYTES)

    def begin_stream(self) -> None:
        """Shrinks a stream's buffers and time limits, so that a stalled client is dropped sooner."""
        if self._transport.is_closing():
            return
        self.streaming = True
        self._transport.set_write_buffer_limits(0)
        line = self._transport.get_extra_info("socket")
        # Left alone, the kernel would keep megabytes for such a client before we saw a sign.
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, STREAM_BUFFER_BYTES)
        if sys.platform == "linux":
            # A phone that has lost its network would hold its seat for a quarter of an hour.
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREACHABLE_SECONDS * 1000)

    def fell_behind(self, cycle: RequestResponseCycle | None) -> None:
        """Starts a stream's stall timer, or counts a reply's unsent bytes and its request in the budget."""
        self._read_at = self._loop.time()
        if self.streaming:
            self._stall = self._loop.call_later(STALL_SECONDS, self.drop)
            return
        size = self._transport.get_write_buffer_size()
        if cycle:
            rest = REPLY_BYTES if cycle.chunked_encoding else size + cycle.expected_content_length
            size += min(rest, REPLY_BYTES) + arrival_of(cycle).head_bytes
        unread.hold(self, size)

    def caught_up(self) -> None:
        self._read_at = self._loop.time()
        unread.hold(self, 0)
        if self._stall:
            self._stall.cancel()

    def check(self, now: float) -> None:
        """Drops the client if it has long read nothing of what waits for it."""
        unsent = self._transport.get_write_buffer_size()
        if not unsent or unsent != self._unsent:
            self._unsent, self._read_at = unsent, now
        elif now - self._read_at >= UNREAD_SECONDS:
            self.drop()

    def drop_order(self) -> float:
        return self._read_at

    def drop(self) -> None:
        self._transport.abort()

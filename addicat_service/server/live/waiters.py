"""The requests that are waiting in this process, and how to wake them."""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from addicat_service.api.core.waiting import LONGEST_POLL_SECONDS
from addicat_service.server.asgi import Scope, header

KEPT_SECONDS = 1.0
CHANGES_REMEMBERED = 500
WAIT = re.compile(rb"(?:^|&)wait=([0-9]{1,2})(?=&|$)")
# The headers on which a view's answer can depend.
HEADERS = (b"authorization", b"accept-language", b"origin", b"host")

T = TypeVar("T")


class Repoll(NamedTuple, Generic[T]):
    """A kept answer, with the number of seconds for which the new poll asks to wait."""

    answer: T
    # On the monotonic clock: until when the answer is known to have stood.
    stood_at: float
    seconds: int


class Repolls(Generic[T]):
    """Keeps the answers of polls that ran out, for `KEPT_SECONDS`. Only the event loop may use it.

    Thousands of idle clients would otherwise each cost a whole request every 30 seconds.
    """

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], tuple[T, float, asyncio.TimerHandle]] = {}

    def keep(self, scope: Scope, answer: T) -> None:
        key = _key(scope)
        if key not in self._kept:
            expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._kept.pop, key)
            self._kept[key] = answer, monotonic(), expiry

    def take(self, scope: Scope) -> Repoll[T] | None:
        """Removes and returns the answer that was kept for the same request, whose `wait` may differ."""
        waits = WAIT.findall(scope["query_string"])
        if len(waits) != 1 or not 0 < int(waits[0]) <= LONGEST_POLL_SECONDS:
            return None
        if (kept := self._kept.pop(_key(scope), None)) is None:
            return None
        answer, stood_at, expiry = kept
        expiry.cancel()
        return Repoll(answer, stood_at, int(waits[0]))


def _key(scope: Scope) -> tuple[object, ...]:
    query = WAIT.sub(b"", scope["query_string"])
    return scope["scheme"], scope["path"], query, *(header(scope["headers"], name) for name in HEADERS)


class Waiter:
    """The handle by which one parked request sleeps and is woken."""

    def __init__(self) -> None:
        self.stale = False
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def mark_stale(self) -> None:
        """Wakes the request, and notes that its view may now answer differently."""
        self.stale = True
        self.wake()

    async def sleep(self, until: float) -> None:
        """Sleeps until woken, or until the loop's clock reads `until`."""
        alarm = asyncio.get_running_loop().call_at(until, self.wake)
        try:
            await self._woken.wait()
        finally:
            alarm.cancel()
            self._woken.clear()


class Index:
    """Waiters, grouped by a key. Only the event loop changes it; any thread may list and mark keys."""

    def __init__(self) -> None:
        self._waiters: dict[str, set[Waiter]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        # When keys were lately marked, and which. None stands for all.
        self._marked: deque[tuple[float, frozenset[str] | None]] = deque(maxlen=CHANGES_REMEMBERED)

    @contextmanager
    def holding(self, key: str, waiter: Waiter) -> Iterator[None]:
        self._loop = asyncio.get_running_loop()
        group = self._waiters.setdefault(key, set())
        group.add(waiter)
        try:
            yield
        finally:
            group.remove(waiter)
            if not group:
                del self._waiters[key]

    def count(self, key: str) -> int:
        return len(self._waiters.get(key, ()))

    def keys(self) -> list[str]:
        return list(self._waiters)

    def mark_stale(self, keys: Iterable[str]) -> None:
        if self._loop and (marked := frozenset(keys)):
            self._loop.call_soon_threadsafe(self._mark_stale, marked)

    def mark_all_stale(self) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._mark_stale, None)

    def marked_since(self, moment: float, keys: Collection[str]) -> bool:
        """Says whether any of the keys was marked stale since `moment`. In doubt, it says yes.

        It is for a waiter that learnt its keys only after it had read.
        """
        for at, marked in reversed(self._marked):
            if at < moment:
                return False
            if marked is None or not marked.isdisjoint(keys):
                return True
        return len(self._marked) == CHANGES_REMEMBERED

    def _mark_stale(self, keys: frozenset[str] | None) -> None:
        self._marked.append((monotonic(), keys))
        for key in self._waiters if keys is None else keys:
            for waiter in self._waiters.get(key, ()):
                waiter.mark_stale()


class Waiters:
    """All of a worker's parked requests, indexed by each thing that can wake them."""

    def __init__(self, counted: Callable[[], AbstractContextManager[object]] = nullcontext) -> None:
        self.counted = counted  # Entered for as long as a request is parked.
        # By the id of a game, or of anything else that notices name.
        self.by_game = Index()
        self.by_seat = Index()
        self.by_token = Index()
        self.by_player = Index()
        self.repolls: Repolls[Any] = Repolls()

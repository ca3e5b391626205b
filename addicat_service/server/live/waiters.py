"""The requests that are waiting in this process, and how to wake them."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

CHANGES_REMEMBERED = 500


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


# By the id of a game, or of anything else that notices name.
by_game = Index()
by_seat = Index()
by_token = Index()
by_player = Index()

"""How a thread that does heavy work gives way to moves, and gives up when its client has gone."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from django.db import close_old_connections, connection

# A move lets go of the interpreter's lock dozens of times. Beside a thread that only computes, it waits this
# long each time to get it back, and Python's own 5 ms would add up to a quarter of a second.
SWITCH_SECONDS = 0.0002
USUAL_SWITCH_SECONDS = sys.getswitchinterval()
# However many moves there are, heavy work still has a quarter of the time.
REST_TO_WORK = 3
SHORTEST_WORK_SECONDS = 0.001
LONGEST_REST_SECONDS = 0.25


class _ClientLeft(BaseException):
    """Ends a heavy read whose client has gone. Not being an `Exception`, it gets past Django unlogged."""


class Underway:
    """A block that many share. It calls `on_first` as the first enters, `on_last` as the last leaves."""

    def __init__(self, on_first: Callable[[], None], on_last: Callable[[], None]) -> None:
        self._on_first, self._on_last = on_first, on_last
        self._lock = threading.Lock()
        self._count = 0

    def __enter__(self) -> None:
        with self._lock:
            self._count += 1
            if self._count == 1:
                self._on_first()

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._count -= 1
            if not self._count:
                self._on_last()


_no_light_request = threading.Event()
_no_light_request.set()
light_request = Underway(_no_light_request.clear, _no_light_request.set)
_heavy_request = Underway(
    lambda: sys.setswitchinterval(SWITCH_SECONDS), lambda: sys.setswitchinterval(USUAL_SWITCH_SECONDS)
)


class Pace:
    """Makes one heavy request rest, between its queries and its chunks, while light ones are under way."""

    def __init__(self) -> None:
        self._rested_at = monotonic()

    @contextmanager
    def until(self, client_left: Callable[[], bool], *, only_reads: bool) -> Iterator[None]:
        """Rests before each of the block's reads. With `only_reads`, ends it once the client has gone."""

        def before(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
            # A transaction holds locks that a move may need. Even a GET may have one, to settle a deadline.
            if not connection.in_atomic_block and sql.startswith("SELECT"):
                self._rest()
                if only_reads and client_left():
                    raise _ClientLeft
            return execute(sql, *arguments)

        try:
            with _heavy_request, connection.execute_wrapper(before):
                yield
        except _ClientLeft:
            close_old_connections()  # As at the end of a request.

    def between(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            yield chunk
            self._rest()

    def _rest(self) -> None:
        worked = monotonic() - self._rested_at
        if worked > SHORTEST_WORK_SECONDS and not _no_light_request.is_set():
            _no_light_request.wait(min(REST_TO_WORK * worked, LONGEST_REST_SECONDS))
            self._rested_at = monotonic()

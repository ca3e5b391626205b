"""Learns what has changed and which tokens have ended, in any process, and wakes those who wait."""

import logging
import secrets
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic
from typing import Any

from django.conf import settings
from django.db import Error, connection
from django.db.models import Max

from accounts import notices, tokens
from accounts.models import Notice
from addicat_service.operations import health, metrics
from addicat_service.operations.logs import Reminder
from addicat_service.server.chores import Chores
from addicat_service.server.live.waiters import by_game, by_seat, by_token
from games.models import LogEntry
from games.play import presence, storage

LOG_POLL_SECONDS = 0.05
GATHER_SECONDS = 0.02
RECONNECT_SECONDS = 0.5
TOKEN_CHECK_SECONDS = 3
TOKENS_A_QUERY = 900
# Each worker names itself in a notice this often, and is taken for dead after this much silence.
PULSE_SECONDS, DEAD_SECONDS = 1.0, 3.0
PULSE = "@"
PROBE = "?"
PROBE_SECONDS = 1.0
# Probes are counted, and not seconds, so that a stalled process or database is not taken for a deaf one.
MOST_MISSED = 8

logger = logging.getLogger(__name__)


def follow(chores: Chores) -> None:
    """Starts the threads that wake waiting requests when a game changes or a token ends."""
    if connection.vendor == "postgresql":
        exchange = _Exchange(chores.stopping)
        chores.start("Listening for changes", exchange.run, every=RECONNECT_SECONDS)
        chores.start(
            "Checking the listener", exchange.check_hearing, every=PROBE_SECONDS, first_after=PROBE_SECONDS
        )
    else:
        chores.start("Looking for changes", lambda: _read_log(chores.stopping), every=RECONNECT_SECONDS)
    chores.start(
        "Checking tokens and presence",
        _check_waiters,
        every=TOKEN_CHECK_SECONDS,
        first_after=TOKEN_CHECK_SECONDS,
    )


class _Alarm:
    """Finds out whether the listener hears PostgreSQL, and raises the alarm while it does not.

    It counts the probes that the listener misses, less those that it hears. A pooled listener hears itself,
    and others now and then. So probes go by the requests' connections, and the alarm ends only at zero.
    """

    def __init__(self) -> None:
        self.probe = PROBE + secrets.token_hex(8)
        self.heard, self._missed, self._reminder = True, 0, Reminder()

    def check(self) -> bool:
        """Sends one more probe, and says whether the listener is deaf."""
        heard, self.heard = self.heard, False
        try:
            with connection.cursor() as cursor:
                cursor.execute(notices.NOTIFY, [self.probe])
        except Error:
            return False  # A database that is away is reported by everything else that needs it.
        self._missed = max(self._missed - 1, 0) if heard else min(self._missed + 1, MOST_MISSED)
        deaf = self._missed > 0 if health.listener_is_deaf else self._missed == MOST_MISSED
        if deaf and self._reminder.is_due():
            logger.error(health.DEAF)
        elif health.listener_is_deaf and not deaf:
            self._reminder = Reminder()
            logger.warning("The listener hears PostgreSQL again.")
        health.listener_is_deaf = deaf
        metrics.deaf.set(deaf)
        return deaf


class _Exchange:
    """Sends this worker's notices to PostgreSQL, and takes in everyone's.

    A notice follows its commit, so a worker that dies can take some with it. The others miss its pulse, and
    wake everyone.
    """

    def __init__(self, stopping: threading.Event) -> None:
        self._stopping, self._alarm = stopping, _Alarm()
        self._name, self._pulse_at = PULSE + secrets.token_hex(8), 0.0
        self._others: dict[str, float] = {}
        self._unsent: set[str] = set()
        self._outbox = notices.outbox = deque[str]()

    def run(self) -> None:
        import psycopg  # Slow to import, and a server on SQLite never needs it.

        address = settings.DIRECT_CONNECTION or connection.get_connection_params()
        named: dict[str, Any] = address | {"application_name": "addicat listener", "prepare_threshold": None}
        with psycopg.connect(**named, autocommit=True) as listener:
            # Whatever cut the listener off has cut the pool's connections too, and requests do not check.
            if not (pool := connection.pool).closed:  # type: ignore[attr-defined]
                pool.check()
            listener.execute(f"LISTEN {notices.CHANNEL}")
            self._others.clear()
            by_game.mark_all_stale()  # Anything may have changed while nobody listened.
            # The pause lets notices gather: waking for each would cost every worker a share of every move.
            while not self._stopping.wait(GATHER_SECONDS):
                self._send(listener)
                # Over TLS a read gives one notice, so go on until there are none.
                while payloads := [notice.payload for notice in listener.notifies(timeout=0)]:
                    self._take(" ".join(payloads).split())
                self._miss_the_dead()
            self._send(listener)

    def check_hearing(self) -> None:
        """Probes the listener. If it is deaf, wakes every waiter and sends the queued notices itself."""
        if self._alarm.check():
            by_game.mark_all_stale()
            with connection.cursor() as cursor:
                for payload in notices.payloads(set(self._gathered())):
                    cursor.execute(notices.NOTIFY, [payload])

    def _gathered(self) -> Iterator[str]:
        with suppress(IndexError):  # Two threads may be emptying it.
            while self._outbox:
                yield self._outbox.popleft()

    def _send(self, listener: Any) -> None:
        self._unsent.update(self._gathered())
        if monotonic() - self._pulse_at >= PULSE_SECONDS:
            self._pulse_at = monotonic()
            self._unsent.add(self._name)
        for payload in notices.payloads(self._unsent):
            listener.execute(notices.NOTIFY, [payload])
        self._unsent.clear()

    def _take(self, ids: list[str]) -> None:
        if self._alarm.probe in ids:
            self._alarm.heard = True
        self._others |= {each: monotonic() for each in ids if each.startswith(PULSE)}
        by_game.mark_stale(each for each in ids if not each.startswith((PULSE, PROBE)))

    def _miss_the_dead(self) -> None:
        """Wakes every waiter if a worker's pulse has stopped, since its last notices may be lost."""
        alive = {name: at for name, at in self._others.items() if monotonic() - at <= DEAD_SECONDS}
        if len(alive) < len(self._others):
            self._others = alive
            by_game.mark_all_stale()


def _read_log(stopping: threading.Event) -> None:
    """Finds changes on SQLite by polling for new log entries and notices.

    SQLite has one writer at a time, so the ids of log entries and of notices rise with their commits.
    """
    last_ids = [model.objects.aggregate(last=Max("id", default=0))["last"] for model in (LogEntry, Notice)]
    by_game.mark_all_stale()  # Anything may have changed while nobody looked.
    while not stopping.wait(LOG_POLL_SECONDS):
        for place, after in enumerate((storage.changes_after, notices.stored_after)):
            if found := after(last_ids[place]):
                last_ids[place] = max(found)
                by_game.mark_stale(" ".join(found.values()).split())


def _check_waiters() -> None:
    """Wakes the waiters whose tokens have ended, for their views to refuse, and checks seats' presence."""
    digests = by_token.keys()
    for start in range(0, len(digests), TOKENS_A_QUERY):
        batch = digests[start : start + TOKENS_A_QUERY]
        by_token.mark_stale(set(batch) - tokens.still_valid(batch))
    presence.check(map(int, by_seat.keys()))

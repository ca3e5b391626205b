"""Makes SQLite's writers queue: every transaction, and every statement outside one that may write.

SQLite has one writer at a time. Left to itself, each other one sleeps for ever longer between tries, so the
database stands idle and an unlucky request waits for seconds. Here a writer first takes its process's lock
and then a file's, and is woken as soon as they are free.

The queue also keeps commits safe. A commit checkpoints a long log after it has let go of SQLite's own lock,
and before 3.51.3 a write at that moment could be lost (https://sqlite.org/wal.html#walresetbug). A turn lasts
until the checkpoint is over.
"""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice
from typing import Any

from django.core.files import locks
from django.db import OperationalError
from django.db.backends.sqlite3 import base

# Reads, a connection's own settings, and statements on temporary tables, which are in a file of their own.
NEEDS_NO_TURN = re.compile(
    r"[\s(]*(SELECT|EXPLAIN|PRAGMA (busy_timeout|cache_size|foreign_keys)"
    r"|CREATE TEMP|CREATE INDEX temp\.|DROP TABLE IF EXISTS temp\.)",
    re.IGNORECASE,
)

_this_process = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    turn: ExitStack | None = None

    def create_cursor(self, name: str | None = None) -> "Cursor":
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.database = self
        return cursor

    def wait_for_turn(self) -> ExitStack:
        """Waits until no other connection is writing. Closing the result ends the turn."""
        with ExitStack() as turn:
            if not self.is_in_memory_db():
                if not _this_process.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
                    raise OperationalError("database is locked")
                turn.callback(_this_process.release)
                # Closing the file lets go of its lock, and so does the death of the process.
                file = turn.enter_context(open(f"{self.settings_dict['NAME']}-queue", "ab", buffering=0))
                locks.lock(file, locks.LOCK_EX)
            return turn.pop_all()

    def _start_transaction_under_autocommit(self) -> None:
        self.turn = self.wait_for_turn()
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]  # If it fails, Django rolls back or closes.
        self._end_turn()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]  # If it fails, Django closes.
        self._end_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self.turn:
            self.turn.close()
            self.turn = None


class Cursor(base.SQLiteCursorWrapper):
    """Gives a turn of its own to a write that is outside any transaction."""

    database: DatabaseWrapper
    # A write with RETURNING commits only when its last row is read, so its rows are read within its turn.
    _returned: Iterator[Any] | None = None

    def execute(self, query: str, params: Any = None) -> Any:
        return self._run(super().execute, query, params)

    def executemany(self, query: str, param_list: Any) -> Any:
        return self._run(super().executemany, query, param_list)

    def fetchone(self) -> Any:
        return super().fetchone() if self._returned is None else next(self._returned, None)

    def fetchmany(self, size: int | None = 1) -> list[Any]:
        return super().fetchmany(size) if self._returned is None else list(islice(self._returned, size))

    def fetchall(self) -> list[Any]:
        return super().fetchall() if self._returned is None else list(self._returned)

    def __iter__(self) -> Any:
        return self if self._returned is None else self._returned

    def _run(self, execute: Callable[[str, Any], Any], query: str, params: Any) -> Any:
        self._returned = None
        if self.database.turn or NEEDS_NO_TURN.match(query):
            return execute(query, params)
        with self.database.wait_for_turn():
            execute(query, params)
            self._returned = iter(super().fetchall())
        return self

"""Clears what was erased out of SQLite's files.

`secure_delete` zeroes a deleted row, but not its copies in the write-ahead log, nor the rare copy that was
left behind when the row moved between pages.
"""

import logging
import threading
from contextlib import suppress

from django.db import DatabaseError, connection, transaction

# Every writer waits while the log is emptied, so a long read is not waited for.
PATIENCE_MS = 100

logger = logging.getLogger(__name__)
_log_is_owed = threading.Event()


def empty_log() -> None:
    """Empties SQLite's log once any transaction is over. If a reader is in the way, `retry` does it later."""
    if connection.vendor == "sqlite":
        transaction.on_commit(_empty_log)


def retry() -> None:
    if _log_is_owed.is_set():
        _empty_log()


def _empty_log() -> None:
    _log_is_owed.clear()
    is_busy = True
    with suppress(DatabaseError, OSError), connection.cursor() as cursor:  # The disk may be full.
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        try:
            is_busy = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
    if is_busy:
        _log_is_owed.set()


def scrub() -> None:
    """Rebuilds the database if anyone was erased since it was last rebuilt, and empties the log.

    It holds up every writer, so it is for a server that has stopped. Cutting it short does no harm.
    """
    try:
        with connection.cursor() as cursor:
            # An erased player's row stays, so the count only grows. The file's header keeps the last one.
            cursor.execute("SELECT count(erased_at) FROM accounts_player")
            (erased,) = cursor.fetchone()
            cursor.execute("PRAGMA user_version")
            if cursor.fetchone()[0] != erased:
                cursor.execute("VACUUM")
                cursor.execute(f"PRAGMA user_version = {erased}")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except DatabaseError as error:
        logger.warning("Erased names may stay in the database's files until the next stop: %s", error)

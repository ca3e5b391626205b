"""Django's PostgreSQL backend, made to work both directly and through a pooler such as PgBouncer.

A pooler refuses start-up options, and may give each transaction a different session. So nothing that
outlives a transaction is used through one: no session's setting, prepared statement or held cursor.
"""

from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

# What the operator has put in the `options` of DATABASE_URL comes first.
SET_FOR_SESSION = "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND source <> 'client'"


class PooledCursor(base.Cursor):  # type: ignore[name-defined, misc]
    """Sets the lock timeout for each transaction, in the same message as its first statement."""

    def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
        if self.connection.info.transaction_status != TransactionStatus.IDLE:
            return super().execute(query, params, **options)
        text = query if isinstance(query, str) else query.as_string(self)
        limit = f"SET LOCAL lock_timeout = '{settings.ADDICAT_LOCK_SECONDS}s'"
        super().execute(f"{limit}; {text}", params, **options)
        self.nextset()
        return self


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: psycopg.Connection[Any]) -> bool:
        """Sets up each new connection, for a pooler or for PostgreSQL itself."""
        super()._configure_connection(connection)  # type: ignore[misc]
        if _is_pooled(connection):
            connection.prepare_threshold = None
            connection.cursor_factory = PooledCursor
            # A listener may have left its LISTEN on a shared session, and psycopg keeps unhandled notices.
            connection.add_notify_handler(lambda _: None)
        else:
            connection.execute(SET_FOR_SESSION, [f"{settings.ADDICAT_LOCK_SECONDS}s", "lock_timeout"])
            # Only the statements of `prepared_cursor` are ever prepared, and each finds its rows by a key.
            connection.execute(SET_FOR_SESSION, ["force_generic_plan", "plan_cache_mode"])
        return True

    def chunked_cursor(self) -> Any:
        self.ensure_connection()
        if self.connection.cursor_factory is PooledCursor and self.connection.autocommit:
            return self.cursor()
        return super().chunked_cursor()


def _is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """Says whether a connection goes through a pooler, which gives its client a made-up process id."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)

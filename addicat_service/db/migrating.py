"""Makes the database ready, one process at a time: its tables, its secret key, and any restore."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from accounts.codes import digest
from accounts.schools.models import Pupil, RosterSource, SchoolClass
from addicat_service import environment
from addicat_service.db.sqlite import scrubbing
from addicat_service.environment import BadSetting
from addicat_service.models import Installation
from addicat_service.operations import backups, restoring
from addicat_service.privacy import clock_watch

# PostgreSQL's codes for a missing privilege, and for having no schema that the user may see.
REFUSED = ("42501", "3F000")
ADVISORY_LOCK = int.from_bytes(b"addicat")
USE_LOCK = "use.lock"


@contextmanager
def explained() -> Iterator[None]:
    """Turns PostgreSQL's refusal for want of a privilege into one line with the remedy."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause and getattr(cause, "sqlstate", None) not in REFUSED:
            cause = cause.__cause__ or cause.__context__
        if not cause:
            raise
        raise BadSetting(_advice(str(cause).partition("\n")[0])) from None


def _advice(reason: str) -> str:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT quote_ident(current_user), quote_ident(current_database()),"
            " (SELECT quote_ident(tableowner) FROM pg_tables"
            "  WHERE tablename = 'django_migrations' AND tableowner <> current_user LIMIT 1)"
        )
        user, database, owner = cursor.fetchone()
    if owner:
        remedy = (
            f"The tables belong to {owner}. Connect as that user, or restore a dump as {user},"
            " with `pg_restore --no-owner`, into an empty database that it owns."
        )
    else:
        remedy = (
            f"As a superuser, connect to the database {database}"
            f" and run `GRANT USAGE, CREATE ON SCHEMA public TO {user};`."
        )
    return f"DATABASE_URL: PostgreSQL refused the user {user}: {reason}. {remedy}"


def migrate() -> None:
    with migration_lock():
        check_key()  # First, so that a refusal leaves an old database as it was.
        upgrade()
        check_key()
        clock_watch.begin()


def upgrade() -> None:
    """Brings the tables up to date. The caller holds the migration lock."""
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def require_ready() -> None:
    """Refuses an old database, and another key than the database's. A new database gets its tables."""
    with migration_lock():
        check_key()
        executor = MigrationExecutor(connection)
        if not executor.loader.applied_migrations:
            upgrade()
            check_key()
        elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise BadSetting("the database is from an older version. Run `addicat migrate` first.")


def require_tables() -> None:
    """Refuses a database that was never used, since that is a sign of other settings than the server's."""
    if not connection.introspection.table_names():
        raise BadSetting(
            f"the database {connection.settings_dict['NAME']} is empty."
            " Are ADDICAT_DATA_DIR and DATABASE_URL the server's?"
        )


def check_key() -> None:
    """Refuses any key but the database's, whatever the version of its tables.

    With another key, no pupil's roster id would match again. A database that has yet to note its key takes
    the one that it is given. A key is made for it only if it holds nothing that was hashed with another.
    """
    tables = connection.introspection.table_names()
    can_note = Installation._meta.db_table in tables
    known = can_note and Installation.objects.values_list("key_digest", flat=True).first()
    if not environment.has_key():
        if known or (Pupil._meta.db_table in tables and Pupil.objects.exclude(outside_key="").exists()):
            raise environment.wrong_key()
        environment.make_key()
    if known and known != _present_key():
        raise environment.wrong_key()
    if not known and can_note:
        _note_key(_present_key())


def _note_key(key_digest: str) -> None:
    Installation.objects.update_or_create(pk=1, defaults={"key_digest": key_digest})


@transaction.atomic
def accept_new_key() -> int:
    """Makes the present key the database's, and returns how many roster ids had to be forgotten.

    An import takes a pupil who has another id for another child, but matches one who has none by name.
    """
    if not environment.has_key():
        environment.make_key()
    _note_key(_present_key())
    RosterSource.objects.all().delete()
    SchoolClass.objects.exclude(outside_key="").update(outside_key="")
    return Pupil.objects.exclude(outside_key="").update(outside_key="")


def _present_key() -> str:
    return digest(str(settings.SECRET_KEY))


def finish_restore() -> None:
    """Puts a restored SQLite backup to use. Every start calls it, in case a restore was cut short."""
    if key_digest := backups.adopt_key():
        upgrade()
        with transaction.atomic(), connection.cursor() as cursor:
            _note_key(key_digest)
            restoring.make_safe()
            cursor.execute(f"DROP TABLE {backups.TABLE}")


def migration_lock() -> AbstractContextManager[None]:
    """Returns the lock that lets one process migrate at a time. A process that dies lets go of it."""
    return _advisory_lock() if connection.vendor == "postgresql" else _file_lock()


@contextmanager
def sole_use() -> Iterator[bool]:
    """Tries to lock the data folder, and yields whether it could: no server or command may be using it.

    One that starts meanwhile waits until the block ends.
    """
    with (environment.make_data_folder() / USE_LOCK).open("ab") as file:
        yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def disconnect() -> None:
    if connection.vendor == "sqlite":
        # Folds the log into the main file, which is all that some people will think to copy.
        # On a full disk it fails, and the log is as good as ever.
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint")
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]


def scrub_if_last() -> None:
    """Clears erased names out of SQLite's files as a server stops, unless another is still using them."""
    if connection.vendor == "sqlite":
        locks.unlock(_share_use())
        with sole_use() as alone:
            if alone:
                scrubbing.scrub()
                connection.close()


@cache
def _share_use() -> int:
    """Takes the lock that says the data folder is in use, and returns the descriptor that holds it."""
    descriptor = os.open(environment.make_data_folder() / USE_LOCK, os.O_RDWR | os.O_CREAT, 0o600)
    locks.lock(descriptor, locks.LOCK_SH)
    return descriptor


@contextmanager
def _file_lock() -> Iterator[None]:
    _share_use()
    with (environment.make_data_folder() / "migration.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        path = Path(connection.settings_dict["NAME"])
        if not path.exists():
            path.touch(mode=0o600)  # SQLite would let every user of the machine read it.
        try:
            finish_restore()
            connection.ensure_connection()
        except (DatabaseError, sqlite3.Error) as error:
            raise BadSetting(f"ADDICAT_DATA_DIR: cannot open {path}: {error}.") from None
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    import psycopg  # Slow to import, and a server on SQLite never needs it.

    try:
        # Outside the pool, which would retry for a while and then hide why it failed.
        holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        reason = str(error).splitlines()[0]
        raise BadSetting(f"DATABASE_URL: cannot reach PostgreSQL: {reason}") from None
    # The lock is a transaction's, since a pooler would hand a session's on to its next client.
    with holder, holder.transaction():
        # A migration may take any time. Which of these limits there are depends on PostgreSQL's version.
        limits = "^(lock|statement|transaction|idle_in_transaction_session)_timeout$"
        holder.execute("SELECT set_config(name, '0', true) FROM pg_settings WHERE name ~ %s", [limits])
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        yield

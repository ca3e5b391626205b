"""Backups of a SQLite installation. A backup is a copy of the database, with the key in one more table."""

import errno
import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError

from accounts.codes import digest
from addicat_service import environment
from addicat_service.environment import DATABASE_FILE, KEY_FILE

TABLE = "addicat_backup"
LOGS = [f"{DATABASE_FILE}-{ending}" for ending in ("wal", "shm", "journal")]
IN_USE = "A server or another command is using the database. Stop it first."


def back_up(target: Path, *, overwrite: bool) -> None:
    """Copies the database as it is at one moment. Servers go on writing meanwhile."""
    folder = environment.data_folder()
    if target.resolve() in [(folder / name).resolve() for name in (DATABASE_FILE, KEY_FILE, *LOGS)]:
        raise CommandError(f"{target} is one of the service's own files. Choose another name.")
    if target.exists() and not target.is_file():
        raise CommandError(f"{target} is not a file. Name the file to write.")
    if target.exists() and not overwrite:
        raise CommandError(f"{target} already exists. Choose another name, or add --overwrite.")
    key = str(settings.SECRET_KEY)
    with _explained(f"Cannot back up to {target}"), _draft_of(target) as draft, _open(draft) as copy:
        with _open(folder / DATABASE_FILE) as live:
            live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, which can be read from a read-only disk.
        copy.execute(f"CREATE TABLE IF NOT EXISTS {TABLE} (generated_key TEXT, key_digest TEXT)")
        copy.execute(f"INSERT INTO {TABLE} VALUES (?, ?)", [key, digest(key)])
        _check(copy, "The database")


def restore(source: Path, *, replace: bool) -> Path | None:
    """Makes a backup the installation's database, and returns the folder that keeps any that it replaces.

    The caller has the data folder to itself. One rename is the whole change, since the key travels in
    the database until `migrating.finish_restore` takes it out.
    """
    folder = environment.data_folder()
    database = folder / DATABASE_FILE
    if database.exists() and not replace:
        raise CommandError(f"{folder} already holds a database. Add --replace to set it aside.")
    with _explained(f"Cannot restore {source}"), _draft_of(database) as draft:
        shutil.copyfile(source, draft)
        with _open(draft) as copy:
            if not _keys(copy):
                raise CommandError(f"{source} was not made by `addicat backup`.")
            _check(copy, str(source))
        aside = _set_aside(folder) if database.exists() else None
        for name in LOGS:  # SQLite would apply the old database's log to the new one.
            (folder / name).unlink(missing_ok=True)
    return aside


def adopt_key() -> str | None:
    """If the database is a backup not yet in use, puts its key in place and returns the key's digest."""
    folder = environment.data_folder()
    with _open(folder / DATABASE_FILE) as database:
        key, key_digest = _keys(database) or (None, None)
    if key:  # Releases up to 0.2.0 left out a key that came from ADDICAT_SECRET_KEY.
        with _draft_of(folder / KEY_FILE) as draft:
            draft.write_text(key + "\n")
    return key_digest


def _set_aside(folder: Path) -> Path:
    """Copies the present database and key to a new folder."""
    try:
        with _open(folder / DATABASE_FILE, patience=0) as old:
            # Folds the log into the file, and fails if any program, of ours or not, has the database open.
            old.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise CommandError(IN_USE) from None
        # A damaged database is the usual reason to restore. It is kept as it is.
    aside = Path(tempfile.mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d}-", dir=folder))
    for name in (DATABASE_FILE, KEY_FILE, *LOGS):
        if (folder / name).exists():
            try:
                os.link(folder / name, aside / name)
            except OSError:
                (aside / name).touch(mode=0o600)
                shutil.copyfile(folder / name, aside / name)
                _sync_file(aside / name)
    _sync_folder(aside)
    return aside


def _open(path: Path, patience: float = 30) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=patience, isolation_level=None))


def _keys(database: sqlite3.Connection) -> tuple[str | None, str] | None:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [TABLE]).fetchone():
        return None
    keys: tuple[str | None, str] | None = database.execute(f"SELECT * FROM {TABLE}").fetchone()
    return keys


def _check(database: sqlite3.Connection, name: str) -> None:
    [finding] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise CommandError(f"{name} is damaged: {finding.splitlines()[-1]}.")


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"{failure}: {getattr(error, 'strerror', None) or error}.") from None


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """Yields a private file on the target's disk, which takes the target's place if the block succeeds."""
    with tempfile.TemporaryDirectory(prefix=".addicat-draft-", dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft
        _sync_file(draft)
        draft.replace(target)
    _sync_folder(target.parent)


def _sync_file(path: Path) -> None:
    with path.open("r+b") as file:  # Windows syncs only what is open for writing.
        os.fsync(file.fileno())


def _sync_folder(path: Path) -> None:
    """Flushes a folder's names to disk, except on Windows and some network disks, which cannot."""
    if sys.platform == "win32":
        return
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)

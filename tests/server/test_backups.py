"""`addicat backup` and `addicat restore`. A backup taken during play is among the faults."""

import errno
import fcntl
import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from addicat_service import environment
from addicat_service.operations import backups


class Installation:
    """A data folder whose database holds one word."""

    def __init__(self, folder, word):
        folder.mkdir()
        self.database, self.key = folder / "addicat.sqlite3", folder / "secret-key"
        self.key.write_text(f"{word} key\n")
        self.sql("PRAGMA journal_mode=WAL")
        self.sql(f"CREATE TABLE words AS SELECT '{word}', zeroblob(50000)")

    def sql(self, statement):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(statement).fetchall()

    def holds(self):
        backups.adopt_key()
        return self.sql("SELECT * FROM words")[0][0], self.key.read_text().strip()


@pytest.fixture
def use(tmp_path, monkeypatch, settings):
    def use(word):
        monkeypatch.setenv("ADDICAT_DATA_DIR", str(tmp_path / word))
        settings.SECRET_KEY = f"{word} key"
        return Installation(tmp_path / word, word)

    return use


@pytest.fixture
def backup(use, tmp_path):
    use("old")
    backups.back_up(tmp_path / "backup", overwrite=False)
    return tmp_path / "backup"


def test_a_restore_brings_back_data_and_key_privately_and_keeps_what_it_replaces(backup, use):
    new = use("new")

    backups.restore(backup, replace=True)

    assert new.holds() == ("old", "old key")
    assert [path.stat().st_mode & 0o077 for path in (backup, new.database, new.key)] == [0, 0, 0]
    [aside] = new.database.parent.glob("replaced-*")
    new.database, new.key = aside / new.database.name, aside / new.key.name
    assert new.holds() == ("new", "new key")


@pytest.mark.parametrize(("platform", "refusal"), [("win32", errno.EBADF), ("linux", errno.EINVAL)])
def test_backups_work_with_no_hard_links_where_only_a_writable_file_can_be_synced(
    use, tmp_path, monkeypatch, platform, refusal
):
    """These are imitations of Windows and of a network disk."""
    synced = set()

    def fsync(descriptor):
        if fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
            raise OSError(refusal, os.strerror(refusal))
        synced.add(os.fstat(descriptor).st_ino)

    def link(*paths):
        raise PermissionError

    monkeypatch.setattr(backups, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(os, "link", link)
    use("old")
    backups.back_up(tmp_path / "backup", overwrite=False)
    new = use("new")
    backups.restore(tmp_path / "backup", replace=True)

    assert new.holds() == ("old", "old key")
    aside = list(new.database.parent.glob("replaced-*/*"))
    assert len(aside) == 2
    assert {path.stat().st_ino for path in (tmp_path / "backup", new.database, new.key, *aside)} <= synced


def test_a_damaged_database_can_be_replaced(backup, use):
    new = use("new")
    new.database.write_text("not a database " * 100)

    backups.restore(backup, replace=True)

    assert new.holds() == ("old", "old key")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:20_000], "malformed"),
        (lambda data: data[:12_288] + b"\xff" * 4096 + data[16_384:], "damaged|malformed"),
        (lambda data: b"a letter " * 100, "not a database"),
        (lambda data: b"", "not made by"),
    ],
    ids=["cut short", "a bad page", "text", "empty"],
)
def test_a_bad_backup_is_refused_and_changes_nothing(backup, use, spoil, cause):
    new = use("new")
    backup.write_bytes(spoil(backup.read_bytes()))

    with pytest.raises(CommandError, match=cause):
        backups.restore(backup, replace=True)

    assert new.holds() == ("new", "new key")
    assert sorted(environment.data_folder().iterdir()) == [new.database, new.key]


def test_a_database_is_replaced_only_when_asked_and_when_nothing_has_it_open(backup, use):
    new = use("new")

    with pytest.raises(CommandError, match="--replace"):
        backups.restore(backup, replace=False)
    with closing(sqlite3.connect(new.database)) as other:
        other.execute("SELECT * FROM words").fetchall()
        with pytest.raises(CommandError, match="Stop it first"):
            backups.restore(backup, replace=True)

    assert new.holds() == ("new", "new key")


def test_a_backup_replaces_a_file_only_when_asked_and_never_one_of_the_services(backup, use):
    new, before = use("new"), backup.read_bytes()

    with pytest.raises(CommandError, match="--overwrite"):
        backups.back_up(backup, overwrite=False)
    with pytest.raises(CommandError, match="own files"):
        backups.back_up(new.key, overwrite=True)
    with pytest.raises(CommandError, match="No such file"):
        backups.back_up(backup.parent / "missing" / "backup", overwrite=True)
    assert backup.read_bytes() == before

    backups.back_up(backup, overwrite=True)
    assert b"new key" in backup.read_bytes()


def test_a_backup_that_fails_leaves_the_last_one_and_no_scraps(backup, use, tmp_path):
    new, before = use("new"), backup.read_bytes()
    new.database.write_bytes(new.database.read_bytes()[:20_000])

    with pytest.raises(CommandError, match="malformed"):
        backups.back_up(backup, overwrite=True)

    assert backup.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "new", "old"]


@pytest.mark.sqlite
@pytest.mark.first_run
def test_backing_up_the_wrong_folder_is_an_error_and_not_an_empty_backup(site):
    run = site.run("backup", "file")

    assert (run.returncode, "no database" in run.stderr, site.data.exists()) == (1, True, False)


@pytest.mark.sqlite
def test_a_restore_under_a_running_server_is_refused(server, shared_site, tmp_path):
    assert shared_site.run("backup", tmp_path / "backup").returncode == 0
    player = server.sign_up()

    run = shared_site.run("restore", tmp_path / "backup", "--replace")

    assert (run.returncode, "Stop it first" in run.stderr) == (1, True)
    player.get("/me")


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_with_postgresql_the_commands_point_to_its_own_tools(postgresql, command, tool):
    with pytest.raises(CommandError, match=tool):
        call_command(command, "file")

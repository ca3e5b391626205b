"""On SQLite, whatever may commit or checkpoint does so in its turn, and reads take none."""

import sqlite3
from contextlib import closing

import pytest
from django.core.files import locks
from django.db import IntegrityError
from django.db.utils import ConnectionHandler

from addicat_service import environment


@pytest.fixture
def database(tmp_path, django_db_blocker):
    """A connection with the service's settings to a file, whose table `cats` holds 1."""
    settings = environment._sqlite(lock_seconds=10) | {"NAME": str(tmp_path / "cats.sqlite3")}
    with django_db_blocker.unblock(), closing(ConnectionHandler({"default": settings})["default"]) as opened:
        opened.cursor().execute("CREATE TABLE cats (id integer PRIMARY KEY)")
        opened.cursor().execute("INSERT INTO cats VALUES (1)")
        yield opened


def is_taken(database):
    """Whether another process would have to wait for its turn."""
    with open(f"{database.settings_dict['NAME']}-queue", "ab") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def watch(database):
    """A list that notes, as SQLite starts each statement, whether the turn is taken."""
    seen = []
    database.connection.set_trace_callback(lambda sql: seen.append(is_taken(database)))
    return seen


@pytest.mark.parametrize(
    ("statement", "queues"),
    [
        ("INSERT INTO cats VALUES (2)", True),
        ("update cats SET id = 2", True),
        ("WITH old AS (SELECT 1) DELETE FROM cats WHERE id IN old", True),
        ("CREATE INDEX by_id ON cats (id)", True),
        ("PRAGMA wal_checkpoint", True),
        ("VACUUM", True),
        ("SELECT * FROM cats", False),
        ("PRAGMA foreign_keys = ON", False),
        ("CREATE TEMP TABLE kittens AS SELECT * FROM cats", False),
    ],
)
def test_a_statement_outside_a_transaction_queues_if_it_may_write(database, statement, queues):
    seen = watch(database)
    database.cursor().execute(statement)
    assert set(seen) == {queues}
    assert not is_taken(database)


def test_many_writes_queue_and_one_that_fails_ends_its_turn(database):
    seen = watch(database)
    with pytest.raises(IntegrityError):
        database.cursor().executemany("INSERT INTO cats VALUES (%s)", [[2], [1]])
    assert seen == [True, True]
    assert not is_taken(database)


def test_a_write_that_returns_rows_is_committed_before_its_turn_ends(database):
    cursor = database.cursor()
    cursor.execute("INSERT INTO cats VALUES (2), (3), (4) RETURNING id")
    with closing(sqlite3.connect(database.settings_dict["NAME"])) as other:
        assert other.execute("SELECT count(*) FROM cats").fetchone() == (4,)
    assert [cursor.fetchone(), cursor.fetchmany(1), cursor.fetchall()] == [(2,), [(3,)], [(4,)]]
    cursor.execute("SELECT min(id) FROM cats")
    assert list(cursor) == [(1,)]


def test_a_transaction_keeps_its_turn_through_its_commit(database):
    seen = watch(database)
    database.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    database.cursor().execute("DELETE FROM cats")
    database.commit()
    assert seen == [True] * 3
    assert not is_taken(database)


def test_a_commit_is_synced_through_the_drives_cache(database):
    found = [database.cursor().execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    assert found == [(2,), (1,)]

"""A database that goes away, is locked or runs out of room while people play."""

import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from functools import partial

import psycopg
import pytest

from tests.rigs import disk
from tests.rigs.client import at_once
from tests.rigs.crowd import Crowd
from tests.rigs.live import stream
from tests.rigs.processes import children_of
from tests.rigs.waiting import wait_until

pytestmark = pytest.mark.slow

# Far more clients than threads, so that a queue forms. Waiting in turn, the last would take this many waits.
QUEUE = 12
ONE_THREAD = {"ADDICAT_THREADS": "1"}


@contextmanager
def a_stream_that_outlives_it(server):
    """Opens a stream before the fault, and checks afterwards that a move still comes down it."""
    player = server.sign_up()
    game = player.post("/games", {"kind": "memory"}, expect=201).json()
    with stream(player, game) as watching:
        yield
        update = player.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()
        assert next(watching.updates())["events"] == update["events"]


def health(server):
    return [server.client().fetch(path).status for path in ("/healthz", "/readyz")]


def test_a_postgresql_restart_is_a_spell_of_prompt_503s(cluster, cluster_site, rounds):
    server = cluster_site.serve(env=ONE_THREAD)

    with Crowd(cluster_site, server, size=QUEUE) as crowd, a_stream_that_outlives_it(server):
        for number in rounds:
            crowd.play_on()
            cluster.stop()
            crowd.until_all_are_refused()
            assert health(server) == [200, 503]
            time.sleep(min(10 * number, 40))
            cluster.start()
            crowd.play_on(1)
            assert health(server) == [200, 200]

    assert max(crowd.refusals) < 12  # One wait for a connection is 3 seconds.
    assert crowd.lost_replies == 0
    assert cluster.password not in server.output


def test_a_quiet_server_drops_the_connections_that_a_restart_cut(cluster, cluster_site):
    player = cluster_site.serve().sign_up()
    at_once([partial(player.post, "/games", {"kind": "memory"}, expect=201)] * 30)  # Fills the pool.

    cluster.stop()
    cluster.start()
    listening = "SELECT 1 FROM pg_stat_activity WHERE application_name = %s"
    wait_until(lambda: cluster_site.sql(listening, "addicat listener"), "the listener")

    assert [player.get("/me", expect=None).status for _ in range(10)] == [200] * 10


@contextmanager
def locked(site):
    if url := site.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as holder:
            holder.execute("LOCK TABLE games_game IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(site.data / "addicat.sqlite3", timeout=60)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            yield


def test_a_locked_database_is_a_spell_of_prompt_503s(site, rounds):
    server = site.serve(env=ONE_THREAD | {"ADDICAT_LOCK_SECONDS": "1"})

    with Crowd(site, server, size=QUEUE) as crowd, a_stream_that_outlives_it(server):
        for _ in rounds:
            with locked(site):
                crowd.until_all_are_refused()
                assert server.client().fetch("/healthz").status == 200
            crowd.play_on(2)

    assert max(crowd.refusals) < QUEUE / 2
    assert crowd.lost_replies == 0


@pytest.mark.sqlite
@pytest.mark.first_run
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can set a limit on a running process.")
@pytest.mark.parametrize("way", ["a small disk if allowed", "a limit on files"])
def test_a_full_disk_refuses_moves_until_there_is_room(site, rounds, way):
    with disk.small_disk(site.data) as mounted:
        server = site.serve()

        def full():
            if mounted and way != "a limit on files":
                return disk.filled(site.data)
            return disk.files_limited([server.process.pid], 100_000)

        with Crowd(site, server) as crowd, a_stream_that_outlives_it(server):
            for _ in rounds:
                crowd.play_on()
                # Emptied, the write-ahead log has no old room to use again.
                site.sql("PRAGMA wal_checkpoint(TRUNCATE)")
                with full():
                    crowd.until_all_are_refused()
                crowd.play_on(1)

    assert crowd.lost_replies == 0
    assert "SQLITE_FULL" in server.output or "SQLITE_IOERR" in server.output


@pytest.mark.skipif(sys.platform != "linux", reason="PostgreSQL's processes are found in /proc.")
def test_a_postgresql_with_no_room_for_its_log_crashes_and_loses_no_move(cluster, cluster_site, rounds):
    server = cluster_site.serve()

    def crashes():
        return (cluster.folder / "log").read_text().count("reinitializing")

    # PostgreSQL has a code for a full disk, but calls a limit on files an internal error.
    with Crowd(cluster_site, server) as crowd, a_stream_that_outlives_it(server):
        for number in rounds:
            crowd.play_on()
            # It recovers by itself, in new processes that have no limit.
            with disk.files_limited(children_of(cluster.process.pid), 1_000_000, **cluster.owner):
                wait_until(lambda before=number: crashes() > before, "PostgreSQL to crash")
            crowd.play_on(1)

    assert crowd.refusals
    assert crowd.lost_replies == 0

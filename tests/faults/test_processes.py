"""Servers that die, stop and start while people play."""

import os
import signal
import sys

import pytest

from tests.rigs.crowd import Crowd
from tests.rigs.live import stream
from tests.rigs.metrics import METRICS_ON, sample
from tests.rigs.waiting import wait_until

pytestmark = pytest.mark.slow


@pytest.mark.skipif(sys.platform != "linux", reason="Workers are found in /proc.")
def test_a_killed_worker_is_replaced_and_loses_no_move_or_count(site, rounds):
    server = site.serve(workers=2, env=METRICS_ON)
    watcher = server.sign_up()
    game = watcher.post("/games", {"kind": "memory"}, expect=201).json()

    with Crowd(site, server) as crowd:
        for _ in rounds:
            crowd.play_on()
            with stream(watcher, game) as watching:
                assert sample(server, "addicat_waiting_clients") == 1
                counted = sample(server, "addicat_moves_total")
                victim = server.worker_holding(watching.socket)

                os.kill(victim, signal.SIGKILL)

                wait_until(lambda dead=victim: len(set(server.workers()) - {dead}) == 2, "a new worker")
                wait_until(lambda: sample(server, "addicat_waiting_clients") == 0, "its waiter to go")
                assert sample(server, "addicat_moves_total") >= counted
                assert f"Worker {victim} died" in server.output

    assert sample(server, "addicat_moves_total") >= sum(player.moves for player in crowd.players)


def test_every_acknowledged_move_survives_kill_9_of_the_whole_server(site, rounds):
    server = site.serve(workers=2)

    with Crowd(site, server) as crowd:
        for _ in rounds:
            crowd.play_on(10)
            server.kill()
            server.start()

    assert all(player.lost_replies for player in crowd.players)


@pytest.mark.first_run
def test_servers_that_migrate_at_once_share_their_clients_and_can_be_restarted_in_turn(site, rounds):
    servers = [site.serve(wait=False) for _ in range(3)]
    for server in servers:
        server.wait_until_ready()
    migrations = site.sql("SELECT app, name FROM django_migrations")
    assert len(migrations) == len(set(migrations))

    with Crowd(site, *servers, repeats=0.5) as crowd:
        for number in rounds:
            crowd.play_on(10)
            server = servers[number % len(servers)]
            server.stop()
            assert (server.process.returncode, server.log()) == (0, [])
            crowd.play_on()
            server.start()

    assert crowd.refusals == []

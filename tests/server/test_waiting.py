"""What a waiting client costs, and each way in which its wait ends."""

import resource
import select
import sys
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from http.client import IncompleteRead
from pathlib import Path

import psycopg
import pytest

from tests.rigs import postgresql as postgresql_rig
from tests.rigs.live import poll, stream
from tests.rigs.server import Site, serve_with
from tests.rigs.waiting import wait_until
from tests.server.steps import solo

SHORT_CLOCKS = {
    "live.waiting.HEARTBEAT_SECONDS": 0.2,
    "http.slow_clients.STALL_SECONDS": 0.5,
    "live.changes.TOKEN_CHECK_SECONDS": 0.2,
}


@pytest.fixture(scope="module")
def hasty_site(tmp_path_factory, shared_site):
    """It asks for `shared_site` so that its tests run on both databases."""
    with closing(Site(tmp_path_factory.mktemp("hasty-site"))) as site:
        yield site


@pytest.fixture(scope="module")
def hasty(hasty_site):
    return hasty_site.serve(command=serve_with(SHORT_CLOCKS))


def move(player, game):
    return player.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()


def heartbeats(pending, count):
    for _ in range(count):
        while (line := pending.response.readline()) != b":\n":
            assert line, "The stream ended."


@pytest.mark.slow
def test_a_poll_that_runs_out_gives_no_events_and_the_present_time(hasty):
    player, game = solo(hasty, turn_seconds=60)

    with poll(player, game, wait=1) as pending:
        update = pending.reply().json()

    assert update["events"] == []
    before, after = (datetime.fromisoformat(shown.pop("server_time")) for shown in (game, update["game"]))
    assert after - before >= timedelta(seconds=0.99)
    assert update["game"] == game


def test_a_poll_that_follows_on_calls_no_view_and_misses_no_move(hasty, hasty_site):
    player, game = solo(hasty)
    path = f"/games/{game['id']}/events?after={game['last_event']}&wait="
    for _ in range(2):  # News of the game's creation may still be on its way.
        player.get(f"{path}1")

    hasty_site.sql("UPDATE games_game SET deck_id = 'unnoticed' WHERE id = %s", game["id"])

    assert player.get(f"{path}1").json()["game"]["deck_id"] == "box"
    assert player.get(f"{path}31", expect=400)
    events = move(player, game)["events"]
    assert player.get(f"{path}30").json()["events"] == events


def test_heartbeats_do_not_call_the_view(hasty, hasty_site):
    player, game = solo(hasty)

    with stream(player, game) as pending:
        heartbeats(pending, 2)  # News of the game's creation may still be on its way.
        # From here on the view would answer 404, which ends a stream.
        hasty_site.sql("DELETE FROM games_seat WHERE game_id = %s", game["id"])
        heartbeats(pending, 4)

    player.get(f"/games/{game['id']}", expect=404)


@pytest.mark.parametrize("wait", [stream, poll])
def test_waiting_holds_a_seat_in_a_public_game(hasty, hasty_site, wait):
    player = hasty.sign_up()
    game = player.post("/games/match", {"kind": "war", "seat_count": 6}, expect=None).json()

    def held_for_long():
        query = "SELECT 1 FROM games_seat WHERE player_id = %s AND held_until > %s"
        return hasty_site.sql(query, player_id, hasty_site.moment(30))

    player_id = player.get("/me").json()["id"]
    with wait(player, game):
        for _ in range(2):
            soon = hasty_site.moment(10)
            hasty_site.sql("UPDATE games_seat SET held_until = %s WHERE player_id = %s", soon, player_id)
            wait_until(held_for_long, "the seat to be renewed", seconds=8)


@pytest.mark.parametrize("code", ["invalid_token", "token_expired"])
def test_a_waiter_whose_token_ends_is_dropped(hasty, hasty_site, code):
    player, game = solo(hasty)
    other, other_game = solo(hasty)

    with (
        poll(player, game) as polling,
        stream(player, game) as streaming,
        stream(other, other_game) as spared,
    ):
        heartbeats(streaming, 1)
        if code == "invalid_token":
            player.call("DELETE", "/tokens/current", expect=204)
        else:
            ending = hasty_site.moment(0), game["seats"][0]["player_id"]
            hasty_site.sql("UPDATE accounts_token SET expires_at = %s WHERE player_id = %s", *ending)

        assert polling.reply().json()["code"] == code
        assert list(streaming.updates()) == []
        assert move(other, other_game)["events"] == next(spared.updates())["events"]


def test_a_player_may_have_64_requests_waiting(hasty):
    player, game = solo(hasty)
    path = f"/games/{game['id']}"
    waiting = f"{path}/events?after={game['last_event']}&wait=1"

    with ExitStack() as stack:
        streams = [stack.enter_context(stream(player, game)) for _ in range(64)]

        for refused in (waiting, f"{path}/stream"):
            problem = player.get(refused, expect=409).json()
            assert (problem["code"], "64" in problem["detail"]) == ("too_many_waiting", True)
        assert player.get(f"{path}/events?wait=30").json()["events"]
        stack.enter_context(stream(*solo(hasty)))

        streams[0].close()
        wait_until(lambda: player.get(waiting, expect=None).status == 200, "the place to be free")


def test_a_client_that_stops_reading_is_dropped(hasty):
    player, game = solo(hasty, seed="s", memory={"pairs": 19})

    with ExitStack() as stack:
        stalled = stack.enter_context(stream(player, game, receive_buffer=1024))
        # The player's other places are filled, so a 409 shows that the stalled client still has its own.
        quiet = player.post("/games", {"kind": "memory"}, expect=201).json()
        for _ in range(62):
            stack.enter_context(stream(player, quiet))
        reading = stack.enter_context(stream(player, game)).updates()

        def dropped():
            nonlocal game
            update = move(player, game)
            game = update["game"]
            assert next(reading)["events"] == update["events"]
            probe = f"/games/{quiet['id']}/events?after={quiet['last_event']}&wait=1"
            return player.get(probe, expect=None).status == 200

        assert not dropped()
        wait_until(dropped, "the stalled client to be dropped")
        with pytest.raises((IncompleteRead, ConnectionError)):
            stalled.response.read()


@pytest.mark.parametrize("workers", [1, 2])
def test_shutdown_ends_streams_and_polls_cleanly(site, workers):
    server = site.serve(workers=workers)
    player, game = solo(server)

    with poll(player, game) as polling, stream(player, game) as streaming:
        player.get("/me")
        server.stop()

        # Requests that outstay a shutdown are cancelled, which cuts their replies and is logged.
        assert polling.reply().json()["events"] == []
        assert streaming.response.read() == b"retry: 1000\n\n"
    assert "ERROR" not in server.output


def test_a_stream_keeps_its_place_while_the_database_fails(site, postgresql):
    impatient = {"DATABASE_URL": site.environment["DATABASE_URL"] + "?options=-c%20lock_timeout%3D100"}
    server = site.serve(command=serve_with(SHORT_CLOCKS), env=impatient)
    player, game = solo(server)

    with stream(player, game) as pending:
        updates = pending.updates()
        update = move(player, game)
        assert next(updates)["events"] == update["events"]
        with psycopg.connect(site.environment["DATABASE_URL"]) as blocker:
            blocker.execute("LOCK TABLE games_game")
            site.sql("SELECT pg_notify('addicat_games', %s)", game["id"])
            wait_until(lambda: server.output.count("The database failed") >= 2, "a second try")

        assert move(player, update["game"])["events"] == next(updates)["events"]
    assert server.output.count("Settling deadlines failed") <= 1


def test_a_change_made_while_nobody_listened_still_arrives(hasty, hasty_site, postgresql):
    player, game = solo(hasty)
    listeners = (
        "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'addicat listener'"
    )
    wait_until(lambda: hasty_site.sql(f"SELECT 1 {listeners}"), "the listener")

    with stream(player, game) as pending:
        assert hasty_site.sql(f"SELECT pg_terminate_backend(pid, 5000) {listeners}") == [(True,)]

        assert move(player, game)["events"] == next(pending.updates())["events"]


def threads_and_connections(site, server):
    process = Path(f"/proc/{server.process.pid}")
    if postgresql_rig.running:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        connections = len(site.sql(f"SELECT 1 FROM pg_stat_activity WHERE {others}"))
    else:
        connections = sum(file.resolve().suffix == ".sqlite3" for file in (process / "fd").iterdir())
    return len(list((process / "task").iterdir())), connections


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Threads are counted in /proc.")
def test_2000_waiting_clients_add_no_threads_or_connections(site):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))  # The usual allowance, for the server to raise.
    try:
        server = site.serve(env={"ADDICAT_THREADS": "1"})
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    tables = [solo(server) for _ in range(40)]
    player, game = solo(server)
    threads, _ = threads_and_connections(site, server)

    with ExitStack() as stack:
        streams = [stack.enter_context(stream(*table)) for table in tables for _ in range(40)]
        polls = [stack.enter_context(poll(*table)) for table in tables for _ in range(10)]
        for _ in range(20):
            game = move(player, game)["game"]

        threads_now, connections_now = threads_and_connections(site, server)
        assert threads_now <= threads
        # The request thread and the worker's six chores have one each, at most.
        assert connections_now <= 7
        answered = select.poll()
        for pending in polls:
            answered.register(pending.socket, select.POLLIN)
        assert not answered.poll(0)
        events = move(*tables[-1])["events"]
        assert all(pending.reply().json()["events"] == events for pending in polls[-10:])
        assert all(next(pending.updates())["events"] == events for pending in streams[-40:])

"""The service through a real PgBouncer, and a listener that hears nothing."""

import signal
import time
from contextlib import closing

import psycopg
import pytest
from django.db import connection

from accounts.plain_sql import prepared_cursor
from tests.rigs.crowd import Crowd
from tests.rigs.live import poll, stream, updates_in
from tests.rigs.metrics import METRICS_ON, sample
from tests.rigs.pgbouncer import PgBouncer
from tests.rigs.server import serve_with
from tests.rigs.waiting import wait_until
from tests.server.steps import solo

pytestmark = pytest.mark.postgresql

DIRECT = "ADDICAT_DIRECT_DATABASE_URL"
QUICK_PROBES = serve_with({"live.changes.PROBE_SECONDS": 0.1})


@pytest.fixture
def pool(postgresql, site, request):
    """Points the site at a pooler, by default in transaction mode, and gives the database's own address."""
    direct = site.environment["DATABASE_URL"]
    # No session starts in UTC, so a time zone that is lost between transactions shows.
    site.sql(f"ALTER DATABASE {direct.rpartition('/')[2]} SET timezone = 'Asia/Tokyo'")
    with closing(PgBouncer(postgresql, getattr(request, "param", "transaction"))) as pooler:
        site.environment["DATABASE_URL"] = pooler.url(direct)
        yield direct


def check_that_a_move_is_heard(followed, played):
    player, game = solo(followed)
    with stream(player, game) as streaming, poll(player, game) as polling:
        time.sleep(0.2)  # Lets both be parked.
        update = played.client(player.token).post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()
        streaming.socket.settimeout(10)
        assert next(updates_in(streaming.response))["events"] == update["events"]
        assert polling.reply().json()["events"] == update["events"]


@pytest.mark.slow
@pytest.mark.pgbouncer
@pytest.mark.first_run
def test_servers_start_together_and_carry_a_crowd_and_its_streams(site, pool):
    servers = [site.serve(env={DIRECT: pool}, wait=False) for _ in range(2)]
    for server in servers:
        server.wait_until_ready()

    with Crowd(site, *servers) as crowd:
        crowd.play_on(20)
        check_that_a_move_is_heard(*servers)

    assert crowd.refusals == []
    assert [server.log() for server in servers] == [[], []]
    locks = "pg_locks JOIN pg_database ON pg_database.oid = database WHERE datname = current_database()"
    wait_until(lambda: not site.sql(f"SELECT 1 FROM {locks} AND locktype = 'advisory'"), "no lock", 10)


@pytest.mark.pgbouncer
@pytest.mark.parametrize("pool", ["session"], indirect=True)
def test_session_mode_needs_no_direct_address(site, pool):
    server = site.serve()

    check_that_a_move_is_heard(server, server)

    assert server.log() == []


@pytest.mark.pgbouncer
def test_every_shared_session_keeps_the_lock_timeout_and_the_time_zone(site, pool):
    server = site.serve(env={DIRECT: pool, "ADDICAT_LOCK_SECONDS": "1"})
    player, game = solo(server)
    path, move = f"/games/{game['id']}", game["legal_moves"][0]
    others = "datname = current_database() AND pid <> pg_backend_pid()"

    with psycopg.connect(pool, autocommit=True) as blocker:
        # PgBouncer replaces these with sessions on which the service has set nothing.
        blocker.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
        wait_until(lambda: player.get(path, expect=None).status == 200, "new sessions")
        with blocker.transaction():
            blocker.execute("SELECT 1 FROM games_game FOR UPDATE")
            player.post(f"{path}/moves", move, expect=503)
    assert "55P03" in server.output  # PostgreSQL's code for a lock that was waited for in vain.

    assert player.get(path).json()["created_at"] == game["created_at"]


@pytest.mark.pgbouncer
def test_an_export_and_repeated_reads_survive_a_new_session_for_every_transaction(site, postgresql):
    direct = site.environment["DATABASE_URL"]
    with closing(PgBouncer(postgresql, "transaction", "server_reset_query_always = 1")) as pooler:
        player, game = solo(site.serve(env={"DATABASE_URL": pooler.url(direct), DIRECT: direct}))

        assert {player.get(f"/games/{game['id']}").json()["id"] for _ in range(20)} == {game["id"]}
        assert [record["game"]["id"] for record in player.get("/me/export").json()["games"]] == [game["id"]]


@pytest.mark.pgbouncer
@pytest.mark.parametrize("fault", ["no direct address", "another database"])
def test_a_listener_that_hears_nothing_is_loud_and_moves_still_arrive(site, pool, postgresql, fault):
    direct = postgresql.url("postgres") if fault == "another database" else ""
    server = site.serve(env=METRICS_ON | {DIRECT: direct}, command=QUICK_PROBES, wait=False)
    server.wait_until_announced()

    wait_until(lambda: sample(server, "addicat_deaf_listeners") == 1, "the metric")

    ready = server.client().fetch("/readyz")
    assert (ready.status, DIRECT in ready.body.decode()) == (503, True)
    assert any(line["level"] == "ERROR" and DIRECT in line["message"] for line in server.log())
    check_that_a_move_is_heard(server, server)


@pytest.mark.slow
def test_a_stalled_server_is_not_taken_for_deaf_and_a_deaf_one_recovers(site, postgresql):
    direct = site.environment["DATABASE_URL"]
    role = direct.rpartition("/")[2]
    site.sql(f"CREATE ROLE {role} LOGIN PASSWORD '{postgresql.password}'")
    env = METRICS_ON | {DIRECT: direct.replace("//addicat:", f"//{role}:")}
    server = site.serve(env=env, command=serve_with({"live.changes.PROBE_SECONDS": 0.2}))
    check_that_a_move_is_heard(server, server)

    server.process.send_signal(signal.SIGSTOP)
    time.sleep(2)
    server.process.send_signal(signal.SIGCONT)
    check_that_a_move_is_heard(server, server)
    assert server.log() == []

    site.sql(f"ALTER ROLE {role} NOLOGIN")
    site.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = %s", role)
    wait_until(lambda: server.client().fetch("/readyz").status == 503, "the alarm")
    site.sql(f"ALTER ROLE {role} LOGIN")
    wait_until(lambda: sample(server, "addicat_deaf_listeners") == 0, "the alarm to end")
    assert server.client().fetch("/readyz").status == 200


@pytest.mark.django_db
@pytest.mark.slow
def test_a_direct_connection_keeps_its_plans_and_its_settings():
    with prepared_cursor() as cursor:
        for _ in range(4):
            cursor.execute("SELECT current_setting(%s), current_setting('plan_cache_mode')", ["lock_timeout"])
        assert cursor.fetchone() == ("10s", "force_generic_plan")
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_prepared_statements WHERE statement LIKE '%plan_cache_mode%'")
        assert cursor.fetchone() == (1,)

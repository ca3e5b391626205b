"""Health checks, metrics, request ids, the request log and HTTPS, on real servers."""

import re
import sqlite3
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pytest

from addicat_service.server import launch
from tests.rigs.client import at_once
from tests.rigs.live import poll, stream
from tests.rigs.metrics import METRICS_ON, TOKEN, sample, scrape
from tests.rigs.server import Site
from tests.rigs.waiting import wait_until
from tests.server.steps import solo

pytestmark = pytest.mark.sqlite

MOVES = "/api/v1/games/<id:game_id>/moves"
HTTPS = {
    "ADDICAT_HTTPS": "on",
    "ADDICAT_TRUSTED_PROXIES": "127.0.0.1",
    "ADDICAT_ALLOWED_HOSTS": "cards.example.org",
}


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("watched-site"))) as site:
        yield site.serve(workers=2, env=METRICS_ON | {"ADDICAT_LOG_REQUESTS": "on"})


def test_metrics_are_closed_until_a_token_is_set(server):
    assert server.client().fetch("/metrics", headers={"Authorization": "Bearer "}).status == 404


@pytest.mark.parametrize("sent", ["", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer é"])
@pytest.mark.slow
def test_metrics_need_their_token(watched, sent):
    reply = watched.client().fetch("/metrics", headers={"Authorization": sent})

    assert reply.status == 401
    assert b"addicat_" not in reply.body


def test_every_worker_reports_the_totals_of_all(watched):
    def figures():
        return [
            sample(watched, "addicat_moves_total"),
            sample(watched, "addicat_requests_total", method="POST", route=MOVES, status="200"),
            sample(watched, "addicat_requests_total", method="POST", route=MOVES, status="409"),
            sample(watched, "addicat_request_seconds_count", route=MOVES),
        ]

    def play(player, game):
        for move in game["legal_moves"][:2]:  # The second is for a turn that has passed.
            player.post(f"/games/{game['id']}/moves", move, expect=None)

    before, tables = figures(), [solo(watched) for _ in range(12)]

    at_once([partial(play, *table) for table in tables])

    for after in at_once([figures] * 6):
        assert [now - then for now, then in zip(after, before, strict=True)] == [12, 12, 12, 24]
    assert tables[0][1]["id"] not in scrape(watched)


def test_waiting_clients_are_counted_while_they_wait_and_not_as_slow_replies(watched):
    player, game = solo(watched)
    events = "/api/v1/games/<id:game_id>/events"

    with ExitStack() as stack:
        polling = stack.enter_context(poll(player, game))
        for _ in range(4):
            stack.enter_context(stream(player, game))
        wait_until(lambda: sample(watched, "addicat_waiting_clients") == 5, "five waiters")
        player.post(f"/games/{game['id']}/moves", game["legal_moves"][0])
        polling.reply()

    wait_until(lambda: sample(watched, "addicat_waiting_clients") == 0, "no waiters")
    assert sample(watched, "addicat_requests_total", route=events) == 1
    assert sample(watched, "addicat_request_seconds_count", route=events) == 0


def test_a_killed_servers_metrics_are_cleared_away_and_a_live_ones_are_not(tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "MEMORY", str(tmp_path))
    monkeypatch.setattr(launch, "NEW_SECONDS", -1)
    (tmp_path / "addicat-metrics-killed").mkdir()
    (tmp_path / "addicat-metrics-killed/lock").touch()

    with launch.metrics_folder() as first, launch.metrics_folder() as second:
        assert set(tmp_path.iterdir()) == {Path(first), Path(second)}
    assert list(tmp_path.iterdir()) == []


def test_a_request_is_logged_once_by_its_id_and_route(watched):
    reply = watched.client().fetch("/api/v1/class-codes/SECRETXYZ?name=Sam", headers={"X-Request-ID": "lb-7"})

    assert reply.headers["X-Request-ID"] == "lb-7"
    [line] = [line for line in watched.log() if line.get("request_id") == "lb-7"]
    assert (line["method"], line["status"]) == ("GET", 404)
    assert re.fullmatch(r"/api/v1/class-codes/<.*>", line["route"])
    assert not re.search("SECRETXYZ|Sam", watched.output + scrape(watched))


def test_requests_are_not_logged_unless_asked(server):
    request_id = server.client().get("/game-kinds").headers["X-Request-ID"]

    assert request_id not in server.output


@pytest.mark.parametrize("offered", ["", "Sam Morel", '"}', "é", "x" * 129], ids=len)
@pytest.mark.parametrize("path", ["/healthz", "/api/v1/me", "/nowhere"])
def test_an_unfit_request_id_is_replaced(server, path, offered):
    reply = server.client().fetch(path, headers={"X-Request-ID": offered})

    assert re.fullmatch("[0-9a-f]{16}", reply.headers["X-Request-ID"])


def test_a_failure_is_logged_by_its_request_id_and_quotes_no_row(watched):
    player, game = solo(watched)
    with closing(sqlite3.connect(watched.folder / "data/addicat.sqlite3", timeout=30)) as database:
        database.execute(
            f"CREATE TRIGGER refuse BEFORE INSERT ON games_logentry WHEN new.game_id = '{game['id']}'"
            " BEGIN SELECT RAISE(ABORT, 'Failing row contains (Morel)'); END"
        )

    failed = player.post(f"/games/{game['id']}/moves", game["legal_moves"][0], expect=500)

    [line] = [line for line in watched.log() if line["level"] == "ERROR"]
    assert (line["route"], line["request_id"]) == (MOVES, failed.headers["X-Request-ID"])
    assert line["exceptions"][-1]["type"] == "sqlite3.IntegrityError (SQLITE_CONSTRAINT_TRIGGER)"
    assert "Morel" not in watched.output


def test_a_server_with_no_free_thread_is_alive_and_finishes_its_move_on_shutdown(site):
    server = site.serve(env={"ADDICAT_THREADS": "1"})
    player, game = solo(server)

    with closing(sqlite3.connect(site.data / "addicat.sqlite3")) as holder, player.connect() as moving:
        holder.execute("BEGIN IMMEDIATE")
        body = '{"type": "flip", "position": 0, "seat": 0, "turn": 0}'
        moving.sendall(
            f"POST /api/v1/games/{game['id']}/moves HTTP/1.1\r\nHost: h\r\nContent-Type: application/json\r\n"
            f"Authorization: Bearer {player.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        for _ in range(3):
            assert server.client().fetch("/healthz").status == 200
        server.process.terminate()
        server.wait_until_port_is_free()
        holder.rollback()

        assert moving.recv(100).startswith(b"HTTP/1.1 200")
    assert server.process.wait(30) == 0


def test_the_settings_for_https_pass_djangos_deployment_check(site):
    run = site.run("check", "--deploy", "--fail-level", "WARNING", env=HTTPS)

    assert run.stdout == "System check identified no issues (2 silenced).\n", run.stderr


def test_with_https_on_only_health_checks_answer_over_plain_http(site):
    client = site.serve(env=HTTPS | METRICS_ON).client()
    host = {"Host": "cards.example.org"}

    assert [client.fetch(path).status for path in ("/healthz", "/readyz", "/metrics")] == [200, 200, 401]
    assert client.fetch("/admin/", headers=host).headers["Location"] == "https://cards.example.org/admin/"
    secure = client.fetch("/admin/login/", headers=host | {"X-Forwarded-Proto": "https"})
    assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "; Secure" in secure.headers["Set-Cookie"]

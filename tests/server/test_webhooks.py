"""Webhooks, from a real server to receivers that take them, fail, hang or redirect."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from standardwebhooks import Webhook

from tests.rigs.metrics import METRICS_ON, sample
from tests.rigs.receiver import SECRET
from tests.rigs.server import ROOT, serve_with
from tests.rigs.waiting import wait_until


class Receiver(ThreadingHTTPServer):
    """Answers with `status`. With None it drips a reply that never ends."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.status, self.tries, self.closing = 204, [], threading.Event()
        self.env = {
            "ADDICAT_WEBHOOK_URL": f"http://127.0.0.1:{self.server_port}/hooks?app=1",
            "ADDICAT_WEBHOOK_SECRET": SECRET,
            **METRICS_ON,
        }

    def taken(self):
        return {key: body for key, path, status, body in self.tries if status == 204}

    def handle_error(self, *_):
        """The sender hangs up on a reply that drips."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = Webhook(SECRET).verify(
            self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)
        )
        status = self.server.status
        self.server.tries.append((self.headers["webhook-id"], self.path, status, body))
        while status is None and not self.server.closing.wait(0.1):
            self.wfile.write(b"H")
        self.send_response(status or 500)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        yield receiver
        receiver.closing.set()
        receiver.shutdown()


def end_a_game(player):
    game = player.post("/games", {"kind": "memory"}, 201).json()
    player.post(f"/games/{game['id']}/moves", game["legal_moves"][0])
    return player.post(f"/games/{game['id']}/stop").json()


def test_each_type_arrives_signed_with_ids_and_no_name(site, receiver):
    server = site.serve(env=receiver.env, command=serve_with({"live.changes.TOKEN_CHECK_SECONDS": 0.2}))
    sessions = [server.client().post("/players", {"display_name": "Samira"}, 201).json() for _ in range(2)]
    ann, ben = (server.client(session["token"]) for session in sessions)
    ann_id, ben_id = (session["player"]["id"] for session in sessions)
    game = ann.post("/games", {"kind": "war"}, 201).json()
    ben.post("/games/join", {"code": game["join_code"]})
    site.sql("UPDATE games_seat SET heard_at = %s WHERE player_id = %s", site.moment(-60), ben_id)
    wait_until(receiver.taken, "a turn")
    ann.post(f"/games/{game['id']}/resign")
    again = ann.post(f"/games/{game['id']}/rematch").json()
    ben.call("DELETE", "/me", expect=204)

    wait_until(lambda: len(receiver.taken()) == 4 and not site.sql("SELECT 1 FROM games_webhook"), "the rest")

    assert {body["type"]: body["data"] for body in receiver.taken().values()} == {
        "your_turn": {"player_ids": [ben_id], "game_id": game["id"]},
        "game_ended": {"player_ids": sorted([ann_id, ben_id]), "game_id": game["id"]},
        "invited": {"player_ids": [ben_id], "game_id": again["id"]},
        "player_erased": {"player_ids": [ben_id]},
    }
    assert {tuple(body) for body in receiver.taken().values()} == {("type", "timestamp", "data")}


@pytest.mark.slow
@pytest.mark.parametrize(
    "status",
    [pytest.param(500, marks=pytest.mark.sqlite), pytest.param(307, marks=pytest.mark.sqlite), None],
    ids=["fails", "redirects", "hangs"],
)
def test_a_bad_receiver_holds_up_no_move_and_gets_its_webhook_later(site, receiver, status):
    receiver.status = status
    impatient = serve_with({"webhooks.TIMEOUT_SECONDS": 3})
    server = site.serve(env=receiver.env | {"ADDICAT_THREADS": "1"}, command=impatient)
    player = server.sign_up()
    first = end_a_game(player)
    wait_until(lambda: receiver.tries, "a first try")

    second = end_a_game(player)

    assert sample(server, "addicat_webhooks_queued") == 2
    wait_until(lambda: sample(server, "addicat_webhook_tries_total", outcome="failed"), "a failure")
    receiver.status = 204
    wait_until(lambda: not sample(server, "addicat_webhooks_queued"), "the retries")
    assert {body["data"]["game_id"] for body in receiver.taken().values()} == {first["id"], second["id"]}
    assert receiver.tries[0][0] in receiver.taken()
    assert {path for _, path, *_ in receiver.tries} == {"/hooks?app=1"}


def test_the_queue_drops_the_oldest_past_its_bound_and_those_three_days_old(site, receiver):
    receiver.status = 500
    server = site.serve(env=receiver.env, command=serve_with({"webhooks.MOST_QUEUED": 3}))
    player = server.sign_up()
    games = [end_a_game(player)["id"] for _ in range(5)]

    def queued():
        rows = site.sql("SELECT CAST(data AS text) FROM games_webhook ORDER BY id")
        return [json.loads(data)["game_id"] for (data,) in rows]

    wait_until(lambda: queued() == games[2:], "the oldest to go")
    for (key,) in site.sql("SELECT id FROM games_webhook"):  # All at once could deadlock with the sender.
        site.sql("UPDATE games_webhook SET created_at = %s WHERE id = %s", site.moment(-3 * 86_400), key)
    wait_until(lambda: not queued(), "the rest to be given up")
    assert sample(server, "addicat_webhook_tries_total", outcome="dropped") == 5


def test_with_no_url_nothing_is_stored(shared_site, server):
    end_a_game(server.sign_up())
    assert shared_site.sql("SELECT 1 FROM games_webhook") == []


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [
        ("ftp://127.0.0.1/", SECRET, "ADDICAT_WEBHOOK_URL"),
        ("http://me:hidden@127.0.0.1/", SECRET, "ADDICAT_WEBHOOK_URL"),
        ("http://:hidden@127.0.0.1/", SECRET, "ADDICAT_WEBHOOK_URL"),
        ("http://127.0..1/hidden", SECRET, "ADDICAT_WEBHOOK_URL"),
        ("http://127.0.0.1/", "", "ADDICAT_WEBHOOK_SECRET"),
        ("http://127.0.0.1/", "hidden words", "ADDICAT_WEBHOOK_SECRET"),
    ],
)
def test_a_bad_setting_is_named_and_not_repeated(site, url, secret, named):
    run = site.run("check", env={"ADDICAT_WEBHOOK_URL": url, "ADDICAT_WEBHOOK_SECRET": secret})
    assert (run.returncode, run.stderr.split()[1], "hidden" in run.stderr) == (1, named, False)


@pytest.mark.sqlite
def test_the_example_receiver_prints_a_webhook_and_refuses_a_forgery(site):
    command = [sys.executable, "-I", "-S", ROOT / "examples/webhooks.py", "0"]
    secret = {"ADDICAT_WEBHOOK_SECRET": SECRET}
    with subprocess.Popen(command, env=os.environ | secret, stdout=subprocess.PIPE, text=True) as example:
        try:
            url = example.stdout.readline().split()[-1]
            with pytest.raises(HTTPError, match="401"):
                urlopen(url, b'{"type": "forged"}')
            game = end_a_game(site.serve(env=secret | {"ADDICAT_WEBHOOK_URL": url}).sign_up())
            kind, _, data = example.stdout.readline().partition(" ")
        finally:
            example.kill()
    assert (kind, json.loads(data)["game_id"]) == ("game_ended", game["id"])

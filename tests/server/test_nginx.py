"""The service behind a real nginx that runs the shipped configuration, and one that is set wrong."""

import json
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from addicat_service.api.core.fields import ROSTER_BYTES
from tests.rigs.client import Client, checked
from tests.rigs.live import updates_in
from tests.rigs.metrics import METRICS_ON, TOKEN
from tests.rigs.nginx import HOST, Nginx
from tests.rigs.server import ROOT, Site
from tests.rigs.waiting import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.nginx]

HTTPS = {"ADDICAT_HTTPS": "on", "ADDICAT_TRUSTED_PROXIES": "127.0.0.1", "ADDICAT_ALLOWED_HOSTS": HOST}
# A server whose exports stop at their first game until a file named `go` appears.
SERVE_WITH_HELD_EXPORTS = f"""
import os, sys, time; sys.path.insert(0, {str(ROOT)!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
import django; django.setup()
from addicat_service.api import exports
def held(*arguments, show=exports._show_record):
    while not os.path.exists("go"):
        time.sleep(0.02)
    return show(*arguments)
exports._show_record = held
from addicat_service.command import main; main()
"""


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("nginx-site"))) as site:
        env = HTTPS | METRICS_ON | {"ADDICAT_RATE_LIMITS": "on"}
        server = site.serve(env=env, command=(sys.executable, "-c", SERVE_WITH_HELD_EXPORTS, "serve"))
        with closing(Nginx(server.port)) as nginx:
            yield SimpleNamespace(site=site, server=server, nginx=nginx)


def sign_up(nginx, **account):
    return nginx.client(nginx.client().post("/players", account, expect=201).json()["token"])


def signed(client):
    return {"Authorization": f"Bearer {client.token}"}


def test_plain_http_leads_to_https_which_offers_http_2_and_keeps_the_links_secure(behind):
    plain = Client(f"http://127.0.0.1:{behind.nginx.plain_port}").fetch("/a?b", headers={"Host": HOST})
    assert (plain.status, plain.headers["Location"]) == (308, f"https://{HOST}/a?b")

    player = sign_up(behind.nginx)
    for _ in range(2):
        player.post("/games", {"kind": "memory"}, expect=201)
    assert player.get("/games?limit=1").json()["next"].startswith(f"{player.url}/api/v1/games?")

    behind.nginx.trust.set_alpn_protocols(["h2"])
    with player.connect() as connection:
        behind.nginx.trust.set_alpn_protocols(["http/1.1"])
        assert connection.selected_alpn_protocol() == "h2"


def test_the_largest_roster_passes_and_a_larger_one_gets_the_services_own_refusal(behind):
    teacher = sign_up(behind.nginx, username="head", password="three plus four")
    school = teacher.post("/schools", {"name": "Oak"}, expect=201).json()
    path = f"/api/v1/schools/{school['id']}/roster"
    rows = b"First name,Last name,Class\nAnn,Lee,Year 2\nBram,Fox,Year 2\n"
    largest = (rows + (b" " * 9999 + b"\n") * 1100)[:ROSTER_BYTES]

    imported = teacher.fetch(path, "POST", largest, signed(teacher))
    refused = teacher.fetch(path, "POST", largest + b" ", signed(teacher))

    assert imported.status == 200, imported.body
    assert {pupil["first_name"] for pupil in teacher.pages(f"/schools/{school['id']}/pupils")} == {
        "Ann",
        "Bram",
    }
    assert (refused.status, refused.json()["code"]) == (413, "body_too_large")


def test_a_stream_and_a_long_poll_bring_a_move(behind):
    player = sign_up(behind.nginx)
    game = player.post("/games", {"kind": "memory"}, expect=201).json()
    path, after = f"/api/v1/games/{game['id']}", f"after={game['last_event']}"

    def both_wait():
        metrics = behind.server.client().fetch("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
        return b"\naddicat_waiting_clients 2.0" in metrics.body

    with (
        closing(player.send(f"{path}/stream?{after}", headers=signed(player))) as stream,
        closing(player.send(f"{path}/events?{after}&wait=30", headers=signed(player))) as poll,
    ):
        wait_until(both_wait, "the stream and the poll to wait")
        move = player.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()

        assert next(updates_in(stream.getresponse()))["events"] == move["events"]
        assert checked("GET", f"{path}/events", poll.getresponse()).json()["events"] == move["events"]


def test_an_export_begins_to_arrive_before_it_is_whole(behind):
    player = sign_up(behind.nginx)
    game = player.post("/games", {"kind": "memory"}, expect=201).json()

    with closing(player.send("/api/v1/me/export", headers=signed(player))) as download:
        try:
            response = download.getresponse()
            beginning = response.read(1)
        finally:
            (behind.site.folder / "go").touch()
        export = json.loads(beginning + response.read())

    assert [record["game"]["id"] for record in export["games"]] == [game["id"]]


def test_guesses_are_counted_by_the_clients_own_address_whatever_it_claims(behind):
    def guess(address, claimed):
        client = behind.nginx.client(address=address)
        return client.fetch("/api/v1/class-codes/AAAAAAAAA", headers={"X-Forwarded-For": claimed}).status

    behind.site.sql("DELETE FROM accounts_attempts")
    assert guess("127.0.0.2", "127.0.0.3") == 404
    behind.site.sql("UPDATE accounts_attempts SET count = 500")

    assert guess("127.0.0.2", "127.0.0.4") == 429
    assert guess("127.0.0.3", "127.0.0.2") == 404


def test_a_redirect_for_ever_is_logged_once_with_its_cure(site):
    server = site.serve(env=HTTPS)
    # As behind a container's published port, where the proxy does not arrive from 127.0.0.1.
    from_elsewhere = {"proxy_http_version": "proxy_bind 127.0.0.9; proxy_http_version"}
    assert server.client().fetch("/", headers={"Host": HOST}).status == 301
    assert server.log() == []

    with closing(Nginx(server.port, from_elsewhere)) as nginx:
        assert [nginx.client().fetch("/").status for _ in range(3)] == [301] * 3
        [line] = server.log()
        assert "add 127.0.0.9 to ADDICAT_TRUSTED_PROXIES" in line["message"]

        server.environment["ADDICAT_TRUSTED_PROXIES"] = "127.0.0.9"
        server.restart()
        assert nginx.client().fetch("/").status == 200
        assert server.log() == []

    with closing(Nginx(server.port, from_elsewhere | {"proxy_set_header X-Forwarded-Proto": "#"})) as nginx:
        assert nginx.client().fetch("/").status == 301
    [line] = server.log()
    assert "no X-Forwarded-Proto" in line["message"]

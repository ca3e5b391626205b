"""The limits on the time and the memory of a request that is slow to arrive, or whose reply is not read."""

import json
import select
from contextlib import ExitStack, closing
from http.client import HTTPResponse

import psutil
import pytest

from addicat_service.server.http import slow_clients
from addicat_service.server.http.slow_clients import body_deadline
from tests.rigs.server import Site, serve_with
from tests.rigs.stalls import KIB, LARGE_FILE, MIB, Stallers, head, upload_slowly, ways_to_stall, wide_roster
from tests.rigs.waiting import wait_until

SHORT_CLOCKS = {
    "http.protocol.HEAD_SECONDS": 2,
    "http.protocol.CHECK_SECONDS": 0.1,
    "http.slow_clients.SILENCE_SECONDS": 2.5,
    "http.slow_clients.UNREAD_SECONDS": 1,
    "launch.KEEP_ALIVE_SECONDS": 1,
}
# No clock runs out, so only a budget can drop a client.
LONG_CLOCKS = {
    "http.protocol.HEAD_SECONDS": 600,
    "http.protocol.LAG_SECONDS": 60,
    "http.slow_clients.SILENCE_SECONDS": 600,
    "http.slow_clients.UNREAD_SECONDS": 600,
    "http.front.LINGER_SECONDS": 0.1,
    "http.slow_clients.MOST_AWAITED": 400,
}


@pytest.fixture(scope="module")
def own_site(tmp_path_factory, migrated_site):
    with closing(Site(tmp_path_factory.mktemp("stalls"), like=migrated_site)) as site:
        yield site


@pytest.fixture(scope="module")
def hasty(own_site):
    return own_site.serve(command=serve_with(SHORT_CLOCKS))


@pytest.fixture(scope="module")
def patient(own_site):
    return own_site.serve(command=serve_with(LONG_CLOCKS))


def stall(server, way):
    return closing(Stallers(server, *ways_to_stall(server.sign_up().token)[way]))


def reply_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.headers, response.read()


def makes_a_move(server):
    player = server.sign_up()
    game = player.post("/games", {"kind": "memory"}, expect=201).json()
    return player.post(f"/games/{game['id']}/moves", game["legal_moves"][0], expect=None).status == 200


@pytest.mark.slow
def test_a_client_is_dropped_however_it_stalls_and_drips(hasty):
    with ExitStack() as stack:
        crowds = {way: stack.enter_context(stall(hasty, way)) for way in ways_to_stall("")}
        for crowd in crowds.values():
            crowd.add(1)

        def all_are_dropped():
            for crowd in crowds.values():
                crowd.drip()
            return not any(crowd.held() for crowd in crowds.values())

        wait_until(all_are_dropped, "every stalled client to be dropped", seconds=25)

    assert hasty.log() == []


@pytest.mark.parametrize("way", ["head", "body"])
def test_a_request_that_runs_out_of_time_is_told(hasty, way):
    with hasty.client().connect() as connection:
        connection.sendall(ways_to_stall("")[way][0])
        status, headers, body = reply_on(connection)

    assert (status, json.loads(body)["code"], headers["Connection"]) == (400, "bad_request", "close")


def test_each_2_kib_of_a_body_buys_a_second_and_a_minute_at_most_is_kept():
    assert body_deadline(now=100) == 160
    assert body_deadline(now=110, deadline=160, received=2048) == 161
    assert body_deadline(now=110, deadline=160, received=MIB) == 170


def test_connections_that_share_a_rate_wait_in_turn_and_save_nothing_up(monkeypatch):
    rate = slow_clients.Rate(bytes_per_second=100)
    monkeypatch.setattr(slow_clients, "monotonic", lambda: 10)
    assert [rate.pause(50), rate.pause(100)] == [0.5, 1.5]
    monkeypatch.setattr(slow_clients, "monotonic", lambda: 1000)
    assert rate.pause(50) == 0.5


@pytest.mark.slow
def test_an_upload_that_keeps_coming_may_outlast_every_clock(hasty):
    assert upload_slowly(hasty, wide_roster(MIB), seconds=3.5).status == 200


@pytest.mark.parametrize("way", ["head", "chunks", "trailer", "upload", "guest_upload", "pipelined"])
@pytest.mark.slow
def test_a_crowd_that_stalls_is_cut_down_to_its_budget_while_play_goes_on(patient, way):
    # Each of these holds more than 40 KiB of a budget of 12 MiB, or a MiB of one of 24 at most.
    count, room = (350, 307) if way in ("head", "chunks", "trailer") else (50, 24)

    with stall(patient, way) as crowd:
        crowd.add(count)
        wait_until(lambda: crowd.drip() or crowd.held() <= room, "the excess to be dropped", seconds=30)

        assert crowd.held() > 0
        assert makes_a_move(patient)


def test_stalled_uploads_take_little_memory_and_do_not_end_an_honest_one(patient):
    worker = psutil.Process(patient.process.pid)
    added = []

    with stall(patient, "upload") as strangers, stall(patient, "guest_upload") as guests:

        def crowd_in(sent):
            if sent == 9 * MIB:
                before = worker.memory_info().rss
                strangers.add(100)
                guests.add(100)
                wait_until(
                    lambda: strangers.drip() or guests.drip() or strangers.held() + guests.held() <= 36,
                    "the excess to be dropped",
                )
                added.append(worker.memory_info().rss - before)

        reply = upload_slowly(patient, wide_roster(10 * MIB), 0, crowd_in)

    assert reply.status == 200
    assert added[0] < 100 * MIB


def test_a_body_that_finds_no_room_is_told_when_to_try_again(patient):
    with patient.client().connect() as first, stall(patient, "upload") as crowd:
        first.sendall(head(b"POST /api/v1/players", b"Content-Length: 60000") + b" " * 50_000)
        assert makes_a_move(patient)
        crowd.add(20)
        wait_until(lambda: crowd.drip() or select.select([first], [], [], 0)[0], "the refusal")
        status, headers, body = reply_on(first)

    assert (status, json.loads(body)["code"], headers["Retry-After"]) == (503, "unavailable", "5")


def test_past_the_limit_on_idle_connections_the_oldest_are_closed(patient):
    with patient.client().connect() as oldest, patient.client().connect() as begun:
        begun.sendall(b"GET /healthz HTTP/1.1\r\n")
        assert makes_a_move(patient)
        with stall(patient, "silent") as crowd:
            crowd.add(420)

            assert oldest.recv(1) == b""
            status, headers, _ = reply_on(begun)
            assert (status, headers["Retry-After"], headers["Connection"]) == (503, "5", "close")
            assert 390 < crowd.held() <= 400
            assert makes_a_move(patient)


def test_pipelined_requests_are_all_answered_in_order(patient):
    bodies = [b'{"display_name": "Cat %d"}' % number for number in range(8)]
    bodies[3] = bodies[3].rjust(100 * KIB)
    sign_up = b"POST /api/v1/players", b"Content-Type: application/json"
    requests = [head(*sign_up, b"Content-Length: %d" % len(body)) + body for body in bodies]

    with patient.client().connect() as connection, connection.makefile("rb") as replies:
        connection.sendall(b"".join(requests) + head(b"GET " + LARGE_FILE, b"Connection: close"))
        everything = replies.read()

    places = [everything.index(b'"Cat %d"' % number) for number in range(8)]
    assert places == sorted(places)
    last_head, _, file = everything[everything.index(b"HTTP/1.1 200") :].partition(b"\r\n\r\n")
    assert len(file) > MIB
    assert b"content-length: %d" % len(file) in last_head.lower()


def test_a_head_may_have_200_headers_and_no_more(patient):
    def status(headers):
        return patient.client().raw(head(b"GET /healthz", *[b"A: b"] * (headers - 1))).status

    assert (status(200), status(201)) == (200, 400)

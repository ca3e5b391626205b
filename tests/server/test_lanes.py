"""Heavy requests: their lanes, their turns, and downloads that are sent while they are made."""

import asyncio
import json
import sys
import threading
from http.client import IncompleteRead
from types import SimpleNamespace

import pytest
from django.db import connection
from django.http import StreamingHttpResponse

from addicat_service.api.core.lanes import BULK, HEAVY, PASSWORDS, PROVIDER
from addicat_service.server.asgi import CONNECTION
from addicat_service.server.http import front, lane_queues, moves_first
from addicat_service.server.http.bridge import Bridge
from addicat_service.server.http.front import Front
from addicat_service.server.http.lane_queues import lane_of
from tests.server.asgi import Caller, serving

ID = "k5xq2m7vab3tn6hj4wzrdc2e"
REPORT, EXPORT = f"/api/v1/classes/{ID}/progress", f"/api/v1/schools/{ID}/export"


class Asker(Caller):
    """A caller of a real route, whose name the view finds in the query."""

    def __init__(self, path, name="", address="10.0.0.1", token="t", method="GET"):
        super().__init__([(b"authorization", token.encode())])
        self.cut = False
        self.scope |= {"path": path, "method": method, "client": (address, 9), "query_string": name.encode()}
        self.scope[CONNECTION] = SimpleNamespace(transport=self)

    def abort(self):
        self.cut = True
        self.inbox.put_nowait({"type": "http.disconnect"})

    async def start(self, application):
        self.task = asyncio.create_task(self.call(application))
        await asyncio.sleep(0.01)
        return self


class Held:
    """A view that keeps each named request until it is let go."""

    def __init__(self):
        self.served, self.go = [], threading.Event()

    def __call__(self, environ):
        if name := environ["QUERY_STRING"]:
            self.served.append(name)
            self.go.wait(30)
        return [b"done"]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


@pytest.mark.parametrize(
    ("method", "path", "body", "lane"),
    [
        ("POST", f"/api/v1/games/{ID}/moves", b"{}", None),
        ("POST", "/api/v1/players", b"{}", None),
        ("POST", "/api/v1/players", b'{"pass\\u0077ord": "x"}', PASSWORDS),
        ("POST", "/api/v1/tokens", '{"password": "x"}'.encode("utf-16"), PASSWORDS),
        ("POST", "/api/v1/tokens", b"{", None),
        ("GET", "/api/v1/tokens", b"", None),
        ("POST", "/api/v1/me/confirm", b'{"password": "x"}', PASSWORDS),
        ("POST", "/api/v1/me/confirm", b'{"id_token": "x"}', PROVIDER),
        ("POST", "/admin/login/", b"", PASSWORDS),
        ("GET", "/admin/accounts/player/", b"", HEAVY),
        ("HEAD", REPORT, b"", HEAVY),
        ("OPTIONS", REPORT, b"", None),
        ("GET", EXPORT, b"", BULK),
        ("POST", f"/api/v1/schools/{ID}/roster", b"", BULK),
        ("GET", "/nowhere", b"", None),
    ],
)
def test_a_request_takes_the_lane_of_its_route_or_of_its_password(method, path, body, lane):
    assert lane_of({"method": method, "path": path}, body) == lane


def test_one_clients_reports_hold_up_no_move_and_no_other_client_and_go_when_it_leaves():
    view = Held()

    async def scenario():
        application = serving(view)
        greedy = [await Asker(REPORT, f"report {n}").start(application) for n in range(12)]
        others = [Asker(f"/api/v1/games/{ID}/moves", method="POST"), Asker(REPORT, token="colleague")]
        for other in others:
            assert (await asyncio.wait_for(other.call(application), 10)).body == b"done"
        await until(lambda: view.served)
        for asker in greedy[1:]:
            await asker.leave()
            await asyncio.wait_for(asker.task, 10)
        assert sys.getswitchinterval() < 0.001
        view.go.set()
        await greedy[0].task

    asyncio.run(scenario())
    assert view.served == ["report 0"]
    assert sys.getswitchinterval() == pytest.approx(0.005)


def sign_ins(view, callers):
    """Each caller is a name, whose letter is its address and whose first two characters are its token."""

    async def scenario():
        application = serving(view)
        askers = [
            await Asker("/admin/login/", name, name[0], name[:2], "POST").start(application)
            for name in callers
        ]
        view.go.set()
        return await asyncio.gather(*(asker.task for asker in askers))

    return dict(zip(callers, asyncio.run(scenario()), strict=True))


def test_addresses_take_turns_and_so_do_the_tokens_at_one_address():
    sign_ins(view := Held(), ["ax1", "ax2", "ax3", "ay1", "az1", "bx1", "bx2"])

    assert view.served == ["ax1", "bx1", "ay1", "bx2", "az1", "ax2", "ax3"]


def test_a_full_lane_refuses_the_client_that_has_most_of_it(monkeypatch):
    monkeypatch.setattr(lane_queues, "PLACES", 4)

    askers = sign_ins(view := Held(), ["ax1", "ax2", "ax3", "ax4", "ay1", "ax5", "bx1"])

    assert sorted(view.served) == ["ax1", "ax2", "ax3", "ay1", "bx1"]
    for name in ("ax4", "ax5"):
        assert json.loads(askers[name].body)["code"] == "rate_limited"
        assert (b"retry-after", b"5") in askers[name].sent[0]["headers"]


def test_one_schools_exports_leave_a_thread_for_another_school():
    view = Held()

    async def scenario():
        application = serving(view)
        ours = [await Asker(EXPORT, admin, token=admin).start(application) for admin in ("head", "deputy")]
        await asyncio.wait_for(Asker(EXPORT, address="10.0.0.2").call(application), 10)
        view.go.set()
        await asyncio.gather(*(asker.task for asker in ours))

    asyncio.run(scenario())
    assert view.served == ["head", "deputy"]


def test_a_staff_room_signs_in_from_one_address():
    askers = sign_ins(Held(), [f"ax{number}" for number in range(60)])

    assert {asker.sent[0]["status"] for asker in askers.values()} == {200}


def test_a_request_that_waits_too_long_is_refused(monkeypatch):
    monkeypatch.setitem(vars(PASSWORDS), "longest_wait_seconds", 0)

    askers = sign_ins(Held(), ["ax1", "bx1"])

    assert [asker.sent[0]["status"] for asker in askers.values()] == [200, 429]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("method", "path", "finished"), [("GET", REPORT, 0), ("DELETE", "/api/v1/me", 1)])
def test_a_read_stops_at_its_next_query_once_its_client_has_gone_and_a_change_does_not(
    method, path, finished
):
    held, ends = Held(), []

    def view(environ):
        held(environ)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        finally:
            connection.close()
        ends.append("finished")
        return [b"done"]

    async def scenario():
        asker = await Asker(path, "held", method=method).start(serving(view))
        await until(lambda: held.served)
        await asker.leave()
        held.go.set()
        return await asker.task

    assert asyncio.run(scenario()).sent == []
    assert len(ends) == finished


def test_heavy_work_rests_until_the_moves_under_way_are_done(monkeypatch):
    for name, value in {"REST_TO_WORK": 1e9, "SHORTEST_WORK_SECONDS": -1, "LONGEST_REST_SECONDS": 30}.items():
        monkeypatch.setattr(moves_first, name, value)
    made = []
    export = threading.Thread(target=made.extend, args=[moves_first.Pace().between([b"first", b"second"])])

    with moves_first.light_request:
        export.start()
        export.join(0.1)
        assert b"second" not in made
    export.join(10)
    assert made == [b"first", b"second"]


def streaming(chunks):
    def application(environ, start_response):
        start_response("200 OK", [])
        return StreamingHttpResponse(chunks())

    return Front(Bridge(application, 1))


@pytest.mark.parametrize("fails", [False, True])
def test_a_download_begins_before_it_is_made_and_ends_only_if_it_is_whole(fails, caplog):
    go, rest = threading.Event(), [bytes([n]) * 100_000 for n in range(30)]

    def chunks():
        yield b"first"
        go.wait(30)
        yield from rest
        if fails:
            raise RuntimeError("the other half")

    async def scenario():
        asker = await Asker(EXPORT).start(streaming(chunks))
        await until(lambda: asker.body == b"first")
        go.set()
        return await asker.task

    asker = asyncio.run(scenario())
    assert asker.body == b"".join([b"first", *rest])
    assert asker.cut == asker.sent[-1].get("more_body", False) == fails
    assert ("A download failed" in caplog.text) == fails


@pytest.mark.parametrize("reader", ["stalls", "leaves"])
def test_a_download_that_nobody_reads_stops_being_made(monkeypatch, reader):
    monkeypatch.setattr(front, "STALL_SECONDS", 0.05)
    stopped = threading.Event()

    def endless():
        try:
            while not stopped.wait(0.001):
                yield b"more"
        finally:
            stopped.set()

    async def scenario():
        asker = Asker(EXPORT)
        if reader == "stalls":
            asker.send = lambda message: asyncio.Event().wait()
        await asker.start(streaming(endless))
        if reader == "leaves":
            await until(lambda: asker.body)
            await asker.leave()
        await asyncio.wait_for(asker.task, 10)
        return await asyncio.to_thread(stopped.wait, 10)

    try:
        assert asyncio.run(scenario())
    finally:
        stopped.set()


def test_an_http_client_cannot_take_an_export_that_failed_half_way_for_a_whole_one(site):
    server = site.serve()
    player = server.sign_up()
    player.post("/games", {"kind": "memory"}, expect=201)
    site.sql("ALTER TABLE games_logentry RENAME TO mislaid")

    with pytest.raises((IncompleteRead, ConnectionResetError)):
        player.get("/me/export")
    assert "A download failed" in server.output

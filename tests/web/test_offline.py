"""Practising with no network, and the service worker that lets the pages open without one."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from addicat_service.web import files, views
from tests.rigs.waiting import wait_until
from tests.web.players import practise, sign_up
from tests.web.pupils import share_tablet, signed_in
from tests.web.source import copy_sources, drawing
from tests.web.table import PLAYABLE
from tests.web.test_practice import after_placement, answer_right, at_question
from tests.web.visitor import api_requests
from tests.web.voices import VOICES, hears, with_voices

NOTICE = "No connection. Games must wait, but you can practise!"


@pytest.fixture(autouse=True)
def keep_practices(monkeypatch):
    monkeypatch.setattr("tests.web.visitor.NO_KEPT_PRACTICE", ";")


def stored(visitor, name):
    return json.loads(visitor.page.evaluate(f"localStorage['addicat.{name}'] ?? '[]'"))


def keeps_ready(visitor, players=1):
    wait_until(lambda: len(stored(visitor, "practices")) == players, "the practices to be kept")
    visitor.expect_failure("ERR_INTERNET_DISCONNECTED|ERR_FAILED")
    return visitor


def is_controlled(visitor):
    wait_until(lambda: visitor.page.evaluate("!!navigator.serviceWorker.controller"), "the worker")


def catches_up(visitor):
    visitor.context.set_offline(False)
    wait_until(lambda: not stored(visitor, "outbox"), "the outbox to be sent")


def attempts(room, name):
    return room.teacher.get(f"/pupils/{room.cards[name]['pupil_id']}/progress").json()["attempts"]


def test_a_tab_opened_with_no_network_practises_and_the_teacher_gets_each_answer_once(visit, server, room):
    room.teacher.post(f"{room.path}/assignments", {"practice": True, "games": 1}, expect=201)
    session = signed_in(server, room.cards["Sam"])
    visitor = keeps_ready(visit(sessions=[session], worker=True))
    is_controlled(visitor)
    visitor.context.set_offline(True)
    visitor.context.add_init_script(with_voices(VOICES))
    page = visitor.reopen().page
    expect(page.get_by_text(NOTICE)).to_be_visible()
    expect(page.locator(drawing("offline"))).to_be_visible()
    hears(page, f"en-GB {NOTICE}")
    visitor.inspect("offline-home")
    visitor.link("Practice").click()
    at_question(visitor, 1)
    page.keyboard.type("99\n")
    page.locator(".call-hint").wait_for()
    visitor.assert_fits("offline-hint")
    answer_right(visitor, [1, 2])
    page = visitor.reopen().page
    visitor.hurry()
    visitor.link("Practice").click()
    answer_right(visitor, range(3, 31))
    expect(page.get_by_text("You worked on 30 sums.")).to_be_visible()
    visitor.inspect("offline-finish")
    visitor.link("More sums").click()
    answer_right(visitor, [1])
    at_question(visitor, 2)
    # Playwright may let a request through while a tab closes, so the first tab's answers may have gone.
    assert len(stored(visitor, "outbox")) >= 29

    catches_up(visitor)
    assert attempts(room, "Sam") == 31
    [practice] = room.teacher.pages(f"/practices?player_id={session['player']['id']}")
    assert (practice["status"], practice["correct"]) == ("finished", 29)
    assert [each["done"] for each in server.client(session["token"]).pages("/me/assignments")] == [True]
    wait_until(lambda: not stored(visitor, "practices")[practice["player_id"]]["used"], "another practice")
    kept = page.evaluate(
        "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map(it => it.url))"
    )
    paths = {address.removeprefix(server.url) for address in kept}
    catalogues = {"/languages/es.json", "/languages/fr.json"}
    assert {path for path in paths if "/static/" not in path} == {"/", *catalogues}


def test_two_children_answer_as_themselves_and_an_ended_tokens_answers_wait(visit, server, room):
    visitor = keeps_ready(share_tablet(visit, server, room, "/"), players=2)
    sam = stored(visitor, "sessions")[1]
    visitor.context.set_offline(True)
    visitor.hurry()
    for name, count in (("Léa", 2), ("Sam", 3)):
        visitor.link(f"Practice: {name}").click()
        answer_right(visitor, range(1, count + 1))
        at_question(visitor, count + 1)
        visitor.link("Come back later").click()
    server.client(sam["token"]).call("DELETE", "/tokens/current", expect=204)
    visitor.expect_failure("401")
    visitor.context.set_offline(False)
    wait_until(lambda: len(stored(visitor, "sessions")) == 1 and len(stored(visitor, "outbox")) == 3, "Léa's")
    assert (attempts(room, "Léa"), attempts(room, "Sam")) == (2, 0)

    visitor.reopen().open(f"/card/{room.cards['Sam']['card_secret']}").button("Just me").click()
    catches_up(visitor)
    assert (attempts(room, "Léa"), attempts(room, "Sam")) == (2, 3)


def test_a_practice_goes_on_to_its_end_when_the_network_hangs(visit, server):
    visitor = keeps_ready(after_placement(visit, server))
    visitor.hurry()
    answer_right(visitor, range(1, 7))
    at_question(visitor, 7)
    held = []
    visitor.page.route("**/api/**", lambda route: held.append(route))
    answer_right(visitor, range(7, 11))
    expect(visitor.page.get_by_text("You worked on 10 sums.")).to_be_visible()
    expect(visitor.page.get_by_text("Your answers are kept")).to_be_visible()
    visitor.page.unroute("**/api/**")
    catches_up(visitor)
    expect(visitor.page.get_by_role("heading", name="My sums")).to_be_visible()
    assert visitor.stored()["answered"] == 7
    assert server.client(visitor.session["token"]).get("/me/progress").json()["attempts"] == 20


def test_an_answer_that_meets_an_ended_token_waits_for_the_next_sign_in(visit, server, room):
    session = signed_in(server, room.cards["Sam"])
    practise(server.client(session["token"]))
    visitor = visit("/practice", sessions=[session])
    visitor.expect_failure("401")
    at_question(visitor, 1)

    def end_token(route):
        server.client(session["token"]).call("DELETE", "/tokens/current", expect=204)
        route.continue_()

    visitor.page.route("**/answers", end_token, times=1)
    answer_right(visitor, [1])
    wait_until(lambda: stored(visitor, "outbox"), "the answer to be kept")
    visitor.open(f"/card/{room.cards['Sam']['card_secret']}")
    catches_up(visitor)
    assert attempts(room, "Sam") == 11


def test_erasure_drops_unsent_answers_and_the_kept_practice(visit, server):
    visitor = keeps_ready(after_placement(visit, server))
    visitor.page.route("**/answers", lambda route: route.abort())
    answer_right(visitor, [1])
    wait_until(lambda: stored(visitor, "outbox"), "the answer to be kept")
    visitor.open("/account").button("Erase").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    wait_until(lambda: not stored(visitor, "sessions"), "the erasure")
    assert not stored(visitor, "outbox")
    assert not stored(visitor, "practices")


def test_someone_who_only_looks_gets_no_guest_and_no_worker(visit):
    visitor = visit(worker=True)
    asked = api_requests(visitor.page)
    visitor.page.wait_for_timeout(5000)
    assert not {"players", "practices"} & set(asked)
    assert visitor.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_a_new_version_leaves_a_game_alone_and_takes_over_afterwards(visit, site, node, tmp_path):
    copy_sources(tmp_path)
    for name in ("pages/play/home.js", "pages/decks/decks.js"):
        source = tmp_path / name
        source.write_text(
            source.read_text().replace('t("Let’s play!")', '"New!"') + "\nwindow.renewed = true;"
        )
    subprocess.run([node, tmp_path / "script/bundle.js"], check=True)
    server = site.serve()
    visitor = visit("/new/memory", at=server, sessions=[sign_up(server)[0]], worker=True)
    page = visitor.page
    visitor.expect_failure("net::ERR")
    visitor.button("Play").click()
    is_controlled(visitor)

    server.stop()
    start = f"""
import os, django, pathlib
os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
django.setup()
from addicat_service.web import files
files.FOLDER = pathlib.Path({str(tmp_path / "addicat_service/web/bundle")!r})
from addicat_service.command import main
main()"""
    server.command = [server.command[0], "-c", start, *server.command[2:]]
    server.start()
    page.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => {})")
    wait_until(
        lambda: page.evaluate("navigator.serviceWorker.ready.then(it => !!it.waiting)"), "the new worker"
    )
    with page.expect_response(lambda reply: reply.url.endswith("/moves") and reply.ok):
        page.locator(PLAYABLE).first.click()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(visitor.open("/decks").page.get_by_role("heading", level=1)).to_contain_text("ecks")
    assert page.evaluate("window.renewed") is None

    expect(visitor.reopen().page.get_by_role("heading", name="New!")).to_be_visible()
    wait_until(lambda: len(visitor.reopen().page.evaluate("caches.keys()")) == 1, "the old files to go")
    server.stop()
    expect(visitor.reopen().page.get_by_role("heading", name="New!")).to_be_visible()


def test_the_worker_is_never_kept_and_has_the_pages_policy(client):
    reply = client.get("/worker.js")
    assert (reply["Cache-Control"], reply["Content-Security-Policy"]) == ("no-cache", views.POLICY)
    assert all(name in reply.text for name in files.manifest()["first"] + files.manifest()["later"])

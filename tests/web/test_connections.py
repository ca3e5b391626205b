"""What the pages ask of the network: few requests, few connections, and a way through when it fails."""

import re
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.web.network import Network
from tests.web.players import flip, sign_up, table_of
from tests.web.pupils import seat, signed_in
from tests.web.table import PLAYABLE
from tests.web.visitor import api_requests, show_tab


def test_a_seated_pupil_asks_for_nothing_but_their_moves(visit, server, room):
    visitor = visit("/", sessions=[signed_in(server, room.cards["Léa"])])
    page = visitor.page
    with page.expect_response("**/games/*/stream*"):
        seat(room, "Léa")
    asked = api_requests(page)
    page.locator(PLAYABLE).first.click()
    expect(page.locator(".board .card.up")).to_have_count(1)
    page.wait_for_timeout(13_000)
    assert asked == ["moves"]


def test_six_pupils_on_one_tablet_each_hear_their_news_and_can_still_play(visit, server, room):
    for name in ("Ali", "Bea", "Cy"):
        room.teacher.post(f"{room.path}/pupils", {"first_name": name}, expect=201)
    room.cards = {card["first_name"]: card for card in room.teacher.pages(f"{room.path}/cards")}
    visitor = visit("/", sessions=[signed_in(server, card) for card in room.cards.values()])
    page = visitor.page
    visitor.expect_failure("404")  # A table tries each token in turn.
    visitor.link("Share this tablet").wait_for()
    room.teacher.post(f"{room.path}/assignments", {"practice": True}, expect=201)
    expect(page.get_by_role("heading", name="From your teacher")).to_have_count(6)

    *_, last = room.cards
    page.wait_for_url(re.compile(seat(room, last)))
    page.locator(PLAYABLE).first.click()
    expect(page.locator(".board .card.up")).to_have_count(1)


def test_a_network_that_holds_streams_back_still_brings_a_seating(visit, server, room):
    visitor = visit("/nowhere", sessions=[signed_in(server, room.cards["Léa"])])
    page, held = visitor.page, []
    # The first load may not have opened its stream yet, which would then be held too.
    page.goto("about:blank")
    page.route(re.compile("/api/.*/stream"), lambda route: held.append(route))
    with page.expect_request(re.compile(r"/me/inbox\?version=.*wait=10")):
        visitor.open("/nowhere")
    with page.expect_request(re.compile(r"/events\?.*wait=10")):
        seat(room, "Léa")
    room.teacher.post(f"{room.path}/games/stop")
    page.get_by_text("called off before it began").wait_for()
    [stream] = held
    stream.abort("aborted")


def test_a_connection_that_falls_silent_is_said_to_be_lost_and_mended_within_twenty_seconds(visit, server):
    path, [(session, _), (_, ben)] = table_of(server, 2, kind="war")
    with closing(Network(server)) as network:
        visitor = visit("/nowhere", at=network, sessions=[session])
        page = visitor.page
        visitor.expect_failure("net::ERR_")
        with page.expect_response("**/games/*/stream*"):
            visitor.open(path)
        page.locator(".play-offline").evaluate(
            "note => new MutationObserver(() => (window.said ||= note.innerText))"
            ".observe(note, { childList: true, characterData: true, subtree: true })"
        )
        network.fall_silent()
        began = time.monotonic()
        flip(ben, path)
        page.get_by_role("img", name="ready").wait_for()
        assert time.monotonic() - began < 20
        assert page.evaluate("said") == "No connection. Reconnecting…"
        expect(page.locator(".play-offline")).to_be_empty()


def test_hidden_tabs_leave_their_connections_to_the_one_in_sight_and_catch_up_when_shown(visit, server):
    (session, ann), (_, ben) = sign_up(server), sign_up(server)
    visitor = visit("/nowhere", sessions=[session])
    tabs = {}
    for _ in range(7):
        for tab in tabs.values():
            show_tab(tab, False)
        game = ann.post("/games", {"kind": "war", "seat_count": 2}, expect=201).json()
        ben.post("/games/join", {"code": game["join_code"]})
        path = f"/games/{game['id']}"
        tabs[path] = tab = visitor.context.new_page()
        with tab.expect_response("**/games/*/stream*"):
            tab.goto(f"{server.url}/#{path}")
    tab.get_by_role("button", name="Turn a card").click()
    tab.get_by_role("img", name="ready").wait_for()
    assert ann.get(path).json()["to_move"] == [1]

    path, first = next(iter(tabs.items()))
    flip(ben, path)
    first.wait_for_timeout(500)
    expect(first.get_by_role("img", name="ready")).to_have_count(0)
    show_tab(first, True)
    first.get_by_role("img", name="ready").wait_for()

"""Requests that get no reply: each ends in a message, and trying again makes nothing twice."""

import pytest
from playwright.sync_api import expect

from addicat_service.server.asgi import refusal
from addicat_service.server.http.bridge import RETRY_AFTER_SECONDS
from tests.web.players import PASSWORD, sign_in, sign_up
from tests.web.pupils import share_tablet
from tests.web.visitor import show_tab

# The first reply to this route brings its headers, and then nothing until the page gives it up.
STALL_BODY = """route => {
  const real = fetch;
  window.fetch = async (request, options) => {
    const response = await real(request, options);
    if (!request.url?.endsWith(route)) return response;
    window.fetch = real;
    window.stalled = true;
    const start = (body) => options.signal.addEventListener("abort", () => body.error(options.signal.reason));
    return new Response(new ReadableStream({ start }), response);
  };
}"""


def lose_reply(visitor, route, button, lost="everything", wait="00:16"):
    """The server acts on the request that `button` sends, and the page waits in vain."""
    page = visitor.page
    page.clock.install()
    if lost == "body":
        page.evaluate(STALL_BODY, route)
    else:

        def swallow(request):
            request.fetch()
            page.evaluate("window.stalled = true")

        page.route(f"**/api/v1{route}", swallow, times=1)
    visitor.button(button).click()
    page.wait_for_function("() => window.stalled")
    expect(visitor.button(button)).to_have_attribute("aria-busy", "true")
    page.clock.fast_forward(wait)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")


@pytest.mark.parametrize("lost", ["everything", "body"])
def test_play_is_offered_again_after_a_lost_reply_and_makes_one_game(server, visit, lost):
    session, ann = sign_up(server)
    visitor = visit("/new/memory", sessions=[session])
    lose_reply(visitor, "/games", "Play", lost)
    visitor.button("Play").click()
    visitor.page.locator(".board").wait_for()
    [game] = ann.pages("/games")
    assert visitor.page.url.endswith(game["id"])


def test_a_companions_lost_join_goes_on_with_the_same_game(server, visit, room):
    visitor = share_tablet(visit, server, room, "/new/memory")
    lose_reply(visitor, "/games/join", "Play")
    visitor.button("Play").click()
    visitor.page.locator(".board").wait_for()
    [game] = room.teacher.pages(f"/pupils/{room.cards['Léa']['pupil_id']}/games")
    assert visitor.page.url.endswith(game["id"])


def test_a_lost_match_that_started_a_game_leads_to_that_game(site, visit):
    server = site.serve()
    waiting = server.sign_up().post("/games/match", {"kind": "quick", "calls": True}).json()
    session, ann = sign_up(server)
    visitor = visit("/new/quick", at=server, sessions=[session])
    visitor.page.get_by_role("radio", name="Anyone").check()
    lose_reply(visitor, "/games/match", "Play")
    visitor.button("Play").click()
    visitor.page.locator(".board").wait_for()
    assert [game["id"] for game in ann.pages("/games")] == [waiting["id"]]


def test_a_mixed_seating_whose_reply_is_lost_is_not_made_twice(visit, room):
    for number in range(7):
        room.teacher.post(f"{room.path}/pupils", {"first_name": f"Pupil {number}"}, expect=201)
    visitor = visit(f"{room.path}/lesson", sessions=[room.session])
    visitor.button("Seat 10 pupils").wait_for()
    # Seeing the tables would take the form away.
    show_tab(visitor.page, False)
    lose_reply(visitor, f"{room.path}/games", "Seat 10 pupils")
    first = {game["id"] for game in room.teacher.pages(f"{room.path}/games")}
    visitor.button("Seat 10 pupils").click()
    show_tab(visitor.page, True)
    expect(visitor.link("Watch")).to_have_count(5)
    assert {game["id"] for game in room.teacher.pages(f"{room.path}/games")} == first


def test_a_download_that_stops_coming_can_be_asked_for_again(server, visit):
    session, _ = sign_up(server)
    visitor = visit("/account", sessions=[session])
    lose_reply(visitor, "/me/export", "Download my data", "body", wait="01:31")
    with visitor.page.expect_download() as download:
        visitor.button("Download my data").click()
    assert session["player"]["id"] in download.value.path().read_text()


@pytest.mark.parametrize("lost", ["**/api/v1/games?*", "**/*-later.js"])
def test_a_page_that_never_loads_offers_to_try_again(server, visit, lost):
    session, _ = sign_up(server)
    visitor = visit("/", sessions=[session])
    page, held = visitor.page, []
    visitor.expect_failure("overdue|ERR_")
    page.clock.install()
    page.route(lost, lambda route: held.append(route), times=1)
    with page.expect_request(lost):
        visitor.link("My games").click()
    page.clock.fast_forward("00:31")
    visitor.button("Try again").click()
    expect(page.get_by_text("No games yet.")).to_be_visible()


def test_a_sign_in_that_is_told_to_wait_says_how_long_and_keeps_what_was_typed(server, visit):
    account = {"username": "web.patient", "password": PASSWORD}
    server.client().post("/players", account, expect=201)
    status, _, body = refusal([], "rate_limited", retry_after=RETRY_AFTER_SECONDS)
    visitor = visit("/sign-in")
    visitor.expect_failure("429")
    visitor.page.route("**/api/v1/tokens", lambda route: route.fulfill(status=status, body=body), times=1)

    sign_in(visitor, **account)
    expect(visitor.page.get_by_role("alert")).to_contain_text("Try again in 5 seconds")
    with visitor.page.expect_response("**/api/v1/tokens") as again:
        visitor.button("Sign in").click()
    assert again.value.status == 201

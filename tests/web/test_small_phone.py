"""A child who cannot read, on a small phone: what is said, and what stays under a finger."""

import random

import pytest
from playwright.sync_api import expect

from tests.rigs.waiting import wait_until
from tests.web.players import PASSWORD, played, sign_up
from tests.web.pupils import signed_in, tap
from tests.web.test_practice import answer_right, at_question
from tests.web.voices import VOICES, hears, with_voices

NOTE_PLACES = """
window.places = new Set();
(function note() {
    const door = document.querySelector(".practice-door");
    if (door && getComputedStyle(door).visibility === "visible") places.add(door.getBoundingClientRect().top);
    requestAnimationFrame(note);
})();
"""
SWALLOW = """route => {
    const send = fetch;
    window.fetch = (request, options) =>
        request.url?.includes(route) ? new Promise(() => (window.swallowed = true)) : send(request, options);
}"""


@pytest.fixture
def child(visit):
    def child(address, *sessions):
        visitor = visit("/join", size="small-phone", touch=True, sessions=sessions)
        visitor.context.add_init_script(with_voices(VOICES))
        visitor.page.reload()
        return visitor.open(address)

    return child


def test_signing_in_is_spoken_and_so_are_its_refusals(child, room):
    sam = child("/card/lost")
    sam.expect_failure("40[0-4]")
    hears(sam.page, "en-GB This card does not work. Ask your teacher.")
    sam.open(f"/class/{room.code}")
    hears(sam.page, "en-GB Find your name")
    sam.button("Sam").tap()
    hears(sam.page, "en-GB Hello, Sam!")
    hears(sam.page, "en-GB Tap your 3 pictures.")
    tap(sam, room, reversed(room.cards["Sam"]["pictures"]))
    hears(sam.page, f"en-GB {sam.page.locator('.refused').inner_text()}")


def test_an_invitation_is_spoken(child, server, room):
    lea, sam = (signed_in(server, room.cards[name]) for name in ("Léa", "Sam"))
    game = {"kind": "war", "seat_count": 2, "invited_ids": [sam["player"]["id"]]}
    server.client(lea["token"]).post("/games", game, expect=201)
    hears(child("/", sam).page, "en-GB Léa wants to play with you!")


def test_the_home_pages_buttons_do_not_move_as_it_loads(child, server, room):
    room.teacher.post(f"{room.path}/assignments", {"practice": True, "title": "Homework"}, expect=201)
    session = signed_in(server, room.cards["Sam"])
    server.client(session["token"]).post("/games", {"kind": "memory"}, expect=201)
    sam = child("/join", session)
    # However busy the machine is, the page does not tire of waiting.
    sam.context.add_init_script(
        "{ const wait = setTimeout; setTimeout = (...given) => given[1] === 1500 || wait(...given) }"
    )
    sam.context.add_init_script(NOTE_PLACES)
    sam.reopen().link("Homework").wait_for()
    sam.link("Carry on").wait_for()
    sam.resize("small-phone")
    assert sam.page.evaluate("places.size") == 1


@pytest.mark.parametrize("route", ["/me/inbox", "/me/assignments"])
def test_the_home_page_does_not_wait_for_a_reply_that_never_comes(child, server, room, route):
    sam = child("/join", signed_in(server, room.cards["Sam"]))
    sam.context.add_init_script(f"({SWALLOW})({route!r})")
    sam.reopen().page.locator(".practice-door").wait_for(timeout=10_000)


def test_a_try_that_is_on_its_way_outlives_the_tab(child, server):
    session, client = sign_up(server)
    visitor = child("/practice", session)
    visitor.page.evaluate(SWALLOW, "/answers")
    answer_right(visitor, [1])
    visitor.page.wait_for_function("() => window.swallowed")
    visitor.page.goto("about:blank")
    visitor.reopen()
    wait_until(lambda: next(client.pages("/practices"))["question"]["number"] == 2, "the try to arrive")


def test_the_practice_button_starts_the_practice_that_the_teacher_has_set(child, server, room):
    homework = room.teacher.post(f"{room.path}/assignments", {"practice": True}, expect=201).json()
    session = signed_in(server, room.cards["Sam"])
    sam = child("/", session)
    sam.page.locator(".practice-door").tap()
    at_question(sam, 1)
    [practice] = server.client(session["token"]).pages("/practices")
    assert practice["assignment_id"] == homework["id"]


def test_a_winner_sees_their_name_whole_and_the_arrow_that_the_voice_names(child, server, room):
    session = signed_in(server, room.cards["Sam"])
    client = server.client(session["token"])
    game = client.post(
        "/games", {"kind": "memory", "local_players": [""], "memory": {"pairs": 2}}, expect=201
    ).json()
    moves = random.Random(0)
    while game["legal_moves"]:
        game = client.post(f"/games/{game['id']}/moves", moves.choice(game["legal_moves"])).json()["game"]
    sam = child(f"/games/{game['id']}", session)
    expect(sam.button("Play again")).to_be_in_viewport(ratio=1)
    name = sam.page.locator(".play-ending li bdi", has_text="Sam").bounding_box()
    assert name["width"] > 2 * name["height"]


def test_my_games_speaks_of_ranking_only_to_an_account(child, server):
    session, client = sign_up(server)
    played(client, 2, kind="war", bots=["easy"])
    guest = child("/games", session)
    expect(guest.link("Replay")).to_be_visible()
    expect(guest.page.get_by_text("ranked")).to_have_count(0)

    credentials = {"username": f"a{session['player']['id']}", "password": PASSWORD}
    client.call("PUT", "/me/credentials", credentials)
    adult = child("/games", server.client().post("/tokens", credentials, expect=201).json())
    expect(adult.page.get_by_text("not ranked, because a robot played")).to_be_visible()


def test_a_friends_link_tells_a_pupil_at_home_whom_they_can_play_with(child, server, room):
    room.teacher.post("/me/confirm", {"password": PASSWORD})
    [letter, *_] = room.teacher.post(f"{room.path}/home-codes", {}, expect=201).json()["results"]
    pupil = room.teacher.post("/me/pupils", {"code": letter["code"]}, expect=201).json()
    home = child("/join/ABCDEF", room.teacher.post(f"/me/pupils/{pupil['id']}/tokens", expect=201).json())
    hears(home.page, "en-GB At home, you can play with a robot or with your family.")
    expect(home.button("Join")).to_have_count(0)
    home.link("Let’s play!").tap()
    expect(home.link("Memory")).to_be_visible()

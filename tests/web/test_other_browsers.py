"""The main journeys in Firefox and WebKit."""

import re
import time
import uuid

import pytest

from tests.rigs import webdriver
from tests.web.other_visitor import ENTER, OtherVisitor
from tests.web.table import OPEN_CALL, PLAYABLE, worth

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

ENDING = ".play-ending"


@pytest.fixture(params=[webdriver.firefox, webdriver.webkit])
def visitor(request, server, tmp_path):
    with request.param(tmp_path) as send:
        visitor = OtherVisitor(send, server.url)
        visitor.arrive()
        yield visitor
        visitor.leave()


def asked_total(visitor):
    return worth(visitor.see(f"{OPEN_CALL} .call-sum span")[0])


def has_turn(visitor):
    while True:
        visitor.see(f"{PLAYABLE}, {OPEN_CALL}, {ENDING}")
        if visitor.names(OPEN_CALL):
            visitor.type(f"{asked_total(visitor)}{ENTER}")
        elif visitor.names(f"{PLAYABLE}, {ENDING}"):
            return not visitor.names(ENDING)


def play_memory(visitor):
    """Remembers every card that it has turned."""
    seen = {}

    def turn(order):
        place = min((re.match(r"Card \d", name)[0] for name in visitor.see(PLAYABLE)), key=order)
        time.sleep(0.5)  # The last turn may have had this card too, and that would be a double tap.
        visitor.tap(place, PLAYABLE)
        # The last card may have given way to the ending before it is read.
        shown = visitor.wait(
            lambda: visitor.names(".board button", f"{place}: ") or visitor.names(ENDING), place
        )
        if label := re.match(rf"{place}: ([^,]+)", shown[0]):
            seen[place] = worth(label[1])
        return place

    while has_turn(visitor):
        first = turn(lambda place: place in seen)
        assert has_turn(visitor)
        turn(lambda place, first=first: (place == first, seen.get(place) != seen[first], place in seen))


def test_a_guest_plays_memory_and_comes_back_to_its_replay_after_storage_is_cleared(visitor):
    visitor.tap("Memory")
    visitor.tap("Options")
    visitor.tap("Pairs", "label")
    visitor.type("3")
    visitor.tap("Play", "button")
    assert len(visitor.see(PLAYABLE)) == 6
    width, corner = visitor.run(
        """const back = document.querySelector(".card-back");
        return [back.offsetWidth, parseFloat(getComputedStyle(back).borderRadius)]"""
    )
    assert width > 150
    assert corner == pytest.approx(0.12 * width, abs=1)
    play_memory(visitor)
    visitor.see(ENDING, "3 pairs")

    alias = visitor.run("return JSON.parse(localStorage['addicat.guest']).player.alias")
    visitor.run("localStorage.clear()")
    visitor.leave()
    visitor.arrive()
    visitor.see(".top-bar", alias)
    visitor.see("main", "Next cat")
    visitor.tap("My games")
    visitor.tap("Replay")
    assert len(visitor.see(".replay-board .card")) == 6


def test_a_teacher_makes_a_class_and_signs_out_by_a_double_tap_and_a_pupil_practises_and_is_seated(
    visitor, server
):
    account = {"username": f"t{uuid.uuid4().hex[:12]}", "password": "three plus four"}
    visitor.tap("Teacher’s desk")
    visitor.tap("Create an account")
    visitor.fill("Username", account["username"])
    visitor.fill("Password", account["password"] + ENTER)
    visitor.fill("School’s name", "Hill Street")
    visitor.fill("Class’s name", "Year 2" + ENTER)
    visitor.tap("", "textarea")
    visitor.type(f"Ann{ENTER}Ben")
    visitor.tap("Check the list", "button")
    visitor.tap("Import 2 pupils")
    visitor.tap("Next: sign-in cards")
    assert visitor.see(".teacher-card h2") == ["Ann", "Ben"]
    code = visitor.see(".teacher-card .teacher-code")[0]
    pictures = visitor.run(
        "return [...document.querySelectorAll('.teacher-card li img')].map(img => img.alt)"
    )
    path = re.search(r"/classes/[^/]+", visitor.run("return location.hash"))[0]

    # The second tap lands where the language button has moved to.
    visitor.tap("Sign out", times=2)
    visitor.tap("I have a class code")
    visitor.fill("Class code", code + ENTER)
    visitor.tap("Ann", "button")
    for picture in pictures[:3]:
        visitor.tap(picture, "button")
    visitor.tap("Practice")
    for key in (*str(asked_total(visitor)), "Check"):
        visitor.tap(key, ".call-pad button")
    visitor.see(".practice-bar [aria-valuenow='1']")

    teacher = server.client(server.client().post("/tokens", account, expect=201).json()["token"])
    pupil_ids = [pupil["id"] for pupil in teacher.pages(f"{path}/pupils")]
    teacher.post(f"{path}/games", {"kind": "quick", "pupil_ids": pupil_ids}, expect=201)
    assert len(visitor.see(".board-hand .card.up")) == 12

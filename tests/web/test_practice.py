"""Practising, as a child would: from the home page to the finish."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.players import family, practise, sign_up
from tests.web.pupils import share_tablet, signed_in
from tests.web.table import OPEN_CALL, asked_total
from tests.web.visitor import show_tab
from tests.web.voices import VOICES, hears, with_voices

ANSWERS = "**/practices/*/answers"


def after_placement(visit, server, plan=None, **browser):
    """A guest at the first question of their second practice, of ten questions."""
    session, client = sign_up(server)
    practise(client)
    practice = client.post("/practices", {"length": 10, **(plan or {})}, expect=201).json()
    visitor = visit("/practice", sessions=[session], **browser)
    visitor.session, visitor.stored = session, lambda: client.get(f"/practices/{practice['id']}").json()
    at_question(visitor, 1)
    return visitor


def at_question(visitor, number):
    """Waits for a question, and gives its total."""
    trail = f'.practice-bar:has([aria-valuenow="{number - 1}"])'
    visitor.page.locator(f"{trail} + * {OPEN_CALL}").wait_for()
    return asked_total(visitor.page)


def answer_right(visitor, numbers):
    for number in numbers:
        visitor.page.keyboard.type(f"{at_question(visitor, number)}\n")


def test_a_newcomer_copies_five_cards_does_a_placement_and_is_praised_for_the_work(visit, server):
    visitor = visit("/", zone="Pacific/Auckland")
    page = visitor.page
    page.add_init_script(with_voices(VOICES))
    page.reload()
    visitor.link("Practice").wait_for()
    visitor.inspect("practice-home")
    visitor.link("Practice").dblclick()
    first = at_question(visitor, 1)
    hears(page, f"en-GB Tap {first}, then the tick.")
    visitor.inspect("practice-copy")
    visitor.assert_fits("practice-copy")
    visitor.hurry()
    # The lit keys alone lead to the right answer.
    for _ in f"{first}\n":
        page.locator('[data-lit="true"]').click()
    page.keyboard.type(f"{at_question(visitor, 2) + 1}\n")
    page.locator(".call-total").click()
    answer_right(visitor, range(3, 36))

    expect(page.get_by_role("heading", name="You did it!")).to_be_visible()
    client = server.client(page.evaluate("JSON.parse(localStorage['addicat.sessions'])[0].token"))
    [practice] = client.pages("/practices")
    assert (practice["purpose"], practice["status"], practice["correct"]) == ("placement", "finished", 30)
    assert client.get("/me").json()["time_zone"] == "Pacific/Auckland"
    page.reload()
    expect(page.get_by_text("You worked on 30 sums.")).to_be_visible()
    expect(page.locator('[data-highlight="true"]')).to_have_count(0)
    expect(page.locator(".progress-days span:last-child .earned")).to_have_count(1)
    visitor.inspect("practice-finish")
    visitor.open("/progress")
    expect(page.get_by_text("Day 1 of a run")).to_be_visible()
    visitor.inspect("practice-own")
    visitor.link("Practise").click()
    at_question(visitor, 1)
    assert [each["purpose"] for each in client.pages("/practices")] == ["practice", "placement"]


def test_a_miss_brings_a_hint_and_a_second_miss_the_total_to_tap(visit, server):
    visitor = after_placement(visit, server)
    page = visitor.page
    visitor.assert_fits("practice-question")
    helped = at_question(visitor, 1)
    page.keyboard.type("99\n")
    page.locator(".call-hint").wait_for()
    expect(page.locator(".call-hint p")).to_have_text(visitor.stored()["question"]["hint"]["detail"])
    visitor.inspect("practice-hint")
    visitor.assert_fits("practice-hint")
    page.keyboard.type(f"{helped}\n")

    failed = at_question(visitor, 2)
    visitor.button("Help me").click()
    page.locator(".call-hint").wait_for()
    page.keyboard.type("99\n")
    expect(page.locator(".call-total")).to_have_text(str(failed))
    visitor.assert_fits("practice-failed")
    page.locator(".call-total").click()
    visitor.hurry()
    answer_right(visitor, range(3, 11))
    expect(page.get_by_role("heading", name="You did it!")).to_be_visible()
    tries = [
        (one.get("total"), one["correct"], one["right_with_help"]) for one in visitor.stored()["answers"]
    ]
    assert tries[:2] == [(99, False, True), (None, False, False)]
    assert visitor.stored()["correct"] == 8


@pytest.mark.parametrize(("locale", "help_me"), [("es-MX", "Ayúdame"), ("fr-FR", "Aide-moi")])
def test_a_translated_hint_for_bridging_ten_fits_every_screen(visit, server, locale, help_me):
    visitor = after_placement(visit, server, {"family": "bridging_ten"}, locale=locale)
    visitor.button(help_me).click()
    visitor.page.locator(".call-hint").wait_for()
    visitor.assert_fits(f"practice-hint-{locale}")


def test_a_practice_goes_on_at_its_hint_after_a_reload_and_on_another_device(visit, server):
    visitor = after_placement(visit, server)
    answer_right(visitor, [1])
    total = at_question(visitor, 2)
    visitor.button("Help me").click()
    hint = visitor.page.locator(".call-hint p").inner_text()
    visitor.page.reload()
    expect(visitor.page.locator(".call-hint p")).to_have_text(hint)

    other = visit("/", sessions=[visitor.session], size="phone")
    expect(other.page.get_by_role("progressbar")).to_have_attribute("aria-valuetext", "1 of 10")
    other.link("Practice").click()
    assert at_question(other, 2) == total
    answer_right(other, [2, 3])
    at_question(other, 4)
    answer_right(visitor, [2])
    at_question(visitor, 4)
    assert visitor.stored()["answered"] == 3


def test_an_answer_outlives_a_lost_reply_and_a_dead_network(visit, server):
    visitor = after_placement(visit, server)
    page = visitor.page
    visitor.expect_failure("ERR_FAILED")
    page.route(ANSWERS, lambda request: (request.fetch(), request.abort()), times=1)
    answer_right(visitor, [1])
    at_question(visitor, 2)

    page.route(ANSWERS, lambda request: request.abort())
    answer_right(visitor, [2])
    expect(page.get_by_text("Your answer is kept")).to_be_visible()
    assert visitor.stored()["answered"] == 1
    page.goto("about:blank")
    page.unroute(ANSWERS)
    at_question(visitor.open("/practice"), 3)
    assert [answer["correct"] for answer in visitor.stored()["answers"]] == [True, True]


def test_only_the_time_for_which_a_new_question_is_in_sight_is_sent(visit, server):
    visitor = after_placement(visit, server)
    page = visitor.page
    page.evaluate("window.time = 0; performance.now = () => time")
    answer_right(visitor, [1])
    total = at_question(visitor, 2)
    for hidden, milliseconds in ((False, 1500), (True, 60_000), (False, 700)):
        show_tab(page, not hidden)
        page.evaluate(f"time += {milliseconds}")
    page.keyboard.type(f"{total}\n")
    at_question(visitor, 3)
    # The first question had been asked before the page opened.
    assert [answer.get("elapsed_ms") for answer in visitor.stored()["answers"]] == [None, 2200]


def test_each_pupil_at_a_tablet_does_their_own_practice_and_assignment(visit, server, room):
    sam = room.cards["Sam"]["pupil_id"]
    task = {"practice": True, "family": "doubles", "games": 2, "pupil_ids": [sam]}
    assignment = room.teacher.post(f"{room.path}/assignments", task, expect=201).json()
    practise(server.client(signed_in(server, room.cards["Sam"])["token"]))
    visitor = share_tablet(visit, server, room, "/")
    page = visitor.page
    expect(page.get_by_role("heading", level=2)).to_have_text("From your teacher: Sam")
    visitor.inspect("practice-shared-home")
    visitor.hurry()

    visitor.link("Practice: Léa").click()
    answer_right(visitor, [1])
    at_question(visitor, 2)
    expect(page.locator(".practice-owner")).to_have_text("Léa")
    visitor.link("Come back later").click()
    visitor.link("Doubles").click()
    at_question(visitor, 1)
    expect(page.locator(".practice-owner")).to_have_text("Sam")
    visitor.assert_fits("practice-shared")
    answer_right(visitor, range(1, 31))
    visitor.link("Let’s play!").click()
    expect(visitor.link("Doubles")).to_contain_text("1 / 2")
    expect(visitor.link("Practice: Léa").get_by_role("progressbar")).to_have_attribute("aria-valuenow", "1")
    newest = next(room.teacher.pages(f"/practices?player_id={sam}"))
    assert (newest["assignment_id"], newest["correct"]) == (assignment["id"], 30)


def test_a_signed_out_childs_address_does_not_open_anothers_practice(visit, server):
    parent, child = family(server)
    visitor = visit(f"/practice?player={child['player']['id']}", sessions=[parent])
    expect(visitor.page).to_have_url(re.compile("#/$"))
    assert list(server.client(parent["token"]).pages("/practices")) == []


def test_the_address_of_a_game_starts_its_practice_or_says_that_nothing_was_missed(visit):
    visitor = visit("/")
    visitor.expect_failure("409")
    visitor.open("/practice?game=" + "a" * 24)
    expect(visitor.page.get_by_text("You missed no sum in that game.")).to_be_visible()

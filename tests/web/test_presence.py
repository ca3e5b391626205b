"""A friend who goes away, as the child who stays and their teacher see it."""

import re

import pytest
from playwright.sync_api import expect

from tests.rigs.server import serve_with
from tests.web.players import age_seat, flip, send_away, table_of
from tests.web.pupils import seat, share_tablet, signed_in
from tests.web.table import reasons
from tests.web.visitor import api_requests


@pytest.fixture
def quick_server(site):
    """It looks for silent seats five times a second."""
    return site.serve(command=serve_with({"live.changes.TOKEN_CHECK_SECONDS": 0.2}))


def test_a_friend_leaves_and_comes_back_and_the_child_who_stays_is_not_led_to_give_up(
    visit, quick_server, site
):
    path, [(anns, _), (bens, ben)] = table_of(quick_server, 2, kind="war")
    ann = visit(path, at=quick_server, sessions=[anns])
    prompt, notice = (
        ann.page.locator(".play-prompt"),
        ann.page.get_by_role("region", name="Ben has gone away."),
    )
    ann.button("Turn a card").wait_for()
    send_away(site, bens)
    expect(prompt).to_have_text("Ben has gone away. Your turn!")
    ann.button("Leave").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("you will not lose")
    expect(ann.button("Give up")).to_have_count(0)
    ann.button("Keep playing").click()

    ann.button("Turn a card").click()
    expect(notice).to_contain_text("Let’s wait a little.")
    expect(notice.get_by_role("button")).to_have_count(0)
    ann.inspect("friend-away")
    ben.get(path)
    expect(prompt).to_contain_text("Ben is back!")
    expect(notice).to_have_count(0)


def test_the_child_who_stays_can_stop_without_a_loss_once_the_wait_is_over(visit, quick_server, site):
    path, [(anns, client), (bens, _)] = table_of(quick_server, 2, kind="war")
    flip(client, path)
    ann = visit("/nowhere", at=quick_server, sessions=[anns])
    ann.page.clock.install()
    ann.open(path)
    send_away(site, bens)
    ann.page.get_by_text("Let’s wait a little.").wait_for()
    age_seat(site, bens, 90)
    site.sql("UPDATE games_game SET active_at = %s", site.moment(-90))
    ann.page.clock.fast_forward("01:00")
    ann.button("Stop here").wait_for()
    ann.inspect("way-out")
    ann.button("Stop here").click()
    expect(reasons(ann)).to_contain_text("nobody wins and nobody loses")
    game = client.get(path).json()
    assert (game["status"], "result" in game) == ("abandoned", False)


def test_a_turn_that_waits_shows_on_the_home_page(visit, quick_server, site):
    path, [(anns, _), (_, ben)] = table_of(quick_server, 2, kind="war")
    ann = visit("/", at=quick_server, sessions=[anns])
    ann.link("Carry on").wait_for()
    flip(ben, path)
    send_away(site, anns)
    expect(ann.link("Your turn!")).to_contain_text("Beggar-my-neighbour with Ben")
    ann.inspect("your-turn")
    ann.link("Your turn!").click()
    ann.button("Turn a card").wait_for()


def test_the_second_pupil_at_a_tablet_is_not_taken_to_be_away(visit, server, room):
    visitor = share_tablet(visit, server, room, "/")
    with visitor.page.expect_response("**/games/*/stream*"):
        path = seat(room, "Léa", "Sam")[1:]
    visitor.page.wait_for_timeout(31_000)
    events = room.teacher.get(f"{path}/events").json()["events"]
    assert [event for event in events if event["type"] == "seat_away"] == []
    assert [place.get("away") for place in room.teacher.get(path).json()["seats"]] == [None, None]


def test_the_lesson_shows_sign_ins_tables_and_absences_as_they_happen(visit, server, room, shared_site):
    teacher = visit(f"{room.path}/lesson", sessions=[room.session])
    page = teacher.page
    register = page.get_by_role("region", name="signed in").get_by_role("listitem")
    expect(register).to_have_text(["Léa not signed in", "Sam not signed in", "Zoé not signed in"])
    leas, sams = (signed_in(server, room.cards[name]) for name in ("Léa", "Sam"))
    page.get_by_role("heading", name="2 of 3 signed in").wait_for()

    path = seat(room, "Léa", "Sam")[1:]
    page.get_by_role("heading", name="1 table playing").wait_for()
    visit(path, sessions=[leas]).page.locator(".board").wait_for()
    send_away(shared_site, sams)
    expect(register).to_have_text(["Léa signed in", "Sam away", "Zoé not signed in"])
    expect(page.locator(".teacher-seat").filter(has_text="Sam")).to_contain_text("away")
    teacher.inspect("lesson-live")
    server.client(sams["token"]).get(path)
    expect(register.nth(1)).to_have_text("Sam signed in")

    teacher.link("Watch").click()
    page.locator(".board").wait_for()
    teacher.link("Back").click()
    expect(page).to_have_url(re.compile("/lesson$"))
    teacher.link("Watch").wait_for()
    for player in (server.client(sams["token"]), server.client(leas["token"])):
        if moves := player.get(path).json()["legal_moves"]:
            player.post(f"{path}/moves", moves[0])
            break
    room.teacher.post(f"{room.path}/games/stop")
    teacher.link("Replay").wait_for()
    expect(page.get_by_text("won", exact=True)).to_have_count(0)


def test_a_lesson_that_everyone_has_joined_makes_one_request_at_a_time(visit, server, room):
    for card in room.cards.values():
        signed_in(server, card)
    page = visit("/nowhere", sessions=[room.session]).page
    with page.expect_request(re.compile(r"/lesson\?.*wait=10")):
        page.goto(f"{server.url}/#{room.path}/lesson")
    asked = api_requests(page)
    with page.expect_request(re.compile(r"/lesson\?.*wait=10")):
        pass
    seating_forms = ("assignments", "decks")
    assert [each for each in asked if each not in seating_forms] == ["lesson"]

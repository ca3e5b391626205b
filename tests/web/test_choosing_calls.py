"""Calls on every way into a game, who may turn them off, and who sits at one tablet."""

from playwright.sync_api import expect

from tests.web.players import family, sign_up
from tests.web.pupils import share_tablet, signed_in
from tests.web.table import start, unfold

SWITCH = "Call the totals"


def test_a_newcomer_plays_with_calls_until_they_turn_them_off(server, visit):
    visitor = visit("/new/war")
    page = visitor.page
    assert start(visitor, server)["calls"]

    visitor.open("/new/memory")
    unfold(visitor)
    expect(page.get_by_label("ask for a total")).to_have_count(0)
    page.get_by_label(SWITCH).uncheck()
    page.get_by_label("ask for a total").check()
    visitor.inspect("calls-off")
    game = start(visitor, server)
    assert (game["calls"], game["ask_totals"]) == (False, True)

    visitor.open("/new/quick")
    page.reload()
    expect(page.get_by_text("No calls")).to_be_visible()
    assert not start(visitor, server)["calls"]

    visitor.open("/account")
    page.get_by_label(SWITCH).check()
    visitor.button("Save").click()
    page.get_by_text("Saved.").wait_for()
    visitor.open("/new/quick")
    assert start(visitor, server)["calls"]


def test_joining_by_code_keeps_calls_and_offers_them_to_a_friend_who_has_turned_them_off(server, visit):
    made = server.sign_up().post("/games", {"kind": "war", "seat_count": 4, "calls": True}, expect=201).json()
    first, second = (visit(f"/join/{made['join_code']}") for _ in range(2))
    assert start(first, server, "Join")["calls"]
    expect(first.page.get_by_text("With calls")).to_be_visible()
    unfold(second)
    second.page.get_by_label(SWITCH).uncheck()
    second.inspect("join-options")
    second.expect_failure("409")
    second.button("Join").click()
    second.page.get_by_role("dialog", name="This game has calls").wait_for()
    second.inspect("join-with-calls")
    assert start(second, server, "Join with calls")["calls"]


def test_an_invited_child_whose_calls_are_off_is_offered_the_game_with_them(server, visit):
    parents, childs = family(server)
    parent, child_id = server.client(parents["token"]), childs["player"]["id"]
    parent.call("PATCH", f"/me/children/{child_id}", {"calls": False}, expect=200)
    parent.post("/games", {"kind": "war", "calls": True, "invited_ids": [child_id]}, expect=201)
    child = visit("/", sessions=[childs])
    child.expect_failure("409")
    child.button("Yes!").click()
    child.button("Close").click()
    child.button("Yes!").click()
    assert start(child, server, "Join with calls")["calls"]


def test_a_game_with_strangers_has_calls_and_tells_of_its_clocks(site, visit):
    server = site.serve()
    visitor = visit("/new/war", at=server)
    visitor.choose("Anyone")
    expect(visitor.page.get_by_text("a minute for each turn, and the game lasts 30 minutes")).to_be_visible()
    game = start(visitor, server)
    assert (game["calls"], game["turn_seconds"], game["options"]["time_limit_seconds"]) == (True, 60, 1800)


def test_a_parent_chooses_for_a_child_who_has_no_switch(server, visit):
    parents, childs = family(server)
    child = visit("/new/memory", sessions=[childs])
    unfold(child)
    expect(child.page.get_by_label("Pairs")).to_be_visible()
    expect(child.page.get_by_label(SWITCH)).to_have_count(0)
    assert start(child, server)["calls"]

    parent = visit("/account", sessions=[parents])
    parent.button("Change Mia").click()
    dialog = parent.page.get_by_role("dialog")
    dialog.get_by_label(SWITCH).uncheck()
    parent.inspect("child-calls")
    dialog.get_by_role("button", name="Save").click()
    row = parent.page.get_by_role("listitem").filter(has=parent.button("Change Mia"))
    expect(row).to_contain_text("No calls")
    child.open("/new/memory")
    assert not start(child, server)["calls"]


def test_pupils_on_one_tablet_play_with_calls_until_their_teacher_turns_them_off(server, visit, room):
    tablet = share_tablet(visit, server, room, "/new/memory")
    game = start(tablet, server)
    assert (game["status"], game["calls"]) == ("playing", True)

    teacher = visit(f"{room.path}/settings", sessions=[room.session])
    teacher.page.get_by_label(SWITCH).uncheck()
    teacher.inspect("class-calls")
    teacher.button("Save").click()
    teacher.page.get_by_text("Saved").wait_for()
    tablet.open("/new/memory")
    expect(tablet.page.get_by_text("No calls")).to_be_visible()
    expect(tablet.page.get_by_label(SWITCH)).to_have_count(0)
    assert not start(tablet, server)["calls"]
    teacher.link("Lesson").click()
    expect(teacher.button("Seat 3 pupils")).to_be_visible()
    expect(teacher.page.get_by_label(SWITCH)).not_to_be_checked()


def test_an_assignments_calls_hold_whatever_the_classs_usual_choice(server, visit, room):
    room.teacher.call("PATCH", room.path, {"calls": False}, expect=200)
    teacher = visit(f"{room.path}/assignments", sessions=[room.session])
    teacher.button("Set an assignment").click()
    expect(teacher.page.get_by_label(SWITCH)).not_to_be_checked()
    teacher.page.get_by_label(SWITCH).check()
    teacher.inspect("assignment-calls")
    teacher.button("Set it").click()
    expect(teacher.page.get_by_role("article")).to_contain_text("With calls")

    tablet = share_tablet(visit, server, room, "/")
    tablet.link("With calls").wait_for()
    tablet.inspect("pupil-assignment")
    tablet.link("With calls").click()
    assert start(tablet, server)["calls"]

    teacher.button("Change").click()
    teacher.page.get_by_label(SWITCH).uncheck()
    teacher.button("Save").click()
    expect(teacher.page.get_by_role("article")).to_contain_text("No calls")
    tablet.open("/")
    tablet.link("No calls").click()
    assert not start(tablet, server)["calls"]


def test_a_seating_has_calls_unless_its_assignment_has_none(visit, room):
    room.teacher.post(f"{room.path}/assignments", {"kind": "war", "title": "Plain"}, expect=201)
    teacher = visit(f"{room.path}/lesson", sessions=[room.session])
    for activity, calls in (("A game of my choice", True), ("Plain", False)):
        teacher.page.get_by_label("Activity").select_option(label=activity)
        expect(teacher.page.get_by_label(SWITCH)).to_be_checked(checked=calls)
        teacher.button("Seat 3 pupils").click()
        expect(teacher.link("Watch")).to_have_count(2)
        assert [game["calls"] for game in room.teacher.pages(f"{room.path}/games")] == [calls] * 2
        room.teacher.post(f"{room.path}/games/stop")


def test_everyone_at_one_tablet_gives_a_name_for_that_game_alone(server, visit):
    session, ann = sign_up(server, display_name="Mum")
    visitor = visit("/new/memory", sessions=[session])
    visitor.choose("Together")
    visitor.choose("3")
    visitor.page.get_by_label("Player 1").fill("Mia")
    visitor.page.get_by_label("Player 2").fill("Tom")
    visitor.inspect("names-on-one-tablet")
    assert [seat["name"] for seat in start(visitor, server)["seats"]] == ["Mia", "Tom", "Player 3"]
    assert ann.get("/me").json()["display_name"] == "Mum"


def test_a_child_or_a_pupil_seats_a_grandparent_without_typing(server, visit, room):
    for session, mode in (
        (family(server)[1], "Together"),
        (signed_in(server, room.cards["Léa"]), "With family"),
    ):
        visitor = visit("/new/war", sessions=[session])
        visitor.choose(mode)
        expect(visitor.page.get_by_role("textbox")).to_have_count(0)
        visitor.inspect(f"grandparent-{session['player']['type']}")
        beside = start(visitor, server)["seats"][1]
        assert (beside["type"], beside["name"], beside["yours"]) == ("local", "Kitten 2", True)

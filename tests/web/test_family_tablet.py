"""A tablet that has been handed to a child, and what the child and the parent are told."""

from playwright.sync_api import expect

from tests.web.classroom import Classroom
from tests.web.players import PASSWORD, family, played, sign_in, sign_up
from tests.web.teachers import confirm, new_class
from tests.web.test_leaderboards import complete_solo_memory


def username_of(server, session):
    return server.client(session["token"]).get("/me").json()["username"]


def letters(server, *names):
    """A class of these pupils, and their home codes."""
    room = new_class(server, names)
    written = room.api.post(f"{room.path}/home-codes", {}, expect=201).json()["results"]
    return room, [letter["code"] for letter in written]


def follower(server, *codes):
    """A parent of Mia who has used these letters: their session and their client."""
    session, _ = family(server)
    parent = server.client(session["token"])
    for code in codes:
        parent.post("/me/pupils", {"code": code}, expect=201)
    return session, parent


def test_brothers_and_sisters_take_turns_on_one_tablet_until_their_parent_signs_them_out(server, visit):
    room, codes = letters(server, "Léa", "Tom")
    room.api.post(f"{room.path}/assignments", {"practice": True, "title": "Homework"}, expect=201)
    mother, _ = follower(server, *codes)
    tablet = visit("/account", sessions=[mother], size="phone")
    page, bar = tablet.page, tablet.page.get_by_role("banner")
    tablet.expect_failure("401|404")
    page.get_by_role("listitem").filter(has_text="Léa").get_by_role("button", name="Play here").click()
    expect(page.get_by_role("checkbox", name="Mia")).to_be_checked()
    tablet.inspect("hand-over")
    confirm(tablet, "Hand over")
    expect(bar).to_contain_text("Léa")
    tablet.inspect("turns")
    for name, homework in (("Mia", 0), ("Tom", 1), ("Léa", 1)):
        page.get_by_role("radio", name=name).click()
        expect(bar).to_contain_text(name)
        page.reload()
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        expect(tablet.link("Homework")).to_have_count(homework)

    # A second parent, who follows only Léa, looks in and leaves the others their turns.
    father, _ = follower(server, codes[0])
    sign_in(tablet.open("/sign-in"), username_of(server, father), PASSWORD)
    tablet.link("I have a letter").wait_for()
    tablet.button("Sign out").click()
    page.get_by_role("radio", name="Tom").click()
    tablet.link("Homework").wait_for()
    room.api.call("DELETE", f"{room.path}/pupils/{room.pupils['Tom']['id']}", expect=204)
    expect(bar).to_contain_text("Léa")
    expect(page.get_by_role("radio")).to_have_count(2)

    tablet.button("Sign out").click()
    tablet.link("I am the parent").click()
    sign_in(tablet, username_of(server, father), PASSWORD)
    tablet.link("I have a letter").wait_for()
    tablet.button("Sign out").click()
    expect(tablet.link("I have a class code")).to_be_visible()
    assert "Mia" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_child_who_is_kept_to_the_family_gets_no_freer_childs_turn_unasked(server, visit):
    session, parent = follower(server)
    kit = parent.post("/me/children", {"display_name": "Kit", "plays_with": "family"}, expect=201).json()
    tablet = visit("/account", sessions=[session])
    tablet.page.get_by_role("listitem").filter(has_text="Kit").get_by_role("button", name="Play here").click()
    expect(tablet.page.get_by_role("checkbox", name="Mia")).not_to_be_checked()
    confirm(tablet, "Hand over")
    expect(tablet.page.get_by_role("banner")).to_contain_text(kit["display_name"])
    assert "Mia" not in tablet.page.evaluate("JSON.stringify(localStorage)")


def test_a_forgotten_password_is_reset_on_the_tablet_of_a_pupil_at_home(server, shared_site, visit):
    room, codes = letters(server, "Léa")
    session, parent = follower(server, *codes)
    pupil = parent.post(f"/me/pupils/{room.pupils['Léa']['id']}/tokens", expect=201).json()
    code = shared_site.run("reset_password", username_of(server, session)).stdout.strip()
    tablet = visit("/sign-in?forgotten=1", sessions=[pupil])
    tablet.expect_failure("401|404")
    # The tablet has not yet heard that the pupil's token has ended.
    tablet.page.route("**/me/inbox**", lambda route: None)
    tablet.page.reload()
    tablet.button("I have a code").click()
    expect(tablet.page.get_by_text("Following a pupil then needs a new letter")).to_be_visible()
    tablet.page.get_by_label("Code").fill(code)
    tablet.page.get_by_label("New password").fill("five plus five")
    tablet.button("Set password").click()
    expect(tablet.link("I have a letter")).to_be_visible()


def test_a_letter_on_a_guests_phone_does_not_make_the_pupil_twice(server, visit):
    _, [code] = letters(server, "Léa")
    session, _ = follower(server)
    guest, client = sign_up(server)
    played(client, 2, kind="memory")
    phone = visit(f"/letter/{code}", sessions=[guest], size="phone")
    phone.link("I have an account").click()
    sign_in(phone, username_of(server, session), PASSWORD)
    phone.button("Follow my child").click()
    phone.button("Add a child").click()
    warning = phone.page.get_by_text("Already here from school: Léa.")
    expect(warning).to_be_visible()

    sign_in(phone.open("/sign-in"), username_of(server, session), PASSWORD)
    phone.button("Add this child").wait_for()
    expect(warning).to_be_visible()
    phone.inspect("guest-games-of-a-pupil")


def test_no_tap_drops_a_childs_controls(server, visit):
    parent, child = family(server)
    sign_up(server, username="web.neighbour", password=PASSWORD)
    visitor = visit("/", sessions=[child])
    page, bar = visitor.page, visitor.page.get_by_role("banner")
    visitor.button("Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ask a grown-up")
    visitor.inspect("ask-a-grown-up")
    visitor.button("Keep playing").click()
    expect(bar).to_contain_text("Mia")

    visitor.open("/sign-in?new=1&next=sign-out")
    visitor.expect_failure("404")
    sign_in(visitor, "web.neighbour", PASSWORD)
    expect(page.get_by_role("alert")).to_contain_text("Their parent must sign them out")
    expect(visitor.link("I am new here")).to_have_count(0)
    expect(bar).to_contain_text("Mia")

    school = Classroom(server)
    school.add("Amelia")
    [card] = school.teacher.pages(f"{school.path}/cards")
    visitor.open(f"/card/{card['card_secret']}")
    expect(bar).to_contain_text("Amelia")
    visitor.button("Sign out").click()
    expect(bar).to_contain_text("Mia")

    visitor.open("/sign-in")
    sign_in(visitor, username_of(server, parent), PASSWORD)
    expect(visitor.button("Change Mia")).to_be_visible()
    visitor.button("Sign out").click()
    page.reload()
    visitor.link("My games").click()
    expect(page.get_by_text("No games yet.")).to_be_visible()
    expect(bar).to_contain_text("Mia")


def test_a_lost_tablet_is_disconnected_with_its_child(server, visit):
    parent, child = family(server)
    tablet = visit("/sign-in", sessions=[child])
    sign_in(tablet, username_of(server, parent), PASSWORD)
    expect(tablet.button("Change Mia")).to_be_visible()

    laptop = visit("/account", sessions=[parent])
    laptop.button("Disconnect Chrome").click()
    expect(laptop.button("Disconnect")).to_have_count(0)

    tablet.expect_failure("401")
    tablet.open("/").page.reload()
    expect(tablet.link("Sign in")).to_be_visible()
    assert "Mia" not in tablet.page.evaluate("JSON.stringify(localStorage)")


def test_a_guests_games_join_a_child_and_the_parent_withdraws_a_shared_one(server, visit):
    parent, child = family(server)
    guest, client = sign_up(server, display_name="Mia")
    game_id = played(client, 2, kind="memory")
    visitor = visit("/sign-in", sessions=[guest])
    page = visitor.page
    sign_in(visitor, username_of(server, parent), PASSWORD)
    expect(visitor.button("Mia", exact=True)).to_be_visible()
    visitor.inspect("guest-games-for-a-child")
    visitor.button("Mia", exact=True).click()
    visitor.button("Add the games").click()
    expect(visitor.button("Change Mia")).to_have_count(1)
    assert [game["id"] for game in server.client(child["token"]).pages("/games")] == [game_id]

    link = server.client(parent["token"]).post(f"/games/{game_id}/replay/share", expect=201).json()
    visitor.link("Games and safety").click()
    expect(page.get_by_text("Shared by you")).to_be_visible()
    visitor.inspect("shared-replays")
    visitor.button("Stop sharing").click()
    visitor.button("Withdraw", exact=True).click()
    expect(page.get_by_text("No replay is shared.")).to_be_visible()
    server.client().get(f"/shared-replays/{link['code']}", expect=404)

    visitor.button("Sign out").click()
    visitor.link("My games").click()
    expect(visitor.link("Replay")).to_have_count(1)
    visitor.button("Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("To sign Mia out")


def test_a_private_child_is_told_why_they_are_on_no_board_and_whose_day_it_shows(server, visit):
    _, child = family(server)
    client = server.client(child["token"])
    complete_solo_memory(client, 2)
    visitor = visit("/", sessions=[child], zone="Asia/Tokyo")
    main = visitor.page.get_by_role("main")
    visitor.open(f"/games/{next(client.pages('/games'))['id']}")
    expect(visitor.page.locator(".play-reasons")).to_have_text("All the pairs were found.")
    visitor.open("/leaderboards?period=day&around=me")
    expect(main).to_contain_text("Your results are private. Only your parent")
    expect(main).not_to_contain_text("ranked")
    expect(main).to_contain_text("follow UTC")
    expect(main).to_contain_text("9:00")

"""A tablet that has been handed to a child, and what the child and the parent are told."""

from playwright.sync_api import expect

from tests.web.classroom import Classroom
from tests.web.players import PASSWORD, family, played, sign_in, sign_up
from tests.web.test_leaderboards import complete_solo_memory


def username_of(server, session):
    return server.client(session["token"]).get("/me").json()["username"]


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
    for address in ("/games", "/leaderboards?period=day&around=me"):
        visitor.open(address).page.reload()
        expect(main).to_contain_text("Your results are private. Only your parent")
        expect(main).not_to_contain_text("ranked")
    expect(main).to_contain_text("follow UTC")
    expect(main).to_contain_text("9:00")

"""A lesson with shared tablets, namesakes and absentees, and the year's end after it."""

import re

from playwright.sync_api import expect

from tests.web.players import send_away
from tests.web.teachers import confirm, new_class, tab


class Year:
    """Léa, two pupils called Sam Stone, Zoé, and Noor and Tom, who never come. Its assignment is one game."""

    def __init__(self, server):
        self.server, self.room = server, new_class(server)
        self.api, self.path = self.room.api, self.room.path
        self.api.call("PATCH", self.path, {"ask_totals": False, "calls": False}, expect=200)
        for name in ("Léa", "Sam Stone", "Sam Stone", "Zoé", "Noor", "Tom"):
            first, _, last = name.partition(" ")
            self.api.post(f"{self.path}/pupils", {"first_name": first, "last_name": last}, expect=201)
        self.cards = {card["label"]: card for card in self.api.pages(f"{self.path}/cards")}
        self.task = self.api.post(f"{self.path}/assignments", {"kind": "war", "games": 1}, expect=201).json()
        self.picture_names = {picture["id"]: picture["name"] for picture in self.api.pages("/pictures")}

    def by_pictures(self, tablet, shown, label):
        tablet.button(shown).click()
        for picture in self.cards[label]["pictures"]:
            tablet.button(self.picture_names[picture], exact=True).click()
        tablet.link("Share this tablet").wait_for()

    def by_card(self, tablet, label):
        return tablet.open(f"/card/{self.cards[label]['card_secret']}")

    def session(self, label):
        card = {"card_secret": self.cards[label]["card_secret"]}
        return self.server.client().post("/pupil-tokens", card, expect=201).json()

    def tables(self):
        """The address of each live table, by who sits at it."""
        labels = {card["pupil_id"]: label for label, card in self.cards.items()}
        return {
            " + ".join(sorted(labels.get(seat.get("player_id"), "robot") for seat in game["seats"])): (
                f"/games/{game['id']}"
            )
            for game in self.api.pages(f"{self.path}/games")
        }


def is_at(tablet, address):
    expect(tablet.page).to_have_url(f"{tablet.url}/#{address}")


def turn_a_card(tablet, name="Turn a card"):
    with tablet.page.expect_response("**/moves"):
        tablet.button(name).click()


def test_a_lesson_with_shared_tablets_namesakes_and_absentees_and_then_the_years_end(visit, server):
    year = Year(server)
    teacher = visit(f"{year.path}/lesson?assignment={year.task['id']}", sessions=[year.room.session])
    desk = teacher.page
    shared, single = visit(f"/class/{year.room.code}"), visit("/")
    for tablet in (shared, single):
        tablet.expect_failure("40[14]")
    year.by_pictures(shared, "Léa", "Léa")
    shared.link("Share this tablet").click()
    year.by_pictures(shared, re.compile("Sam.* 1"), "Sam Stone 1")
    year.by_card(single, "Sam Stone 2")
    year.session("Zoé")

    # The teacher takes the defaults, and taps twice.
    desk.get_by_role("heading", name="4 of 6 signed in").wait_for()
    expect(desk.locator(".teacher-sharers bdi")).to_have_text(["Léa + Sam Stone 1"])
    teacher.button("Seat 6 pupils").dblclick()
    expect(teacher.link("Watch")).to_have_count(3)
    expect(desk.locator(".teacher-seat").filter(has_text="Sam Stone 2")).to_have_count(1)
    tables = year.tables()
    assert set(tables) == {"Léa + Sam Stone 1", "Sam Stone 2 + Zoé", "Noor + Tom"}
    is_at(shared, tables["Léa + Sam Stone 1"])
    turn_a_card(shared, "Turn a card for Léa")
    turn_a_card(shared, re.compile("Turn a card for Sam.* 1"))
    turn_a_card(single)

    teacher.button("End the lesson").click()
    desk.get_by_label("Also sign the class out").check()
    confirm(teacher, "Stop the games")
    desk.get_by_text("1 table was called off").wait_for()
    confirm(teacher, "Close")
    tab(teacher, "Assignments")
    desk.get_by_text("Done by 3 of 6").click()
    done = desk.locator(".teacher-done li").filter(has_text="1 / 1")
    expect(done).to_contain_text(["Léa", "Sam Stone 1", "Sam Stone 2"])

    # The next child finds nothing of the last one's, even by its address.
    is_at(single, "/")
    shared.link("I have a class code").click()
    year.by_pictures(shared, "Zoé", "Zoé")
    is_at(shared, "/")
    shared.open(tables["Léa + Sam Stone 1"])
    is_at(shared, "/")
    expect(shared.page.get_by_role("alert")).to_have_count(0)

    # The register lasts for a lesson's games, and no longer.
    tab(teacher, "Lesson")
    teacher.button("Leave out those not signed in (5)").click()
    teacher.button("Seat 1 pupil").click()
    teacher.link("Watch").wait_for()
    year.api.post(f"{year.path}/games/stop")
    teacher.button("Seat 1 pupil").wait_for()
    year.session("Tom")
    teacher.button("Seat 2 pupils").wait_for()
    teacher.button("End the lesson").click()
    confirm(teacher, "Stop the games")
    teacher.link("See their progress").wait_for()
    confirm(teacher, "Close")
    teacher.button("Seat 6 pupils").click()
    expect(teacher.link("Watch")).to_have_count(3)

    # The year ends with those tables unfinished.
    is_at(shared, year.tables()["Tom + Zoé"])
    tab(teacher, "Settings")
    teacher.button("Move up").click()
    desk.get_by_label("New class’s name").fill("Year 3")
    confirm(teacher, "Make the class")
    shared.page.get_by_text("called off before it began").wait_for()
    shared.link("Home").click()
    shared.page.reload()
    shared.link("Share this tablet").wait_for()
    expect(shared.link("Carry on")).to_have_count(0)
    assert year.tables() == {}


def test_sharers_whom_the_teacher_parts_are_led_to_each_table_in_turn(visit, server, shared_site):
    year = Year(server)
    teacher = visit(f"{year.path}/lesson?assignment={year.task['id']}", sessions=[year.room.session])
    tablet = year.by_card(visit("/"), "Léa")
    tablet.expect_failure("404")  # A table tries each token in turn.
    tablet.link("Share this tablet").wait_for()
    year.by_card(tablet, "Zoé").button("Play with Léa").click()
    tablet.link("Share this tablet").wait_for()
    tablet.page.evaluate("seen = []; addEventListener('hashchange', () => seen.push(location.hash.slice(1)))")
    noor = year.session("Noor")

    teacher.button("Choose partners").click()
    for name in ("Zoé", "Noor", "Léa", "Tom"):
        teacher.page.get_by_role("group", name="Partners").get_by_label(name).click()
    teacher.page.get_by_text("One tablet but different tables: Léa + Zoé.").wait_for()
    teacher.inspect("lesson-partners")
    teacher.button("Seat 6 pupils").click()
    expect(teacher.link("Watch")).to_have_count(3)
    teacher.page.get_by_text("One tablet but different tables: Léa + Zoé.").wait_for()
    zoes, leas = (year.tables()[pair] for pair in ("Noor + Zoé", "Léa + Tom"))

    # Zoé's partner has gone, so Léa plays meanwhile.
    is_at(tablet, zoes)
    turn_a_card(tablet)
    send_away(shared_site, noor)
    tablet.link("Your turn: Léa").wait_for()
    tablet.inspect("table-meanwhile")
    tablet.link("Your turn: Léa").click()
    is_at(tablet, leas)
    turn_a_card(tablet)

    # Léa sees her ending, and then the tablet goes back to Zoé.
    teacher.open(leas).page.locator(".board").wait_for()
    year.api.post(f"{leas}/stop")
    tablet.link("Your turn: Zoé").wait_for()
    expect(tablet.button("Play again")).to_have_count(0)
    teacher.link("Watch the replay").click()
    teacher.page.locator(".board").wait_for()
    teacher.link("Back", exact=True).click()
    is_at(teacher, f"{year.path}/lesson")
    is_at(tablet, zoes)
    assert tablet.page.evaluate("seen") == [zoes, leas, zoes]


def test_the_odd_pupil_out_gets_a_robot_and_not_an_absentee(visit, server):
    year = Year(server)
    year.session("Zoé")
    teacher = visit(f"{year.path}/lesson", sessions=[year.room.session])
    teacher.page.get_by_role("heading", name="1 of 6 signed in").wait_for()
    teacher.button("Seat 6 pupils").click()
    expect(teacher.link("Watch")).to_have_count(4)
    assert "Zoé + robot" in year.tables()


def tablet_of(visit, year, *labels):
    tablet = visit("/")
    tablet.expect_failure("40[14]")
    year.by_card(tablet, labels[0]).link("Share this tablet").wait_for()
    for label in labels[1:]:
        year.by_card(tablet, label).button(f"Play with {labels[0]}").click()
        tablet.link("Share this tablet").wait_for()
    return tablet


def seat_apart(year):
    """Seats Léa with Noor and Zoé with Tom, and gives the two addresses."""
    pairs = ("Léa + Noor", "Tom + Zoé")
    tables = [[year.cards[name]["pupil_id"] for name in pair.split(" + ")] for pair in pairs]
    year.api.post(f"{year.path}/games", {"assignment_id": year.task["id"], "tables": tables}, expect=201)
    return [year.tables()[pair] for pair in pairs]


def test_a_pupil_who_takes_a_spare_tablet_leaves_the_shared_one(visit, server):
    year = Year(server)
    shared = tablet_of(visit, year, "Léa", "Zoé")
    spare = tablet_of(visit, year, "Léa")
    leas, zoes = seat_apart(year)
    is_at(spare, leas)
    is_at(shared, zoes)
    turn_a_card(shared)
    year.api.post(f"{year.path}/games/stop")
    pupils = year.api.get(f"/assignments/{year.task['id']}").json()["pupils"]
    assert [pupil["label"] for pupil in pupils if pupil["games_done"]] == ["Zoé"]


def test_pupils_who_swap_tablets_each_get_their_own_table(visit, server):
    year = Year(server)
    first, second = tablet_of(visit, year, "Léa"), tablet_of(visit, year, "Zoé")
    year.by_card(second, "Léa").button("Play with Zoé").click()
    first.link("I have a class code").wait_for()
    year.by_card(first, "Zoé").link("Share this tablet").wait_for()
    leas, zoes = seat_apart(year)
    is_at(second, leas)
    is_at(first, zoes)


def test_a_lesson_keeps_its_assignment_and_its_absent_and_outlasts_a_removal(visit, server):
    year = Year(server)
    tablet = tablet_of(visit, year, "Léa")
    year.session("Zoé")
    teacher = visit(f"{year.path}/lesson?assignment={year.task['id']}", sessions=[year.room.session])
    teacher.button("Leave out those not signed in (4)").click()
    teacher.page.reload()
    teacher.button("Seat 2 pupils").click()
    teacher.link("Watch").wait_for()
    turn_a_card(tablet)

    tab(teacher, "Pupils")
    year.session("Tom")
    tab(teacher, "Lesson")
    teacher.page.reload()
    teacher.button("Seat pupils").click()
    confirm(teacher, "Seat 1 pupil")
    expect(teacher.link("Watch")).to_have_count(2)
    assert [game["assignment_id"] for game in year.api.pages(f"{year.path}/games")] == [year.task["id"]] * 2

    year.api.call("DELETE", f"{year.path}/pupils/{year.cards['Zoé']['pupil_id']}", expect=204)
    tablet.link("Home").wait_for()
    assert set(year.tables()) == {"Tom + robot"}
    year.api.post(f"{year.path}/games/stop")
    teacher.page.reload()
    teacher.button("Seat 2 pupils").wait_for()
    expect(teacher.page.get_by_label("Activity")).to_have_value(year.task["id"])


def test_with_mixing_off_no_pupil_gets_an_absent_partner(visit, server):
    year = Year(server)
    year.session("Léa")
    year.session("Zoé")
    teacher = visit(f"{year.path}/lesson", sessions=[year.room.session])
    teacher.page.get_by_label("Mix up partners").uncheck()
    teacher.button("Seat 6 pupils").click()
    expect(teacher.link("Watch")).to_have_count(3)
    assert set(year.tables()) == {"Léa + Zoé", "Noor + Sam Stone 1", "Sam Stone 2 + Tom"}

"""The pages say what will happen before it does: the pairs dealt, a past date, and the year's end."""

import re

from playwright.sync_api import expect

from games.engine.decks import ADDENDS, FAMILIES
from tests.web.pupils import tap
from tests.web.teachers import confirm, new_class


def test_an_assignments_form_offers_what_will_be_dealt_and_warns_of_a_past_date(visit, server):
    room = new_class(server, ["Ann"])
    cards = ["1+1", "2", "1+2", "2+1", "3", "2+2", "4", "9+9", "7"]
    deck = room.api.post("/decks", {"name": "Small", "cards": cards}, expect=201).json()
    visitor = visit(f"{room.path}/assignments", sessions=[room.session])
    page = visitor.page
    visitor.button("Set an assignment").click()
    source, pairs = page.get_by_label("Cards to play with"), page.get_by_label("Pairs")
    pairs.select_option("19")
    for family, belongs in FAMILIES.items():
        source.select_option(family)
        totals = {a + b for a, b in ADDENDS.values() if belongs(a, b)}
        expect(pairs).to_have_accessible_description(re.compile(f"gives {len(totals)} of the 19 pairs"))
    source.select_option(deck["id"])
    expect(pairs.get_by_role("option")).to_have_text(["3 (usual)"])
    source.select_option("bonds_to_ten")
    expect(pairs.get_by_role("option")).to_have_text(["4 (usual)", "6", "8", "12", "19"])
    pairs.select_option("8")

    page.get_by_label("Due date").fill("2020-03-06")
    expect(page.get_by_role("alert")).to_contain_text("6 Mar 2020 has gone by")
    visitor.inspect("assignment-warnings")
    page.get_by_label("Due date").fill("2040-03-06")
    expect(page.get_by_role("alert")).to_be_hidden()
    confirm(visitor, "Set it")
    page.get_by_role("heading", name="8 pairs").wait_for()


def test_moving_up_names_the_leavers_and_a_tablet_asks_for_the_new_code(visit, room):
    tablet = visit(f"/class/{room.code}")
    tablet.expect_failure("404")
    tablet.button("Léa").click()

    teacher = visit(f"{room.path}/settings", sessions=[room.session])
    dialog = teacher.page.get_by_role("dialog")
    for action in ("Archive", "Delete class"):
        teacher.button(action).click()
        expect(dialog).to_contain_text(
            re.compile("printed on the cards.*3 pupils.*erased on .*Léa, Sam, Zoé")
        )
        teacher.button("Close").click()
    teacher.button("Move up").click()
    dialog.get_by_label("Sam").uncheck()
    expect(dialog.get_by_role("status")).to_contain_text(re.compile(r"^1 pupil .*erased on \d.*: SamA pupil"))
    expect(dialog).to_contain_text("old cards will not work")
    teacher.inspect("move-up")
    dialog.get_by_label("Archive the old class").uncheck()
    expect(dialog.get_by_role("status")).to_be_empty()
    dialog.get_by_label("Archive the old class").check()
    dialog.get_by_label("New class’s name").fill("Year 3")
    confirm(teacher, "Make the class")
    expect(teacher.page.get_by_role("heading", level=1)).to_have_text("Year 3")

    pictures = room.cards["Léa"]["pictures"]
    tap(tablet, room, pictures)
    tablet.page.get_by_text("Ask your teacher for the new one").wait_for()
    tablet.page.reload()
    tablet.page.get_by_text("Ask your teacher for the new one").wait_for()
    tablet.inspect("dead-code")
    code = room.teacher.get(teacher.page.url.partition("#")[2]).json()["code"]
    tablet.page.get_by_label("Class code").fill(code)
    tablet.button("Next").click()
    tablet.button("Léa").click()
    for picture in pictures:
        tablet.button(room.picture_names[picture], exact=True).dblclick()
    tablet.button("Sign out").wait_for()

"""A school's keys, and a letter that leads from the teacher's page to a practice at home and back."""

import re
import uuid
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.players import PASSWORD, confirm_as_owner, sign_in
from tests.web.teachers import confirm, new_class, tab
from tests.web.test_practice import answer_right


def test_a_key_is_made_used_and_ended(visit, server):
    room = new_class(server, ["Léa"])
    head = visit(room.school, sessions=[room.session])
    tab(head, "Keys")
    head.page.get_by_label("What it is for").fill("District <dashboard>")
    head.button("Make a key").dblclick()
    key = server.client(head.page.get_by_label("The key “District <dashboard>”", exact=True).input_value())
    expect(head.page.get_by_text("Never used")).to_have_count(1)
    head.inspect("keys")
    assert key.get(room.path).json()["name"] == "Year 2"

    head.page.reload()
    expect(head.page.get_by_text("Last used")).to_be_visible()
    assert key.token not in head.page.content()
    head.button("End the key “District <dashboard>”").click()
    confirm(head, "End the key")
    expect(head.page.get_by_text("Last used")).to_have_count(0)
    key.call("GET", room.path, expect=401)
    tab(head, "Audit log")
    expect(head.page.get_by_role("row", name="Key ended District <dashboard> Head")).to_be_visible()


def test_a_letter_ends_in_a_practice_at_home_and_a_tick_for_the_teacher(visit, server, room):
    room.teacher.post(f"{room.path}/assignments", {"practice": True, "title": "Homework"}, expect=201)
    teacher = visit(room.path, sessions=[room.session])
    teacher.expect_failure("403")
    tab(teacher, "Parents")
    teacher.button("Write 3 letters").click()
    confirm_as_owner(teacher, PASSWORD)
    letter = teacher.page.get_by_role("article").filter(has_text="To the family of Léa")
    code = letter.locator(".teacher-code").inner_text()
    teacher.inspect("letters")
    sheets = [sheet.extract_text() for sheet in PdfReader(BytesIO(teacher.page.pdf(format="Letter"))).pages]
    assert [[name for name in room.cards if name in sheet] for sheet in sheets] == [["Léa"], ["Sam"], ["Zoé"]]

    home, username = visit("/letter", size="phone"), f"p{uuid.uuid4().hex[:12]}"
    home.expect_failure("401|404")
    home.link("Make an account").click()
    home.page.get_by_label("Username").fill(username)
    home.page.get_by_label("Password").fill(PASSWORD)
    home.button("Create account").click()
    for typed in ("ABC DEF", code.lower()):
        home.page.get_by_label("The code in the letter").fill(typed)
        home.button("Follow my child").click()
        home.page.get_by_text("ask the teacher for a new letter" if typed == "ABC DEF" else "Oak").wait_for()
    home.inspect("linked-pupils")
    home.button("Play here").click()
    confirm(home, "Hand over")
    expect(home.link("Homework")).to_be_visible()
    expect(home.link("Share this tablet").or_(home.link("Join a friend"))).to_have_count(0)
    home.inspect("pupil-at-home")

    # Neither the end of the lesson nor a browser that clears its storage signs the child out.
    room.teacher.post(f"{room.path}/sign-out", expect=204)
    with home.page.expect_response("**/spare-keys"):
        home.page.reload()
    home.page.evaluate("localStorage.clear()")
    home.reopen().link("Homework").click()
    home.hurry()
    answer_right(home, range(1, 36))
    expect(home.page.get_by_role("heading", name="You did it!")).to_be_visible()
    tab(teacher, "Assignments")
    teacher.page.get_by_text("Done by 1 of 3").click()
    expect(teacher.page.locator(".teacher-done li:has(svg)")).to_contain_text("Léa")

    home.open("/new/war").button("Play").click()
    home.page.locator(".board").wait_for()
    home.open("/sign-in")
    sign_in(home, username, PASSWORD)
    home.link("Progress").click()
    expect(home.page.get_by_text("30 right answers so far.")).to_be_visible()
    assert len(PdfReader(BytesIO(home.page.pdf(format="A4"))).pages) == 1
    home.button("Sign out").click()
    expect(home.link("Homework")).to_be_visible()

    tab(teacher, "Parents")
    expect(teacher.button("Write 2 letters")).to_be_visible()
    teacher.inspect("parents")
    teacher.button(f"End the link of {username}").click()
    confirm(teacher, "End the link")
    expect(home.link("I have a class code")).to_be_visible()


def test_a_pupils_own_language_is_that_of_their_letter_and_of_a_shared_tablet_until_they_leave(visit, server):
    room = new_class(server, ["Léa", "Sam"])
    teacher = visit(f"/pupils/{room.pupils['Léa']['id']}", sessions=[room.session])
    teacher.page.get_by_role("main").get_by_label("Language").select_option("fr")
    with teacher.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        teacher.button("Save").click()
    teacher.open(f"{room.path}/home").button("Write 2 letters").click()
    headings = teacher.page.get_by_role("article").get_by_role("heading")
    expect(headings).to_have_text(["Pour la famille de Léa", "To the family of Sam"])

    lea, sam = (card["card_secret"] for card in room.api.pages(f"{room.path}/cards"))
    tablet = visit(f"/card/{lea}")
    expect(tablet.link("Mes parties")).to_be_visible()
    tablet.page.reload()
    tablet.button("Quitter").click()
    expect(tablet.link("I have a class code")).to_be_visible()

    tablet.open(f"/card/{sam}").link("My games").wait_for()
    tablet.open(f"/card/{lea}").button("Play with Sam").click()
    tablet.page.get_by_role("link", name=re.compile("Practice.*Léa")).click()
    expect(tablet.page.locator("html")).to_have_attribute("lang", "fr")
    tablet.open("/")
    expect(tablet.page.locator("html")).to_have_attribute("lang", "en")

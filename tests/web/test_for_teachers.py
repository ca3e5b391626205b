"""The teachers' pages: class lists, pupils, cards, assignments and lessons."""

import json
import os
import re
from io import BytesIO
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.teachers import choose_file, confirm, names_in, new_class, tab


def test_a_class_list_is_previewed_corrected_and_only_then_imported(visit, server):
    room = new_class(server)
    other = room.api.post(f"{room.school}/classes", {"name": "Year 1"}, expect=201).json()
    sam = {"first_name": "Sam", "last_name": "Stone"}
    sam = room.api.post(f"/classes/{other['id']}/pupils", sam, expect=201).json()
    visitor = visit(room.path, sessions=[room.session])
    page = visitor.page
    visitor.expect_failure("422")

    page.get_by_label("Or paste the names").fill("Martin Léa\n12/03/2019\n")
    visitor.button("Check the list").click()
    expect(visitor.button("Import")).to_be_disabled()
    page.get_by_text("Row 2:").wait_for()
    for first_name in ("Léa", "Martin"):
        visitor.button("Swap first and last names").click()
        expect(page.get_by_label("First name, row 1")).to_have_value(first_name)
    visitor.button("Change the list").click()
    expect(page.get_by_label("Or paste the names")).to_have_value("Martin Léa\n12/03/2019\n")

    choose_file(visitor, "Aa;Bb;Cc;Dd\n12/03/2019;Martin;Léa;Roy\n01/02/2019;Stone;Sam;Fox\n")
    page.get_by_label("First names").select_option("Column 2")
    expect(page.get_by_role("alert")).not_to_contain_text("_column")
    page.get_by_label("Last names").select_option("Column 3")
    page.get_by_label("Row of headings").fill("1")
    visitor.button("Read it this way").click()
    expect(page.get_by_label("First name, row 3")).to_have_value("Stone")
    page.get_by_text("Columns ignored: Aa").wait_for()
    visitor.button("Swap first and last names").click()
    visitor.button("The same Sam Stone (Year 1)").wait_for()
    visitor.inspect("roster-namesake")
    visitor.button("The same Sam Stone (Year 1)").click()
    expect(page.get_by_role("row")).to_contain_text(["Row", "New", "Changed"])
    assert names_in(room) == set()
    visitor.button("Import 2 pupils").click()
    visitor.link("Next: sign-in cards").wait_for()
    assert names_in(room) == {("Léa", "Martin"), ("Sam", "Stone")}
    assert len(room.api.get(f"/pupils/{sam['id']}").json()["class_ids"]) == 2

    visitor.link("Import a list").click()
    files = page.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "list.csv"));
            return transfer;
        }""",
        "First name,Last name,Class\nLéa,Martin,2B\nZoé,Petit,2B\n",
    )
    page.get_by_text("Drop your class list here").dispatch_event("drop", {"dataTransfer": files})
    page.get_by_text("Classes to be made: 2B").wait_for()
    page.get_by_label("Put everyone in Year 2").check()
    expect(page.get_by_role("row")).to_contain_text(["Row", "Unchanged", "New"])
    visitor.button("Import 2 pupils").click()
    visitor.link("Zoé Petit").wait_for()


def test_a_pupil_is_added_renamed_reset_moved_exported_and_erased(visit, server):
    room = new_class(server, ["Sam"])
    other = room.api.post(f"{room.school}/classes", {"name": "Year 3"}, expect=201).json()
    visitor = visit(room.path, sessions=[room.session])
    page = visitor.page
    visitor.button("Add a pupil").click()
    page.get_by_label("First name").fill("Lea")
    confirm(visitor, "Add")
    visitor.link("Lea", exact=True).click()
    page.get_by_label("First name").fill("Léa")
    page.get_by_label("Pace").select_option("Untimed")
    visitor.button("Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Léa")
    visitor.inspect("pupil")
    path = re.search(r"/pupils/\w+", page.url)[0]
    assert room.api.get(path).json()["fast_seconds"] == 0

    [card, _] = room.api.pages(f"{room.path}/cards")
    visitor.button("New pictures").click()
    confirm(visitor, "Replace them")
    expect(page.get_by_role("dialog")).to_be_hidden()
    server.client().post("/pupil-tokens", {"card_secret": card["card_secret"]}, expect=404)
    visitor.link("Print card").click()
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Léa"])
    page.go_back()

    visitor.button("Move to another class").click()
    confirm(visitor, "Move")
    visitor.button("Remove from Year 3").wait_for()
    assert room.api.get(path).json()["class_ids"] == [other["id"]]
    with page.expect_download() as download:
        visitor.button("Export").click()
    assert "Léa" in json.dumps(json.loads(download.value.path().read_bytes()), ensure_ascii=False)

    visitor.button("Erase pupil").click()
    page.get_by_label("To confirm").fill("Sam")
    confirm(visitor, "Erase for good")
    expect(page.locator("dialog input:invalid")).to_have_count(1)
    page.get_by_label("To confirm").fill("Léa")
    confirm(visitor, "Erase for good")
    visitor.link("Sam").wait_for()
    room.api.get(path, expect=404)


def test_cards_print_eight_to_a_page_and_whole_on_a4_and_letter(visit, server):
    names = [
        "Pupil <b>",
        "Pupil =1+1",
        "Pupil 李",
        "Pupil " + "W" * 54,
        *(f"Pupil {x}" for x in "ABCDEFGHIJKLM"),
    ]
    room = new_class(server, names)
    visitor = visit(f"{room.path}/cards", sessions=[room.session])
    page = visitor.page
    expect(page.get_by_role("article")).to_have_count(17)
    page.get_by_text("Tablets cannot reach 127.0.0.1").wait_for()
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth > 0)")
    visitor.inspect("cards")
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper)
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, f"cards-{paper}.pdf").write_bytes(pdf)
        texts = ["".join(sheet.extract_text().split()) for sheet in PdfReader(BytesIO(pdf)).pages]
        # A name is a card's top line, and the code its last.
        assert [(text.count("Pupil"), text.count(room.code)) for text in texts] == [(8, 8), (8, 8), (1, 1)]
    tab(visitor, "Pupils")
    page.get_by_label("Show pictures").check()
    visitor.inspect("pupils")


def test_an_assignment_is_set_played_in_a_lesson_counted_changed_and_deleted(visit, server):
    room = new_class(server, ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"])
    visitor = visit(f"{room.path}/assignments", sessions=[room.session])
    page = visitor.page
    visitor.button("Set an assignment").click()
    page.get_by_label("Cards to play with").select_option("Doubles")
    page.get_by_label("Number of games").fill("1")
    page.get_by_label("Due date").fill("2040-03-06")
    page.get_by_role("radio", name="Chosen pupils").check()
    confirm(visitor, "Set it")
    page.get_by_text("Tick at least one pupil").wait_for()
    visitor.button("Tick all").click()
    page.get_by_role("checkbox", name="Gus").uncheck()
    visitor.inspect("assignment-form")
    confirm(visitor, "Set it")
    page.get_by_text("1 game · due 6 Mar 2040").wait_for()

    visitor.link("Play in class").click()
    page.get_by_role("checkbox", name="Finn").uncheck()
    page.get_by_label("Mix up partners").uncheck()
    visitor.button("Seat 5 pupils").click()
    expect(visitor.link("Watch")).to_have_count(3)
    seated = {tuple(seat["type"] for seat in game["seats"]) for game in room.api.pages(f"{room.path}/games")}
    assert seated == {("player", "player"), ("player", "bot")}

    def by_pictures(pupil, order=1, status=None):
        attempt = {"class_code": room.code, "pupil_id": pupil["id"], "pictures": pupil["pictures"][::order]}
        return server.client().post("/pupil-tokens", attempt, expect=status).json()

    for name in ("Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"):
        for _ in range(10):
            by_pictures(room.pupils[name], order=-1)
    visitor.button("Reopen").click()
    visitor.button("Unlock Ben").click()
    expect(visitor.button(re.compile("Reopen|Unlock Ben"))).to_have_count(0)
    ben = server.client(by_pictures(room.pupils["Ben"], status=201)["token"])
    visitor.inspect("lesson-tables")
    bens = f"/games/{ben.get('/me').json()['current_game_id']}"
    ann = server.client(by_pictures(room.pupils["Ann"], status=201)["token"])
    while not (moves := ben.get(bens).json()["legal_moves"]):
        ann.post(f"{bens}/moves", ann.get(bens).json()["legal_moves"][0])
    ben.post(f"{bens}/moves", moves[0])
    played = {event["seat"] for event in ben.get(f"{bens}/events").json()["events"] if "card" in event}

    visitor.button("End the lesson").click()
    page.get_by_label("Also sign the class out").check()
    confirm(visitor, "Stop the games")
    visitor.link("See their progress").wait_for()
    confirm(visitor, "Close")
    expect(visitor.link("Replay")).to_have_count(1)
    ben.get("/me", expect=401)

    tab(visitor, "Assignments")
    page.get_by_text(f"Done by {len(played)} of 6").click()
    expect(page.get_by_role("listitem").filter(has_text="Finn")).to_contain_text("0 / 1")
    visitor.inspect("assignments")
    visitor.button("Change").click()
    page.get_by_label("Due date").fill("")
    page.get_by_role("radio", name="The whole class").check()
    confirm(visitor, "Save")
    page.get_by_text(f"Done by {len(played)} of 7").wait_for()
    expect(page.get_by_role("article")).not_to_contain_text("2040")
    visitor.button("Delete").click()
    confirm(visitor, "Delete")
    page.get_by_text("No assignments yet").wait_for()

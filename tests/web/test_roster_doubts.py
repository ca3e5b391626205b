"""A teacher puts an untidy class list right in its preview."""

from playwright.sync_api import expect

from tests.accounts.rosters import files
from tests.rigs.client import PREFIX
from tests.web.teachers import choose_file, names_in, new_class


def answer(visitor, question, label):
    visitor.page.get_by_role("listitem").filter(has_text=question).get_by_role("button", name=label).click()


def test_no_list_is_imported_over_an_open_doubt_and_each_can_be_put_right(visit, server):
    room = new_class(server, ["Bram"])
    year_3 = {"name": "Year 3", "pupil_ids": [], "archive": True}
    path = f"/classes/{room.api.post(f'{room.path}/move-up', year_3, expect=201).json()['id']}"
    visitor = visit(path, sessions=[room.session])
    page, importing = visitor.page, visitor.button("Import")
    lines = ["Mrs Patel", "Wilma Okafor - nut allergy", "Red table", "Hart Jo", "Bram", "Al D0nn", "Ida Wren"]
    page.get_by_label("Or paste the names").fill("\n".join(lines))
    visitor.button("Check the list").click()
    page.get_by_text("not kept: nut allergy").wait_for()
    visitor.inspect("roster-doubts")

    answer(visitor, "Mrs Patel", "It is right as it is")
    answer(visitor, "Red table", "Leave out")
    answer(visitor, "is unlike the other rows", "It is right as it is")
    answer(visitor, "inactive pupil", "The same Bram")
    visitor.button("Swap the names, row 4").click()
    visitor.button("Drop, row 7").click()
    expect(page.get_by_role("alert")).to_contain_text("1 thing to settle first")
    expect(importing).to_be_disabled()
    page.get_by_label("Last name, row 6").fill("Dunn")
    visitor.button("Import 4 pupils").click()
    visitor.link("Next: sign-in cards").wait_for()
    assert names_in(room, path) == {("Wilma", "Okafor"), ("Jo", "Hart"), ("Bram", None), ("Al", "Dunn")}
    assert room.api.get(f"/pupils/{room.pupils['Bram']['id']}").json()["active"]

    visitor.expect_failure("422")
    visitor.link("Import a list").click()
    rows = [["Name", "Base"], ["Eve Po", "Oak"], ["Cy Fox", "Elm"]]
    book = {"name": "a.xlsx", "mimeType": "application/zip", "buffer": files.workbook(Old=rows[:2], New=rows)}
    page.get_by_label("Choose a file").set_input_files(book)
    visitor.button("Read “New”").click()
    answer(visitor, "seems to hold classes", "These are the classes")
    visitor.button("Import 2 pupils").click()
    page.get_by_text("Elm").first.wait_for()
    page.wait_for_url("**/#/desk")
    assert {"Oak", "Elm"} <= {each["name"] for each in room.api.pages(f"{room.school}/classes")}


def test_an_edit_settles_only_what_it_mends_and_does_not_outlive_its_column(visit, server):
    room = new_class(server)
    other = room.api.post(f"{room.school}/classes", {"name": "Year 1"}, expect=201).json()
    room.api.post(f"/classes/{other['id']}/pupils", {"first_name": "Sue", "last_name": "Lee"}, expect=201)
    visitor = visit(room.path, sessions=[room.session])
    page = visitor.page
    page.get_by_label("Or paste the names").fill("Name,Other\nSue Lee,Ann Lee\nMrs Chan,Bo Chan")
    visitor.button("Check the list").click()
    visitor.button("The same Sue Lee").click()
    visitor.button("Swap the names, row 3").click()
    page.get_by_label("Class, row 3").fill("Oak")
    page.get_by_text("Classes to be made: Oak").wait_for()
    expect(page.get_by_text("suggests an adult")).to_be_visible()

    visitor.button("These are the pupils").click()
    expect(page.get_by_label("First name, row 2")).to_have_value("Ann")
    visitor.button("Drop, row 3").dblclick()
    visitor.button("Import 1 pupil").click()
    visitor.link("Next: sign-in cards").wait_for()
    assert names_in(room) == {("Ann", "Lee")}
    assert names_in(room, f"/classes/{other['id']}") == {("Sue", "Lee")}


def check(visitor, text):
    visitor.page.get_by_label("Or paste the names").fill(text)
    visitor.button("Check the list").click()


def test_a_list_whose_doubts_are_all_accepted_is_imported_as_it_is(visit, server):
    room = new_class(server)
    visitor = visit(room.path, sessions=[room.session])
    check(visitor, "Name,School\nAnn Lee,Hill\nMiss Okafor,Hill\nBo Ray,Vale")
    answer(visitor, "several schools", "Hill")
    expect(visitor.button("Import 2 pupils")).to_be_disabled()
    answer(visitor, "suggests an adult", "It is right as it is")
    visitor.button("Import 2 pupils").click()
    visitor.link("Next: sign-in cards").wait_for()
    assert names_in(room) == {("Ann", "Lee"), ("Miss", "Okafor")}


def test_each_reused_id_is_asked_about(visit, server):
    room = new_class(server)
    visitor = visit(room.path, sessions=[room.session])
    check(visitor, "Student ID,Name\n101,Ann Lee\n102,Bo Ray")
    visitor.button("Import 2 pupils").click()
    visitor.link("Import a list").click()
    check(visitor, "Student ID,Name\n101,Cy Fox\n102,Di Orr")
    answer(visitor, "Cy Fox", "A different child")
    expect(visitor.page.get_by_role("alert")).to_contain_text("1 thing to settle first")
    answer(visitor, "Di Orr", "Rename Bo Ray")
    visitor.button("Import 2 pupils").click()
    visitor.link("Next: sign-in cards").wait_for()
    assert names_in(room) == {("Ann", "Lee"), ("Cy", "Fox"), ("Di", "Orr")}


def test_a_removed_pupil_is_brought_back_and_gets_no_twin_unasked(visit, server):
    room = new_class(server, ["Ann", "Bo", "Cy"])
    for pupil in room.pupils.values():
        room.api.call("DELETE", f"{room.path}/pupils/{pupil['id']}", expect=204)
    visitor = visit(room.path, sessions=[room.session])
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    visitor.button("Bring back Ann").click()
    page.get_by_role("heading", name="1 pupil").wait_for()
    visitor.inspect("removed-pupils")

    visitor.expect_failure("409")
    for count, (name, choice) in enumerate([("bo", "Bring back Bo"), ("Cy", "A different child")], 2):
        visitor.button("Add a pupil").click()
        dialog.get_by_label("First name").fill(name)
        dialog.get_by_role("button", name="Add", exact=True).click()
        dialog.get_by_role("button", name=choice).click()
        page.get_by_role("heading", name=f"{count} pupils").wait_for()
    listed = {pupil["id"] for pupil in room.api.pages(f"{room.path}/pupils")}
    assert [pupil["id"] in listed for pupil in room.pupils.values()] == [True, True, False]

    visitor.button("Bring back Cy").click()
    visitor.link("Cy 2").click()
    visitor.button("Erase pupil").click()
    expect(dialog).to_contain_text("progress of Cy 2, ")


def test_an_admin_sees_every_removal_before_a_sync(visit, server):
    room = new_class(server, ["Bram"])
    header, path = "Student ID,First name,Last name,Class\n", f"{PREFIX}{room.school}/roster?sync=true"
    first = header + "S1,Ann,Lee,Year 2\nS2,Bo,Ray,Year 2\nS3,Cy,Fox,Oak\nS4,Di,Orr,Year 2\n"
    assert room.api.fetch(path, "POST", first, {"Authorization": f"Bearer {room.api.token}"}).status == 200
    visitor = visit(f"{room.school}/import", sessions=[room.session])
    page = visitor.page
    choose_file(visitor, header + "S1,Ann,Lee,Year 2\nS3,Cy,Fox,Year 2\nS4,Max,Hart,Year 2\n")
    page.get_by_label("This is the school system’s export").check()
    leavers = page.get_by_role("group").filter(has_text="Pupils who leave and are signed out")
    expect(leavers.get_by_role("listitem")).to_have_text(["Bo Ray Year 2", "Di Orr Year 2"])
    expect(page.get_by_role("listitem").filter(has_text="Cy Fox")).to_have_text("Cy Fox Oak → Year 2")
    expect(page.get_by_text("Classes to be archived: Oak")).to_be_visible()
    expect(visitor.button("Make these changes")).to_be_disabled()
    visitor.inspect("roster-sync")

    visitor.button("Rename Di Orr").click()
    expect(leavers.get_by_role("listitem")).to_have_text(["Bo Ray Year 2"])
    assert ("Bo", "Ray") in names_in(room)
    visitor.button("Make these changes").click()
    page.wait_for_url("**/#/desk")
    assert names_in(room) == {("Bram", None), ("Ann", "Lee"), ("Cy", "Fox"), ("Max", "Hart")}


def test_another_schools_pupils_leave_the_preview_once_the_school_is_chosen(visit, server):
    room = new_class(server)
    visitor = visit(f"{room.school}/import", sessions=[room.session])
    rows = ["Student ID,First name,Last name,Class,School", "S1,Ann,Lee,2A,Hill", "S2,Bo,Roy,2A,Hill"]
    choose_file(visitor, "\n".join([*rows, "S3,Sam,Stone,2A,Vale", ""]))
    visitor.button("Hill", exact=True).click()
    expect(visitor.button("Import 2 pupils")).to_be_enabled()
    expect(visitor.page.get_by_role("region", name="Preview").locator("tbody tr")).to_have_count(2)

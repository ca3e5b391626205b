"""Running a school from the teachers' pages: staff, a class's settings and its end, and the school's data."""

import re
from pathlib import Path

from playwright.sync_api import expect

from games.progress.facts import fact_of, facts_up_to
from tests.web.players import practise
from tests.web.pupils import signed_in
from tests.web.teachers import confirm, names_in, new_account, new_class, tab


def test_a_colleague_joins_by_a_link_and_is_given_a_class(visit, server):
    room = new_class(server, ["Ann"])
    admin = visit(f"{room.school}/staff", sessions=[room.session])
    admin.expect_failure("409")
    admin.button("Make teacher").click()
    confirm(admin, "Make teacher")
    expect(admin.page.get_by_role("alert")).to_contain_text("admin")
    confirm(admin, "Close")
    admin.button("Invite a teacher").click()
    link = admin.page.get_by_label("Send this link").input_value()
    admin.inspect("staff")

    colleague = visit(link.partition("#")[2], sessions=[new_account(server, "Colleague")], locale="fr-FR")
    colleague.button("Rejoindre l’école").click()
    colleague.page.get_by_text("pas encore de classe").wait_for()

    admin.open(f"{room.path}/settings")
    admin.page.get_by_role("checkbox", name="Colleague").check()
    admin.page.get_by_label("Ask for totals").uncheck()
    admin.page.get_by_label("Show pupils the class leaderboard").check()
    admin.page.get_by_label("Pace").select_option("10 seconds")
    admin.button("Save").click()
    admin.page.get_by_text("Saved").wait_for()
    admin.inspect("class-settings")
    saved = room.api.get(room.path).json()
    assert (saved["ask_totals"], saved["show_leaderboard"], saved["fast_seconds"]) == (False, True, 10)

    colleague.page.reload()
    colleague.link("Séance").wait_for()
    colleague.inspect("desk-french")
    colleague.link("Séance").click()
    colleague.button("Placer 1 élève").wait_for()
    colleague.inspect("lesson-french")
    colleague.open(f"{room.school}/settings")
    colleague.page.get_by_text("réservée aux administrateurs").wait_for()
    tab(colleague, "Équipe")
    colleague.button("Quitter l’école").click()
    confirm(colleague, "Quitter l’école")
    colleague.page.get_by_text("Créez votre classe").wait_for()


def test_a_class_moves_up_and_the_admin_sees_who_is_left_and_erases_the_school(visit, server):
    room = new_class(server, ["Ann", "Ben"])
    visitor = visit(f"{room.path}/settings", sessions=[room.session])
    page = visitor.page
    visitor.button("New code").click()
    confirm(visitor, "New code")
    expect(page.get_by_role("dialog")).to_be_hidden()
    server.client().get(f"/class-codes/{room.code}", expect=404)
    visitor.button("Move up").click()
    page.get_by_label("New class’s name").fill("Year 3")
    page.get_by_role("checkbox", name="Ben").uncheck()
    confirm(visitor, "Make the class")
    expect(page.get_by_role("heading", level=1)).to_have_text("Year 3")
    assert names_in(room, page.url.partition("#")[2]) == {("Ann", None)}

    visitor.link("Back").click()
    visitor.link("School", exact=True).click()
    expect(page.get_by_role("rowheader")).to_have_text(["Year 3"])
    visitor.inspect("school-progress")
    tab(visitor, "Inactive pupils")
    expect(page.get_by_role("listitem")).to_have_text([re.compile(r"Ben\s*To be erased on \d")])
    visitor.inspect("inactive")

    visitor.open(f"{room.path}/settings")
    visitor.button("Restore").click()
    visitor.button("Archive").wait_for()
    visitor.button("Delete class").click()
    confirm(visitor, "Delete class")
    visitor.link("School", exact=True).click()
    tab(visitor, "Settings and data")
    page.get_by_label("Retention").fill("90")
    visitor.button("Save").click()
    page.get_by_text("Saved").wait_for()
    assert room.api.get(room.school).json()["retention_days"] == 90
    page.get_by_text("Nothing is erased before").wait_for()
    with page.expect_download():
        visitor.button("Export").click()
    visitor.inspect("school-settings")
    tab(visitor, "Audit log")
    done = ["exported", "Retention time changed", "Class deleted", "Class code changed"]
    expect(page.get_by_role("row")).to_contain_text(done)
    visitor.inspect("audit-log")

    tab(visitor, "Settings and data")
    visitor.button("Erase school").click()
    page.get_by_label("To confirm").fill("Hill Street")
    confirm(visitor, "Erase for good")
    page.get_by_text("Set up your class").wait_for()
    room.api.get(room.school, expect=404)


def test_a_link_to_a_class_leads_through_signing_in_and_back(visit, server):
    room = new_class(server)
    visitor = visit(f"{room.path}/lesson")
    visitor.page.get_by_label("Username").fill(room.api.get("/me").json()["username"])
    visitor.page.get_by_label("Password").fill("three plus four")
    visitor.button("Sign in").click()
    visitor.page.get_by_text("This class has no pupils yet").wait_for()
    visitor.button("Sign out").click()
    visitor.link("Teacher’s desk").wait_for()


def test_the_head_sees_each_class_the_total_and_growth_and_downloads_them(visit, server):
    room = new_class(server, ["Ann", "Bo"])
    club = room.api.post(f"{room.school}/classes", {"name": "<b>Club", "totals_up_to": 5}, 201).json()
    room.api.call("PUT", f"/classes/{club['id']}/pupils/{room.pupils['Ann']['id']}")
    ann = server.client(signed_in(server, next(iter(room.api.pages(f"{room.path}/cards"))))["token"])
    practise(ann)
    known = [
        {"id": str(n), "card": card, "total": fact_of(card).total}
        for n, card in enumerate(facts_up_to(5) * 4)
    ]
    ann.post("/me/answers", {"answers": known})

    head = visit(room.school, sessions=[room.session])
    total = head.page.get_by_role("region", name="All classes").get_by_role("definition")
    expect(total).to_have_text(["2", "1", re.compile(r"\d"), "50%", re.compile(r"\d")])
    for name, pupils, reached in ("<b>Club", "1", "100%"), ("Year 2", "2", "0%"):
        cells = head.page.get_by_role("row", name=name).get_by_role("cell").all_inner_texts()
        assert (cells[0], cells[1], cells[3]) == (pupils, "1", reached)
    growth = head.page.get_by_role("region", name="Growth since placement")
    expect(growth.locator("li.progress-step")).to_contain_text(["<b>Club", "Year 2"])
    head.inspect("school-progress")
    for label, mark in ("CSV", b"All classes,2,1,"), ("Excel", b"PK"):
        with head.page.expect_download() as download:
            head.button(label).click()
        assert mark in Path(download.value.path()).read_bytes()
    tab(head, "Audit log")
    expect(head.page.get_by_text("School’s progress downloaded")).to_have_count(2)


def test_an_admin_who_is_about_to_leave_is_told_which_keys_will_stop(visit, server):
    room = new_class(server)
    room.api.post(f"{room.school}/keys", {"name": "Nightly", "scope": "roster"}, expect=201)
    head = visit(f"{room.school}/staff", sessions=[room.session])
    for step in ("Leave the school", "Make teacher"):
        head.button(step).click()
        expect(head.page.get_by_role("dialog")).to_contain_text("replace them first: Nightly")
        head.button("Close").click()

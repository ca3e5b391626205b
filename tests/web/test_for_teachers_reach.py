"""What staff see of pupils whom they no longer reach, and what a school admin sees of it."""

from playwright.sync_api import expect

from tests.web.teachers import confirm, new_account, new_class, tab


def hire(server, room):
    """A colleague who takes the class over."""
    session = new_account(server, "Colleague")
    code = room.api.post(f"{room.school}/invitations", {}, expect=201).json()["code"]
    server.client(session["token"]).post("/schools/join", {"code": code})
    room.api.call("PATCH", room.path, {"teacher_ids": [session["player"]["id"]]}, 200)
    return session


def test_a_removed_teachers_tab_empties_and_the_admin_is_told_what_to_print(visit, server):
    room = new_class(server, ["Annabel"])
    session = hire(server, room)
    api = server.client(session["token"])
    game = api.post(f"{room.path}/games", {"kind": "war"}, expect=201).json()["results"][0]
    api.post(f"/games/{game['id']}/stop")
    link = api.post(f"/games/{game['id']}/replay/share", expect=201).json()
    teacher = visit("/account", sessions=[session])
    with teacher.page.expect_response("**/me/inbox/stream"):
        teacher.open(room.path)
    teacher.link("Annabel").wait_for()

    admin = visit(f"{room.school}/staff", sessions=[room.session])
    tab(admin, "Shared replays")
    admin.page.get_by_text("Shared by Colleague").wait_for()
    admin.inspect("shared-replays")
    admin.button("Withdraw", exact=True).click()
    confirm(admin, "Withdraw")
    admin.page.get_by_text("No replay is shared").wait_for()
    server.client().get(f"/shared-replays/{link['code']}", expect=404)

    tab(admin, "Staff")
    admin.button("Remove").click()
    expect(admin.page.get_by_label("Keep the old codes")).not_to_be_checked()
    admin.inspect("removing-staff")
    confirm(admin, "Remove")
    teacher.page.get_by_text("Your access to a school or a class has ended").wait_for()
    expect(teacher.page.locator("body")).not_to_contain_text("Annabel")
    expect(teacher.page.locator("body")).not_to_contain_text("Class code")
    teacher.inspect("access-ended")

    admin.page.get_by_text("Year 2 has had new cards").wait_for()
    admin.inspect("print-again")
    tab(admin, "Audit log")
    expect(admin.page.get_by_role("row").filter(has_text="Removed from the staff")).to_contain_text(
        "Colleague"
    )
    admin.inspect("audit-log-removal")

    admin.open("/desk").link("Print them again").click()
    admin.page.evaluate("print = () => {}")
    admin.button("Print the cards").click()
    tab(admin, "Pupils")
    admin.link("Annabel").wait_for()
    expect(admin.link("Print them again")).to_have_count(0)


def test_an_admin_takes_a_teacher_off_a_class_and_keeps_its_cards(visit, server):
    room = new_class(server, ["Ann"])
    hire(server, room)
    admin = visit(f"{room.path}/settings", sessions=[room.session])
    admin.page.get_by_role("checkbox", name="Colleague").uncheck()
    admin.page.get_by_label("Keep the old codes").check()
    with admin.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        admin.button("Save").click()
    saved = room.api.get(room.path).json()
    assert (saved["teachers"], saved["code"]) == ([], room.code)


def test_an_archived_class_shows_who_has_moved_on(visit, server):
    room = new_class(server, ["Ann", "Ben"])
    session = hire(server, room)
    ann = next(room.api.pages(f"{room.path}/pupils"))["id"]
    later = room.api.post(f"{room.school}/classes", {"name": "Year 3"}, expect=201).json()
    room.api.call("PUT", f"/classes/{later['id']}/pupils/{ann}", expect=204)
    room.api.call("PATCH", room.path, {"archived": True}, 200)

    teacher = visit(room.path, sessions=[session])
    teacher.page.get_by_label("Show pictures").check()
    listed = teacher.page.locator(".teacher-pupils > li")
    expect(listed.first).to_contain_text("No longer your pupil")
    expect(listed.get_by_role("link")).to_have_text(["Ben"])
    teacher.inspect("archived-class")
    teacher.expect_failure("404")
    teacher.open(f"/pupils/{ann}/progress")
    teacher.page.get_by_text("not in one of your classes").wait_for()

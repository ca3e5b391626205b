"""The progress pages, as a teacher, a parent and a child read them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.web.classroom import Classroom, answer_the_grid, cannot_bridge
from tests.web.teachers import new_account

LONG_NAME = "W" * 50


def printed_pages(visitor, paper):
    return len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper)))


def test_a_teacher_goes_from_the_help_list_to_a_pupils_grid_and_the_page_for_parents(visit, server):
    school = Classroom(server)
    teacher = visit(f"{school.path}/progress", sessions=[school.session])
    page = teacher.page
    expect(page.get_by_text("This class has no pupils yet.")).to_be_visible()
    teacher.inspect("class-empty")

    dara = school.add_dara()
    answer_the_grid(server.client(school.sign_in(school.add("Eli"))["token"]), cannot_bridge)
    for name in [LONG_NAME, "=1+1", *(f"Pupil {number}" for number in range(31))]:
        school.add(name)
    page.reload()
    needs = page.get_by_role("region", name="Who needs what").get_by_role("listitem")
    expect(needs).to_have_text([re.compile(r"Eli.*of the last \d+ wrong, mostly by one")])
    needs.get_by_role("button", name="Wrong answers").click()
    expect(page.get_by_role("dialog")).to_have_accessible_name("Wrong answers · Eli · Bridging ten")
    wrong = page.get_by_role("dialog").get_by_role("listitem")
    expect(wrong).to_have_count(10)
    teacher.button("Show more").click()
    expect(wrong).to_have_count(20)
    teacher.button("Close").click()
    row = page.get_by_role("row", name="Dara")
    row.get_by_role("button", name="0 of 8 right").click()
    expect(wrong).to_have_text([re.compile(r"8\+5: said 3.*in a game")] * 8)
    lost = school.teacher.get(f"/pupils/{dara['id']}/games").json()["results"][0]
    expect(wrong.first.get_by_role("link")).to_have_attribute(
        "href", re.compile(f"#/games/{lost['id']}/replay")
    )
    teacher.button("Close").click()
    expect(page.get_by_role("row", name="=1+1").locator("[data-state=unknown]")).to_have_count(7)
    teacher.inspect("class")
    assert printed_pages(teacher, "Letter") <= 2
    for label, mark in {"CSV": "<b>李".encode(), "Excel": b"xl/workbook.xml"}.items():
        with page.expect_download() as download:
            teacher.button(label).click()
        assert mark in Path(download.value.path()).read_bytes()

    page.get_by_label("As of").fill("2020-03-04")
    expect(row.locator("[data-state=unknown]")).to_have_count(7)
    expect(row.get_by_role("link")).to_have_attribute("href", re.compile("as_of=2020-03-04"))
    teacher.button("Today").click()
    needs.get_by_role("link", name="Eli").click()
    expect(page.locator("[data-highlight=true]")).to_have_count(36)
    teacher.link("Back").click()
    row.get_by_role("link").click()

    expect(page.locator("[data-fact][data-state=unknown]")).to_have_count(98)
    teacher.button(re.compile("^Doubles")).click()
    expect(page.locator("[data-highlight=true]")).to_have_text([f"{n}+{n}" for n in range(1, 11)])
    teacher.button("8+5, Struggling").click()
    expect(wrong).to_have_count(8)
    teacher.button("Close").click()
    expect(page.locator("[data-fact='8+5']")).to_be_focused()
    detail = page.get_by_role("status").filter(has_text="=")
    expect(detail).to_have_text(re.compile(r"8 \+ 5 = 13 Struggling.* · 0 of 8 right · usually 2.4\ss"))
    for key in ["ArrowUp"] * 5 + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect(detail).to_have_text(re.compile(r"3 \+ 3 = 6 Fluent.* · 4 of 4 right · usually 2.4\ss"))
    page.get_by_text("Show the figures").click()
    expect(page.locator("details tbody tr").last.get_by_role("cell").nth(1)).to_have_text("4")
    teacher.button("Show more").click()
    expect(teacher.link("Replay", exact=True)).to_have_count(10)
    teacher.inspect("pupil")

    teacher.link("Page for parents").click()
    expect(page.get_by_role("article")).to_contain_text(
        re.compile(r"Dara.*Knows 1 addition.*8 \+ 5 = 13.*Play Memory")
    )
    teacher.inspect("report")
    assert [printed_pages(teacher, paper) for paper in ("A4", "Letter")] == [1, 1]
    teacher.choose_language("Français")
    expect(page.get_by_role("article")).to_contain_text("Jouez au Memory")
    assert [printed_pages(teacher, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_a_child_sees_their_grid_with_no_hard_word_and_no_count_of_mistakes(visit, server):
    school = Classroom(server)
    child = visit("/progress", sessions=[school.sign_in(school.add_dara())], size="phone")
    expect(child.page.get_by_text("You know 1 sum!")).to_be_visible()
    child.button("8+5, Try again").click()
    expect(child.page.get_by_role("status")).to_have_text("8 + 5 = 13 Try again")
    assert not re.search("struggl|wrong|0 of 8", child.page.locator("main").aria_snapshot(), re.IGNORECASE)
    child.inspect("own")


def test_a_parent_sees_an_empty_grid_begin_to_fill_and_a_stranger_is_sent_to_sign_in(visit, server):
    session = new_account(server)
    child = server.client(session["token"]).post("/me/children", {"display_name": "Noa"}, 201).json()
    address = f"/children/{child['id']}/progress"
    parent = visit(address, sessions=[session])
    expect(parent.page.get_by_role("heading", level=1)).to_have_text("Noa")
    expect(parent.page.get_by_text("each answer fills in the grid")).to_be_visible()
    expect(parent.page.locator("[data-fact][data-state=unknown]")).to_have_count(100)
    expect(parent.page.locator("main")).not_to_contain_text("0%")
    parent.inspect("child-empty")

    token = (
        server.client(session["token"]).post(f"/me/children/{child['id']}/tokens", expect=201).json()["token"]
    )
    game = server.client(token).post("/games", {"kind": "quick", "bots": ["easy"]}, 201).json()
    card = next(card for card in game["quick"]["hands"][0]["cards"] if "addends" in card)
    answer = {"seat": 0, "event": 0, "card": card["label"], "total": sum(card["addends"])}
    server.client(token).post(f"/games/{game['id']}/answers", answer)
    parent.page.reload()
    expect(parent.page.get_by_text("1 right answer so far.")).to_be_visible()
    expect(parent.page.locator(f"[data-fact='{card['label']}']")).to_have_attribute("data-state", "learning")
    parent.inspect("child")
    expect(visit(address).page).to_have_url(re.compile(r"#/sign-in\?next=%2Fchildren"))


def test_a_fact_of_the_class_shows_who_missed_it_by_one_request(visit, server):
    school = Classroom(server)
    school.add_dara()
    answer_the_grid(server.client(school.sign_in(school.add("Eli"))["token"]), cannot_bridge)
    school.add("Fay")
    page = visit("/nowhere", sessions=[school.session]).page
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"/v1(.*)/progress/answers", request.url)))
    page.goto(f"{server.url}/#{school.path}/progress?wrong=8%2B5")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading", level=3)).to_contain_text(["Dara", "Eli"])
    expect(dialog.get_by_role("region", name="Dara").get_by_role("listitem")).to_have_count(3)
    assert asked == [school.path]
    dialog.get_by_role("region", name="Dara").get_by_role("button", name="Show more").click()
    expect(dialog.get_by_role("listitem")).to_have_count(8)


def test_a_teacher_who_watches_a_running_game_goes_back_to_the_pupils_progress(visit, server):
    school = Classroom(server)
    pupil = school.add("Eli")
    school.teacher.post(f"{school.path}/games", {"kind": "memory", "pupil_ids": [pupil["id"]]}, 201)
    teacher = visit(f"/pupils/{pupil['id']}/progress", sessions=[school.session])
    teacher.link("Watch").click()
    teacher.page.locator(".board").wait_for()
    teacher.link("Back").click()
    expect(teacher.page).to_have_url(re.compile(f"#/pupils/{pupil['id']}/progress$"))

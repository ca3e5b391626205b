"""A teacher goes from what each pupil needs to an assignment, to the wrong answers and to the replay."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.web.classroom import Classroom, answer_the_grid, cannot_bridge, send
from tests.web.players import story
from tests.web.teachers import confirm, tab


def knows_all(first, second):
    return first + second


def practise(player, says, **wishes):
    """A practice of ten, in which every second try is right."""
    practice = player.post("/practices", {"length": 10, **wishes}, 201).json()
    while question := practice.get("question"):
        card = question["card"]
        total = says(*card["addends"]) if "addends" in card and question["attempt"] == 1 else card["value"]
        answer = {"number": question["number"], "attempt": question["attempt"], "elapsed_ms": 2000}
        answer |= {} if total is None else {"total": total}
        practice = player.post(f"/practices/{practice['id']}/answers", answer).json()["practice"]
    return practice


def join(school, name):
    pupil = school.add(name)
    return pupil, school.server.client(school.sign_in(pupil)["token"])


def practices_set(school):
    return school.teacher.get(f"{school.path}/assignments?practice=true").json()["results"]


def test_a_group_is_set_its_practice_in_one_tap_and_only_once(visit, server):
    school = Classroom(server)
    (ann, ann_plays), (ben, ben_plays), (_, cy_plays) = (join(school, name) for name in ("Ann", "Ben", "Cy"))
    answer_the_grid(ann_plays, cannot_bridge)
    answer_the_grid(ben_plays, cannot_bridge)
    answer_the_grid(cy_plays, lambda first, second: int(str(first + second)[::-1]))
    teacher, colleague = (visit(f"{school.path}/progress", sessions=[school.session]) for _ in range(2))
    group, stale = (each.page.get_by_role("article", name="Bridging ten") for each in (teacher, colleague))
    expect(group.get_by_role("listitem").get_by_role("link")).to_have_count(2)
    first = teacher.page.get_by_role("article").first
    expect(first).to_have_attribute("data-reason", "reversed_digits")
    expect(first.get_by_role("listitem")).to_have_text([re.compile("^Cy")])
    stale.get_by_role("button", name="Set").wait_for()
    teacher.inspect("groups")

    group.get_by_role("button", name="Set").dblclick()
    expect(group.get_by_role("status")).to_contain_text("Set")
    stale.get_by_role("button", name="Set").click()
    expect(stale.get_by_role("status")).to_contain_text("Set")
    teacher.page.reload()
    expect(group.get_by_role("status")).to_contain_text("Set")
    expect(group.get_by_role("button", name="Set")).to_have_count(0)
    [assignment] = practices_set(school)
    assert (assignment["kind"], assignment["family"]) == ("practice", "bridging_ten")
    assert set(assignment["pupil_ids"]) == {ann["id"], ben["id"]}

    dee, dee_plays = join(school, "Dee")
    answer_the_grid(dee_plays, cannot_bridge)
    teacher.page.reload()
    group.get_by_role("button", name="for Dee").click()
    group.get_by_role("link", name="See who has done it").click()
    expect(teacher.page.get_by_text(re.compile("Done by 0 of"))).to_have_count(2)
    assert [dee["id"]] in [each["pupil_ids"] for each in practices_set(school)]


def test_a_wrong_call_is_shown_while_its_game_runs_and_then_leads_to_its_moment_and_back(visit, server):
    school = Classroom(server)
    _, ann_plays = join(school, "Ann")
    school.add("Ben")
    send(ann_plays, [(8, 5, 14), (8, 5, 13), (2, 2, 5)], days_ago=3)
    deck = school.teacher.post("/decks", {"name": "Few", "cards": ["8+5"] * 39 + ["2"]}, 201).json()
    seating = {"kind": "war", "deck_id": deck["id"], "calls": True, "table_size": 1}
    ann_id = ann_plays.get("/me").json()["id"]
    school.teacher.post(f"{school.path}/games", seating | {"pupil_ids": [ann_id]}, 201)
    game = ann_plays.get("/games?limit=1").json()["results"][0]
    path = f"/games/{game['id']}"
    for total in (12, 13, None):
        game = ann_plays.get(path).json()
        while 0 not in [call["seat"] for call in game["pending_calls"]]:
            game = ann_plays.post(f"{path}/moves", game["legal_moves"][0]).json()["game"]
        move = {"type": "pass"} if total is None else {"type": "call", "total": total}
        ann_plays.post(f"{path}/moves", move | {"seat": 0, "turn": game["turn"]})

    teacher = visit(f"{school.path}/progress", sessions=[school.session])
    dialog = teacher.page.get_by_role("dialog")
    lines = dialog.get_by_role("listitem")
    told = [
        re.compile(r"8\+5: asked for help.*in a game"),
        re.compile(r"8\+5: said 12.*in a game"),
        re.compile(r"8\+5: said 14.*offline"),
    ]
    teacher.button("8+5, 1 of 4 right").click()
    expect(dialog.get_by_role("heading", level=3)).to_have_text(["Ann"])
    expect(lines).to_have_text(told)
    expect(lines.nth(1)).to_contain_text("No replay yet")
    expect(dialog.get_by_role("link")).to_have_count(0)
    teacher.inspect("wrong-answers")

    school.teacher.post(f"{school.path}/games/stop")
    teacher.page.reload()
    lines.nth(1).get_by_role("link", name="Replay").click()
    expect(story(teacher)).to_contain_text("calls 12 for 8+5. It makes 13.")
    teacher.link("Back").click()
    expect(lines).to_have_text(told)
    teacher.button("Close").click()
    teacher.page.get_by_role("row", name="Ann").locator("[data-family=doubles] button").click()
    expect(lines).to_have_text([re.compile(r"2\+2: said 5")])
    teacher.button("Close").click()

    teacher.page.get_by_role("row", name="Ann").get_by_role("link").click()
    teacher.page.locator("[data-fact='8+5']").click()
    lines.first.get_by_role("link", name="Replay").click()
    expect(story(teacher)).to_contain_text("asks for help with 8+5.")
    teacher.link("Back").click()
    expect(lines).to_have_text(told)
    expect(teacher.page).to_have_url(re.compile(f"#/pupils/{ann_id}/progress"))


def test_as_of_leaves_out_later_wrong_answers_practices_and_games(visit, server):
    school = Classroom(server)
    ann, ann_plays = join(school, "Ann")
    send(ann_plays, [(8, 5, 14)], days_ago=5)
    school.answer(ann, "8+5", [12])
    placement = practise(ann_plays, lambda first, second: None if first % 2 else first + second)
    teacher = visit(f"/pupils/{ann['id']}/progress", sessions=[school.session])
    page = teacher.page
    practices, games = (page.get_by_role("region", name=f"Latest {name}") for name in ("practices", "games"))
    expect(games.get_by_role("listitem")).to_have_count(1)
    practices.get_by_text(f"Placement · {placement['correct']} of 10 right").click()
    expect(practices.get_by_role("listitem")).to_have_text(
        [
            f"{card}: asked for help, then right with the hint"
            if int(card.split("+")[0]) % 2
            else f"{card} = {sum(map(int, card.split('+')))}"
            for card in (answer["card"] for answer in placement["answers"])
        ]
    )
    teacher.inspect("pupil-practices")

    day = (datetime.now(UTC) - timedelta(days=2)).date().isoformat()
    page.get_by_label("As of").fill(day)
    expect(games).to_contain_text("No games yet.")
    expect(practices).to_contain_text("No practices yet.")
    page.locator("[data-fact='8+5']").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text([re.compile("said 14")])
    teacher.button("Close").click()
    teacher.link("Back").click()
    page.get_by_role("heading", name="Pupils by families").wait_for()
    expect(page.get_by_label("As of")).to_have_value(day)
    expect(teacher.button(re.compile("^Set "))).to_have_count(0)


def test_a_new_class_is_told_how_to_begin_and_its_growth_starts_from_the_placement(visit, server):
    school = Classroom(server)
    _, ann_plays = join(school, "Ann")
    school.add("Ben")
    teacher = visit(f"{school.path}/progress", sessions=[school.session])
    page = teacher.page
    page.get_by_role("heading", name="how to begin").wait_for()
    teacher.button(re.compile("^Set ")).click()
    teacher.link("See who has done it").wait_for()
    teacher.inspect("class-new")
    [assignment] = practices_set(school)
    assert (assignment["kind"], len(assignment["pupils"])) == ("practice", 2)

    practise(ann_plays, lambda first, second: first + second - (first + second > 8))
    page.reload()
    row = page.get_by_role("row", name="Ann")
    expect(row.get_by_title("provisional").first).to_be_visible()
    answer_the_grid(ann_plays, knows_all)
    page.reload()
    growth = page.get_by_role("region", name="Growth since placement")
    expect(growth).to_contain_text("Average of 1 pupil")
    expect(growth.get_by_role("listitem").filter(has_text="Ben")).to_have_count(0)
    line = growth.get_by_role("listitem").filter(has_text="Ann").inner_text()
    then, now = map(int, re.findall(r"(\d+)%", line))
    assert then < 70 < now


def test_a_game_of_two_pupils_counts_once_for_the_class_and_the_school(visit, server):
    school = Classroom(server)
    pair = [server.client(school.sign_in(school.add(name))["token"]) for name in ("Ann", "Ben")]
    [game] = school.teacher.post(f"{school.path}/games", {"kind": "war"}, 201).json()["results"]
    for pupil in pair:
        pupil.post(f"/games/{game['id']}/moves", pupil.get(f"/games/{game['id']}").json()["legal_moves"][0])
    school.teacher.post(f"{school.path}/games/stop")
    teacher = visit(f"{school.path}/progress", sessions=[school.session])
    teacher.page.get_by_text("Show the figures").click()
    expect(teacher.page.locator("details tbody tr").last.get_by_role("cell").nth(2)).to_have_text("1")
    teacher.open(f"/schools/{school.room['school_id']}")
    expect(teacher.page.get_by_role("row", name="Year 2").get_by_role("cell").nth(6)).to_have_text("1")


def test_practices_are_set_from_the_form_counted_changed_and_never_offered_for_seating(visit, server):
    school = Classroom(server)
    _, ann_plays = join(school, "Ann")
    school.teacher.post(f"{school.path}/assignments", {"kind": "memory", "title": "Pairs"}, 201)
    teacher = visit(f"{school.path}/assignments", sessions=[school.session])
    page = teacher.page
    teacher.button("Set an assignment").click()
    page.get_by_role("radio", name="Practices").check()
    page.get_by_label("Facts to practise").select_option("doubles")
    page.get_by_label("Number of practices").fill("2")
    expect(page.get_by_label("Call the totals")).to_have_count(0)
    teacher.inspect("practice-form")
    confirm(teacher, "Set it")
    card = page.get_by_role("article").filter(has_text="Practice · Doubles")
    expect(card).to_contain_text("2 practices")
    expect(card.get_by_role("link", name="Play in class")).to_have_count(0)

    [assignment] = (each for each in practices_set(school) if each["kind"] == "practice")
    practise(ann_plays, knows_all, assignment_id=assignment["id"])
    card.get_by_role("button", name="Change").click()
    page.get_by_label("Number of practices").fill("1")
    confirm(teacher, "Save")
    expect(card).to_contain_text("Done by 1 of 1")
    tab(teacher, "Lesson")
    expect(page.get_by_label("Activity").get_by_role("option")).to_have_text(["A game of my choice", "Pairs"])

"""Pupils at a school's tablet: signing in, assignments, the teacher's table, and their answers."""

import re

from playwright.sync_api import expect

from tests.web.pupils import seat, share_tablet, tap
from tests.web.table import OPEN_CALL, PLAYABLE, asked_total, lay_card, worth


def answers_of(room, name):
    facts = room.teacher.get(f"/pupils/{room.cards[name]['pupil_id']}/progress").json()["facts"]
    return [(fact["fact"], fact["attempts"], fact["correct"]) for fact in facts if fact["attempts"]]


def test_a_pupil_signs_in_by_pictures_starts_an_assignment_and_is_led_to_the_teachers_table(visit, room):
    task = {"kind": "memory", "family": "doubles", "games": 3, "due_date": "2040-03-06"}
    assignment = room.teacher.post(f"{room.path}/assignments", task, expect=201).json()
    visitor = visit("/")
    page = visitor.page
    visitor.expect_failure("401")
    visitor.link("I have a class code").click()
    page.get_by_label("Class code").fill(room.code.lower())
    visitor.button("Next").click()
    visitor.button("Léa").wait_for()
    visitor.inspect("names")
    visitor.button("Léa").click()
    pictures = room.cards["Léa"]["pictures"]
    tap(visitor, room, reversed(pictures))
    page.get_by_text("Those are not your pictures").wait_for()
    visitor.inspect("pictures")
    tap(visitor, room, pictures)

    expect(visitor.link("Doubles")).to_contain_text("0 / 3", timeout=30_000)
    expect(visitor.link("Teacher’s desk")).to_be_hidden()
    visitor.inspect("pupil-home")
    visitor.link("Doubles").click()
    visitor.button("Play").click()
    page.locator(PLAYABLE).first.wait_for()
    game = room.teacher.get(page.url.split("#")[1]).json()
    assert game["assignment_id"] == assignment["id"]

    seating = {"kind": "quick", "pupil_ids": [room.cards["Léa"]["pupil_id"], room.cards["Sam"]["pupil_id"]]}
    [table] = room.teacher.post(f"{room.path}/games", seating, expect=201).json()["results"]
    page.wait_for_url(re.compile(table["id"]))
    watcher = visit(f"/games/{table['id']}", sessions=[room.session], locale="fr-FR")
    expect(watcher.page.locator(".board-hand .card")).to_have_count(24, timeout=30_000)
    expect(watcher.page.locator(".board-hand .card.up, .board button")).to_have_count(0)
    watcher.inspect("watching")
    room.teacher.post(f"{room.path}/games/stop")
    watcher.page.get_by_text("Pas de gagnant cette fois").wait_for()

    visitor.button("Sign out").click()
    visitor.link("I have a class code").click()
    expect(visitor.button("Zoé")).to_be_visible()


def test_locked_pictures_get_gentle_words_and_the_card_still_works(visit, server, room):
    card = room.cards["Sam"]
    wrong = {"class_code": room.code, "pupil_id": card["pupil_id"], "pictures": card["pictures"][::-1]}
    for _ in range(10):
        server.client().post("/pupil-tokens", wrong, expect=None)
    visitor = visit(f"/class/{room.code}")
    page = visitor.page
    visitor.expect_failure("40[134]")
    visitor.button("Sam").click()
    tap(visitor, room, card["pictures"])
    page.get_by_text("Ask your teacher, or use your card").wait_for()

    visitor.open("/card/not-a-secret")
    page.get_by_text("This card does not work").wait_for()
    page.goto(card["url"])
    expect(page.get_by_role("banner")).to_contain_text("Sam")
    page.go_back()
    assert card["card_secret"] not in page.url
    page.go_forward()
    assert card["card_secret"] not in page.url

    page.goto(room.cards["Zoé"]["url"])
    visitor.button("Just me").click()
    expect(page.locator(".who")).to_have_text("Zoé")


def test_without_calls_two_pupils_on_one_tablet_each_keep_their_own_answers(visit, room):
    room.teacher.call("PATCH", room.path, {"calls": False}, expect=200)
    visitor = visit(f"/card/{room.cards['Léa']['card_secret']}")
    page = visitor.page
    visitor.link("Share this tablet").wait_for()
    page.goto(room.cards["Sam"]["url"])
    visitor.button("Play with Léa").wait_for()
    assert page.url.endswith("#/card")
    visitor.inspect("second-card")
    visitor.button("Play with Léa").click()
    visitor.link("The quick game").click()
    visitor.button("Play").click()

    pad, asked = page.get_by_role("dialog"), {}
    while len(asked) < 2:
        page.locator(PLAYABLE).or_(pad).first.wait_for()
        if not pad.is_visible():
            lay_card(visitor)
            continue
        name, label = pad.locator("bdi").inner_text(), re.search(r"\d+ \+ \d+", pad.inner_text())[0]
        asked[name] = label.replace(" ", "")
        for digit in str(worth(label) + (name == "Sam")):
            pad.get_by_role("button", name=digit).click()
        if name == "Sam":
            visitor.inspect("number-pad")
        visitor.button("Check").click()
        expect(pad.get_by_role("status")).to_have_text(str(worth(label)))
        expect(pad.get_by_role("alert")).to_contain_text("Not quite." if name == "Sam" else "Well done!")
        if name == "Sam":
            visitor.inspect("verdict")
        visitor.button("Carry on").click()
        expect(pad).to_be_hidden()
    assert answers_of(room, "Léa") == [(asked["Léa"], 1, 1)]
    assert answers_of(room, "Sam") == [(asked["Sam"], 1, 0)]

    visitor.button("Ask me a total").click()
    expect(pad.get_by_role("status")).to_have_text("?")
    assert re.search(r"\d+ \+ \d+", pad.inner_text())[0].replace(" ", "") not in asked.values()


def test_two_pupils_on_one_tablet_each_keep_their_own_calls(visit, server, room):
    deck = room.teacher.post("/decks", {"name": "Two facts", "cards": ["8+5", "7+7"] * 10}, expect=201).json()
    task = {"kind": "war", "deck_id": deck["id"], "calls": True}
    room.teacher.post(f"{room.path}/assignments", task, expect=201)
    visitor = share_tablet(visit, server, room, "/")
    visitor.link("With calls").click()
    visitor.button("Play").click()
    for name in ("Léa", "Sam"):
        visitor.button(f"Turn a card for {name}").click()
    facts = []
    for name, error in (("Léa", 0), ("Sam", 1)):
        call = visitor.page.locator(OPEN_CALL).filter(has_text=name)
        total = asked_total(call)
        facts.append({13: "8+5", 14: "7+7"}[total])
        for key in (*str(total + error), "Check"):
            call.get_by_role("button", name=key, exact=True).click()
    visitor.button("Show me").wait_for()
    assert (answers_of(room, "Léa"), answers_of(room, "Sam")) == ([(facts[0], 1, 1)], [(facts[1], 1, 0)])


def test_pupils_who_share_a_tablet_each_reach_their_own_table_from_any_page(visit, server, room):
    visitor = share_tablet(visit, server, room, "/progress")
    page = visitor.page
    visitor.expect_failure("404")  # A table tries each token in turn.
    page.get_by_role("heading", name="Progress: Léa").wait_for()
    sams = seat(room, "Sam", "Zoé")
    page.wait_for_url(re.compile(sams))
    page.locator(".board").wait_for()
    visitor.open("/")
    expect(visitor.link("Carry on")).to_have_text(["Carry on: Sam"])

    leas = seat(room, "Léa")
    page.wait_for_url(re.compile(leas))
    page.locator(".board").wait_for()
    visitor.open("/")
    expect(visitor.link("Carry on: Léa")).to_have_attribute("href", leas)
    expect(visitor.link("Carry on: Sam")).to_have_attribute("href", sams)
    visitor.inspect("shared-home")
    room.teacher.post(f"{room.path}/games/stop")
    expect(visitor.link("Carry on")).to_have_count(0)
    visitor.open(f"{sams[1:]}/replay")
    expect(page.locator(".board")).to_contain_text("Zoé")


def test_a_pupil_on_a_shared_tablet_plays_alone_only_once_the_other_has_signed_out(visit, server, room):
    visitor = share_tablet(visit, server, room, "/")
    page = visitor.page
    visitor.link("Progress: Sam").click()
    page.locator(".album").wait_for()
    # The home page asks for everyone's progress, so only a reload shows whose this page reads.
    with page.expect_request("**/me/progress") as asked:
        page.reload()
    token = asked.value.headers["authorization"].split()[1]
    assert server.client(token).get("/me").json()["id"] == room.cards["Sam"]["pupil_id"]
    visitor.open("/new/memory")
    expect(page.get_by_role("radio")).to_have_accessible_name("Together")

    visitor.button("Sign Léa out").click()
    expect(page.locator(".who")).to_have_text("Sam")
    visitor.link("Memory").click()
    expect(page.get_by_role("radio", name="Just me")).to_be_checked()
    visitor.button("Play").click()
    page.locator(PLAYABLE).first.wait_for()
    game = server.client(token).get(page.url.split("#")[1]).json()
    assert [place["player_id"] for place in game["seats"]] == [room.cards["Sam"]["pupil_id"]]


def test_a_filters_page_in_place_of_a_reply_is_a_lost_connection(visit, server, room):
    visitor = share_tablet(visit, server, room, "/")
    visitor.page.route("**/moves", lambda route: route.fulfill(content_type="text/html", body="<p>No"))
    visitor.page.wait_for_url(re.compile(seat(room, "Léa")))
    visitor.page.locator(PLAYABLE).first.click()
    visitor.page.get_by_text("Reconnecting").wait_for()
    visitor.page.unroute("**/moves")
    expect(visitor.page.locator(".board .card.up")).to_have_count(1)


def test_a_question_does_not_hold_a_table_that_is_called_off(visit, server, room):
    cards = [f"{first}+{second}" for first in range(1, 7) for second in range(1, 7)]
    deck = room.teacher.post("/decks", {"name": "Facts", "cards": cards}, expect=201).json()
    pair = [room.cards[name]["pupil_id"] for name in ("Léa", "Sam")]
    room.teacher.post(f"{room.path}/games", {"kind": "quick", "deck_id": deck["id"], "tables": [pair]}, 201)
    page = share_tablet(visit, server, room, "/").page
    page.get_by_role("dialog").wait_for()
    room.teacher.post(f"{room.path}/games/stop")
    page.get_by_text("called off before it began").wait_for()

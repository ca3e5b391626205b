"""Targets, the album of cats and certificates, on the pages."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.web.classroom import GRID, Classroom, answer_the_grid, cannot_bridge, send
from tests.web.players import family
from tests.web.test_home_learning import printed
from tests.web.voices import VOICES, hears, with_voices

UP_TO_FIVE = [(first, second, first + second) for first, second in GRID if first + second <= 5]


def test_a_child_sees_their_run_and_next_cat_and_a_parent_prints_the_certificate(visit, server):
    parent, child = family(server)
    for days_ago in range(4):
        send(server.client(child["token"]), UP_TO_FIVE, days_ago)
    visitor = visit("/", sessions=[child])
    visitor.page.add_init_script(with_voices(VOICES))
    visitor.page.reload()
    door = visitor.page.locator(".album-door")
    expect(door).to_contain_text("4 days in a row")
    expect(door).to_contain_text("Sums on 7 days")
    visitor.inspect("home-next-cat")
    door.click()
    expect(visitor.button("Earned: All the sums up to 5")).to_be_visible()
    visitor.button("Still to earn: All the sums up to 10").click()
    hears(visitor.page, "en-GB Still to earn: All the sums up to 10")
    assert (
        len(
            set(
                visitor.page.locator(".album svg.album-cat").evaluate_all(
                    "all => all.map(cat => cat.innerHTML)"
                )
            )
        )
        == 14
    )
    visitor.inspect("album")

    path = f"/children/{child['player']['id']}"
    adult = visit(f"{path}/progress", sessions=[parent])
    adult.link("Certificate: totals up to 5").click()
    adult.page.locator(".album-certificate").wait_for()
    adult.inspect("certificate")
    assert "Miaknowseveryadditionwithatotalupto5" in printed(adult, "certificate")
    expect(
        visit(f"{path}/certificates/10", sessions=[parent]).page.get_by_text("not been reached")
    ).to_be_visible()


def test_a_teacher_moves_on_those_who_reached_their_target_also_as_of_today(visit, server):
    school = Classroom(server)
    ann, ben = school.add("Ann", totals_up_to=5), school.add("Ben")
    send(server.client(school.sign_in(ann)["token"]), UP_TO_FIVE * 3)
    answer_the_grid(server.client(school.sign_in(ben)["token"]), cannot_bridge)
    teacher = visit(f"{school.path}/progress?as_of={datetime.now(UTC).date()}", sessions=[school.session])
    gap = teacher.page.get_by_role("article", name="Bridging ten")
    expect(gap.get_by_role("button", name="Set")).to_be_visible()
    teacher.inspect("class-reached")
    teacher.button("Move them on to totals up to 10").click()
    expect(teacher.page.get_by_text("Reached totals up to 5")).to_have_count(0)
    assert school.teacher.get(f"/pupils/{ann['id']}").json()["totals_up_to"] == 10

    teacher.open(f"/pupils/{ben['id']}/report")
    expect(teacher.page.get_by_text("Needs more practice: Bridging ten (like 8+5).")).to_be_visible()
    teacher.inspect("sheet-gap")

    teacher.open(f"/pupils/{ann['id']}")
    teacher.page.get_by_label("Target").select_option(label="The same as the class")
    teacher.button("Save").first.click()
    expect(teacher.page.get_by_text("Saved")).to_be_visible()
    assert "totals_up_to" not in school.teacher.get(f"/pupils/{ann['id']}").json()


def test_making_a_class_asks_for_its_target(visit, server):
    teacher = visit("/desk", sessions=[Classroom(server).session])
    teacher.button("New class").click()
    teacher.page.get_by_label("Class’s name").fill("Year 1")
    teacher.page.get_by_label("Target").select_option(label="Totals up to 10")
    with teacher.page.expect_response(lambda reply: reply.request.method == "POST") as made:
        teacher.button("Next: the class list").click()
    assert made.value.json()["totals_up_to"] == 10

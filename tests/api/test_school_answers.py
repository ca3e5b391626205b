"""Following a school's answers from day to day."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.caller import play_out
from tests.games.progress.drills import answer, past_copying
from tests.school import School


def send(pupil, *totals, **fields):
    pupil.post(
        "/me/answers", {"answers": [{"id": str(n), "card": "3+4", "total": n, **fields} for n in totals]}
    )


def read(school, cursor=None, reader=None):
    """Every page from a cursor on, as the answers and the `resume`."""
    found, path = [], f"/schools/{school.id}/answers?limit=2" + (f"&cursor={cursor}" if cursor else "")
    while True:
        page = (reader or school.admin).get(path)
        found += page["results"]
        assert ("next" in page) != ("resume" in page)
        if "resume" in page:
            return found, page["resume"]
        path = page["next"].partition("/api/v1")[2]


def totals(found):
    return [each["total"] for each in found]


def test_each_day_gives_what_was_stored_since_and_nothing_of_anyone_else(wait, school, ann):
    found, cursor = read(school)
    assert found == []
    zoe, sam, stranger = school.pupil("Zoé"), school.pupil("Sam"), School("dale").pupil("Al")
    for number, player in enumerate([zoe, stranger, sam, ann, school.teacher, zoe]):
        send(player, number)
    found, cursor = read(school, cursor)
    assert [(each["pupil_id"], each["total"]) for each in found] == [(zoe.id, 0), (sam.id, 2), (zoe.id, 5)]
    assert len({each["id"] for each in found}) == 3
    found, cursor = read(school, cursor)
    assert found == []

    wait(hours=1)
    send(zoe, 6)
    send(sam, 7, answered_at="2026-02-01T10:00:00Z")
    school.admin.delete(f"{school.path}/pupils/{sam.id}")
    assert totals(read(school, cursor, school.hire("deputy", "admin"))[0]) == [6, 7]


def test_an_answer_is_as_in_the_pupils_own_list(school):
    zoe = school.pupil("Zoé")
    answer(zoe, past_copying(zoe, zoe.post("/practices", {})))
    play_out(zoe.create("war", bots=["easy"], calls=True), zoe)
    found, _ = read(school)
    assert found == school.admin.pages(f"/pupils/{zoe.id}/progress/answers")[::-1]
    assert "practice_id" in found[0]
    assert found[-1]["can_replay"]
    assert found[-1]["frame"] > 0


@pytest.mark.parametrize("first", [True, False])
def test_a_cursor_outlives_the_erasure_of_its_last_answer(school, first):
    zoe, sam = school.pupil("Zoé"), school.pupil("Sam")
    send(zoe, *[] if first else [1, 2])
    send(sam, 3)
    _, cursor = read(school)
    school.admin.delete(f"/pupils/{sam.id}")
    send(zoe, 4)
    assert totals(read(school, cursor)[0]) == [4]


def test_it_is_for_admins_and_takes_only_its_own_cursors(school):
    path = f"/schools/{school.id}/answers"
    assert school.teacher.refusal("GET", path) == (403, "admin_required")
    for cursor in "nonsense", read(School("dale"))[1]:
        assert school.admin.errors("GET", f"{path}?cursor={cursor}") == {"cursor": "invalid_cursor"}


@pytest.mark.sqlite
def test_a_page_starts_at_its_cursor_in_the_schools_index_and_sorts_nothing(school):
    send(school.pupil("Zoé"), 1, 2, 3)
    _, cursor = read(school)
    with CaptureQueriesContext(connection) as queries:
        read(school, cursor)
    with connection.cursor() as database:
        plans = [
            " ".join(row[3] for row in database.execute(f"EXPLAIN QUERY PLAN {each['sql']}"))
            for each in list(queries)
            if "ABS(" in each["sql"]
        ]
    assert len(plans) == 2
    for plan in plans:
        assert "answers_by_school (school_id=? AND <expr>" in plan
        assert "B-TREE" not in plan

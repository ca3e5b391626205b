"""Who reaches a pupil, as the pupil goes from one teacher's class to another's."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps

from accounts.schools.models import Pupil
from tests.caller import play_out

NOT_FOUND = (404, "not_found")


def log_of(school):
    return school.admin.pages(f"/schools/{school.id}/audit-log")[::-1]


def play(pupil, card):
    """One finished game, and one answer."""
    pupil.post("/me/answers", {"answers": [{"id": card.replace("+", "-"), "card": card, "total": 7}]})
    return play_out(pupil.create(memory={"pairs": 2}), pupil)["id"]


@pytest.fixture
def colleague(school):
    caller = school.hire("colleague")
    room = school.add_class("Year 3", caller)
    return SimpleNamespace(caller=caller, room=room, path=f"/classes/{room['id']}")


@pytest.fixture
def year(wait, school, colleague):
    """Ada plays, and on the same day her class is archived and she plays in the colleague's. Bo has left."""
    ada, bo = school.pupil("Ada"), school.add_pupil("Bo")
    old_game = play(ada, "3+4")
    school.teacher.patch(school.path, {"archived": True})
    wait(hours=1)
    school.admin.put(f"{colleague.path}/pupils/{ada.id}")
    ada = school.sign_in(colleague.caller.post(f"/pupils/{ada.id}/reset-pictures"), colleague.room)
    return SimpleNamespace(ada=ada, bo=bo, old_game=old_game, new_game=play(ada, "2+5"))


def test_a_teacher_cannot_enrol_a_colleagues_pupil(school, colleague):
    ada = school.add_pupil("Ada")["id"]
    assert colleague.caller.refusal("PUT", f"{colleague.path}/pupils/{ada}") == NOT_FOUND
    school.teacher.patch(school.path, {"archived": True})
    assert colleague.caller.refusal("PUT", f"{colleague.path}/pupils/{ada}") == NOT_FOUND
    assert colleague.caller.pages(f"{colleague.path}/pupils") == []


def test_a_teacher_moves_their_own_pupil_and_each_change_is_audited_once(school):
    ada, club = school.add_pupil("Ada")["id"], school.add_class("Club")["id"]
    for _ in range(2):
        school.teacher.delete(f"{school.path}/pupils/{ada}")
    assert school.teacher.get(f"/pupils/{ada}")["last_class_id"] == school.room["id"]
    for _ in range(2):
        school.teacher.put(f"/classes/{club}/pupils/{ada}")
    assert "last_class_id" not in school.teacher.get(f"/pupils/{ada}")
    assert [
        (one["action"], one["actor_id"], one["subject_id"], one["class_id"]) for one in log_of(school)[1:]
    ] == [
        ("pupil_withdrawn", school.teacher.id, ada, school.room["id"]),
        ("pupil_enrolled", school.teacher.id, ada, club),
    ]


def test_an_archived_list_has_nothing_new_of_a_pupil_who_moved_on(school, year):
    ada, bo = school.teacher.pages(f"{school.path}/pupils")
    assert (ada["moved_on"], ada["pictures"], ada["class_ids"]) == (True, [], [school.room["id"]])
    assert ("moved_on" in bo, bo["pictures"]) == (False, year.bo["pictures"])
    assert [card["first_name"] for card in school.teacher.pages(f"{school.path}/cards")] == ["Bo"]
    assert [one["first_name"] for one in school.teacher.pages(f"/schools/{school.id}/pupils")] == ["Bo"]


def test_an_archived_class_reports_up_to_the_moment_of_its_archiving(wait, school, colleague, year):
    teacher = school.teacher
    assert colleague.caller.get(f"{colleague.path}/progress")["attempts"] == 2
    wait(days=40)
    for as_of in ("", "?as_of=2026-04-01"):
        report = teacher.get(f"{school.path}/progress{as_of}")
        assert (report["as_of"], report["attempts"], report["weeks"][-1]["games_played"]) == (
            "2026-03-04",
            1,
            1,
        )
    answers = f"{school.path}/progress/answers?pupil_id="
    assert [answer["card"] for answer in teacher.pages(answers + year.ada.id)] == ["3+4"]
    assert teacher.pages(answers + year.bo["id"]) == []
    for period in ("all", "week"):
        assert [row["value"] for row in teacher.pages(f"{school.path}/leaderboard?period={period}")] == [1, 0]


def test_last_years_teacher_watches_last_years_games_only(school, year):
    assert school.teacher.get(f"/games/{year.old_game}/replay")["kind"] == "memory"
    assert school.teacher.refusal("GET", f"/games/{year.new_game}/replay") == NOT_FOUND
    assert school.teacher.refusal("GET", f"/practices?player_id={year.ada.id}") == NOT_FOUND


def test_an_archived_class_neither_sees_nor_ends_a_sign_in_to_another(school, year):
    assert school.teacher.get(f"{school.path}/lesson")["signed_in_ids"] == []
    school.teacher.post(f"{school.path}/sign-out")
    assert year.ada.get("/me")["id"] == year.ada.id


def test_restoring_or_moving_up_is_no_way_back_to_a_pupil(school, year):
    teacher, move_up = school.teacher, f"{school.path}/move-up"
    assert school.teacher.errors("PATCH", school.path, {"archived": False}) == {"archived": "pupils_moved_on"}
    with_ada = {"name": "Again", "pupil_ids": [year.ada.id]}
    assert teacher.errors("POST", move_up, with_ada) == {"pupil_ids": "pupils_moved_on"}
    new = teacher.post(move_up, {"name": "Again"})
    assert [pupil["first_name"] for pupil in teacher.pages(f"/classes/{new['id']}/pupils")] == ["Bo"]
    assert teacher.refusal("PUT", f"/classes/{new['id']}/pupils/{year.ada.id}") == NOT_FOUND
    assert teacher.refusal("GET", f"/pupils/{year.ada.id}") == NOT_FOUND


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [("DELETE", "/pupils/{id}", None), ("DELETE", "", None), ("PATCH", "", {"archived": True})],
)
def test_a_pupil_who_leaves_a_later_class_does_not_fall_back_to_an_earlier(
    school, colleague, year, method, path, body
):
    colleague.caller.call(method, colleague.path + path.format(id=year.ada.id), body)
    assert not school.admin.get(f"/pupils/{year.ada.id}")["active"]
    assert school.teacher.refusal("GET", f"/pupils/{year.ada.id}") == NOT_FOUND
    assert school.teacher.errors("PATCH", school.path, {"archived": False}) == {"archived": "pupils_moved_on"}


def test_an_admin_may_restore_a_class_whose_pupil_moved_on_and_the_log_says_who_did(school, year):
    school.admin.patch(school.path, {"archived": False})
    school.teacher.post(f"{school.path}/move-up", {"name": "Again"})
    assert [(one["action"], one["actor_name"]) for one in log_of(school) if "class_" in one["action"]] == [
        ("class_archived", "hill.teacher"),
        ("class_restored", "hill.head"),
        ("class_moved_up", "hill.teacher"),
    ]


def test_the_log_names_who_was_removed_and_who_left(school, colleague):
    staff = f"/schools/{school.id}/staff"
    school.admin.delete(f"{staff}/{school.teacher.id}")
    colleague.caller.delete(f"{staff}/{colleague.caller.id}")
    assert [(one["action"], one.get("subject_name"), one["actor_name"]) for one in log_of(school)[-4:]] == [
        ("class_cards_renewed", None, "hill.head"),
        ("staff_removed", "hill.teacher", "hill.head"),
        ("class_cards_renewed", None, "hill.colleague"),
        ("staff_removed", "hill.colleague", "hill.colleague"),
    ]


def test_the_log_names_no_pupil_and_no_erased_account(school):
    school.teacher.post(f"/pupils/{school.add_pupil('Ada')['id']}/unlock")
    school.teacher.delete("/me")
    assert [entry.get("subject_name") for entry in log_of(school)] == [None] * 4


def test_the_inbox_tells_staff_what_they_may_see(school):
    assert school.admin.get("/me/inbox")["posts"] == [{"school_id": school.id, "role": "admin"}]
    assert school.teacher.get("/me/inbox")["posts"][0]["class_ids"] == [school.room["id"]]
    school.admin.patch(school.path, {"teacher_ids": []})
    assert school.teacher.get("/me/inbox")["posts"][0]["class_ids"] == []
    school.admin.delete(f"/schools/{school.id}/staff/{school.teacher.id}")
    assert "posts" not in school.teacher.get("/me/inbox")


def test_an_upgrade_finds_the_last_class_only_of_a_pupil_who_left_with_it(school, colleague, year):
    colleague.caller.delete(f"{colleague.path}/pupils/{year.ada.id}")
    Pupil.objects.update(last_class=None)
    import_module("accounts.schools.migrations.0005_last_classes").find_last_classes(apps, None)
    assert dict(Pupil.objects.values_list("first_name", "last_class")) == {
        "Ada": None,
        "Bo": school.room["id"],
    }

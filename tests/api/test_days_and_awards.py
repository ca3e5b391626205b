"""Targets, days and awards: what a player is taught, when they turned up, and the cats that they earned."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.utils import timezone

from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.models import Award, Day, Estimate
from tests.api.test_offline_answers import entry, send
from tests.caller import PASSWORD, Caller
from tests.games.progress.drills import answer, drill

pytestmark = pytest.mark.usefixtures("wait")

UP_TO_FIVE = ["1+1", "1+2", "1+3", "1+4", "2+1", "2+2", "2+3", "3+1", "3+2", "4+1"]


def awards(caller, path="/me/progress"):
    return {award["code"]: award["earned_at"][:10] for award in caller.get(path)["awards"]}


def test_a_pupils_own_target_wins_moves_up_with_them_and_can_be_cleared(school):
    room = school.add_class("Reception", totals_up_to=5)
    pupil = school.pupil("Ann", room=room)
    assert (school.room["totals_up_to"], pupil.get("/me")["totals_up_to"]) == (20, 5)
    assert pupil.get("/me/progress")["target"] == {"totals_up_to": 5, "facts": 10, "known": 0}
    assert school.teacher.patch(f"/pupils/{pupil.id}", {"totals_up_to": 10})["totals_up_to"] == 10
    moved = school.teacher.post(f"/classes/{room['id']}/move-up", {"name": "Year 1", "archive": True})
    assert moved["totals_up_to"] == 5
    assert pupil.get("/me/progress")["target"] == {"totals_up_to": 10, "facts": 45, "known": 0}
    assert "totals_up_to" not in school.teacher.patch(f"/pupils/{pupil.id}", {"clear_totals_up_to": True})
    assert pupil.get("/me")["totals_up_to"] == 5


def test_a_parent_sets_a_childs_target_and_a_player_their_own(ann):
    parent = Caller.account("parent")
    child = parent.post("/me/children", {"totals_up_to": 5})
    assert child["totals_up_to"] == 5
    parent.patch(f"/me/children/{child['id']}", {"totals_up_to": 10})
    assert parent.get(f"/me/children/{child['id']}/progress")["target"]["facts"] == 45
    assert ann.patch("/me", {"totals_up_to": 5})["totals_up_to"] == 5
    report = ann.get("/me/progress")
    assert {*report["home_game"], *(tip["fact"] for tip in report["tips"])} <= set(UP_TO_FIVE)


@pytest.mark.parametrize("wrong", [7, 0, "5", True, [5]])
def test_any_other_target_is_refused_with_the_choices(ann, wrong):
    refusal = ann.send("PATCH", "/me", {"totals_up_to": wrong})
    assert refusal.status_code == 400
    assert "5, 10, 20" in refusal.content.decode()


def test_a_class_report_says_who_has_reached_their_target_and_what_is_next(school):
    school.teacher.patch(school.path, {"totals_up_to": 5})
    ann, ben = school.pupil("Ann"), school.pupil("Ben")
    drill(ann.id, UP_TO_FIVE * 3)
    drill(ben.id, UP_TO_FIVE[:-1] * 3)
    report = school.teacher.get(f"{school.path}/progress")
    assert [row["target"]["known"] for row in report["pupils"]] == [10, 9]
    assert [group["pupil_ids"] for group in report["groups"]] == [[ben.id]]
    assert report["reached"] == [{"totals_up_to": 5, "next_totals_up_to": 10, "pupil_ids": [ann.id]}]


@pytest.mark.parametrize("family", ["bridging_ten", "bonds_to_ten"])
def test_with_a_gap_all_tips_and_the_home_game_come_from_it_after_slips_and_a_holiday(ann, wait, family):
    for fact in [GRID[37 * place % 100] for place in range(200)]:
        drill(ann.id, [fact], off_by=2 * (fact in GRID_FAMILIES[family]))
    drill(ann.id, ["1+1", "2+1"], off_by=1)
    wait(days=45)
    report = ann.get("/me/progress")
    assert report["help"][0]["family"] == family
    assert len(set(report["home_game"])) == 5
    assert {*report["home_game"], *(tip["fact"] for tip in report["tips"])} <= set(GRID_FAMILIES[family])
    assert all(each["family"] in fact_of(each["example_fact"]).families for each in report["families"])


def test_minutes_count_practices_with_long_pauses_cut_short_also_in_stored_data(school, wait):
    pupil = school.pupil("Ann")
    practice = pupil.post("/practices", {"length": 10})
    for seconds in [30] * 6 + [3600]:
        wait(seconds=seconds)
        practice = answer(pupil, practice)["practice"]

    def minutes():
        report = school.teacher.get(f"{school.path}/progress")
        parts = [report, *report["pupils"], *report["weeks"], *pupil.get("/me/progress")["weeks"]]
        return [report["minutes_played"], *(part["minutes"] for part in parts)]

    assert minutes() == [4] * 5
    counted = pupil.get("/me/export")["days"]
    Day.objects.all().delete()
    import_module("games.progress.migrations.0006_earlier_days").count_days(apps, None)
    assert (minutes(), pupil.get("/me/export")["days"]) == ([4] * 5, counted)


@pytest.mark.parametrize(
    ("before", "after", "hours"), [("UTC", "Pacific/Auckland", 14), ("Pacific/Auckland", "UTC", 3)]
)
def test_a_change_of_time_zone_keeps_a_run(ann, wait, before, after, hours):
    ann.patch("/me", {"time_zone": before})
    wait(hours=hours)
    send(ann, *(entry(day, days_ago=day) for day in range(14)))
    ann.patch("/me", {"time_zone": after})
    assert ann.get("/me/progress")["streak_days"] == 14
    for _ in range(2):
        wait(days=1)
        drill(ann.id, ["3+4"])
    # Going west, two days of practice fall on one date.
    assert ann.get("/me/progress")["streak_days"] == (15 if after == "UTC" else 16)


def test_a_run_of_a_year_is_whole_on_a_monday(ann, wait):
    wait(days=5)
    send(ann, *(entry(day, days_ago=day) for day in range(365)))
    assert (timezone.now().weekday(), ann.get("/me/progress")["streak_days"]) == (0, 365)


def test_an_award_dates_from_its_learning_though_nobody_read_a_report_and_stays(ann, wait):
    drill(ann.id, [*GRID_FAMILIES["doubles"], *UP_TO_FIVE] * 3, elapsed_ms=30_000)
    for _ in range(2):
        wait(days=3)
        drill(ann.id, [*GRID_FAMILIES["doubles"], *UP_TO_FIVE] * 2, off_by=1)
    expected = {"family_doubles": "2026-03-04", "target_5": "2026-03-04", "days_3": "2026-03-10"}
    assert ann.get("/me/progress")["states"]["secure"] == 0
    assert awards(ann).items() >= expected.items()
    assert "target_10" not in awards(ann)
    assert "days_3" not in awards(ann, "/me/progress?as_of=2026-03-09")
    send(ann, *(entry(number, "2+2", days_ago=7, total=0) for number in range(50)))
    assert awards(ann)["target_5"] == "2026-03-04"


def test_one_right_answer_earns_nothing(ann):
    drill(ann.id, ["10+10", "9+8"])
    assert awards(ann) == {}


@pytest.mark.django_db(transaction=True)
def test_progress_and_awards_are_read_when_nothing_can_be_written(ann, wait):
    drill(ann.id, UP_TO_FIVE * 6)
    wait(hours=2)

    def full_disk(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(full_disk):
        assert "target_5" in awards(ann)
    assert (Award.objects.count(), Estimate.objects.count()) == (0, 0)


def test_days_and_awards_join_a_childs_are_exported_and_are_erased(ann, wait):
    parent = Caller.account("parent")
    child_id = parent.post("/me/children", {})["id"]
    path = f"/me/children/{child_id}"
    drill(ann.id, UP_TO_FIVE * 3)
    awards(ann)
    wait(days=1)
    drill(ann.id, ["1+1"])
    drill(child_id, UP_TO_FIVE * 3)
    assert awards(parent, f"{path}/progress")["target_5"] == "2026-03-05"
    parent.post(f"{path}/history", {"guest_token": ann.token})
    assert awards(parent, f"{path}/export")["target_5"] == "2026-03-04"
    assert [day["answers"] for day in parent.get(f"{path}/export")["days"]] == [30, 31]
    parent.post("/me/confirm", {"password": PASSWORD})
    parent.delete(path)
    assert (Day.objects.count(), Award.objects.count()) == (0, 0)

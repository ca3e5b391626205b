"""`addicat demo`, with a smaller class."""

import re
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import call_command

from addicat_service.demo import school as demo_school
from tests.caller import Caller, play_out


def run_demo():
    printed = StringIO()
    call_command("demo", stdout=printed)
    return dict(re.findall(r"^  ([\w ]+): (.+)$", printed.getvalue(), re.MULTILINE))


def every_row():
    return {(model, repr(row)) for model in apps.get_models() for row in model.objects.values_list()}


@pytest.fixture(autouse=True)
def small_class(monkeypatch):
    monkeypatch.setattr(demo_school, "NAMES", "Dara Ashgrove, Ada Fernley")
    monkeypatch.setattr(demo_school, "ABSENT", 0)


def test_what_it_prints_signs_in_to_weeks_of_history(anyone):
    told = run_demo()
    teacher = Caller.of(anyone.post("/tokens", {"username": told["Username"], "password": told["Password"]}))
    listed = anyone.get(f"/class-codes/{told['Class code']}")["pupils"]
    [pupil_id] = [pupil["id"] for pupil in listed if pupil["name"] == told["Name"]]
    body = {"class_code": told["Class code"], "pupil_id": pupil_id, "pictures": told["Pictures"].split(", ")}
    pupil = Caller.of(anyone.post("/pupil-tokens", body))

    assert [task["done"] for task in pupil.get("/me/assignments")["results"]] == [False, True]
    weeks = teacher.get(f"/pupils/{pupil_id}/progress")["weeks"]
    assert sum(week["answers"] > 0 for week in weeks) >= 4
    assert sum(week["games"] for week in weeks) == len(pupil.pages("/games")) == 5
    assert [practice["purpose"] for practice in pupil.pages("/practices")] == ["practice"] * 3 + ["placement"]
    for game in pupil.pages("/games"):
        times = [event["at"] for event in teacher.events(game)]
        assert game["calls"]
        assert times == sorted(times)
        assert times[-1] == game["ended_at"]
        assert teacher.get(f"/games/{game['id']}/replay/frames")


def test_it_can_be_run_again_and_changes_no_row_that_was_there(ann, monkeypatch):
    monkeypatch.setattr(demo_school, "TIMETABLE", demo_school.TIMETABLE[:1])
    monkeypatch.setattr(demo_school, "ASSIGNED_LESSONS", (1,))
    monkeypatch.setattr(demo_school, "PRACTICES", (19,))
    play_out(ann.create(memory={"pairs": 2}), ann)
    ann.create("war", bots=["easy"])
    told = []
    for _ in range(2):
        before = every_row()
        told.append(run_demo())
        assert before < every_row()
    assert told[0]["Password"] != told[1]["Password"]

"""The number that tells exact namesakes apart."""

from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from accounts.schools.models import Pupil
from tests.api.downloads import book_of, download, rows_of

BOTH = ["Sam Stone 1", "Sam Stone 2"]


@pytest.fixture
def sams(school):
    return [school.add_pupil("Sam", "Stone") for _ in range(2)]


def labels(school, room=None):
    return [each["label"] for each in school.admin.pages(f"/classes/{(room or school.room)['id']}/pupils")]


def listed(anyone, room):
    return [each["name"] for each in anyone.get(f"/class-codes/{room['code']}")["pupils"]]


def send_roster(school, text):
    school.admin.post(f"/schools/{school.id}/roster", text.encode(), content_type="text/csv")


def test_namesakes_have_the_same_number_everywhere(anyone, school, sams):
    teacher, path = school.teacher, school.path
    assert sams[1]["label"] == "Sam Stone 2"
    assert labels(school) == BOTH
    assert [card["label"] for card in teacher.pages(f"{path}/cards")] == BOTH
    assert [row["label"] for row in teacher.get(f"{path}/progress")["pupils"]] == BOTH
    assert [row["Label"] for row in rows_of(download(school, "csv"))] == BOTH
    assert [row[-2] for row in book_of(download(school, "xlsx"))["Facts"].values] == ["Label", *BOTH]
    assert [row["label"] for row in teacher.post(f"{path}/assignments", {"kind": "war"})["pupils"]] == BOTH
    assert sorted(row["name"] for row in teacher.pages(f"{path}/leaderboard")) == ["Sam 1", "Sam 2"]
    teacher.post(f"{path}/games", {"kind": "war", "tables": [[sam["id"] for sam in sams]]})
    second = school.sign_in(sams[1])
    game = second.get(f"/games/{second.get('/me')['current_game_id']}")
    assert [seat["name"] for seat in game["seats"]] == ["Sam 1", "Sam 2"]
    school.add_pupil("Sam", "Smith")
    assert listed(anyone, school.room) == ["Sam S. 3", "Sam S. 1", "Sam S. 2"]


def test_a_number_outlasts_the_other_pupil_and_the_year(anyone, school, sams):
    school.admin.delete(f"/pupils/{sams[0]['id']}")
    new = school.teacher.post(f"{school.path}/move-up", {"name": "Year 3", "archive": True})
    assert (labels(school, new), listed(anyone, new)) == (["Sam Stone 2"], ["Sam 2"])
    assert school.add_pupil("SAM", "Stône", room=new)["label"] == "SAM Stône 3"


def test_namesakes_are_numbered_only_once_they_share_a_class(school, sams):
    other = school.add_class("Year 3")
    third = school.add_pupil("Sam", "Stone", room=other)
    assert third["label"] == "Sam Stone"
    school.admin.send("PUT", f"{school.path}/pupils/{third['id']}")
    assert labels(school) == [*BOTH, "Sam Stone 3"]


def test_a_number_goes_with_the_name_and_not_with_its_spelling(school, sams):
    path = f"/pupils/{sams[0]['id']}"
    assert school.teacher.patch(path, {"last_name": "STONE"})["label"] == "Sam STONE 1"
    assert school.teacher.patch(path, {"first_name": "Samuel"})["label"] == "Samuel STONE"
    assert school.sign_in(sams[0]).player["display_name"] == "Samuel"
    assert school.teacher.patch(path, {"first_name": "Sam"})["label"] == "Sam STONE 3"


def test_a_roster_numbers_those_it_adds_and_renames(school):
    rows = "Pupil ID,First name,Last name,Class\na,Sam,Stone,{0}\nb,Sam,Stone,{0}\nc,{1},Stone,{0}\n"
    send_roster(school, rows.format(school.room["name"], "Sami"))
    assert labels(school) == [*BOTH, "Sami Stone"]
    send_roster(school, rows.format(school.room["name"], "Sam"))
    assert labels(school) == [*BOTH, "Sam Stone 3"]


def test_the_longest_first_name_still_shows_its_number(school):
    second = [school.add_pupil("A" * 100) for _ in range(2)][1]
    assert school.sign_in(second).player["display_name"] == "A" * 98 + " 2"


def test_an_upgrade_keeps_each_class_s_numbers_until_two_of_them_meet(school, sams):
    other = school.add_class("Year 3")
    others = [school.add_pupil(name, "Stone", room=other) for name in ("Sam", "Sam", "Zoé")]
    Pupil.objects.update(namesake_number=None)
    Player.objects.filter(display_name__startswith="Sam").update(display_name="Sam")
    import_module("accounts.schools.migrations.0003_namesake_numbers").number_namesakes(apps, None)
    assert (labels(school), labels(school, other)) == (BOTH, [*BOTH, "Zoé Stone"])
    assert school.sign_in(sams[1]).player["display_name"] == "Sam 2"
    school.admin.send("PUT", f"{school.path}/pupils/{others[0]['id']}")
    assert labels(school) == [*BOTH, "Sam Stone 3"]

"""A school is erased in small transactions, since on SQLite each one holds up every move."""

import pytest

from accounts.schools import access
from accounts.schools.models import Pupil, School, SchoolClass
from addicat_service.privacy import erasure
from games.models import Game, ShareLink
from games.progress.models import Answer


@pytest.fixture
def steps(monkeypatch):
    """How many pupils, school games and classes there are as each transaction takes the school's lock."""
    seen, lock = [], access.lock

    def note(school_id):
        left = Pupil.objects.count(), Game.objects.exclude(school=None).count(), SchoolClass.objects.count()
        if left not in seen:
            seen.append(left)
        lock(school_id)

    monkeypatch.setattr(access, "lock", note)
    monkeypatch.setattr(erasure, "AT_A_TIME", 2)
    monkeypatch.setattr(erasure, "ANSWERS_AT_A_TIME", 5)
    monkeypatch.setattr(erasure, "GAMES_AT_A_TIME", 2)
    return seen


def test_pupils_then_games_then_classes_go_a_few_at_a_time(school, steps):
    for name in "ABC":
        pupil = school.pupil(name)
        ShareLink.objects.create(game_id=pupil.create()["id"], player_id=school.teacher.id)
    school.add_class("Year 3")
    school.add_class("Year 4")
    steps.clear()
    school.admin.delete(f"/schools/{school.id}", status=204)
    assert steps == [(3, 3, 3), (1, 3, 3), (0, 3, 3), (0, 1, 3), (0, 0, 3), (0, 0, 1), (0, 0, 0)]
    assert (School.objects.count(), ShareLink.objects.count(), Game.objects.count()) == (0, 0, 3)


def test_pupils_with_many_answers_go_one_at_a_time(school, steps):
    for name in "ABC":
        pupil_id = school.add_pupil(name)["id"]
        Answer.objects.bulk_create(Answer(player_id=pupil_id, card="1+1", correct=True) for _ in range(6))
    steps.clear()
    school.admin.delete(f"/schools/{school.id}", status=204)
    assert [pupils for pupils, _, _ in steps] == [3, 2, 1, 0, 0]
    assert not Answer.objects.exists()

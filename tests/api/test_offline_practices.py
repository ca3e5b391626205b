"""Practices that are fetched whole, answered with no network, and sent later."""

from datetime import timedelta
from itertools import pairwise

import pytest
from django.utils import timezone

from addicat_service.privacy import housekeeping
from games.engine.cards import value_of
from games.models import Webhook
from games.progress import estimates
from games.progress.facts import GRID
from games.progress.models import Answer, Assignment, Day, Practice
from tests.api.test_offline_answers import entry, send
from tests.games.progress.drills import answer

pytestmark = pytest.mark.usefixtures("wait")


def ready(caller, **more):
    return caller.post("/practices", {"offline": True, **more}, status=201)


def cards_of(practice):
    return [question["card"]["label"] for question in practice["questions"]]


def tries(practice):
    """A right try at each question, five seconds apart, a day ago, by a clock that is years behind."""
    clock = timezone.now() - timedelta(days=6000)
    return [
        {
            "number": number,
            "attempt": 1,
            "total": value_of(card),
            "elapsed_ms": 2000.4,
            "answered_at": (clock - timedelta(days=1, seconds=-5 * number)).isoformat(),
            "sent_at": clock.isoformat(),
        }
        for number, card in enumerate(cards_of(practice), 1)
    ]


def deliver(caller, practice, bodies):
    return [caller.post(f"/practices/{practice['id']}/answers", body) for body in bodies][-1]["practice"]


@pytest.mark.parametrize("target", [5, 10, 20])
def test_its_questions_have_hints_and_keep_to_the_target(school, target):
    pupil = school.pupil("Léa")
    school.teacher.patch(f"/pupils/{pupil.id}", {"totals_up_to": target})
    practice = ready(pupil)
    cards = cards_of(practice)
    assert (len(cards), all(each["hint"] for each in practice["questions"])) == (30, True)
    assert max(map(value_of, cards)) <= target
    assert len(set(cards)) >= 8
    assert all(first != second for first, second in pairwise(cards))
    assert all(len(set(card.split("+"))) == 1 for card in cards_of(ready(pupil, family="doubles")))


def test_it_is_unseen_until_it_has_an_answer_and_then_never_expires(ann, wait):
    used, unused = ready(ann), ready(ann)
    assert ann.get("/practices")["results"] == ann.get("/me/export")["practices"] == []
    wait(days=89)
    housekeeping.tidy()
    assert ann.get(f"/practices/{unused['id']}")["expires_at"]
    deliver(ann, used, tries(used)[:1])
    assert [each["id"] for each in ann.get("/practices")["results"]] == [used["id"]]
    assert ann.post("/practices")["purpose"] == "placement"
    wait(days=2)
    housekeeping._drop_expired(timezone.now())
    assert [each.id for each in Practice.objects.exclude(issued_at=None)] == [used["id"]]


@pytest.mark.parametrize("named", [True, False])
def test_it_counts_once_on_its_own_day_and_for_its_assignment_but_for_no_leaderboard(school, named):
    pupil = school.pupil("Léa")
    assignment = school.teacher.post(f"{school.path}/assignments", {"practice": True, "games": 2})
    practice = ready(pupil, assignment_id=assignment["id"] if named else None)
    # Its token lasts a school day, so the practice is made older instead.
    before = timezone.now() - timedelta(days=2)
    for model in Practice, Assignment:
        model.objects.update(created_at=before)
    Practice.objects.update(issued_at=before)

    done = deliver(pupil, practice, tries(practice) * 2)

    assert (done["status"], done["correct"], done["assignment_id"]) == ("finished", 30, assignment["id"])
    assert pupil.get("/me/assignments")["results"][0]["games_done"] == 1
    day = Day.objects.get()
    assert (day.date.day, day.answers, day.seconds) == (3, 30, pytest.approx(147, abs=10))
    assert school.teacher.get(f"/pupils/{pupil.id}/progress")["attempts"] == 30
    assert school.teacher.get(f"{school.path}/leaderboard?metric=facts")["results"][0]["value"] == 0


def test_a_lost_try_holds_up_no_other_and_a_time_before_the_practice_is_now(ann):
    practice = ready(ann)
    fifth = tries(practice)[4]
    path = f"/practices/{practice['id']}/answers"
    assert ann.refusal("POST", path, fifth | {"attempt": 2})[1] == "not_asked"
    [given] = deliver(ann, practice, [fifth | {"total": None}, fifth | {"attempt": 2}])["answers"]
    assert (given["number"], given["right_with_help"], given["answered_at"][:10]) == (5, True, "2026-03-04")
    assert Answer.objects.get().elapsed_ms == 2000
    assert answer(ann, ann.get(f"/practices/{practice['id']}"))["practice"]["answered"] == 2


def test_late_answers_replay_no_history(ann, wait, monkeypatch):
    practice = ready(ann)
    wait(days=3)
    send(ann, *(entry(number, card) for number, card in enumerate(GRID)))
    ann.get("/me/progress")
    with monkeypatch.context() as patch:
        patch.setattr(estimates.Record, "take", lambda *_: pytest.fail("An answer was replayed"))
        deliver(ann, practice, tries(practice))
    assert ann.get("/me/progress")["attempts"] == 130


def test_setting_an_assignment_sends_one_webhook_to_each_pupil(school, settings):
    settings.ADDICAT_WEBHOOK_URL = "http://127.0.0.1:9/"
    first, second = school.pupil("Léa"), school.pupil("Samira")
    made = school.teacher.post(f"{school.path}/assignments", {"practice": True, "pupil_ids": [first.id]})
    for change in {"title": "Monday"}, {"everyone": True}:
        school.teacher.patch(f"/assignments/{made['id']}", change)
    assert list(Webhook.objects.order_by("pk").values_list("type", "data")) == [
        ("assignment_set", {"player_ids": [pupil.id], "assignment_id": made["id"]})
        for pupil in (first, second)
    ]

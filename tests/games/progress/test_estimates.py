"""Stored estimates: what other services read of them, and rebuilding and erasing them."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.progress import answers, estimates
from games.progress import evidence_storage as storage
from games.progress.facts import GRID
from games.progress.models import Answer, Estimate
from tests.games.progress.drills import drill


def stored():
    return sorted(
        Estimate.objects.values_list("player", "until", "version", "mastery"), key=lambda row: row[:3]
    )


def test_a_mastery_covers_any_addition(ann, ben):
    drill(ann.id, ["3+4"] * 3, off_by=2)
    found = estimates.records([ann.id, ben.id])
    drilled, new = found[ann.id].mastery, found[ben.id].mastery
    assert [drilled.tally(fact).attempts for fact in ("3+4", "0+0", "100+99")] == [3, 0, 0]
    assert 0 < drilled.chance("3+4") < 0.5 < new.chance("3+4") < 1
    assert 0 < new.chance("100+99") < 1


def test_secure_facts_are_counted_in_all_or_since_a_moment(wait, ann, ben):
    drill(ann.id, ["3+4", "2+2"] * 4)
    wait(days=1)
    since = timezone.now()
    drill(ann.id, ["2+2", "9+8"])
    assert estimates.secure_counts([ann.id, ben.id], None) == {ann.id: 2, ben.id: 0}
    assert estimates.secure_counts([ann.id], since) == {ann.id: 1}


def test_a_reader_goes_through_few_answers_for_today_or_for_a_past_day(wait, ann, monkeypatch):
    for _ in range(5):
        drill(ann.id, GRID[:70])
        wait(days=1)
    ann.get("/me/progress")
    read, real = [], storage.answers_between
    monkeypatch.setattr(storage, "answers_between", lambda *span: read.append(real(*span)) or read[-1])

    counts = [ann.get(f"/me/progress?as_of=2026-03-0{day}")["attempts"] for day in (5, 7, 9)]

    assert counts == [140, 280, 350]
    assert [len(rows[ann.id]) for rows in read if rows] == [40, 30, 0]


def test_an_estimate_stays_small_however_many_facts_a_player_meets(ann):
    drill(ann.id, [f"{a}+{b}" for a in range(11, 31) for b in range(11, 21)])
    assert len(ann.get("/me/progress")["facts"]) == 300
    assert {len(mastery["tallies"]) for *_, mastery in stored()} == {0}


def test_estimates_of_another_model_are_replaced_with_no_step_by_the_operator(ann):
    drill(ann.id, GRID)
    report, before = ann.get("/me/progress"), stored()
    Estimate.objects.update(version=1, mastery={})
    assert (ann.get("/me/progress"), stored()) == (report, before)


@pytest.mark.parametrize("place", [10, 60])
def test_an_answer_that_comes_while_estimates_are_worked_out_is_left_out_of_none(ann, monkeypatch, place):
    drill(ann.id, GRID)
    at = Answer.objects.order_by("at")[place].at - timedelta(microseconds=1)
    late, real = [Answer(player_id=ann.id, card="3+4", total=7, correct=True, at=at)], estimates._store_after

    def overtaken(last, *rest):
        if last and late:
            estimates.store(late.pop())
        return real(last, *rest)

    monkeypatch.setattr(estimates, "_store_after", overtaken)

    assert [ann.get("/me/progress")["attempts"] for _ in range(2)] == [len(GRID) + 1] * 2


def test_the_command_rebuilds_lost_and_wrong_estimates_exactly(ann, ben, cleo):
    drill(ann.id, GRID[:30] * 2)
    drill(ben.id, GRID, off_by=1, elapsed_ms=None)
    estimates.records([ann.id, ben.id])
    before = stored()
    Estimate.objects.filter(player=ann.id).update(player=cleo.id)
    Estimate.objects.filter(player=ben.id).update(mastery={})
    call_command("rebuild_mastery", stdout=(said := StringIO()))
    assert (stored(), len(before)) == (before, 3)
    assert "Players with answers: 2." in said.getvalue()


def test_erasing_takes_one_players_evidence_and_leaves_anothers(ann, ben):
    drill(ann.id, GRID)
    drill(ben.id, GRID)
    estimates.records([ann.id, ben.id])
    answers.erase([ann.id])
    assert [set(model.objects.values_list("player", flat=True)) for model in (Answer, Estimate)] == [
        {ben.id}
    ] * 2

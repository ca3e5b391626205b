"""Stored estimates: what other services read of them, and rebuilding and erasing them."""

import json
from datetime import timedelta
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.progress import answers, estimates, summaries
from games.progress import evidence_storage as storage
from games.progress.facts import GRID, fact_of
from games.progress.mastery import Mastery
from games.progress.models import Answer, Estimate
from games.progress.tallies import Attempt
from tests.games.progress.drills import answer, drill


def stored():
    return sorted(
        (each.player_id, each.until, each.version, bytes(each.mastery)) for each in Estimate.objects.all()
    )


@pytest.fixture
def read(monkeypatch):
    """The number of answers that each query has fetched."""
    counts, real = [], storage.answers_between

    def counting(*span):
        found = real(*span)
        counts.append(sum(map(len, found.values())))
        return found

    monkeypatch.setattr(storage, "answers_between", counting)
    return counts


def give(player_id, chance, count, days_ago=(0, 300), offline=0.1):
    """Stores random answers, some outside the grid and some at one moment."""
    given = []
    for _ in range(count):
        card = chance.choice([*GRID, "0+5", "12+30"])
        total = fact_of(card).total + (chance.random() < 0.2)
        at = timezone.now() - timedelta(minutes=round(1440 * chance.uniform(*days_ago), -1) + 1)
        given.append(
            Answer(
                player_id=player_id,
                card=card,
                total=total,
                correct=total == fact_of(card).total,
                elapsed_ms=chance.randint(800, 9000),
                offline_id=str(chance.random()) if chance.random() < offline else "",
                at=at,
            )
        )
    estimates.add(*Answer.objects.bulk_create(given))


def replayed(answers):
    mastery = Mastery()
    for each in sorted(answers, key=lambda each: (each.at, each.offline_id, each.pk)):
        mastery.learn(Attempt(each.card, each.total, ""), each.elapsed_ms, each.at.timestamp())
    return mastery


def contents(mastery):
    return json.dumps([mastery.dump(), sorted(mastery.tallies.items())], sort_keys=True)


@pytest.mark.parametrize("seed", range(4))
def test_any_days_record_equals_a_replay_from_scratch_however_late_answers_come(wait, ann, seed):
    chance = Random(seed)
    for _ in range(10):
        give(ann.id, chance, chance.choice([1, 30, 70, 350]), (0, chance.choice([0, 1, 30])), seed / 10)
        wait(days=chance.randint(0, 3))
        for before in timezone.now(), timezone.now() - timedelta(days=chance.uniform(0, 20)):
            given = list(Answer.objects.filter(at__lt=before))
            record = estimates.records([ann.id], before)[ann.id]
            assert contents(record.mastery) == contents(replayed(given))
            checked = replayed(each for each in given if not each.offline_id)
            assert contents((record.checked or record).mastery) == contents(checked)
        grid, whole = estimates.of_grid([ann.id])[ann.id], replayed(Answer.objects.all())
        assert json.dumps(grid.dump(), sort_keys=True) == json.dumps(whole.dump(), sort_keys=True)
        assert storage.answer_counts([ann.id])[ann.id][0] == Answer.objects.count()


@pytest.mark.parametrize("offline", [0, 0.1])
def test_estimates_take_under_a_fifth_of_the_answers_space_however_often_they_are_read(wait, ann, offline):
    chance = Random(1)
    for _ in range(30):
        give(ann.id, chance, 100, (0, 1), offline)
        estimates.refresh([ann.id])
        wait(days=2)
    # An answer takes over 200 bytes with its indexes.
    assert sum(len(each.mastery) + len(each.extras) for each in Estimate.objects.all()) < 3000 * 200 / 5


def test_reports_boards_and_late_answers_go_through_few_answers(wait, ann, read):
    give(ann.id, Random(1), 3000)
    summaries.keep_up()
    assert max(read) < 460
    read.clear()
    ann.get("/me/progress")
    estimates.secure_counts([ann.id])
    assert sum(read) == 0
    ann.get("/me/progress?as_of=2025-12-01")
    assert 0 < sum(read) < 460
    read.clear()
    give(ann.id, Random(2), 1, (3, 3))
    assert estimates.records([ann.id])[ann.id].mastery.tallies
    assert 0 < sum(read) < 500


def test_a_cold_history_is_gone_through_before_any_transaction(wait, school, monkeypatch):
    pupil, real, inside = school.pupil("Ann"), storage.answers_between, []
    give(pupil.id, Random(1), 700)
    depth = len(connection.atomic_blocks)

    def counting(*span):
        found = real(*span)
        if len(connection.atomic_blocks) > depth:
            inside.extend(found.get(pupil.id, []))
        return found

    monkeypatch.setattr(storage, "answers_between", counting)
    practice, game = pupil.post("/practices"), {"kind": "memory", "adaptive": True}
    key = {"Idempotency-Key": "one"}
    for request in (
        lambda: answer(pupil, practice),
        lambda: pupil.post("/practices"),
        lambda: pupil.post("/games", game | {"bots": ["easy"]}, headers=key),
        lambda: school.teacher.post(f"{school.path}/games", game),
    ):
        Estimate.objects.all().delete()
        request()
        assert (inside, Estimate.objects.exists()) == ([], True)


def test_choosing_questions_with_no_estimate_takes_only_the_latest_answers(ann, read):
    give(ann.id, Random(1), 700)
    estimates.of_grid([ann.id])
    assert (read, Estimate.objects.count()) == ([200], 0)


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


def test_estimates_of_another_model_are_replaced_with_no_step_by_the_operator(ann):
    drill(ann.id, GRID)
    report, before = ann.get("/me/progress"), stored()
    Estimate.objects.update(version=1, mastery=b"")
    assert (ann.get("/me/progress"), stored()) == (report, before)


@pytest.mark.parametrize("place", [10, 99])
def test_an_answer_that_comes_while_estimates_are_worked_out_is_left_out_of_none(ann, monkeypatch, place):
    drill(ann.id, GRID)
    at = Answer.objects.order_by("at")[place].at - timedelta(microseconds=1)
    late, real = [Answer(player_id=ann.id, card="3+4", total=7, correct=True, at=at)], estimates._store_after

    def overtaken(last, *rest):
        if late:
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
    Estimate.objects.filter(player=ben.id).update(mastery=b"")
    call_command("rebuild_mastery", stdout=(said := StringIO()))
    assert (stored(), len(before)) == (before, 2)
    assert "Players with answers: 2." in said.getvalue()


def test_erasing_takes_one_players_evidence_and_leaves_anothers(ann, ben):
    drill(ann.id, GRID)
    drill(ben.id, GRID)
    estimates.records([ann.id, ben.id])
    answers.erase([ann.id])
    assert [set(model.objects.values_list("player", flat=True)) for model in (Answer, Estimate)] == [
        {ben.id}
    ] * 2


def test_facts_outside_the_grid_are_reported_and_never_loaded_to_choose_questions(ann):
    drill(ann.id, [f"{a}+{b}" for a in range(11, 31) for b in range(11, 21)])
    assert len(ann.get("/me/progress")["facts"]) == 300
    assert estimates.of_grid([ann.id])[ann.id].tallies == {}

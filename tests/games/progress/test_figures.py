"""Small samples of the figures that `python -m benchmarks.learning` measures, on seeds of their own."""

from statistics import fmean

import pytest

from benchmarks.learning import trials
from benchmarks.learning.__main__ import pooled
from benchmarks.learning.memories import MEMORIES
from benchmarks.learning.pupils import Pupil
from benchmarks.learning.tutors import PercentCorrect, Practices, Released
from games.progress.facts import GRID, fact_of

SEEDS = range(50_000, 50_042)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("memories", "bar", "lead"),
    [(("associations", "traces", "steps"), 0.82, 0.1), (("half-lives",), 0.8, 0), (("retrievals",), 0.55, 0)],
)
def test_two_practices_name_more_gaps_than_the_released_model_did(memories, bar, lead):
    ours, released = (
        fmean(named for memory in memories for named in trials.gaps_named(tutor, memory, SEEDS))
        for tutor in (Practices, Released)
    )
    assert released + lead < ours > bar


@pytest.mark.slow
def test_a_placement_finds_the_accuracy_and_seldom_invents_a_gap():
    near, after_one, after_two = map(
        fmean, zip(*pooled(trials.first_sittings, Practices, SEEDS), strict=True)
    )
    assert near > 0.77
    assert max(after_one, after_two) <= 0.05


@pytest.mark.slow
def test_a_term_of_practice_teaches_more_than_random_questions_and_keeps_weak_children_going():
    ours, random = (pooled(trials.terms, tutor, SEEDS[:10]) for tutor in (Practices, PercentCorrect))
    assert fmean(term.recalled for term in ours) > 1.05 * fmean(term.recalled for term in random)
    assert fmean(term.weak_right for term in ours if term.weak_right) >= 0.7


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_simulated_pupil_is_as_accurate_as_it_says_and_learns_and_forgets(memory):
    pupils = [Pupil(seed, memory, level=0.3) for seed in range(30)]
    said, before = fmean(pupil.accuracy(1) for pupil in pupils), fmean(pupil.recalled(1) for pupil in pupils)
    # A fact teaches its twin, so only one of each pair is asked.
    facts = [fact for fact in GRID if fact <= fact_of(fact).twin]
    marks = [pupil.answer(fact, 1).total == fact_of(fact).total for pupil in pupils for fact in facts]
    soon, later = (fmean(pupil.recalled(day) for pupil in pupils) for day in (2, 100))
    assert fmean(marks) == pytest.approx(said, abs=0.05)
    assert before < soon > later

"""When facts come back, and what follows a miss."""

from random import Random

import pytest

from games.progress import questions
from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.mastery import DAY, Attempt, Mastery

START = 1000 * DAY
QUICK, SLOW = 2000, 7000


def answered(mastery, facts, day, elapsed_ms=QUICK, off_by=0):
    for fact in facts:
        mastery.learn(Attempt(fact, fact_of(fact).total + off_by, ""), elapsed_ms, START + day * DAY)
    return mastery


def days_until_due(mastery, fact):
    return round(0.5 - mastery.tally(fact).overdue_days(mastery.now))


def test_a_missed_fact_comes_back_at_widening_gaps():
    mastery, day, gaps = answered(Mastery(), ["7+8"], 0, off_by=1), 0, []
    for _ in range(6):
        gaps.append(days_until_due(answered(mastery, ["7+8"], day), "7+8"))
        day += gaps[-1]
    assert gaps == [1, 3, 7, 14, 30, 30]


@pytest.mark.parametrize(
    ("day", "elapsed_ms", "off_by", "due_in"),
    [(7, QUICK, 0, 14), (2, QUICK, 0, 5), (7, SLOW, 0, 3), (7, QUICK, 1, 1), (7, 0, 0, 0)],
)
def test_a_fact_quick_at_first_sight_moves_on_only_if_due_right_and_quick(day, elapsed_ms, off_by, due_in):
    mastery = answered(answered(Mastery(), ["7+8"], 0), ["7+8"], day, elapsed_ms, off_by)
    assert days_until_due(mastery, "7+8") == due_in


def test_quick_is_net_of_typing():
    mastery = Mastery()
    mastery.learn_typing("14", 14, 5500)
    assert days_until_due(answered(mastery, ["7+8"], 0, SLOW), "7+8") == 7


def with_gap(family):
    mastery = answered(Mastery(), [fact for fact in GRID if fact not in GRID_FAMILIES[family]], 0)
    return answered(mastery, GRID_FAMILIES[family], 0, SLOW, off_by=3)


@pytest.mark.parametrize("family", GRID_FAMILIES)
def test_practice_and_advice_go_to_a_gap_and_a_miss_is_followed_by_a_likely_success(family):
    mastery = with_gap(family)
    first = questions.next_fact(mastery, [], False, Random(0))
    assert {first, *questions.practise_next(mastery)[:5]} <= set(GRID_FAMILIES[family])
    assert mastery.chance(questions.next_fact(mastery, [first], True, Random(0))) >= 0.8


def test_a_child_who_knows_everything_is_still_asked_varied_questions():
    mastery, asked = answered(Mastery(), GRID, 0), []
    for number in range(1, 61):
        asked.append(questions.next_fact(mastery, asked, False, Random(0)))
        answered(mastery, asked[-1:], number / DAY)
    assert len(set(asked)) == 60

"""When facts come back, and what follows a miss."""

from random import Random

import pytest

from games.progress import questions
from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.mastery import Mastery
from games.progress.needs import needs_of
from games.progress.tallies import DAY, Attempt
from games.progress.teaching import Teaching

START = 1000 * DAY
QUICK, SLOW = 2000, 7000


def answered(mastery, facts, day, elapsed_ms=QUICK, off_by=0):
    for fact in facts:
        mastery.learn(Attempt(fact, fact_of(fact).total + off_by, ""), elapsed_ms, START + day * DAY)
    return mastery


def days_until_due(mastery, fact):
    return round(0.5 - mastery.overdue_days(fact))


def test_a_missed_fact_comes_back_at_widening_gaps():
    mastery, day, gaps = answered(Mastery(), ["7+8"], 0, off_by=1), 1, []
    for _ in range(6):
        gaps.append(days_until_due(answered(mastery, ["7+8"], day), "7+8"))
        day += gaps[-1]
    assert gaps == [1, 3, 7, 14, 30, 30]


@pytest.mark.parametrize(
    ("day", "elapsed_ms", "off_by", "due_in"),
    [(14, QUICK, 0, 30), (0, QUICK, 0, 14), (14, SLOW, 0, 7), (14, QUICK, 1, 7), (14, 0, 0, 0)],
)
def test_a_fact_quick_at_first_sight_moves_on_if_right_and_quick_another_day(day, elapsed_ms, off_by, due_in):
    mastery = answered(answered(Mastery(), ["7+8"], 0), ["7+8"], day, elapsed_ms, off_by)
    assert days_until_due(mastery, "7+8") == due_in


def test_quick_is_net_of_typing():
    mastery = Mastery()
    mastery.learn_typing("14", 14, 5500)
    assert days_until_due(answered(mastery, ["7+8"], 0, SLOW), "7+8") == 14


@pytest.mark.parametrize(("fast_seconds", "due_in"), [(6, 0), (10, 14), (0, 14)])
def test_the_boxes_follow_fast_seconds_as_it_is_now(fast_seconds, due_in):
    mastery = answered(Mastery(), ["7+8"], 0, SLOW)
    mastery.teaching = Teaching(fast_seconds=fast_seconds)
    assert days_until_due(mastery, "7+8") == due_in


def practices(count, knows_up_to=20, time=lambda fact: QUICK, seed=0):
    """The questions of a child's practices, two days apart, each with whether it was right."""
    mastery, chance, found = Mastery(), Random(seed), []
    for number in range(count):
        found.append(asked := [])
        mastery.now = START + 2 * number * DAY
        for place in range(30):
            fact = questions.next_fact(mastery, asked, chance, placing=not number)
            right = fact_of(fact).total <= knows_up_to
            answered(
                mastery, [fact], 2 * number + place / DAY, time(fact) if right else SLOW, 2 * (not right)
            )
            asked.append((fact, right))
    return found


@pytest.mark.parametrize("elapsed_ms", [QUICK, 5000, SLOW])
def test_a_child_with_a_perfect_placement_goes_on_to_large_totals(elapsed_ms):
    for asked in practices(3, time=lambda fact: elapsed_ms)[1:]:
        assert sum(fact_of(fact).total > 10 for fact, _ in asked) > 15


@pytest.mark.parametrize("known", [5, 7, 10])
def test_a_beginner_mostly_succeeds_and_meets_the_next_smallest_facts(known):
    placement, *later = practices(6, known, seed=known)
    assert max(fact_of(fact).total for fact, _ in placement) <= known + 4
    for asked in later:
        new = [fact_of(fact).total for fact, right in asked if not right]
        assert 1 <= len(new) <= 9
        assert max(new) <= known + 4


@pytest.mark.parametrize(
    "time", [lambda fact: 5000, lambda fact: 9000, lambda fact: 3000 + 900 * min(fact_of(fact).addends)]
)
def test_a_child_who_is_right_but_slow_meets_nearly_every_fact_in_eight_weeks(time):
    assert len({fact for asked in practices(24, time=time) for fact, _ in asked}) >= 90


def test_a_newly_learned_fact_comes_before_new_ones_and_a_well_known_one_after():
    mastery = answered(answered(Mastery(), GRID[:10] * 6, 0), ["3+4"], 12, SLOW)
    answered(mastery, ["3+4"], 14).now += 2 * DAY
    assert mastery.is_review_due("1+1")
    assert questions.most_useful(mastery, Random(0), ["1+1", "2+3", "3+4"]) == ["3+4", "2+3", "1+1"]


def with_gap(family):
    mastery = answered(Mastery(), [fact for fact in GRID if fact not in GRID_FAMILIES[family]], 0)
    return answered(mastery, GRID_FAMILIES[family], 0, SLOW, off_by=3)


@pytest.mark.parametrize("family", GRID_FAMILIES)
def test_practice_goes_to_a_gap_and_a_miss_is_followed_by_a_likely_success(family):
    mastery = with_gap(family)
    first = questions.next_fact(mastery, [], Random(0))
    assert first in GRID_FAMILIES[family]
    assert mastery.chance(questions.next_fact(mastery, [(first, False)], Random(0))) >= 0.8


@pytest.mark.parametrize("family", GRID_FAMILIES)
@pytest.mark.parametrize("days_away", [0, 60])
def test_advice_comes_from_the_gap_after_slips_and_holidays_too(family, days_away):
    slips = [fact for fact in ("1+3", "2+4", "3+5") if fact not in GRID_FAMILIES[family]]
    mastery = answered(with_gap(family), slips, 0, off_by=1)
    mastery.now += days_away * DAY
    assert needs_of(mastery)[0].family == family
    assert set(questions.practise_next(mastery)[:7]) <= set(GRID_FAMILIES[family])


def test_a_child_who_knows_everything_is_still_asked_varied_questions():
    mastery, asked = answered(Mastery(), GRID, 0), []
    for number in range(1, 61):
        asked.append((questions.next_fact(mastery, asked, Random(0)), True))
        answered(mastery, asked[-1][:1], number / DAY)
    assert len(set(asked)) == 60

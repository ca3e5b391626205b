"""The model, the states and the help list, on worked examples."""

import json
from statistics import fmean

import pytest

from addicat_service.demo.pupils import SimulatedPupil
from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.mastery import Mastery
from games.progress.needs import concerns_of, family_of, needs_of
from games.progress.posterior import GUESS
from games.progress.tallies import Attempt
from games.progress.teaching import Teaching

DOUBLES = GRID_FAMILIES["doubles"]
OTHERS = [fact for fact in GRID if fact not in DOUBLES]


def taught(mastery, facts, off_by=0, elapsed_ms=None):
    for fact in facts:
        mastery.learn(Attempt(fact, fact_of(fact).total + off_by, "game"), elapsed_ms)
    return mastery


def concerns(mastery):
    return concerns_of(mastery, needs_of(mastery))


@pytest.mark.parametrize(
    ("marks", "state"),
    [
        ("", "unknown"),
        ("1", "learning"),
        ("0", "learning"),
        ("01", "learning"),
        ("11", "secure"),
        ("00", "struggling"),
        ("1111110", "secure"),
        ("11111010", "learning"),
        ("1111111111000", "struggling"),
        ("00000001111", "learning"),
    ],
)
def test_a_facts_state_follows_its_latest_answers(marks, state):
    mastery = Mastery()
    for mark in marks:
        taught(mastery, ["3+4"], off_by=mark == "0")
    assert mastery.state("3+4") == state


@pytest.mark.parametrize(
    ("elapsed_ms", "fast_seconds", "state"),
    [(6000, 6, "fluent"), (6001, 6, "secure"), (None, 6, "secure"), (None, 0, "fluent")],
)
def test_a_secure_fact_is_fluent_when_fast_or_untimed(elapsed_ms, fast_seconds, state):
    mastery = Mastery(teaching=Teaching(fast_seconds=fast_seconds))
    assert taught(mastery, ["3+4"] * 4, elapsed_ms=elapsed_ms).state("3+4") == state


def test_an_answer_moves_its_fact_most_then_its_twin_its_family_and_the_rest():
    fresh, mastery = Mastery(), taught(Mastery(), ["3+4"], off_by=3)
    falls = [fresh.chance(fact) - mastery.chance(fact) for fact in ("3+4", "4+3", "4+5", "3+5")]
    assert falls[0] > falls[1] > falls[2] > falls[3] > 0
    assert mastery.state("4+3") == "unknown"


def test_the_chance_of_a_fact_always_missed_is_low_but_never_below_a_guess():
    assert GUESS <= taught(Mastery(), ["3+4"] * 2000, off_by=3).chance("3+4") < 0.25


def test_a_stored_mastery_goes_on_as_the_original_does():
    mastery = taught(Mastery(), GRID, elapsed_ms=900)
    stored = Mastery.load(json.loads(json.dumps(mastery.dump())))
    assert json.dumps(taught(stored, GRID, 1, 500).dump()) == json.dumps(taught(mastery, GRID, 1, 500).dump())


@pytest.mark.parametrize(
    ("others", "off_by", "reason"),
    [(OTHERS, 3, "family_gap"), (OTHERS, -1, "off_by_one"), ([], 3, "often_wrong")],
)
def test_a_need_has_the_reason_that_fits_its_answers(others, off_by, reason):
    needs = needs_of(taught(taught(Mastery(), others), DOUBLES, off_by))
    assert [(need.family, need.reason) for need in needs] == [("doubles", reason)]


def test_a_gap_is_not_held_against_a_family_that_overlaps_it():
    mastery = taught(Mastery(), [fact for fact in GRID if not fact_of(fact).families] * 3)
    taught(mastery, GRID_FAMILIES["bridging_ten"], off_by=3)
    assert [need.family for need in needs_of(mastery)] == ["bridging_ten"]


def test_a_child_who_is_weak_everywhere_is_listed_and_one_with_a_few_slips_is_not():
    weak = taught(Mastery(), GRID, off_by=3)
    assert ([concern.reason for concern in concerns(weak)], needs_of(weak)) == (["weak_overall"], [])
    assert needs_of(taught(taught(Mastery(), OTHERS), DOUBLES[:3], off_by=3)) == []


def test_a_child_who_gets_only_the_smallest_facts_right_is_weak_though_mostly_right():
    smallest = sorted(GRID, key=lambda fact: fact_of(fact).size)
    mastery = taught(taught(Mastery(), smallest[15:45], off_by=3), smallest[:15] * 3)
    assert [concern.reason for concern in concerns(mastery)] == ["weak_overall"]


def test_a_child_who_thinks_long_and_is_far_off_is_not_guessing():
    mastery = Mastery()
    for place, fact in enumerate(GRID[::3]):
        taught(mastery, [fact], off_by=1 + place % 6, elapsed_ms=9000)
    assert [concern.reason for concern in concerns(mastery)] == ["weak_overall"]


def test_walking_away_from_a_card_to_copy_does_not_make_slow_answers_fluent():
    mastery = Mastery()
    mastery.learn_typing("14", 14, 60_000)
    assert taught(mastery, ["7+8"] * 2, elapsed_ms=30_000).state("7+8") == "secure"


def test_two_gaps_are_both_named():
    gaps = [*DOUBLES, *GRID_FAMILIES["plus_ten"]]
    mastery = taught(taught(Mastery(), [fact for fact in GRID if fact not in gaps]), gaps, off_by=3)
    assert [need.family for need in needs_of(mastery)] == ["plus_ten", "doubles"]


def test_a_child_who_has_caught_up_leaves_the_list():
    mastery = taught(taught(Mastery(), OTHERS), DOUBLES * 2, off_by=3)
    assert needs_of(mastery)
    assert needs_of(taught(mastery, DOUBLES)) == []


@pytest.mark.parametrize("others", [[], OTHERS])
@pytest.mark.parametrize(("fact", "typed"), [("5+5", 1), ("6+7", 31)])
def test_reversed_digits_are_evidence_neither_way(others, fact, typed):
    mastery = taught(Mastery(), dict.fromkeys([*others, fact]), elapsed_ms=2000)
    chance = mastery.chance(fact)
    for _ in range(5):
        mastery.learn(Attempt(fact, typed, ""), 2000)
    assert (mastery.state(fact), mastery.chance(fact)) == ("learning", chance)


@pytest.mark.parametrize(("answers", "off_by"), [(22, 3), (17, 0)])
@pytest.mark.parametrize("facts", [DOUBLES[:4], DOUBLES[-5:]])
def test_many_answers_to_a_few_facts_are_not_too_few_to_be_sure(answers, off_by, facts):
    mastery = taught(Mastery(), (facts * answers)[:answers], off_by)
    assert family_of(mastery, "doubles", needs_of(mastery)).provisional is False


@pytest.mark.parametrize("target", [5, 10])
def test_no_gap_or_concern_rests_on_facts_beyond_what_is_taught(target):
    within = [fact for fact in GRID if fact_of(fact).total <= target]
    mastery = taught(taught(Mastery(), within * 2), [fact for fact in GRID if fact not in within], off_by=3)
    assert needs_of(mastery) or concerns(mastery)
    stored = mastery.dump()
    mastery.teaching = Teaching(target)
    assert (needs_of(mastery), concerns(mastery), mastery.dump()) == ([], [], stored)


def test_a_child_who_recalls_some_facts_and_counts_others_is_fluent_only_in_the_first():
    mastery = Mastery()
    for place, fact in enumerate(GRID * 2):
        steps = min(fact_of(fact).addends) * (place % 2)
        taught(mastery, [fact], elapsed_ms=2000 + 400 * steps)
    assert [mastery.state(fact) for fact in ("8+7", "7+8")] == ["fluent", "secure"]


def test_a_simulated_pupil_is_repeatable_and_learns():
    def marks():
        pupil = SimulatedPupil(1, level=0)
        return [pupil.answer(fact).total == fact_of(fact).total for fact in GRID * 20]

    first = marks()
    assert first == marks()
    assert fmean(first[-200:]) > fmean(first[:200]) + 0.1

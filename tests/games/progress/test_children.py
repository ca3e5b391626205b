"""What progress says of each kind of child, through the API. Each kind is tried with several children."""

from datetime import timedelta
from itertools import count
from random import Random

import pytest
from django.utils import timezone

from benchmarks.learning.pupils import Pupil
from games.engine.cards import value_of
from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from tests.games.progress.drills import answer

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.usefixtures("wait")]
IDS = count()
KNOWN = ("secure", "fluent")
every_family = pytest.mark.parametrize("family", GRID_FAMILIES)
several = pytest.mark.parametrize("seed", range(4))


def right(facts, elapsed_ms=2000):
    return [(fact, value_of(fact), elapsed_ms) for fact in facts]


def wrong(facts):
    return [(fact, value_of(fact) + 2, 5000) for fact in facts]


def send(child, answers, days_ago=0):
    """One sitting that has just ended, or ended some days ago. Gives the child's progress."""
    start = timezone.now() - timedelta(days=days_ago, seconds=10 * len(answers))
    entries = [
        {
            "id": str(next(IDS)),
            **dict(zip(("card", "total", "elapsed_ms"), answer, strict=True)),
            "answered_at": (start + timedelta(seconds=10 * number)).isoformat(),
        }
        for number, answer in enumerate(answers)
    ]
    child.post("/me/answers", {"answers": entries})
    return child.get("/me/progress")


def simulated(pupil, facts, day=0):
    return [(fact, *pupil.answer(fact, day)) for fact in facts]


def copy_cards(child, pupil):
    practice = child.post("/practices")
    while "addends" not in (question := practice["question"])["card"]:
        body = {"number": question["number"], "attempt": 1, **pupil.copy(question["card"]["label"])._asdict()}
        practice = child.post(f"/practices/{practice['id']}/answers", body)["practice"]


def fact_in(progress, fact):
    return next(row for row in progress["facts"] if row["fact"] == fact)


def family_in(progress, family):
    return next(row for row in progress["families"] if row["family"] == family)


def listed(progress):
    return [entry["reason"] for entry in progress["concerns"]] + [need["family"] for need in progress["help"]]


def some(facts, number, seed=0):
    """So many of the facts, each as often as the others."""
    return (Random(seed).sample(facts, len(facts)) * number)[:number]


@several
def test_a_child_who_answers_every_fact_once_right_and_fast_knows_them(ann, seed):
    chance = Random(seed)
    answers = [(fact, value_of(fact), chance.randint(1200, 3000)) for fact in some(GRID, 100, seed)]
    states = send(ann, answers)["states"]
    assert states["secure"] + states["fluent"] >= 90


@every_family
def test_fifteen_of_fifteen_is_secure_and_fourteen_of_twenty_is_not(ann, ben, family):
    perfect = family_in(send(ann, right(some(GRID_FAMILIES[family], 15))), family)
    twenty = some(GRID_FAMILIES[family], 20)
    patchy = family_in(send(ben, Random(1).sample(right(twenty[6:]) + wrong(twenty[:6]), 20)), family)
    assert (perfect["state"] in KNOWN, perfect["provisional"]) == (True, False)
    assert patchy["state"] not in KNOWN


def test_two_misses_among_many_right_answers_leave_a_family_secure(ann):
    facts = GRID_FAMILIES["doubles"]
    assert (
        family_in(send(ann, right(facts) + wrong(facts[:2]) + right(facts[2:] * 4)), "doubles")["state"]
        in KNOWN
    )


def test_too_little_evidence_is_provisional_and_not_a_low_state(ann):
    progress = send(ann, right(["3+3", "7+7", "9+9"]))
    doubles = family_in(progress, "doubles")
    assert (doubles["state"] in KNOWN, doubles["provisional"]) == (True, True)
    assert fact_in(progress, "7+7")["provisional"] is True


@every_family
def test_a_family_is_not_secure_until_its_hard_facts_are_asked(ann, family):
    facts = sorted(GRID_FAMILIES[family], key=lambda fact: fact_of(fact).size)
    easy, hard = facts[: len(facts) // 2 - 1], facts[len(facts) // 2 - 1 :]
    assert family_in(send(ann, right(easy * 4), days_ago=1), family)["state"] == "learning"
    assert family_in(send(ann, right(hard)), family)["state"] in KNOWN


def test_the_doubles_to_five_and_five_are_not_the_hard_ones(ann):
    assert family_in(send(ann, right(GRID_FAMILIES["doubles"][:5] * 6)), "doubles")["state"] == "learning"


@pytest.mark.parametrize(("told", "elapsed_ms"), [(True, 0), (True, 900), (False, 0)])
def test_repeating_a_total_just_told_is_no_evidence_of_recall(ann, told, elapsed_ms):
    progress = send(ann, wrong(["7+8"] * told) + right(["7+8"] * 8, elapsed_ms))
    assert fact_in(progress, "7+8")["state"] == "learning"


@every_family
def test_one_slip_after_twenty_right_leaves_a_fact_and_a_family_secure(ann, ben, family):
    facts = some(GRID_FAMILIES[family], 20)
    assert fact_in(send(ann, right(facts[:1] * 20) + wrong(facts[:1])), facts[0])["state"] in KNOWN
    assert family_in(send(ben, right(facts) + wrong(facts[:1])), family)["state"] in KNOWN


@pytest.mark.parametrize("fact", ["2+1", "6+7", "9+9"])
def test_six_wrong_then_four_right_is_learning_until_it_holds_on_a_later_day(ann, fact):
    progress = send(ann, wrong([fact] * 6) + right([fact] * 4), days_ago=1)
    assert (fact_in(progress, fact)["state"], listed(progress)) == ("learning", [])
    assert fact_in(send(ann, right([fact])), fact)["state"] in KNOWN


@several
def test_a_child_who_gets_half_of_everything_wrong_is_listed_first_with_where_to_begin(school, seed):
    ali, zoe = school.pupil("Ali"), school.pupil("Zoé")
    send(ali, [*right(set(GRID) - set(GRID_FAMILIES["plus_ten"])), *wrong(GRID_FAMILIES["plus_ten"])])
    facts = some(GRID, 72, seed)
    send(zoe, Random(seed).sample(right(facts[:38], 4000) + wrong(facts[38:]), 72))

    report = school.teacher.get(f"{school.path}/progress")

    (concern,) = report["concerns"]
    assert (concern["pupil_id"], concern["reason"], report["help_count"]) == (zoe.id, "weak_overall", 2)
    assert all(fact in facts[38:] and min(fact_of(fact).addends) <= 3 for fact in concern["facts"])
    assert concern["facts"][0] in concern["detail"]
    assert report["groups"][0]["pupil_ids"] == [zoe.id]


@several
@pytest.mark.parametrize("placed", [False, True])
def test_a_child_who_counts_accurately_is_secure_and_seldom_fluent(ann, seed, placed):
    pupil = Pupil(seed, "steps", habit="counting")
    if placed:
        copy_cards(ann, pupil)
    for days_ago in 2, 1, 0:
        progress = send(ann, simulated(pupil, some(GRID, 100, days_ago)), days_ago)
    assert progress["states"]["secure"] >= 80
    assert progress["states"]["fluent"] <= 10


@several
@pytest.mark.parametrize("placed", [False, True])
def test_a_child_who_types_slowly_has_about_as_many_fluent_facts(wait, ann, ben, seed, placed):
    fluent = []
    for child, habit in (ann, ""), (ben, "slow_typing"):
        pupil = Pupil(seed, "steps", level=0.9, habit=habit)
        if placed:
            copy_cards(child, pupil)
        for day in range(3):
            wait(days=1)
            progress = send(child, simulated(pupil, some(GRID, 100, day), day))
        fluent.append(progress["states"]["fluent"])
    assert fluent[0] >= 60
    assert fluent[1] == pytest.approx(fluent[0], abs=10)


@pytest.mark.parametrize(
    ("start_ms", "step_ms", "steps", "facts"),
    [
        (1500, 300, min, GRID),
        (3000, 900, min, GRID),
        (1000, 300, sum, GRID),
        (1200, 500, lambda addends: addends[1], GRID),
        (1500, 800, min, [fact for fact in GRID if value_of(fact) <= 10]),
        (1500, 600, min, GRID_FAMILIES["bridging_ten"]),
    ],
)
def test_any_way_of_counting_is_seldom_fluent(ann, start_ms, step_ms, steps, facts):
    chance = Random(step_ms)
    times = {fact: start_ms + step_ms * steps(fact_of(fact).addends) for fact in facts}
    answers = [(fact, value_of(fact), round(times[fact] * chance.uniform(0.85, 1.15))) for fact in facts * 2]
    assert send(ann, answers)["states"]["secure"] >= 0.9 * len(facts)


def test_a_child_who_types_fast_and_thinks_long_is_not_fluent(ann, wait):
    copy_cards(ann, Pupil(0, "steps"))
    wait(hours=1)
    assert send(ann, right(GRID * 2, 8000))["states"]["fluent"] == 0


@several
@pytest.mark.parametrize("answers", [20, 150])
def test_a_child_who_taps_at_random_is_listed_once_as_guessing(ann, seed, answers):
    pupil = Pupil(seed, "steps", habit="guessing")
    assert listed(send(ann, simulated(pupil, some(GRID, answers, seed)))) == ["guessing"]


@pytest.mark.parametrize("total", [5, 10])
def test_a_child_who_always_taps_the_same_number_is_guessing_though_the_questions_adapt(ann, total):
    for _ in range(2):
        practice = ann.post("/practices")
        while "question" in practice:
            practice = answer(ann, practice, total=total, elapsed_ms=700)["practice"]
    progress = ann.get("/me/progress")
    assert listed(progress) == ["guessing"]
    assert progress["states"]["fluent"] <= 2


@several
def test_a_spell_of_guessing_neither_wipes_the_grid_nor_outlasts_itself(ann, seed):
    send(ann, right(GRID), days_ago=4)
    tapping = send(ann, simulated(Pupil(seed, "steps", habit="guessing"), some(GRID, 30, seed)), days_ago=1)
    assert (listed(tapping), tapping["states"]["fluent"] >= 75) == (["guessing"], True)
    assert listed(send(ann, right(some(GRID, 30, seed + 9)))) == []


@several
def test_half_wrong_is_listed_even_if_only_hard_facts_were_asked(ann, seed):
    hard = Random(seed).choices([fact for fact in GRID if min(fact_of(fact).addends) >= 5], k=72)
    assert listed(send(ann, Random(seed).sample(right(hard[:36], 4000) + wrong(hard[36:]), 72))) != []


def test_two_gaps_do_not_make_a_child_weak_everywhere(ann):
    gaps = {*GRID_FAMILIES["doubles"], *GRID_FAMILIES["plus_ten"]}
    answers = [*right(fact for fact in GRID if fact not in gaps), *wrong(sorted(gaps) * 2)]
    assert sorted(listed(send(ann, Random(0).sample(answers, len(answers))))) == ["doubles", "plus_ten"]


@several
def test_a_child_who_types_31_for_13_is_listed_once_for_reversed_digits(ann, seed):
    pupil = Pupil(seed, "traces", level=0.8, habit="reversing")
    assert listed(send(ann, simulated(pupil, some(GRID, 100, seed)))) == ["reversed_digits"]


@pytest.mark.parametrize("placed", [False, True])
def test_after_six_weeks_away_known_facts_are_due_and_come_first(wait, ann, placed):
    if placed:
        ann.post("/practices")
    known = some(GRID, 12)
    assert not any(row.get("review_due") for row in send(ann, right(known * 2))["facts"])
    before = ann.get("/me/progress")["chance"]
    wait(weeks=6)

    progress, practice, asked = ann.get("/me/progress"), ann.post("/practices"), []
    while len(asked) < 10:
        question = practice["question"]
        asked += [question["card"]["label"]] * ("addends" in question["card"])
        body = {"number": question["number"], "attempt": 1, "total": question["card"]["value"]}
        practice = ann.post(f"/practices/{practice['id']}/answers", body)["practice"]

    assert {row["fact"] for row in progress["facts"] if row.get("review_due")} == set(known)
    assert {*asked, *progress["practise_next"]} <= set(known)
    assert progress["chance"] < before

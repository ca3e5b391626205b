"""The trials that give the figures. Each takes a tutor, a memory, and the seeds of its pupils."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.learning.pupils import Pupil
from benchmarks.learning.tutors import DAYS, LENGTH, TEST_DAY, PercentCorrect
from games.engine.decks import FAMILIES

WEAK_ACCURACY = 0.65

Tutor = type[PercentCorrect]


class Term(NamedTuple):
    """One pupil's eight weeks."""

    recalled: float
    # Whether a family was named, at the end of each week.
    listed: list[bool]
    # For a pupil who began weak: the share of first tries that were right after the placement.
    weak_right: float | None


def gaps_named(tutor: Tutor, memory: str, seeds: Sequence[int]) -> list[bool]:
    """For pupils with a gap, in each family by turns: whether it is named after two sittings."""
    named = []
    for seed in seeds:
        gap = list(FAMILIES)[seed % len(FAMILIES)]
        lessons = tutor(Pupil(seed, memory, gap=gap), seed)
        for day in DAYS[:2]:
            lessons.sit(day)
        named.append(gap in lessons.families())
    return named


def first_sittings(tutor: Tutor, memory: str, seeds: Sequence[int]) -> list[tuple[bool, bool, bool]]:
    """For pupils with no gap: whether the accuracy is within 10 points after one sitting, and whether a
    family is named after one and after two.
    """
    found = []
    for seed in seeds:
        lessons = tutor(pupil := Pupil(seed, memory), seed)
        truth = pupil.accuracy(DAYS[0])
        lessons.sit(DAYS[0])
        near, listed = abs(lessons.accuracy() - truth) <= 0.1, bool(lessons.families())
        lessons.sit(DAYS[1])
        found.append((near, listed, bool(lessons.families())))
    return found


def terms(tutor: Tutor, memory: str, seeds: Sequence[int]) -> list[Term]:
    """For pupils with no gap."""
    found = []
    for seed in seeds:
        lessons = tutor(pupil := Pupil(seed, memory), seed)
        weak, listed = pupil.accuracy(DAYS[0]) < WEAK_ACCURACY, []
        for number, day in enumerate(DAYS, 1):
            lessons.sit(day)
            if number % 3 == 0:
                listed.append(bool(lessons.families()))
        right = fmean(right for _, right in lessons.marks[LENGTH:])
        found.append(Term(pupil.recalled(TEST_DAY), listed, right if weak else None))
    return found

"""Telling pupils from other people, and present records from past ones, by their roles and end dates."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

from accounts.schools.rosters import cells, words
from accounts.schools.rosters.words import listed, squash

PUPILS, GONE, DENIALS = listed("pupil_roles"), listed("gone_statuses"), listed("denials")
CLASSROOM_JOBS = listed("classroom_jobs")
CHILDS = CLASSROOM_JOBS | words.PUPILS | listed("members")


@lru_cache(100)
def is_pupil(role: str) -> bool:
    return squash(role) in PUPILS


@lru_cache(100)
def is_adult(role: str) -> bool:
    said = set(words.of_camel_case(role))
    is_job = said & CLASSROOM_JOBS and said & {"s", "responsable"}  # As "Teacher's helper" is.
    return bool(said & (words.STAFF | words.FAMILY) or role.lower() == "head") and not is_job


def is_teacher(role: str) -> bool:
    """Whether an enrolment's role is one of those that OneRoster and SDS give to a class's teachers."""
    return squash(role) in ("teacher", "professor", "instructor", "lecturer", "faculty", "substitute")


def is_known(role: str) -> bool:
    return is_pupil(role) or is_adult(role)


def are_listed(column: Sequence[str]) -> bool:
    """Whether a column is mostly of roles, so that a "student" in it is no heading."""
    filled = [cell for cell in column if cell]
    found = [place for place, cell in enumerate(filled) if is_known(cell)]
    is_mostly = 2 * len(found) > len(filled) > 1
    return is_mostly and any(map(is_pupil, filled)) and not any(map(cells.is_whole_name, filled[found[0] :]))


def is_childs(role: str) -> bool:
    """Whether it is a classroom job, or says "pupil" among other words."""
    return bool(CHILDS.intersection(words.of(role)))


def is_gone(status: str, enabled: str = "") -> bool:
    return (bool(status) and squash(status) in GONE) or enabled.lower() in DENIALS


def read_date(cell: str) -> date | None:
    """Parses a date. Where day and month could be swapped it takes the later, so nobody leaves too soon."""
    found = re.match(r"(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})", cell)
    if not found:
        return None
    a, b, c = map(int, found.groups())
    year = c + 2000 if c < 100 else c
    days = []
    for parts in [(a, b, c)] if len(found[1]) == 4 else [(year, a, b), (year, b, a)]:
        with suppress(ValueError):
            days.append(date(*parts))
    return max(days, default=None)


class Ends:
    """Judges the end dates of one kind of record. An end date is the first day without it.

    If every record has ended, the export is an old one, and is read as it stood on its last day. A delta
    shows too few records to tell.
    """

    def __init__(self, column: Iterable[str], today: date, is_delta: bool = False) -> None:
        ends = (read_date(cell) or date.max for cell in set(column))
        self._today, self._last = today, date.max if is_delta else max(ends, default=date.max)
        self.are_all_past = self._last <= today

    def has_passed(self, cell: str) -> bool:
        day = read_date(cell)
        return day is not None and day <= self._today and day < self._last

"""Telling pupils from other people, and present records from past ones."""

import re
from collections.abc import Sequence
from functools import lru_cache

from accounts.schools.rosters import notes, words
from accounts.schools.rosters.headings import squash

PUPIL = re.compile("(student|pupil|learner|eleve|etudiante?|apprenante?|enfant|ecolier|ecoliere)s?|child")
GONE = re.compile(
    "tobedeleted|deleted|inactive?|inactif|withdrawn|left|leaver|graduated|transferred(out)?|radiee?|sortie?"
    "|former|i"
)
CHILDS = words.CLASSROOM_JOBS | words.PUPILS | {"attendee", "member", "participant", "membre"}


@lru_cache(100)
def is_pupil(role: str) -> bool:
    return bool(PUPIL.fullmatch(squash(role)))


@lru_cache(100)
def is_adult(role: str) -> bool:
    said = set(words.of_camel_case(role))
    is_job = said & words.CLASSROOM_JOBS and said & {"s", "responsable"}  # As "Teacher's helper" is.
    return bool(said & (words.STAFF | words.FAMILY) or role.lower() == "head") and not is_job


def are_listed(column: Sequence[str]) -> bool:
    """Whether a column is mostly of roles, so that a "student" in it is no heading."""
    filled = [cell for cell in column if cell]
    found = [place for place, cell in enumerate(filled) if is_pupil(cell) or is_adult(cell)]
    is_mostly = 2 * len(found) > len(filled) > 1
    return is_mostly and any(map(is_pupil, filled)) and not any(map(notes.is_whole_name, filled[found[0] :]))


def is_childs(role: str) -> bool:
    """Whether it is a classroom job, or says "pupil" among other words."""
    return bool(CHILDS.intersection(words.of(role)))


def is_no(flag: str) -> bool:
    return flag.lower() in ("false", "faux", "no", "non", "n", "0")


def is_gone(status: str) -> bool:
    return bool(status and GONE.fullmatch(squash(status)))

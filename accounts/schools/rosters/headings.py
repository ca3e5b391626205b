"""What the headings that school systems and teachers give their columns mean."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from accounts.schools.rosters import words
from accounts.schools.rosters.words import any_of, listed, squash

SEARCHED_ROWS = 40
LONGEST_HEADING = 80
NAME_FIELDS = {"first_name", "last_name", "usage_name", "full_name"}
PUPIL, OTHER = "pupil", "other"
# The rank of a heading that is known only by its words.
LATE = 1000
FIELDS = {
    word: (field, rank)
    for field, known in words.VOCABULARY["headings"].items()
    for rank, word in enumerate(known.format_map(words.LISTS).split())
}
OWNER = re.compile(f"^{any_of('owners')}s?|{any_of('of')}?{any_of('owners')}s?$")
ALSO_NAMES = listed("also_names")
FIRST, LAST, NAME = listed("first"), listed("last"), listed("name")
FIRST_OR_WHOLE, LAST_OR_WHOLE = listed("first_or_whole"), listed("last_or_whole")
PADDING = listed("padding")
CLASSES, GROUPS, YEARS = listed("classes"), listed("groups"), listed("years")
DETAILS = listed("details") | words.NOTES | words.SUMMARIES


class Meaning(NamedTuple):
    """What a heading says of its column: the field, whose it is, and its rank among rival columns.

    `field` is empty if unknown. `whose` is PUPIL or OTHER if the heading says. The lowest `rank` wins.
    """

    field: str = ""
    whose: str = ""
    rank: int = LATE


def meaning(heading: str) -> Meaning:
    """Works out what a heading means, from the whole of it if that is known, and otherwise by its words."""
    said = set(_words(heading)) if len(heading) <= LONGEST_HEADING else set()
    word = word_for(heading) or word_for(re.sub(r"(?<!\d)1$", "", heading))
    if _is_of_others(said):
        is_child = not word and _words(heading)[-1] in ("of", "de")  # As in "Parent of".
        return Meaning("full_name", PUPIL) if is_child else Meaning(OTHER, OTHER)
    whose = PUPIL if said & words.PUPILS else ""
    if word:
        return Meaning(FIELDS[word][0], whose, FIELDS[word][1])
    if (telling := said - PADDING) and telling <= FIRST | LAST | NAME | words.PUPILS:
        if telling & FIRST:
            return Meaning("full_name" if telling & (LAST | LAST_OR_WHOLE) else "first_name", whose)
        return Meaning("last_name" if telling & LAST and "and" not in said else "full_name", whose)
    if said & DETAILS:
        return Meaning(OTHER, whose)
    is_of_names = len(said) < 4 and said & (NAME | {"surname", "forename", "prenom"})
    if is_of_names and bool(said & FIRST) != bool(said & LAST):
        return Meaning("first_name" if said & FIRST else "last_name", whose, LATE + 1)
    if said & CLASSES:
        return Meaning("class_name", whose, LATE + bool(said & {"id", "code", "identifiant", "number"}))
    return Meaning("", whose)


def _is_of_others(said: set[str]) -> bool:
    """Whether a heading is about somebody else. "Tutor" and "Tutor group" may be the pupil's class."""
    people = said & words.OTHER_PEOPLE
    may_be_class = people <= GROUPS and (said == people or (said - people) & (GROUPS | CLASSES))
    return bool(people) and not may_be_class


def puts_last_first(heading: str) -> bool:
    first, last = FIRST | FIRST_OR_WHOLE, LAST | LAST_OR_WHOLE
    are_first = [word in first for word in _words(heading) if word in first | last]
    return word_for(heading) in listed("last_first") or (any(are_first) and not are_first[0])


def _words(heading: str) -> list[str]:
    return [word for word in words.of_camel_case(heading) if not word.isdigit()]


def word_for(heading: str) -> str | None:
    """The known heading that this one comes to, with its notes in brackets or without."""
    if len(heading) > LONGEST_HEADING:
        return None
    # Kolibri translates its headings, and keeps a code after each.
    code = re.search(r"\(([A-Z_]{4,})\)$", heading)
    for form in map(squash, (heading, code[1] if code else "", re.sub(r"\(.*?\)|\[.*?\]", "", heading))):
        for word in (form, OWNER.sub("", form)):
            if word in FIELDS:
                return word
    return None


def score(cells: Iterable[str]) -> int:
    """How many different known headings there are among these cells."""
    known = {word_for(cell) or _name_heading(cell) for cell in cells if cell} - {None}
    return 0 if len(known) == 1 and known <= ALSO_NAMES else len(known)


def _name_heading(cell: str) -> str | None:
    said = set(_words(cell))
    is_heading = len(said) > 1 and said & (FIRST | LAST | NAME) and meaning(cell).field in NAME_FIELDS
    return squash(cell) if is_heading else None

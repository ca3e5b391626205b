"""Telling the columns of the pupils' names from those of other people's."""

from collections.abc import Sequence

from accounts.schools.rosters import contents, headings, notes, words
from accounts.schools.rosters.contents import Contents
from accounts.schools.rosters.headings import NAME_FIELDS, Meaning
from accounts.schools.rosters.records import Row


def others(meanings: Sequence[Meaning], held: Sequence[Contents], rows: list[Row]) -> set[int]:
    """The columns whose heading could be the pupil's name, but whose cells are not."""
    named = [index for index, meaning in enumerate(meanings) if meaning.field in NAME_FIELDS]
    logins = [index for index in named if meanings[index].field == "full_name" and _holds_logins(held, index)]
    real = [
        index
        for index in named
        if (index not in logins and (held[index].names or not held[index].values))
        # A school that keeps its names to itself may call every child "Pupil".
        or (meanings[index].field != "full_name" and held[index].share(_is_stand_in) > 0.5)
    ]
    unheaded = (column for meaning, column in zip(meanings, held, strict=True) if not meaning.field)
    has_better = any(held[index].names for index in real) or (
        logins and any(each.holds_people for each in unheaded)
    )
    wrong = set(named) - set(real) if has_better else set()

    def first(whose: str, field: str) -> int | None:
        alike = (index for index in real if held[index].names and meanings[index].whose == whose)
        return next((index for index in alike if meanings[index].field == field), None)

    own, own_whole = first(headings.PUPIL, "first_name"), first(headings.PUPIL, "full_name")
    own = own_whole if own is None else own
    bare, bare_whole = first("", "first_name"), first("", "full_name")
    if bare is None and bare_whole is not None and held[bare_whole].holds_whole_names:
        bare = bare_whole
    if own is None or bare is None or is_same_person(rows, own, bare):
        return wrong
    # "Nom de l'élève" beside "Prénom" is the last name.
    lacks_last = first("", "last_name") is None and bare_whole is None
    if own == own_whole and lacks_last and not held[own].holds_whole_names:
        return wrong
    return wrong | {index for index in real if not meanings[index].whose}


def _holds_logins(held: Sequence[Contents], index: int) -> bool:
    is_alone_in_small = held[index].share(lambda cell: cell.islower() and " " not in cell) == 1 and any(
        column.may_hold_names and column.share(str.istitle) > 0.5 for column in held
    )
    return is_alone_in_small or held[index].share(contents.LOGIN.fullmatch) > 0.5


def _is_stand_in(cell: str) -> bool:
    return bool(words.SCHOOL.intersection(words.of(cell)) or "child" in words.of(cell))


def with_other_half(
    indexes: dict[str, int], meanings: Sequence[Meaning], held: Sequence[Contents], rows: list[Row]
) -> dict[str, int]:
    """Adds to a lone column of half names the other half, from under an unknown heading, if that is plain.

    Well-known first names show it, or logins that were made from it.
    """
    lone = indexes.get("full_name", indexes.get("first_name"))
    if lone is None or "last_name" in indexes or held[lone].holds_whole_names:
        return indexes
    spare = [index for index, each in enumerate(meanings) if not each.field and index not in indexes.values()]
    logins = [index for index, each in enumerate(meanings) if each.field == "full_name" and index != lone]
    rest = {field: index for field, index in indexes.items() if index != lone}
    for index in (each for each in spare if held[each].may_hold_names and not held[each].holds_whole_names):
        if "full_name" in indexes and contents.favours_second(held[lone].names, held[index].names):
            return rest | {"first_name": index, "last_name": lone}
        for login in logins if "first_name" in indexes else []:
            stems = ((headings.squash(row.cell(index))[:3], headings.squash(row.cell(login))) for row in rows)
            if 2 * sum(len(stem) > 2 and stem in made for stem, made in stems) > len(rows):
                return indexes | {"last_name": index}
    return indexes


def is_same_person(rows: list[Row], one: int, other: int) -> bool:
    """Whether, on most rows, one column's name is all or part of the other's."""
    pairs = [[set(words.of(notes.part(row.cell(index)).name)) for index in (one, other)] for row in rows]
    alike = [a <= b or b <= a for a, b in pairs if a and b]
    return 2 * sum(alike) > len(alike)


def by_content(held: Sequence[Contents]) -> dict[str, int]:
    """Finds the columns of names without headings, by what they hold.

    It takes a lone column of whole names, or two that capitals or first names tell apart.
    """
    worded = [index for index, column in enumerate(held) if column.share(_is_worded) >= 0.5]
    if len(worded) == 1:
        return {"full_name": worded[0]}
    named = [index for index in worded if held[index].may_hold_names]
    whole = [index for index in named if held[index].holds_whole_names]
    if len(named) == 1 or (
        len(whole) == 1 and held[whole[0]].share(notes.is_whole_name) > 0.8 and len(held[whole[0]].values) > 1
    ):
        return {"full_name": (whole or named)[0]}
    if len(named) != 2 or len(whole) == 2:
        return {}
    for last, first in (named, named[::-1]):
        in_capitals = held[last].share(str.isupper) == 1 and held[first].share(str.isupper) < 1
        if in_capitals or contents.favours_second(held[last].names, held[first].names):
            return {"first_name": first, "last_name": last}
    return {}


def _is_worded(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell

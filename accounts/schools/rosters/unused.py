"""Accounting for the columns that were not read: one that holds classes or people is a doubt."""

import re
from collections import Counter
from collections.abc import Iterator

from accounts.schools.rosters import contents, headings, name_columns, notes, words
from accounts.schools.rosters.columns import Layout
from accounts.schools.rosters.headings import NAME_FIELDS
from accounts.schools.rosters.records import Choices, Doubt, Row

# A list any longer is more than one class.
LARGEST_CLASS = 36
TELLING_COLUMNS = 60


def doubts(layout: Layout, rows: list[Row], choices: Choices, has_classes: bool) -> Iterator[Doubt]:
    """Yields doubts about the unread columns that seem to hold classes, pupils, roles or leavers.

    `rows` are the pupils' own. No doubt is raised over a field whose column the caller has chosen.
    """
    sample = rows[: contents.sample_size(len(layout.labels))]
    unused = [index for index in range(len(layout.labels)) if index not in layout.indexes.values()]
    held = {index: contents.Contents(row.cell(index) for row in sample) for index in unused}
    has_adults = any(each.whose == headings.OTHER for each in layout.meanings)
    is_own = any(layout.meanings[each].whose for each in layout.indexes.values())
    for index, column in held.items():
        if not column.values:
            continue
        label = layout.labels[index]
        params = {"column": label, "text": column.quoted}
        if "class_name" not in choices.columns and _holds_classes(layout, index, column, rows, has_classes):
            yield Doubt("unused_classes", [], params, label)
        elif not NAME_FIELDS & choices.columns.keys() and _holds_pupils(layout, index, column, sample):
            yield Doubt("unused_names", [], params, label)
        elif layout.meanings[index].field == "role" and "role" not in layout.indexes | choices.columns:
            yield from _rare_roles(layout, rows, index)
        elif layout.meanings[index].whose != headings.OTHER and index < TELLING_COLUMNS:
            yield from _telling_cells(rows, index, label, blames_others=has_adults or is_own)


def _holds_classes(
    layout: Layout, index: int, column: contents.Contents, rows: list[Row], has_classes: bool
) -> bool:
    said = set(words.of(layout.heading(index)))
    if has_classes:
        # A second "group2" beside "group1".
        used = layout.heading(layout.indexes["class_name"]) if "class_name" in layout.indexes else ""
        return bool(used) and re.sub(r"\d", "", used) == re.sub(r"\d", "", layout.heading(index))
    count = len({row.cell(index) for row in rows} - {""})
    if count < 2 or headings.are_flags(" ".join(column.distinct)):
        return False
    are_numbers = column.share(str.isdigit) > 0.5
    if said & headings.YEARS and not said & {"birth", "naissance", "graduation"}:
        return len(rows) > LARGEST_CLASS or not (are_numbers or said & {"grade", "grades"})
    if said & headings.CLASS_TEACHERS and not said & words.DETAILS:
        return True
    if layout.meanings[index].field:
        return False
    if said & headings.GROUPS or column.share(contents.is_class_name) >= 0.5:
        return True
    is_full = len(column.values) >= 0.9 * column.rows
    return is_full and 2 * count <= len(rows) and column.share(lambda cell: cell[0].isalpha()) > 0.5


def _holds_pupils(layout: Layout, index: int, column: contents.Contents, rows: list[Row]) -> bool:
    meaning = layout.meanings[index]
    own = layout.indexes.get("first_name", layout.indexes.get("full_name", 0))
    if meaning.field not in ("", "full_name", "last_name") or name_columns.is_same_person(rows, own, index):
        return False
    if 2 * len(column.values) < len(rows) and meaning.whose != headings.PUPIL:
        return False
    has_last_names = "last_name" in layout.indexes or layout.held[own].holds_whole_names
    if not has_last_names and column.holds_names and (meaning.field or not layout.heading(index)):
        return True
    # A plain "Name" was taken for half of the name, or the other half is missing.
    last = layout.indexes.get("last_name")
    is_guess = last is not None and layout.meanings[last].field == "full_name"
    is_rival = not has_last_names or (is_guess and re.search("(?i)name|nom", layout.heading(index)))
    if is_rival and column.may_hold_names:
        return True
    # A heading that says "pupil" settles whose names were read, unless this one says so too.
    is_settled = layout.meanings[own].whose == headings.PUPIL and meaning.whose != headings.PUPIL
    return not is_settled and meaning.field != "last_name" and column.holds_people


def _rare_roles(layout: Layout, rows: list[Row], index: int) -> Iterator[Doubt]:
    """Yields a doubt about rows with an unusual code in a column such as "Type", as they may be staff."""
    counts = Counter(row.cell(index) for row in rows)
    usual = counts.most_common(1)[0][0]
    if rare := [row for row in rows if row.cell(index) != usual]:
        params = {"text": layout.name_of(rare[0]), "role": rare[0].cell(index)}
        yield Doubt("unknown_role", [row.number for row in rare], params, layout.labels[index])


def _telling_cells(rows: list[Row], index: int, label: str, blames_others: bool) -> Iterator[Doubt]:
    """Yields doubts about cells such as "Teacher" or "Left" in a column that was not read."""
    adults = words.STAFF if blames_others else words.STAFF | words.FAMILY | words.TITLES - {"miss", "mlle"}
    telling = {}
    for cell in {row.cell(index) for row in rows}:
        said = words.of(cell) if len(cell) < 30 and cell[:1].isalpha() else []
        if said and said[-1] in adults and (len(said) == 1 or said[0] in words.OF_STAFF):
            telling[cell] = "perhaps_adult"
        elif said and said[0] in words.GONE and not notes.is_whole_name(cell) and "hand" not in cell.lower():
            telling[cell] = "perhaps_left"
    for code in sorted(set(telling.values())):
        found = [row for row in rows if telling.get(row.cell(index)) == code]
        yield Doubt(code, [row.number for row in found], {"text": found[0].cell(index)}, label)

"""Finding a table's header, and which column serves which field, by headings and by what is under them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, headings, roles, words
from accounts.schools.rosters.contents import Contents
from accounts.schools.rosters.headings import NAME_FIELDS, Meaning
from accounts.schools.rosters.records import Choices, Doubt, Row, Table

NO_COLUMN = "0"
SAMPLED_ROWS = 2000


@dataclass(frozen=True)
class Layout:
    """A table's header, its rows, and the column that serves each field.

    `labels` name the columns as a caller may: by a heading of their own, or else by number. `is_chosen` says
    that the caller chose the columns of names.
    """

    header: Row | None
    body: list[Row]
    labels: list[str]
    indexes: dict[str, int]
    meanings: Sequence[Meaning]
    held: Sequence[Contents]
    is_chosen: bool

    def value(self, row: Row, field: str) -> str:
        return row.cell(self.indexes.get(field))

    def heading(self, index: int) -> str:
        return self.header.cell(index) if self.header else ""

    def is_headed(self, field: str, known: str) -> bool:
        return bool(self.header and headings.word_for(self.value(self.header, field)) in known.split())

    @cached_property
    def name_indexes(self) -> list[int]:
        fields = ("full_name", "first_name", "last_name")
        return [self.indexes[field] for field in fields if field in self.indexes]

    @property
    def name_label(self) -> str:
        return self.labels[self.name_indexes[0]]

    def name_of(self, row: Row) -> str:
        """All that a row has in the columns of names."""
        return " ".join(filter(None, map(row.cell, self.name_indexes)))

    def has_only_names(self, row: Row) -> bool:
        return not any(cell for index, cell in enumerate(row.cells) if index not in self.name_indexes)

    def doubt(self, code: str, row: Row, **params: str) -> Doubt:
        """A doubt that quotes a row's name."""
        return Doubt(code, [row.number], {"text": self.name_of(row)[:100], **params}, self.name_label)


def lay_out(table: Table, choices: Choices) -> Layout:
    """Finds a table's header and the column for each field, and refuses a table with no names."""
    header = _find_header(table, choices)
    body = [row for row in table.rows if not header or row.number > header.number]
    titles = header.cells if header else [""] * max(len(row.cells) for row in table.rows)
    counts = Counter(map(name_key, titles))
    labels = [
        title if title and counts[name_key(title)] == 1 and not title.isdigit() else str(number)
        for number, title in enumerate(titles, 1)
    ]
    chosen = {field: _index_of(field, label, labels) for field, label in choices.columns.items()}
    is_chosen = any(chosen.get(field) is not None for field in NAME_FIELDS)
    body = _with_moodles_roles(titles, body)
    sample = _sample(body, header)
    held = [Contents(row.cell(index) for row in sample) for index in range(len(titles))]
    meanings = _meanings(table, header, titles)
    others = set() if is_chosen else _not_pupils_names(meanings, held, sample)
    found = _by_heading(titles, meanings, body, chosen, others)
    if not is_chosen and not NAME_FIELDS & found.keys():
        unknown = [Contents([]) if meanings[index].field else column for index, column in enumerate(held)]
        guessed = _names_by_content(unknown)
        if not header or any(held[index].holds_people for index in guessed.values()):
            found |= guessed
    indexes = {field: index for field, index in (found | chosen).items() if index is not None}
    _settle_names(indexes, chosen, titles, held, sample)
    if header and not is_chosen and not NAME_FIELDS & chosen.keys():
        indexes = _with_other_half(indexes, meanings, held, sample)
    if header and not is_chosen and _is_half_a_name(indexes, titles, held):
        del indexes["full_name"]
    if not {"first_name", "full_name"} & indexes.keys():
        if header:
            raise Refusal("roster_no_names", columns=", ".join(label[:40] for label in labels[:30]))
        raise Refusal("roster_no_header", count=len(labels))
    for field, index in _others_by_content(titles, meanings, held, set(indexes.values())).items():
        if field not in chosen and not (field in indexes and held[indexes[field]].values):
            indexes[field] = index
    return Layout(header, body, labels, indexes, meanings, held, is_chosen)


def _find_header(table: Table, choices: Choices) -> Row | None:
    if choices.header_row == 0:
        return None
    if choices.header_row:
        for row in table.rows:
            if row.number == choices.header_row:
                return row
        raise Invalid("header_row", "empty_row")
    named = {name_key(label) for label in choices.columns.values() if not label.isdigit()}
    top = table.rows[: headings.SEARCHED_ROWS]
    suspects = {index for row in top for index, cell in enumerate(row.cells[:50]) if roles.is_pupil(cell)}
    of_roles = [index for index in suspects if roles.are_listed([row.cell(index) for row in top])]

    def merit(row: Row) -> tuple[int, bool, int, int]:
        if any(roles.is_known(row.cell(index)) for index in of_roles):
            return 0, False, 0, 0
        return len(named.intersection(map(name_key, row.cells))), *_as_header(row, table)

    best = max(top, key=merit)
    return best if any(merit(best)) else _unknown_header(table)


def _as_header(row: Row, table: Table) -> tuple[bool, int, int]:
    """How good a header a row makes: with a heading for names, with many headings, and with few people."""
    has_names = _has_name_heading(row)
    is_all_headings = len(row.cells) > 1 and all(headings.meaning(cell).field for cell in row.cells)
    score = headings.score(row.cells) or int(is_all_headings and has_names)
    if not score or _is_labels(row):
        return False, 0, 0
    people = sum(cells.is_whole_name(cell) and not headings.meaning(cell).field for cell in row.cells)
    # One such word as "Teacher", further down, is a line of the list.
    is_a_line = not has_names and not (row is table.rows[0] and len(row.cells) > 1)
    # With no row below it, "Ann Lee, student" is a pupil and her role.
    is_a_person = people and row is table.rows[-1] and any(map(roles.is_known, row.cells))
    return (False, 0, 0) if score == 1 and (is_a_line or is_a_person) else (has_names, score, -people)


def has_name_heading(table: Table) -> bool:
    header = _find_header(table, Choices())
    return header is not None and _has_name_heading(header)


def _has_name_heading(row: Row) -> bool:
    return any(headings.meaning(cell).field in NAME_FIELDS for cell in row.cells if cell)


def _is_labels(row: Row) -> bool:
    """Whether it is a form's line, such as "Name:, Mrs Hill", where each heading has its value beside it."""
    labels, values = row.filled[::2], row.filled[1::2]
    return not headings.score(values) and any(
        label.endswith(":") or headings.is_titled(value)
        for label, value in zip(labels, values, strict=False)
        if not headings.word_for(value) and not value.endswith(":")
    )


def _unknown_header(table: Table) -> Row | None:
    """Returns the first row if it has words above a column of numbers, and so is a header."""
    first, rest = table.rows[0], table.rows[1 : headings.SEARCHED_ROWS]
    if len(rest) < 2 or cells.is_whole_name(first.cells[0]) or contents.is_first_name(first.cells[0]):
        return None
    over_numbers = (
        cell[:1].isalpha() and all(row.cell(index)[:1].isdigit() for row in rest)
        for index, cell in enumerate(first.cells)
    )
    return first if all(first.cells) and any(over_numbers) else None


def _with_moodles_roles(titles: list[str], body: list[Row]) -> list[Row]:
    """Replaces the numbers in Moodle's "type1" column with the roles that they stand for."""
    if "type1" not in (lowered := [title.lower() for title in titles]):
        return body
    index, named = lowered.index("type1"), {"1": "student", "2": "teacher", "3": "teacher"}
    return [
        Row(row.number, [named.get(cell, cell) if at == index else cell for at, cell in enumerate(row.cells)])
        for row in body
    ]


def _sample(body: list[Row], header: Row | None) -> list[Row]:
    """The first rows, less the titles among them."""
    count = contents.sample_size(len(header.cells if header else body[0].cells))
    rows = [row for row in body[:count] if not header or row.cells != header.cells]
    wide = [row for row in rows if len(row.filled) > 1]
    return wide if 2 * len(wide) >= len(rows) else rows


def _meanings(table: Table, header: Row | None, titles: list[str]) -> list[Meaning]:
    """Works out what each column's heading means.

    A row above the header may say whose columns they are, as "Pupil" and "Parent" do.
    """
    meanings = [headings.meaning(title) for title in titles]
    above = [
        row for row in table.rows[: headings.SEARCHED_ROWS] if header and row.number == header.number - 1
    ]
    owners = [headings.meaning(cell).whose for row in above for cell in row.cells]
    if headings.PUPIL in owners and headings.OTHER in owners:
        whose = ""
        for index, meaning in enumerate(meanings):
            whose = owners[index] if above[0].cell(index) else whose
            if meaning.field in NAME_FIELDS:
                field = headings.OTHER if whose == headings.OTHER else meaning.field
                meanings[index] = Meaning(field, whose, meaning.rank)
    return meanings


def _index_of(field: str, label: str, labels: list[str]) -> int | None:
    if label == NO_COLUMN:
        return None
    for index, known in enumerate(labels):
        if name_key(label) in (name_key(known), str(index + 1)):
            return index
    raise Invalid(f"{field}_column", "unknown_column")


def _by_heading(
    titles: list[str],
    meanings: list[Meaning],
    body: list[Row],
    chosen: dict[str, int | None],
    others: set[int],
) -> dict[str, int]:
    """Finds the best column for each field that is not `chosen`, leaving out the `others`."""
    offers = []
    for index, (field, whose, rank) in enumerate(meanings):
        if field not in ("", "other", *chosen) and index not in (*chosen.values(), *others):
            values = {row.cell(index) for row in body[:SAMPLED_ROWS]} - {""}
            if _is_credible(titles[index], field, rank, values):
                is_unowned = field in NAME_FIELDS and whose != headings.PUPIL
                offers.append((not values, is_unowned, rank, index, field))
    found: dict[str, int] = {}
    for is_empty, *_, index, field in sorted(offers):
        first = found.setdefault(field, index)
        is_repeat = first != index and headings.squash(titles[first]) == headings.squash(titles[index])
        if is_repeat and not is_empty and field in NAME_FIELDS and not NAME_FIELDS & chosen.keys():
            raise Refusal("roster_repeated_column", column=titles[index])
    return found


def _is_credible(title: str, field: str, rank: int, values: set[str]) -> bool:
    """Whether a column's values bear out its heading, where that is a vague one such as "ID" or "Type"."""
    word = headings.word_for(re.sub("1$", "", title))
    if word in headings.VAGUE_IDS.split():
        # Numbers from 1 only count the rows, and every other class's list has the same.
        return "1" not in {value.lstrip("0") for value in values}
    if field == "class_name" and rank >= headings.LATE:
        return not {value.lower() for value in values} <= headings.FLAGS - {"b"}
    if word in headings.VAGUE_ROLES.split():
        return any(roles.is_pupil(each) or words.STAFF.intersection(words.of(each)) for each in values)
    return True


def _others_by_content(
    titles: list[str], meanings: list[Meaning], held: list[Contents], used: set[int]
) -> dict[str, int]:
    """Finds the columns of classes and of roles, where they are unmistakable under an unknown heading."""
    found: dict[str, int] = {}
    for index, column in enumerate(held):
        if index in used or meanings[index].field or not column.values:
            continue
        said = set(words.of(titles[index]))
        is_class = _is_group if said & headings.GROUPS else contents.is_class_code
        is_full = 2 * len(column.values) > max(len(held[each].values) for each in used)
        if column.share(is_class) == 1 and is_full and not said & headings.YEARS:
            found.setdefault("class_name", index)
        elif column.share(roles.is_pupil) and column.share(roles.is_adult):
            found.setdefault("role", index)
    return found


def _is_group(cell: str) -> bool:
    return contents.is_class_name(cell) or bool(re.match(r"\d{3}$|\d+ ?[^\W\d]", cell))


def _is_half_a_name(indexes: dict[str, int], titles: list[str], held: list[Contents]) -> bool:
    """Whether the whole names are single words, with the rest under a merged or an empty heading."""
    index = indexes.get("full_name")
    if index is None or held[index].holds_whole_names or not held[index].holds_names:
        return False
    if any(titles[index + 1 : index + 2]) or index + 1 in indexes.values() or index + 1 == len(titles):
        return False
    return held[index + 1].holds_names and 2 * len(held[index + 1].values) > len(held[index].values)


def _settle_names(
    indexes: dict[str, int],
    chosen: dict[str, int | None],
    titles: list[str],
    held: list[Contents],
    rows: list[Row],
) -> None:
    """Keeps in `indexes` either a column of whole names or the columns of their parts, never both.

    Beside a column of one part, a column of names is taken for the other part.
    """
    if chosen.get("full_name") is not None:
        for field in NAME_FIELDS - chosen.keys():
            indexes.pop(field, None)
        return
    if "last_name" in chosen and "usage_name" not in chosen:
        indexes.pop("usage_name", None)
    whole, first, last = (indexes.get(field) for field in ("full_name", "first_name", "last_name"))
    if whole is None:
        lacks_last = last is None or not held[last].values
        if first is not None and lacks_last and not chosen and _are_all_whole(held[first]):
            indexes["full_name"] = indexes.pop("first_name")
            indexes.pop("last_name", None)
    elif first is not None:
        del indexes["full_name"]
        if last is None and "last_name" not in chosen:
            indexes["last_name"] = whole
    elif (
        last is not None
        and "first_name" not in chosen
        and (
            headings.word_for(titles[whole]) in headings.NAME
            or not held[whole].holds_whole_names
            or is_same_person(rows, whole, last)
        )
    ):
        indexes["first_name"] = indexes.pop("full_name")
    else:
        indexes.pop("last_name", None)
        indexes.pop("usage_name", None)


def _are_all_whole(column: Contents) -> bool:
    ends = [name.split()[-1] for name in column.names]
    are_whole = len(ends) > 1 and all(map(cells.is_whole_name, column.names))
    return are_whole and not any(map(contents.is_first_name, ends))


def _not_pupils_names(meanings: Sequence[Meaning], held: Sequence[Contents], rows: list[Row]) -> set[int]:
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


def _with_other_half(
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
    pairs = [[set(words.of(cells.part_note(row.cell(index)).name)) for index in (one, other)] for row in rows]
    alike = [a <= b or b <= a for a, b in pairs if a and b]
    return 2 * sum(alike) > len(alike)


def _names_by_content(held: Sequence[Contents]) -> dict[str, int]:
    """Finds the columns of names without headings, by what they hold.

    It takes a lone column of whole names, or two that capitals or first names tell apart.
    """
    worded = [index for index, column in enumerate(held) if column.share(_is_worded) >= 0.5]
    if len(worded) == 1:
        return {"full_name": worded[0]}
    named = [index for index in worded if held[index].may_hold_names]
    whole = [index for index in named if held[index].holds_whole_names]
    if len(named) == 1 or (
        len(whole) == 1 and held[whole[0]].share(cells.is_whole_name) > 0.8 and len(held[whole[0]].values) > 1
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

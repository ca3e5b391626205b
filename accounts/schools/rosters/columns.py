"""Finding a table's header, and which column serves which field, by headings and by what is under them."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, headings, roles, words
from accounts.schools.rosters.contents import Column
from accounts.schools.rosters.headings import NAME_FIELDS, OTHER, PUPIL, Meaning
from accounts.schools.rosters.records import Choices, Doubt, Row, Table

NO_COLUMN = "0"
SAMPLED_ROWS = 2000
MOODLES_ROLES = {"1": "student", "2": "teacher", "3": "teacher"}
# Fields that only complete another, and that no caller chooses.
SECOND_LAST_NAME, YEAR = "second_last_name", "year"

Fields = dict[str, Column]
Chosen = dict[str, Column | None]


@dataclass
class Layout:
    """A table's header, the rows of its `body` below that, and the column that serves each field."""

    table: Table
    choices: Choices
    header: Row | None
    body: list[Row]
    columns: list[Column]
    fields: Fields

    def value(self, row: Row, field: str) -> str:
        return row.cell(self.fields[field].index) if field in self.fields else ""

    def is_headed(self, field: str, known: set[str]) -> bool:
        return field in self.fields and headings.word_for(self.fields[field].heading) in known

    @cached_property
    def above(self) -> list[Row]:
        return [row for row in self.table.rows if self.header and row.number < self.header.number]

    @cached_property
    def rows(self) -> dict[int, Row]:
        return {row.number: row for row in self.body}

    @cached_property
    def unread(self) -> list[Column]:
        return [column for column in self.columns if column not in self.fields.values()]

    @cached_property
    def names(self) -> list[Column]:
        fields = ("full_name", "first_name", "last_name", SECOND_LAST_NAME)
        return [self.fields[field] for field in fields if field in self.fields]

    def name_of(self, row: Row) -> str:
        """All that a row has in the columns of names."""
        return " ".join(cell for column in self.names if (cell := row.cell(column.index)))

    def has_only_names(self, row: Row) -> bool:
        return len(row.filled) == len({column for column in self.names if column.cell(row)})

    def doubt(self, code: str, row: Row, **params: str) -> Doubt:
        """A doubt that quotes a row's name."""
        return Doubt(code, [row.number], {"text": self.name_of(row)[:100], **params}, self.names[0].label)


def are_names_chosen(choices: Choices) -> bool:
    return any(choices.columns.get(field, NO_COLUMN) != NO_COLUMN for field in NAME_FIELDS)


def lay_out(table: Table, choices: Choices) -> Layout:
    """Finds a table's header and the column for each field, and refuses a table with no names."""
    header = _find_header(table, choices)
    body = [row for row in table.rows if not header or row.number > header.number]
    columns = _columns(table, header, body)
    chosen = {field: _labelled(field, label, columns) for field, label in choices.columns.items()}
    is_guessing = not are_names_chosen(choices)
    barred = {*chosen.values(), *(_not_pupils_names(columns) if is_guessing else ())}
    found = _by_heading([column for column in columns if column not in barred], body, chosen)
    if is_guessing and not NAME_FIELDS & found.keys():
        guessed = _names_by_content([column for column in columns if not column.field])
        if not header or any(column.holds_people for column in guessed.values()):
            found |= guessed
    fields = {field: column for field, column in (found | chosen).items() if column}
    _settle_names(fields, chosen)
    if header and not NAME_FIELDS & chosen.keys():
        _add_other_half(fields, columns)
    if header and is_guessing and _is_half_a_name(fields, columns):
        del fields["full_name"]
    if not {"first_name", "full_name"} & fields.keys():
        if header:
            raise Refusal("roster_no_names", columns=", ".join(each.label[:40] for each in columns[:30]))
        raise Refusal("roster_no_header", count=len(columns))
    for field, column in _others_by_content(fields, columns).items():
        if field not in chosen and not (field in fields and fields[field].values):
            fields[field] = column
    _add_completions(fields, columns)
    return Layout(table, choices, header, body, columns, fields)


def _find_header(table: Table, choices: Choices) -> Row | None:
    if choices.header_row is not None:
        header = next((row for row in table.rows if row.number == choices.header_row), None)
        if choices.header_row and not header:
            raise Invalid("header_row", "empty_row")
        return header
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
    fields = [headings.meaning(cell).field for cell in row.cells]
    has_names = not NAME_FIELDS.isdisjoint(fields)
    score = headings.score(row.cells) or int(has_names and len(fields) > 1 and all(fields))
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
    return header is not None and any(headings.meaning(cell).field in NAME_FIELDS for cell in header.filled)


def _is_labels(row: Row) -> bool:
    """Whether it is a form's line, such as "Name:, Mrs Hill", where each heading has its value beside it."""
    labels, values = row.filled[::2], row.filled[1::2]
    return not headings.score(values) and any(
        label.endswith(":") or cells.is_titled(value)
        for label, value in zip(labels, values, strict=False)
        if not headings.word_for(value) and not value.endswith(":")
    )


def _unknown_header(table: Table) -> Row | None:
    """Returns the first row if it has words above a column of numbers, and so is a header."""
    first, rest = table.rows[0], table.rows[1 : headings.SEARCHED_ROWS]
    if len(rest) < 2 or cells.is_whole_name(first.cells[0]) or cells.is_first_name(first.cells[0]):
        return None
    over_numbers = (
        cell[:1].isalpha() and all(row.cell(index)[:1].isdigit() for row in rest)
        for index, cell in enumerate(first.cells)
    )
    return first if all(first.cells) and any(over_numbers) else None


def _columns(table: Table, header: Row | None, body: list[Row]) -> list[Column]:
    """Describes each column by its heading, and by the first rows, less the titles among them."""
    titles = header.cells if header else [""] * max(len(row.cells) for row in body)
    if "type1" in (lowered := [title.lower() for title in titles]):
        index = lowered.index("type1")
        for row in (row for row in body if row.cell(index) in MOODLES_ROLES):
            row.cells[index] = MOODLES_ROLES[row.cells[index]]
    sample = contents.sample(body, len((header or body[0]).cells))
    sample = [row for row in sample if row.cells != titles]
    wide = [row for row in sample if len(row.filled) > 1]
    sample = wide if 2 * len(wide) >= len(sample) else sample
    counts, columns = Counter(map(name_key, titles)), []
    for index, (title, meaning) in enumerate(zip(titles, _meanings(table, header, titles), strict=True)):
        is_own = title and counts[name_key(title)] == 1 and not title.isdigit()
        columns.append(Column(sample, index, title, title if is_own else str(index + 1), *meaning))
    return columns


def _meanings(table: Table, header: Row | None, titles: list[str]) -> list[Meaning]:
    """What each heading means. A row above the header may say whose it is, as "Pupil" and "Parent" do."""
    meanings = [headings.meaning(title) for title in titles]
    top = table.rows[: headings.SEARCHED_ROWS]
    above = next((row for row in top if header and row.number == header.number - 1), Row(0, []))
    owners = [headings.meaning(cell).whose for cell in above.cells]
    if PUPIL in owners and OTHER in owners:
        whose = ""
        for index, meaning in enumerate(meanings):
            whose = owners[index] if above.cell(index) else whose
            if meaning.field in NAME_FIELDS:
                meanings[index] = Meaning(OTHER if whose == OTHER else meaning.field, whose, meaning.rank)
    return meanings


def _labelled(field: str, label: str, columns: list[Column]) -> Column | None:
    if label == NO_COLUMN:
        return None
    for column in columns:
        if name_key(label) in (name_key(column.label), str(column.index + 1)):
            return column
    raise Invalid(f"{field}_column", "unknown_column")


def _by_heading(columns: list[Column], body: list[Row], chosen: Chosen) -> Fields:
    """Finds the best column for each field that is not `chosen`."""
    offered = (column for column in columns if column.field not in ("", OTHER, *chosen))
    values = {column: set(map(column.cell, body[:SAMPLED_ROWS])) - {""} for column in offered}

    def rank(column: Column) -> tuple[bool, bool, int]:
        return not values[column], column.field in NAME_FIELDS and column.whose != PUPIL, column.rank

    found: Fields = {}
    for column in sorted((each for each in values if _is_credible(each, values[each])), key=rank):
        best = found.setdefault(column.field, column)
        is_repeat = best != column and words.squash(best.heading) == words.squash(column.heading)
        if is_repeat and values[column] and column.field in NAME_FIELDS and not NAME_FIELDS & chosen.keys():
            raise Refusal("roster_repeated_column", column=column.heading)
    return found


def _is_credible(column: Column, values: set[str]) -> bool:
    """Whether a column's values bear out its heading, where that is a vague one such as "ID" or "Type"."""
    word = headings.word_for(column.heading.removesuffix("1"))
    if word in words.listed("vague_ids"):
        # Numbers from 1 only count the rows, and every other class's list has the same.
        return "1" not in {value.lstrip("0") for value in values}
    if column.field == "class_name" and column.rank >= headings.LATE:
        return not {value.lower() for value in values} <= words.FLAGS - {"b"}
    if word in words.listed("vague_roles"):
        return any(roles.is_pupil(each) or words.STAFF.intersection(words.of(each)) for each in values)
    return True


def _others_by_content(fields: Fields, columns: list[Column]) -> Fields:
    """Finds the columns of classes and of roles, where they are unmistakable under an unknown heading."""
    found: Fields = {}
    fullest = max(len(column.values) for column in fields.values())
    for column in (each for each in columns if not each.field and each not in fields.values()):
        is_class = _is_group if column.said & headings.GROUPS else cells.is_class_code
        is_full = 2 * len(column.values) > fullest
        if column.share(is_class) == 1 and is_full and not column.said & headings.YEARS:
            found.setdefault("class_name", column)
        elif column.share(roles.is_pupil) and column.share(roles.is_adult):
            found.setdefault("role", column)
    return found


def _is_group(cell: str) -> bool:
    return cells.is_class_name(cell) or bool(re.match(r"\d{3}$|\d+ ?[^\W\d]", cell))


def _add_completions(fields: Fields, columns: list[Column]) -> None:
    """Adds the column of second last names beside the first, and of years, such as "1º", beside classes."""
    last = fields.get("last_name")
    lacks_second = last and headings.word_for(last.heading) in words.listed("first_of_two")
    seconds, years = words.listed("second_of_two"), words.listed("year_of_class")
    for column in [each for each in columns if each not in fields.values()]:
        if lacks_second and headings.word_for(column.heading) in seconds:
            fields.setdefault(SECOND_LAST_NAME, column)
        # The same heading may be of school years, such as "2026/27".
        elif "class_name" in fields and words.squash(column.heading) in years and not column.holds_dates:
            fields.setdefault(YEAR, column)


def _is_half_a_name(fields: Fields, columns: list[Column]) -> bool:
    """Whether the whole names are single words, with the rest under a merged or an empty heading."""
    whole = fields.get("full_name")
    if not whole or whole.holds_whole_names or not whole.holds_names or whole is columns[-1]:
        return False
    beside = columns[whole.index + 1]
    is_spare = not beside.heading and beside not in fields.values()
    return is_spare and beside.holds_names and 2 * len(beside.values) > len(whole.values)


def _settle_names(fields: Fields, chosen: Chosen) -> None:
    """Keeps in `fields` either a column of whole names or the columns of their parts, never both.

    Beside a column of one part, a column of names is taken for the other part.
    """
    if chosen.get("full_name"):
        for field in NAME_FIELDS - chosen.keys():
            fields.pop(field, None)
        return
    if "last_name" in chosen and "usage_name" not in chosen:
        fields.pop("usage_name", None)
    whole, first, last = map(fields.get, ("full_name", "first_name", "last_name"))
    if not whole:
        if first and not (last and last.values) and not chosen and _are_all_whole(first):
            fields["full_name"] = fields.pop("first_name")
            fields.pop("last_name", None)
    elif first:
        del fields["full_name"]
        if not last and "last_name" not in chosen:
            fields["last_name"] = whole
    elif last and "first_name" not in chosen and _has_first_names(whole, last):
        fields["first_name"] = fields.pop("full_name")
    else:
        fields.pop("last_name", None)
        fields.pop("usage_name", None)


def _has_first_names(whole: Column, last: Column) -> bool:
    is_plain = headings.word_for(whole.heading) in headings.NAME | headings.FIRST_OR_WHOLE
    return is_plain or not whole.holds_whole_names or whole.is_same_person(last)


def _are_all_whole(column: Column) -> bool:
    are_whole = len(column.names) > 1 and all(map(cells.is_whole_name, column.names))
    return are_whole and not any(cells.is_first_name(name.split()[-1]) for name in column.names)


def _not_pupils_names(columns: list[Column]) -> set[Column]:
    """The columns whose heading could be the pupil's name, but whose cells are not."""
    named = [column for column in columns if column.field in NAME_FIELDS]
    logins = [each for each in named if each.field == "full_name" and _holds_logins(each, columns)]
    real = [
        column
        for column in named
        if (column not in logins and (column.names or not column.values))
        # A school that keeps its names to itself may call every child "Pupil".
        or (column.field != "full_name" and column.share(_is_stand_in) > 0.5)
    ]
    best = {(column.whose, column.field): column for column in reversed(real) if column.names}
    has_better = best or (logins and any(column.holds_people for column in columns if not column.field))
    wrong = set(named) - set(real) if has_better else set()

    own = best.get((PUPIL, "first_name")) or best.get((PUPIL, "full_name"))
    bare, bare_whole = best.get(("", "first_name")), best.get(("", "full_name"))
    if not bare and bare_whole and bare_whole.holds_whole_names:
        bare = bare_whole
    if not own or not bare or own.is_same_person(bare):
        return wrong
    # "Nom de l'élève" beside "Prénom" is the last name.
    lacks_last = ("", "last_name") not in best and not bare_whole
    if own.field == "full_name" and lacks_last and not own.holds_whole_names:
        return wrong
    return wrong | {column for column in real if not column.whose}


def _holds_logins(column: Column, columns: list[Column]) -> bool:
    is_small = column.share(lambda cell: cell.islower() and " " not in cell) == 1
    is_alone = is_small and any(each.may_hold_names and each.share(str.istitle) > 0.5 for each in columns)
    return is_alone or column.share(contents.LOGIN.fullmatch) > 0.5


def _is_stand_in(cell: str) -> bool:
    return bool(words.SCHOOL.intersection(words.of(cell)) or "child" in words.of(cell))


def _add_other_half(fields: Fields, columns: list[Column]) -> None:
    """Adds to a lone column of half names the other half, from under an unknown heading, if that is plain.

    Well-known first names show it, or logins that were made from it.
    """
    lone = fields.get("full_name") or fields.get("first_name")
    if not lone or "last_name" in fields or lone.holds_whole_names:
        return
    logins = [column for column in columns if column.field == "full_name" and column is not lone]
    for column in (each for each in columns if not each.field and each not in fields.values()):
        if not column.may_hold_names or column.holds_whole_names:
            continue
        if "full_name" in fields and contents.favours_second(lone.names, column.names):
            fields |= {"first_name": column, "last_name": fields.pop("full_name")}
            return
        if "first_name" in fields and any(login.is_made_from(column) for login in logins):
            fields["last_name"] = column
            return


def _names_by_content(columns: list[Column]) -> Fields:
    """Finds, with no heading, a lone column of whole names or two that capitals or first names tell apart."""
    worded = [column for column in columns if column.share(_is_worded) >= 0.5]
    named = worded if len(worded) == 1 else [column for column in worded if column.may_hold_names]
    whole = [column for column in named if column.holds_whole_names]
    is_plain = len(whole) == 1 and whole[0].share(cells.is_whole_name) > 0.8 and len(whole[0].values) > 1
    if len(named) == 1 or is_plain:
        return {"full_name": (whole or named)[0]}
    if len(named) == 2 and len(whole) < 2:
        for last, first in (named, named[::-1]):
            in_capitals = last.share(str.isupper) == 1 and first.share(str.isupper) < 1
            if in_capitals or contents.favours_second(last.names, first.names):
                return {"first_name": first, "last_name": last}
    return {}


def _is_worded(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell

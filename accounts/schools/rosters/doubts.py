"""Finds a list's doubts: the columns that were not read, and rows and classes unlike the rest."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import median_high, median_low, mode

from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, headings, naming, plain_text, roles, words
from accounts.schools.rosters.columns import Layout
from accounts.schools.rosters.contents import Column
from accounts.schools.rosters.headings import NAME_FIELDS
from accounts.schools.rosters.records import Doubt, Entry, Roster, Row

# A list any longer is more than one class.
LARGEST_CLASS = 36
TELLING_COLUMNS = 60
# What a spreadsheet makes of "3-4", "2 A" and "1E2".
SPOILT_CLASS = re.compile(
    rf"(?i)\d\d?[ /-]{cells.MONTH}[a-zéû]{{0,2}}\.?(?:-\d+)?|{cells.MONTH}[a-zéû]?\.?-\d\d"
    r"|\d\d?:\d\d.*|4\d{4}|\d[.,]\d+e\+\d+"
)
TELLING = words.SCHOOL - words.listed("also_last_names")
BIRTH = words.listed("birth")
CLASS_TEACHERS = words.listed("class_teachers")
GUARDIANS = words.FAMILY - headings.GROUPS | {"contact", "relationship"}
ADULT_YEARS = 14
LONGEST_FOOT = 7
MOST_SCHOOLS = 1000


def unread_columns(layout: Layout, entries: list[Entry]) -> Iterator[Doubt]:
    """Yields doubts about the unread columns that seem to hold classes, pupils, roles or leavers.

    No doubt is raised over a field whose column the caller has chosen.
    """
    rows, chosen = [layout.rows[entry.row] for entry in entries], layout.choices.columns
    has_classes = any(entry.class_names for entry in entries)
    has_adults = any(each.whose == headings.OTHER for each in layout.columns)
    is_own = any(each.whose for each in layout.fields.values())
    for column in (replace(each, rows=contents.sample(rows, len(layout.columns))) for each in layout.unread):
        if not column.values:
            continue
        params = {"column": column.label, "text": column.quoted}
        holds_classes = _is_second_class(layout, column) if has_classes else _holds_classes(column, rows)
        if "class_name" not in chosen and holds_classes:
            yield Doubt("unused_classes", [], params, column.label)
        elif not NAME_FIELDS & chosen.keys() and _holds_pupils(layout, column):
            yield Doubt("unused_names", [], params, column.label)
        elif column.field == "role" and "role" not in layout.fields | chosen:
            yield from _rare_roles(layout, rows, column)
        elif column.whose != headings.OTHER and column.index < TELLING_COLUMNS:
            yield from _telling_cells(rows, column, blames_others=has_adults or is_own)


def _is_second_class(layout: Layout, column: Column) -> bool:
    """Whether it is a "group2" beside the "group1" that was read."""
    read = layout.fields["class_name"].heading if "class_name" in layout.fields else ""
    return bool(read) and re.sub(r"\d", "", read) == re.sub(r"\d", "", column.heading)


def _holds_classes(column: Column, rows: list[Row]) -> bool:
    said, count = column.said, len(set(map(column.cell, rows)) - {""})
    holds_guardians = said & words.FAMILY and column.holds_people
    if count < 2 or holds_guardians or cells.are_flags(" ".join(column.distinct)):
        return False
    if said & headings.YEARS and not said & (BIRTH | {"graduation"}):
        may_be_marks = column.share(str.isdigit) > 0.5 or said & {"grade", "grades"}
        return len(rows) > LARGEST_CLASS or not may_be_marks
    if said & CLASS_TEACHERS and not said & headings.DETAILS:
        return True
    if column.field:
        return False
    is_full = len(column.values) >= 0.9 * len(column.rows)
    is_repeated = is_full and 2 * count <= len(rows) and column.share(lambda cell: cell[0].isalpha()) > 0.5
    return bool(said & headings.GROUPS) or column.holds_classes or is_repeated


def _holds_pupils(layout: Layout, column: Column) -> bool:
    own, last = layout.fields.get("first_name", layout.names[0]), layout.fields.get("last_name")
    is_other = column.field not in ("", "full_name", "last_name") or column.said & CLASS_TEACHERS
    is_sparse = 2 * len(column.values) < len(column.rows) and column.whose != headings.PUPIL
    if is_other or is_sparse or column.is_same_person(own):
        return False
    has_last_names = last or own.holds_whole_names
    if not has_last_names and column.holds_names and (column.field or not column.heading):
        return True
    # A plain "Name" was taken for half of the name, or the other half is missing.
    is_rival = last and last.field == "full_name" and re.search("(?i)name|nom", column.heading)
    if (is_rival or not has_last_names) and column.may_hold_names:
        return True
    # A heading that says "pupil" settles whose names were read, unless this one says so too.
    is_settled = own.whose == headings.PUPIL and column.whose != headings.PUPIL
    return not is_settled and column.field != "last_name" and column.holds_people


def _rare_roles(layout: Layout, rows: list[Row], column: Column) -> Iterator[Doubt]:
    """Yields a doubt about rows with an unusual code in a column such as "Type", as they may be staff."""
    usual = mode(map(column.cell, rows))
    if rare := [row for row in rows if column.cell(row) != usual]:
        params = {"text": layout.name_of(rare[0]), "role": column.cell(rare[0])}
        yield Doubt("unknown_role", [row.number for row in rare], params, column.label)


def _telling_cells(rows: list[Row], column: Column, blames_others: bool) -> Iterator[Doubt]:
    """Yields doubts about cells such as "Teacher" or "Left" in a column that was not read."""
    adults = words.STAFF if blames_others else words.STAFF | words.FAMILY | words.TITLES - {"miss", "mlle"}
    telling = {}
    for cell in set(map(column.cell, rows)):
        said = words.of(cell) if len(cell) < 30 and cell[:1].isalpha() else []
        if said and said[-1] in adults and (len(said) == 1 or said[0] in words.OF_STAFF):
            telling[cell] = "perhaps_adult"
        elif said and said[0] in words.GONE and not cells.is_whole_name(cell) and "hand" not in cell.lower():
            telling[cell] = "perhaps_left"
    for code in sorted(set(telling.values())):
        found = [row for row in rows if telling.get(column.cell(row)) == code]
        yield Doubt(code, [row.number for row in found], {"text": column.cell(found[0])}, column.label)


class OddRows:
    """Compares each pupil's row with the rest. `feet` are the rows of totals and labels, which end a list."""

    def __init__(self, layout: Layout, entries: list[Entry], feet: list[int]) -> None:
        self.layout, self.entries = layout, entries
        rows = [layout.rows[entry.row] for entry in entries]
        names = [entry.name for entry in entries]
        whole = {row.number: layout.value(row, "full_name") for row in rows}
        last = entries[-LONGEST_FOOT:]
        self.foot = min((row for row in feet if last and row > last[0].row), default=math.inf)
        self.usual_length = median_low(map(cells.count_names, names or [""]))
        self.are_whole = 2 * sum(bool(entry.last_name) for entry in entries) > len(entries)
        self.with_comma = sum("," in name for name in whole.values())
        self.in_capitals = sum(map(_ends_in_capitals, entries))
        self.opening_in_capitals = {row for row, name in whole.items() if naming.opens_in_capitals(name)}
        self.apart = _set_apart(layout, rows)
        self.older = _older(layout, rows)
        # A word such as "Pupil" that stands in for a name on every row sets none apart.
        self.stand_ins = words.PUPILS.intersection(*map(words.of, names)) if len(names) > 1 else set()

    def doubts(self) -> Iterator[Doubt]:
        """Yields one doubt for each row that may be an adult, a leaver, no name or a miscut name."""
        for entry in self.entries:
            row, note = self.layout.rows[entry.row], entry.left_out
            said = [word for word in words.of(entry.name) if word not in self.stand_ins]
            if cells.is_titled(entry.name) or entry.row in self.older:
                yield self.layout.doubt("perhaps_adult", row)
            elif words.GONE.intersection(words.of(note)) and "hand" not in note.lower():
                yield self.layout.doubt("perhaps_left", row)
            elif _reads_as_no_name(entry, said) or self._stands_apart(entry):
                yield self.layout.doubt("perhaps_not_a_name", row)
            elif {"and", "et"} & set(said[1:-1]) or self._is_miscut(entry) or self._is_turned(entry):
                yield self.layout.doubt("odd_name", row)

    def _stands_apart(self, entry: Entry) -> bool:
        """Whether a row lacks what the pupils' rows have, or lies where a list has other things."""
        if entry.row in self.apart:
            return True
        if cells.is_first_name(entry.name):
            return False
        is_placed = entry.outside_id or self.layout.value(self.layout.rows[entry.row], "class_name")
        is_lone = self.are_whole and not entry.last_name and not is_placed
        # A template says the same of both names, in a row under the header.
        is_sample = entry.first_name == entry.last_name and bool(entry.left_out or entry is self.entries[0])
        return is_lone or is_sample or (entry.row > self.foot and not entry.class_names)

    def _is_miscut(self, entry: Entry) -> bool:
        """Whether a name seems to hold a note, or was cut by a comma or capitals that the others lack."""
        pieces, count = entry.name.split(), len(self.entries)
        # In "Ed Poe Foster Care", two words of a note would pass for names.
        is_long = cells.count_names(entry.name) > 3 > self.usual_length
        if not all(map(_is_fit, pieces)) or (is_long and not cells.is_first_name(pieces[1])):
            return True
        has_comma = "," in self.layout.name_of(self.layout.rows[entry.row])
        has_extra = entry.was_split and " " in (entry.last_name if has_comma else entry.first_name)
        has_lone_capitals = _ends_in_capitals(entry) and self.in_capitals == 1 < count
        return has_extra and (has_lone_capitals or (has_comma and 2 * self.with_comma < count))

    def _is_turned(self, entry: Entry) -> bool:
        """Whether the names may be exchanged. Where few rows open in capitals, those may mark either name."""
        text, count = self.layout.name_of(self.layout.rows[entry.row]), len(self.entries)
        is_rare = entry.row in self.opening_in_capitals and 2 * len(self.opening_in_capitals) <= count
        if not is_rare or "," in text or cells.is_first_name(entry.name):
            return False
        by_capitals = text.startswith(entry.last_name) and 2 * self.in_capitals <= count
        return by_capitals or cells.is_first_name(entry.last_name)


def _reads_as_no_name(entry: Entry, said: list[str]) -> bool:
    """Whether a name's words, which are `said`, are those of school life, a class or a sentence."""
    telling = TELLING if cells.is_first_name(entry.name) else words.SCHOOL
    return bool(
        (telling.intersection(said) and not said[-1].isdigit())
        or words.SCHOOL.intersection(said[:1]) - words.PUPILS
        or cells.is_class_code(entry.name)
        or (entry.first_name.istitle() and entry.last_name.islower() and entry.last_name.isalpha())
    )


def _ends_in_capitals(entry: Entry) -> bool:
    return entry.last_name.isupper() and len(entry.last_name) > 1


def _is_fit(word: str) -> bool:
    return cells.is_name_word(word) or bool(cells.NAMESAKE_MARK.fullmatch(word))


def _set_apart(layout: Layout, rows: list[Row]) -> set[int]:
    """The rows after an empty one that have nothing in the columns that every row above them fills."""
    others = [column.index for column in layout.columns if column not in layout.names]
    for place, row in enumerate(rows[1:], 1):
        if row.number - 1 not in layout.rows and not any(map(row.cell, others)):
            usual = [index for index in others if all(each.cell(index) for each in rows[:place])]
            return {each.number for each in rows[place:] if usual and not any(map(each.cell, usual))}
    return set()


def _older(layout: Layout, rows: list[Row]) -> set[int]:
    """The rows whose date of birth is an adult's, beside the others'."""
    index = next((column.index for column in layout.columns if column.said & BIRTH), None)
    dated = (row for row in rows if re.search(r"\d{4}", row.cell(index)))
    years = {row.number: day.year for row in dated if (day := roles.read_date(row.cell(index)))}
    usual = median_high(years.values() or [0])
    return {number for number, year in years.items() if year < usual - ADULT_YEARS}


def repeats(layout: Layout, roster: Roster) -> None:
    """Doubts the rows that may be one child. Rows that differ only in their guardian become one."""
    rows, by_name = layout.rows, defaultdict(list)
    for entry in roster.entries:
        if not entry.outside_id:
            by_name[name_key(entry.name)].append(entry)
    groups = [group for group in by_name.values() if len(group) > 1]
    births = [column.index for column in layout.columns if column.said & BIRTH]
    adults = [column.index for column in layout.unread if column.said & GUARDIANS]
    is_habit = len(groups) > 1 and 5 * len(groups) >= len(by_name)
    for group in groups:
        alike = defaultdict(list)
        for entry in group:
            born = tuple(map(rows[entry.row].cell, births))
            # In a list that repeats few names, a namesake in another class is another child.
            classes = () if any(born) or (is_habit and not adults) else tuple(entry.class_names)
            alike[born, classes].append(entry)
        for first, *rest in alike.values():
            by_guardian = len({tuple(map(rows[each.row].cell, adults)) for each in (first, *rest)}) > 1
            is_one_class = all(each.class_names == first.class_names for each in rest)
            merges = by_guardian and first.last_name and is_one_class
            if merges:
                roster.skipped |= {each.row: "repeated" for each in rest}
            if rest and not (merges and (is_habit or births)):
                numbers = [each.row for each in (first, *rest)]
                code = "read_as_one" if merges else "perhaps_repeated"
                roster.doubts.append(Doubt(code, numbers, {"text": first.name}, layout.names[0].label))
    roster.entries = [entry for entry in roster.entries if entry.row not in roster.skipped]


def garbled(layout: Layout, roster: Roster) -> Iterator[Doubt]:
    """Yields a doubt about the encoding, if a name, a class or a heading holds what names do not."""
    texts = {layout.header.number: layout.header.cells} if layout.header else {}
    texts |= {each.row: [layout.name_of(layout.rows[each.row])] for each in roster.errors}
    texts |= {each.row: [layout.name_of(layout.rows[each.row]), *each.class_names] for each in roster.entries}
    found = {row: text for row, own in texts.items() for text in own if plain_text.GARBLED.search(text)}
    if found:
        params = {"text": found[min(found)][:100]}
        yield Doubt("encoding", sorted(found), params, choices=list(plain_text.ENCODINGS))


def other_schools(schools: dict[int, list[str]], column: str | None) -> Iterator[Doubt]:
    """Yields a doubt about the rows of other schools than the commonest, taken to be the importer's.

    `schools` gives each row's schools.
    """
    names = [name for name, _ in Counter(name for own in schools.values() for name in own).most_common()]
    if others := [number for number, own in schools.items() if own and names[0] not in own]:
        text = ", ".join(name[:80] for name in names[:10])
        yield Doubt("several_schools", others, {"text": text}, column, names[:MOST_SCHOOLS])


def odd_classes(layout: Layout, entries: list[Entry]) -> Iterator[Doubt]:
    """Yields doubts about pupils with no class, and classes that look like dates, misspellings or people."""
    if "class_name" not in layout.fields:
        yield from _classes_in_notes(layout, entries)
        return
    label = layout.fields["class_name"].label
    members = defaultdict(list)
    for entry in entries:
        for name in entry.class_names or [""]:
            members[name].append(entry.row)
    classless = members.pop("", [])
    if classless and members:
        yield Doubt("no_class", classless, {}, label)
    spellings: dict[str, str] = {}
    for name, numbers in sorted(members.items(), key=_usual_first):
        usual = spellings.setdefault(words.squash(name), name)
        if cells.DATE.search(name) or SPOILT_CLASS.fullmatch(name):
            yield Doubt("class_is_a_date", numbers, {"text": name}, label)
        elif name_key(usual) != name_key(name) or not words.squash(name) or _has_note(name, members):
            yield Doubt("odd_class", numbers, {"text": name}, label)
    # With one pupil each, they may be people.
    are_lone = all(len(numbers) == 1 for numbers in members.values())
    if are_lone and len(members) > (2 if all(map(cells.is_first_name, members)) else 7):
        yield Doubt("odd_class", [], {"text": ", ".join(list(members)[:3])}, label)


def _usual_first(item: tuple[str, list[int]]) -> tuple[bool, int, int]:
    """Orders a class's spellings: those with no stray mark, then the commonest, then the shortest."""
    name, rows = item
    return not (name[0].isalnum() and name[-1].isalnum()), -len(rows), len(name)


def _has_note(name: str, known: dict[str, list[int]]) -> bool:
    """Whether a class's name is a known one with a note added, as "Oak (from May)" is beside "Oak"."""
    bare = cells.part_note(name, is_whole=False).name
    return bare != name and bare in known


def _classes_in_notes(layout: Layout, entries: list[Entry]) -> Iterator[Doubt]:
    noted = contents.column_of([entry.left_out for entry in entries if cells.is_class_name(entry.left_out)])
    if len(noted.distinct) > 1 and not any(entry.class_names for entry in entries):
        label = layout.names[0].label
        yield Doubt("unused_classes", [], {"column": label, "text": noted.quoted}, label)

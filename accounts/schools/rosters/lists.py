"""Reading the pupils out of a table of people."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import (
    cells,
    checks,
    contents,
    dates,
    delimited,
    encodings,
    headings,
    notes,
    reshaping,
    roles,
    sections,
    unused,
    words,
)
from accounts.schools.rosters.columns import Layout, lay_out
from accounts.schools.rosters.naming import Naming
from accounts.schools.rosters.records import (
    MAX_ROSTER_PUPILS,
    Choices,
    Doubt,
    Entry,
    Roster,
    Row,
    RowError,
    Table,
)

MAX_CLASSES_A_PUPIL = 50
TITLE = re.compile(
    r"\b(class|classe|list|liste|roster|register|year|grade|room|school|ecole|pupils|students|eleves|teacher"
    r"|export\w*|report|generated|cp|c[em][12]|20\d\d|mrs?|ms|mme|term)\b|:$|^#|^\d ?[a-z]$"
    r"|^(miss|madame|monsieur|mlle|maitresse) \w"
)
FOOTER = re.compile(
    r"(grand |sous-)?(totals?|effectifs?|count:? \d+|nombre d'eleves|number of \w+|page \d|printed|generated"
    r"|average$|moyenne$|points possible|manual posting"
    r"|exported|imprime le|edite le|end of)\b|\d+ (pupils|students|children|eleves|rows|records)\b|# "
    r"|(boys|girls|filles|garcons) ?([:(=] ?)?\d*\)?$|\d+ (boys|girls|filles|garcons)\b"
)
CLASS_TITLE = re.compile(r"(cp|c[em][12])\b|(year|grade|class|classe|room) ?(\d|:)")
# Longer text is never names that run on.
LONGEST_PASTE = 50_000
# How many of the rows that are no pupil a preview offers for correction, those in error first.
MOST_DRAFTS = 2000


@dataclass(frozen=True)
class Links:
    """What a zip's other files say, by outside id. `pupils` is None if they give no roles.

    Among a pupil's `classes`, None stands for one that the zip does not describe.
    """

    pupils: Container[str] | None = None
    classes: Mapping[str, list[str | None]] = field(default_factory=dict)
    gone: Container[str] = ()
    schools: Mapping[str, list[str]] = field(default_factory=dict)
    # By a school's id. Empty for a district, or anything else that is no school.
    school_names: Mapping[str, str] = field(default_factory=dict)


def read_text(data: bytes, choices: Choices, links: Links | None = None) -> Roster:
    text, doubts = encodings.read(data, choices.encoding)
    is_paste = len(text) < LONGEST_PASTE and not (links or choices.columns or choices.header_row)
    if is_paste and (run_on := reshaping.one_a_line(text)):
        table = Table(delimited.filled([line] for line in run_on[0].split("\n")))
        doubts += run_on[1]
    else:
        table = delimited.read(text)
    roster = read(table, choices, links)
    roster.doubts[:0] = doubts
    return roster


def read(table: Table, choices: Choices, links: Links | None = None) -> Roster:
    if not table.rows:
        raise Refusal("roster_no_pupils")
    table, across = (table, []) if choices.columns or choices.header_row else reshaping.turned(table)
    layout, mended = reshaping.rejoined(lay_out(table, choices), table)
    roster = _Reader(reshaping.filled_down(layout), table, choices, links or Links()).read()
    roster.doubts[:0] = across + mended
    return roster


class _Reader:
    def __init__(self, layout: Layout, table: Table, choices: Choices, links: Links) -> None:
        self.layout, self.table, self.choices, self.links = layout, table, choices, links
        self.roster = Roster(
            columns={name: layout.labels[index] for name, index in layout.indexes.items()},
            ignored_columns=[label for index, label in enumerate(layout.labels) if self._is_ignored(index)],
            header_row=layout.header.number if layout.header else None,
        )
        self.above = [row for row in table.rows if row.number < (self.roster.header_row or 0)]
        self.class_cells = {layout.value(row, "class_name") for row in layout.body}
        self.lists_classes = layout.is_headed("class_name", headings.CLASS_LISTS)
        self.naming = Naming(layout, choices.name_order)
        self.titles = set() if layout.header else self._titles()
        is_unsaid = not ("class_name" in layout.indexes or "class_name" in choices.columns or links.classes)
        self.class_titles = sections.class_titles(layout, self.above) if is_unsaid else {}
        self.title_rows = sorted(self.class_titles)
        self.ends = dates.Ends([layout.value(row, "end_date") for row in layout.body], choices.today)
        self.says_pupil = any(map(roles.is_pupil, {layout.value(row, "role") for row in layout.body}))
        self.is_export = layout.is_headed("outside_id", "sourcedid")
        self.by_id: dict[str, Entry] = {}
        self.by_role: dict[str, Doubt] = {}
        # Why the rows now being read are no pupils, after a title such as "Staff".
        self.section: str | None = None
        self.feet: list[int] = []

    def read(self) -> Roster:
        layout, roster = self.layout, self.roster
        self._skip_rows_above()
        for row in layout.body:
            self._take(row)
            if len(roster.entries) + len(roster.errors) > MAX_ROSTER_PUPILS:
                raise Refusal("roster_too_long", limit=MAX_ROSTER_PUPILS)
        if not roster.entries and not roster.errors:
            is_unknown = self.choices.school and "other_school" in roster.skipped.values()
            raise Invalid("school", "unknown_school") if is_unknown else Refusal("roster_no_pupils")
        self._warn()
        self._doubt()
        roster.ids_are_a_count = self._ids_are_a_count()
        listed = {entry.row for entry in roster.entries}
        others = [row for row in self.above + layout.body if row.number not in listed]
        others.sort(key=lambda row: row.number in roster.skipped)
        roster.drafts = {row.number: self._draft(row) for row in others[:MOST_DRAFTS]}
        return roster

    def _warn(self) -> None:
        layout, roster = self.layout, self.roster
        if self.is_export and "role" not in layout.indexes and self.links.pupils is None:
            roster.warnings.append("no_roles")
            roster.doubts.append(Doubt("no_roles", []))
        if "class_name" in layout.indexes and len({bool(each.class_names) for each in roster.entries}) > 1:
            roster.warnings.append("some_without_class")
        if self.ends.are_all_past:
            roster.warnings.append("all_ended")

    def _doubt(self) -> None:
        layout, roster = self.layout, self.roster
        rows = {row.number: row for row in layout.body}
        checks.repeats(layout, roster, rows)
        own = [rows[entry.row] for entry in roster.entries]
        has_classes = any(entry.class_names for entry in roster.entries)
        doubted = {number for doubt in roster.doubts if doubt.code == "note_in_name" for number in doubt.rows}
        roster.doubts += [
            each
            for each in checks.odd_rows(layout, roster.entries, rows, self.feet)
            if each.rows[0] not in doubted
        ]
        roster.doubts += checks.odd_classes(layout, roster.entries)
        roster.doubts += unused.doubts(layout, own, self.choices, has_classes)
        roster.doubts += self.naming.doubts
        if not self.choices.hidden_rows and (
            hidden := [row for row in own if row.number in self.table.hidden]
        ):
            text = ", ".join(map(layout.name_of, hidden[:3]))
            roster.doubts.append(Doubt("hidden_rows", [row.number for row in hidden], {"text": text}))
        schools = {row.number: self._schools(row) for row in own}
        sizes = Counter(name for names in schools.values() for name in names)
        names = [name for name, _ in sizes.most_common()]
        if others := [number for number, own in schools.items() if own and names[0] not in own]:
            params = {"text": ", ".join(name[:80] for name in names[:10])}
            roster.doubts.append(
                Doubt("several_schools", others, params, roster.columns.get("school"), names)
            )

    def _skip_rows_above(self) -> None:
        self.roster.skipped = {row.number: "heading" for row in self.above}
        named = [row for row in self.above if notes.is_whole_name(self.layout.name_of(row))]
        if len(named := [row for row in named if not headings.is_titled(self.layout.name_of(row))]) > 1:
            for row in named:
                self._doubt_row("left_out", row)

    def _ids_are_a_count(self) -> bool:
        if self.links.classes or self.layout.is_headed("outside_id", "sourcedid sisid personid"):
            return False
        # Children who have left leave gaps.
        count = {str(number) for number in range(1, 2 * len(self.layout.body) + 1)}
        return bool(self.by_id) and self.by_id.keys() <= count

    def _take(self, row: Row) -> None:
        roster = self.roster
        try:
            if reason := self._as_title(row) or self._as_record(row) or self._as_name(row):
                roster.skipped[row.number] = reason
                return
            entry = self._entry(row)
            first = self.by_id.setdefault(entry.outside_id, entry) if entry.outside_id else entry
            if first is entry:
                roster.entries.append(entry)
            elif name_key(f"{first.first_name} {first.last_name}") == name_key(
                f"{entry.first_name} {entry.last_name}"
            ):
                first.class_names = distinct(first.class_names + entry.class_names)
                roster.skipped[row.number] = "repeated"
            else:
                raise Refusal("repeated_id", other=first.row)
        except Refusal as error:
            roster.errors.append(RowError(row.number, error.code, error.params))

    def _doubt_row(self, code: str, row: Row, **params: str) -> None:
        params = {"text": self.layout.name_of(row)[:100], **params}
        self.roster.doubts.append(Doubt(code, [row.number], params, self.layout.name_label))

    def _is_ignored(self, index: int) -> bool:
        header = self.layout.header
        is_used = any(row.cell(index) for row in ([header] if header else []) + self.layout.body[:100])
        return is_used and index not in self.layout.indexes.values()

    def _titles(self) -> set[int]:
        """The opening rows of a bare list that name the list and not a child."""
        body = self.layout.body[: headings.SEARCHED_ROWS]
        titles = list(
            takewhile(
                lambda row: _is_title(self.naming.untitled(self.layout.name_of(row)) or " ".join(row.cells)),
                body,
            )
        )
        return {row.number for row in titles} if len(titles) < len(body) else set()

    def _as_title(self, row: Row) -> str | None:
        """Why to skip a row that is about the list, and about nobody on it."""
        layout, name = self.layout, self.layout.name_of(row)
        if roles.is_adult(layout.value(row, "role")):
            return None
        filled = [cell for cell in row.cells if cell]
        if row.number in self.class_titles:
            self.section = None
            return "heading"
        if row.number in self.titles:
            if headings.is_titled(name) and notes.is_name(name) and not self.class_titles:
                self._doubt_row("left_out", row)
            return "heading"
        if sections.is_summary(name or filled[0]):
            # A gradebook sorts its "Student, Test" among the pupils.
            self.feet += [] if "test" in name.lower() else [row.number]
            return "heading"
        if sections.repeats_header(layout, row) or self._is_footer(filled):
            return "heading"
        if self.roster.entries and len(filled) == 1 and (section := sections.section_of(filled[0])):
            self.section = section
            return "heading"
        if self._is_second_header(row):
            return "heading"
        if len(filled) == 1 and CLASS_TITLE.match(name_key(filled[0])) and "class_name" not in layout.indexes:
            # Passing over it would put the children below it in the wrong class.
            raise Refusal("not_a_name")
        if "class_name" in layout.indexes and len(filled) == 1 and sections.class_title(row):
            return "heading"
        if any(name_key(row.cell(index)) in words.POSTS for index in layout.name_indexes):
            reason: str | None = "not_a_pupil"
        else:
            reason = sections.labelled(" ".join(filled[:2]) if filled[0].endswith(":") else name or filled[0])
        if reason:
            self.feet.append(row.number)
        return reason

    def _is_footer(self, filled: list[str]) -> bool:
        worded = [cell for cell in filled if not cell.isdigit()]
        return bool(worded) and all(FOOTER.match(name_key(cell)) for cell in worded)

    def _is_second_header(self, row: Row) -> bool:
        layout = self.layout
        name = layout.name_of(row)
        if not layout.header or "(" in name or not headings.score(Row(0, [name])):
            return False
        if self.roster.entries and len(layout.header.cells) > 1:
            self._doubt_row("another_table", row)
        return True

    def _as_record(self, row: Row) -> str | None:
        """Why to skip a row for what its other cells, or a zip's other files, say."""
        layout, header = self.layout, self.layout.header
        given_id = layout.value(row, "outside_id")
        if header and self.table.delimited and any(row.cells[len(header.cells) :]):
            raise Refusal("extra_cells")
        if self.choices.hidden_rows == "skip" and row.number in self.table.hidden:
            return "hidden"
        if (
            roles.is_gone(layout.value(row, "status"))
            or roles.is_no(layout.value(row, "enabled"))
            or self.ends.has_passed(layout.value(row, "end_date"))
            or given_id in self.links.gone
        ):
            return "not_active"
        if self.choices.school and name_key(self.choices.school) not in map(name_key, self._schools(row)):
            return "other_school"
        if self.links.pupils is not None:
            return None if given_id in self.links.pupils else "not_a_pupil"
        if "role" in layout.indexes and not roles.is_pupil(role := layout.value(row, "role")):
            return self._as_role(row, role)
        # A printed form has numbered lines to spare.
        return "no_name" if re.fullmatch(r"\d{1,3}[.)]?", "".join(row.cells)) else None

    def _as_role(self, row: Row, role: str) -> str | None:
        """Teachers leave a child's role empty, or fill in a classroom job."""
        if self.is_export or roles.is_adult(role):
            return "not_a_pupil"
        if roles.is_childs(role) or not (role or self.says_pupil):
            return None
        is_left_out = bool(role) and self.says_pupil
        if doubt := None if is_left_out else self.by_role.get(role):
            doubt.rows.append(row.number)
        else:
            self._doubt_row("left_out" if is_left_out else "unknown_role", row, role=role[:40])
            self.by_role[role] = self.roster.doubts[-1]
        return "not_a_pupil" if is_left_out else None

    def _as_name(self, row: Row) -> str | None:
        """Why to skip a row for what its name says."""
        text = self.layout.name_of(row)
        name, note, _ = notes.part(text)
        is_titled = headings.is_titled(name)
        noted = words.of(note)
        if words.STAFF.intersection(noted) and (
            is_titled or set(noted) <= sections.KNOWN | {"teaching", "head"}
        ):
            if not is_titled and noted == ["ta"]:  # It may mean that the child has one.
                self._doubt_row("left_out", row)
            return "not_a_pupil"
        is_sentence = len(noted) > 2 and text.startswith(f"{name} {note}") and name.split()[-1].islower()
        is_sentence = is_sentence and name[0].isupper() and not contents.is_first_name(name)
        is_alone = not any(
            cell for index, cell in enumerate(row.cells) if index not in self.layout.name_indexes
        )
        if self.section or (is_sentence and is_alone):
            if (
                not is_titled
                and notes.is_name(name)
                and (not self.section or (notes.is_whole_name(name) and not note))
            ):
                self._doubt_row("left_out", row)
            return self.section or "heading"
        return None

    def _schools(self, row: Row) -> list[str]:
        cell = self.layout.value(row, "school")
        listed = cell.split(",") if self.is_export else [cell]
        ids = self.links.schools.get(self.layout.value(row, "outside_id"), listed)
        return [name for each in ids if (name := self.links.school_names.get(each.strip(), each.strip()))]

    def _entry(self, row: Row) -> Entry:
        entry, is_sure = self.naming.entry(row)
        given_id = self.layout.value(row, "outside_id")
        if None in self.links.classes.get(given_id, []):
            raise Refusal("undescribed_class")
        entry.class_names = distinct([cells.checked(name) for name in self._class_names(row)])
        entry.first_name, entry.last_name = cells.person(entry.first_name, entry.last_name)
        entry.outside_id = cells.outside_id(given_id)
        if not is_sure:
            self._doubt_row("note_in_name", row, note=entry.left_out[:100])
        return entry

    def _class_names(self, row: Row) -> list[str]:
        listed = cells.class_names(self.layout.value(row, "class_name"), self.lists_classes, self.class_cells)
        linked = self.links.classes.get(self.layout.value(row, "outside_id"), [])
        titled = self.title_rows[: bisect(self.title_rows, row.number)][-1:]
        return [name for name in (*listed, *linked, *map(self.class_titles.get, titled)) if name]

    def _draft(self, row: Row) -> Entry:
        """A row that is no pupil, as it would stand if a person said that it is one."""
        try:
            entry, _ = self.naming.entry(row)
        except Refusal:
            entry = Entry(row.number, self.layout.name_of(row), "", [])
        entry.class_names = self._class_names(row)[:MAX_CLASSES_A_PUPIL]
        with suppress(Refusal):
            given_id = cells.outside_id(self.layout.value(row, "outside_id"))
            entry.outside_id = "" if given_id in self.by_id or self.roster.ids_are_a_count else given_id
        return entry


def _is_title(line: str) -> bool:
    """Neither a note nor the year of a birth date makes a title of a whole name."""
    name = notes.part(line).name
    is_whole = " " in name and (name.islower() or not name.split()[-1].islower())
    return bool(TITLE.search(name_key(name if is_whole else line)))


def distinct(class_names: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in class_names:
        names.setdefault(name_key(name), name)
        if len(names) > MAX_CLASSES_A_PUPIL:
            raise Refusal("in_too_many_classes", limit=MAX_CLASSES_A_PUPIL)
    return list(names.values())

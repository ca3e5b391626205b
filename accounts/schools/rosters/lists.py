"""Reading the pupils out of a table of people, or out of a list that a person has corrected."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, doubts, plain_text, records, reshaping, words
from accounts.schools.rosters.columns import SECOND_LAST_NAME, YEAR, Layout, lay_out
from accounts.schools.rosters.naming import Naming
from accounts.schools.rosters.records import Choices, Doubt, Entry, Links, Roster, Row, RowError, Table
from accounts.schools.rosters.skipping import Skipper

MAX_CLASSES_A_PUPIL = 50
NO_NAMES = ("roster_no_names", "roster_no_header")
# Longer text is never names that run on.
LONGEST_PASTE = 50_000
# How many of the rows that are no pupil a preview offers for correction, those in error first.
MOST_DRAFTS = 2000
CLASS_IDS = {"classid", "sectionid", "sectionsisid", "classsourcedid", "identifiantclasse", "idclasse"}
# These suspect a slip of someone's hand, which a school system does not make.
TYPISTS_DOUBTS = {"perhaps_not_a_name", "odd_name", "note_in_name", "no_class", "odd_class"}
# A zip's layout is fixed, so these are all that a sync of one can doubt in its file of people.
EXPORTS_DOUBTS = {"several_schools", "no_roles", "left_out", "unknown_role"}


def read_text(data: bytes, choices: Choices, links: Links | None = None) -> Roster:
    text, is_assumed = plain_text.decode(data, choices.encoding)
    is_paste = len(text) < LONGEST_PASTE and not (links or choices.columns or choices.header_row)
    run_on = reshaping.one_a_line(text) if is_paste else None
    table, guesses = run_on or (plain_text.read(text), [])
    try:
        roster = read(table, choices, links, is_assumed)
    except Refusal as refusal:
        # Garbled headings are no headings.
        if is_assumed and refusal.code in NO_NAMES and plain_text.GARBLED.search(text):
            raise Refusal("roster_bad_encoding") from None
        raise
    roster.doubts[:0] = guesses
    if choices.sync and table.is_cut_off and not links:
        roster.doubts.append(Doubt("cut_off", []))
    return roster


def read(table: Table, choices: Choices, links: Links | None = None, is_assumed: bool = False) -> Roster:
    """Reads a table. `is_assumed` says that its text was only assumed to be in Windows-1252."""
    if not table.rows:
        raise Refusal("roster_no_pupils")
    if all(cell in ("", cells.FAILED) for row in table.rows for cell in row.cells):
        raise Refusal("roster_no_values")
    table, across = (table, []) if choices.columns or choices.header_row else reshaping.turned(table)
    layout = lay_out(table, choices)
    mended = reshaping.mend(layout)
    roster = _Reader(layout, links).read()
    roster.doubts[:0] = across + mended
    if is_assumed or (links and links.is_assumed):
        roster.doubts[:0] = doubts.garbled(layout, roster)
    return roster


class _Reader:
    """Makes each row of a table a pupil, an error or a skipped row, and then gathers the doubts."""

    def __init__(self, layout: Layout, links: Links | None) -> None:
        self.layout, self.choices, self.links = layout, layout.choices, links or Links()
        self.is_in_zip = links is not None
        self.roster = Roster(header_row=layout.header.number if layout.header else None)
        self.class_cells = {layout.value(row, "class_name") for row in layout.body}
        self.lists_classes = layout.is_headed("class_name", words.listed("class_lists"))
        self.naming = Naming(layout)
        self.skipper = Skipper(layout, self.links, self.naming.untitled)
        self.by_id: dict[str, Entry] = {}

    def read(self) -> Roster:
        layout, roster = self.layout, self.roster
        if self.choices.sync and "outside_id" not in layout.fields:
            raise Refusal("roster_no_ids")
        self._name_columns()
        self._skip_rows_above()
        for row in layout.body:
            self._take(row)
            if len(roster.entries) + len(roster.errors) > records.MAX_ROSTER_PUPILS:
                raise Refusal("roster_too_long", limit=records.MAX_ROSTER_PUPILS)
        if not roster.entries and not roster.errors:
            self._require_changes()
        self._warn()
        self._doubt()
        self._find_class_ids()
        if self.choices.sync:
            roster.export = self._export()
        listed = {entry.row for entry in roster.entries}
        others = [row for row in layout.above + layout.body if row.number not in listed]
        others.sort(key=lambda row: row.number in roster.skipped)
        roster.drafts = {row.number: self._draft(row) for row in others[:MOST_DRAFTS]}
        return roster

    def _name_columns(self) -> None:
        layout, roster = self.layout, self.roster
        for field, column in layout.fields.items():
            if field not in (SECOND_LAST_NAME, YEAR):
                roster.columns[field] = column.label
        filled = (each for each in layout.unread if each.heading or any(map(each.cell, layout.body[:100])))
        roster.ignored_columns = [column.label for column in filled]

    def _require_changes(self) -> None:
        """Refuses a file with no pupils, unless it is a sync's and may be only about others or leavers."""
        choices, reasons = self.choices, set(self.roster.skipped.values())
        is_remembered = self.links.is_delta and choices.is_own_school
        if choices.school and "other_school" in reasons and not is_remembered:
            raise Invalid("school", "unknown_school")
        if not (choices.sync and (self.links.is_delta or "not_active" in reasons)):
            raise Refusal("roster_no_pupils")

    def _find_class_ids(self) -> None:
        """Reads a column such as "Class ID" beside the classes' names, if each has one id of its own."""
        rows, unread = self.layout.rows, self.layout.unread
        index = next((column.index for column in unread if words.squash(column.heading) in CLASS_IDS), None)
        found = {
            records.ListedClass(entry.class_names[0], outside_id=given)
            for entry in self.roster.entries
            if (given := rows[entry.row].cell(index)) and len(entry.class_names) == 1
        }
        ids = {cells.plain_id(each.outside_id) for each in found}
        # Numbers from 1 may only count this list's classes.
        if "1" not in ids and len(found) == len(ids) == len({each.title for each in found}):
            self.roster.classes = {name_key(each.title): each for each in sorted(found)}

    def _export(self) -> records.Export:
        layout, rows, links = self.layout, self.layout.rows, self.links
        own = {each for entry in self.roster.entries for each in self.skipper.schools(rows[entry.row])}
        own = {each for each in own if links.school_names.get(each, each)}
        own = {each for each in own if links.is_wanted([each], self.choices)}
        export = records.Export(self.choices.today, school=own.pop() if len(own) == 1 else "")
        for number, reason in self.roster.skipped.items():
            if reason in ("not_active", "not_a_pupil", "other_school"):
                name = layout.name_of(rows[number]) if reason == "not_active" else None
                export.gone[layout.value(rows[number], "outside_id")] = name
        return export

    def _warn(self) -> None:
        layout, roster = self.layout, self.roster
        if self.skipper.is_export and "role" not in layout.fields and self.links.pupils is None:
            roster.warnings.append("no_roles")
            roster.doubts.append(Doubt("no_roles", []))
        if "class_name" in layout.fields and len({bool(each.class_names) for each in roster.entries}) > 1:
            roster.warnings.append("some_without_class")
        if self.skipper.ends.are_all_past:
            roster.warnings.append("all_ended")

    def _doubt(self) -> None:
        layout, roster = self.layout, self.roster
        doubts.repeats(layout, roster)
        own = [layout.rows[entry.row] for entry in roster.entries]
        noted = {doubt.rows[0] for doubt in roster.doubts if doubt.code == "note_in_name"}
        odd = doubts.OddRows(layout, roster.entries, self.skipper.feet).doubts()
        roster.doubts += [doubt for doubt in odd if doubt.rows[0] not in noted]
        roster.doubts += doubts.odd_classes(layout, roster.entries)
        roster.doubts += doubts.unread_columns(layout, roster.entries)
        roster.doubts += self.naming.doubts + self.skipper.doubts
        hidden = [row for row in own if row.number in layout.table.hidden]
        if hidden and not self.choices.hidden_rows:
            text = ", ".join(map(layout.name_of, hidden[:3]))
            roster.doubts.append(Doubt("hidden_rows", [row.number for row in hidden], {"text": text}))
        names = self.links.school_names
        schools = {
            row.number: [name for each in self.skipper.schools(row) if (name := names.get(each, each))]
            for row in own
        }
        if not (self.links.is_delta and self.choices.is_own_school):
            roster.doubts += doubts.other_schools(schools, roster.columns.get("school"))
        if self.choices.sync and self.is_in_zip:
            roster.doubts = [doubt for doubt in roster.doubts if doubt.code in EXPORTS_DOUBTS]
        elif self.choices.sync:
            roster.doubts = [doubt for doubt in roster.doubts if doubt.code not in TYPISTS_DOUBTS]

    def _skip_rows_above(self) -> None:
        self.roster.skipped = {row.number: "heading" for row in self.layout.above}
        names = ((row, self.layout.name_of(row)) for row in self.layout.above)
        named = [row for row, name in names if cells.is_whole_name(name) and not cells.is_titled(name)]
        if len(named) > 1:
            self.roster.doubts += [self.layout.doubt("left_out", row) for row in named]

    def _take(self, row: Row) -> None:
        roster = self.roster
        try:
            if reason := self.skipper.reason(row):
                roster.skipped[row.number] = reason
                return
            entry = self._entry(row)
            first = self.by_id.setdefault(entry.outside_id, entry) if entry.outside_id else entry
            if first is entry:
                roster.entries.append(entry)
            elif name_key(first.name) == name_key(entry.name):
                first.class_names = _distinct(first.class_names + entry.class_names)
                roster.skipped[row.number] = "repeated"
            else:
                raise Refusal("repeated_id", other=first.row)
        except Refusal as error:
            roster.errors.append(RowError(row.number, error.code, error.params))

    def _entry(self, row: Row) -> Entry:
        entry, is_sure = self.naming.entry(row)
        given_id = self.layout.value(row, "outside_id")
        if None in self.links.classes.get(given_id, []):
            raise Refusal("undescribed_class")
        entry.class_names = _distinct([cells.checked(name) for name in self._class_names(row)])
        entry.first_name, entry.last_name = cells.person(entry.first_name, entry.last_name)
        entry.outside_id = cells.outside_id(given_id)
        if not is_sure:
            self.roster.doubts.append(self.layout.doubt("note_in_name", row, note=entry.left_out[:100]))
        return entry

    def _class_names(self, row: Row) -> list[str]:
        layout = self.layout
        listed = cells.class_names(layout.value(row, "class_name"), self.lists_classes, self.class_cells)
        listed = [_with_year(name, layout.value(row, YEAR)) for name in listed]
        linked = self.links.classes.get(layout.value(row, "outside_id"), [])
        return [name for name in (*listed, *linked, self.skipper.class_above(row)) if name]

    def _draft(self, row: Row) -> Entry:
        """Builds the entry that a skipped or faulty row would give, for a person to correct."""
        try:
            entry, _ = self.naming.entry(row)
        except Refusal:
            entry = Entry(row.number, self.layout.name_of(row), "", [])
        entry.class_names = self._class_names(row)[:MAX_CLASSES_A_PUPIL]
        with suppress(Refusal):
            given_id = cells.outside_id(self.layout.value(row, "outside_id"))
            entry.outside_id = "" if given_id in self.by_id else given_id
        return entry


def _with_year(name: str, year: str) -> str:
    """Puts a year such as "1º" before a class such as "A", unless the class's name has it already."""
    if year.lower() in cells.NO_VALUE:
        return name
    has_year = len(name) > 1 and (re.search(r"\d", name) or words.of(name)[:1] == words.of(year)[:1])
    return name if has_year else f"{year} {name}"


def _distinct(class_names: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in class_names:
        names.setdefault(name_key(name), name)
        if len(names) > MAX_CLASSES_A_PUPIL:
            raise Refusal("in_too_many_classes", limit=MAX_CLASSES_A_PUPIL)
    return list(names.values())


def read_corrected(body: Mapping[str, Any], choices: Choices) -> Roster:
    """Checks a preview that a person has corrected and sent back."""
    roster, pupils = Roster(), body["pupils"]
    if choices.sync:
        if body.get("changes_only"):
            raise Refusal("roster_corrected_delta")
        if not any(pupil.get("outside_key") for pupil in pupils):
            raise Refusal("roster_no_ids")
        roster.export = records.Export(choices.today)
    titles = {each["outside_key"]: each["name"] for each in body.get("classes", []) if "outside_key" in each}
    for key, title in titles.items():
        roster.classes[name_key(title)] = records.ListedClass(title, outside_key=key)
    rows: set[int] = set()
    claimed: dict[str, int] = {}
    for place, pupil in enumerate(pupils):
        first, last = (_named(pupil.get(field, "")) for field in ("first_name", "last_name"))
        entry = Entry(pupil.get("row", place + 1), first, last, [])
        entry.class_names = list(filter(None, pupil.get("class_names", [])))
        entry.outside_key, entry.pupil_id = pupil.get("outside_key", ""), pupil.get("pupil_id", "")
        if entry.row in rows:
            raise Invalid(f"pupils[{place}].row", "repeated_row")
        rows.add(entry.row)
        try:
            entry.first_name, entry.last_name = cells.person(first, last)
            entry.class_names = _distinct([cells.checked(name) for name in entry.class_names])
            for key in {entry.outside_key, entry.pupil_id} - {"", records.NEW}:
                if claimed.setdefault(key, entry.row) != entry.row:
                    raise Refusal("repeated_id", other=claimed[key])
            roster.entries.append(entry)
        except Refusal as error:
            roster.errors.append(RowError(entry.row, error.code, error.params))
            roster.drafts[entry.row] = entry
    return roster


def _named(text: str) -> str:
    """Tidies a name, and cuts from it only what is surely a note."""
    parted = cells.part_note(cells.tidy(text), is_whole=False)
    return parted.name if parted.is_sure else cells.tidy(text)

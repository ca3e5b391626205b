"""Reading the pupils out of a table of people, or out of a list that a person has corrected."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, checks, headings, notes, plain_text, reshaping, skipping
from accounts.schools.rosters.columns import Layout, lay_out
from accounts.schools.rosters.matching import NEW
from accounts.schools.rosters.name_order import Naming
from accounts.schools.rosters.records import (
    MAX_ROSTER_PUPILS,
    Choices,
    Doubt,
    Entry,
    Links,
    Roster,
    Row,
    RowError,
    Table,
)
from accounts.schools.rosters.skipping import Skipper

MAX_CLASSES_A_PUPIL = 50
NO_NAMES = ("roster_no_names", "roster_no_header")
# Longer text is never names that run on.
LONGEST_PASTE = 50_000
# How many of the rows that are no pupil a preview offers for correction, those in error first.
MOST_DRAFTS = 2000


def read_text(data: bytes, choices: Choices, links: Links | None = None) -> Roster:
    text, is_assumed = plain_text.decode(data, choices.encoding)
    is_paste = len(text) < LONGEST_PASTE and not (links or choices.columns or choices.header_row)
    if is_paste and (run_on := reshaping.one_a_line(text)):
        table = Table(plain_text.filled([line] for line in run_on[0].split("\n")))
        doubts = run_on[1]
    else:
        table, doubts = plain_text.read(text), []
    try:
        roster = read(table, choices, links, is_assumed)
    except Refusal as refusal:
        # Garbled headings are no headings.
        if is_assumed and refusal.code in NO_NAMES and plain_text.GARBLED.search(text):
            raise Refusal("roster_bad_encoding") from None
        raise
    roster.doubts[:0] = doubts
    return roster


def read(table: Table, choices: Choices, links: Links | None = None, is_assumed: bool = False) -> Roster:
    """Reads a table. `is_assumed` says that its text was only assumed to be in Windows-1252."""
    if not table.rows:
        raise Refusal("roster_no_pupils")
    if all(cell in ("", cells.FAILED) for row in table.rows for cell in row.cells):
        raise Refusal("roster_no_values")
    table, across = (table, []) if choices.columns or choices.header_row else reshaping.turned(table)
    layout, mended = reshaping.rejoined(lay_out(table, choices), table)
    layout, failed = reshaping.without_failures(reshaping.filled_down(layout))
    roster = _Reader(layout, table, choices, links or Links()).read()
    roster.doubts[:0] = across + mended + failed
    if is_assumed or (links and links.is_assumed):
        roster.doubts[:0] = checks.garbled(layout, roster)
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
        is_unsaid = not ("class_name" in layout.indexes or "class_name" in choices.columns or links.classes)
        self.class_titles = skipping.class_titles(layout, self.above) if is_unsaid else {}
        self.title_rows = sorted(self.class_titles)
        self.skipper = Skipper(layout, table, choices, links, self.naming, self.class_titles)
        self.by_id: dict[str, Entry] = {}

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
        listed = {entry.row for entry in roster.entries}
        others = [row for row in self.above + layout.body if row.number not in listed]
        others.sort(key=lambda row: row.number in roster.skipped)
        roster.drafts = {row.number: self._draft(row) for row in others[:MOST_DRAFTS]}
        return roster

    def _warn(self) -> None:
        layout, roster = self.layout, self.roster
        if self.skipper.is_export and "role" not in layout.indexes and self.links.pupils is None:
            roster.warnings.append("no_roles")
            roster.doubts.append(Doubt("no_roles", []))
        if "class_name" in layout.indexes and len({bool(each.class_names) for each in roster.entries}) > 1:
            roster.warnings.append("some_without_class")
        if self.skipper.ends.are_all_past:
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
            for each in checks.odd_rows(layout, roster.entries, rows, self.skipper.feet)
            if each.rows[0] not in doubted
        ]
        roster.doubts += checks.odd_classes(layout, roster.entries)
        roster.doubts += checks.doubts(layout, own, self.choices, has_classes)
        roster.doubts += self.naming.doubts + self.skipper.doubts
        hidden = [row for row in own if row.number in self.table.hidden]
        if hidden and not self.choices.hidden_rows:
            text = ", ".join(map(layout.name_of, hidden[:3]))
            roster.doubts.append(Doubt("hidden_rows", [row.number for row in hidden], {"text": text}))
        schools = {row.number: self.skipper.schools(row) for row in own}
        roster.doubts += checks.other_schools(schools, roster.columns.get("school"))

    def _skip_rows_above(self) -> None:
        self.roster.skipped = {row.number: "heading" for row in self.above}
        named = [row for row in self.above if notes.is_whole_name(self.layout.name_of(row))]
        if len(named := [row for row in named if not headings.is_titled(self.layout.name_of(row))]) > 1:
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
            elif name_key(f"{first.first_name} {first.last_name}") == name_key(
                f"{entry.first_name} {entry.last_name}"
            ):
                first.class_names = distinct(first.class_names + entry.class_names)
                roster.skipped[row.number] = "repeated"
            else:
                raise Refusal("repeated_id", other=first.row)
        except Refusal as error:
            roster.errors.append(RowError(row.number, error.code, error.params))

    def _is_ignored(self, index: int) -> bool:
        header = self.layout.header
        is_used = any(row.cell(index) for row in ([header] if header else []) + self.layout.body[:100])
        return is_used and index not in self.layout.indexes.values()

    def _entry(self, row: Row) -> Entry:
        entry, is_sure = self.naming.entry(row)
        given_id = self.layout.value(row, "outside_id")
        if None in self.links.classes.get(given_id, []):
            raise Refusal("undescribed_class")
        entry.class_names = distinct([cells.checked(name) for name in self._class_names(row)])
        entry.first_name, entry.last_name = cells.person(entry.first_name, entry.last_name)
        entry.outside_id = cells.outside_id(given_id)
        if not is_sure:
            self.roster.doubts.append(self.layout.doubt("note_in_name", row, note=entry.left_out[:100]))
        return entry

    def _class_names(self, row: Row) -> list[str]:
        listed = cells.class_names(self.layout.value(row, "class_name"), self.lists_classes, self.class_cells)
        linked = self.links.classes.get(self.layout.value(row, "outside_id"), [])
        titled = self.title_rows[: bisect(self.title_rows, row.number)][-1:]
        return [name for name in (*listed, *linked, *map(self.class_titles.get, titled)) if name]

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


def distinct(class_names: list[str]) -> list[str]:
    names: dict[str, str] = {}
    for name in class_names:
        names.setdefault(name_key(name), name)
        if len(names) > MAX_CLASSES_A_PUPIL:
            raise Refusal("in_too_many_classes", limit=MAX_CLASSES_A_PUPIL)
    return list(names.values())


def read_corrected(pupils: Sequence[Mapping[str, Any]]) -> Roster:
    roster = Roster()
    rows: set[int] = set()
    claimed: dict[str, int] = {}
    for place, pupil in enumerate(pupils):
        first, last = (_named(pupil.get(field, "")) for field in ("first_name", "last_name"))
        entry = Entry(
            pupil.get("row", place + 1), first, last, list(filter(None, pupil.get("class_names", [])))
        )
        entry.outside_key, entry.pupil_id = pupil.get("outside_key", ""), pupil.get("pupil_id", "")
        if entry.row in rows:
            raise Invalid(f"pupils[{place}].row", "repeated_row")
        rows.add(entry.row)
        try:
            entry.first_name, entry.last_name = cells.person(first, last)
            entry.class_names = distinct([cells.checked(name) for name in entry.class_names])
            for key in {entry.outside_key, entry.pupil_id} - {"", NEW}:
                if claimed.setdefault(key, entry.row) != entry.row:
                    raise Refusal("repeated_id", other=claimed[key])
            roster.entries.append(entry)
        except Refusal as error:
            roster.errors.append(RowError(entry.row, error.code, error.params))
            roster.drafts[entry.row] = entry
    return roster


def _named(text: str) -> str:
    """Tidies a name, and cuts from it only what is surely a note."""
    parted = notes.part(cells.tidy(text), is_whole=False)
    return parted.name if parted.is_sure else cells.tidy(text)

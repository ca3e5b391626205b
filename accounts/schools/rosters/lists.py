"""Reading the pupils out of a table of people, or out of a list that a person has corrected."""

import re
from bisect import bisect
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, doubts, headings, plain_text, reshaping, skipping
from accounts.schools.rosters.columns import Layout, lay_out
from accounts.schools.rosters.matching import NEW
from accounts.schools.rosters.records import (
    MAX_ROSTER_PUPILS,
    Choices,
    Doubt,
    Entry,
    Export,
    Links,
    ListedClass,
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
CLASS_IDS = {"classid", "sectionid", "sectionsisid", "classsourcedid", "identifiantclasse", "idclasse"}
# These suspect a slip of someone's hand, which a school system does not make.
TYPISTS_DOUBTS = {"perhaps_not_a_name", "odd_name", "note_in_name", "no_class", "odd_class"}
# A zip's layout is fixed, so these are all that a sync of one can doubt in its file of people.
EXPORTS_DOUBTS = {"several_schools", "no_roles", "left_out", "unknown_role"}

CHILDS_TITLE = re.compile(r"(?i)^(master|miss|mstr)\.? (?=\S+ \S)")
# So many well-known first names in last place leave no doubt.
ENOUGH_FIRST_NAMES = 4


def read_text(data: bytes, choices: Choices, links: Links | None = None) -> Roster:
    text, is_assumed = plain_text.decode(data, choices.encoding)
    is_paste = len(text) < LONGEST_PASTE and not (links or choices.columns or choices.header_row)
    if is_paste and (run_on := reshaping.one_a_line(text)):
        table, guesses = run_on
    else:
        table, guesses = plain_text.read(text), []
    try:
        roster = read(table, choices, links, is_assumed)
    except Refusal as refusal:
        # Garbled headings are no headings.
        if is_assumed and refusal.code in NO_NAMES and plain_text.GARBLED.search(text):
            raise Refusal("roster_bad_encoding") from None
        raise
    roster.doubts[:0] = guesses
    if choices.sync and plain_text.is_cut_off(text, table.rows):
        roster.doubts.append(Doubt("cut_off", []))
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
    roster = _Reader(layout, table, choices, links).read()
    roster.doubts[:0] = across + mended + failed
    if is_assumed or (links and links.is_assumed):
        roster.doubts[:0] = doubts.garbled(layout, roster)
    return roster


class _Reader:
    """Makes each row of a table a pupil, an error or a skipped row, and then gathers the doubts."""

    def __init__(self, layout: Layout, table: Table, choices: Choices, links: Links | None) -> None:
        self.is_in_zip, links = links is not None, links or Links()
        self.layout, self.table, self.choices, self.links = layout, table, choices, links
        self.roster = Roster(
            columns={name: layout.labels[index] for name, index in layout.indexes.items()},
            ignored_columns=[label for index, label in enumerate(layout.labels) if self._is_ignored(index)],
            header_row=layout.header.number if layout.header else None,
        )
        self.above = [row for row in table.rows if row.number < (self.roster.header_row or 0)]
        self.class_cells = {layout.value(row, "class_name") for row in layout.body}
        self.lists_classes = layout.is_headed("class_name", headings.CLASS_LISTS)
        self.naming = _Naming(layout, choices.name_order)
        is_unsaid = not ("class_name" in layout.indexes or "class_name" in choices.columns or links.classes)
        self.class_titles = skipping.class_titles(layout, self.above) if is_unsaid else {}
        self.title_rows = sorted(self.class_titles)
        self.skipper = Skipper(layout, table, choices, links, self.naming.untitled, self.class_titles)
        self.by_id: dict[str, Entry] = {}

    def read(self) -> Roster:
        layout, roster = self.layout, self.roster
        if self.choices.sync and "outside_id" not in layout.indexes:
            raise Refusal("roster_no_ids")
        self._skip_rows_above()
        for row in layout.body:
            self._take(row)
            if len(roster.entries) + len(roster.errors) > MAX_ROSTER_PUPILS:
                raise Refusal("roster_too_long", limit=MAX_ROSTER_PUPILS)
        if not roster.entries and not roster.errors:
            self._require_changes()
        rows = {row.number: row for row in layout.body}
        self._warn()
        self._doubt(rows)
        self._find_class_ids(rows)
        if self.choices.sync:
            roster.export = self._export(rows)
        listed = {entry.row for entry in roster.entries}
        others = [row for row in self.above + layout.body if row.number not in listed]
        others.sort(key=lambda row: row.number in roster.skipped)
        roster.drafts = {row.number: self._draft(row) for row in others[:MOST_DRAFTS]}
        return roster

    def _require_changes(self) -> None:
        """Refuses a file with no pupils, unless it is a sync's and may be only about others or leavers."""
        choices, reasons = self.choices, set(self.roster.skipped.values())
        is_remembered = self.links.is_delta and choices.is_own_school
        if choices.school and "other_school" in reasons and not is_remembered:
            raise Invalid("school", "unknown_school")
        if not (choices.sync and (self.links.is_delta or "not_active" in reasons)):
            raise Refusal("roster_no_pupils")

    def _find_class_ids(self, rows: dict[int, Row]) -> None:
        """Reads a column such as "Class ID" beside the classes' names, if each has one id of its own."""
        layout = self.layout
        unused = (index for index in range(len(layout.labels)) if index not in layout.indexes.values())
        index = next((each for each in unused if headings.squash(layout.heading(each)) in CLASS_IDS), None)
        found = {
            ListedClass(entry.class_names[0], outside_id=given)
            for entry in self.roster.entries
            if (given := rows[entry.row].cell(index)) and len(entry.class_names) == 1
        }
        ids = {cells.plain_id(each.outside_id) for each in found}
        # Numbers from 1 may only count this list's classes.
        if "1" not in ids and len(found) == len(ids) == len({each.title for each in found}):
            self.roster.classes = {name_key(each.title): each for each in sorted(found)}

    def _export(self, rows: dict[int, Row]) -> Export:
        layout, links = self.layout, self.links
        own = {each for entry in self.roster.entries for each in self.skipper.schools(rows[entry.row])}
        own = {each for each in own if links.school_names.get(each, each)}
        own = {each for each in own if links.is_wanted([each], self.choices)}
        export = Export(self.choices.today, school=own.pop() if len(own) == 1 else "")
        for number, reason in self.roster.skipped.items():
            if reason in ("not_active", "not_a_pupil", "other_school"):
                name = layout.name_of(rows[number]) if reason == "not_active" else None
                export.gone[layout.value(rows[number], "outside_id")] = name
        return export

    def _warn(self) -> None:
        layout, roster = self.layout, self.roster
        if self.skipper.is_export and "role" not in layout.indexes and self.links.pupils is None:
            roster.warnings.append("no_roles")
            roster.doubts.append(Doubt("no_roles", []))
        if "class_name" in layout.indexes and len({bool(each.class_names) for each in roster.entries}) > 1:
            roster.warnings.append("some_without_class")
        if self.skipper.ends.are_all_past:
            roster.warnings.append("all_ended")

    def _doubt(self, rows: dict[int, Row]) -> None:
        layout, roster = self.layout, self.roster
        doubts.repeats(layout, roster, rows)
        own = [rows[entry.row] for entry in roster.entries]
        has_classes = any(entry.class_names for entry in roster.entries)
        noted = {doubt.rows[0] for doubt in roster.doubts if doubt.code == "note_in_name"}
        odd = doubts.OddRows(layout, roster.entries, rows, self.skipper.feet).doubts()
        roster.doubts += [doubt for doubt in odd if doubt.rows[0] not in noted]
        roster.doubts += doubts.odd_classes(layout, roster.entries)
        roster.doubts += doubts.unread_columns(layout, own, self.choices, has_classes)
        roster.doubts += self.naming.doubts + self.skipper.doubts
        hidden = [row for row in own if row.number in self.table.hidden]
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
        self.roster.skipped = {row.number: "heading" for row in self.above}
        names = ((row, self.layout.name_of(row)) for row in self.above)
        named = [row for row, name in names if cells.is_whole_name(name) and not headings.is_titled(name)]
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

    def _is_ignored(self, index: int) -> bool:
        header = self.layout.header
        is_used = any(row.cell(index) for row in ([header] if header else []) + self.layout.body[:100])
        return is_used and index not in self.layout.indexes.values()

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
        roster.export = Export(choices.today)
    by_key = {each.get("outside_key"): each for each in body.get("classes", [])}
    for key, each in by_key.items():
        if key:
            roster.classes[name_key(each["name"])] = ListedClass(each["name"], outside_key=key)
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
    parted = cells.part_note(cells.tidy(text), is_whole=False)
    return parted.name if parted.is_sure else cells.tidy(text)


class _Naming:
    """Takes a first and a last name from each row, in the order that the whole list shows."""

    def __init__(self, layout: Layout, order: str | None) -> None:
        self._layout = layout
        self.doubts: list[Doubt] = []
        sample = layout.body[: contents.SAMPLED_ROWS]
        whole = [cells.part_note(layout.value(row, "full_name")).name for row in sample]
        self._has_titles = 2 * sum(bool(CHILDS_TITLE.match(name)) for name in whole) > len(whole)
        # Capitals mark the last name, unless the whole list is typed in them.
        self._trusts_capitals = order is None and 2 * sum(map(str.isupper, whole)) < len(whole)
        self._last_first = order == "last_first" if order else self._is_last_first(whole)
        if "last_name" in layout.indexes and not layout.is_chosen:
            first = [layout.value(row, "first_name") for row in sample]
            self._doubt_order(first, [layout.value(row, "last_name") for row in sample])

    def entry(self, row: Row) -> tuple[Entry, bool]:
        """A row's names, not yet checked, and whether what was cut from them is surely a note."""
        layout = self._layout
        if "full_name" in layout.indexes:
            name, note, is_sure = cells.part_note(self.untitled(layout.value(row, "full_name")))
            first, last = cells.split(name, self._last_first, self._trusts_capitals)
            return Entry(row.number, first, last, [], was_split=True, left_out=note), is_sure
        first = layout.value(row, "first_name")
        last = layout.value(row, "usage_name") or layout.value(row, "last_name")
        # Either column may hold the whole name.
        first = _without(first, cells.part_note(last, is_whole=False).name)
        one = cells.part_note(first, is_whole=False)
        other = cells.part_note(_without(last, one.name), is_whole=False)
        note = ", ".join(filter(None, (one.note, other.note)))
        return Entry(row.number, one.name, other.name, [], left_out=note), one.is_sure and other.is_sure

    def untitled(self, name: str) -> str:
        """Strips "Miss" or "Master" from a name, in a list that gives them to most of its children."""
        return CHILDS_TITLE.sub("", name) if self._has_titles else name

    def _is_last_first(self, names: list[str]) -> bool:
        if "full_name" not in self._layout.indexes:
            return False
        if headings.puts_last_first(self._layout.heading(self._layout.indexes["full_name"])):
            return True
        plain = [name.split() for name in map(self.untitled, names) if " " in name and "," not in name]
        first, last = [name[0] for name in plain], [name[-1] for name in plain]
        if 2 * sum(map(cells.opens_in_capitals, names)) > max(len(names), 1):
            # In "NOOR Haddadi", the capitals are the first name's.
            self._trusts_capitals = not contents.favours_second(last, first)
            return self._trusts_capitals
        return self._doubt_order(first, last, are_whole=True)

    def _doubt_order(self, first: list[str], last: list[str], are_whole: bool = False) -> bool:
        """Whether the first names plainly stand last. If they only may, that is a doubt."""
        count = contents.favours_second(first, last)
        is_hinted = are_whole and contents.hints_at_second(first, last)
        if (count or is_hinted) and not (are_whole and count >= ENOUGH_FIRST_NAMES):
            text = f"{first[0]} {last[0]}"[:100]
            self.doubts.append(Doubt("name_order", [], {"text": text}, self._layout.name_label))
        return count > 0


def _without(cell: str, part: str) -> str:
    """Strips the other column's name from the start or the end of a cell."""
    if " " not in cell or not part:
        return cell
    name = cells.part_note(cell).name
    pieces, count, key = name.split(), len(part.split()), name_key(part)
    if len(pieces) > count and name_key(" ".join(pieces[-count:])) == key:
        return cell.replace(name, " ".join(pieces[:-count]).rstrip(","), 1)
    if len(pieces) > count and name_key(" ".join(pieces[:count])).rstrip(",") == key:
        return cell.replace(name, " ".join(pieces[count:]), 1)
    return cell

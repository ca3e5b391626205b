"""Deciding, row by row, which rows of a list are no pupil, and why."""

import re
from bisect import bisect
from collections.abc import Callable
from itertools import pairwise, takewhile

from accounts.errors import Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, headings, roles, words
from accounts.schools.rosters.columns import Layout
from accounts.schools.rosters.records import Doubt, Links, Row
from accounts.schools.rosters.words import any_of

KNOWN = words.SCHOOL | words.SMALL | words.STAFF | cells.OF_NOTES
TITLE = re.compile(
    rf"\b({any_of('list_titles')}|export\w*|20\d\d)\b|:$|^#|^\d(\.?o)? ?[a-z]$|^{any_of('titles')} \w"
)
FOOTER = re.compile(
    rf"({any_of('footers')}|{any_of('before_counts')}:? \d+|\d+ ({any_of('counted')}|{any_of('sexes')}))\b"
    rf"|{any_of('sexes')} ?([:(=] ?)?\d*\)?$|# "
)
CLASS_TITLE = re.compile(rf"(cp|c[em][12])\b|(year|grade|room|{any_of('class_openers')}) ?(\d|:)")
KEY = re.compile(r"\W{0,3}\w{0,8} ?= ?[^\W\d]|[*†]+ ?[a-z]+ [a-z]")
CLASS_LABEL = re.compile(rf"(?i){any_of('class_labels')} ?: ?(.+)")
INSTRUCTION = re.compile(rf"\W*({any_of('instructions')}|max\w*\W+\d+)\b")
# What a title such as "Staff" says of the rows below it.
SECTIONS = {
    "not_a_pupil": words.STAFF | words.FAMILY,
    "not_active": words.GONE,
    "heading": words.listed("keys"),
}


def _is_footer(filled: list[str]) -> bool:
    worded = [cell for cell in filled if not cell.isdigit()]
    return bool(worded) and all(FOOTER.match(name_key(cell)) for cell in worded)


def _is_instruction(layout: Layout, row: Row) -> bool:
    """Whether a row tells how to fill in a template, as "Required" and "e.g. Ann" do."""
    return bool(layout.header) and all(INSTRUCTION.match(name_key(each.cell(row))) for each in layout.names)


def _is_summary(name: str) -> bool:
    """Whether a name is a mark sheet's own row, such as "Class average" or "Student, Test"."""
    said = [word for word in words.of(name) if not word.isdigit()]
    is_all_known = all(word in words.SCHOOL or word in words.SMALL or word == "etudiant" for word in said)
    is_long = len(said) > 3 and "class" not in said
    return is_all_known and (is_long or bool(words.SUMMARIES.intersection(said)))


def _labelled(line: str) -> str | None:
    """Why to skip a line such as "Teacher: Mrs Hill", "Room: 4" or "* = EAL"."""
    label, colon, value = line.partition(":")
    said = set(words.of(label))
    if colon and said & words.STAFF and not cells.is_whole_name(label):
        return "not_a_pupil"
    is_label = colon and said and said <= KNOWN and not cells.is_whole_name(value.strip())
    return "heading" if is_label or KEY.match(line) else None


def _section_of(line: str) -> str | None:
    """For a title such as "Staff" or "Leavers", why the rows below it are no pupils."""
    said = set(words.of(line)) - words.OF_STAFF
    return next((reason for reason, telling in SECTIONS.items() if said and said <= telling), None)


def _repeats_header(layout: Layout, row: Row) -> bool:
    read = layout.fields.values()
    return bool(layout.header) and all(each.cell(row).lower() == each.heading.lower() for each in read)


def _class_titles(layout: Layout) -> dict[int, str]:
    """Finds the titles of classes that are stacked in one table, and returns their names by row."""
    titles = {row.number: name for row in layout.body if (name := _class_title(row))}
    if layout.names[0].holds_whole_names:
        lone = (row for row in layout.body if _is_class_name(layout.name_of(row).lower().split()))
        titles |= {row.number: name for row in lone if (name := _lone_words(row))}
    if above := layout.above:
        # Any lone word is a title if the header comes again below it.
        for before, (row, after) in zip(layout.body, pairwise(layout.body[1:]), strict=False):
            stands_apart = before.number + 1 < row.number or len(layout.fields) < len(layout.columns)
            if _repeats_header(layout, after) and stands_apart and (name := _lone_words(row)):
                titles.setdefault(row.number, name)
        opening = next(filter(None, map(_class_title, reversed(above))), None) or _lone_words(above[-1])
        titles = {0: opening} | titles if opening else titles
    if len(set(titles.values())) < 2:
        return {}
    first = min(titles)
    untitled = (layout.name_of(row) for row in layout.body[: headings.SEARCHED_ROWS] if row.number < first)
    return {} if any(cells.is_name(name) and not cells.is_titled(name) for name in untitled) else titles


def _class_title(row: Row) -> str | None:
    """The class that a row such as "Oak Class", "CE1" or "Class: 2B" names."""
    filled = row.filled
    if len(filled) > 4:
        return None
    for cell, beside in pairwise([*filled, ""]):
        if found := CLASS_LABEL.fullmatch(f"{cell} {beside}".strip() if cell.endswith(":") else cell):
            return cells.part_note(found[1]).name
    title = filled[0].rstrip(" :")
    is_alone = all(cells.is_titled(cell) or _labelled(cell) for cell in filled[1:])
    has_note = cells.is_class_code(re.split(r" [-–(]", title)[0]) and not cells.is_name(title.split()[-1])
    is_code = has_note or cells.is_class_code(title)
    return title if is_alone and is_code and not _is_summary(title) and "list" not in title.lower() else None


def _is_class_name(said: list[str]) -> bool:
    """Whether the words are a usual name for a class, such as "Oak" or "Snowy Owls"."""
    return 0 < len(said) < 3 and said[-1] in words.CLASS_NAMES and (len(said) == 1 or said[-1].endswith("s"))


def _lone_words(row: Row) -> str | None:
    """A row's only cell, if nothing says that it is other than a class's name."""
    cell, *others = row.filled
    is_other = cells.is_first_name(cell) or _labelled(cell) or _section_of(cell) or _is_summary(cell)
    if others or is_other or cells.are_flags(cell) or cell.lower().startswith("page"):
        return None
    return cell.rstrip(" :")


class Skipper:
    """Decides which rows to skip. Give it the rows in order: a title such as "Staff" covers those below."""

    def __init__(self, layout: Layout, links: Links, untitled: Callable[[str], str]) -> None:
        self._layout, self._table, self._choices, self._links = layout, layout.table, layout.choices, links
        has_classes = "class_name" in layout.fields | layout.choices.columns or links.classes
        self._class_titles = {} if has_classes else _class_titles(layout)
        self._title_rows = sorted(self._class_titles)
        self._titles = set() if layout.header else _opening_titles(layout, untitled)
        self._says_pupil = any(map(roles.is_pupil, {layout.value(row, "role") for row in layout.body}))
        self._is_numbered = layout.columns[0].share(str.isdigit) >= 0.5
        self._by_role: dict[str, Doubt] = {}
        self._has_begun = False
        self._section: str | None = None
        self.is_export = layout.is_headed("outside_id", {"sourcedid"})
        ends = [layout.value(row, "end_date") for row in layout.body]
        self.ends = roles.Ends(ends, layout.choices.today, links.is_delta)
        self.doubts: list[Doubt] = []
        # The rows of totals and labels, which come at a list's foot.
        self.feet: list[int] = []

    def reason(self, row: Row) -> str | None:
        """Returns why a row is skipped, or None for a pupil.

        It raises `Refusal` for a row that can be neither read nor passed over.
        """
        if cells.FAILED in row.cells and any(each.cell(row) == cells.FAILED for each in self._layout.names):
            if reason := self._as_record(row):
                return reason
            raise Refusal("no_saved_value")
        if self._choices.sync and self._is_record(row):
            return self._as_record(row)
        is_adult = roles.is_adult(self._layout.value(row, "role"))
        reason = (not is_adult and self._as_title(row)) or self._as_record(row) or self._as_name(row)
        self._has_begun |= not reason
        return reason

    def class_above(self, row: Row) -> str:
        """The class under whose title a row stands, if classes are stacked."""
        place = bisect(self._title_rows, row.number)
        return self._class_titles[self._title_rows[place - 1]] if place else ""

    def schools(self, row: Row) -> list[str]:
        """The ids of a row's schools."""
        cell = self._layout.value(row, "school")
        listed = cell.split(",") if self.is_export else [cell]
        ids = self._links.schools.get(self._layout.value(row, "outside_id"), listed)
        return [each.strip() for each in ids if each.strip()]

    def _is_record(self, row: Row) -> bool:
        """Whether a row is a school system's record, and so no title, whatever its name."""
        layout = self._layout
        is_named = self.is_export or layout.name_of(row)
        return bool(layout.value(row, "outside_id") and is_named) and not _repeats_header(layout, row)

    def _as_title(self, row: Row) -> str | None:
        """Returns why to skip a row that is about the list, such as a title or a total, if it is one."""
        layout, name, filled = self._layout, self._layout.name_of(row), row.filled
        if row.number in self._class_titles or _repeats_header(layout, row):
            self._section = None
        elif row.number in self._titles:
            if cells.is_titled(name) and cells.is_name(name) and not self._class_titles:
                self.doubts.append(layout.doubt("left_out", row))
        elif not self._has_begun and _is_instruction(layout, row):
            pass
        elif _is_summary(name or filled[0]):
            # A gradebook sorts its "Student, Test" among the pupils.
            self.feet += [] if "test" in name.lower() else [row.number]
        elif self._has_begun and len(filled) == 1 and (section := _section_of(filled[0])):
            self._section = section
        elif layout.header and "(" not in name and headings.score([name]):
            if self._has_begun and len(layout.header.cells) > 1:
                self.doubts.append(layout.doubt("another_table", row))
        elif not _is_footer(filled) and not self._is_stray_class(row, filled):
            return self._as_label(row, filled)
        return "heading"

    def _is_stray_class(self, row: Row, filled: list[str]) -> bool:
        if len(filled) == 1 and "class_name" in self._layout.fields:
            return bool(_class_title(row))
        if len(filled) == 1 and CLASS_TITLE.match(name_key(filled[0])):
            # Passing over it would put the children below it in the wrong class.
            raise Refusal("not_a_name")
        return False

    def _as_label(self, row: Row, filled: list[str]) -> str | None:
        layout = self._layout
        line = " ".join(filled[:2]) if filled[0].endswith(":") else layout.name_of(row) or filled[0]
        is_post = any(_is_post(column.cell(row)) for column in layout.names)
        is_staff = (is_post and layout.has_only_names(row)) or (self._is_numbered and _is_post(row.cell(0)))
        if reason := "not_a_pupil" if is_staff else _labelled(line):
            self.feet.append(row.number)
        return reason

    def _as_record(self, row: Row) -> str | None:
        """Returns why to skip a row, if its other cells or a zip's other files give a reason."""
        layout, choices, links = self._layout, self._choices, self._links
        given_id = layout.value(row, "outside_id")
        if layout.header and self._table.delimited and any(row.cells[len(layout.header.cells) :]):
            raise Refusal("extra_cells")
        if choices.hidden_rows == "skip" and row.number in self._table.hidden:
            return "hidden"
        is_gone = roles.is_gone(layout.value(row, "status"), layout.value(row, "enabled"))
        if is_gone or self.ends.has_passed(layout.value(row, "end_date")) or given_id in links.gone:
            return "not_active"
        if not links.is_wanted(self.schools(row), choices):
            return "other_school"
        if links.pupils is not None:
            return None if given_id in links.pupils else "not_a_pupil"
        if "role" in layout.fields and not roles.is_pupil(role := layout.value(row, "role")):
            return self._as_role(row, role)
        # A printed form has numbered lines to spare.
        return "no_name" if re.fullmatch(r"\d{1,3}[.)]?", "".join(row.cells)) else None

    def _as_role(self, row: Row, role: str) -> str | None:
        """Returns why to skip a row whose role does not say "pupil", if it should be skipped.

        Teachers leave a child's role empty, or fill in a classroom job.
        """
        if self.is_export or roles.is_adult(role):
            return "not_a_pupil"
        if roles.is_childs(role) or not (role or self._says_pupil):
            return None
        if role and self._says_pupil:
            self.doubts.append(self._layout.doubt("left_out", row))
            return "not_a_pupil"
        if role in self._by_role:
            self._by_role[role].rows.append(row.number)
        else:
            self._by_role[role] = self._layout.doubt("unknown_role", row, role=role[:40])
            self.doubts.append(self._by_role[role])
        return None

    def _as_name(self, row: Row) -> str | None:
        """Returns why to skip a row, if its name or the title above it gives a reason."""
        text = self._layout.name_of(row)
        name, note, _ = cells.part_note(text)
        noted, is_titled = words.of(note), cells.is_titled(name)
        if words.STAFF.intersection(noted) and (is_titled or set(noted) <= words.STAFF | words.OF_STAFF):
            # "TA" may mean that the child has one.
            reason, is_sure = "not_a_pupil", noted != ["ta"]
        elif self._section:
            is_name = cells.is_whole_name(name) and not name.split()[1].islower()
            reason, is_sure = self._section, not (is_name or cells.is_first_name(name))
        elif _is_sentence(text, name, note) and self._layout.has_only_names(row):
            reason, is_sure = "heading", not cells.is_name(name)
        else:
            return None
        if not (is_sure or is_titled):
            self.doubts.append(self._layout.doubt("left_out", row))
        return reason


def _is_post(cell: str) -> bool:
    """Whether a cell names an adult's job, such as "ATSEM" or "Room parent". "Parent" is a last name."""
    said = set(words.of(cell))
    is_adults = said & words.POSTS or (len(said) > 1 and said & words.FAMILY)
    return bool(is_adults) and said <= words.SCHOOL | words.FAMILY | words.OF_STAFF


def _is_sentence(text: str, name: str, note: str) -> bool:
    """Whether a cell is a sentence, such as "Please return to the office", and not a name with a note."""
    runs_on = len(note.split()) > 2 and text.startswith(f"{name} {note}")
    return runs_on and name[0].isupper() and name.split()[-1].islower() and not cells.is_first_name(name)


def _opening_titles(layout: Layout, untitled: Callable[[str], str]) -> set[int]:
    """The opening rows of a bare list that name the list and not a child."""

    def holds_title(row: Row) -> bool:
        line = untitled(layout.name_of(row)) or " ".join(row.cells)
        # A whole name with a note or a birth date is judged without them.
        name = cells.part_note(line).name
        is_whole = " " in name and (name.islower() or not name.split()[-1].islower())
        return bool(TITLE.search(name_key(name if is_whole else line)))

    body = layout.body[: headings.SEARCHED_ROWS]
    titles = list(takewhile(holds_title, body))
    return {row.number for row in titles} if len(titles) < len(body) else set()

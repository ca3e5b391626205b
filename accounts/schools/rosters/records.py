"""What a roster is made of, from a file's cells to its pupils, and how large it may be."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from accounts.schools.names import name_key

MAX_ROSTER_PUPILS = 20_000
# Files also hold staff, parents and enrolments, so they have more rows than pupils.
MAX_ROWS = 200_000
MAX_COLUMNS = 1000
MAX_CELLS = 5_000_000
# In place of a pupil's id, this says that a row is none of its namesakes.
NEW = "new"


class Row(NamedTuple):
    """A row's cells, and the number that a spreadsheet shows for it."""

    number: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Table:
    """The rows that are not empty. In `delimited` text, a stray separator can shift a row's cells.

    `hidden` numbers the rows that a spreadsheet does not show, and `spaced` those in which only some
    separators have a space after them. Text `is_cut_off` if it stops in the middle of a row.
    """

    rows: list[Row]
    delimited: bool = False
    hidden: frozenset[int] = frozenset()
    spaced: frozenset[int] = frozenset()
    is_cut_off: bool = False


@dataclass(frozen=True)
class Choices:
    """What the caller says about how to read a file. `columns` gives a heading or a number for a field.

    In a `sync`, two tests say whether an outside id is the school's own, if that is known, or a pupil's.
    """

    columns: dict[str, str] = field(default_factory=dict)
    header_row: int | None = None
    name_order: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    school: str | None = None
    hidden_rows: str | None = None
    today: date = field(default_factory=date.today)
    sync: bool = False
    is_own_school: Callable[[str], bool] | None = None
    is_own_pupil: Callable[[str], bool] = lambda _: False


@dataclass
class Links:
    """What a zip's other files say, by outside id. `pupils` is None if they give no roles.

    Among a pupil's `classes`, None stands for one that the zip does not describe.
    """

    pupils: Container[str] | None = None
    classes: Mapping[str, list[str | None]] = field(default_factory=dict)
    gone: Container[str] = ()
    schools: dict[str, list[str]] = field(default_factory=dict)
    # By a school's id. Empty for a district, or anything else that is no school.
    school_names: Mapping[str, str] = field(default_factory=dict)
    # Whether any of the files was only assumed to be in Windows-1252.
    is_assumed: bool = False
    # Whether the file of people holds only those who have changed.
    is_delta: bool = False

    def is_wanted(self, school_ids: Sequence[str], choices: Choices) -> bool:
        """Whether a record of these schools is to be read. A delta may not give the schools' names."""
        if choices.sync and not school_ids:
            return self.is_delta or not choices.school or bool(self.pupils)
        if self.is_delta and choices.is_own_school:
            return any(map(choices.is_own_school, school_ids))
        names = (name for each in school_ids for name in (each, self.school_names.get(each, "")))
        return not choices.school or name_key(choices.school) in map(name_key, names)


@dataclass
class Entry:
    """One pupil of a file. `was_split` says that both names came from one cell.

    `left_out` is the note that stood beside the name. Only a corrected list has an `outside_key`, which is an
    outside id's hash, or a `pupil_id`.
    """

    row: int
    first_name: str
    last_name: str
    class_names: list[str]
    outside_id: str = field(default="", repr=False)
    was_split: bool = False
    left_out: str = field(default="", repr=False)
    outside_key: str = ""
    pupil_id: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class Doubt(NamedTuple):
    """Something that the reader is unsure of. It has no `rows` if it is about the whole list."""

    code: str
    rows: list[int]
    params: Mapping[str, object] = {}
    column: str | None = None
    choices: Sequence[str] = ()


class RowError(NamedTuple):
    row: int
    code: str
    params: dict[str, int | str]


class ListedClass(NamedTuple):
    """A class of a file. `mark` tells it from another of its title. A corrected list has `outside_key`."""

    title: str
    mark: str = ""
    outside_id: str = ""
    outside_key: str = ""


class ListedPlace(NamedTuple):
    """A row of a zip's enrolments. One that `is_gone` may have nothing but its `outside_id`."""

    person: str
    class_id: str
    is_teacher: bool
    outside_id: str = ""
    begins: date | None = None
    ends: date | None = None
    is_gone: bool = False


class Teacher(NamedTuple):
    name: str
    email: str


@dataclass
class Export:
    """What a sync needs of a file besides its pupils' rows. Everything is by outside id.

    The `all_` flags say which kinds of record are there in full, so that one which is absent has gone.
    `places` is None if the rows name their own classes.
    """

    today: date = field(default_factory=date.today)
    school: str = ""
    all_pupils: bool = True
    all_classes: bool = True
    all_places: bool = True
    all_roles: bool = False
    # Those who are not this school's pupils, with the name of any who is marked as gone.
    gone: dict[str, str | None] = field(default_factory=dict)
    gone_roles: set[str] = field(default_factory=set)
    gone_classes: set[str] = field(default_factory=set)
    # The id of each pupil's role at this school.
    roles: dict[str, str] = field(default_factory=dict)
    places: list[ListedPlace] | None = None
    # None for one who has gone.
    teachers: dict[str, Teacher | None] = field(default_factory=dict)


@dataclass
class Roster:
    """The pupils read from a file, with its errors and doubts.

    `skipped` gives the reason for each row that is no pupil. `drafts` holds the skipped rows and those in
    error, for a person to correct. `classes` has those with ids, by `name_key`. Only a sync has an `export`.
    """

    entries: list[Entry] = field(default_factory=list)
    errors: list[RowError] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    ignored_columns: list[str] = field(default_factory=list)
    ignored_sheets: list[str] = field(default_factory=list)
    header_row: int | None = None
    doubts: list[Doubt] = field(default_factory=list)
    drafts: dict[int, Entry] = field(default_factory=dict)
    classes: dict[str, ListedClass] = field(default_factory=dict)
    export: Export | None = None

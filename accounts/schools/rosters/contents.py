"""A column of a table, and what it seems to hold, whatever its heading says."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from accounts.schools.names import name_key
from accounts.schools.rosters import cells, words
from accounts.schools.rosters.records import Row

SAMPLED_ROWS = 200
SAMPLED_CELLS = 20_000
LOGIN = re.compile(r"(?!Ma?c[A-Z])[^\s'’-]*(?:[a-z][A-Z]|\w\w[._]\w|\w[._]\w\w|[a-z]\d)\S*")
LAST_NAMES = words.listed("last_names")
LAST_NAME = re.compile(
    r"(?i)(mc|o['’]).+|.{2,}(mann|[sc]k[iy]|ska|wicz|czyk|berg|stein|escu|sson|auer|[^aeiou]ner|feld|qvist"
    r"|nen|ov|enko|ault|worth|field|wood|bach|meier|meyer|[^n]ez)"
)


def sample(rows: list[Row], width: int = 1) -> list[Row]:
    """The rows to look at, in a table of so many columns."""
    return rows[: min(SAMPLED_ROWS, SAMPLED_CELLS // width)]


@dataclass(eq=False)
class Column:
    """A column, with the `Meaning` of its heading, as a sample of `rows` shows it.

    Its `label` names it as a caller may: by a heading of its own, or else by number.
    """

    rows: list[Row]
    index: int
    heading: str = ""
    label: str = ""
    field: str = ""
    whose: str = ""
    rank: int = 0

    def __post_init__(self) -> None:
        self.said = set(words.of(self.heading))
        self.values = [cell for cell in map(self.cell, self.rows) if cell.lower() not in cells.NO_VALUE]
        self.distinct = list(dict.fromkeys(self.values))

    def cell(self, row: Row) -> str:
        return row.cell(self.index)

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / max(len(self.values), 1)

    @cached_property
    def names(self) -> list[str]:
        """The cells that could be names, without their notes."""
        return [name for value in self.values if cells.is_name(name := cells.part_note(value).name)]

    @property
    def first_names(self) -> int:
        """How many cells open with a well-known first name."""
        return sum(map(cells.is_first_name, self.names))

    @property
    def holds_names(self) -> bool:
        return 2 * len(self.names) >= len(self.values) > 0

    @property
    def holds_whole_names(self) -> bool:
        return self.holds_names and 2 * sum(map(cells.is_whole_name, self.names)) > len(self.names)

    @property
    def holds_classes(self) -> bool:
        return self.share(cells.is_class_name) >= 0.5

    @property
    def holds_dates(self) -> bool:
        return any(re.search(r"\d{4}|\d\d[/-]\d\d", value) for value in self.distinct)

    @property
    def is_varied(self) -> bool:
        return 2 * len(self.distinct) > len(self.values) and not self.holds_classes

    @property
    def holds_people(self) -> bool:
        """Whether it holds a different person on most rows."""
        return (self.holds_whole_names or 2 * self.first_names >= len(self.values)) and self.is_varied

    @property
    def may_hold_names(self) -> bool:
        """Whether it may hold names, and not classes or sexes, which are short or repeated."""
        return self.holds_names and self.is_varied and not cells.are_flags(" ".join(self.distinct))

    @property
    def quoted(self) -> str:
        return ", ".join(value[:40] for value in self.distinct[:3])

    def is_same_person(self, other: "Column") -> bool:
        """Whether, on most rows, one column's name is all or part of the other's."""
        pairs = ((_name_words(self.cell(row)), _name_words(other.cell(row))) for row in self.rows)
        alike = [a <= b or b <= a for a, b in pairs if a and b]
        return 2 * sum(alike) > len(alike)

    def is_made_from(self, names: "Column") -> bool:
        """Whether most of its cells hold the start of the name beside them, as logins do."""
        pairs = ((words.squash(names.cell(row))[:3], words.squash(self.cell(row))) for row in self.rows)
        return 2 * sum(len(stem) > 2 and stem in login for stem, login in pairs) > len(self.rows)


def column_of(texts: list[str]) -> Column:
    return Column([Row(0, [text]) for text in texts], 0)


def _name_words(cell: str) -> set[str]:
    return set(words.of(cells.part_note(cell).name))


def hints_at_second(first: list[str], second: list[str]) -> bool:
    """Whether what little is known of these words suggests that the second list has the first names."""

    def signs(given: list[str], family: list[str]) -> int:
        return sum(map(cells.is_first_name, given)) + sum(map(_is_last_name, family))

    ahead, behind = signs(second, first), signs(first, second)
    # Registers are sorted by last name.
    is_register = len(set(first)) > 4 and not behind and first == sorted(first, key=name_key)
    return is_register or (ahead > 2 * behind and 6 * ahead >= len(first))


def _is_last_name(word: str) -> bool:
    return name_key(word) in LAST_NAMES or bool(LAST_NAME.fullmatch(word))


def are_inverted(rows: list[list[str]]) -> bool:
    """Whether the cells of each row are plainly one name, as "García López" and "María José" are."""
    if any(len(row) != 2 for row in rows):
        return False
    last, first = [row[0].partition(" ")[0] for row in rows], [row[1] for row in rows]
    return bool(favours_second(last, first)) and any(map(_is_last_name, last))


def favours_second(first: list[str], second: list[str]) -> int:
    """How many well-known first names the second list has, if it has them and the first does not."""
    ahead, behind = sum(map(cells.is_first_name, second)), sum(map(cells.is_first_name, first))
    return ahead if ahead >= 2 and 3 * ahead >= len(second) and 4 * behind <= ahead else 0

"""What a column seems to hold, whatever its heading says."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from accounts.schools.names import name_key
from accounts.schools.rosters import cells, headings, words

SAMPLED_ROWS = 200
SAMPLED_CELLS = 20_000
LOGIN = re.compile(r"(?!Ma?c[A-Z])[^\s'’-]*(?:[a-z][A-Z]|\w\w[._]\w|\w[._]\w\w|[a-z]\d)\S*")
LAST_NAME = re.compile(
    r"(?i)(mc|o['’]).+|.{2,}(mann|[sc]k[iy]|ska|wicz|czyk|berg|stein|escu|sson|auer|[^aeiou]ner|feld|qvist"
    r"|nen|ov|enko|ault|worth|field|wood|bach|meier|meyer|[^n]ez)"
)


def sample_size(width: int) -> int:
    """How many rows to look at, in a table of so many columns."""
    return min(SAMPLED_ROWS, SAMPLED_CELLS // width)


def is_first_name(text: str) -> bool:
    return bool(words.FIRST_NAMES.intersection(words.of(text)[:1]))


def is_class_code(text: str) -> bool:
    """Whether text has the form of a class's name, such as "2B", "Year 3", "CE1 Sud" or "Oak Class"."""
    return bool(cells.CLASS_CODE.fullmatch(" ".join(words.of(text))))


def is_class_name(text: str) -> bool:
    return is_class_code(text) or bool(words.CLASS_NAMES.intersection(words.of(text)[:1]))


class Contents:
    """A sample of a column's filled cells."""

    def __init__(self, column: Iterable[str]) -> None:
        every = list(column)
        self.rows = len(every)
        self.values = [cell for cell in every if cell.lower() not in cells.NO_VALUE]
        self.distinct = list(dict.fromkeys(self.values))

    @cached_property
    def names(self) -> list[str]:
        """The cells that could be names, without their notes."""
        return [name for value in self.values if cells.is_name(name := cells.part_note(value).name)]

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / max(len(self.values), 1)

    @property
    def holds_names(self) -> bool:
        return 2 * len(self.names) >= len(self.values) > 0

    @property
    def holds_whole_names(self) -> bool:
        return self.holds_names and 2 * sum(map(cells.is_whole_name, self.names)) > len(self.names)

    @property
    def first_names(self) -> int:
        """How many cells open with a well-known first name."""
        return sum(map(is_first_name, self.names))

    @property
    def holds_people(self) -> bool:
        """Whether it holds a different person on most rows."""
        are_people = self.holds_whole_names or 2 * self.first_names >= len(self.values) > 0
        return are_people and 2 * len(self.distinct) > len(self.values) and self.share(is_class_name) < 0.5

    @property
    def may_hold_names(self) -> bool:
        """Whether it may hold names, and not classes or sexes, which are short or repeated."""
        is_varied = 2 * len(self.distinct) > len(self.values)
        is_sex = headings.are_flags(" ".join(self.distinct))
        return self.holds_names and is_varied and not is_sex and self.share(is_class_name) < 0.5

    @property
    def quoted(self) -> str:
        return ", ".join(value[:40] for value in self.distinct[:3])


def hints_at_second(first: list[str], second: list[str]) -> bool:
    """Whether what little is known of these words suggests that the second list has the first names."""

    def signs(given: list[str], family: list[str]) -> int:
        return sum(map(is_first_name, given)) + sum(map(_is_last_name, family))

    ahead, behind = signs(second, first), signs(first, second)
    # Registers are sorted by last name.
    is_register = len(set(first)) > 4 and not behind and first == sorted(first, key=name_key)
    return is_register or (ahead > 2 * behind and 6 * ahead >= len(first))


def _is_last_name(word: str) -> bool:
    return name_key(word) in words.LAST_NAMES or bool(LAST_NAME.fullmatch(word))


def favours_second(first: list[str], second: list[str]) -> int:
    """How many well-known first names the second list has, if it has them and the first does not."""
    ahead, behind = sum(map(is_first_name, second)), sum(map(is_first_name, first))
    return ahead if ahead >= 2 and 3 * ahead >= len(second) and 4 * behind <= ahead else 0

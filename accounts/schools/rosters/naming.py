"""Taking a first and a last name from each row of a list."""

import re
from itertools import takewhile

from accounts.errors import Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, headings, words
from accounts.schools.rosters.cells import LINKS, PARTICLES, SUFFIXES
from accounts.schools.rosters.columns import SECOND_LAST_NAME, Layout, are_names_chosen
from accounts.schools.rosters.records import Doubt, Entry, Row

CHILDS_TITLE = re.compile(r"(?i)^(master|miss|mstr)\.? (?=\S+ \S)")
# These are particles only after a Gaelic one, as in "Mac an Bhaird".
GAELIC = re.compile(r"(?i)(ma[cg]|mhic|nic|ní|ó|uí) (an|giolla|con)")
SECOND_NAMES = words.FIRST_NAMES | words.listed("second_names")
# So many well-known first names in last place leave no doubt.
ENOUGH_FIRST_NAMES = 4


class Naming:
    """Judges a list's habits once, from a sample, and then reads each row's names by them."""

    def __init__(self, layout: Layout) -> None:
        self._layout, order = layout, layout.choices.name_order
        self.doubts: list[Doubt] = []
        sample = contents.sample(layout.body)
        whole = [cells.part_note(layout.value(row, "full_name")).name for row in sample]
        self._has_two_last = any(column.said & words.listed("two_last_names") for column in layout.names)
        self._has_titles = 2 * sum(bool(CHILDS_TITLE.match(name)) for name in whole) > len(whole)
        # Capitals mark the last name, unless the whole list is typed in them.
        self._trusts_capitals = order is None and 2 * sum(map(str.isupper, whole)) < len(whole)
        self._last_first = order == "last_first" if order else self._is_last_first(whole)
        if "last_name" in layout.fields and not are_names_chosen(layout.choices):
            first = [layout.value(row, "first_name") for row in sample]
            last = [layout.value(row, "last_name") for row in sample]
            if contents.favours_second(first, last):
                self._doubt_order(first[0], last[0])

    def entry(self, row: Row) -> tuple[Entry, bool]:
        """A row's names, not yet checked, and whether what was cut from them is surely a note."""
        layout = self._layout
        if "full_name" in layout.fields:
            name, note, is_sure = cells.part_note(self.untitled(layout.value(row, "full_name")))
            return Entry(row.number, *self._split(name), [], was_split=True, left_out=note), is_sure
        last = layout.value(row, "usage_name") or layout.value(row, "last_name")
        if (second := layout.value(row, SECOND_LAST_NAME)).lower() not in cells.NO_VALUE:
            last = f"{last} {second}".strip()
        # Either column may hold the whole name. But Martín may be called García Martín.
        first = _without(layout.value(row, "first_name"), cells.part_note(last, is_whole=False).name)
        one = cells.part_note(first, is_whole=False)
        other = cells.part_note(last if self._has_two_last else _without(last, one.name), is_whole=False)
        note = ", ".join(filter(None, (one.note, other.note)))
        return Entry(row.number, one.name, other.name, [], left_out=note), one.is_sure and other.is_sure

    def untitled(self, name: str) -> str:
        """Strips "Miss" or "Master" from a name, in a list that gives them to most of its children."""
        return CHILDS_TITLE.sub("", name) if self._has_titles else name

    def _is_last_first(self, names: list[str]) -> bool:
        if not (column := self._layout.fields.get("full_name")):
            return False
        if headings.puts_last_first(column.heading):
            return True
        plain = [name.split() for name in map(self.untitled, names) if " " in name and "," not in name]
        first, last = [name[0] for name in plain], [name[-1] for name in plain]
        if 2 * sum(map(opens_in_capitals, names)) > max(len(names), 1):
            # In "NOOR Haddadi", the capitals are the first name's.
            self._trusts_capitals = not contents.favours_second(last, first)
            return self._trusts_capitals
        count = contents.favours_second(first, last)
        if count < ENOUGH_FIRST_NAMES and (count or contents.hints_at_second(first, last)):
            self._doubt_order(first[0], last[0])
        return count > 0

    def _doubt_order(self, first: str, last: str) -> None:
        params = {"text": f"{first} {last}"[:100]}
        self.doubts.append(Doubt("name_order", [], params, self._layout.names[0].label))

    def _split(self, name: str) -> tuple[str, str]:
        """Splits a whole name into first and last, by a comma or capitals, or failing those by its order."""
        before, comma, after = (part.strip() for part in name.strip(", ").partition(","))
        if any(part.strip().lower() not in SUFFIXES for part in after.split(",")[1:]):
            raise Refusal("not_a_name")  # Several children on one line.
        if comma and after.lower() not in SUFFIXES:
            return after, before
        pieces = name.strip(", ").split()
        if len(pieces) < 2:
            return "".join(pieces), ""
        opening, closing = (0, 0) if name.isupper() else (_capitals(pieces), _capitals(pieces[::-1]))
        # Two capitals alone may be a first name, as in "AJ Smith".
        is_marked = self._trusts_capitals and len("".join(pieces[:opening])) > 2
        if opening and (self._last_first or is_marked):
            return " ".join(pieces[opening:]), " ".join(pieces[:opening])
        if closing and pieces[-1].lower() not in SUFFIXES and self._trusts_capitals:
            return " ".join(pieces[:-closing]), " ".join(pieces[-closing:])
        if self._last_first:
            cut = self._end_of_last_names(pieces)
            return " ".join(pieces[cut:]), " ".join(pieces[:cut])
        cut = self._start_of_last_names(pieces)
        return " ".join(pieces[:cut]), " ".join(pieces[cut:])

    def _end_of_last_names(self, pieces: list[str]) -> int:
        cut = 1 + len(list(takewhile(lambda word: word.lower() in PARTICLES, pieces[:-2])))
        if self._has_two_last and cut < len(pieces) - 1 and not _is_given(pieces[cut]):
            cut += 1 + len(list(takewhile(lambda word: word.lower() in LINKS, pieces[cut:-2])))
        return cut

    def _start_of_last_names(self, pieces: list[str]) -> int:
        has_suffix = len(pieces) > 2 and pieces[-1].lower() in SUFFIXES
        cut = _with_particles(pieces, len(pieces) - 1 - has_suffix)
        if self._has_two_last and cut > 1 and not _is_given(pieces[cut - 1]):
            is_linked = cut > 2 and pieces[cut - 1].lower() in LINKS
            cut = _with_particles(pieces, cut - 1 - is_linked)
        return cut


def _with_particles(pieces: list[str], cut: int) -> int:
    """Moves the start of a last name back over its particles, and leaves a first name."""
    while cut > 1 and (
        pieces[cut - 1].lower() in PARTICLES or GAELIC.fullmatch(" ".join(pieces[cut - 2 : cut]))
    ):
        cut -= 1
    return cut


def _is_given(word: str) -> bool:
    """Whether the middle word of a name belongs to the first name, as "José", "J." and "Mª" do."""
    return name_key(word) in SECOND_NAMES or word.endswith((".", "ª"))


def opens_in_capitals(name: str) -> bool:
    """Whether a name starts with words in capitals and goes on without, as "DUPONT Alice" does."""
    return not name.isupper() and _capitals(name.split()) > 0


def _capitals(pieces: list[str]) -> int:
    """Counts the opening words in capitals, with particles such as "de", unless they are the whole name."""
    run = list(takewhile(lambda word: _is_capitals(word) or word in PARTICLES, pieces))
    return len(run) if any(map(_is_capitals, run)) and len(run) < len(pieces) else 0


def _is_capitals(word: str) -> bool:
    return re.sub("^Ma?c(?=[A-Z]{2})", "", word).isupper() and len(word) > 1 and "." not in word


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

"""Taking a first and a last name from each row, in the order that the whole list shows."""

import re

from accounts.schools.names import name_key
from accounts.schools.rosters import cells, contents, headings, notes
from accounts.schools.rosters.columns import Layout
from accounts.schools.rosters.records import Doubt, Entry, Row

CHILDS_TITLE = re.compile(r"(?i)^(master|miss|mstr)\.? (?=\S+ \S)")
# So many well-known first names in last place leave no doubt.
ENOUGH_FIRST_NAMES = 4


class Naming:
    def __init__(self, layout: Layout, order: str | None) -> None:
        self._layout = layout
        self.doubts: list[Doubt] = []
        sample = layout.body[: contents.SAMPLED_ROWS]
        whole = [notes.part(layout.value(row, "full_name")).name for row in sample]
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
            name, note, is_sure = notes.part(self.untitled(layout.value(row, "full_name")))
            first, last = cells.split(name, self._last_first, self._trusts_capitals)
            return Entry(row.number, first, last, [], was_split=True, left_out=note), is_sure
        first, last = (
            layout.value(row, "first_name"),
            layout.value(row, "usage_name") or layout.value(row, "last_name"),
        )
        # Either column may hold the whole name.
        first = _without(first, notes.part(last, is_whole=False).name)
        one = notes.part(first, is_whole=False)
        other = notes.part(_without(last, one.name), is_whole=False)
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
            self.doubts.append(
                Doubt("name_order", [], {"text": f"{first[0]} {last[0]}"[:100]}, self._layout.name_label)
            )
        return count > 0


def _without(cell: str, part: str) -> str:
    """Strips the other column's name from the start or the end of a cell."""
    if " " not in cell or not part:
        return cell
    name = notes.part(cell).name
    pieces, count, key = name.split(), len(part.split()), name_key(part)
    if len(pieces) > count and name_key(" ".join(pieces[-count:])) == key:
        return cell.replace(name, " ".join(pieces[:-count]).rstrip(","), 1)
    if len(pieces) > count and name_key(" ".join(pieces[:count])).rstrip(",") == key:
        return cell.replace(name, " ".join(pieces[count:]), 1)
    return cell

"""Putting a table into the usual form, one pupil a row, before its rows are read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from accounts.schools.rosters import cells, contents, headings, plain_text, roles, words
from accounts.schools.rosters.columns import SECOND_LAST_NAME, YEAR, Layout
from accounts.schools.rosters.contents import Column, column_of
from accounts.schools.rosters.records import Doubt, Row, Table

DITTO = re.compile(
    r"""(?i)[-– ]*["“”„″〃'’`^↑↓»]["“”„″〃'’`^↑↓» –-]{0,6}|ditto|idem|id\.|do\.|same|(same )?as above"""
)
LONGEST_TITLE_ROWS = 5


def turned(table: Table) -> tuple[Table, list[Doubt]]:
    """Exchanges rows and columns if the names run across a row, with labels down the side."""
    wide = (row for row in table.rows[:LONGEST_TITLE_ROWS] if sum(map(bool, row.cells[1:])) > 1)
    top = next(wide, None)
    if top is None or headings.score(top.cells[1:]):
        return table, []
    is_below_header = any(headings.score(row.cells) for row in table.rows[: table.rows.index(top)])
    if is_below_header or (not headings.score(top.cells) and Column([top], 0).holds_people):
        return table, []
    rows = [row for row in table.rows if row.number >= top.number]
    side = [row.cell(0) for row in rows[: headings.SEARCHED_ROWS]]
    across, down = column_of(top.cells[1:]), Column(contents.sample(rows)[1:], 0)
    has_people = across.holds_people or (headings.score(side) > 1 and across.holds_names)
    is_a_list = down.holds_people or (down.holds_names and len(down.values) > len(across.values))
    is_upright = roles.are_listed(side) or (is_a_list and down.first_names >= across.first_names)
    if is_upright or not has_people or len(across.names) < 2:
        return table, []
    columns = list(zip_longest(*(row.cells for row in rows[: headings.SEARCHED_ROWS]), fillvalue=""))
    turned_rows = [Row(number, list(column)) for number, column in enumerate(columns, 1) if any(column)]
    if not headings.score(top.cells[:1]) and any(columns[0]):
        turned_rows[0].cells[0] = "Name"
    return Table(turned_rows), [Doubt("names_across", [], {"row": top.number, "text": across.quoted})]


def mend(layout: Layout) -> list[Doubt]:
    """Puts right the cells of a layout's body, and returns the doubts that this leaves."""
    doubts = list(_rejoin_names(layout))
    _fill_down(layout)
    doubts += _empty_failures(layout)
    layout.body = [row for row in layout.body if any(row.cells)]
    return doubts


def _rejoin_names(layout: Layout) -> Iterator[Doubt]:
    """Mends the rows in which an unquoted "Lee, Ann" has pushed the other cells along."""
    column, classes = layout.fields.get("full_name"), layout.fields.get("class_name")
    if not column or not layout.header or not layout.table.delimited:
        return
    index, mended = column.index, []
    is_shifted = classes and classes.index == index + 1 and _is_shifted(layout.body, index)
    for row in layout.body:
        last, first = row.cell(index), row.cell(index + 1)
        is_suspect = is_shifted or row.number in layout.table.spaced or any(row.cells[len(layout.columns) :])
        if is_suspect and _are_halves(last, first):
            row.cells[index : index + 2] = [f"{last}, {first}"]
            mended.append(row)
    if mended:
        params = {"text": column.cell(mended[0])}
        yield Doubt("comma_in_name", [row.number for row in mended], params, column.label)


def _is_shifted(body: list[Row], index: int) -> bool:
    """Whether the column after the names, which is headed "Class", has first names, and the next classes."""
    here, beside, beyond = (Column(contents.sample(body), index + step) for step in range(3))
    if here.holds_whole_names or not beside.holds_names or beside.holds_classes:
        return False
    is_varied = len(beside.distinct) > max(1, len(beyond.distinct) - 1)
    return is_varied and (beside.first_names > here.first_names or beyond.share(cells.is_class_name) > 0.5)


def _are_halves(last: str, first: str) -> bool:
    is_whole = "," in last or (cells.is_whole_name(last) and not cells.is_first_name(first))
    return cells.is_name(last) and cells.is_name(first) and not is_whole and not cells.is_class_name(first)


def _empty_failures(layout: Layout) -> list[Doubt]:
    """Empties the cells whose formula failed, with a doubt where they matter. A name's is a row's error."""
    failed = defaultdict(list)
    for row in (row for row in layout.body if cells.FAILED in row.cells):
        for column, cell in zip(layout.columns, row.cells, strict=False):
            matters = column in layout.fields.values() or column.heading in ("", cells.FAILED)
            if cell == cells.FAILED and matters and column not in layout.names:
                failed[column.label].append(row.number)
                row.cells[column.index] = "" if column in layout.fields.values() else cell
    return [Doubt("formula_error", rows, {"column": label}, label) for label, rows in failed.items()]


def _fill_down(layout: Layout) -> None:
    """Spells out ditto marks, and a class that is written once at the head of each block of pupils."""
    for field in {"class_name", YEAR, "last_name", SECOND_LAST_NAME, "school", "role"} & layout.fields.keys():
        index, above = layout.fields[field].index, ""
        in_blocks = field in ("class_name", YEAR) and _heads_blocks([row.cell(index) for row in layout.body])
        for row in layout.body:
            cell = row.cell(index)
            may_be_name = field.endswith("last_name") and cell.isalpha() and not cell.islower()
            if (DITTO.fullmatch(cell) and not may_be_name) or (in_blocks and not cell):
                row.cells.extend([""] * (index + 1 - len(row.cells)))
                row.cells[index] = above
            above = row.cell(index) or above


def _heads_blocks(column: list[str]) -> bool:
    """Whether each class is named once, at the top of a run of empty cells, as merged cells are saved."""
    heads = [cell for cell in column if cell]
    marks = "".join("x" if cell else "." for cell in column)
    return len(set(heads)) == len(heads) > 1 and marks[0] == "x" and "xx" not in marks


def one_a_line(text: str) -> tuple[Table, list[Doubt]] | None:
    """Gives a row to each of the names that run on between commas. It returns None for other text."""
    lines = [re.sub(r"^[^,;:]{1,30}:\s*(?=.*[,;])", "", line).strip(" .\t,;") for line in text.splitlines()]
    lines = [line for line in lines if line]
    separators = ";" if ";" in text else ",\t" if len(lines) == 1 else ","
    parts = [re.split(rf"(?i)\s*[{separators}]\s*(?:(?:and|et|&) )?| (?:and|et|&) ", line) for line in lines]
    runs = [[cells.part_note(part).name for part in run if part] for run in parts if len(run) > 1]
    names = [name for run in runs for name in run]
    if not runs or headings.score(parts[0]) or 5 * sum(map(cells.is_name, names)) < 4 * len(names):
        return None
    are_whole = 4 * sum(map(cells.is_whole_name, names)) >= 3 * len(names)
    later = [name for run in runs for name in run[1:]]
    known = sum(map(cells.is_first_name, later))
    if len(lines) == 1:
        is_long = len(names) > 2 and not any(map(cells.is_class_name, later[1:]))
        runs_on = are_whole or is_long or (known == len(later) == 1 and cells.is_first_name(names[0]))
    elif are_whole:
        # Two on every line are as likely a child and a parent.
        is_prose = re.search(r"(?im), *$| (and|et) ", text)
        runs_on = (bool(is_prose) or {len(run) for run in parts} != {2}) and len(set(later)) == len(later)
    else:
        runs_on = max(map(len, runs)) > 2 and 3 * known >= 2 * len(later)
    if not runs_on or contents.are_inverted(runs):
        return None
    is_table = len(lines) > 1 and len({len(run) for run in parts}) == 1
    in_pairs = not are_whole and contents.favours_second(names[::2], names[1::2])
    has_adults = words.TITLES.intersection(words.of(" ".join(later)))
    is_unsure = in_pairs or (is_table and (are_whole or has_adults))
    doubts = [Doubt("several_on_a_line", [], {"text": lines[0][:80]})] if is_unsure else []
    return Table(plain_text.filled([part] for run in parts for part in run if part)), doubts

"""A program that turns the workbook on its standard input into JSON: visible sheets, merges, hidden rows.

It runs as a process of its own, since calamine lays out a sheet's whole grid in memory, and one far cell
would otherwise take the server down. It imports nothing of the project.
"""

import io
import json
import re
import sys
import zipfile
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from defusedxml.ElementTree import fromstring, iterparse  # type: ignore[import-untyped]
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MEMORY_BYTES = 1024**3
TOO_BIG, UNREADABLE = 3, 4
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
# An xlsx cell that holds an error, or a formula with no value. Only a text's value can be empty.
FAILED_CELL = re.compile(
    rb"""(?x) <(?:\w+:)?c (?=[^<>]*\sr=["']([A-Z]{1,3})(\d+)) (?: [^<>]*\st=["']e
    | (?=([^<>]*\st=["']str))?+ [^<>]*> \s* <(?:\w+:)?f\b [^<>]* (?:/> | >[^<]*</[^<>]*>) \s*
      (?(3) | (?:<(?:\w+:)?v\s*(?:/> | ></[^<>]*>)\s*)? ) </(?:\w+:)?c> )"""
)


@dataclass
class Marks:
    """What calamine does not tell of a sheet. Rows and columns count from 0.

    A merge is its column, its first row and its last. `failed` has the row and the column of each formula
    that gave an error or was never worked out.
    """

    hidden: list[int] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    failed: list[tuple[int, int]] = field(default_factory=list)


def read(data: bytes, limits: dict[str, int]) -> list[dict[str, Any]]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    if len(book.sheet_names) > limits["sheets"]:
        raise MemoryError
    all_marks = _marks(data, limits)
    sheets, cells = [], 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet, marks = book.get_sheet_by_name(about.name), all_marks[about.name]
            height, width = (max(ends) + 1 for ends in zip(sheet.end or (-1, -1), *marks.failed, strict=True))
            cells += height * width
            if height > limits["rows"] or width > limits["columns"] or cells > limits["cells"]:
                raise MemoryError
            rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
            rows += [[] for _ in range(height - len(rows))]
            for row, column in marks.failed:
                rows[row] += [""] * (width - len(rows[row]))
                rows[row][column] = "#N/A"
            ranges = [(left, top, bottom) for (top, left), (bottom, _) in sheet.merged_cell_ranges or []]
            _fill(rows, marks.merges or ranges)
            sheets.append({"name": about.name, "rows": rows, "hidden": marks.hidden})
    return sheets


def _shown(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _fill(rows: list[list[str]], merges: list[tuple[int, int, int]]) -> None:
    """Copies each cell that is merged downwards into those of its rows that hold anything else."""
    for column, top, bottom in merges:
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row) and any(row):
                row[column] = rows[top][column]


def _marks(data: bytes, limits: dict[str, int]) -> dict[str, Marks]:
    """Reads each sheet's marks, by its name."""
    if not data.startswith(b"PK"):
        return _xls_marks(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    return _ods_marks(archive, limits) if "content.xml" in archive.namelist() else _xlsx_marks(archive)


def _xls_marks(data: bytes) -> dict[str, Marks]:
    import xlrd  # type: ignore[import-untyped]

    marks: dict[str, Marks] = defaultdict(Marks)
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, logfile=io.StringIO(), ragged_rows=True
    )
    for sheet in book.sheets():
        marks[sheet.name].hidden = [row for row, about in sheet.rowinfo_map.items() if about.hidden]
        marks[sheet.name].failed = [
            (row, column)
            for row in range(sheet.nrows)
            for column, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_ERROR
        ]
    return marks


def _xlsx_marks(archive: zipfile.ZipFile) -> dict[str, Marks]:
    paths = {
        each.get("Id"): each.get("Target") for each in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    marks = {}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        path = next(paths[value] for name, value in sheet.items() if name.endswith("}id"))
        xml = archive.read(path[1:] if path.startswith("/") else f"xl/{path}")
        rows = re.findall(rb"""<(?:\w+:)?row(?=[^<>]*\shidden=["'][1t])[^<>]*\sr=["'](\d+)""", xml)
        failed = [(int(row) - 1, _column(letters)) for letters, row, _ in FAILED_CELL.findall(xml)]
        marks[sheet.get("name")] = Marks([int(number) - 1 for number in rows], failed=failed)
    return marks


def _column(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _ods_marks(archive: zipfile.ZipFile, limits: dict[str, int]) -> dict[str, Marks]:
    sheets: dict[str, Marks] = {}
    marks, row, column = Marks(), 0, 0
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        tag = element.tag.removeprefix(TABLE)
        if (event, tag) == ("start", "table"):
            marks, row = sheets.setdefault(element.get(TABLE + "name"), Marks()), 0
        elif event == "end" and tag in ("table-cell", "covered-table-cell"):
            if (span := int(element.get(TABLE + "number-rows-spanned", 1))) > 1:
                marks.merges.append((column, row, row + span - 1))
            end = column + int(element.get(TABLE + "number-columns-repeated", 1))
            # A formula that gives empty text has no type, but has a paragraph.
            is_unsaved = element.get(TABLE + "formula") and not (
                element.get(OFFICE + "value-type") or len(element)
            )
            if is_unsaved or element.get(CALC + "value-type") == "error":
                marks.failed += [(row, each) for each in range(column, min(end, limits["columns"]))]
            column = end
        elif (event, tag) == ("end", "table-row"):
            end = row + int(element.get(TABLE + "number-rows-repeated", 1))
            if element.get(TABLE + "visibility", "visible") != "visible":
                marks.hidden += range(row, min(end, limits["rows"]))
            row, column = end, 0
            element.clear()
    return sheets


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Only Linux is sure to have these limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        sys.stdout.write(json.dumps(read(sys.stdin.buffer.read(), json.loads(sys.argv[1]))))
    except MemoryError:
        sys.exit(TOO_BIG)
    except BaseException as error:  # A panic in calamine is no Exception.
        sys.exit(TOO_BIG if re.search("(?i)limit|exceed|too many", str(error)) else UNREADABLE)


if __name__ == "__main__":
    main()

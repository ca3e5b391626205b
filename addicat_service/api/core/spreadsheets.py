"""Writes CSV and xlsx files in which text stays text, and accents open in Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from addicat_languages import tc

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
WIDEST = 70

Row = list[str | int | None]


class Sheet(NamedTuple):
    title: str
    headings: list[str]
    rows: list[Row]


def as_csv(sheet: Sheet) -> bytes:
    """Writes a sheet as a CSV file that Excel opens.

    Excel needs the byte order mark to see UTF-8, and in many languages it splits columns at semicolons.
    """
    text = io.StringIO()
    # Translators: a semicolon if your language writes decimals with a comma, as Excel then expects one.
    delimiter = ";" if tc("between the columns of a CSV file", ",") == ";" else ","
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(sheet.headings)
    for row in sheet.rows:
        writer.writerow(f"'{value}" if _looks_like_formula(value) else value for value in row)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Sequence[Sheet]) -> bytes:
    """Writes sheets as a workbook, in which the headings and the first two columns stay in view."""
    book = Workbook(write_only=True)
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        page.freeze_panes = "C2"
        for number, column in enumerate(zip(sheet.headings, *sheet.rows, strict=True), 1):
            longest = max(len(str(value or "")) for value in column)
            page.column_dimensions[get_column_letter(number)].width = min(longest + 3, WIDEST)
        headings = [_as_text(WriteOnlyCell(page), heading) for heading in sheet.headings]
        for cell in headings:
            cell.font = Font(name="Calibri", size=11, bold=True)
        page.append(headings)
        for row in sheet.rows:
            page.append(
                [_as_text(WriteOnlyCell(page), each) if isinstance(each, str) else each for each in row]
            )
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _as_text(cell: Cell, text: str) -> Cell:
    cell.value = NOT_XML.sub("\ufffd", text)
    # openpyxl would take "=1+1" for a formula, and "#N/A" for an error.
    cell.data_type = "s"
    if _looks_like_formula(text):
        cell.quotePrefix = True
    return cell


def _looks_like_formula(value: object) -> bool:
    """Says whether Excel could run a value as a formula. Some editions take full-width signs too."""
    return isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(tuple("=+-@"))

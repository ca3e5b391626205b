"""Reading the visible sheets of a workbook: xlsx, xls or ods."""

import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from accounts.errors import Refusal
from accounts.schools.rosters.plain_text import filled, too_big
from accounts.schools.rosters.records import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Table

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
MAX_SHEETS = 100
# Counting XML tags refuses most files that are too big before anything is parsed.
MAX_CELL_TAGS = 1_500_000
MAX_OTHER_TAGS = 200_000
READING_SECONDS = 30
READER = Path(__file__).with_name("sheet_reader.py")
# The reader's exit status for a file that is no workbook. Any other failure is for want of room.
UNREADABLE = 4


def is_xls(data: bytes) -> bool:
    """Whether a file is an old Excel workbook.

    Word's old files, and any with a password, start with the same bytes but have no workbook stream.
    """
    return data.startswith(OLD_OFFICE) and any(
        name.encode("utf-16-le") in data for name in ("Workbook\0", "Book\0")
    )


def is_workbook(parts: dict[str, bytes]) -> bool:
    return "xl/workbook.xml" in parts or b"opendocument.spreadsheet" in parts.get("mimetype", b"")


def read(parts: dict[str, bytes]) -> dict[str, Table]:
    """Each sheet of an unzipped xlsx or ods that holds something, by its name."""
    _check_size(parts)
    return read_file(_repacked(parts))


def read_file(data: bytes) -> dict[str, Table]:
    limits = {"sheets": MAX_SHEETS, "rows": MAX_ROWS, "columns": MAX_COLUMNS, "cells": MAX_CELLS}
    # Without -P, this folder's modules would stand in for Python's own.
    command = [sys.executable, "-P", str(READER), json.dumps(limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=READING_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_big() from None
    if done.returncode == 1:
        raise RuntimeError(f"The workbook reader did not start: {done.stderr[-500:]!r}")
    if done.returncode:
        raise Refusal("roster_damaged") if done.returncode == UNREADABLE else too_big()
    tables = {
        sheet["name"]: Table(filled(sheet["rows"]), hidden=frozenset(row + 1 for row in sheet["hidden"]))
        for sheet in json.loads(done.stdout)
    }
    return {name: table for name, table in tables.items() if table.rows}


def _check_size(parts: dict[str, bytes]) -> None:
    tags = {path: xml.count(b"<") - xml.count(b"</") for path, xml in parts.items() if path.endswith(".xml")}
    holds_cells = re.compile("(?i)worksheets/|sharedStrings|^content.xml")
    of_cells = sum(count for path, count in tags.items() if holds_cells.search(path))
    if of_cells > MAX_CELL_TAGS or sum(tags.values()) - of_cells > MAX_OTHER_TAGS:
        raise too_big()
    if any(re.search(rb'<row r="\d{8}', xml) for xml in parts.values()):
        raise too_big()


def _repacked(parts: dict[str, bytes]) -> bytes:
    """Zips the parts again, since the reader would trust the sizes in the uploaded zip."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return file.getvalue()

"""Reads a roster from a file's bytes, whatever kind of file it is. It needs no database."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import bundles, columns, contents, lists, words
from accounts.schools.rosters.plain_text import filled, too_big
from accounts.schools.rosters.records import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Choices, Doubt, Roster, Table

MAX_UNZIPPED_BYTES = 50 * 1024 * 1024
MAX_MEMBERS = 1000
# Python cannot bound the output of the other methods.
METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)
# Documents that are zips inside, by a file that each holds.
OTHER_ZIPS = {
    "content.xml": "OpenDocument (.odt, .odp)",
    "word/document.xml": "Word (.docx)",
    "xl/workbook.bin": "Excel (.xlsb)",
    "Index/Document.iwa": "Numbers, Pages",
}

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
MAX_SHEETS = 100
# Counting XML tags refuses most files that are too big before anything is parsed.
MAX_CELL_TAGS = 1_500_000
MAX_OTHER_TAGS = 200_000
READING_SECONDS = 30
READER = Path(__file__).with_name("sheet_reader.py")
# The reader's exit status for a file that is no workbook. Any other failure is for want of room.
UNREADABLE = 4


def unpack(data: bytes) -> dict[str, bytes]:
    """Returns the contents of each file in a zip by its path, without the files that macOS adds."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_MEMBERS or sum(each.file_size for each in members) > MAX_UNZIPPED_BYTES:
                raise Refusal("roster_inflates", limit=MAX_UNZIPPED_BYTES // 2**20, files=MAX_MEMBERS)
            return {each.filename: _content(archive, each) for each in members if _is_wanted(each.filename)}
    except DAMAGE:
        raise Refusal("roster_damaged") from None


def _is_wanted(path: str) -> bool:
    name = path.rpartition("/")[2]
    return bool(name) and "__MACOSX" not in path and not name.startswith(("._", ".DS_Store"))


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in METHODS:
        raise Refusal("roster_damaged")
    with archive.open(member) as file:
        # Without a size, all is inflated before it is cut to the declared length.
        return file.read(member.file_size + 1)


class SeveralLists(Refusal):
    """The refusal of a file with several lists. The caller must choose one of `names` as the `sheet`."""

    def __init__(self, names: Collection[str]) -> None:
        super().__init__("roster_several_lists", names=", ".join(name[:80] for name in list(names)[:20]))
        self.names = list(names)


def read(data: bytes, choices: Choices) -> Roster:
    """Reads a roster from a workbook, a zip or text.

    Raises `Refusal` for a file of which nothing can be made. What is merely unsure is in `doubts`.
    """
    if data.startswith(OLD_OFFICE):
        # Word's old files, and any with a password, start with the same bytes but have no workbook stream.
        if any(name.encode("utf-16-le") in data for name in ("Workbook\0", "Book\0")):
            return _read_workbook(data, choices)
        raise Refusal("roster_wrong_kind", kind="Word (.doc), Office + password")
    if not data.startswith(ZIP):
        if choices.sync and b"dateLastModified" in data[: bundles.LONGEST_HEADER]:
            return bundles.read({"users.csv": data}, choices)  # It may be a delta.
        return lists.read_text(data, choices)
    members = unpack(data)
    if "xl/workbook.xml" in members or b"opendocument.spreadsheet" in members.get("mimetype", b""):
        _check_size(members)
        return _read_workbook(_repacked(members), choices)
    for path, kind in OTHER_ZIPS.items():
        if path in members:
            raise Refusal("roster_wrong_kind", kind=kind)
    if not choices.sheet and (files := bundles.files_of(members)):
        return bundles.read(files, choices)
    texts = [path for path in members if path.lower().endswith((".csv", ".tsv", ".txt"))]
    if not texts:
        raise Refusal("roster_empty_zip")
    return lists.read_text(members[_choose(texts, texts, choices)], choices)


def _read_workbook(data: bytes, choices: Choices) -> Roster:
    sheets = _sheets(data)
    if not sheets:
        raise Refusal("roster_no_pupils")
    headed = [name for name, table in sheets.items() if columns.has_name_heading(table)]
    lists_people = [name for name, table in sheets.items() if name in headed or _has_people(table)]
    of_pupils = [name for name in lists_people if not _is_of_adults(name)]
    likely = [name for name in of_pupils if name in headed] or of_pupils or lists_people or list(sheets)
    likely = [name for name in likely if words.PUPILS.intersection(words.of(name))] or likely
    chosen = _choose(sheets, likely, choices)
    roster = lists.read(sheets[chosen], choices)
    roster.ignored_sheets = [name for name in sheets if name != chosen]
    rivals = [name for name in (of_pupils if chosen in headed else lists_people) if name != chosen]
    if not choices.sheet and rivals:
        params = {"sheet": chosen, "others": ", ".join(rivals[:20])}
        roster.doubts.insert(0, Doubt("other_sheets", [], params, choices=[chosen, *rivals]))
    elif not choices.sheet and _is_of_adults(chosen):
        rows = [entry.row for entry in roster.entries]
        roster.doubts.insert(0, Doubt("perhaps_adult", rows, {"text": chosen}))
    return roster


def _is_of_adults(sheet: str) -> bool:
    said = set(words.of(sheet))
    return bool(said & (words.OTHER_PEOPLE | {"equipe"})) and not said & words.PUPILS


def _has_people(table: Table) -> bool:
    return any(contents.Column(contents.sample(table.rows), index).holds_people for index in range(10))


def _choose(names: Collection[str], likely: Collection[str], choices: Choices) -> str:
    if choices.sheet:
        for name in names:
            if name_key(name) == name_key(choices.sheet):
                return name
        raise Invalid("sheet", "unknown_sheet")
    if len(likely) > 1:
        raise SeveralLists(likely)
    return next(iter(likely))


def _sheets(data: bytes) -> dict[str, Table]:
    """Each sheet of a workbook that holds something, by its name."""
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

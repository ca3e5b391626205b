"""Reads a roster from a file's bytes, whatever kind of file it is. It needs no database."""

import io
import zipfile
import zlib
from collections.abc import Collection

from accounts.errors import Invalid, Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import bundles, columns, contents, lists, words, workbooks
from accounts.schools.rosters.records import MAX_UNZIPPED_BYTES, Choices, Doubt, Roster, Table

MAX_MEMBERS = 1000
# Python cannot bound the output of the other methods.
METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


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


# Documents that are zips inside, by a file that each holds.
OTHER_ZIPS = {
    "content.xml": "OpenDocument (.odt, .odp)",
    "word/document.xml": "Word (.docx)",
    "xl/workbook.bin": "Excel (.xlsb)",
    "Index/Document.iwa": "Numbers, Pages",
}


class SeveralLists(Refusal):
    """The refusal of a file with several lists. The caller must choose one of `names` as the `sheet`."""

    def __init__(self, names: Collection[str]) -> None:
        super().__init__("roster_several_lists", names=", ".join(name[:80] for name in list(names)[:20]))
        self.names = list(names)


def read(data: bytes, choices: Choices | None = None) -> Roster:
    """Reads a roster from a workbook, a zip or text.

    Raises `Refusal` for a file of which nothing can be made. What is merely unsure is in `doubts`.
    """
    choices = choices or Choices()
    if workbooks.is_xls(data):
        return _read_workbook(workbooks.read_file(data), choices)
    if data.startswith(workbooks.OLD_OFFICE):
        raise Refusal("roster_wrong_kind", kind="Word (.doc), Office + password")
    if not is_zip(data):
        return lists.read_text(data, choices)
    members = unpack(data)
    if workbooks.is_workbook(members):
        return _read_workbook(workbooks.read(members), choices)
    for path, kind in OTHER_ZIPS.items():
        if path in members:
            raise Refusal("roster_wrong_kind", kind=kind)
    if not choices.sheet and (files := bundles.files_of(members)):
        return bundles.read(files, choices)
    texts = [path for path in members if path.lower().endswith((".csv", ".tsv", ".txt"))]
    if not texts:
        raise Refusal("roster_empty_zip")
    return lists.read_text(members[_choose(texts, texts, choices)], choices)


def _read_workbook(sheets: dict[str, Table], choices: Choices) -> Roster:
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
        roster.doubts.insert(
            0, Doubt("perhaps_adult", [each.row for each in roster.entries], {"text": chosen})
        )
    return roster


def _is_of_adults(sheet: str) -> bool:
    said = set(words.of(sheet))
    return bool(said & (words.OTHER_PEOPLE | {"equipe"})) and not said & words.PUPILS


def _has_people(table: Table) -> bool:
    rows = table.rows[: contents.SAMPLED_ROWS]
    sampled = (contents.Contents(row.cell(index) for row in rows) for index in range(10))
    return any(column.holds_people for column in sampled)


def _choose(names: Collection[str], likely: Collection[str], choices: Choices) -> str:
    if choices.sheet:
        for name in names:
            if name_key(name) == name_key(choices.sheet):
                return name
        raise Invalid("sheet", "unknown_sheet")
    if len(likely) > 1:
        raise SeveralLists(likely)
    return next(iter(likely))

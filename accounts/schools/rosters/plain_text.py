"""Turns a file's bytes into text, and cuts that into rows and cells, as CSV or as pasted lines."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

import chardet

from accounts.errors import Refusal
from accounts.schools.rosters import contents, headings
from accounts.schools.rosters.cells import count_names, tidy
from accounts.schools.rosters.records import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Row, Table

WESTERN = "cp1252"
DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", WESTERN)
# What a caller may name: the code pages of Western and Central Europe and Turkey, and then the rest.
ENCODINGS = ["windows-1252", "macintosh", "windows-1250", "windows-1254", "ibm850"]
ENCODINGS += ["windows-1251", "windows-1253", "windows-1256", "windows-1257"]
OTHER_TEXTS = {
    r"(?i)\s*<(\?xml|!doctype|html|table|svg|meta)": "HTML, XML",
    r'\s*(\[\s*[{"]|\{\s*")': "JSON",
    r"\{\\rtf": "RTF",
}
LETTER = r"[^\W\d_]"
# What names do not hold, and what other code pages become when they are read as Windows-1252.
GARBLED = re.compile(
    rf"""(?x) [\ufffd‚„ƒˆ‰‹›˜¡¢£¤¥¦§¨©¬¯±³µ¶¸¹¼½¾¿÷þðýÞÐÝŸ] | (?<![\d.DMNn])(?<!\d[ ])[ºª] | [À-ÿ]{{4}}
    | \b[À-ÿ]{{2,}}\b | [a-z][À-ÞŠŒŽ] | Ã[\xa0-\xbf] | {LETTER}[‘“”•–—‡…™]{LETTER}
    | [a-z][‘•–—‡](?!\S) | (?<!\S)[‡…™]{LETTER}
    | {LETTER}{{2}}(?<!\b[Qq]u)(?<![ae]ll)’[a-rt-z] | \b[A-Z](?:[ŠŒŽÕ][a-z]|Õ[A-Z][a-z]|š[b-df-hj-np-tv-z])
    | [b-df-hj-np-tv-z]š[b-df-hj-np-tv-z] | œ(?!u|il) | [aeiou]è(?![a-z]) | æ(?![a-z]) | ø[áí] | õ(?!e)
    | ñ(?![aeiouáéíóú]) | \b(?:È[a-z]|ç[^aou]|ß) | [a-z]ì[a-z] | ê[bdk] | ã[b-df-np-z]"""
)
SEPARATORS = "\t;,|"
# Bare separators, a rule, or the fence round a pasted block.
FILLER = re.compile(r"[\s,;|=_-]*|```\w*\s*")
SAMPLE_LENGTH = 200_000
# A spreadsheet may save every one of its million empty rows.
MAX_LINES = 1_100_000
GAP = re.compile(r"(?<=\S) {2,}+(?=\S)")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, bool]:
    """Returns a file's text, and whether it was only assumed to be in Windows-1252.

    `encoding` is for bytes that are not Unicode. A byte that it lacks becomes U+FFFD, which no name may hold.
    """
    found = chardet.detect(data, include_encodings=DETECTED, max_bytes=len(data) + 1, compat_names=False)
    codec, kind = found["encoding"], found["mime_type"] or ""
    if codec is None:
        is_known = kind not in ("", "application/octet-stream")
        name = kind.rpartition("/")[2].removeprefix("x-").upper()
        raise Refusal("roster_wrong_kind", kind=name) if is_known else Refusal("roster_bad_encoding")
    text = data.decode(encoding if encoding and codec == WESTERN else codec, "replace")
    text = text.rstrip("\x1a\x00").replace("\ufeff", "")
    if "\x00" in text:
        raise Refusal("roster_bad_encoding")
    for opening, name in OTHER_TEXTS.items():
        if re.match(opening, text[:1000]):
            raise Refusal("roster_wrong_kind", kind=name)
    return text, codec == WESTERN and not encoding and not text.isascii()


def read(text: str) -> Table:
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text)
    if text.count("\n") > MAX_LINES or sum(map(text.count, SEPARATORS)) > MAX_CELLS:
        raise too_big()
    if declared := re.match(r'(?i)"?sep=([^\w\n"])"?[\t;,]*\n', text):
        separator: str | None = declared[1]
        text = "\n" + text[declared.end() :]
    else:
        separator = _separator(text.lstrip("\n")[:SAMPLE_LENGTH])
    if separator is None and _is_aligned(text):
        text, separator = GAP.sub("\t", text), "\t"
    if separator is None:
        # What follows a name and a tab is another cell, and so no part of the name.
        return Table(filled(_lines(re.sub(r"(?<=[^\W\d])\t++(?=\S)", " - ", text))), delimited=True)
    rows = filled(_records(text, separator))
    is_cut_off = not text.endswith("\n") and len(rows) > 1 and len(rows[-1].cells) < len(rows[-2].cells)
    return Table(rows, delimited=True, spaced=_spaced(text, separator), is_cut_off=is_cut_off)


def _spaced(text: str, separator: str) -> frozenset[int]:
    """Finds the rows in which some separators have a space after them and others do not.

    People type a space after a comma and programs write none, so such a comma may be inside a name.
    """
    mark = re.escape(separator)
    typed, written = re.compile(rf"[^\W\d]{mark} [^\W\d]"), re.compile(rf"{mark}\S")
    if not typed.search(text):
        return frozenset()
    lines = enumerate(re.sub(r'"[^"]*+"', "x", text).split("\n"), 1)
    return frozenset(number for number, line in lines if typed.search(line) and written.search(line))


def filled(records: Iterable[list[str]]) -> list[Row]:
    """The records that hold something, numbered and tidied."""
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        if FILLER.fullmatch("".join(record)):
            continue
        if len(rows) == MAX_ROWS or any(record[MAX_COLUMNS:]):
            raise too_big()
        cells = [tidy(cell) for cell in record[:MAX_COLUMNS]]
        if any(cells):
            rows.append(Row(number, cells))
    return rows


def too_big() -> Refusal:
    return Refusal("roster_table_too_big", rows=MAX_ROWS, columns=MAX_COLUMNS)


def _records(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    # Strict, or a quote left open would swallow the pupils below it without a word.
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    done = 0
    try:
        for record in reader:
            done = reader.line_num
            yield record
    except csv.Error:
        raise Refusal("roster_bad_quotes", line=done + 1) from None


def _lines(text: str) -> Iterator[list[str]]:
    for line in io.StringIO(text):
        quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', line.strip())
        yield [quoted[1].replace('""', '"') if quoted else line]


def _separator(sample: str) -> str | None:
    """Guesses the separator: the one that shows the best header, or else the one that most lines have.

    It returns None for a single column.
    """
    tries = {separator: _top(sample, separator) for separator in SEPARATORS}
    whole = [tidy(line) for [line] in islice(_lines(sample), headings.SEARCHED_ROWS)]
    best = None
    most = max((headings.score([line]) for line in whole if headings.word_for(line)), default=0)
    for separator, rows in tries.items():
        known = max((headings.score(row) for row in rows if len(row) > 1), default=0)
        if known > most or (known == most > 1 and best is None):
            best, most = separator, known
    if best:
        return best
    for separator, rows in tries.items():
        cut = [row for row in rows if len(row) > 1]
        if 2 * len(cut) >= len(rows) > 0 and (separator != "," or not _are_inverted_names(sample, cut)):
            return None if most and separator == "," else separator
    return None


def _is_aligned(text: str) -> bool:
    """Whether runs of spaces part a header's columns, and every row's alike, as in text from a PDF."""
    rows = _top(GAP.sub("\t", text[:SAMPLE_LENGTH]), "\t")
    return bool(rows) and headings.score(rows[0]) > 1 and len({len(row) for row in rows}) == 1


def _top(sample: str, separator: str) -> list[list[str]]:
    """The first rows, as this separator would cut them."""
    rows: list[list[str]] = []
    with suppress(Refusal):
        records = (record for record in _records(sample, separator, strict=False) if any(record))
        for record in islice(records, headings.SEARCHED_ROWS):
            rows.append([tidy(cell) for cell in record[:MAX_COLUMNS]])
    return rows


def _are_inverted_names(sample: str, rows: list[list[str]]) -> bool:
    """Whether the commas are inside names such as "Smith, Ann", and not between columns.

    People type those with a space, and programs write columns with none.
    """
    pairs = [row for row in rows if len(row) == 2 and not re.search(r"\d|\b(CP|[PMG]S)\b", row[1])]
    # In "Ann Lee, Oak" a whole name comes first, and what follows it repeats.
    first_names = {row[1] for row in pairs if row[0].isupper() or count_names(row[0]) < 2}
    are_halves = 2 * len(first_names) >= len(rows) or contents.are_inverted(pairs)
    return are_halves and 2 * len(pairs) > len(rows) and not re.search(r",\S", sample)

"""A class's report as a CSV or xlsx file, in which text stays text and accents open in Excel."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from accounts.schools.models import Pupil
from addicat_languages import Words, t, tc
from addicat_service.api.progress.report_wording import (
    CONCERN_NAMES,
    FAMILY_NAMES,
    STATE_NAMES,
    explain,
    explain_concern,
)
from games.progress.reports import ClassReport, Progress

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
WIDEST = 70

NAMES = [Words("First name"), Words("Last name")]
LABEL = Words("Label")
TOTALS = [Words("Answers"), Words("Right answers"), Words("Games"), Words("Wins"), Words("Minutes")]
FACTS = Words("Facts")
# xgettext:no-python-format
PERCENT = Words("% right")
HELP = Words("Needs help with")
WHY = Words("Why")


Row = list[str | int | None]


class Sheet(NamedTuple):
    title: str
    headings: list[str]
    rows: list[Row]


def download(report: ClassReport, extension: str) -> HttpResponse:
    pupils = _pupils_sheet(report)
    if extension == "csv":
        response = HttpResponse(_as_csv(pupils), content_type=f"{CSV}; charset=utf-8")
    else:
        book = _as_xlsx([pupils, _help_sheet(report), _facts_sheet(report)])
        response = HttpResponse(book, content_type=XLSX)
    name = slugify(f"addicat {report.school_class.name} {report.calendar.last_day}")
    response["Content-Disposition"] = f'attachment; filename="{name}.{extension}"'
    return response


def _pupils_sheet(report: ClassReport) -> Sheet:
    headings = [
        *NAMES,
        *TOTALS,
        *(f"{FACTS} ({str(state).lower()})" for state in STATE_NAMES.values()),
        *(heading for name in FAMILY_NAMES.values() for heading in (name, f"{name} ({PERCENT})")),
        HELP,
        WHY,
        LABEL,
    ]
    rows = [_pupil_row(pupil, progress) for pupil, progress in report.pupils.items()]
    return Sheet(t("Pupils"), list(map(str, headings)), rows)


def _help_sheet(report: ClassReport) -> Sheet:
    rows: list[Row] = [
        [pupil.first_name, pupil.last_name, *need, pupil.label]
        for pupil, progress in sorted(report.pupils.items(), key=lambda item: not item[1].concerns)
        for need in _needs(progress)
    ]
    return Sheet(t("Help"), list(map(str, [*NAMES, HELP, WHY, FACTS, LABEL])), rows)


def _facts_sheet(report: ClassReport) -> Sheet:
    """Builds the sheet of each pupil's state for each fact. One not yet answered is left empty."""
    facts = report.facts
    names = {state: str(name) for state, name in STATE_NAMES.items() if state != "unknown"}
    rows: list[Row] = [
        [
            pupil.first_name,
            pupil.last_name,
            *(names.get(progress.states.get(fact, "")) for fact in facts),
            pupil.label,
        ]
        for pupil, progress in report.pupils.items()
    ]
    return Sheet(str(FACTS), [*map(str, NAMES), *facts, str(LABEL)], rows)


def _pupil_row(pupil: Pupil, progress: Progress) -> Row:
    done, counts = progress.activity, Counter(progress.states.values())
    row: Row = [pupil.first_name, pupil.last_name, *progress.mastery.totals(progress.mastery.tallies)]
    row += [done.games, done.wins, round(done.seconds / 60), *(counts[state] for state in STATE_NAMES)]
    for family in FAMILY_NAMES:
        cell = progress.families[family]
        row += [
            str(STATE_NAMES[cell.state]),
            round(100 * cell.correct / cell.attempts) if cell.attempts else None,
        ]
    needs = _needs(progress)
    return [*row, ", ".join(name for name, _, _ in needs), " ".join(why for _, why, _ in needs), pupil.label]


def _needs(progress: Progress) -> list[tuple[str, str, str]]:
    """Lists each concern, then each family that needs help, as its name, the reason and its facts."""
    concerns = [(CONCERN_NAMES[each.reason], explain_concern(each), each.facts) for each in progress.concerns]
    families = [(FAMILY_NAMES[need.family], explain(need), need.facts) for need in progress.needs]
    return [(str(name), why, ", ".join(facts)) for name, why, facts in (*concerns, *families)]


def _as_csv(sheet: Sheet) -> bytes:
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


def _as_xlsx(sheets: Sequence[Sheet]) -> bytes:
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

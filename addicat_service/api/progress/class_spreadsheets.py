"""A class's or a school's report as CSV or xlsx, in which text stays text and accents open in Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from accounts.schools.models import Pupil
from addicat_languages import t, tc
from addicat_service.api.core.shapes import Json
from addicat_service.api.progress.report_wording import FAMILY_NAMES, STATE_NAMES, explain_all
from games.progress.reports import ClassReport, Progress

TYPES = CSV, XLSX = "text/csv", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
WIDEST = 70

Row = list[str | int | None]


class Sheet(NamedTuple):
    title: str
    headings: list[str]
    rows: list[Row]


def of_class(report: ClassReport, extension: str) -> HttpResponse:
    pupils, why, facts = report.pupils.items(), [t("Needs help with"), t("Why")], report.facts
    headings = [t("Answers"), t("Right answers"), t("Games"), t("Wins"), t("Minutes")]
    headings += [t("Facts") + f" ({str(state).lower()})" for state in STATE_NAMES.values()]
    # xgettext:no-python-format
    percent = t("% right")
    headings += [heading for name in FAMILY_NAMES.values() for heading in (str(name), f"{name} ({percent})")]
    most_urgent = sorted(pupils, key=lambda item: not item[1].concerns)
    needs = [(pupil, need) for pupil, progress in most_urgent for need in explain_all(progress)]
    # A fact that has not been answered is left empty.
    names = {state: str(name) for state, name in STATE_NAMES.items() if state != "unknown"}
    states = [(pupil, [names.get(each.states.get(fact, "")) for fact in facts]) for pupil, each in pupils]
    sheets = [
        _by_pupil(t("Pupils"), [*headings, *why], [(pupil, _totals(each)) for pupil, each in pupils]),
        _by_pupil(t("Help"), [*why, t("Facts")], needs),
        _by_pupil(t("Facts"), facts, states),
    ]
    return _download(f"{report.school_class.name} {report.calendar.last_day}", extension, sheets)


def of_school(name: str, classes: Sequence[Json], total: Json, extension: str) -> HttpResponse:
    """Makes a file of the classes' summaries and their total, which are as the API shows them."""
    headings = [t("Class"), t("Pupils"), t("Active this week"), t("Minutes this week"), t("Target reached")]
    headings += [t("Target reached") + " (%)", t("Need help"), t("At placement") + " (%)", t("Now") + " (%)"]
    rows: list[Row] = []
    for each in [*classes, total | {"name": t("All classes")}]:
        pupils, reached, growth = each["pupil_count"], each["reached_count"], each.get("growth")
        row = [each["name"], pupils, each["active_count"], round(each["week_minutes"]), reached]
        chances = [growth and round(100 * growth[when]) for when in ("placement_chance", "chance")]
        rows.append([*row, _percent(reached, pupils), each["help_count"], *chances, each.get("class_id")])
    return _download(name, extension, [Sheet(t("Classes"), [*headings, t("Class id")], rows)])


def _download(name: str, extension: str, sheets: Sequence[Sheet]) -> HttpResponse:
    """A CSV file holds only the first sheet."""
    if extension == "csv":
        response = HttpResponse(_as_csv(sheets[0]), content_type=f"{CSV}; charset=utf-8")
    else:
        response = HttpResponse(_as_xlsx(sheets), content_type=XLSX)
    response["Content-Disposition"] = f'attachment; filename="{slugify(f"addicat {name}")}.{extension}"'
    return response


def _by_pupil(title: str, headings: list[str], rows: Sequence[tuple[Pupil, Sequence[Any]]]) -> Sheet:
    return Sheet(
        title,
        [t("First name"), t("Last name"), *headings, t("Label"), t("Pupil id")],
        [[pupil.first_name, pupil.last_name, *cells, pupil.label, pupil.pk] for pupil, cells in rows],
    )


def _totals(progress: Progress) -> Row:
    done = progress.activity
    row: Row = [progress.attempts, progress.correct, done.games, done.wins, round(done.seconds / 60)]
    row += progress.state_counts.values()
    for cell in progress.families:
        row += [str(STATE_NAMES[cell.state]), _percent(cell.correct, cell.attempts)]
    needs = explain_all(progress)
    return [*row, ", ".join(name for name, _, _ in needs), " ".join(why for _, why, _ in needs)]


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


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
        headings = [_as_text(page, heading) for heading in sheet.headings]
        for cell in headings:
            cell.font = Font(name="Calibri", size=11, bold=True)
        page.append(headings)
        for row in sheet.rows:
            page.append([_as_text(page, each) if isinstance(each, str) else each for each in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _as_text(page: Any, text: str) -> Cell:
    cell = WriteOnlyCell(page, NOT_XML.sub("\ufffd", text))
    # openpyxl would take "=1+1" for a formula, and "#N/A" for an error.
    cell.data_type = "s"
    if _looks_like_formula(text):
        cell.quotePrefix = True
    return cell


def _looks_like_formula(value: object) -> bool:
    """Says whether Excel could run a value as a formula. Some editions take full-width signs too."""
    return isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(tuple("=+-@"))

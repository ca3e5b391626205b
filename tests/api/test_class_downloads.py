"""A class's progress as CSV and xlsx."""

import pytest

from games.progress.facts import GRID_FAMILIES
from tests.api.downloads import book_of, download, rows_of
from tests.games.progress.drills import drill

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"]
PLAIN = ["Zoé", "李明", "<b>", 'A "B", C; D', "#N/A"]


@pytest.fixture
def zoe(school):
    drill(school.add_pupil("Zoé", "Roy")["id"], GRID_FAMILIES["doubles"] * 3, off_by=3)


def test_a_name_stays_text_in_both_formats(school):
    for name in FORMULAS + PLAIN:
        school.add_pupil(name, "Odd\uffff")
    names = {row["First name"] for row in rows_of(download(school, "csv"))}
    assert names == {*PLAIN, *(f"'{name}" for name in FORMULAS)}
    book = book_of(download(school, "xlsx"))
    for sheet in ("Pupils", "Facts"):
        cells = {(cell.value, cell.data_type) for cell in book[sheet]["A"][1:]}
        assert cells == {(name, "s") for name in FORMULAS + PLAIN}


def test_the_csv_has_a_row_for_each_pupil_in_the_readers_language(school, zoe):
    (row,) = rows_of(download(school, "csv"))
    assert (row["Answers"], row["Doubles"], row["Doubles (% right)"]) == ("30", "Struggling", "0")
    assert (row["Near doubles"], row["Near doubles (% right)"]) == ("Not asked yet", "")
    assert (row["Facts (struggling)"], row["Needs help with"]) == ("10", "Doubles")
    (row,) = rows_of(download(school, "csv", "fr"), ";")
    assert (row["Prénom"], row["Réponses"], row["Doubles"]) == ("Zoé", "30", "En difficulté")


def test_the_workbook_has_numbers_the_help_list_and_the_grid(school, zoe):
    pupils, needs, facts = (
        dict(zip(*sheet.values, strict=True)) for sheet in book_of(download(school, "xlsx"))
    )
    assert (pupils["Last name"], pupils["Answers"], pupils["Right answers"]) == ("Roy", 30, 0)
    assert needs["Why"] == "20 of the last 20 answers were wrong (10+10, 9+9, 8+8…)."
    assert (facts["7+7"], facts["3+4"]) == ("Struggling", None)
    assert book_of(download(school, "xlsx", "fr")).sheetnames == ["Élèves", "Aide", "Additions"]


def test_downloads_are_named_and_audited_and_looking_is_not(wait, school):
    school.teacher.patch(school.path, {"name": 'CE1 "é" / 李'})
    school.teacher.get(f"{school.path}/progress")
    for extension in ("csv", "xlsx"):
        disposition = download(school, extension)["Content-Disposition"]
        assert disposition == f'attachment; filename="addicat-ce1-e-2026-03-04.{extension}"'
    assert school.teacher.errors("GET", f"{school.path}/progress?format=pdf") == {"format": "invalid_choice"}
    actions = [entry["action"] for entry in school.admin.pages(f"/schools/{school.id}/audit-log")]
    assert actions.count("class_report_exported") == 2


def test_every_sheet_ends_with_the_pupils_id(school, zoe):
    [pupil] = school.teacher.pages(f"{school.path}/pupils")
    (row,) = rows_of(download(school, "csv"))
    assert list(row.items())[-2:] == [("Label", "Zoé Roy"), ("Pupil id", pupil["id"])]
    for sheet in book_of(download(school, "xlsx")):
        assert [cells[-1] for cells in sheet.values] == ["Pupil id", pupil["id"]]

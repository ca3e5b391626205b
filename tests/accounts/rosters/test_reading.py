"""Files become pupils, or a refusal that names the cause."""

import struct
import tracemalloc
import unicodedata
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.errors import Refusal
from tests.accounts.rosters import files
from tests.accounts.rosters.files import (
    PLAIN,
    PLAIN_PUPILS,
    PLAIN_ROWS,
    edited_workbook,
    read,
    refusal,
    workbook,
    zipped,
)


def pupils(data, **choices):
    roster = read(data, **choices)
    assert roster.errors == []
    return [(entry.first_name, entry.last_name, entry.class_names) for entry in roster.entries]


def names(data, **choices):
    return [f"{first}|{last}" for first, last, _ in pupils(data, **choices)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_list_is_the_same_however_it_is_saved(encoding, separator, newline):
    assert pupils(PLAIN.replace(",", separator).replace("\n", newline).encode(encoding)) == PLAIN_PUPILS


DRESSED = {
    "title": "Hill School; pupils, 2026\n\nStudents\n" + PLAIN,
    "empty rows": "\n,,,\n" + PLAIN.replace("\n", "\n,,,\n\n"),
    "fenced": f"```csv\n{PLAIN}```\n",
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "capitals": PLAIN.replace("First name,Last name", "FIRST_NAME, LASTNAME "),
    "French": PLAIN.replace("First name,Last name,Class", "Prénom(s),Nom de l’élève,Classe"),
    "British": PLAIN.replace("First name,Last name,Class", "Legal Forename,Legal Surname,Reg Group"),
    "name and surname": PLAIN.replace("First name,Last name", "Name,Surname"),
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "padded": PLAIN.replace(",", "\u00a0, \u200b"),
    "quoted": "\n".join(",".join(f'"{cell}"' for cell in row) for row in PLAIN_ROWS),
    "header again, and a total": PLAIN + PLAIN.splitlines()[0] + "\nTotal,3\n",
    "in a zip": zipped({"a/list.csv": PLAIN, "__MACOSX/a/._list.csv": "\0"}),
    "xlsx": workbook(Notes=[["Read me"]], List=[["Autumn"], [], *([None, *row] for row in PLAIN_ROWS)]),
    "hidden sheet": workbook(hidden=["Old"], List=PLAIN_ROWS, Old=[["Name"], ["Gus"]]),
    "one cell declared": edited_workbook(b"A1:D4", b"A1:A1"),
    "whole grid declared": edited_workbook(b"A1:D4", b"A1:XFD1048576"),
}


@pytest.mark.parametrize("form", DRESSED)
def test_a_list_is_the_same_however_it_is_dressed(form):
    assert pupils(DRESSED[form]) == PLAIN_PUPILS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Lee\nReg\nMary Jane van Dyke", ["Ann|Lee", "Reg|", "Mary Jane|van Dyke"]),
        ("1. Ann Lee\n2) Bo Ray\n3\tCy Orr\n• Di Fox\n5.", ["Ann|Lee", "Bo|Ray", "Cy|Orr", "Di|Fox"]),
        ("1\tAnn Lee\n2\tBo Ray", ["Ann|Lee", "Bo|Ray"]),
        ("Class 2B\n\nAnn Lee\nBo Ray", ["Ann|Lee", "Bo|Ray"]),
        ("Lee, Ann\nvan Dyke, Mary Jane", ["Ann|Lee", "Mary Jane|van Dyke"]),
        ('Name\n"Lee, Ann"\nRay, Bo', ["Ann|Lee", "Bo|Ray"]),
        ('Student,Class\n"Lee, Ann",2B', ["Ann|Lee"]),
        ("MOREL Anaïs\nLE GALL Jean Yves\nLI Na", ["Anaïs|MOREL", "Jean Yves|LE GALL", "Na|LI"]),
        ("Anaïs DA SILVA\nAJ Ray\nBo Ray Jr.", ["Anaïs|DA SILVA", "AJ|Ray", "Bo|Ray Jr."]),
        ("Nom et prénom\nLe Gall Yann", ["Yann|Le Gall"]),
        ("Classe\nCP\nNom\nMOREL Anaïs", ["Anaïs|MOREL"]),
        ("Nom;Prénom\nMorel;Anaïs", ["Anaïs|Morel"]),
        ("MOREL\tAnaïs\nFAURE\tLéon", ["Anaïs|MOREL", "Léon|FAURE"]),
        ("Name,First name\nAnn Lee,Ann", ["Ann|Lee"]),
        ("Parent first name,Student first name\nPat,Ann", ["Ann|"]),
        ("=1+1\n<b>\n李明\nمريم علي", ["=1+1|", "<b>|", "李明|", "مريم|علي"]),
    ],
)
def test_names_are_read_as_people_write_them(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize("form", ["ONEROSTER_1_1", "ONEROSTER_1_2", "SDS_CLASSIC", "SDS_2_1", "CLEVER"])
@pytest.mark.parametrize("folder", ["", "export/"])
def test_a_bundle_gives_its_present_pupils_and_their_present_classes(form, folder):
    members = {folder + name: content for name, content in getattr(files, form).items()}
    assert pupils(zipped(members | {"__MACOSX/._users.csv": "\0"})) == files.BUNDLE_PUPILS


def test_users_alone_gives_pupils_and_warns_if_it_has_no_roles():
    assert names(files.USERS) == ["Ida|Wren", "Omar|Finch"]
    assert read(files.USERS).skipped == {4: "not_a_pupil", 5: "not_active", 6: "not_a_pupil"}
    assert read(files.USERS).warnings == []
    assert read(files.ONEROSTER_1_2["users.csv"]).warnings == ["no_roles"]


def test_a_bundles_classes_of_one_title_stay_apart():
    classes = "sourcedId,title,classCode\nc1,Maths,A\nc2,Maths,B\n"
    assert pupils(zipped(files.ONEROSTER_1_1 | {"classes.csv": classes}))[0][2] == ["Maths (A)", "Maths (B)"]


def test_a_delta_that_leaves_out_a_class_is_an_error():
    roster = read(zipped(files.ONEROSTER_1_1 | {"classes.csv": "sourcedId,title\n"}))
    assert roster.errors == [(2, "undescribed_class", {})]


def test_onde_prefers_the_nom_d_usage():
    assert pupils(files.ONDE) == [("Anaïs", "MOREL", ["CP Bleu"]), ("Léon", "FAURE-GIRARD", ["CE1 Vert"])]


def test_a_comma_parts_classes_only_in_a_list():
    assert pupils(files.KOLIBRI) == [("Ida", "W.", ["Owls", "Wrens"])]
    assert pupils('Name,Homeroom\nIda,"Pike, O"') == [("Ida", "", ["Pike, O"])]


def test_line_numbers_are_not_taken_for_ids():
    assert read("ID,Name\n1,Ann\n2,Bo").ignored_columns == ["ID"]
    assert read("ID,Name\n004711,Ann").entries[0].outside_id == "4711"


def test_rows_with_one_id_are_one_pupil():
    assert pupils("UPN,Name,Class\nX1,Ann,A\nX1,Ann,B") == [("Ann", "", ["A", "B"])]


def test_the_caller_can_say_how_to_read():
    assert names("Lee,Ann", columns={"first_name": "2", "last_name": "1"}) == ["Ann|Lee"]
    assert names("Vorname;Klasse\nAnn;2", columns={"first_name": "vorname"}) == ["Ann|"]
    assert names("Wer\nLee Ann", header_row=1, columns={"full_name": "1"}, name_order="last_first") == [
        "Ann|Lee"
    ]
    assert pupils(PLAIN, columns={"class_name": "0", "last_name": "0"})[0] == ("Zoé", "", [])
    assert names(workbook(A=PLAIN_ROWS, B=[["Name"], ["Ann"]]), sheet="b") == ["Ann|"]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        (",Lee,X2", "missing_name"),
        ("2019-03-14,Lee,X2", "not_a_name"),
        ("A" * 101 + ",Lee,X2", "name_too_long"),
        ("A\x07n,Lee,X2", "garbled_name"),
        ("ZoÃ©,Lee,X2", "garbled_name"),
        ("Bo,Ray, Jr,X2", "extra_cells"),
        ("Bo,Ray,1.9E+11", "rounded_id"),
        ("Bo,Ray,X1", "repeated_id"),
    ],
)
def test_a_bad_row_is_named(row, code):
    roster = read(f"First name,Last name,UPN\nAnn,Lee,X1\n\n{row}".encode("utf-8-sig"))
    assert [error[:2] for error in roster.errors] == [(4, code)]


REFUSED = {
    "blank": ("\n ,,\n", "roster_no_pupils"),
    "header only": ("Name\n", "roster_no_pupils"),
    "usernames": (zipped({"Student.csv": "SIS ID,Username\n1,IWren"}), "roster_no_names"),
    "last names only": ("Surname\nLee", "roster_no_names"),
    "two bare columns": ("Morgan,Lee\nTaylor,Ray", "roster_no_header"),
    "side by side": ("Name,Name\nAnn,Bo", "roster_repeated_column"),
    "open quote": ('Name,Note\nAnn,"shy\nBo,\n', "roster_bad_quotes"),
    "Cyrillic headings": ("Имя;Фамилия\nНаташа;Ростова".encode("cp1251"), "roster_bad_encoding"),
    "binary": (bytes(range(32)) * 9, "roster_bad_encoding"),
    "two sheets": (workbook(A=PLAIN_ROWS, B=PLAIN_ROWS), "roster_several_lists"),
    "cut short": (workbook(A=PLAIN_ROWS)[:-40], "roster_damaged"),
    "far row": (edited_workbook(b'<row r="4"', b'<row r="999999999"'), "roster_table_too_big"),
    "far column": (edited_workbook(b'r="D4"', b'r="XFD4"'), "roster_table_too_big"),
    "endless cells": (edited_workbook(b"</row>", b"<c/>" * 400_000 + b"</row>"), "roster_table_too_big"),
    "too many": (files.long_list(20_001), "roster_too_long"),
}


@pytest.mark.parametrize("case", REFUSED)
@pytest.mark.slow
def test_a_file_in_doubt_is_refused(case):
    data, code = REFUSED[case]
    assert refusal(data).code == code


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".doc"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"<html><table>", "HTML"),
        (b'{"pupils": []}', "JSON"),
        (zipped({"content.xml": ""}), ".odt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused_by_name(data, kind):
    assert kind in refusal(data).params["kind"]


@pytest.mark.parametrize("path", ["users.csv", "xl/workbook.xml"])
def test_a_zip_is_never_inflated_past_the_limit_even_if_it_lies(path):
    honest = zipped({path: b"a" * (50 * 2**20 + 1)})
    lying, directory = bytearray(honest), honest.rindex(b"PK\x01\x02")
    struct.pack_into("<I", lying, directory + 24, 100)
    forged = bytearray(lying)
    struct.pack_into("<I", forged, directory + 16, zlib.crc32(b"a" * 100))
    tracemalloc.start()
    try:
        codes = [refusal(bytes(data)).code for data in (honest, lying)]
        with suppress(Refusal):
            read(bytes(forged))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert codes == ["roster_inflates", "roster_damaged"]
    assert peak < 5 * 2**20


SEEDS = [PLAIN.encode(), files.ONDE.encode("utf-16"), zipped(files.ONEROSTER_1_2), workbook(A=PLAIN_ROWS)]
WORDS = [
    *',;\t\n\n" é\0',
    "Name",
    "Nom",
    "Prénom",
    "Class",
    "role",
    "UPN",
    "student",
    "LEE",
    "Ann",
    "1.",
    "sep=",
]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=30).map("".join)


@st.composite
def damaged(draw):
    data = bytearray(draw(st.sampled_from(SEEDS)))
    for _ in range(draw(st.integers(1, 4))):
        data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


BUNDLES = st.dictionaries(st.sampled_from(list(files.ONEROSTER_1_2)), TEXTS, max_size=2).map(
    lambda changed: zipped(files.ONEROSTER_1_2 | changed)
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text() | TEXTS | damaged() | BUNDLES)
@pytest.mark.slow
def test_any_bytes_give_sound_rows_or_a_refusal(data):
    with suppress(Refusal):
        roster = read(data)
        assert roster.entries or roster.errors
        for entry in roster.entries:
            assert entry.first_name
            for name in (entry.first_name, entry.last_name, *entry.class_names):
                assert name == unicodedata.normalize("NFC", name).strip()[:100]
                assert not any(unicodedata.category(character) == "Cc" for character in name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boys\nTom Lee\nGirls:\nAnn Fox", ["Tom|Lee", "Ann|Fox"]),
        ("Miss Hill\nAnn\nBob", ["Ann|", "Bob|"]),
        ("Updated on 12/03/2026\nAnn Lee", ["Ann|Lee"]),
        ("Nom;Prénom\nMOREL;Anaïs\nFilles : 12;Garçons : 13\nTotal;25 élèves", ["Anaïs|MOREL"]),
        (
            "MOREL Anaïs 12/03/2019 F\nPETIT Léo né le 1 mai 2019\nROUX Tom",
            ["Anaïs|MOREL", "Léo|PETIT", "Tom|ROUX"],
        ),
        ("Ann Lee (EAL)\nDee Orr <d@x.org>\nBob Ray - absent", ["Ann|Lee", "Dee|Orr", "Bob|Ray"]),
        ("First name,Last name\nAnn 2019-03-12,Lee (a@x.org)", ["Ann|Lee"]),
        ("Nom;1er prénom\nMOREL;Anaïs", ["Anaïs|MOREL"]),
        ('"Name (Last, First)",Grade\nLee Ann,2', ["Ann|Lee"]),
        (
            "Name\nEmma 2\nPupil 17\nO'Neil\nEmma (B)\nTom Boys",
            ["Emma|2", "Pupil|17", "O'Neil|", "Emma|(B)", "Tom|Boys"],
        ),
    ],
)
def test_only_the_name_is_taken_from_a_line(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize("line", ["CE1", "Year 2 Oak", "12/03/2019 Bo Ray", "<b@x.org> Bo"])
def test_a_line_that_is_no_name_is_an_error(line):
    assert read(f"Ann Lee\n{line}\nCy Fox").errors == [(2, "not_a_name", {})]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ann Lee, Pat Lee\nBob Ray, Kim Ray", "roster_no_header"),
        ("Student Name,,DOB\nLee,Ann,2019-01-01", "roster_no_names"),
    ],
)
def test_a_list_is_refused_until_the_caller_says_where_first_names_are(text, code):
    assert refusal(text).code == code
    assert read(text, columns={"first_name": "2", "last_name": "1"}).columns.keys() == {
        "first_name",
        "last_name",
    }


def test_a_class_named_in_only_some_rows_gives_a_warning():
    assert read("Class,Name\n2A,Ann Lee\n,Bob Ray").warnings == ["some_without_class"]
    assert read(PLAIN).warnings == read("Class,Name\n,Ann Lee").warnings == []


def test_a_registration_form_is_a_class():
    assert pupils("Student,Reg. Form\nAnn Lee,2B") == [("Ann", "Lee", ["2B"])]


def test_several_children_in_one_cell_are_not_taken_for_one():
    assert read('Name,Age\nAnn Lee,6\n"Bob Ray, Cy Fox, Dee Orr",6').errors == [(3, "not_a_name", {})]


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name,Status\nAnn,Lee,Active\nBob,Ray,I\nCy,Fox,Former",
        'Student,Mark\n    Points Possible,10\n"Lee, Ann",7\nAverage,7',
    ],
)
def test_former_pupils_and_a_mark_books_summary_rows_are_left_out(text):
    assert names(text) == ["Ann|Lee"]


def test_columns_aligned_with_spaces_are_columns():
    text = "First name   Last name   Class\nMary Ann     Lee         2B\n"
    assert pupils(text) == [("Mary Ann", "Lee", ["2B"])]

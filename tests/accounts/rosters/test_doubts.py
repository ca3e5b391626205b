"""An untidy list is read rightly or raises a doubt, and a clean one raises none.

Lines are parted by " / ". Each CSV is also tried with other separators, and in capitals and small letters.
"""

import io
import re
from datetime import date

import pytest
import xlwt

from accounts.schools.rosters import reading
from tests.accounts.rosters import files
from tests.accounts.rosters.files import doubts, read, refusal, saved_forms, shown, workbook, zipped

TWO = "Wilma|Okafor; Bram|Lindqvist"
IN_CLASSES = "Wilma|Okafor|2A; Bram|Lindqvist|2B"


RIGHT = {
    # Whose names are they?
    "Student,Name,Relation / Wilma Okafor,Ngozi Okafor,Aunt / Bram Lindqvist,Per Holm,Father": TWO,
    'Name,Pupil name / "Okafor, Ngozi",Wilma Okafor / "Holm, Per",Bram Lindqvist': TWO,
    "Forename,Surname,Child's name / Ngozi,Okafor,Wilma Okafor / Per,Holm,Bram Lindqvist": TWO,
    "First name,Last name,Child first name,Child last name"
    " / Ngozi,Obi,Wilma,Okafor / Per,Holm,Bram,Lindqvist": TWO,
    "Nom,Prénom,Enfant / Obi,Ngozi,Wilma Okafor / Holm,Per,Bram Lindqvist": TWO,
    "Name,Parent of / Ngozi Obi,Wilma Okafor / Per Holm,Bram Lindqvist": TWO,
    "Your name,What is your child's name? / Ngozi Obi,Wilma Okafor / Per Holm,Bram Lindqvist": TWO,
    "Parent,,Pupil, / First name,Last name,First name,Last name"
    " / Ngozi,Obi,Wilma,Okafor / Per,Holm,Bram,Lindqvist": TWO,
    "Name,Mother,Emergency contact / Wilma Okafor,Ngozi Obi,Jo Hart / Bram Lindqvist,Eva Holm,Al Dunn": TWO,
    "Student,First name,Last name / 1001,Wilma,Okafor / 1002,Bram,Lindqvist": TWO,
    "Student,First name,Last name / Wilma Okafor,Wilma,Okafor / Bram Lindqvist,Bram,Lindqvist": TWO,
    "Pupil,Surname / Wilma,Okafor / Bram,Lindqvist": TWO,
    'Full name,Last name / "Okafor, Wilma",Okafor / Bram Lindqvist,Lindqvist': TWO,
    "First name,Surname / Wilma Okafor,Okafor / Bram,Lindqvist": TWO,
    "First name / Wilma Okafor / Bram Lindqvist": TWO,
    "Nom de l'élève,Prénom / Okafor,Wilma / Lindqvist,Bram": TWO,
    "Nom,Prénom officiel,Prénom 2 / Okafor,Wilma,Rose / Lindqvist,Bram,Paul": TWO,
    "Who,Sums / Wilma Okafor,3 / Bram Lindqvist,4": TWO,
    "Wilma Okafor,F,2019-01-02 / Bram Lindqvist,M,2019-02-03": TWO,
    "Okafor,Alice / Lindqvist,Hugo": "Alice|Okafor; Hugo|Lindqvist",
    "Okafor Alice / Holm Hugo / Obi Emma / Dunn Noah": "Alice|Okafor; Hugo|Holm; Emma|Obi; Noah|Dunn",
    "name,longName,foreName / okafor.w,Okafor,Wilma / lindqv.b,Lindqvist,Bram": TWO,
    "name,shown / w.okafor1,Wilma Okafor / bram.l,Bram Lindqvist": TWO,
    "Name,Vorname,Klasse / Okafor,Wilma,2A / Lindqvist,Bram,2B": IN_CLASSES,
    "Name,Rufname / Okafor,Alice / Lindqvist,Hugo": "Alice|Okafor; Hugo|Lindqvist",
    "Art,Vorname,Nachname / staff,Jo,Hart / student,Wilma,Okafor / student,Bram,Lindqvist": TWO,
    "pupil,Wilma Okafor,2A / teacher,Jo Hart,2A / pupil,Bram Lindqvist,2B": IN_CLASSES,
    "Ivy Holt,student,2A": "Ivy|Holt|2A",
    "pupil,Ivy Holt": "Ivy|Holt",
    "Alice,Okafor,student / Hugo,Holm,student / Emma,Hart,teacher": "Alice|Okafor; Hugo|Holm",
    "First name,Last name / Student,Okafor / Student,Holm": "Student|Okafor; Student|Holm",
    "WILMA OKAFOR / BRAM Lindqvist / JO McHART / AL DUNN": f"{TWO}; Jo|McHart; Al|Dunn",
    "First name,Last name / Required,Optional (40 letters) / Wilma,Okafor / Bram,Lindqvist": TWO,
    "Name,Age / e.g. Jo Hart,6 / Wilma Okafor,6 / Bram Lindqvist,7": TWO,
    # Classes.
    **{
        f"Name,{heading} / Wilma Okafor,2A / Bram Lindqvist,2B": IN_CLASSES
        for heading in [
            "Reg Grp",
            "Current class",
            "Code classe",
            "Registration form(s)",
            "Tutor",
            "cohort1",
            "Unit",
        ]
    },
    "Name,Class teacher,Class code / Wilma Okafor,Mrs Hart,2A / Bram Lindqvist,Mr Dunn,2B": IN_CLASSES,
    "Wilma Okafor,2A / Bram Lindqvist,2B": IN_CLASSES,
    "2A / Wilma Okafor /  / 2B / Bram Lindqvist": IN_CLASSES,
    "Class: 2A, / Name,Age / Wilma Okafor,6 / Class:,2B / Name,Age / Bram Lindqvist,6": IN_CLASSES,
    "Class,Name / 2A,Wilma Okafor / ,Jo Hart / 2B,Bram Lindqvist / ,Al Dunn": (
        "Wilma|Okafor|2A; Jo|Hart|2A; Bram|Lindqvist|2B; Al|Dunn|2B"
    ),
    **{
        f"Name,Class / Wilma Okafor,2A / Jo Hart,{mark}": "Wilma|Okafor|2A; Jo|Hart|2A"
        for mark in ['""""', "''", "〃", "idem", "as above"]
    },
    "Name,Class,Reading group / Wilma Okafor,2A,Red / Bram Lindqvist,2B,Blue": IN_CLASSES,
    # Rows that are nobody's.
    **{
        f"Name,Score / Wilma Okafor,3 / Bram Lindqvist,4 / {foot}": TWO
        for foot in [
            "Mean,3.5 / Highest mark,4 / Max score,10",
            "Moyenne de la classe,3.5 / Écart-type,1",
            "Test Student,0",
            ", / Class teacher: Jo Hart, / Teaching assistant:,Al Dunn",
            "Key: * = inhaler, / SEN = special needs,",
            ", / Staff, / Mrs Hart, / Mr Dunn,",
            "Mrs Hart (teacher), / Al Dunn - HLTA,",
        ]
    },
    "Last name,First name,Sums / Due date,,3 Sep / Points,,10 / Class average,,8"
    " / Okafor,Wilma,9 / Lindqvist,Bram,7": TWO,
    "Name,Mrs Hart / Class,2A / Pupil,Sums / Wilma Okafor,3 / Bram Lindqvist,4": TWO,
    "Nom :,Jo Hart,Classe :,CP / Nom,Prénom,, / Okafor,Wilma,, / Lindqvist,Bram,,": TWO,
    "Hill Primary School / Mrs Hart's class / Wilma Okafor / Bram Lindqvist": TWO,
    "Name,Role / Wilma Okafor,Line leader / Jo Hart,Teaching assistant / Bram Lindqvist,": TWO,
    "Name,Position / Wilma Okafor,Pupil / Jo Hart,Teacher / Bram Lindqvist,Pupil": TWO,
    "Name,Leaving date / Wilma Okafor, / Jo Hart,21/07/2020 / Bram Lindqvist,2999-07-21": TWO,
    "Pupil,Parent / Wilma Okafor,Ngozi / Wilma Okafor,Obi / Bram Lindqvist,Per / Bram Lindqvist,Eva": TWO,
    "Nom,Prénom / Okafor,Wilma / Lindqvist,Bram / ATSEM,Josiane": TWO,
    "Name,Role / Jo Hart,Organizer / Wilma Okafor,Attendee / Bram Lindqvist,Attendee": TWO,
    "Otters / Wilma Okafor / Jo Hart / Foxes / Bram Lindqvist": (
        "Wilma|Okafor|Otters; Jo|Hart|Otters; Bram|Lindqvist|Foxes"
    ),
    "name,type1 / Wilma Okafor,1 / Bram Lindqvist,1 / Jo Hart,2": TWO,
    "Name,Position / Jo Hart,HLTA / Wilma Okafor,Eco monitor / Bram Lindqvist,": TWO,
    "Usual first name,Surname / Wilma,Okafor 504 / Bram,Lindqvist / Room parent,Jo Hart": TWO,
    "Snowy Owls / Wilma Okafor / Senior Infants / Bram Lindqvist": (
        "Wilma|Okafor|Snowy Owls; Bram|Lindqvist|Senior Infants"
    ),
    # Notes.
    **{
        f"{line} / Bram Lindqvist": TWO
        for line in [
            "Wilma Okafor – inhaler in bag",
            "Wilma Okafor: EAL",
            "Wilma Okafor [new]",
            "Wilma (Billie) Okafor",
            "Wilma Okafor*",
            "Wilma Okafor ✓",
            "Wilma Okafor peanut allergy",
            "Wilma Okafor - school dinners",
            "Wilma Okafor 07700 900123",
            "Wilma Okafor\tasthma",
        ]
    },
    "First name,Last name / Wilma - EpiPen,Okafor* / Bram [twin],Lindqvist (SEN support)": TWO,
    "Miss Wilma Okafor / Master Bram Lindqvist": TWO,
    # Names.
    "Wilma Okafor, Bram Lindqvist": TWO,
    "Okafor, Wilma; Lindqvist, Bram": TWO,
    "Pupils: Wilma, Bram, Jo and Al.": "Wilma|; Bram|; Jo|; Al|",
    "Wilma Okafor, Bram Lindqvist, Jo Hart, / Al Dunn": f"{TWO}; Jo|Hart; Al|Dunn",
    "Huw ab Owain / Aoife Nic an Bhaird / Sana bint Omar / Ben Ben Ali / Ewan Mac Leod": (
        "Huw|ab Owain; Aoife|Nic an Bhaird; Sana|bint Omar; Ben|Ben Ali; Ewan|Mac Leod"
    ),
    "Max Page / Mark Key / Amit Sen / Jo Green / Al Best / Ida Child / Bo New": (
        "Max|Page; Mark|Key; Amit|Sen; Jo|Green; Al|Best; Ida|Child; Bo|New"
    ),
    "Jean-Luc d'Arc / Zoë O’Neil-Smith / Nguyễn An / अनु शर्मा / Wilma B.": (
        "Jean-Luc|d'Arc; Zoë|O’Neil-Smith; Nguyễn|An; अनु|शर्मा; Wilma|B."
    ),
    "Name,Gender,House,Town,Lunch,Notes,Year"
    " / Wilma Okafor,F,Red,Ely,Hot,left handed,1 / Bram Lindqvist,M,Blue,Ely,Packed,,2": TWO,
    "Name,Reading Age,Times Tables / Wilma,6,2 / Bram,7,5": "Wilma|; Bram|",
}


@pytest.mark.parametrize("lines", RIGHT, ids=range(len(RIGHT)))
def test_a_list_is_read_rightly_with_no_doubt(lines):
    for text in saved_forms(lines):
        roster = read(text)
        assert (shown(roster).lower(), roster.errors, roster.doubts) == (RIGHT[lines].lower(), [], []), text


LIST = "Wilma Okafor / {} / Bram Lindqvist"
DOUBTED = {
    LIST.format("Mrs Patel"): ("perhaps_adult", [2]),
    "Jo Hart,teacher,2A": ("perhaps_adult", [1]),
    "Mrs Patel / Wilma Okafor": ("left_out", [1]),
    "Red table / Wilma Okafor": ("perhaps_not_a_name", [1]),
    LIST.format("Group 2"): ("perhaps_not_a_name", [2]),
    LIST.format("Otters"): ("perhaps_not_a_name", [2]),
    LIST.format("Elm Class"): ("perhaps_not_a_name", [2]),
    LIST.format("Ed Poe Foster Care"): ("odd_name", [2]),
    LIST.format("Jo H4rt"): ("odd_name", [2]),
    LIST.format("Jo and Al Hart"): ("odd_name", [2]),
    LIST.format("Jo Hart - Dunn"): ("note_in_name", [2]),
    LIST.format("Jo Hart (left in May)"): ("perhaps_left", [2]),
    LIST.format("Wilma Okafor"): ("perhaps_repeated", [1, 2]),
    "Wilma Okafor (2A) / Bram Lindqvist (2B)": ("unused_classes", []),
    "Name,Base / Wilma Okafor,Oak / Bram Lindqvist,Elm": ("unused_classes", []),
    "Name,Unit / Wilma Okafor,North / Jo Hart,North / Al Dunn,South / Bram Lindqvist,South": (
        "unused_classes",
        [],
    ),
    "Name,Teacher / Wilma Okafor,Mrs Hart / Bram Lindqvist,Mr Dunn": ("unused_classes", []),
    "Nom,Prénom,Niveau / Okafor,Wilma,CP / Lindqvist,Bram,CE1": ("unused_classes", []),
    "name,group1,group2 / Wilma Okafor,Oak,Chess": ("unused_classes", []),
    "Name,Ward / Ngozi Obi,Wilma Okafor / Per Holm,Bram Lindqvist": ("unused_names", []),
    "Parent,Child 1,Child 2 / Ngozi Obi,Wilma Okafor,Jo Okafor / Per Holm,Bram Lindqvist,": (
        "unused_names",
        [],
    ),
    "Name,Relationship / Ngozi Obi,Mother / Per Holm,Father": ("perhaps_adult", [2, 3]),
    "Title,Forename,Surname / Mrs,Ngozi,Obi / Mr,Per,Holm": ("perhaps_adult", [2, 3]),
    "Name,Notes / Wilma Okafor, / Jo Hart,Class teacher": ("perhaps_adult", [3]),
    "Name,Notes / Wilma Okafor, / Jo Hart,Left 3 May": ("perhaps_left", [3]),
    "Name,DOB / Wilma Okafor,01/02/2019 / Jo Hart,03/04/1988": ("perhaps_adult", [3]),
    "Name,DOB / Wilma Okafor,01/02/2019 / , / Jo Hart,": ("perhaps_not_a_name", [4]),
    "Name,DOB / Wilma Okafor,01/02/2019 / Staff, / Jo Hart,": ("left_out", [4]),
    "Name,Sums / Wilma Okafor,3 / Mean,3 / Nearly There,1": ("perhaps_not_a_name", [4]),
    "Name,Type / Wilma Okafor,1 / Bram Lindqvist,1 / Jo Hart,2": ("unknown_role", [4]),
    "Goal,Alice Okafor,Hugo Holm / Place Value,1,2 / Shape Sorting,2,2": ("names_across", []),
    "Name,Role / Wilma Okafor,Pupil / Jo Hart,": ("unknown_role", [3]),
    "Name,Role / Wilma Okafor,Pupil / Jo Hart,Cook": ("left_out", [3]),
    "Name,Age / Wilma Okafor,6 / Pupil,Size / Jo Hart,S": ("another_table", [3]),
    "Name,Class / Wilma Okafor,2A / Jo Hart,": ("no_class", [3]),
    "Name,Class / Wilma Okafor,2A / Jo Hart,2A / Al Dunn,2 A": ("odd_class", [4]),
    "Name,Class / Wilma Okafor,Oak. / Jo Hart,Oak": ("odd_class", [2]),
    "Lindqvist Bram / Okafor Wilma / Dunn Hugo": ("name_order", []),
    "Smith Paul / Jones Thomas / Brown James": ("name_order", []),
    "Abara Tunde / Bello Sade / Chukwu Obinna / Danjuma Hauwa / Eze Nneka": ("name_order", []),
    "First name,Last name / Pflichtfeld,Pflichtfeld / Wilma,Okafor": ("perhaps_not_a_name", [2]),
    "Name,Rufname / Okafor,Wilma / Lindqvist,Bram": ("unused_names", []),
    "Name,Class / Wilma Okafor,2A / Jo Hart,03-Apr": ("class_is_a_date", [3]),
    "Name,Class,Notes / Okafor, Wilma,2A / Bram Lindqvist,2A,": ("comma_in_name", [2]),
    "Name,Class,Notes / Okafor,Wilma,2A / Lindqvist,Bram,2A": ("comma_in_name", [2, 3]),
    "Name,School / Wilma Okafor,Hill / Jo Hart,Hill / Al Dunn,Vale": ("several_schools", [4]),
    "First name,Last name / Okafor,Alice / Lindqvist,Hugo": ("name_order", []),
    ",Wilma Okafor,Bram Lindqvist / Sums,3,4 / Tables,2,5": ("names_across", []),
    "First name,Wilma,Bram / Last name,Okafor,Lindqvist": ("names_across", []),
    "Pupil,Parent / Wilma Okafor,Ngozi / Wilma Okafor,Obi / Jo Hart,Per": ("read_as_one", [2, 3]),
}


@pytest.mark.parametrize("lines", DOUBTED, ids=range(len(DOUBTED)))
def test_what_is_unsure_is_a_doubt(lines):
    for text in saved_forms(lines):
        assert doubts(read(text)) == [DOUBTED[lines]], text


@pytest.mark.parametrize(
    ("line", "is_sure"),
    [
        ("Jo Hart SEN", True),
        ("Jo Hart/EAL", True),
        ("Jo Hart F", True),
        ("Jo Hart, PP", True),
        ("Jo Hart bites when tired", False),
        ("Jo Hart Kiwi Allergy", False),
        ("Jo Hart Child Protection", False),
    ],
)
def test_a_note_with_no_mark_before_it_reaches_no_name(line, is_sure):
    roster = read(f"Wilma Okafor\n{line}\nAl Dunn")
    assert shown(roster) == "Wilma|Okafor; Jo|Hart; Al|Dunn"
    assert doubts(roster) == ([] if is_sure else [("note_in_name", [2])])


@pytest.mark.parametrize(
    ("name", "codec", "encoding"),
    [
        ("Inés Nuñez", "mac_roman", "macintosh"),
        ("Zoé Lefèvre", "mac_roman", "macintosh"),
        ("Jörg Bäcker", "cp850", "ibm850"),
        ("Наташа Ростова", "cp1251", "windows-1251"),
        ("Łucja Wiśniewska", "cp1250", "windows-1250"),
        ("Ayşe Yılmaz", "cp1254", "windows-1254"),
    ],
)
def test_another_encoding_is_never_read_in_silence_and_can_be_named(name, codec, encoding):
    data = f"Name\n{name}".encode(codec)
    assert ("encoding", [2]) in doubts(read(data))
    roster = read(data, encoding=encoding)
    assert (shown(roster), roster.doubts) == (name.replace(" ", "|"), [])


def test_the_encoding_is_doubted_for_names_and_classes_and_for_nothing_else():
    assert read("Name,Notes\nZoé Roy,owes £3".encode("cp1252")).doubts == []
    assert ("encoding", [2]) in doubts(read("Name\nZoé Roy\n".encode() + "Léa Roy".encode("cp1252")))
    classes = "sourcedId,title\nc1,Hérons\nc2,Dodos".encode("mac_roman")
    assert doubts(read(zipped(files.ONEROSTER_1_1 | {"classes.csv": classes}))) == [("encoding", [2])]


def test_western_names_in_windows_1252_raise_no_doubt():
    names = "Inès Lebœuf\nSeán O’Neil\nSøren Åberg\nJoão Muñoz\nÉloïse D’Arcy\nJürgen Weiß\nNoé Jeanne d’Arc"
    assert read(names.encode("cp1252")).doubts == []


BLOCKS = [
    ["Name", "Class"],
    ["Wilma Okafor", "2A"],
    ["Jo Hart", None],
    ["Bram Lindqvist", "2B"],
    ["Al Dunn", "2B"],
]


@pytest.mark.parametrize("save", [files.xlsx, files.strict_xlsx, files.xls, files.ods])
def test_every_kind_of_workbook_gives_its_merged_cells_and_asks_about_hidden_rows(save):
    data = save(BLOCKS, merged=[(2, 2, 3)], hidden=[5])
    visible = "Wilma|Okafor|2A; Jo|Hart|2A; Bram|Lindqvist|2B"
    assert (shown(read(data)), doubts(read(data))) == (f"{visible}; Al|Dunn|2B", [("hidden_rows", [5])])
    assert (shown(roster := read(data, hidden_rows="skip")), roster.doubts) == (visible, [])


@pytest.mark.slow
def test_the_size_limits_hold_for_the_new_kinds_of_workbook():
    assert refusal(files.ods(BLOCKS, repeated=999_999)).code == "roster_table_too_big"
    assert (
        refusal(files.xls([["Name"], *[[]] * 65_000, [None] * 255 + ["far"]])).code == "roster_table_too_big"
    )
    far = files.edited_workbook(b'<c r="D4"', b'<c r="XFD1048576"')
    assert refusal(far).code == "roster_table_too_big"
    assert refusal(files.xls(BLOCKS)[:2000] + "Workbook\0".encode("utf-16-le")).code == "roster_damaged"


def test_a_row_that_only_its_capitals_turn_round_is_a_doubt():
    assert doubts(read("Wilma Okafor\nBRAM Lindqvist\nJo Hart")) == [("odd_name", [2])]


def failed_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            write = sheet.row(number).set_cell_error if cell[0] == "#" else sheet.row(number).write
            write(column, cell)
    book.save(file := io.BytesIO())
    return file.getvalue()


def failed_ods(rows):
    parts = reading.unpack(files.ods(rows))
    cell = rb"<table:table-cell [^>]*><text:p>=[^<]*</text:p></table:table-cell>"
    content = re.sub(cell, b'<table:table-cell table:formula="of:=[.Z1]"/>', parts["content.xml"])
    return zipped(parts | {"content.xml": content})


@pytest.mark.parametrize(
    ("save", "failed"),
    [
        (files.xlsx, "#N/A"),
        (files.xlsx, "=Other!A1"),
        (files.strict_xlsx, "#REF!"),
        (failed_xls, "#REF!"),
        (failed_ods, "=Z1"),
        (lambda rows: "\n".join(map(",".join, rows)), "#NAME?"),
    ],
)
def test_a_formula_with_no_value_is_reported_wherever_it_matters(save, failed):
    rows = [
        ["First name", "Last name", "Status", "Score"],
        ["Wilma", "Okafor", "Active", failed],
        ["Jo", failed, "Active", "1"],
        ["Bram", "Lindqvist", failed, "2"],
        [failed, failed, "Left", "3"],
        [failed, failed],
    ]
    roster = read(save(rows))
    assert (shown(roster), doubts(roster)) == (TWO, [("formula_error", [4])])
    assert [error[:2] for error in roster.errors] == [(3, "no_saved_value"), (6, "no_saved_value")]
    assert refusal(save([[failed], [failed]])).code == "roster_no_values"


def test_a_row_with_nothing_but_a_failed_id_is_a_doubt():
    roster = read("UPN,Name\nX1,Wilma Okafor\n#REF!\nX2,Bram Lindqvist")
    assert (shown(roster), doubts(roster)) == (TWO, [("formula_error", [3])])


@pytest.mark.parametrize("saved", ["", "Hart"])
def test_a_formula_is_read_as_its_saved_text(saved):
    row = '<row r="5"><c r="A5" t="str"><f>Z1</f><v>Jo</v></c>'
    row += f'<c r="B5" t="str"><f>Z2</f><v>{saved}</v></c></row>'
    roster = read(files.edited_workbook(b"</sheetData>", row.encode() + b"</sheetData>"))
    assert (roster.entries[-1].last_name, roster.errors) == (saved, [])


def test_a_class_that_a_spreadsheet_made_a_date_is_a_doubt():
    assert doubts(read(files.xlsx([["Name", "Class"], ["Jo Hart", date(2026, 3, 4)]]))) == [
        ("class_is_a_date", [2])
    ]


def test_another_sheet_of_names_is_a_doubt_unless_it_is_plainly_the_staffs():
    bare, headed = [["Wilma Okafor"], ["Bram Lindqvist"]], [["Name"], ["Jo Hart"]]
    [doubt] = read(workbook(Sheet1=bare, Sheet2=headed)).doubts
    assert (doubt.code, doubt.choices) == ("other_sheets", ["Sheet2", "Sheet1"])
    assert shown(read(workbook(Teachers=headed, Sheet1=bare))) == TWO
    assert read(workbook(Teachers=headed, Pupils=headed)).doubts == []
    assert read(workbook(Sheet1=bare, Sheet2=headed), sheet="Sheet1").doubts == []


def bundle(**members):
    return zipped({f"{name}.csv": lines.replace(" / ", "\n") for name, lines in members.items()})


PEOPLE = "sourcedId,role,givenName,familyName,orgSourcedIds,enabledUser / u1,student,Wilma,Okafor,s1,true"
PEOPLE += ' / u2,student,Bram,Lindqvist,"d,s1",true'
CLASSES = "sourcedId,title,termSourcedIds / c1,2A,now / c2,2B,now / c3,1A,past"
TERMS = "sourcedId,endDate / now,2999-07-01 / past,2020-07-01"
ENROLMENTS = "classSourcedId,userSourcedId,role,endDate / c1,u1,student, / c2,u2,student,2999-01-01"
BUNDLES = {
    "Apple": bundle(
        students="person_id,first_name,last_name,location_id / 1,Wilma,Okafor,L / 2,Bram,Lindqvist,L",
        courses="course_id,course_name / k1,2A",
        classes="class_id,class_number,course_id / c1,,k1 / c2,2B,k1",
        rosters="roster_id,class_id,student_id / r1,c1,1 / r2,c2,2",
        staff="person_id,first_name,last_name / 3,Jo,Hart",
    ),
    "SDS in the UK": bundle(
        Student="ID,School DfE Number,First Name,Last Name / 1,9,Wilma,Okafor / 2,9,Bram,Lindqvist",
        Section="ID,School DfE Number,Section Name / 1,9,2A / 2,9,2B",
        StudentEnrollment="Section ID,ID / 1,1 / 2,2",
    ),
    "ended, past and disabled": bundle(
        users=PEOPLE + " / u3,student,Jo,Hart,s1,false",
        classes=CLASSES,
        academicSessions=TERMS,
        enrollments=ENROLMENTS + " / c2,u1,student,2026-03-04 / c3,u1,student,",
    ),
    "a role that has ended": bundle(
        users="sourcedId,givenName,familyName / u1,Wilma,Okafor / u2,Bram,Lindqvist / u3,Jo,Hart",
        roles="userSourcedId,role,roleEndDate / u1,student, / u2,student, / u3,student,2025-07-01",
        classes=CLASSES,
        enrollments=ENROLMENTS,
    ),
    "a delta that only adds": bundle(
        manifest="propertyName,value / file.users,delta",
        users=PEOPLE,
        classes=CLASSES,
        enrollments=ENROLMENTS,
    ),
}


@pytest.mark.parametrize("name", BUNDLES)
def test_a_bundle_follows_its_own_specification(name):
    roster = read(BUNDLES[name], today=date(2026, 3, 4))
    assert (shown(roster), roster.errors, roster.doubts, roster.warnings) == (IN_CLASSES, [], [], [])


def test_an_export_in_which_everything_has_ended_is_read_as_on_its_last_day():
    ended = "classSourcedId,userSourcedId,endDate / c1,u1,2020-07-01 / c2,u2,2020-07-01 / c3,u2,2019-07-01"
    roster = read(bundle(users=PEOPLE, classes=CLASSES, enrollments=ended))
    assert (shown(roster), roster.warnings) == (IN_CLASSES, ["all_ended"])


def test_a_delta_with_changes_that_an_import_cannot_make_is_a_doubt():
    delta = {"manifest": "propertyName,value / file.enrollments,delta", "classes": CLASSES}
    delta["enrollments"] = ENROLMENTS + " / c1,u9,student,"
    assert doubts(read(bundle(users=PEOPLE, **delta))) == [("only_changes", [])]
    assert refusal(bundle(**delta)).code == "roster_no_people"


def test_one_school_of_several_can_be_chosen():
    orgs = "sourcedId,name,type / s1,Hill,school / s2,Vale,school / d,County,district"
    data = bundle(users=PEOPLE + ' / u3,student,Jo,Hart,"d,s2",true', orgs=orgs)
    [doubt] = read(data).doubts
    assert (doubt.code, doubt.rows, doubt.choices) == ("several_schools", [4], ["Hill", "Vale"])
    assert (shown(roster := read(data, school="hill")), roster.doubts) == (TWO, [])
    assert refusal(data, school="Dale").code == "unknown_school"

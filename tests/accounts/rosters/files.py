"""Rosters with made-up names, in the forms that school systems save them, and a way to read them."""

import csv
import io
import zipfile

import openpyxl
import pytest
import xlwt

from accounts.errors import Refusal
from accounts.schools.rosters import reading
from accounts.schools.rosters.records import Choices

PLAIN = """\
First name,Last name,Class,Date of birth
Zoé,Lefèvre,2A,2019-03-14
Tom,O'Hara,2A,2019-07-02
Mary Jane,van Dyke,2B,2018-11-30
"""
PLAIN_PUPILS = [("Zoé", "Lefèvre", ["2A"]), ("Tom", "O'Hara", ["2A"]), ("Mary Jane", "van Dyke", ["2B"])]
PLAIN_ROWS = [line.split(",") for line in PLAIN.splitlines()]

ONDE = """\
Nom élève;Nom d'usage élève;Prénom élève;Date naissance;INE; Cycle;Libellé classe;Identifiant classe
MOREL;;Anaïs;09/01/2019;190000001AB;Cycle 2;CP Bleu;7001
FAURE;FAURE-GIRARD;Léon;21/06/2018;;Cycle 2;CE1 Vert;7002
"""

KOLIBRI = """\
Nom d'utilisateur (USERNAME),Nom complet (FULL_NAME),Genre de compte (USER_TYPE),Inscrit dans (ENROLLED_IN)
idaw,Ida W.,LEARNER,"Owls, Wrens"
olgap,Olga P.,CLASS_COACH,Owls
"""

USERS = """\
sourcedId,status,role,username,givenName,familyName,password
u1,active,student,ida,Ida,Wren,hunter2
u2,,student,omar,Omar,Finch,hunter2
u3,active,teacher,olga,Olga,Pike,hunter2
u4,tobedeleted,student,gus,Gus,Gone,hunter2
u5,active,,nora,Nora,None,hunter2
"""
ONEROSTER_1_1 = {
    "users.csv": USERS,
    "classes.csv": "sourcedId,status,title,classCode\nc1,active,Owls,A\nc2,tobedeleted,Dodos,B\n",
    "enrollments.csv": "sourcedId,status,classSourcedId,userSourcedId,role\n"
    "e1,active,c1,u1,student\ne2,active,c2,u1,student\ne3,tobedeleted,c1,u2,student\ne4,,c1,u3,student\n",
}
ONEROSTER_1_2 = ONEROSTER_1_1 | {
    "users.csv": "sourcedId,status,givenName,familyName\nu1,,Ida,Wren\nu2,,Omar,Finch\nu3,,Olga,Pike\n",
    "roles.csv": "sourcedId,status,userSourcedId,role\nr1,,u1,student\nr2,,u2,student\nr3,,u3,teacher\n"
    "r4,tobedeleted,u3,student\n",
}
SDS_CLASSIC = {
    "Student.csv": "SIS ID,School SIS ID,First Name,Last Name,Grade\n11,1,Ida,Wren,2\n12,1,Omar,Finch,2\n",
    "Teacher.csv": "SIS ID,School SIS ID,First Name,Last Name\n13,1,Olga,Pike\n",
    "Section.csv": "SIS ID,School SIS ID,Section Name\n21,1,Owls\n",
    "StudentEnrollment.csv": "Section SIS ID,SIS ID\n21,11\n",
}
SDS_2_1 = {
    "users.csv": "sourcedId,username,familyName,givenName\n1,i,Wren,Ida\n2,o,Finch,Omar\n3,p,Pike,Olga\n",
    "roles.csv": "userSourcedId,orgSourcedId,role\n1,9,Student\n2,9,Student\n3,9,Teacher\n",
    "classes.csv": "sourcedId,orgSourcedId,title\n5,9,Owls\n",
    "enrollments.csv": "classSourcedId,userSourcedId,role\n5,1,Student\n5,3,Teacher\n",
}
CLEVER = {
    "students.csv": "School_id,Student_id,Last_name,First_name\n1,11,Wren,Ida\n1,12,Finch,Omar\n",
    "sections.csv": "School_id,Section_id,Teacher_id,Name\n1,21,13,Owls\n",
    "enrollments.csv": "School_id,Section_id,Student_id\n1,21,11\n",
}
BUNDLE_PUPILS = [("Ida", "Wren", ["Owls"]), ("Omar", "Finch", [])]


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, content in members.items():
            archive.writestr(path, content)
    return file.getvalue()


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    return _saved(book)


def xlsx(rows, merged=(), hidden=()):
    """One sheet. Rows count from 1, and `merged` gives a column, a first row and a last for each merge."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for column, top, bottom in merged:
        book.active.merge_cells(start_row=top, end_row=bottom, start_column=column, end_column=column)
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    return _saved(book)


def strict_xlsx(rows, merged=(), hidden=()):
    with zipfile.ZipFile(io.BytesIO(xlsx(rows, merged, hidden))) as archive:
        parts = {path: archive.read(path) for path in archive.namelist()}
    for usual, strict in [
        (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
        (b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"),
    ]:
        parts = {path: xml.replace(usual, strict) for path, xml in parts.items()}
    return zipped(parts)


def xls(rows, merged=(), hidden=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet", cell_overwrite_ok=True)
    for number, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    for column, top, bottom in merged:
        sheet.merge(top - 1, bottom - 1, column - 1, column - 1)
    for number in hidden:
        sheet.row(number - 1).hidden = True
    return _saved(book)


def ods(rows, merged=(), hidden=(), repeated=1):
    """The last row stands `repeated` times."""
    spans = {(top, column): bottom - top + 1 for column, top, bottom in merged}
    body = "".join(
        f'<table:table-row table:visibility="{"filter" if number in hidden else "visible"}"'
        f' table:number-rows-repeated="{repeated if number == len(rows) else 1}">'
        + "".join(
            f'<table:table-cell office:value-type="string"'
            f' table:number-rows-spanned="{spans.get((number, column), 1)}"><text:p>{cell}</text:p>'
            "</table:table-cell>"
            if cell
            else "<table:covered-table-cell/>"
            for column, cell in enumerate(row, 1)
        )
        + "</table:table-row>"
        for number, row in enumerate(rows, 1)
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = f"<office:document-content {spaces}><office:body><office:spreadsheet>"
    content += f'<table:table table:name="Sheet">{body}</table:table>'
    content += "</office:spreadsheet></office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited_workbook(old, new):
    """The plain list's workbook, with a change to its sheet's XML."""
    with zipfile.ZipFile(io.BytesIO(workbook(List=PLAIN_ROWS))) as archive:
        parts = {path: archive.read(path) for path in archive.namelist()}
    sheet = parts["xl/worksheets/sheet1.xml"]
    assert old in sheet
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet.replace(old, new)})


def long_list(count):
    rows = (f"S{number},Kid{number},Lee{number},Room {number // 25}\n" for number in range(count))
    return "Student ID,First name,Last name,Class\n" + "".join(rows)


def read(data, **choices):
    return reading.read(data.encode() if isinstance(data, str) else data, Choices(**choices))


def refusal(data, **choices):
    with pytest.raises(Refusal) as caught:
        read(data, **choices)
    return caught.value


def shown(roster):
    return "; ".join(
        "|".join([each.first_name, each.last_name, *each.class_names]) for each in roster.entries
    )


def doubts(roster):
    return [(doubt.code, doubt.rows) for doubt in roster.doubts]


def saved_forms(lines):
    text = lines.replace(" / ", "\n")
    yield from (text, text.upper(), text.lower())
    if "," in text.split("\n")[0] and ", " not in text:
        for separator in ";\t":
            file = io.StringIO()
            csv.writer(file, delimiter=separator).writerows(csv.reader(io.StringIO(text)))
            yield file.getvalue()

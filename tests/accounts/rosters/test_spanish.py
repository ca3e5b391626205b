"""Spanish class lists are read with no doubt, and two last names stay together."""

import pytest

from tests.accounts.rosters import files
from tests.accounts.rosters.files import doubts, read, saved_forms, shown

TWO = "Lucía|García López; Iñigo|de la Cruz Muñoz"
IN_CLASSES = "Lucía|García López|1º A; Iñigo|de la Cruz Muñoz|2º A"
ROWS = "Lucía,García López / Iñigo,de la Cruz Muñoz"
PLACED = "Lucía García López,{} / Iñigo de la Cruz Muñoz,{}"

RIGHT = {
    **{
        f"{header} / {ROWS}": TWO
        for header in [
            "Nombre,Apellidos",
            "Nombres,Apellidos",
            "Nombre(s),Apellido(s)",
            "Nombre del alumno/a,Apellidos del alumno/a",
            "Nombre del estudiante,Apellidos",
        ]
    },
    **{
        f"Nº,{header},Nombre / 1,García,López,Lucía / 2,de la Cruz,Muñoz,Iñigo": TWO
        for header in [
            "Apellido 1,Apellido 2",
            "Primer apellido,Segundo apellido",
            "1er apellido,2º apellido",
            "Apellido paterno,Apellido materno",
        ]
    },
    "Nombre,Apellido 2,Apellido 1 / Ana,García,García / Omar,,Haddad / Eva,-,Ruiz": (
        "Ana|García García; Omar|Haddad; Eva|Ruiz"
    ),
    "Nombre,Apellidos / Martín,García Martín / María José,Ruiz": "Martín|García Martín; María José|Ruiz",
    "Nombre completo,Primer apellido,Segundo apellido / Eva Gil López,Gil,López": "Eva|Gil López",
    **{
        f"{heading} / Lucía García López / Iñigo de la Cruz Muñoz": TWO
        for heading in [
            "Nombre",
            "Nombre y apellidos",
            "Nombre completo",
            "Alumno/a",
            "Alumnos",
            "Estudiante",
        ]
    },
    **{
        f'{heading},Nº / "García López, Lucía",1 / "de la Cruz Muñoz, Iñigo",2': TWO
        for heading in ["Apellidos y nombre", '"Apellidos y Nombres"', "Alumno/a", "Nombre"]
    },
    "Apellidos y nombre / García López Lucía / de la Cruz Muñoz Iñigo": TWO,
    "Apellidos y nombre / Ruiz María José / Gil de la Torre Juan Pablo / Ortega y Gasset Ana / Sanz Eva": (
        "María José|Ruiz; Juan Pablo|Gil de la Torre; Ana|Ortega y Gasset; Eva|Sanz"
    ),
    "Nombre / María José Ruiz / María del Carmen Gil Sanz / Ana Ortega y Gasset / Eva Gil / Juan de Dios": (
        "María José|Ruiz; María del Carmen|Gil Sanz; Ana|Ortega y Gasset; Eva|Gil; Juan|de Dios"
    ),
    "Nombre / Lucía / Iñigo": "Lucía|; Iñigo|",
    "García López, Lucía / Ruiz Gil, Pablo": "Lucía|García López; Pablo|Ruiz Gil",
    "Lista de 1º A / García López, María José / Ruiz Gil, Juan Pablo": (
        "María José|García López; Juan Pablo|Ruiz Gil"
    ),
    # Classes.
    **{
        f"Alumno/a,{heading} / {PLACED.format('1º A', '2º A')}": IN_CLASSES
        for heading in ["Grupo", "Clase", "Unidad", "Curso", "Grado y grupo"]
    },
    f"Nombre,Curso,Grupo / {PLACED.format('1º,A', '2º,A')}": IN_CLASSES,
    f"Nombre,Grupo,Grado / {PLACED.format('A,1º', 'A,2º')}": IN_CLASSES,
    f"Nombre,Curso,Unidad / {PLACED.format('1º de Primaria,1º A', '2º de Primaria,2º A')}": IN_CLASSES,
    f"Nombre,Curso,Grado,Grupo / {PLACED.format('2026/27,1º,A', '2026/27,2º,A')}": IN_CLASSES,
    "1º A / Lucía García / 2.º B / Iñigo Muñoz": "Lucía|García|1º A; Iñigo|Muñoz|2.º B",
    "Grupo: 1º A / Nombre / Eva Gil Sanz /  / Grupo: 2º A / Nombre / Ana Ruiz Mora": (
        "Eva|Gil Sanz|1º A; Ana|Ruiz Mora|2º A"
    ),
    # Other people.
    "Nº,Alumno/a / 1,Lucía García López / 2,Iñigo de la Cruz Muñoz / Tutora,Carmen Ruiz Gil": TWO,
    **{
        f"Nombre,{heading} / {PLACED.format('Carmen López Gil', 'Pedro de la Cruz Sanz')}": TWO
        for heading in ["Tutor", "Tutor/a", "Tutor legal", "Nombre del tutor", "Padre/Madre"]
    },
    f"Nombre,Rol / {PLACED.format('Alumna', 'Alumno')} / Carmen Ruiz Gil,Tutora": TWO,
    f"Nombre,Estado / {PLACED.format('Activo', 'Activo')} / Ana Ruiz Gil,Baja": TWO,
    **{
        f"Nombre,Apellidos / {ROWS} / {foot}": TWO
        for foot in [
            "Total,2",
            "Total de alumnos: 2,",
            "Nº de alumnos: 2,",
            "2 alumnos,",
            "Niños: 1,Niñas: 1",
            "Página 1 de 1,",
            "Tutor/a: Carmen Ruiz Gil,",
            "Tutor:,Pedro Ruiz Gil",
            "Profesora,Carmen Ruiz Gil",
            "Carmen,Ruiz Gil (maestra)",
        ]
    },
}


@pytest.mark.parametrize("lines", RIGHT, ids=range(len(RIGHT)))
def test_a_spanish_list_is_read_rightly_with_no_doubt(lines):
    for text in saved_forms(lines):
        roster = read(text.encode("cp1252"))
        assert (shown(roster).lower(), roster.errors, roster.doubts) == (RIGHT[lines].lower(), [], []), text


LISTING = """\
CEIP Miguel de Cervantes
Listado de alumnos
Curso escolar: 2026/2027;Tutor/a: Dña. Carmen Ruiz Gil

N.º;NIA;Primer apellido;Segundo apellido;Nombre;Fecha de nacimiento;Sexo;Curso;Grupo;Tutor/a;Observaciones
1;40071;García;López;Mª José;03/02/2020;M;1º;A;Carmen Ruiz Gil;Alergia al huevo
2;40072;Muñoz;Ibáñez;Iñigo;14/07/2020;H;1º;A;Carmen Ruiz Gil;
3;40073;de la Peña;Argüello;Ángel;30/11/2019;H;2º;A;Pedro Sanz Mora;Comedor

Total alumnos: 3
"""


@pytest.mark.parametrize(
    "data",
    [LISTING.encode("cp1252"), files.xlsx([line.split(";") for line in LISTING.splitlines()])],
    ids=["csv", "xlsx"],
)
def test_a_school_systems_listing_gives_ids_classes_and_both_last_names(data):
    roster = read(data)
    assert (
        shown(roster) == "Mª José|García López|1º A; Iñigo|Muñoz Ibáñez|1º A; Ángel|de la Peña Argüello|2º A"
    )
    assert [entry.outside_id for entry in roster.entries] == ["40071", "40072", "40073"]
    assert roster.ignored_columns == ["N.º", "Fecha de nacimiento", "Sexo", "Tutor/a", "Observaciones"]
    assert (roster.errors, roster.doubts, roster.warnings) == ([], [], [])
    assert read(data, columns=roster.columns).entries == roster.entries


def test_years_with_no_group_are_a_doubt():
    assert doubts(read("Nombre,Grado\nAna Gil,1º\nEva Ruiz,2º")) == [("unused_classes", [])]


def test_an_english_heading_still_means_one_last_name():
    assert shown(read("Name\nWilma Adaeze Okafor")) == "Wilma Adaeze|Okafor"

"""Reading the zips of linked CSV files from OneRoster, Microsoft SDS, Clever and Apple School Manager."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from types import SimpleNamespace

from accounts.errors import Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import cells, lists, plain_text, roles, words
from accounts.schools.rosters.records import (
    Choices,
    Doubt,
    Export,
    Links,
    ListedClass,
    ListedPlace,
    Roster,
    Row,
    Table,
    Teacher,
)

# Each file's names, and each column's headings, in the different formats.
PEOPLE = ("users.csv", "student.csv", "students.csv")
ROLES = ("roles.csv",)
CLASSES = ("classes.csv", "section.csv", "sections.csv")
ENROLMENTS = ("enrollments.csv", "studentenrollment.csv", "enrolments.csv", "rosters.csv")
SCHOOLS = ("orgs.csv", "school.csv", "schools.csv", "locations.csv")
TEACHERS = ("teacher.csv", "teachers.csv", "staff.csv")
TEACHING = ("teacherroster.csv",)
PERSON = "usersourcedid sisid studentid personid id"
END = "enddate roleenddate termenddate termend"
SCHOOL = "schoolsourcedid orgsourcedid schoolsisid schoolid schooldfenumber locationid"
LINK_COLUMNS = {
    "person": PERSON,
    "key": "classsourcedid sectionsisid sectionid classid",
    "role": "role",
    "school": SCHOOL,
    "begin": "begindate startdate",
}
TEACHER_COLUMNS = {
    "key": "sourcedid sisid teacherid personid id",
    "first": "givenname firstname",
    "last": "familyname lastname",
    "email": "email teacheremail emailaddress secondaryemail",
    "username": "username",
    "enabled": "enableduser",
    "role": "role",
}
CLASS_COLUMNS = {
    "key": "sourcedid sisid sectionid classid id",
    "title": "title sectionname name classnumber coursename sectionid classid",
    "code": "classcode sectionnumber code",
    "terms": "termsourcedids sessionsourcedids",
    "course": "courseid",
    "school": SCHOOL,
    "teacher": "teacherid instructorid",
    "second": "teacher2id instructorid2",
    "third": "teacher3id instructorid3",
}
SCHOOL_COLUMNS = {
    "key": "sourcedid sisid schoolid locationid dfenumber id",
    "name": "name schoolname locationname",
    "kind": "type",
}
COMMON_COLUMNS = {"id": "sourcedid", "status": "status", "modified": "datelastmodified", "end": END}
LONGEST_HEADER = 5000

Names = tuple[str, ...]
Record = SimpleNamespace


def files_of(members: dict[str, bytes]) -> dict[str, bytes] | None:
    """A bundle's files by their bare names, in whatever folder they lie. None if the zip is no bundle."""
    names = {path: path.replace("\\", "/").rpartition("/")[2].lower() for path in members}
    people = [path for path, name in names.items() if name in PEOPLE]
    if len(people) > 1:
        raise Refusal("roster_several_lists", names=", ".join(path[:80] for path in people[:20]))
    is_bundle = people or "manifest.csv" in names.values()
    return {name: members[path] for path, name in names.items()} if is_bundle else None


def read(members: dict[str, bytes], choices: Choices) -> Roster:
    bundle = _Bundle(_Files(members, choices), choices)
    roster = bundle.read_people()
    if roster.export:
        bundle.complete(roster, roster.export)
    else:
        roster.classes = {name_key(each.title): each for each in bundle.classes.values()}
        if bundle.leaves_changes_unmade():
            roster.doubts.append(Doubt("only_changes", []))
    if bundle.is_old and "all_ended" not in roster.warnings:
        roster.warnings.append("all_ended")
    return roster


class _Files:
    """A bundle's files, less any that its manifest calls absent. Ask for each by its possible names."""

    def __init__(self, members: dict[str, bytes], choices: Choices) -> None:
        self.members, self.encoding, self.is_assumed = members, choices.encoding, False
        self.tables: dict[str, Table] = {}
        manifest = self.by_key("manifest.csv", "propertyname", "value").items()
        self.modes = {f"{key.lower().removeprefix('file.')}.csv": mode.lower() for key, mode in manifest}
        self.members = {name: data for name, data in members.items() if self.modes.get(name) != "absent"}

    def name(self, names: Names) -> str:
        return next((name for name in names if name in self.members), "")

    def _rows(self, names: Names) -> list[Row]:
        name = self.name(names)
        if name not in self.tables and self.members.get(name):
            text, is_assumed = plain_text.decode(self.members[name], self.encoding)
            self.tables[name] = plain_text.read(text)
            self.is_assumed |= is_assumed
        return self.tables[name].rows if name in self.tables else []

    def header(self, names: Names) -> list[str]:
        return [words.squash(cell) for row in self._rows(names)[:1] for cell in row.cells]

    def records(self, names: Names, needed: str = "", **columns: str) -> list[Record]:
        """Reads a file, if it is there. `columns` gives each field's possible headings.

        Every record also has the `COMMON_COLUMNS`. A file that lacks a `needed` field is refused.
        """
        header, rows = self.header(names), self._rows(names)[1:]
        indexes = {
            field: next((header.index(word) for word in known.split() if word in header), None)
            for field, known in (columns | COMMON_COLUMNS).items()
        }
        records = [Record(**{field: row.cell(index) for field, index in indexes.items()}) for row in rows]
        missing = [columns[field].replace(" ", " / ") for field in needed.split() if indexes[field] is None]
        # A deletion needs only its id.
        if missing and not all(each.id and roles.is_gone(each.status) for each in records):
            raise Refusal("roster_missing_column", file=self.name(names), column=missing[0])
        return records

    def by_key(self, name: str, key: str, value: str) -> dict[str, str]:
        """One column of a file, by another."""
        return {each.key: each.value for each in self.records((name,), key=key, value=value) if each.key}

    def is_full(self, names: Names) -> bool:
        """Whether a file holds every record of its kind.

        The manifest says so. Without one, a delta is known by a status and a date on every row.
        """
        if mode := next(filter(None, map(self.modes.get, names)), None):
            return mode == "bulk"
        if not self.name(names):
            return not self.modes and (names == PEOPLE or self.is_full(PEOPLE))
        records = self.records(names)
        return not (records and all(each.status and each.modified for each in records))


class _Bundle:
    """What a bundle's roles, classes, enrolments and schools say of the rows in its file of people."""

    def __init__(self, files: _Files, choices: Choices) -> None:
        self.files, self.choices, self.is_old = files, choices, False
        self.roles = files.records(ROLES, "person role", **LINK_COLUMNS)
        self.pupil_roles = [each for each in self.roles if roles.is_pupil(each.role)]
        self.live_roles = self._current(self.pupil_roles, ROLES)
        self.enrolments = files.records(ENROLMENTS, "person key", **LINK_COLUMNS)
        self.class_records = files.records(CLASSES, "key title", **CLASS_COLUMNS)
        self.links = Links(school_names=self._school_names(), is_delta=not files.is_full(PEOPLE))
        self.classes = self._live_classes()
        self._link_roles()

    def read_people(self) -> Roster:
        files, choices, links = self.files, self.choices, self.links
        if choices.sync and links.is_delta and not files.records(PEOPLE):
            return Roster(export=Export(choices.today))
        if not (name := files.name(PEOPLE)):
            raise Refusal("roster_no_people")
        header, fixed = files.header(PEOPLE), {}
        # The other files' ids say that a column headed only "ID" is one.
        if set(header) & {"sourcedid", *PERSON.split()} == {"id"}:
            fixed["outside_id"] = "id"
        # A delta may have too few names to judge its columns by.
        if choices.sync and {"givenname", "familyname"} <= set(header):
            fixed["first_name"] = str(header.index("givenname") + 1)
            fixed["last_name"] = str(header.index("familyname") + 1)
        choices = replace(choices, columns=fixed | choices.columns)
        links.is_assumed = files.is_assumed
        links.classes = {} if choices.sync else self._classes_by_person()
        roster = lists.read_text(files.members[name], choices, links)
        if links.classes and "outside_id" not in roster.columns:
            raise Refusal("roster_missing_column", file=name, column="sourcedid")
        return roster

    def _link_roles(self) -> None:
        """Adds to the links what the file of roles says. Where it is not whole, a known pupil stays one."""
        files, links, is_full = self.files, self.links, self.files.is_full(ROLES)
        for role in self.live_roles:
            links.schools.setdefault(role.person, []).append(role.school)
        are_apart = "role" not in files.header(PEOPLE) and (links.is_delta or not is_full)
        if self.choices.sync and are_apart and not (is_full and self.roles):
            # `complete` finds those whose role here has ended. One elsewhere says nothing of it.
            known = (each.id for each in files.records(PEOPLE) if self.choices.is_own_pupil(each.id))
            links.schools |= {person: [] for person in known}
            links.pupils = set(links.schools)
        elif self.roles:
            links.pupils = set(links.schools)
            links.gone = {role.person for role in self.pupil_roles} - links.schools.keys()

    def complete(self, roster: Roster, export: Export) -> None:
        """Adds to a sync's export what the other files say."""
        files = self.files
        export.roles = {each.person: each.id for each in self.live_roles if self._is_ours(each)}
        export.gone_roles = {each.id for each in self.roles} - set(export.roles.values())
        export.all_pupils = not self.links.is_delta
        export.all_roles = bool(self.roles) and files.is_full(ROLES)
        if files.name(CLASSES + ENROLMENTS) or files.modes or self.links.is_delta:
            export.all_classes, export.all_places = files.is_full(CLASSES), files.is_full(ENROLMENTS)
            export.places = list(self._places())
            export.teachers = dict(self._teachers(export.places))
            ours = self._own_classes(roster, export.places) & self.classes.keys()
            roster.classes = {name_key(each.title): each for key, each in self.classes.items() if key in ours}
            export.gone_classes = {each.key for each in self.class_records} - ours
        if any(table.is_cut_off for table in files.tables.values()):
            roster.doubts.append(Doubt("cut_off", []))

    def _own_classes(self, roster: Roster, places: list[ListedPlace]) -> set[str]:
        """The ids of the school's classes. In a district, its pupils say whose a class with no school is."""
        ours, names = list(filter(self._is_ours, self.class_records)), self.links.school_names
        if not self.choices.school or self.links.is_delta:
            return {each.key for each in ours}
        listed = {entry.outside_id for entry in roster.entries}
        used = {each.class_id for each in places if cells.plain_id(each.person) in listed}
        return {each.key for each in ours if names.get(each.school, each.school) or each.key in used}

    def _is_ours(self, record: Record) -> bool:
        """Whether a record is of the school that is being read, or names no school."""
        is_unsaid = not self.links.school_names.get(record.school, record.school)
        return is_unsaid or self.links.is_wanted([record.school], self.choices)

    def _places(self) -> Iterator[ListedPlace]:
        """Yields the enrolments, the last changed last. One that is no longer of use to us is gone."""
        class_ends = {each.key: roles.read_date(each.end) for each in self.class_records}
        for each in sorted(self.enrolments, key=lambda each: each.modified):
            is_teacher = roles.is_teacher(each.role)
            is_other = bool(each.role) and not is_teacher and not roles.is_pupil(each.role)
            is_gone = roles.is_gone(each.status) or is_other or not self._is_ours(each)
            ends = min(filter(None, (roles.read_date(each.end), class_ends.get(each.key))), default=None)
            begins = roles.read_date(each.begin)
            yield ListedPlace(each.person, each.key, is_teacher, each.id, begins, ends, is_gone)
        taught = [(each.person, each.key) for each in self.files.records(TEACHING, **LINK_COLUMNS)]
        for each in self.class_records:
            taught += [(person, each.key) for person in (each.teacher, each.second, each.third)]
        yield from (ListedPlace(person, key, is_teacher=True) for person, key in taught if person)

    def _teachers(self, places: list[ListedPlace]) -> Iterator[tuple[str, Teacher | None]]:
        teaching = {each.person for each in places if each.is_teacher}
        teaching |= {each.person for each in self.roles if roles.is_teacher(each.role)}
        is_apart = bool(self.files.name(TEACHERS))
        for each in self.files.records(TEACHERS if is_apart else ("users.csv",), **TEACHER_COLUMNS):
            if roles.is_gone(each.status, each.enabled) or roles.is_pupil(each.role):
                yield each.key, None
            # In a delta of OneRoster 1.2, a teacher's row may come with no role.
            elif is_apart or each.key in teaching or roles.is_teacher(each.role) or self.links.is_delta:
                email = each.email or (each.username if "@" in each.username else "")
                yield each.key, Teacher(f"{each.first} {each.last}".strip()[:200], email[:254])

    def leaves_changes_unmade(self) -> bool:
        """Whether this is a delta that removes people or enrols unlisted ones, as only a sync does."""
        if "delta" not in self.files.modes.values():
            return False
        people = {each.id: each for each in self.files.records(PEOPLE) if each.id}
        removes = any(roles.is_gone(each.status) for each in (*people.values(), *self.enrolments))
        lacks_roles = bool(self.roles) and not people.keys() <= {each.person for each in self.roles}
        return removes or lacks_roles or not self.links.classes.keys() <= people.keys()

    def _current(self, records: list[Record], names: Names) -> list[Record]:
        """The records of a file that are neither deleted nor ended."""
        kept = [each for each in records if not roles.is_gone(each.status)]
        ends = roles.Ends((each.end for each in kept), self.choices.today, not self.files.is_full(names))
        self.is_old |= ends.are_all_past
        return [each for each in kept if not ends.has_passed(each.end)]

    def _classes_by_person(self) -> dict[str, list[str | None]]:
        titles = {each.key: "" for each in self.class_records}
        titles |= {key: each.title for key, each in self.classes.items()}
        places = [each for each in self.enrolments if not each.role or roles.is_pupil(each.role)]
        classes = defaultdict(list)
        for place in self._current(places, ENROLMENTS):
            classes[place.person].append(titles.get(place.key))
        return classes

    def _live_classes(self) -> dict[str, ListedClass]:
        """The classes that are not gone, by id. Those of a school that share a title get their codes too."""
        courses = self.files.by_key("courses.csv", "courseid", "coursename")
        last_days = self.files.by_key("academicsessions.csv", "sourcedid", END)
        for each in self.class_records:
            each.title = each.title or courses.get(each.course) or each.code or each.key
            terms = each.terms.split(",")
            each.end = each.end or max(last_days.get(term.strip()) or "never" for term in terms)
        live = {each.key: each for each in self._current(self.class_records, CLASSES) if each.key}
        ours = [each for each in live.values() if self._is_ours(each)]
        titles = Counter(name_key(each.title) for each in ours)
        codes = Counter((name_key(each.title), name_key(each.code)) for each in ours)
        classes = {}
        for key, each in live.items():
            title, is_ours = name_key(each.title), self._is_ours(each)
            mark = each.code if each.code and codes[title, name_key(each.code)] == is_ours else key
            name = each.title if titles[title] == is_ours else f"{each.title} ({mark})"
            classes[key] = ListedClass(name, mark, key)
        return classes

    def _school_names(self) -> dict[str, str]:
        records = self.files.records(SCHOOLS, **SCHOOL_COLUMNS)
        counts = Counter(each.name for each in records)
        names = {}
        for each in (each for each in records if each.key):
            name = each.name if each.name and counts[each.name] == 1 else each.key
            names[each.key] = name if each.kind.lower() in ("", "school") else ""
        return names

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
    Teacher,
)

# Each file's names, and each column's headings, in the different formats.
PEOPLE = ("users.csv", "student.csv", "students.csv")
ROLES = ("roles.csv",)
CLASSES = ("classes.csv", "section.csv", "sections.csv")
ENROLMENTS = ("enrollments.csv", "studentenrollment.csv", "enrolments.csv", "rosters.csv")
SCHOOLS = ("orgs.csv", "school.csv", "schools.csv", "locations.csv")
TEACHERS = ("teacher.csv", "teachers.csv", "staff.csv")
PERSON = "usersourcedid sisid studentid personid id"
CLASS = "classsourcedid sectionsisid sectionid classid"
END = "enddate roleenddate termenddate termend"
BEGIN = "begindate startdate"
SCHOOL = "schoolsourcedid orgsourcedid schoolsisid schoolid schooldfenumber locationid"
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

Files = dict[str, bytes]
Record = SimpleNamespace


def files_of(members: dict[str, bytes]) -> Files | None:
    """A bundle's files by their bare names, in whatever folder they lie. None if the zip is no bundle."""
    names = {path: path.replace("\\", "/").rpartition("/")[2].lower() for path in members}
    people = [path for path, name in names.items() if name in PEOPLE]
    if len(people) > 1:
        raise Refusal("roster_several_lists", names=", ".join(path[:80] for path in people[:20]))
    is_bundle = people or "manifest.csv" in names.values()
    return {name: members[path] for path, name in names.items()} if is_bundle else None


def read(files: Files, choices: Choices) -> Roster:
    bundle = _Bundle(files, choices)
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


class _Bundle:
    """Reads the files that go with the file of people: roles, classes, enrolments and schools."""

    def __init__(self, files: Files, choices: Choices) -> None:
        self.files, self.choices = files, choices
        self.is_old = self.is_assumed = self.is_cut_off = False
        self._tables: dict[str, list[Row]] = {}
        manifest = self._by_key("manifest.csv", "propertyname", "value")
        self.modes = {
            f"{key.lower().removeprefix('file.')}.csv": mode.lower() for key, mode in manifest.items()
        }
        self.files = {name: data for name, data in files.items() if self.modes.get(name) != "absent"}
        self.roles = self._records(ROLES, "person role", person=PERSON, role="role", school=SCHOOL)
        self.enrolments = self._records(
            ENROLMENTS, "person key", person=PERSON, key=CLASS, role="role", school=SCHOOL, begin=BEGIN
        )
        self.class_records = self._records(CLASSES, "key title", **CLASS_COLUMNS)
        self.links = Links(school_names=self._school_names(), is_delta=not self._is_full(PEOPLE))
        self.classes = self._live_classes()

    def read_people(self) -> Roster:
        name, choices = self._name(PEOPLE), self.choices
        if choices.sync and self.links.is_delta and not self._records(PEOPLE):
            self.links = self._with_roles(self.links)
            return Roster(export=Export(choices.today))
        if not name:
            raise Refusal("roster_no_people")
        header, fixed = self._header(name), {}
        # The other files' ids say that a column headed only "ID" is one.
        if set(header) & {"sourcedid", *PERSON.split()} == {"id"}:
            fixed["outside_id"] = "id"
        # A delta may have too few names to judge its columns by.
        if choices.sync and {"givenname", "familyname"} <= set(header):
            fixed |= {
                "first_name": str(header.index("givenname") + 1),
                "last_name": str(header.index("familyname") + 1),
            }
        classes = {} if choices.sync else self._classes_by_person()
        self.links = replace(self._with_roles(self.links), classes=classes, is_assumed=self.is_assumed)
        roster = lists.read_text(
            self.files[name], replace(choices, columns=fixed | choices.columns), self.links
        )
        if classes and "outside_id" not in roster.columns:
            raise Refusal("roster_missing_column", file=name, column="sourcedid")
        return roster

    def _with_roles(self, links: Links) -> Links:
        """Adds what the file of roles says. Where it is not whole, a known pupil stays one."""
        is_full = self._is_full(ROLES)
        posts = [each for each in self.roles if roles.is_pupil(each.role)]
        schools = defaultdict(list)
        for post in self._current(posts, ROLES):
            schools[post.person].append(post.school)
        pupils = set(schools) if self.roles else None
        gone = {post.person for post in posts} - schools.keys()
        header = self._header(self._name(PEOPLE))
        are_apart = "role" not in header and (links.is_delta or not is_full)
        if self.choices.sync and are_apart and not (is_full and self.roles):
            known = {each.id for each in self._records(PEOPLE) if self.choices.is_own_pupil(each.id)}
            # `complete` finds those whose role here has ended. One elsewhere says nothing of it.
            pupils, gone = known | schools.keys(), set()
            schools.update({person: [] for person in known})
        return replace(links, pupils=pupils, gone=gone, schools=dict(schools))

    def complete(self, roster: Roster, export: Export) -> None:
        """Adds to a sync's export what the other files say."""
        posts = [each for each in self.roles if roles.is_pupil(each.role)]
        export.roles = {each.person: each.id for each in self._current(posts, ROLES) if self._is_ours(each)}
        export.gone_roles = {each.id for each in self.roles} - set(export.roles.values())
        export.all_pupils, export.all_roles = self._is_full(PEOPLE), bool(self.roles) and self._is_full(ROLES)
        if self._name(CLASSES + ENROLMENTS) or self.modes or self.links.is_delta:
            export.all_classes, export.all_places = self._is_full(CLASSES), self._is_full(ENROLMENTS)
            export.places = list(self._places())
            listed = {entry.outside_id for entry in roster.entries}
            used = {each.class_id for each in export.places if cells.plain_id(each.person) in listed}
            # Where a class has no school, its pupils say whose it is.
            is_district = bool(self.choices.school) and not self.links.is_delta
            names = self.links.school_names
            ours = {
                each.key
                for each in self.class_records
                if self._is_ours(each)
                and (not is_district or names.get(each.school, each.school) or each.key in used)
            }
            roster.classes = {name_key(each.title): each for key, each in self.classes.items() if key in ours}
            export.gone_classes = {each.key for each in self.class_records} - (ours & self.classes.keys())
            export.teachers = dict(self._teachers(export.places))
        if self.is_cut_off and not any(doubt.code == "cut_off" for doubt in roster.doubts):
            roster.doubts.append(Doubt("cut_off", []))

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
            yield ListedPlace(
                each.id, each.person, each.key, is_teacher, roles.read_date(each.begin), ends, is_gone
            )
        taught = [
            (each.person, each.key)
            for each in self._records(("teacherroster.csv",), person=PERSON, key=CLASS)
        ]
        taught += [
            (person, each.key)
            for each in self.class_records
            for person in (each.teacher, each.second, each.third)
        ]
        yield from (ListedPlace("", person, key, True, None, None, False) for person, key in taught if person)

    def _teachers(self, places: list[ListedPlace]) -> Iterator[tuple[str, Teacher | None]]:
        teaching = {each.person for each in places if each.is_teacher}
        teaching |= {each.person for each in self.roles if roles.is_teacher(each.role)}
        is_apart = bool(self._name(TEACHERS))
        for each in self._records(TEACHERS if is_apart else ("users.csv",), **TEACHER_COLUMNS):
            if roles.is_gone(each.status, each.enabled) or roles.is_pupil(each.role):
                yield each.key, None
            # In a delta of OneRoster 1.2, a teacher's row may come with no role.
            elif is_apart or each.key in teaching or roles.is_teacher(each.role) or self.links.is_delta:
                email = each.email or (each.username if "@" in each.username else "")
                yield each.key, Teacher(f"{each.first} {each.last}".strip()[:200], email[:254])

    def leaves_changes_unmade(self) -> bool:
        """Whether this is a delta that removes people or enrols unlisted ones, as only a sync does."""
        if "delta" not in self.modes.values():
            return False
        people = {each.id: each for each in self._records(PEOPLE) if each.id}
        removes = any(roles.is_gone(each.status) for each in (*people.values(), *self.enrolments))
        lacks_roles = bool(self.roles) and not people.keys() <= {each.person for each in self.roles}
        return removes or lacks_roles or not self.links.classes.keys() <= people.keys()

    def _is_full(self, names: tuple[str, ...]) -> bool:
        """Whether a file holds every record of its kind.

        The manifest says so. Without one, a delta is known by a status and a date on every row.
        """
        if mode := next(filter(None, map(self.modes.get, names)), None):
            return mode == "bulk"
        if not self._name(names):
            return not self.modes and (names == PEOPLE or self._is_full(PEOPLE))
        records = self._records(names)
        return not (records and all(each.status and each.modified for each in records))

    def _current(self, records: list[Record], names: tuple[str, ...]) -> list[Record]:
        """The records of a file that are neither deleted nor ended."""
        kept = [each for each in records if not roles.is_gone(each.status)]
        ends = roles.Ends((each.end for each in kept), self.choices.today, not self._is_full(names))
        self.is_old |= ends.are_all_past
        return [each for each in kept if not ends.has_passed(each.end)]

    def _classes_by_person(self) -> dict[str, list[str | None]]:
        titles = {each.key: "" for each in self.class_records}
        titles |= {key: each.title for key, each in self.classes.items()}
        places = [each for each in self.enrolments if not each.role or roles.is_pupil(each.role)]
        classes = defaultdict(list)
        for place in self._current(places, ENROLMENTS):
            classes[place.person].append(titles.get(place.key))
        return dict(classes)

    def _live_classes(self) -> dict[str, ListedClass]:
        """The classes that are not gone, by id. Those of a school that share a title get their codes too."""
        courses = self._by_key("courses.csv", "courseid", "coursename")
        last_days = self._by_key("academicsessions.csv", "sourcedid", END)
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
            classes[key] = ListedClass(
                each.title if titles[title] == is_ours else f"{each.title} ({mark})", mark, key
            )
        return classes

    def _school_names(self) -> dict[str, str]:
        records = self._records(SCHOOLS, **SCHOOL_COLUMNS)
        counts = Counter(each.name for each in records)
        names = {}
        for each in (each for each in records if each.key):
            name = each.name if each.name and counts[each.name] == 1 else each.key
            names[each.key] = name if each.kind.lower() in ("", "school") else ""
        return names

    def _by_key(self, name: str, key: str, value: str) -> dict[str, str]:
        """One column of a file, by another."""
        return {each.key: each.value for each in self._records((name,), key=key, value=value) if each.key}

    def _name(self, names: tuple[str, ...]) -> str:
        return next((name for name in names if name in self.files), "")

    def _rows(self, name: str) -> list[Row]:
        if name not in self._tables and self.files.get(name):
            text, is_assumed = plain_text.decode(self.files[name], self.choices.encoding)
            table = plain_text.read(text)
            self._tables[name] = table.rows
            self.is_assumed |= is_assumed
            self.is_cut_off |= table.is_cut_off
        return self._tables.get(name, [])

    def _header(self, name: str) -> list[str]:
        return [words.squash(cell) for row in self._rows(name)[:1] for cell in row.cells]

    def _records(self, names: tuple[str, ...], needed: str = "", **columns: str) -> list[Record]:
        """Reads the first file of these names, if any. `columns` gives each field's possible headings.

        Every record also has the `COMMON_COLUMNS`. A file that lacks a `needed` field is refused.
        """
        name = self._name(names)
        header = self._header(name)
        indexes = {
            field: next((header.index(word) for word in known.split() if word in header), None)
            for field, known in (columns | COMMON_COLUMNS).items()
        }
        records = [
            Record(**{field: row.cell(index) for field, index in indexes.items()})
            for row in self._rows(name)[1:]
        ]
        # A deletion needs only its id.
        if not all(each.id and roles.is_gone(each.status) for each in records):
            for field in needed.split():
                if indexes[field] is None:
                    raise Refusal(
                        "roster_missing_column", file=name, column=columns[field].replace(" ", " / ")
                    )
        return records

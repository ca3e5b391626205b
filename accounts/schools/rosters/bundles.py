"""Reading the zips of linked CSV files from OneRoster, Microsoft SDS, Clever and Apple School Manager."""

from collections import Counter, defaultdict
from dataclasses import replace
from types import SimpleNamespace

from accounts.errors import Refusal
from accounts.schools.names import name_key
from accounts.schools.rosters import headings, lists, plain_text, roles
from accounts.schools.rosters.records import Choices, Doubt, Links, Roster

# Each file's names, and each column's headings, in the different formats.
PEOPLE = ("users.csv", "student.csv", "students.csv")
ROLES = ("roles.csv",)
CLASSES = ("classes.csv", "section.csv", "sections.csv")
ENROLMENTS = ("enrollments.csv", "studentenrollment.csv", "enrolments.csv", "rosters.csv")
SCHOOLS = ("orgs.csv", "school.csv", "schools.csv", "locations.csv")
PERSON = "usersourcedid sisid studentid personid id"
CLASS = "classsourcedid sectionsisid sectionid classid"
END = "enddate roleenddate termenddate termend"
CLASS_COLUMNS = {
    "key": "sourcedid sisid sectionid classid id",
    "title": "title sectionname name classnumber coursename sectionid classid",
    "code": "classcode sectionnumber code",
    "terms": "termsourcedids sessionsourcedids",
    "course": "courseid",
}
SCHOOL_COLUMNS = {
    "key": "sourcedid sisid schoolid locationid dfenumber id",
    "name": "name schoolname locationname",
    "kind": "type",
}
LONGEST_HEADER = 5000

Files = dict[str, bytes]
Record = SimpleNamespace


def files_of(members: dict[str, bytes]) -> Files | None:
    """A bundle's files by their bare names, in whatever folder they lie. None if the zip is no bundle."""
    names = {path: path.replace("\\", "/").rpartition("/")[2].lower() for path in members}
    people = [path for path, name in names.items() if name in PEOPLE]
    if len(people) > 1:
        raise Refusal("roster_several_lists", names=", ".join(path[:80] for path in people[:20]))
    if not people and "manifest.csv" in names.values():
        raise Refusal("roster_no_people")
    return {name: members[path] for path, name in names.items()} if people else None


def read(files: Files, choices: Choices) -> Roster:
    name = next(name for name in PEOPLE if name in files)
    bundle = _Bundle(files, choices)
    links = bundle.links()
    # The other files' ids say that a column headed only "ID" is one.
    ids = bundle.header(name) & {"sourcedid", *PERSON.split()}
    if "outside_id" not in choices.columns and ids == {"id"}:
        choices = replace(choices, columns=choices.columns | {"outside_id": "id"})
    roster = lists.read_text(files[name], choices, links)
    if links.classes and "outside_id" not in roster.columns:
        raise Refusal("roster_missing_column", file=name, column="sourcedid")
    if bundle.is_old and "all_ended" not in roster.warnings:
        roster.warnings.append("all_ended")
    if bundle.leaves_changes_unmade(links):
        roster.doubts.append(Doubt("only_changes", []))
    return roster


class _Bundle:
    """Reads the files that go with the file of people: roles, classes, enrolments and schools."""

    def __init__(self, files: Files, choices: Choices) -> None:
        self.files, self.choices = files, choices
        self.is_old = self.is_assumed = False

    def links(self) -> Links:
        records = self._records(ROLES, "person role", person=PERSON, role="role", school="orgsourcedid")
        posts = [each for each in records if roles.is_pupil(each.role)]
        ends = self._ends(posts)
        schools = defaultdict(list)
        for post in posts:
            if not roles.is_gone(post.status) and not ends.has_passed(post.end):
                schools[post.person].append(post.school)
        gone = {post.person for post in posts} - schools.keys()
        pupils = set(schools) if records else None
        classes, school_names = self._classes_by_person(), self._school_names()
        return Links(pupils, classes, gone, dict(schools), school_names, self.is_assumed)

    def leaves_changes_unmade(self, links: Links) -> bool:
        """Whether this is a delta export with changes that an import will not make.

        A delta may remove people, or enrol people whom it does not list.
        """
        if "delta" not in {each.value.lower() for each in self._records(("manifest.csv",), value="value")}:
            return False
        people = {each.key: each for each in self._records(PEOPLE, "key", key="sourcedid") if each.key}
        removes = any(roles.is_gone(each.status) for each in (*people.values(), *self._records(ENROLMENTS)))
        with_roles = {each.person for each in self._records(ROLES, person=PERSON)}
        lacks_roles = bool(with_roles) and not people.keys() <= with_roles
        return removes or lacks_roles or not links.classes.keys() <= people.keys()

    def header(self, name: str) -> set[str]:
        first_line = self._text(name)[:LONGEST_HEADER].partition("\n")[0]
        return {headings.squash(cell) for row in plain_text.read(first_line).rows[:1] for cell in row.cells}

    def _ends(self, records: list[Record]) -> roles.Ends:
        ends = roles.Ends((each.end for each in records), self.choices.today)
        self.is_old |= ends.are_all_past
        return ends

    def _current(self, records: list[Record]) -> list[Record]:
        """The records that are neither deleted nor ended."""
        kept = [each for each in records if not roles.is_gone(each.status)]
        ends = self._ends(kept)
        return [each for each in kept if not ends.has_passed(each.end)]

    def _classes_by_person(self) -> dict[str, list[str | None]]:
        titles = self._class_titles()
        records = self._records(ENROLMENTS, "person key", person=PERSON, key=CLASS, role="role")
        classes = defaultdict(list)
        for place in self._current([each for each in records if not each.role or roles.is_pupil(each.role)]):
            classes[place.person].append(titles.get(place.key))
        return dict(classes)

    def _class_titles(self) -> dict[str, str]:
        """Each class's title by its id, or an empty one for a class that is gone.

        Classes that share a title get their codes too, to stay apart.
        """
        records = self._records(CLASSES, "key title", **CLASS_COLUMNS)
        courses = self._by_key("courses.csv", "courseid", "coursename")
        last_days = self._by_key("academicsessions.csv", "sourcedid", END)
        for each in records:
            each.title = each.title or courses.get(each.course) or each.code or each.key
            terms = each.terms.split(",")
            each.end = each.end or max(last_days.get(term.strip()) or "never" for term in terms)
        live = {each.key: (each.title, each.code) for each in self._current(records)}
        titles = Counter(name_key(title) for title, _ in live.values())
        codes = Counter((name_key(title), name_key(code)) for title, code in live.values())
        shown = {each.key: "" for each in records}
        for key, (title, code) in live.items():
            mark = code if code and codes[name_key(title), name_key(code)] == 1 else key
            shown[key] = title if titles[name_key(title)] == 1 else f"{title} ({mark})"
        return shown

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

    def _text(self, name: str) -> str:
        text, is_assumed = plain_text.decode(self.files[name], self.choices.encoding)
        self.is_assumed |= is_assumed
        return text

    def _records(self, names: tuple[str, ...], needed: str = "", **columns: str) -> list[Record]:
        """Reads the first file of these names, if any. `columns` gives each field's possible headings.

        Every record also has an `end` and a `status`. A file that lacks a `needed` field is refused.
        """
        name = next((name for name in names if name in self.files), None)
        rows = plain_text.read(self._text(name)).rows if name else []
        if not name or not rows:
            return []
        header = [headings.squash(cell) for cell in rows[0].cells]
        indexes = {
            field: next((header.index(word) for word in known.split() if word in header), None)
            for field, known in (columns | {"end": END, "status": "status"}).items()
        }
        for field in needed.split():
            if indexes[field] is None:
                raise Refusal("roster_missing_column", file=name, column=columns[field].replace(" ", " / "))
        return [Record(**{field: row.cell(index) for field, index in indexes.items()}) for row in rows[1:]]

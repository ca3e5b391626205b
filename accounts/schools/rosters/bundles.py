"""Reading the zips of linked CSV files from OneRoster, Microsoft SDS, Clever and Apple School Manager."""

from collections import Counter, defaultdict
from dataclasses import replace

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
LONGEST_HEADER = 5000

Files = dict[str, bytes]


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
    if "outside_id" not in choices.columns and bundle.header(name) & set(f"sourcedid {PERSON}".split()) == {
        "id"
    }:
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
    def __init__(self, files: Files, choices: Choices) -> None:
        self.files, self.choices = files, choices
        self.is_old = self.is_assumed = False

    def links(self) -> Links:
        records = self._records(ROLES, [PERSON, "role"], ["status", END, "orgsourcedid"])
        posts = [record for record in records if roles.is_pupil(record[1])]
        ends = self._ends([end for *_, end, _ in posts])
        schools = defaultdict(list)
        for person, _, status, end, school in posts:
            if not roles.is_gone(status) and not ends.has_passed(end):
                schools[person].append(school)
        gone = {person for person, *_ in posts} - schools.keys()
        pupils = set(schools) if records else None
        return Links(
            pupils, self._classes_by_person(), gone, dict(schools), self._school_names(), self.is_assumed
        )

    def leaves_changes_unmade(self, links: Links) -> bool:
        """Whether this is a delta export with changes that an import will not make.

        A delta may remove people, or enrol people whom it does not list.
        """
        if "delta" not in {value.lower() for [value] in self._records(("manifest.csv",), [], ["value"])}:
            return False
        people = {key: status for key, status in self._records(PEOPLE, ["sourcedid"], ["status"]) if key}
        statuses = [*people.values(), *(status for [status] in self._records(ENROLMENTS, [], ["status"]))]
        with_roles = {person for [person] in self._records(ROLES, [PERSON], [])}
        lacks_roles = bool(with_roles) and not people.keys() <= with_roles
        return any(map(roles.is_gone, statuses)) or not links.classes.keys() <= people.keys() or lacks_roles

    def header(self, name: str) -> set[str]:
        first_line = self._text(name)[:LONGEST_HEADER].partition("\n")[0]
        return {headings.squash(cell) for row in plain_text.read(first_line).rows[:1] for cell in row.cells}

    def _ends(self, column: list[str]) -> roles.Ends:
        ends = roles.Ends(column, self.choices.today)
        self.is_old |= ends.are_all_past
        return ends

    def _classes_by_person(self) -> dict[str, list[str | None]]:
        titles = self._class_titles()
        records = [
            (person, class_id, end)
            for person, class_id, role, status, end in self._records(
                ENROLMENTS, [PERSON, CLASS], ["role", "status", END]
            )
            if not roles.is_gone(status) and (not role or roles.is_pupil(role))
        ]
        ends = self._ends([end for *_, end in records])
        classes = defaultdict(list)
        for person, class_id, end in records:
            if not ends.has_passed(end):
                classes[person].append(titles.get(class_id))
        return dict(classes)

    def _class_titles(self) -> dict[str, str]:
        """Each class's title by its id, or an empty one for a class that is gone.

        Classes that share a title get their codes too, to stay apart.
        """
        needed = [
            "sourcedid sisid sectionid classid id",
            "title sectionname name classnumber coursename sectionid classid",
        ]
        optional = [
            "classcode sectionnumber code",
            "status",
            END,
            "termsourcedids sessionsourcedids",
            "courseid",
        ]
        records = self._records(CLASSES, needed, optional)
        courses = {
            key: name for key, name in self._records(("courses.csv",), [], ["courseid", "coursename"]) if key
        }
        years = self._year_ends()
        last_days = [
            end or max(years.get(term.strip()) or "never" for term in terms.split(","))
            for *_, end, terms, _ in records
        ]
        ends = self._ends(
            [end for record, end in zip(records, last_days, strict=True) if not roles.is_gone(record[3])]
        )
        live = {
            key: (title or courses.get(course) or code or key, code)
            for (key, title, code, status, *_, course), end in zip(records, last_days, strict=True)
            if not roles.is_gone(status) and not ends.has_passed(end)
        }
        titles = Counter(name_key(title) for title, _ in live.values())
        codes = Counter((name_key(title), name_key(code)) for title, code in live.values())
        shown = {key: "" for key, *_ in records}
        for key, (title, code) in live.items():
            mark = code if code and codes[name_key(title), name_key(code)] == 1 else key
            shown[key] = title if titles[name_key(title)] == 1 else f"{title} ({mark})"
        return shown

    def _year_ends(self) -> dict[str, str]:
        """When each academic session ends, by its id."""
        return {
            key: end for key, end in self._records(("academicsessions.csv",), [], ["sourcedid", END]) if key
        }

    def _school_names(self) -> dict[str, str]:
        columns = ["sourcedid sisid schoolid locationid dfenumber id", "name schoolname locationname", "type"]
        records = self._records(SCHOOLS, [], columns)
        names = Counter(name for _, name, _ in records)
        return {
            key: (name if name and names[name] == 1 else key) if kind.lower() in ("", "school") else ""
            for key, name, kind in records
            if key
        }

    def _text(self, name: str) -> str:
        text, is_assumed = plain_text.decode(self.files[name], self.choices.encoding)
        self.is_assumed |= is_assumed
        return text

    def _records(self, names: tuple[str, ...], needed: list[str], optional: list[str]) -> list[list[str]]:
        """The cells of the columns asked for, in that order. A file that is absent has no records."""
        name = next((name for name in names if name in self.files), None)
        rows = plain_text.read(self._text(name)).rows if name else []
        if not name or not rows:
            return []
        header = [headings.squash(cell) for cell in rows[0].cells]
        indexes = [
            next((header.index(word) for word in words.split() if word in header), None)
            for words in needed + optional
        ]
        for words, index in zip(needed, indexes, strict=False):
            if index is None:
                raise Refusal("roster_missing_column", file=name, column=words.replace(" ", " / "))
        return [[row.cell(index) for index in indexes] for row in rows[1:]]

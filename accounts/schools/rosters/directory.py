"""A school's classes and pupils, as an import finds them and as it would leave them. It stores nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, partial
from itertools import chain, count
from typing import TypeVar

from accounts.codes import keyed_digest
from accounts.errors import Invalid, Refusal
from accounts.schools import access
from accounts.schools.models import NAME_LENGTH, Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import cells
from accounts.schools.rosters.records import Entry, ListedClass

NO_CLASS = ""
PUPIL_FIELDS = ("outside_key", "role_key", "in_roster", "inactive_since", "last_class")
CLASS_FIELDS = ("name", "name_key", "outside_key", "in_roster", "archived_at")

Stored = TypeVar("Stored", Pupil, SchoolClass)
Teaching = SchoolClass.teachers.through
# A class's id and a pupil's.
Pair = tuple[str, str]


def _values(row: Pupil | SchoolClass) -> list[object]:
    fields = PUPIL_FIELDS if isinstance(row, Pupil) else CLASS_FIELDS
    return [row.serializable_value(name) for name in fields]


def key_of(school_id: str, outside_id: str, kind: str = "") -> str:
    """Hashes a pupil's outside id, or another `kind` of text. No two schools have the same hash for it."""
    return outside_id and keyed_digest(f"roster{kind}", f"{school_id}:{cells.plain_id(outside_id)}")


class Directory:
    """A plan changes the rows in memory, and `changed` finds those to store.

    `classes` has the new ones too, and `home` is that of the rows that name none. The importer may see only
    the `visible` pupils, and may not use the `closed` classes.
    """

    def __init__(self, post: Staff, home_id: str | None) -> None:
        school, self.post, self.school_id = post.school, post, post.school_id
        self.key = cache(partial(key_of, school.pk))
        self.stored_classes = {each.pk: each for each in school.classes.order_by("created_at")}
        self.classes = dict(self.stored_classes)
        self.was_live = {pk: each.name for pk, each in self.classes.items() if not each.archived_at}
        rows = Enrolment.objects.filter(schoolclass__school=school).values_list("schoolclass", "pupil", "pk")
        self.enrolments = {(class_id, pupil_id): pk for class_id, pupil_id, pk in rows}
        self.joins: list[Pair] = []
        self.withdrawals: set[Pair] = set()
        self.pupils = list(school.pupils.select_related("player").order_by("number"))
        self.by_id = {pupil.pk: pupil for pupil in self.pupils}
        self.by_outside_key = {pupil.outside_key: pupil for pupil in self.pupils if pupil.outside_key}
        # The pupils whose outside id a sync gives to another child.
        self.displaced: list[Pupil] = []
        self.visible, self.closed = set(self.by_id), set[str]()
        if not post.is_admin:
            own = access.pupils_of(post.player).filter(school=school)
            self.visible &= set(own.values_list("pk", flat=True))
            self.closed = self.classes.keys() - set(post.classes.values_list("pk", flat=True))
        self.home = self.classes.get(home_id or "")
        if home_id is not None and (not self.home or home_id in self.closed):
            raise Invalid("class_id", "unknown_id")
        if self.home and self.home.archived_at:
            raise Refusal("class_archived")
        stored: list[Pupil | SchoolClass] = [*self.pupils, *self.classes.values()]
        self._as_stored = {row.pk: _values(row) for row in stored}

    def changed(self, rows: Iterable[Stored]) -> list[Stored]:
        return [row for row in rows if _values(row) != self._as_stored[row.pk]]

    @property
    def new_classes(self) -> list[SchoolClass]:
        return [each for pk, each in self.classes.items() if pk not in self.stored_classes]

    def live_ids(self) -> set[str]:
        return {pk for pk, each in self.classes.items() if not each.archived_at}

    def key_of_row(self, entry: Entry) -> str:
        return self.key(entry.outside_id) or entry.outside_key

    def find_classes(self, listed: Mapping[str, ListedClass], is_sync: bool) -> dict[str, SchoolClass]:
        """Finds each of a file's classes by its id, or else by its name, or else drafts it.

        Two ids are two classes. Only a sync brings back an archived one.
        """
        stored, found = self.stored_classes.values(), {}
        by_key = {each.outside_key: each for each in stored if each.outside_key}
        by_name = {each.name_key: each for each in stored if is_sync and each.in_roster is False}
        by_name |= {each.name_key: each for each in stored if not each.archived_at}
        for name, each in listed.items():
            key = each.outside_key or self.key(each.outside_id, "class")
            known, namesake = by_key.get(key), by_name.get(name)
            if known and known.archived_at and not is_sync:
                known.outside_key, known = "", None
            if namesake and namesake.outside_key and (key or namesake.archived_at):
                namesake = None
            known = known or namesake or SchoolClass(school=self.post.school, name=each.title, name_key=name)
            known.outside_key, known.archived_at = key or known.outside_key, None
            found[name] = self.classes[known.pk] = known
        self._classes_by_key = {each.outside_key: each for each in self.classes.values() if each.outside_key}
        return found

    def class_of(self, outside_id: str) -> SchoolClass | None:
        """Finds a class by its outside id, once `find_classes` has run."""
        return self._classes_by_key.get(self.key(outside_id, "class"))

    def name_classes(self, listed: Mapping[str, ListedClass], found: Mapping[str, SchoolClass]) -> None:
        """Gives the file's titles to the classes that it knows by id. A title in use gets a mark."""
        named = {
            found[name]: each
            for name, each in listed.items()
            if found[name].pk not in self.closed
            and (each.outside_id or each.outside_key or found[name].pk not in self.was_live)
        }
        taken = {each.name_key for each in self.classes.values() if not (each.archived_at or each in named)}
        # A class that has its title already keeps it.
        for each in sorted(named, key=lambda each: self.was_live.get(each.pk) != named[each].title):
            title, mark = named[each][:2]
            marks = chain([mark[:40]] if mark else [], map(str, count(2)))
            names = chain([title], (f"{title[: NAME_LENGTH - len(mark) - 3]} ({mark})" for mark in marks))
            each.name = next(name for name in names if name_key(name) not in taken)
            each.name_key = name_key(each.name)
            taken.add(each.name_key)

    def index(self) -> None:
        """Builds the look-ups of pupils. Call it once the classes are as the import will leave them."""
        live_ids, enrolled = self.live_ids(), {pupil_id for _, pupil_id in self.enrolments}
        self.sizes = Counter(class_id for class_id, _ in self.enrolments)
        self.classes_of: dict[str, set[str]] = defaultdict(set)
        for class_id, pupil_id in self.enrolments:
            if class_id in live_ids:
                self.classes_of[pupil_id].add(class_id)
        self.by_name: dict[str, list[Pupil]] = defaultdict(list)
        self.by_name_and_class: dict[tuple[str, str], list[Pupil]] = defaultdict(list)
        # Those in no live class who are not in `by_name`. They are never matched unasked.
        self.inactive: dict[str, list[Pupil]] = defaultdict(list)
        # Those of other teachers' live classes, whom only a school admin can match.
        self.unseen: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            # Only a school admin imports rows with no class, so only their rows match such pupils.
            is_classless = self.post.is_admin and pupil.pk not in enrolled
            places = {NO_CLASS} if is_classless else self.classes_of[pupil.pk]
            if places and pupil.pk in self.visible:
                self.by_name[pupil.sort_key].append(pupil)
                for place in places:
                    self.by_name_and_class[pupil.sort_key, place].append(pupil)
            elif not self.classes_of[pupil.pk]:
                self.inactive[pupil.sort_key].append(pupil)
            else:
                self.unseen[pupil.sort_key].append(pupil)

    def class_names(self, pupil: Pupil) -> list[str]:
        """Those of a pupil's live classes that the importer may see."""
        return sorted(self.classes[pk].name for pk in self.classes_of[pupil.pk] - self.closed)

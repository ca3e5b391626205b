"""Deciding which class each class of a roster is, and which pupil each row. It stores nothing."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial
from itertools import chain, count, islice, product
from typing import TypeVar

from accounts.codes import keyed_digest
from accounts.errors import Invalid
from accounts.schools import access
from accounts.schools.models import NAME_LENGTH, Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters import cells
from accounts.schools.rosters.records import NEW, Entry, ListedClass

NO_CLASS = ""
SAME = "same"
# The doubts about who a row is.
REUSED_ID, INACTIVE_NAMESAKE, SIMILAR_PUPIL = "reused_id", "inactive_namesake", "similar_pupil"
COLLEAGUES_NAMESAKE = "colleagues_namesake"
# How alike two spellings of one name are, from 0 to 1.
ALIKE = 0.75
NEARLY = 0.85
MOST_NAMESAKES = 10
# Enough for a class of 150 in which no row is matched.
MOST_COMPARED = 25_000
PUPIL_FIELDS = ("outside_key", "role_key", "in_roster", "inactive_since", "last_class")
CLASS_FIELDS = ("name", "name_key", "outside_key", "in_roster", "archived_at")

Stored = TypeVar("Stored", Pupil, SchoolClass)


def _values(row: Pupil | SchoolClass) -> list[object]:
    fields = PUPIL_FIELDS if isinstance(row, Pupil) else CLASS_FIELDS
    return [row.serializable_value(name) for name in fields]


def key_of(school_id: str, outside_id: str, kind: str = "") -> str:
    """Hashes a pupil's outside id, or another `kind` of text. No two schools have the same hash for it."""
    return outside_id and keyed_digest(f"roster{kind}", f"{school_id}:{cells.plain_id(outside_id)}")


class Directory:
    """A school's classes and pupils. A plan changes them in memory, and `changed` finds those to store.

    `index` then gives its live classes by `name_key`, and its pupils by name, if the importer may see them.
    """

    def __init__(self, post: Staff) -> None:
        school, self.post = post.school, post
        self.key = partial(key_of, school.pk)
        self.stored_classes = {each.pk: each for each in school.classes.order_by("created_at")}
        self.new_classes: list[SchoolClass] = []
        self.was_live = {pk: each.name for pk, each in self.stored_classes.items() if not each.archived_at}
        rows = Enrolment.objects.filter(schoolclass__school=school).values_list("schoolclass", "pupil", "pk")
        self.enrolments = {(class_id, pupil_id): pk for class_id, pupil_id, pk in rows}
        self.pupils = list(school.pupils.select_related("player").order_by("number"))
        self.by_id = {pupil.pk: pupil for pupil in self.pupils}
        self.by_outside_key = {pupil.outside_key: pupil for pupil in self.pupils if pupil.outside_key}
        # The pupils whose outside id a sync gives to another child.
        self.displaced: list[Pupil] = []
        self.visible, self.closed = set(self.by_id), set[str]()
        if not post.is_admin:
            self.visible &= set(
                access.pupils_of(post.player).filter(school=school).values_list("pk", flat=True)
            )
            self.closed = self.stored_classes.keys() - set(post.classes.values_list("pk", flat=True))
        stored: list[Pupil | SchoolClass] = [*self.pupils, *self.stored_classes.values()]
        self._as_stored = {row.pk: _values(row) for row in stored}

    def changed(self, rows: Iterable[Stored]) -> list[Stored]:
        return [row for row in rows if _values(row) != self._as_stored[row.pk]]

    def find_classes(self, listed: Mapping[str, ListedClass], is_sync: bool) -> dict[str, SchoolClass]:
        """Finds each of a file's classes by its id, or else by its name, or else drafts it.

        Two ids are two classes. Only a sync brings back an archived one.
        """
        stored = self.stored_classes.values()
        by_key = {each.outside_key: each for each in stored if each.outside_key}
        by_name = {each.name_key: each for each in stored if is_sync and each.in_roster is False}
        by_name |= {each.name_key: each for each in stored if not each.archived_at}
        found = {}
        for name, each in listed.items():
            key = each.outside_key or self.key(each.outside_id, "class")
            known = by_key.get(key)
            if known and known.archived_at and not is_sync:
                known.outside_key, known = "", None
            if (
                not known
                and (known := by_name.get(name))
                and known.outside_key
                and (key or known.archived_at)
            ):
                known = None
            if not known:
                known = SchoolClass(school=self.post.school, name=each.title, name_key=name)
                self.new_classes.append(known)
            known.outside_key, known.archived_at = key or known.outside_key, None
            found[name] = known
        return found

    def name_classes(self, listed: Mapping[str, ListedClass], found: Mapping[str, SchoolClass]) -> None:
        """Gives the file's titles to the classes that it knows by id. A title in use gets a mark."""
        named = {
            found[name]: each
            for name, each in listed.items()
            if found[name].pk not in self.closed
            and (each.outside_id or each.outside_key or found[name].pk not in self.was_live)
        }
        taken = {
            each.name_key
            for each in self.stored_classes.values()
            if not each.archived_at and each not in named
        }
        # A class that has its title already keeps it.
        for each in sorted(named, key=lambda each: self.was_live.get(each.pk) != named[each].title):
            title, mark = named[each][:2]
            marks = chain([mark[:40]] if mark else [], map(str, count(2)))
            names = chain([title], (f"{title[: NAME_LENGTH - len(mark) - 3]} ({mark})" for mark in marks))
            each.name = next(name for name in names if name_key(name) not in taken)
            each.name_key = name_key(each.name)
            taken.add(each.name_key)

    def index(self) -> None:
        """Builds the look-ups by name. Call it once the classes are as the import will leave them."""
        every = (*self.stored_classes.values(), *self.new_classes)
        self.classes = {each.name_key: each for each in every if not each.archived_at}
        keys = {each.pk: key for key, each in self.classes.items()}
        self.classes_of: dict[str, set[str]] = defaultdict(set)
        self.sizes: Counter[str] = Counter()
        enrolled = {pupil_id for _, pupil_id in self.enrolments}
        for class_id, pupil_id in self.enrolments:
            if class_id in keys:
                self.classes_of[pupil_id].add(keys[class_id])
                self.sizes[keys[class_id]] += 1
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

    def known(self, outside_key: str, pupil_id: str) -> Pupil | None:
        """Finds the pupil whom a row names by an outside id's hash or by a pupil's id."""
        return self.by_outside_key.get(outside_key) or self.by_id.get(pupil_id)

    def is_closed(self, class_key: str) -> bool:
        """Whether it is another teacher's class."""
        return self.classes[class_key].pk in self.closed

    def class_names(self, pupil: Pupil) -> list[str]:
        """Those of a pupil's live classes that the importer may see."""
        return sorted(self.classes[key].name for key in self.classes_of[pupil.pk] if not self.is_closed(key))


@dataclass(frozen=True)
class Settlements:
    """The caller's answers: NEW or a pupil's id for some rows, and NEW or SAME for the other ambiguous ones.

    `accepted` has the codes of the doubts that are not to stop the import.
    """

    rows: dict[int, str] = field(default_factory=dict)
    rest: str | None = None
    accepted: Container[str] = ()


@dataclass(eq=False)
class Match:
    """One row of a roster, and the stored pupils whom it is or may be.

    A row with `candidates` is ambiguous. One with neither those nor a `pupil` is a new child. `perhaps` has
    the pupils whom a new child may be after all, by the code of the doubt.
    """

    entry: Entry
    name: str
    class_keys: frozenset[str]
    outside_key: str
    pupil: Pupil | None = None
    candidates: list[Pupil] = field(default_factory=list)
    perhaps: dict[str, list[Pupil]] = field(default_factory=dict)


@dataclass
class Step:
    """One row's outcome. `joins` holds the ids of the classes that the pupil is not yet in."""

    row: int
    action: str
    names: tuple[str, str]
    classes: list[SchoolClass]
    joins: list[str]
    outside_key: str
    pupil: Pupil | None
    pupil_id: str = ""
    previous_name: str | None = None


def start(directory: Directory, entry: Entry) -> Match:
    """Makes a row's match, with no pupil yet."""
    key = directory.key(entry.outside_id) or entry.outside_key
    return Match(entry, name_key(entry.name), frozenset(map(name_key, entry.class_names)), key)


def displace_holders(directory: Directory, matches: list[Match]) -> None:
    """Takes an outside id from its pupil, for a sync's row that seems to be another child.

    A school system may change one of a pupil's names. Both at once, or to another pupil's, is in doubt.
    """
    for match in matches:
        pupil = directory.by_outside_key.get(match.outside_key)
        if not pupil or match.entry.pupil_id == pupil.pk or _could_be(directory, match, pupil):
            continue
        entry, has_stayed = match.entry, _has_stayed(directory, match, pupil)
        keeps_last = has_stayed and entry.last_name and name_key(entry.last_name) == name_key(pupil.last_name)
        keeps_one = keeps_last or name_key(entry.first_name) == name_key(pupil.first_name)
        if not keeps_one or directory.by_name[match.name]:
            del directory.by_outside_key[match.outside_key]
            pupil.outside_key, match.perhaps[REUSED_ID] = "", [pupil]
            directory.displaced.append(pupil)


def drop_reused_ids(directory: Directory, matches: list[Match], drafts: list[Match]) -> None:
    """Takes from each row an outside id that seems to be another child's, and notes whose it is.

    One such id suggests that the list is numbered afresh. No id then renames a pupil, or tells a row from
    its namesake.
    """
    by_id = [each for each in matches if each.outside_key and each.entry.pupil_id in ("", NEW)]
    holders = {each: directory.by_outside_key.get(each.outside_key) for each in by_id}
    if all(not pupil or _could_be(directory, match, pupil) for match, pupil in holders.items()):
        return
    listed = {pupil.pk for match, pupil in holders.items() if pupil and pupil.sort_key == match.name}
    for match, pupil in holders.items():
        if pupil and pupil.pk not in listed:
            match.outside_key, match.perhaps[REUSED_ID] = "", [pupil]
        elif not pupil and any(
            each.pk not in listed for each in directory.by_name[match.name][:MOST_NAMESAKES]
        ):
            match.outside_key = ""
    for draft in drafts:
        draft.outside_key = ""


def _is_nearly(name: str, other: str) -> bool:
    """Whether two names have the same words in another order, or differ by a letter or two."""
    if sorted(name.split()) == sorted(other.split()):
        return True
    spellings = SequenceMatcher(None, name, other)
    return " " in name and spellings.quick_ratio() >= NEARLY and spellings.ratio() >= NEARLY


def _could_be(directory: Directory, match: Match, pupil: Pupil) -> bool:
    """Whether a row could be this pupil, by its name and classes.

    A spelling may be corrected at any time. Another last name in another class suggests another child, and
    so does another first name, as a twin has.
    """
    if sorted(match.name.split()) == sorted(pupil.sort_key.split()):
        return True
    if _is_respelt(match.entry.last_name, pupil.last_name):
        return _is_respelt(match.entry.first_name, pupil.first_name)
    is_same_first = name_key(match.entry.first_name) == name_key(pupil.first_name)
    return is_same_first and _has_stayed(directory, match, pupil)


def _has_stayed(directory: Directory, match: Match, pupil: Pupil) -> bool:
    return not match.class_keys or bool(match.class_keys & directory.classes_of[pupil.pk])


def _is_respelt(new: str, old: str) -> bool:
    """Whether one name is the other, cut short or spelt a little differently."""
    short, long = sorted((name_key(new).rstrip("."), name_key(old).rstrip(".")), key=len)
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= ALIKE


class Matcher:
    """Fills in each match's `pupil` or `candidates`. No pupil goes to two rows."""

    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.taken: set[str] = set()

    def run(self, matches: list[Match], settlements: Settlements) -> None:
        alike = defaultdict(list)
        answers = {each.entry.row: NEW for each in matches if each.entry.pupil_id == NEW} | settlements.rows
        for match in matches:
            if pupil := self.directory.known(match.outside_key, match.entry.pupil_id):
                if pupil.pk in self.taken:
                    raise Invalid("pupils", "not_a_candidate", row=match.entry.row)
                self._pair(match, pupil)
            else:
                alike[match.name, match.class_keys].append(match)
        # A row in two classes has first claim on the namesake who is in both.
        groups = sorted(alike.values(), key=lambda group: -len(group[0].class_keys))
        for in_all in (True, False):
            groups = [group for group in groups if not self._pair_in_order(group, in_all)]
        unpaired = [match for group in groups for match in group]
        for match in unpaired:
            self._settle_row(match, answers.get(match.entry.row))
        open_rows = [each for each in unpaired if not each.pupil and answers.get(each.entry.row) != NEW]
        if settlements.rest != NEW:
            self._offer_candidates(open_rows)
        if settlements.rest == SAME:
            self._take_sole_namesakes(open_rows)
        for match in open_rows:
            if not match.pupil and (inactive := self._inactive(match)):
                match.perhaps[INACTIVE_NAMESAKE] = inactive
            # Many children share a first name, so that alone says nothing.
            is_telling = match.entry.last_name or settlements.rest == SAME
            unseen = self._free(self.directory.unseen[match.name][:MOST_NAMESAKES], bool(match.outside_key))
            if not match.pupil and is_telling and unseen:
                match.perhaps[COLLEAGUES_NAMESAKE] = unseen
        self._offer_alike([each for each in open_rows if not (each.pupil or each.candidates or each.perhaps)])

    def _offer_alike(self, matches: list[Match]) -> None:
        """Offers for each new child the unmatched classmates with nearly the same name.

        A name that was corrected at one import comes back uncorrected in the next.
        """
        spare, new = defaultdict(list), defaultdict(list)
        for pupil in self._free(self.directory.pupils, has_id=False):
            for key in self.directory.classes_of[pupil.pk]:
                spare[key].append(pupil)
        for match in matches:
            for key in match.class_keys:
                new[key].append(match)
        pairs = (product(new[key], spare[key]) for key in new)
        for match, pupil in islice(chain.from_iterable(pairs), MOST_COMPARED):
            alike = match.perhaps.get(SIMILAR_PUPIL, [])
            is_free = pupil not in alike and not (match.outside_key and pupil.outside_key)
            if is_free and _is_nearly(match.name, pupil.sort_key):
                match.perhaps[SIMILAR_PUPIL] = [*alike, pupil]

    def _pair(self, match: Match, pupil: Pupil) -> None:
        match.pupil, match.candidates, match.perhaps = pupil, [], {}
        self.taken.add(pupil.pk)

    def _free(self, pupils: list[Pupil], has_id: bool) -> list[Pupil]:
        """Keeps the pupils whom no row has taken. A row with an outside id cannot be a pupil who has one."""
        return [
            pupil for pupil in pupils if pupil.pk not in self.taken and not (has_id and pupil.outside_key)
        ]

    def _inactive(self, match: Match) -> list[Pupil]:
        return self._free(self.directory.inactive[match.name][:MOST_NAMESAKES], bool(match.outside_key))

    def _classmates(self, match: Match, in_all: bool = False) -> list[Pupil]:
        """The row's namesakes in any of its classes, or in all of them, oldest first."""
        places = match.class_keys or {NO_CLASS}
        found = {
            each.pk: each for key in places for each in self.directory.by_name_and_class[match.name, key]
        }
        pupils = sorted(found.values(), key=lambda pupil: pupil.number)
        return [
            each for each in pupils if not in_all or match.class_keys <= self.directory.classes_of[each.pk]
        ]

    def _pair_in_order(self, group: list[Match], in_all: bool) -> bool:
        pupils = self._free(self._classmates(group[0], in_all), all(match.outside_key for match in group))
        pairs = list(zip(group, pupils, strict=False))
        if len(pupils) != len(group) or any(
            match.outside_key and pupil.outside_key for match, pupil in pairs
        ):
            return False
        for match, pupil in pairs:
            self._pair(match, pupil)
        return True

    def _settle_row(self, match: Match, choice: str | None) -> None:
        if choice == NEW:
            match.perhaps = {}
        elif choice:
            pupil = self.directory.by_id[choice] if choice in self.directory.visible else None
            fits = pupil and (pupil.sort_key == match.name or pupil in match.perhaps.get(REUSED_ID, []))
            if not (pupil and fits and self._free([pupil], bool(match.outside_key))):
                raise Invalid("settle", "not_a_candidate", row=match.entry.row)
            self._pair(match, pupil)

    def _offer_candidates(self, matches: list[Match]) -> None:
        # Rows share their lists, so that a file full of namesakes takes no longer than another.
        near: dict[tuple[str, frozenset[str], bool], list[Pupil]] = {}
        far: dict[tuple[str, bool], list[Pupil]] = {}
        for match in matches:
            name, has_id = match.name, bool(match.outside_key)
            if (name, match.class_keys, has_id) not in near:
                near[name, match.class_keys, has_id] = self._free(self._classmates(match), has_id)
            if (name, has_id) not in far:
                far[name, has_id] = self._free(self.directory.by_name[name], has_id)
            match.candidates = near[name, match.class_keys, has_id] or far[name, has_id]

    def _take_sole_namesakes(self, matches: list[Match]) -> None:
        """Pairs a row with the only pupil of its name, live or inactive, if no other row may be them."""
        found = {match: match.candidates[:2] + self._inactive(match) for match in matches}
        claims = Counter(pupil.pk for pupils in found.values() for pupil in pupils)
        for match, pupils in found.items():
            if len(pupils) == 1 and claims[pupils[0].pk] == 1 and pupils[0].pk in self.directory.visible:
                self._pair(match, pupils[0])

"""Deciding which pupil each row of a roster is. It changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain, islice, product

from accounts.codes import keyed_digest
from accounts.errors import Invalid
from accounts.schools import access
from accounts.schools.models import Enrolment, Pupil, Staff
from accounts.schools.names import name_key
from accounts.schools.rosters.records import Entry

NO_CLASS = ""
NEW = "new"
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


class Directory:
    """A school's live classes by `name_key`, and its pupils by id, outside id and name.

    Only the pupils whom the importer may see are found by name.
    """

    def __init__(self, post: Staff) -> None:
        school = post.school
        self.classes = {each.name_key: each for each in school.classes.filter(archived_at=None)}
        self.own_classes = set(
            access.classes_of(post.player).filter(school=school).values_list("pk", flat=True)
        )
        keys = {each.pk: key for key, each in self.classes.items()}
        self.classes_of: dict[str, set[str]] = defaultdict(set)
        self.sizes: Counter[str] = Counter()
        enrolled = set()
        for pupil_id, class_id in Enrolment.objects.filter(schoolclass__school=school).values_list(
            "pupil", "schoolclass"
        ):
            enrolled.add(pupil_id)
            if class_id in keys:
                self.classes_of[pupil_id].add(keys[class_id])
                self.sizes[keys[class_id]] += 1
        self.pupils = list(school.pupils.select_related("player").order_by("number"))
        self.visible = set(access.pupils_of(post.player).filter(school=school).values_list("pk", flat=True))
        self.by_outside_key = {pupil.outside_key: pupil for pupil in self.pupils if pupil.outside_key}
        self.by_name: dict[str, list[Pupil]] = defaultdict(list)
        self.by_name_and_class: dict[tuple[str, str], list[Pupil]] = defaultdict(list)
        self.by_id = {pupil.pk: pupil for pupil in self.pupils}
        # Those in no live class who are not in `by_name`. They are never matched unasked.
        self.inactive: dict[str, list[Pupil]] = defaultdict(list)
        # Those of other teachers' live classes, whom only a school admin can match.
        self.unseen: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in self.pupils:
            # Only a school admin imports rows with no class, so only their rows match such pupils.
            is_classless = post.is_admin and pupil.pk not in enrolled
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
        return class_key in self.classes and self.classes[class_key].pk not in self.own_classes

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


def start(post: Staff, entry: Entry, class_keys: frozenset[str]) -> Match:
    """Makes a row's match, with no pupil yet."""
    # With the school in it, the same child cannot be traced from one school's hash to another's.
    key = entry.outside_id and keyed_digest("roster", f"{post.school_id}:{entry.outside_id}")
    return Match(entry, name_key(entry.name), class_keys, key or entry.outside_key)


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
    has_stayed = not match.class_keys or bool(match.class_keys & directory.classes_of[pupil.pk])
    if _is_respelt(match.entry.last_name, pupil.last_name):
        return _is_respelt(match.entry.first_name, pupil.first_name)
    return has_stayed and name_key(match.entry.first_name) == name_key(pupil.first_name)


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

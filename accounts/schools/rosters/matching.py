"""Deciding which pupil each row of a roster is. It stores nothing."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, islice, product

from accounts.errors import Invalid
from accounts.schools.models import Pupil, SchoolClass
from accounts.schools.names import name_key
from accounts.schools.rosters.directory import NO_CLASS, Directory
from accounts.schools.rosters.records import NEW, Entry, RowError

SAME = "same"
# The doubts about who a row is.
REUSED_ID, INACTIVE_NAMESAKE, SIMILAR_PUPIL = "reused_id", "inactive_namesake", "similar_pupil"
COLLEAGUES_NAMESAKE = "colleagues_namesake"
ABOUT_WHO = {REUSED_ID, INACTIVE_NAMESAKE, COLLEAGUES_NAMESAKE, SIMILAR_PUPIL}
# How alike two spellings of one name are, from 0 to 1.
ALIKE = 0.75
NEARLY = 0.85
MOST_NAMESAKES = 10
# Enough for a class of 150 in which no row is matched.
MOST_COMPARED = 25_000


@dataclass(frozen=True)
class Settlements:
    """The caller's answers: NEW or a pupil's id for some rows, and NEW or SAME for the other ambiguous ones.

    `accepted` has the codes of the doubts that are not to stop the import.
    """

    rows: dict[int, str] = field(default_factory=dict)
    rest: str | None = None
    accepted: Container[str] = ()


class Match:
    """One row of a roster, and the stored pupils whom it is or may be.

    A row with `candidates` is ambiguous. One with neither those nor a `pupil` is a new child. `perhaps` has
    the pupils whom a new child may be after all, by the code of the doubt. The plan fills in the rest.
    """

    def __init__(self, directory: Directory, entry: Entry, classes: list[SchoolClass]) -> None:
        self.directory, self.entry, self.classes = directory, entry, list(dict.fromkeys(classes))
        self.name, self.class_ids = name_key(entry.name), frozenset(each.pk for each in classes)
        self.outside_key = directory.key_of_row(entry)
        self.pupil: Pupil | None = None
        self.candidates: list[Pupil] = []
        self.perhaps: dict[str, list[Pupil]] = {}
        self.first_name, self.last_name = entry.first_name, entry.last_name
        self.action, self.pupil_id, self.previous_name = "create", "", ""

    @property
    def class_names(self) -> list[str]:
        return [each.name for each in self.classes]

    def known_pupil(self) -> Pupil | None:
        """Finds the pupil whom the row names by an outside id or by a pupil's id."""
        holder = self.directory.by_outside_key.get(self.outside_key)
        return holder or self.directory.by_id.get(self.entry.pupil_id)

    def could_be(self, pupil: Pupil) -> bool:
        """Whether a row could be this pupil, by its name and classes.

        A spelling may be corrected at any time. Another last name in another class suggests another child,
        and so does another first name, as a twin has.
        """
        if sorted(self.name.split()) == sorted(pupil.sort_key.split()):
            return True
        if _is_respelt(self.entry.last_name, pupil.last_name):
            return _is_respelt(self.entry.first_name, pupil.first_name)
        is_same_first = name_key(self.entry.first_name) == name_key(pupil.first_name)
        return is_same_first and self.has_stayed(pupil)

    def has_stayed(self, pupil: Pupil) -> bool:
        return not self.class_ids or bool(self.class_ids & self.directory.classes_of[pupil.pk])

    def trespass(self) -> RowError | None:
        """The row's error, if it goes outside the importer's own classes and pupils."""
        directory, row, pupil = self.directory, self.entry.row, self.known_pupil()
        if closed := [each for each in self.classes if each.pk in directory.closed]:
            return RowError(row, "not_your_class", {"name": closed[0].name})
        is_unknown = not pupil and self.entry.pupil_id not in ("", NEW)
        if is_unknown or (pupil and pupil.pk not in directory.visible):
            return RowError(row, "not_your_pupil", {})
        if not pupil and not self.classes and not directory.post.is_admin:
            return RowError(row, "class_needed", {})
        return None

    def compare(self, pupil: Pupil) -> None:
        """Works out the names and the outside id that a stored pupil will have."""
        self.pupil_id, self.outside_key = pupil.pk, self.outside_key or pupil.outside_key
        self.last_name, self.action = self.last_name or pupil.last_name, "update"
        # Where one cell is cut in two is a guess, which must not undo a teacher's correction.
        if self.entry.was_split and self.entry.name == str(pupil):
            self.first_name, self.last_name = pupil.first_name, pupil.last_name
        if (self.first_name, self.last_name) != (pupil.first_name, pupil.last_name):
            self.previous_name = str(pupil)
        if not self.previous_name and self.outside_key == pupil.outside_key:
            self.action = "unchanged"


def displace_holders(directory: Directory, matches: list[Match]) -> None:
    """Takes an outside id from its pupil, for a sync's row that seems to be another child.

    A school system may change one of a pupil's names. Both at once, or to another pupil's, is in doubt.
    """
    for match in matches:
        pupil = directory.by_outside_key.get(match.outside_key)
        if not pupil or match.entry.pupil_id == pupil.pk or match.could_be(pupil):
            continue
        entry, has_stayed = match.entry, match.has_stayed(pupil)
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
    if all(not pupil or match.could_be(pupil) for match, pupil in holders.items()):
        return
    listed = {pupil.pk for match, pupil in holders.items() if pupil and pupil.sort_key == match.name}
    for match, pupil in holders.items():
        if pupil and pupil.pk not in listed:
            match.outside_key, match.perhaps[REUSED_ID] = "", [pupil]
        elif not pupil and {each.pk for each in directory.by_name[match.name][:MOST_NAMESAKES]} - listed:
            match.outside_key = ""
    for draft in drafts:
        draft.outside_key = ""


def _is_nearly(name: str, other: str) -> bool:
    """Whether two names have the same words in another order, or differ by a letter or two."""
    if sorted(name.split()) == sorted(other.split()):
        return True
    spellings = SequenceMatcher(None, name, other)
    return " " in name and spellings.quick_ratio() >= NEARLY and spellings.ratio() >= NEARLY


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
            if pupil := match.known_pupil():
                if pupil.pk in self.taken:
                    raise Invalid("pupils", "not_a_candidate", row=match.entry.row)
                self._pair(match, pupil)
            else:
                alike[match.name, match.class_ids].append(match)
        # A row in two classes has first claim on the namesake who is in both.
        groups = sorted(alike.values(), key=lambda group: -len(group[0].class_ids))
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
        for match in (match for match in open_rows if not match.pupil):
            if inactive := self._namesakes(match, self.directory.inactive):
                match.perhaps[INACTIVE_NAMESAKE] = inactive
            # Many children share a first name, so that alone says nothing.
            is_telling = match.entry.last_name or settlements.rest == SAME
            if is_telling and (unseen := self._namesakes(match, self.directory.unseen)):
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
            for key in match.class_ids:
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
        return [each for each in pupils if each.pk not in self.taken and not (has_id and each.outside_key)]

    def _namesakes(self, match: Match, by_name: dict[str, list[Pupil]]) -> list[Pupil]:
        return self._free(by_name[match.name][:MOST_NAMESAKES], bool(match.outside_key))

    def _classmates(self, name: str, class_ids: frozenset[str]) -> list[Pupil]:
        """The pupils of this name in any of these classes, oldest first."""
        by_class = (self.directory.by_name_and_class[name, pk] for pk in class_ids or [NO_CLASS])
        return sorted(set(chain.from_iterable(by_class)), key=lambda pupil: pupil.number)

    def _pair_in_order(self, group: list[Match], in_all: bool) -> bool:
        """Pairs rows that are alike with as many namesakes, who are in any of their classes or `in_all`."""
        name, class_ids = group[0].name, group[0].class_ids
        pupils = self._free(self._classmates(name, class_ids), all(match.outside_key for match in group))
        if in_all:
            pupils = [each for each in pupils if class_ids <= self.directory.classes_of[each.pk]]
        pairs = list(zip(group, pupils, strict=False))
        if len(pupils) != len(group) or any(row.outside_key and pupil.outside_key for row, pupil in pairs):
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
        near = cache(lambda name, class_ids, has_id: self._free(self._classmates(name, class_ids), has_id))
        far = cache(lambda name, has_id: self._free(self.directory.by_name[name], has_id))
        for match in matches:
            has_id = bool(match.outside_key)
            match.candidates = near(match.name, match.class_ids, has_id) or far(match.name, has_id)

    def _take_sole_namesakes(self, matches: list[Match]) -> None:
        """Pairs a row with the only pupil of its name, live or inactive, if no other row may be them."""
        inactive = self.directory.inactive
        found = {match: match.candidates[:2] + self._namesakes(match, inactive) for match in matches}
        claims = Counter(pupil.pk for pupils in found.values() for pupil in pupils)
        for match, pupils in found.items():
            if len(pupils) == 1 and claims[pupils[0].pk] == 1 and pupils[0].pk in self.directory.visible:
                self._pair(match, pupils[0])

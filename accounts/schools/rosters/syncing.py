"""Works out who joins and leaves which class when a school system's file is the truth.

Before the rows are matched, a sync finds the pupils and classes that have gone. Afterwards it lays the file
over the stored `places`, and makes each class's pupils and teachers fit them.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from django.db.models import Model
from django.utils import timezone

from accounts import notices
from accounts.errors import Refusal
from accounts.plain_sql import Batch, among, run
from accounts.schools import classes, sign_in
from accounts.schools.models import AuditEntry, Enrolment, Pupil, RosterPlace, RosterSource, SchoolClass
from accounts.schools.names import name_key
from accounts.schools.rosters.directory import Directory, Pair, Teaching, key_of
from accounts.schools.rosters.matching import Match
from accounts.schools.rosters.places import Places, Teachers
from accounts.schools.rosters.records import Choices, Doubt, Entry, Export, Roster

# Removing more than this number, if they are also more than this share, is a doubt.
FEW, SHARE = 5, 1 / 5
# The `role_key` of a pupil whose role at the school has ended.
ENDED = "ended"


class Move(NamedTuple):
    """The names of the classes that a stored pupil joins and leaves, and whether any is left to them."""

    pupil: Pupil
    joins: list[str]
    leaves: list[str]
    active: bool


def remembering(school_id: str, choices: Choices) -> Choices:
    """Adds to the choices what a delta takes for granted: which school this is, and who its pupils are."""
    school = RosterSource.objects.filter(school=school_id).values_list("school_key", flat=True).first()
    keys = set(Pupil.objects.filter(school=school_id).values_list("outside_key", flat=True)) - {""}
    return replace(
        choices,
        sync=True,
        is_own_school=cache(lambda given: key_of(school_id, given, "school") == school) if school else None,
        is_own_pupil=lambda given: key_of(school_id, given) in keys,
    )


class Sync:
    """One sync's plan. Call `retire_classes` before the rows are matched, and `plan` after.

    `listed` has the outside keys of the file's pupils, and `gone` the ids of the stored ones who have left.
    """

    def __init__(self, directory: Directory, roster: Roster, export: Export) -> None:
        self.directory, self.roster, self.export, self.home = directory, roster, export, directory.home
        key, school_id = directory.key, directory.school_id
        self.has_classes = export.places is not None or any(entry.class_names for entry in roster.entries)
        # A list that names no class is then only that class's.
        self.only_class = self.home.pk if self.home and not self.has_classes else None
        self.has_all_pupils = export.all_pupils and not self.only_class
        self.source = RosterSource.objects.filter(school=school_id).first() or RosterSource(pk=school_id)
        self.stored_source = self.source.school_key, self.source.addresses
        self.places = Places(directory, export)
        self.teachers = Teachers(directory, self.places, self.source)
        enrolled = AuditEntry.objects.filter(school=school_id, action="pupil_enrolled")
        self.by_hand = set(enrolled.values_list("class_id", "subject_id")) - self.places.given
        self.listed = set(map(directory.key_of_row, roster.entries)) - {""}
        self.listed_classes = defaultdict(list)
        for place in export.places or []:
            if not (place.is_gone or place.is_teacher):
                self.listed_classes[key(place.person)].append(place.class_id)
        self.roles = {key(person): key(role, "role") for person, role in export.roles.items()}
        self.ended_roles = {key(role, "role") for role in export.gone_roles}
        self.marked = {key(person): name for person, name in export.gone.items() if person}
        self.roleless = {pupil.pk for pupil in directory.pupils if self._has_lost_role(pupil)}
        self.gone = self.roleless | {pupil.pk for pupil in directory.pupils if self._has_left(pupil)}
        self.archived: list[SchoolClass] = []
        self.moves: list[Move] = []
        self.doubts: list[Doubt] = []

    def _has_lost_role(self, pupil: Pupil) -> bool:
        if not pupil.role_key or pupil.outside_key in self.roles:
            return False
        stays_ended = pupil.role_key == ENDED and not self.export.all_pupils
        return self.export.all_roles or stays_ended or pupil.role_key in self.ended_roles

    def _has_left(self, pupil: Pupil) -> bool:
        key = pupil.outside_key
        has_new_role = self.roles.get(key, pupil.role_key) != pupil.role_key
        if key in self.listed or (has_new_role and key not in self.marked and not self.has_all_pupils):
            return False
        if pupil.in_roster is None:
            # Another list may have given them the same id, so the name must not differ.
            name = self.marked.get(key)
            return name is not None and name_key(name) in ("", pupil.sort_key)
        return self.has_all_pupils or key in self.marked or not pupil.in_roster

    def retire_classes(self, listed: list[SchoolClass]) -> None:
        """Archives the classes that have gone, unless they are needed, and finds those that are `open`."""
        directory, export, needed = self.directory, self.export, self._needed_classes()
        for each in [*listed, *([self.home] if self.only_class and self.home else [])]:
            each.in_roster = True
        marked = set(map(directory.class_of, export.gone_classes))
        has_ids = export.places is not None or bool(self.roster.classes)
        for each in set(directory.classes.values()).difference(listed):
            is_absent = export.all_classes and self.has_classes and (has_ids or not each.outside_key)
            if each in marked or (is_absent and (each.in_roster or each.outside_key)):
                each.in_roster = False
            if each.in_roster is False and not each.archived_at and each.pk not in needed:
                each.archived_at = timezone.now()
                self.archived.append(each)
        self.open = {pk for pk in directory.live_ids() if directory.classes[pk].in_roster is not False}

    def _needed_classes(self) -> set[str]:
        """The default class, and those that hold someone who was put there by hand or is in error."""
        drafts, needed = self.roster.drafts, {self.home.pk} if self.home else set()
        faulty = (drafts[error.row] for error in self.roster.errors if error.row in drafts)
        in_error = set(map(self.directory.key_of_row, faulty)) - {""}
        for class_id, pupil_id in self.directory.enrolments:
            pupil = self.directory.by_id[pupil_id]
            is_synced = pupil.in_roster is not None or pupil.outside_key in self.listed
            is_by_hand = not is_synced or (class_id, pupil_id) in self.by_hand
            if (is_by_hand and pupil_id not in self.gone) or pupil.outside_key in in_error:
                needed.add(class_id)
        return needed

    def classes_of(self, entry: Entry) -> list[SchoolClass]:
        """The classes in which a zip's enrolments put a row, whatever their dates."""
        listed = self.listed_classes.get(self.directory.key_of_row(entry), [])
        return [each for each in map(self.directory.class_of, listed) if each and each.pk in self.open]

    def claim(self, pupil: Pupil, key: str) -> None:
        """Makes a pupil one whom later syncs may remove."""
        pupil.in_roster = True
        pupil.role_key = self.roles.get(key, "" if pupil.role_key == ENDED else pupil.role_key)

    def plan(self, steps: list[Match], unsettled: set[str]) -> None:
        """Works out every change, and corrects the steps' classes.

        `unsettled` has the outside keys of the rows in error, whose pupils are left as they are.
        """
        directory, teachers = self.directory, self.teachers
        ids = {key: pupil.pk for key, pupil in directory.by_outside_key.items()}
        ids |= {step.outside_key: step.pupil_id for step in steps if step.outside_key}
        spared = {ids[key] for key in unsettled if key in ids}
        former = {pupil.pk for pupil in directory.pupils if pupil.in_roster is False}
        matched = self._mark_pupils(steps, ids, spared)
        self._lay_places(steps, ids, returning=matched & former)
        current = self.places.current(self.open)
        here = matched | {pupil.pk for pupil in directory.pupils if pupil.in_roster}
        self._enrol(steps, {place.pair for place in current if place.pupil_id in here}, here - spared)
        teachers.plan({place for place in current if place.teacher_key}, self.open)
        self._doubt_if_many("many_teachers", len(teachers.untaught), len(teachers.taught))
        if self.export.all_pupils:
            self.source.school_key = directory.key(self.export.school, "school")

    def _mark_pupils(self, steps: list[Match], ids: dict[str, str], spared: set[str]) -> set[str]:
        """Marks the stored pupils as in or out of the roster, and returns the ids of the rows that stay."""
        by_id = self.directory.by_id
        # In a delta, a row with no role brings nobody back.
        present = {step.pupil_id for step in steps} - (set() if self.export.all_pupils else self.roleless)
        self.gone |= {pupil.pk for pupil in self.directory.displaced if pupil.in_roster}
        self.gone -= spared | present
        matched = {step.pupil_id for step in steps if step.outside_key} - self.gone
        for key, pupil_id in ids.items():
            is_enrolled = key in self.listed_classes and not self.has_all_pupils
            is_mentioned = pupil_id in matched or key in self.roles or is_enrolled
            if is_mentioned and pupil_id not in self.gone and pupil_id in by_id:
                self.claim(by_id[pupil_id], key)
        for pupil_id in self.gone:
            by_id[pupil_id].in_roster = False
            if pupil_id in self.roleless:
                by_id[pupil_id].role_key = ENDED
        return matched

    def _lay_places(self, steps: list[Match], ids: dict[str, str], returning: set[str]) -> None:
        """Lays the file's places over the stored ones, with a doubt if any lacks its pupil or its class."""
        export, directory = self.export, self.directory
        if export.places is None:
            named = {(each.pk, step.pupil_id) for step in steps if step.outside_key for each in step.classes}
            covered = {step.pupil_id for step in steps if self.has_classes}
            self.places.take_rows(named, covered, self.only_class)
            return
        # One who comes back to a class does not come back to their old ones too.
        afresh, count = returning & set(map(ids.get, self.listed_classes)), 0
        for row in self.places.take_enrolments(ids, afresh):
            key = directory.key(row.person)
            lacks_pupil = directory.class_of(row.class_id) and not (export.all_pupils or key in self.listed)
            lacks_class = key in ids and ids[key] not in self.gone
            is_explained = row.person in export.gone or row.class_id in export.gone_classes
            count += bool(lacks_pupil or lacks_class) and not is_explained
        if count:
            self.doubts.append(Doubt("unknown_records", [], {"count": count}))

    def _enrol(self, steps: list[Match], wanted: set[Pair], synced: set[str]) -> None:
        """Works out the joins and withdrawals that leave the `synced` pupils in the `wanted` classes."""
        directory, live_ids = self.directory, self.directory.live_ids()
        # A row with no id is imported as it would be without a sync.
        wanted |= {(each.pk, row.pupil_id) for row in steps if not row.outside_key for each in row.classes}
        listed = _by_pupil(wanted)
        if self.home:
            unplaced = {step.pupil_id for step in steps} - listed.keys() - self.gone
            wanted |= {(self.home.pk, pupil_id) for pupil_id in unplaced}
        live = {pair for pair in directory.enrolments if pair[0] in live_ids}
        directory.withdrawals = {pair for pair in live - wanted if self._is_withdrawn(pair, synced)}
        directory.joins = sorted(wanted - live)
        after = (live - directory.withdrawals) | wanted
        if max(Counter(class_id for class_id, _ in after).values(), default=0) > classes.MAX_CLASS_SIZE:
            raise Refusal("class_full", limit=classes.MAX_CLASS_SIZE)
        self._find_moves(_by_pupil(after), listed, synced)
        placed = _by_pupil(wanted)
        for step in steps:
            step.classes = sorted((directory.classes[pk] for pk in placed[step.pupil_id]), key=str)

    def _is_withdrawn(self, pair: Pair, synced: set[str]) -> bool:
        """Whether an enrolment that the file lacks is to end. A leaver leaves even those made by hand."""
        school_class, pupil_id = self.directory.classes[pair[0]], pair[1]
        if pupil_id not in synced or pair in self.places.given:
            return pupil_id in synced or pupil_id in self.gone
        is_covered = (self.has_classes and self.export.all_places) or school_class.pk == self.only_class
        is_owned = school_class.in_roster is not None or bool(school_class.outside_key)
        is_restored = school_class.pk not in self.directory.was_live
        return (
            (is_covered or is_restored or pair in self.places.known) and is_owned and pair not in self.by_hand
        )

    def _find_moves(self, new: dict[str, set[str]], listed: dict[str, set[str]], synced: set[str]) -> None:
        """Compares each pupil's classes with their `new` ones, of which the file gives the `listed`."""
        directory, lost = self.directory, 0
        before = {pair for pair in directory.enrolments if pair[0] in directory.was_live}
        old = _by_pupil(before)
        for pupil in directory.pupils:
            joins, leaves = new[pupil.pk] - old[pupil.pk], old[pupil.pk] - new[pupil.pk]
            if joins or leaves:
                joined = sorted(directory.classes[pk].name for pk in joins)
                left = sorted(directory.was_live[pk] for pk in leaves)
                self.moves.append(Move(pupil, joined, left, bool(new[pupil.pk])))
            # A cut-off file of enrolments may leave a pupil a club, the default class or one of several.
            if leaves and not joins & listed[pupil.pk]:
                lost += bool(leaves & self.open or not listed[pupil.pk])
            if leaves and not new[pupil.pk]:
                pupil.last_class_id = min(leaves, key=lambda pk: (not directory.classes[pk].in_roster, pk))
        counted = {pupil_id for class_id, pupil_id in before if self.only_class in (None, class_id)}
        self._doubt_if_many("many_leavers", lost, len(counted & (synced | self.gone)))

    def _doubt_if_many(self, code: str, count: int, total: int) -> None:
        if count > FEW and count > total * SHARE:
            self.doubts.append(Doubt(code, [], {"count": count, "total": total}))

    @property
    def changes_anything(self) -> bool:
        """Whether it changes anything besides the directory."""
        is_same = self.stored_source == (self.source.school_key, self.source.addresses)
        is_same &= self.places.kept == set(self.places.stored.values())
        return not is_same or bool(self.teachers.appointed or self.teachers.relieved)

    def prepare(self, batch: Batch) -> None:
        """Puts in the batch the rows that only a sync adds."""
        directory, teachers = self.directory, self.teachers
        new_places = self.places.kept.difference(self.places.stored.values())
        batch.insert([RosterPlace(**place._asdict()) for place in new_places])
        batch.insert([Teaching(schoolclass_id=pk, staff_id=staff_id) for pk, staff_id in teachers.appointed])
        restored = self.open & directory.stored_classes.keys() - directory.was_live.keys()
        taught = {class_id for class_id, _ in teachers.appointed + teachers.relieved}
        log = partial(AuditEntry, school_id=directory.school_id, actor=directory.post.player)
        events = [log(action="class_archived", subject_id=each.pk) for each in self.archived]
        events += [log(action="class_restored", subject_id=pk) for pk in restored]
        events += [log(action="class_teachers_changed", subject_id=pk) for pk in taught]
        for class_id, pupil_id in directory.withdrawals:
            events.append(log(action="pupil_withdrawn", subject_id=pupil_id, class_id=class_id))
        batch.insert(events)

    def write(self, batch: Batch) -> None:
        """Makes the removals and writes the batch, and only then sees to those who are left in no class."""
        directory, teachers, places = self.directory, self.teachers, self.places
        relieved = [teachers.staff[staff_id] for staff_id in {staff_id for _, staff_id in teachers.relieved}]
        with sign_in.renewing(directory.post.player, relieved):
            _delete(Enrolment, [directory.enrolments[pair] for pair in directory.withdrawals])
            _delete(Teaching, [teachers.teaching[pair] for pair in teachers.relieved])
            _delete(RosterPlace, [pk for pk, place in places.stored.items() if place not in places.kept])
            self.source.save()
            batch.write()
            classes.settle(directory.school_id)
        told = {teachers.staff[staff_id].player_id for _, staff_id in teachers.appointed + teachers.relieved}
        told |= {class_id for class_id, _ in (*directory.joins, *directory.withdrawals)}
        notices.tell([*told, *(each.pk for each in self.archived), *(move.pupil.pk for move in self.moves)])


def _by_pupil(pairs: set[Pair]) -> defaultdict[str, set[str]]:
    found = defaultdict(set)
    for class_id, pupil_id in pairs:
        found[pupil_id].add(class_id)
    return found


def _delete(model: type[Model], ids: list[int]) -> None:
    if ids:
        test, listed = among(ids)
        run(f"DELETE FROM {model._meta.db_table} WHERE id {test}", [listed])

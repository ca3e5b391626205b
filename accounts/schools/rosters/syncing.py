"""Works out who joins and leaves which class when a school system's file is the truth.

The file's enrolments are laid over those that earlier syncs stored, and the school is then made to fit them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache
from typing import NamedTuple

from django.db.models import Model
from django.utils import timezone

from accounts import notices
from accounts.errors import Refusal
from accounts.oidc.models import Identity
from accounts.plain_sql import Batch, among, run
from accounts.schools import classes, sign_in
from accounts.schools.models import (
    AuditEntry,
    Enrolment,
    Pupil,
    RosterPlace,
    RosterSource,
    SchoolClass,
    Staff,
)
from accounts.schools.names import name_key
from accounts.schools.rosters import roles
from accounts.schools.rosters.matching import Directory, Step, key_of
from accounts.schools.rosters.records import Choices, Doubt, Entry, Export, ListedPlace, Roster, Teacher

# Removing more than this number, if they are also more than this share, is a doubt.
FEW, SHARE = 5, 1 / 5
# The `role_key` of a pupil whose role at the school has ended.
ENDED = "ended"
Teaching = SchoolClass.teachers.through
# A class's id and a pupil's.
Pair = tuple[str, str]


class Place(NamedTuple):
    """The fields of a `RosterPlace`."""

    school_class_id: str
    pupil_id: str | None
    teacher_key: str = ""
    outside_key: str = ""
    begins: date | None = None
    ends: date | None = None
    staff_id: int | None = None

    @property
    def pair(self) -> Pair:
        return self.school_class_id, self.pupil_id or self.teacher_key

    def has_begun(self, day: date) -> bool:
        return not self.begins or self.begins <= day


class Move(NamedTuple):
    """The names of the classes that a stored pupil joins and leaves, and whether any is left to them."""

    pupil: Pupil
    joins: list[str]
    leaves: list[str]
    is_active: bool


def remembering(school_id: str, choices: Choices) -> Choices:
    """Adds to the choices what a delta takes for granted: which school this is, and who its pupils are."""
    school = RosterSource.objects.filter(school=school_id).values_list("school_key", flat=True).first()
    pupils = set(
        Pupil.objects.filter(school=school_id).exclude(outside_key="").values_list("outside_key", flat=True)
    )
    return replace(
        choices,
        sync=True,
        is_own_school=cache(lambda given: key_of(school_id, given, "school") == school) if school else None,
        is_own_pupil=lambda given: key_of(school_id, given) in pupils,
    )


class Sync:
    """One sync's plan. Call `retire_classes` before the rows are matched, and `plan` after."""

    def __init__(
        self, directory: Directory, roster: Roster, export: Export, home: SchoolClass | None
    ) -> None:
        self.directory, self.roster, self.export, self.home = directory, roster, export, home
        self.key, self.school_id = cache(directory.key), directory.post.school_id
        self.has_classes = export.places is not None or any(entry.class_names for entry in roster.entries)
        # A list that names no class is then only that class's.
        self.only_class = home.pk if home and not self.has_classes else None
        self.has_all_pupils = export.all_pupils and not self.only_class
        rows = RosterPlace.objects.filter(school_class__school=self.school_id)
        self.stored = {pk: Place(*values) for pk, *values in rows.values_list("pk", *Place._fields)}
        self.placed = {place.pair for place in self.stored.values() if place.has_begun(export.today)}
        enrolled = AuditEntry.objects.filter(school=self.school_id, action="pupil_enrolled")
        self.by_hand = set(enrolled.values_list("class_id", "subject_id")) - self.placed
        source = RosterSource.objects.filter(school=self.school_id).first()
        self.source = source or RosterSource(school_id=self.school_id)
        self.stored_source = self.source.school_key, self.source.addresses
        staff = Staff.objects.filter(school=self.school_id).select_related("player")
        self.staff = {post.pk: post for post in staff.order_by("pk")}
        self.roles = {self.key(person): self.key(role, "role") for person, role in export.roles.items()}
        self.listed = {self.key(entry.outside_id) or entry.outside_key for entry in roster.entries} - {""}
        self.listed_places = defaultdict(list)
        for place in export.places or []:
            if not (place.is_gone or place.is_teacher):
                self.listed_places[self.key(place.person)].append(place)
        self.ended_roles = {self.key(role, "role") for role in export.gone_roles if role}
        self.roleless = {pupil.pk for pupil in directory.pupils if self._has_lost_role(pupil)}
        self.gone = self._gone() | self.roleless
        self.archived: list[SchoolClass] = []
        self.doubts: list[Doubt] = []

    def _gone(self) -> set[str]:
        """The ids of the stored pupils who are no longer the school's."""
        marked = {self.key(person): name for person, name in self.export.gone.items() if person}
        gone = set()
        for pupil in self.directory.pupils:
            key = pupil.outside_key
            has_new_role = self.roles.get(key, pupil.role_key) != pupil.role_key
            if key in self.listed or (has_new_role and key not in marked and not self.has_all_pupils):
                continue
            if pupil.in_roster is None:
                # Another list may have given them the same id, so the name must not differ.
                name = marked.get(key)
                if name is not None and name_key(name) in ("", pupil.sort_key):
                    gone.add(pupil.pk)
            elif self.has_all_pupils or key in marked or not pupil.in_roster:
                gone.add(pupil.pk)
        return gone

    def _has_lost_role(self, pupil: Pupil) -> bool:
        if not pupil.role_key or pupil.outside_key in self.roles:
            return False
        stays_ended = pupil.role_key == ENDED and not self.export.all_pupils
        return self.export.all_roles or stays_ended or pupil.role_key in self.ended_roles

    def retire_classes(self, listed: Collection[SchoolClass]) -> None:
        """Archives the classes that have gone, but for those that hold someone who was put there by hand."""
        directory, export = self.directory, self.export
        for each in [*listed, *([self.home] if self.only_class and self.home else [])]:
            each.in_roster = True
        gone = {self.key(class_id, "class") for class_id in export.gone_classes if class_id}
        has_ids = export.places is not None or bool(self.roster.classes)
        needed = {self.home.pk} if self.home else set()
        drafts = (self.roster.drafts.get(error.row) for error in self.roster.errors)
        in_error = {self.key(each.outside_id) or each.outside_key for each in drafts if each} - {""}
        for class_id, pupil_id in directory.enrolments:
            pupil = directory.by_id[pupil_id]
            is_synced = pupil.in_roster is not None or pupil.outside_key in self.listed
            is_by_hand = not is_synced or (class_id, pupil_id) in self.by_hand
            if (is_by_hand and pupil_id not in self.gone) or pupil.outside_key in in_error:
                needed.add(class_id)
        for each in set(directory.stored_classes.values()).difference(listed):
            is_absent = export.all_classes and self.has_classes and (has_ids or not each.outside_key)
            if each.outside_key in gone or (is_absent and (each.in_roster or each.outside_key)):
                each.in_roster = False
            if each.in_roster is False and not each.archived_at and each.pk not in needed:
                each.archived_at = timezone.now()
                self.archived.append(each)
        every = (*directory.stored_classes.values(), *directory.new_classes)
        self.classes = {each.pk: each for each in every}
        self.by_key = {each.outside_key: each for each in every if each.outside_key}
        self.open = {each.pk for each in every if not each.archived_at and each.in_roster is not False}

    def classes_of(self, entry: Entry) -> list[SchoolClass]:
        """The classes in which a zip's enrolments put a row, whatever their dates."""
        places = self.listed_places.get(self.key(entry.outside_id), [])
        found = (self.by_key.get(self.key(place.class_id, "class")) for place in places)
        return [each for each in found if each and each.pk in self.open]

    def claim(self, pupil: Pupil, key: str) -> None:
        pupil.in_roster = True
        pupil.role_key = self.roles.get(key, "" if pupil.role_key == ENDED else pupil.role_key)

    def plan(self, steps: list[Step], unsettled: set[str]) -> list[Doubt]:
        """Works out every change, corrects the steps' classes, and returns the doubts.

        `unsettled` has the outside keys of the rows in error, whose pupils are left as they are.
        """
        directory = self.directory
        ids = {key: pupil.pk for key, pupil in directory.by_outside_key.items()}
        ids |= {step.outside_key: step.pupil_id for step in steps if step.outside_key}
        spared = {ids[key] for key in unsettled if key in ids}
        self.gone |= {pupil.pk for pupil in directory.displaced if pupil.in_roster}
        self.gone -= spared | {
            step.pupil_id for step in steps if self.export.all_pupils or step.pupil_id not in self.roleless
        }
        here = {step.pupil_id for step in steps if step.outside_key} - self.gone
        returning = {pupil.pk for pupil in directory.pupils if pupil.in_roster is False and pupil.pk in here}
        for key, pupil_id in ids.items():
            is_enrolled = key in self.listed_places and not self.has_all_pupils
            is_mentioned = pupil_id in here or key in self.roles or is_enrolled
            if is_mentioned and pupil_id not in self.gone and pupil_id in directory.by_id:
                self.claim(directory.by_id[pupil_id], key)
        for pupil_id in self.gone:
            directory.by_id[pupil_id].in_roster = False
        for pupil_id in self.gone & self.roleless:
            directory.by_id[pupil_id].role_key = ENDED
        here |= {pupil.pk for pupil in directory.pupils if pupil.in_roster}

        if self.export.places is None:
            places = self._from_rows(steps)
        else:
            places = self._from_export(self.export.places, ids, returning)
        days = {str(place.ends) for place in places if place.pupil_id and place.pair[0] in self.open}
        ends = roles.Ends(days, self.export.today)
        passed = {day for day in {place.ends for place in places} if ends.has_passed(str(day))}
        self.places = {place for place in places if place.ends not in passed}
        current = self._current()
        self._plan_pupils(steps, {place.pair for place in current if place.pupil_id in here}, here - spared)
        self._plan_teachers({place for place in current if place.teacher_key})
        if self.export.all_pupils:
            self.source.school_key = self.key(self.export.school, "school")
        return self.doubts

    def _from_rows(self, steps: list[Step]) -> set[Place]:
        """The stored places, changed to fit rows that name their own classes."""
        places = set(self.stored.values())
        if not (self.has_classes or self.home):
            return places
        listed = {step.pupil_id for step in steps}
        named = {(each.pk, step.pupil_id) for step in steps if step.outside_key for each in step.classes}
        for place in self.stored.values():
            is_covered = place.pair[0] == self.only_class if self.only_class else place.pupil_id in listed
            if place.pupil_id and is_covered and place.pair not in named:
                places.discard(place)
        return places | {Place(*pair) for pair in named - self.placed}

    def _from_export(self, rows: list[ListedPlace], ids: dict[str, str], returning: set[str]) -> set[Place]:
        """The places of a zip's enrolments. Those of a delta replace the stored ones of the same id."""
        export, is_delta = self.export, not self.export.all_places
        # One who comes back to a class does not come back to their old ones too.
        afresh = returning & {ids.get(key) for key in self.listed_places}
        kept = (place for place in self.stored.values() if is_delta and place.pupil_id not in afresh)
        places: dict[object, Place] = {place.outside_key or place.pair: place for place in kept}
        lacking = 0
        for row in rows:
            key = self.directory.key(row.outside_id, "place")
            school_class = self.by_key.get(self.key(row.class_id, "class"))
            is_explained = row.person in export.gone or row.class_id in export.gone_classes
            teacher_key = self.key(row.person, "teacher") if row.is_teacher else ""
            pupil_id = None if row.is_teacher else ids.get(self.key(row.person))
            is_gone = row.is_gone or bool(is_delta and row.ends and row.ends <= export.today)
            places.pop(key, None)
            if school_class and (pupil_id or teacher_key):
                place = Place(school_class.pk, pupil_id, teacher_key, key, row.begins, row.ends)
                if is_delta:
                    places.pop(place.pair, None)
                if not is_gone:
                    places[key or (place.pair if is_delta else place)] = place
                elif is_delta:
                    self.placed.add(place.pair)
            elif not (is_gone or row.is_teacher or is_explained):
                is_unlisted = school_class and not (export.all_pupils or self.key(row.person) in self.listed)
                lacking += bool(is_unlisted or (pupil_id and pupil_id not in self.gone))
        if lacking:
            self.doubts.append(Doubt("unknown_records", [], {"count": lacking}))
        return set(places.values())

    def _current(self) -> set[Place]:
        """The places that hold today.

        One still to begin holds early before the school year, and for a pupil who is between two classes.
        """
        places = [place for place in self.places if place.school_class_id in self.open]
        current = {place for place in places if place.has_begun(self.export.today)}
        placed = {place.pupil_id for place in current} - {None}
        first: dict[str, date] = {}
        for place in sorted(set(places) - current, key=lambda place: place.begins or date.min):
            pupil = self.directory.by_id.get(place.pupil_id or "")
            is_between = pupil and not pupil.inactive_since and pupil.pk not in placed
            soonest = first.setdefault(place.pair[1], place.begins or date.min)
            if (is_between or not placed) and place.begins == soonest:
                current.add(place)
        return current

    def _plan_pupils(self, steps: list[Step], wanted: set[Pair], synced: set[str]) -> None:
        directory, classes_by_id = self.directory, self.classes
        if self.home:
            placed = {pupil_id for _, pupil_id in wanted} | self.gone
            wanted |= {(self.home.pk, step.pupil_id) for step in steps if step.pupil_id not in placed}
        # A row with no id is imported as it would be without a sync.
        wanted |= {
            (each.pk, step.pupil_id) for step in steps if not step.outside_key for each in step.classes
        }
        before = {pair for pair in directory.enrolments if pair[0] in directory.was_live}
        live = {pair for pair in directory.enrolments if not classes_by_id[pair[0]].archived_at}
        self.withdrawals = {pair for pair in live - wanted if self._is_withdrawn(pair, synced)}
        self.joins = sorted(wanted - live)
        after = (live - self.withdrawals) | wanted
        if max(Counter(class_id for class_id, _ in after).values(), default=0) > classes.MAX_CLASS_SIZE:
            raise Refusal("class_full", limit=classes.MAX_CLASS_SIZE)

        old, new, listed = _by_pupil(before), _by_pupil(after), _by_pupil(wanted)
        self.moves, lost = [], 0
        for pupil in directory.pupils:
            joins, leaves = new[pupil.pk] - old[pupil.pk], old[pupil.pk] - new[pupil.pk]
            if joins or leaves:
                joined = sorted(classes_by_id[each].name for each in joins)
                left = sorted(directory.was_live[each] for each in leaves)
                self.moves.append(Move(pupil, joined, left, bool(new[pupil.pk])))
                # A cut-off file of enrolments may leave a pupil a club, or one class of several.
                lost += bool(not joins and (leaves & self.open or not listed[pupil.pk]))
            if leaves and not new[pupil.pk]:
                pupil.last_class_id = min(leaves, key=lambda each: (not classes_by_id[each].in_roster, each))
        moved = {move.pupil.pk for move in self.moves}
        for step in steps:
            step.classes = sorted(map(classes_by_id.__getitem__, listed[step.pupil_id]), key=str)
            if step.pupil:
                is_changed = step.previous_name or step.outside_key != step.pupil.outside_key
                step.action = "update" if is_changed or step.pupil_id in moved else "unchanged"
        counted = {pupil_id for class_id, pupil_id in before if self.only_class in (None, class_id)}
        self._doubt_if_many("many_leavers", lost, len(counted & (synced | self.gone)))

    def _is_withdrawn(self, pair: Pair, synced: set[str]) -> bool:
        """Whether an enrolment that the file lacks is to end. A leaver leaves even those made by hand."""
        school_class, pupil_id = self.classes[pair[0]], pair[1]
        if pupil_id not in synced or pair in self.placed:
            return pupil_id in synced or pupil_id in self.gone
        is_covered = (self.has_classes and self.export.all_places) or school_class.pk == self.only_class
        is_owned = school_class.in_roster is not None or bool(school_class.outside_key)
        is_restored = school_class.pk not in self.directory.was_live
        return (is_covered or is_restored) and is_owned and pair not in self.by_hand

    def _plan_teachers(self, current: set[Place]) -> None:
        """Gives the teachers' places to the staff who have proved that the teachers' addresses are theirs."""
        listed = {self.key(person, "teacher"): teacher for person, teacher in self.export.teachers.items()}
        addresses = self.source.addresses | {
            key: self.key(teacher.email.lower(), "address") if teacher else ""
            for key, teacher in listed.items()
        }
        if self.export.all_pupils:
            # A teacher who still has a place may only have been cut off the end of the file of people.
            needed = listed.keys() | {place.teacher_key for place in self.places}
            addresses = {key: address for key, address in addresses.items() if key in needed}
        self.source.addresses = {key: address for key, address in addresses.items() if address}
        holders = self._staff_by_address()
        given = {each._replace(staff_id=holders.get(addresses.get(each.teacher_key))) for each in current}
        # An archived class keeps its teachers, and a sync that brings it back must know whom it gave.
        stored = {each for each in self.stored.values() if each.staff_id}
        kept = {each for each in stored if each.school_class_id not in self.open}
        self.places = {each._replace(staff_id=None) for each in self.places - current - kept} | given | kept
        rows = Teaching.objects.filter(schoolclass__school=self.school_id)
        self.teaching = {(row.schoolclass_id, row.staff_id): row.pk for row in rows}
        wanted = {(each.school_class_id, each.staff_id) for each in given | kept if each.staff_id}
        had = {(each.school_class_id, each.staff_id) for each in stored} & self.teaching.keys()
        self.appointed = sorted(pair for pair in wanted - self.teaching.keys() if pair[0] in self.open)
        self.relieved = sorted(pair for pair in self.teaching if pair in had and pair not in wanted)
        self.uninvited: dict[Teacher, set[str]] = defaultdict(set)
        for place in given:
            if not place.staff_id and (teacher := listed.get(place.teacher_key)):
                self.uninvited[teacher].add(self.classes[place.school_class_id].name)
        untaught = {class_id for class_id, _ in self.relieved} - {place.school_class_id for place in given}
        taught = {class_id for class_id, _ in had} & self.open
        self._doubt_if_many("many_teachers", len(untaught), len(taught))

    def _staff_by_address(self) -> dict[str | None, int]:
        """The posts' ids, by the hash of each address that we or a provider have verified."""
        posts = {post.player_id: post for post in self.staff.values()}
        identities = Identity.objects.filter(player__in=posts, email_verified=True).order_by("pk")
        proved = [*identities.values_list("player", "email")]
        proved += [(pk, post.player.email) for pk, post in posts.items() if post.player.email_verified]
        return {self.key(email.lower(), "address"): posts[pk].pk for pk, email in proved if email}

    def _doubt_if_many(self, code: str, count: int, total: int) -> None:
        if count > FEW and count > total * SHARE:
            self.doubts.append(Doubt(code, [], {"count": count, "total": total}))

    @property
    def changes_anything(self) -> bool:
        return bool(
            self.joins
            or self.withdrawals
            or self.appointed
            or self.relieved
            or self.places != set(self.stored.values())
            or self.stored_source != (self.source.school_key, self.source.addresses)
        )

    def prepare(self, batch: Batch) -> None:
        """Puts in the batch the rows that only a sync adds."""
        directory = self.directory
        new_places = self.places.difference(self.stored.values())
        batch.insert([RosterPlace(**place._asdict()) for place in new_places])
        batch.insert(
            [Teaching(schoolclass_id=class_id, staff_id=staff_id) for class_id, staff_id in self.appointed]
        )
        restored = self.open & directory.stored_classes.keys() - directory.was_live.keys()
        taught = {class_id for class_id, _ in self.appointed + self.relieved}
        events = [("pupil_withdrawn", pupil_id, class_id) for class_id, pupil_id in self.withdrawals]
        events += [("class_archived", each.pk, "") for each in self.archived]
        events += [("class_restored", class_id, "") for class_id in restored]
        events += [("class_teachers_changed", class_id, "") for class_id in taught]
        by = {"school_id": self.school_id, "actor": directory.post.player}
        batch.insert(
            [
                AuditEntry(**by, action=action, subject_id=subject, class_id=of)
                for action, subject, of in events
            ]
        )

    def has_same_staff(self) -> bool:
        """Whether the staff are as planned for. The school's revision does not cover them."""
        return self.staff.keys() == set(
            Staff.objects.filter(school=self.school_id).values_list("pk", flat=True)
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Makes the removals around the batch's writing, so that a pupil who moves is never in no class."""
        directory = self.directory
        relieved = [self.staff[staff_id] for staff_id in {staff_id for _, staff_id in self.relieved}]
        with sign_in.renewing(directory.post.player, relieved):
            _delete(Enrolment, [directory.enrolments[pair] for pair in self.withdrawals])
            _delete(Teaching, [self.teaching[pair] for pair in self.relieved])
            _delete(RosterPlace, [pk for pk, place in self.stored.items() if place not in self.places])
            self.source.save()
            yield
            classes.settle(self.school_id)
        teachers = {self.staff[staff_id].player_id for _, staff_id in self.appointed + self.relieved}
        changed = {class_id for class_id, _ in (*self.joins, *self.withdrawals)} | {
            each.pk for each in self.archived
        }
        notices.tell([*teachers, *changed, *(move.pupil.pk for move in self.moves)])


def _by_pupil(pairs: set[Pair]) -> defaultdict[str, set[str]]:
    found = defaultdict(set)
    for class_id, pupil_id in pairs:
        found[pupil_id].add(class_id)
    return found


def _delete(model: type[Model], ids: list[int]) -> None:
    if ids:
        test, listed = among(ids)
        run(f"DELETE FROM {model._meta.db_table} WHERE id {test}", [listed])

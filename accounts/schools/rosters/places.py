"""The places in classes that a school system gives its pupils and teachers, kept from one sync to the next.

A delta changes only some of them, and a place may begin or end on a day when no file mentions it. A
teacher's place goes to the member of staff who has proved that the teacher's address is theirs.
"""

from collections import defaultdict
from collections.abc import Container
from datetime import date
from typing import NamedTuple

from accounts.oidc.models import Identity
from accounts.schools.models import RosterPlace, RosterSource, Staff
from accounts.schools.rosters import roles
from accounts.schools.rosters.directory import Directory, Pair, Teaching
from accounts.schools.rosters.records import Export, ListedPlace, Teacher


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


class Places:
    """The `stored` places by their ids, and those that are `kept` once the file is laid over them.

    `given` has the enrolments that a sync made, and that a sync may therefore end. It may have made
    those of the `known` places too, before they began.
    """

    def __init__(self, directory: Directory, export: Export) -> None:
        self.directory, self.export = directory, export
        rows = RosterPlace.objects.filter(school_class__school=directory.school_id)
        self.stored = {pk: Place(*values) for pk, *values in rows.values_list("pk", *Place._fields)}
        self.kept = set(self.stored.values())
        self.known = {place.pair for place in self.kept}
        self.given = {place.pair for place in self.kept if place.has_begun(export.today)}

    def take_rows(self, named: set[Pair], pupil_ids: Container[str | None], only_class: str | None) -> None:
        """Takes the `named` places for all that these pupils have, or else for all that one class has."""
        for place in self.stored.values():
            is_covered = place.school_class_id == only_class if only_class else place.pupil_id in pupil_ids
            if place.pupil_id and is_covered and place.pair not in named:
                self.kept.discard(place)
        self.kept |= {Place(*pair) for pair in named - self.given}

    def take_enrolments(self, ids: dict[str, str], afresh: Container[str | None]) -> list[ListedPlace]:
        """Takes a zip's enrolments, and returns the pupils' that name an unknown class or person.

        `ids` has the pupils' ids by outside key. A delta replaces the stored places of the same id, and all
        those of the pupils who start `afresh`.
        """
        key, is_delta, unknown = self.directory.key, not self.export.all_places, []
        old = (place for place in self.stored.values() if is_delta and place.pupil_id not in afresh)
        places: dict[object, Place] = {place.outside_key or place.pair: place for place in old}
        for row in self.export.places or []:
            place_key, school_class = key(row.outside_id, "place"), self.directory.class_of(row.class_id)
            teacher_key = key(row.person, "teacher") if row.is_teacher else ""
            pupil_id = None if row.is_teacher else ids.get(key(row.person))
            is_gone = row.is_gone or (is_delta and row.ends and row.ends <= self.export.today)
            places.pop(place_key, None)
            if school_class and (pupil_id or teacher_key):
                place = Place(school_class.pk, pupil_id, teacher_key, place_key, row.begins, row.ends)
                if is_delta:
                    places.pop(place.pair, None)
                if not is_gone:
                    places[place_key or (place.pair if is_delta else place)] = place
                elif is_delta:
                    self.given.add(place.pair)
            elif not (is_gone or row.is_teacher):
                unknown.append(row)
        self.kept = set(places.values())
        return unknown

    def current(self, open_ids: Container[str]) -> set[Place]:
        """Forgets the places that have ended, and returns those that hold today in the open classes.

        One still to begin holds early before the school year, and for a pupil who is between two classes.
        """
        today = self.export.today
        days = {str(each.ends) for each in self.kept if each.pupil_id and each.school_class_id in open_ids}
        ends = roles.Ends(days, today)
        self.kept = {place for place in self.kept if not (place.ends and ends.has_passed(str(place.ends)))}
        places = {place for place in self.kept if place.school_class_id in open_ids}
        current = {place for place in places if place.has_begun(today)}
        placed = {place.pupil_id for place in current} - {None}
        soonest: dict[str, date | None] = {}
        for place in sorted(places - current, key=lambda place: str(place.begins)):
            pupil = self.directory.by_id.get(place.pupil_id or "")
            is_between = pupil and not pupil.inactive_since and pupil.pk not in placed
            if place.begins == soonest.setdefault(place.pair[1], place.begins) and (is_between or not placed):
                current.add(place)
        return current


class Teachers:
    """Who is `appointed` to which class and who is `relieved` of it, as a class's id and a post's.

    `uninvited` has the classes' names for each teacher who is no member of staff. Of the classes that syncs
    had given a teacher, which are `taught`, the file gives none to the `untaught`.
    """

    def __init__(self, directory: Directory, places: Places, source: RosterSource) -> None:
        self.directory, self.places, self.source = directory, places, source
        staff = Staff.objects.filter(school=directory.school_id).select_related("player")
        self.staff = {post.pk: post for post in staff.order_by("pk")}
        rows = Teaching.objects.filter(schoolclass__school=directory.school_id)
        self.teaching = {(row.schoolclass_id, row.staff_id): row.pk for row in rows}
        self.listed = {directory.key(key, "teacher"): each for key, each in places.export.teachers.items()}
        self.uninvited: dict[Teacher, set[str]] = defaultdict(set)

    def plan(self, current: set[Place], open_ids: set[str]) -> None:
        """Plans for the teachers' places that hold today, and notes in each which post it went to."""
        addresses, holders, places = self._update_addresses(), self._staff_by_address(), self.places
        given = {each._replace(staff_id=holders.get(addresses.get(each.teacher_key))) for each in current}
        stored = {each for each in places.stored.values() if each.staff_id}
        # An archived class keeps its teachers, and a sync that brings it back must know whom it gave.
        held = given | {each for each in stored if each.school_class_id not in open_ids}
        places.kept = held | {each._replace(staff_id=None) for each in places.kept - current - held}
        wanted = {(each.school_class_id, each.staff_id) for each in held if each.staff_id}
        had = self.teaching.keys() & {(each.school_class_id, each.staff_id) for each in stored}
        self.appointed = sorted(pair for pair in wanted - self.teaching.keys() if pair[0] in open_ids)
        self.relieved = sorted(had - wanted)
        self.taught = {class_id for class_id, _ in had} & open_ids
        self.untaught = {class_id for class_id, _ in self.relieved} - {each.school_class_id for each in given}
        for place in given:
            if not place.staff_id and (teacher := self.listed.get(place.teacher_key)):
                self.uninvited[teacher].add(self.directory.classes[place.school_class_id].name)

    def _update_addresses(self) -> dict[str, str]:
        """Lays the hashes of the file's addresses over the stored ones, by the teachers' keys."""
        addresses = dict(self.source.addresses)
        if self.places.export.all_pupils:
            # A teacher who still has a place may only have been cut off the end of the file of people.
            placed = {place.teacher_key for place in self.places.kept}
            addresses = {key: address for key, address in addresses.items() if key in placed}
        for key, teacher in self.listed.items():
            addresses[key] = self.directory.key(teacher.email.lower(), "address") if teacher else ""
        self.source.addresses = {key: address for key, address in addresses.items() if address}
        return addresses

    def _staff_by_address(self) -> dict[str | None, int]:
        """The posts' ids, by the hash of each address that we or a provider have verified."""
        posts = {post.player_id: post for post in self.staff.values()}
        identities = Identity.objects.filter(player__in=posts, email_verified=True).order_by("pk")
        proved = [*identities.values_list("player", "email")]
        proved += [(pk, post.player.email) for pk, post in posts.items() if post.player.email_verified]
        return {self.directory.key(email.lower(), "address"): posts[pk].pk for pk, email in proved if email}

    def are_as_planned(self) -> bool:
        """Whether the staff are those who were planned for. The school's revision does not cover them."""
        stored = Staff.objects.filter(school=self.directory.school_id).values_list("pk", flat=True)
        return self.staff.keys() == set(stored)

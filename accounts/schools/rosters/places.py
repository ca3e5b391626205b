"""The places in classes that a school system gives its pupils and teachers, kept from one sync to the next.

A delta changes only some of them, and a place may begin or end on a day when no file mentions it.
"""

from collections.abc import Container
from datetime import date
from typing import NamedTuple

from accounts.schools.models import RosterPlace
from accounts.schools.rosters import roles
from accounts.schools.rosters.directory import Directory, Pair
from accounts.schools.rosters.records import Export, ListedPlace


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

    `given` has the enrolments that a sync made, and that a sync may therefore end.
    """

    def __init__(self, directory: Directory, export: Export) -> None:
        self.directory, self.export = directory, export
        rows = RosterPlace.objects.filter(school_class__school=directory.school_id)
        self.stored = {pk: Place(*values) for pk, *values in rows.values_list("pk", *Place._fields)}
        self.kept = set(self.stored.values())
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

"""Gives each class of a sync to the staff who have proved that its teachers' addresses are theirs."""

from collections import defaultdict

from accounts.oidc.models import Identity
from accounts.schools.models import RosterSource, Staff
from accounts.schools.rosters.directory import Directory, Teaching
from accounts.schools.rosters.places import Place, Places
from accounts.schools.rosters.records import Teacher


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

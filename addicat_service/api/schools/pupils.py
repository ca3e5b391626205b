"""Pupils, as staff list, add, change and erase them."""

from collections.abc import Callable
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.schools import access, classes, pupils, sign_in
from accounts.schools.models import NAME_LENGTH, Pupil
from accounts.schools.rosters.directory import key_of
from addicat_service.api.core.fields import Body, Day, Flag, Id, Text, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page_by_name
from addicat_service.api.core.shapes import GIVEN, Json, Shape, flag, label_field, many, moment, text, whole
from addicat_service.api.games.games import GamePageShape, GameQuery, page_of_history
from addicat_service.api.schools.schools import Language, Target
from addicat_service.privacy.erasure import erase_pupil
from games.play.access import history_of
from games.progress import tables
from games.progress.reports import calendar_of


class PupilShape(Shape):
    """A pupil, as staff see them."""

    id = text("The pupil's id, which is also their id as a player.", source="pk")
    school_id = text("Their school.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if the school gave one.", required=False)
    label = label_field()
    class_ids = many(str, "Their classes, archived ones too.")
    pictures = many(str, "The ids of their three sign-in pictures, in order. A school's key gets none.")
    locked = flag("Whether ten wrong tries have locked their pictures.", source="is_locked")
    fast_seconds = whole("Their own, if it overrides the class's. 0 is untimed.", required=False)
    totals_up_to = whole(
        "Their own, if it overrides the class's.", required=False, source="player.totals_up_to"
    )
    language = text("Their own language, if they have one.", required=False, source="player.language")
    active = flag("Whether they are in a live class. An inactive pupil cannot sign in.")
    purge_at = moment("When an inactive pupil will be erased.", required=False)
    last_class_id = text("The live class that an inactive pupil was in last, unless deleted.", required=False)
    moved_on = flag(
        "Only in an archived class's list, and only true: the pupil is no longer the caller's. "
        "They then have no `pictures`, and only this class.",
        required=False,
        source=GIVEN,
    )
    created_at = moment("When they were added.")

    def get_class_ids(self, pupil: Pupil) -> list[str]:
        return sorted(school_class.id for school_class in pupil.classes.all())

    def get_active(self, pupil: Pupil) -> bool:
        return pupil.inactive_since is None

    def get_purge_at(self, pupil: Pupil) -> datetime | None:
        return pupil.school.purge_at(pupil.inactive_since)


class LeaverShape(Shape):
    """A pupil who has no other live class."""

    pupil_id = text("The pupil's id.", source="pk")
    label = label_field()
    purge_at = moment("When they will be erased, if the class closes now or has closed.")

    def get_purge_at(self, pupil: Pupil) -> datetime | None:
        return pupil.school.purge_at(pupil.inactive_since or timezone.now())


class PupilRoute(Route):
    def show(self, pupil: Pupil) -> Json:
        return PupilShape.of(pupil) | ({"pictures": []} if self.by_key else {})

    def page(self, query: Json, found: QuerySet[Pupil], show: Callable[[Pupil], Json]) -> Json:
        found = found.select_related("school", "player").prefetch_related("classes")
        return page_by_name(self.request, query, found, show)


class PupilFields(Body):
    first_name = Text(NAME_LENGTH, help_text="What schoolmates see.")
    last_name = Text(NAME_LENGTH, required=False, allow_blank=True, help_text="An initial will do.")
    fast_seconds = Whole(0, 600, required=False, help_text="Overrides the class's. 0 is untimed.")
    totals_up_to = Target("It overrides the class's.")
    language = Language()


class NewPupil(PupilFields):
    """A pupil to add. Only `first_name` is required."""

    example = {"first_name": "Léa", "last_name": "Martin"}

    different_child = Flag(required=False, help_text="Answers `former_namesake`: this is another child.")


class PupilChange(PupilFields):
    """The changes to make to a pupil."""

    example = {"fast_seconds": 0}

    first_name = Text(NAME_LENGTH, required=False, help_text="What schoolmates see.")
    clear_fast_seconds = Flag(required=False, help_text="Go back to the class's `fast_seconds`.")
    clear_totals_up_to = Flag(required=False, help_text="Go back to the class's `totals_up_to`.")


class PupilQuery(PageQuery):
    active = Flag(required=False, help_text="Only pupils who are in a live class, or only those who are not.")
    outside_id = Text(
        200, required=False, allow_blank=True, help_text="Only the pupil with this id in a roster."
    )
    last_class_id = Id(required=False, help_text="Only the inactive pupils whose last class this was.")


class PupilGameQuery(GameQuery):
    as_of = Day(
        required=False, help_text="Only games made by the end of this day, in the school's time zone."
    )


def _show_moved_on(pupil: Pupil, class_id: str) -> Json:
    """Shows a pupil who is no longer the caller's, with only what their archived class knows."""
    kept = ("id", "school_id", "first_name", "last_name", "label", "active", "created_at")
    known = {name: value for name, value in PupilShape.of(pupil).items() if name in kept}
    return known | {"class_ids": [class_id], "pictures": [], "locked": False, "moved_on": True}


class SchoolPupils(PupilRoute, url="schools/<id:school_id>/pupils"):
    @operation("listSchoolPupils", "List a school's pupils", query=PupilQuery, lists=PupilShape)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists a school's pupils by name.

        A school admin gets them all. A teacher gets those of their live classes, and the inactive pupils
        whose last class was theirs.
        """
        school = access.access_school(self.player, school_id).school
        found = access.pupils_of(self.player).filter(school=school)
        if "active" in query:
            found = found.filter(inactive_since__isnull=query["active"])
        if "last_class_id" in query:
            found = found.filter(last_class=query["last_class_id"])
        if "outside_id" in query:
            found = found.filter(outside_key=key_of(school.id, query["outside_id"])).exclude(outside_key="")
        return self.page(query, found, self.show)


class ClassPupils(PupilRoute, url="classes/<id:class_id>/pupils"):
    @operation("listClassPupils", "List a class's pupils", lists=PupilShape)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists the class's pupils by name."""
        school_class = access.access_class(self.player, class_id)
        gone = access.moved_on(self.player, school_class)

        def show(pupil: Pupil) -> Json:
            return _show_moved_on(pupil, class_id) if pupil.pk in gone else self.show(pupil)

        return self.page(query, school_class.pupils.all(), show)

    @operation(
        "addPupil",
        "Add a new pupil",
        body=NewPupil,
        reply=PupilShape,
        status=201,
        refusals=["class_archived", "class_full", "too_many_pupils", "former_namesake"],
        idempotent=True,
    )
    def post(self, class_id: str, body: Json) -> Json:
        """Adds a new pupil to the school, in this class. A roster adds many at once.

        The name of a pupil who is inactive, or was taken out of this class, is refused. Put that pupil back
        with `enrolPupil`, which keeps their history, or send `different_child`.
        """
        school_class = access.access_class(self.player, class_id, live=True)
        pupil_id = create_once(self, body, lambda: pupils.add(school_class, **body).pk)
        return PupilShape.of(access.access_pupil(self.player, pupil_id))


class Enrolment(PupilRoute, url="classes/<id:class_id>/pupils/<id:pupil_id>"):
    @operation("enrolPupil", "Put a pupil in a class", refusals=["class_archived", "class_full"])
    def put(self, class_id: str, pupil_id: str) -> None:
        """Puts a pupil whom the caller can see in this class.

        They stay in their other classes. It goes in the audit log.
        """
        classes.enrol(self.player, access.access_class(self.player, class_id, live=True), pupil_id)

    @operation("withdrawPupil", "Take a pupil out of a class")
    def delete(self, class_id: str, pupil_id: str) -> None:
        """Takes a pupil out of the class. It goes in the audit log.

        A pupil who is then in no live class is inactive, and is signed out. Their table in this class ends.
        """
        school_class = access.access_class(self.player, class_id)
        classes.withdraw(self.player, school_class, pupil_id)
        tables.end_stranded(school_class.school_id)


class OnePupil(PupilRoute, url="pupils/<id:pupil_id>"):
    @operation("getPupil", "Get a pupil", reply=PupilShape)
    def get(self, pupil_id: str) -> Json:
        """Returns a pupil to their teachers and to school admins."""
        return self.show(access.access_pupil(self.player, pupil_id))

    @operation("updatePupil", "Change a pupil", body=PupilChange, reply=PupilShape)
    def patch(self, pupil_id: str, body: Json) -> Json:
        """Changes a pupil's names, pace, target or language. Fields that are left out stay as they are."""
        pupil = access.access_pupil(self.player, pupil_id)
        pupils.update(self.player, pupil, **body)
        return PupilShape.of(pupil)

    @operation("erasePupil", "Erase a pupil", refusals=["confirmation_required"], lane=HEAVY)
    def delete(self, pupil_id: str) -> None:
        """Erases the pupil's name and answers for good. Their opponents' games and replays stay whole."""
        pupil = access.access_pupil(self.player, pupil_id)
        self.require_confirmation()
        erase_pupil(self.player, pupil)


class ResetPictures(PupilRoute, url="pupils/<id:pupil_id>/reset-pictures"):
    @operation("resetPupilPictures", "Give a pupil new pictures", reply=PupilShape)
    def post(self, pupil_id: str) -> Json:
        """Gives the pupil new pictures, unlocks them, and revokes their card and all their tokens."""
        pupil = access.access_pupil(self.player, pupil_id)
        sign_in.reset(self.player, pupil)
        return PupilShape.of(pupil)


class Unlock(PupilRoute, url="pupils/<id:pupil_id>/unlock"):
    @operation("unlockPupil", "Unlock a pupil's pictures", reply=PupilShape)
    def post(self, pupil_id: str) -> Json:
        """Gives the pupil ten tries again, with the same pictures."""
        pupil = access.access_pupil(self.player, pupil_id)
        sign_in.unlock(self.player, pupil)
        return PupilShape.of(pupil)


class PupilGames(PupilRoute, url="pupils/<id:pupil_id>/games"):
    @operation("listPupilGames", "List a pupil's games", query=PupilGameQuery, reply=GamePageShape)
    def get(self, pupil_id: str, query: Json) -> Json:
        """Lists a pupil's games, newest first, as someone beside the table sees them."""
        pupil = access.access_pupil(self.player, pupil_id)
        games = history_of(pupil.player)
        if "as_of" in query:
            games = games.filter(Q(listed_at__lt=calendar_of(pupil.player, query["as_of"]).end))
        return page_of_history(self.request, query, games, self.player)


class Leavers(Route, url="classes/<id:class_id>/leavers", tag="Classes"):
    @operation("listLeavers", "List the pupils who have no other class", lists=LeaverShape)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists, by name, the class's pupils who are in no other live class.

        Once this class is archived or deleted, they cannot sign in, and wait to be erased.
        """
        leavers = pupils.leavers(access.access_class(self.player, class_id))
        return page_by_name(self.request, query, leavers.select_related("school"), LeaverShape.of)

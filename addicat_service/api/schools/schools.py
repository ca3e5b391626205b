"""Schools and their audit logs."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from drf_spectacular.utils import extend_schema_field

from accounts.models import TARGETS, Player
from accounts.schools import access, audit, staff
from accounts.schools.models import NAME_LENGTH, AuditEntry
from addicat_languages import offered
from addicat_service.api.core.fields import Body, Text, Whole, invalid
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.lanes import BULK
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import OLDEST_FIRST, page
from addicat_service.api.core.shapes import Json, Shape, mark, moment, text, whole, word
from addicat_service.privacy.erasure import erase_school

ROLES = {
    "admin": "Sees the whole school, and manages its staff and settings.",
    "teacher": "Sees their own classes.",
}
ADMINS_ONLY = ["admin_required"]

time_zones = cache(available_timezones)


@extend_schema_field({"type": "integer", "enum": list(TARGETS)})
class Target(Whole):
    """The largest total that is taught."""

    def __init__(self, note: str) -> None:
        super().__init__(required=False, help_text=f"The largest total that is taught: 5, 10 or 20. {note}")

    def to_internal_value(self, data: Any) -> int:
        if data not in TARGETS:
            raise invalid("invalid_choice", choices=", ".join(map(str, TARGETS)))
        return int(data)


class Language(Text):
    def __init__(self) -> None:
        note = "Their own language, such as `es`, from `GET /server`. By default they have none."
        super().__init__(16, required=False, allow_blank=True, help_text=note)

    def read(self, text: str) -> str:
        if text.lower() not in offered():
            raise invalid("invalid_choice", choices=", ".join(offered()))
        return text.lower()


class TimeZone(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(64, **kwargs)

    def read(self, text: str) -> str:
        # "localtime" is whatever the server is set to, and would differ between servers.
        if text not in time_zones() or text == "localtime":
            raise invalid("invalid_time_zone")
        return text


# It renders the caller's post, which is a `Staff`.
class SchoolShape(Shape):
    """A school at which the caller works."""

    id = text("The school's id.", source="school.id")
    name = text("Its name.", source="school.name")
    time_zone = text("The time zone of its days and weeks.", source="school.time_zone")
    retention_days = whole(
        "How long its inactive pupils and archived classes are kept.", source="school.retention_days"
    )
    grace_until = moment(
        "Retention erases nothing before this time: 30 days after it was lowered, or a backup was restored.",
        required=False,
        source="school.grace_until",
    )
    role = word("The caller's role in it.", ROLES)
    created_at = moment("When it was made.", source="school.created_at")


class AuditEntryShape(Shape):
    """Something done to a school's data. It names no pupil, so it outlives an erasure."""

    id = text("The entry's id.")
    at = moment("When it was done.", source="created_at")
    action = word("What was done.", audit.ACTIONS)
    subject_id = text("The id of the school, class, pupil, game, key or member of staff that it was done to.")
    subject_name = text(
        "The name of a key or a member of staff, even after they have gone, unless they are erased.",
        required=False,
        source=audit.subject_name,
    )
    class_id = text("The class that a pupil joined or left, or that was moved up.", required=False)
    actor_id = text("Who did it. Absent if the server did it by itself.", required=False)
    actor_name = text("Their name, unless they have been erased.", required=False)
    by_key = mark(
        "Present if the actor is one of the school's keys.",
        lambda entry: entry.actor and entry.actor.type == Player.Type.KEY,
    )

    def get_actor_name(self, entry: AuditEntry) -> str | None:
        return entry.actor.staff_name if entry.actor else None


class SchoolChange(Body):
    """The changes to make to a school."""

    example: Json = {"retention_days": 180}

    name = Text(NAME_LENGTH, required=False, help_text="The school's name.")
    time_zone = TimeZone(required=False, help_text="An IANA name. Days and weeks follow it. By default UTC.")
    retention_days = Whole(
        1,
        3650,
        required=False,
        help_text="How long inactive pupils and archived classes are kept. By default 365.",
    )


class NewSchool(SchoolChange):
    """A school to make. Only `name` is required."""

    example = {"name": "Hill Street School", "time_zone": "Europe/London"}

    name = Text(NAME_LENGTH, help_text="The school's name.")


class Schools(Route, url="schools"):
    @operation("listSchools", "List my schools", lists=SchoolShape)
    def get(self, query: Json) -> Json:
        """Lists the schools at which the caller works, in the order in which they joined."""
        posts = self.player.posts.select_related("school")
        return page(self.request, query, posts, SchoolShape.of, OLDEST_FIRST)

    @operation(
        "createSchool",
        "Make a school",
        body=NewSchool,
        reply=SchoolShape,
        status=201,
        for_accounts=True,
        refusals=["too_many_schools", "not_found"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Makes a school. The caller, who must have an account, is its first school admin."""
        school_id = create_once(self, body, lambda: staff.found(self.player, **body).id)
        return SchoolShape.of(access.access_school(self.player, school_id))


class OneSchool(Route, url="schools/<id:school_id>"):
    @operation("getSchool", "Get a school", reply=SchoolShape)
    def get(self, school_id: str) -> Json:
        """Returns a school to its staff."""
        return SchoolShape.of(access.access_school(self.player, school_id))

    @operation(
        "updateSchool",
        "Change a school",
        body=SchoolChange,
        reply=SchoolShape,
        refusals=[*ADMINS_ONLY, "confirmation_required"],
    )
    def patch(self, school_id: str, body: Json) -> Json:
        """Changes the fields that are given.

        A shorter `retention_days` also applies to what is already inactive or archived, but nothing is
        erased in the 30 days after the change. `grace_until` says when they end.
        """
        post = access.access_school(self.player, school_id, as_admin=True)
        if "retention_days" in body and body["retention_days"] < post.school.retention_days:
            self.require_confirmation()
        staff.update_school(post, **body)
        return SchoolShape.of(post)

    @operation(
        "eraseSchool",
        "Erase a school",
        refusals=[*ADMINS_ONLY, "confirmation_required"],
        lane=BULK,
    )
    def delete(self, school_id: str) -> None:
        """Erases the school's classes, pupils and answers for good. Its staff keep their accounts."""
        admin = access.access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        erase_school(admin)


class AuditLog(Route, url="schools/<id:school_id>/audit-log"):
    @operation("listAuditEntries", "Read a school's audit log", lists=AuditEntryShape, refusals=ADMINS_ONLY)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists the school's exports, erasures, resets, enrolments and changes of staff, newest first."""
        school = access.access_school(self.player, school_id, as_admin=True).school
        return page(self.request, query, audit.entries(school), AuditEntryShape.of)

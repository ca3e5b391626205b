"""Routes that make, change and erase schools, and read their audit logs."""

from django.urls import path
from rest_framework.request import Request

from accounts.schools import access, audit, staff
from accounts.schools.models import NAME_LENGTH
from addicat_service.api.fields import Body, Text, Whole
from addicat_service.api.idempotency import create_once
from addicat_service.api.lanes import BULK
from addicat_service.api.operations import operation
from addicat_service.api.paging import OLDEST_FIRST, PageQuery, page, page_of
from addicat_service.api.resources.schools import (
    ADMINS_ONLY,
    AuditEntryShape,
    SchoolRoute,
    SchoolShape,
    TimeZone,
    show_audit_entry,
    show_school,
)
from addicat_service.api.resources.schools import ROLES as ROLES
from addicat_service.api.resources.schools import time_zones as time_zones
from addicat_service.api.shapes import Json
from addicat_service.erasure import erase_school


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


class Schools(SchoolRoute):
    @operation("listSchools", "List my schools", query=PageQuery, reply=page_of(SchoolShape))
    def get(self, request: Request, query: Json) -> Json:
        """Lists the schools at which the caller works, in the order in which they joined."""
        return page(request, query, self.player.posts.select_related("school"), show_school, OLDEST_FIRST)

    @operation(
        "createSchool",
        "Make a school",
        body=NewSchool,
        reply=SchoolShape,
        status=201,
        refusals=["account_required", "managed_account", "too_many_schools", "not_found"],
        idempotent=True,
    )
    def post(self, request: Request, body: Json) -> Json:
        """Makes a school. The caller, who must have an account, is its first school admin."""
        school_id = create_once(self, body, lambda: staff.found(self.player, **body).id)
        return show_school(access.access_school(self.player, school_id))


class OneSchool(SchoolRoute):
    @operation("getSchool", "Get a school", reply=SchoolShape)
    def get(self, request: Request, school_id: str) -> Json:
        """Returns a school to its staff."""
        return show_school(access.access_school(self.player, school_id))

    @operation(
        "updateSchool",
        "Change a school",
        body=SchoolChange,
        reply=SchoolShape,
        refusals=[*ADMINS_ONLY, "confirmation_required"],
    )
    def patch(self, request: Request, school_id: str, body: Json) -> Json:
        """Changes the fields that are given.

        A shorter `retention_days` also applies to what is already inactive or archived, but nothing is
        erased in the 30 days after the change. `grace_until` says when they end.
        """
        post = access.access_school(self.player, school_id, as_admin=True)
        if "retention_days" in body and body["retention_days"] < post.school.retention_days:
            self.require_confirmation()
        staff.update_school(post, **body)
        return show_school(post)

    @operation(
        "eraseSchool",
        "Erase a school",
        status=204,
        refusals=[*ADMINS_ONLY, "confirmation_required"],
        lane=BULK,
    )
    def delete(self, request: Request, school_id: str) -> None:
        """Erases the school's classes, pupils and answers for good. Its staff keep their accounts."""
        admin = access.access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        erase_school(admin)


class AuditLog(SchoolRoute):
    @operation(
        "listAuditEntries",
        "Read a school's audit log",
        query=PageQuery,
        reply=page_of(AuditEntryShape),
        refusals=ADMINS_ONLY,
    )
    def get(self, request: Request, school_id: str, query: Json) -> Json:
        """Lists the school's exports, erasures, resets, enrolments and changes of staff, newest first."""
        school = access.access_school(self.player, school_id, as_admin=True).school
        return page(request, query, audit.entries(school), show_audit_entry)


urlpatterns = [
    path("schools", Schools.as_view()),
    path("schools/<id:school_id>", OneSchool.as_view()),
    path("schools/<id:school_id>/audit-log", AuditLog.as_view()),
]

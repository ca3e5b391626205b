"""Routes by which staff download everything stored about a pupil or a whole school."""

from collections.abc import Iterator

from django.http import StreamingHttpResponse
from django.urls import path
from rest_framework.request import Request

from accounts.schools import access, audit, pupils
from accounts.schools.models import School
from addicat_service.api.accounts.exports import PlayerExportShape, download, export_of, show_export
from addicat_service.api.core.lanes import BULK, HEAVY
from addicat_service.api.core.operations import operation
from addicat_service.api.core.shapes import Json, Shape, many, one
from addicat_service.api.games.shared_replays import SchoolLinkShape, show_school_link
from addicat_service.api.schools.assignments import AssignmentShape, show_assignment
from addicat_service.api.schools.classes import SchoolClassShape, show_class, with_details
from addicat_service.api.schools.pupils import PupilRoute
from addicat_service.api.schools.schools import (
    ADMINS_ONLY,
    AuditEntryShape,
    SchoolRoute,
    SchoolShape,
    show_audit_entry,
    show_school,
)
from addicat_service.api.schools.staff import InvitationShape, StaffMemberShape, show_invitation, show_staff
from games.progress.models import Assignment
from games.replays import frames


class SchoolExportShape(Shape):
    """Everything stored about a school."""

    school = one(SchoolShape, "Its settings.")
    staff = many(StaffMemberShape, "Its staff.")
    invitations = many(InvitationShape, "Its unused invitations.")
    classes = many(SchoolClassShape, "Its classes, archived ones too.")
    assignments = many(AssignmentShape, "Their assignments.")
    pupils = many(PlayerExportShape, "Each pupil's own export.")
    share_links = many(SchoolLinkShape, "The links to its games' replays.")
    audit_log = many(AuditEntryShape, "Its audit log, oldest first.")


def _pupils_exports(school: School) -> Iterator[Json]:
    """Yields each pupil's export, read only then, so none stays in memory and an erased one is skipped."""
    for pupil_id in school.pupils.order_by(*pupils.IN_ORDER).values_list("pk", flat=True):
        for pupil in school.pupils.filter(pk=pupil_id).select_related("player"):
            yield show_export(pupil.player)


class PupilExport(PupilRoute):
    @operation("exportPupil", "Export a pupil's data", reply=PlayerExportShape, lane=HEAVY)
    def get(self, request: Request, pupil_id: str) -> StreamingHttpResponse:
        """Returns everything stored about the pupil, as one JSON file. It goes in the audit log."""
        pupil = access.access_pupil(self.player, pupil_id)
        audit.record(pupil.school_id, self.player, "pupil_exported", pupil.pk)
        return export_of(pupil.player)


class SchoolExport(SchoolRoute):
    @operation(
        "exportSchool",
        "Export a school's data",
        reply=SchoolExportShape,
        refusals=[*ADMINS_ONLY, "confirmation_required"],
        lane=BULK,
    )
    def get(self, request: Request, school_id: str) -> StreamingHttpResponse:
        """Returns all that is stored about the school and its pupils, as one JSON file.

        It goes in the audit log.
        """
        admin = access.access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        school = admin.school
        audit.record(school.id, self.player, "school_exported", school.id)
        content = {
            "school": show_school(admin),
            "staff": map(show_staff, school.staff.select_related("player").order_by("created_at")),
            "invitations": map(show_invitation, school.invitations.order_by("created_at")),
            "classes": map(show_class, with_details(school.classes.order_by("name_key"))),
            "assignments": map(show_assignment, Assignment.objects.filter(school_class__school=school)),
            "pupils": _pupils_exports(school),
            "share_links": (show_school_link(request, link) for link in frames.links_of(school).iterator()),
            "audit_log": map(show_audit_entry, audit.entries(school).order_by("created_at").iterator()),
        }
        return download(content, school.id)


urlpatterns = [
    path("pupils/<id:pupil_id>/export", PupilExport.as_view()),
    path("schools/<id:school_id>/export", SchoolExport.as_view()),
]

"""Routes that report the progress of a player, a class or a school."""

from django.http import HttpResponse
from django.urls import path
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request

from accounts import families
from accounts.models import Player
from accounts.schools import access, audit
from addicat_service.api.core.fields import Choice, Day, Query
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page, page_of
from addicat_service.api.core.shapes import Json
from addicat_service.api.core.spreadsheets import CSV, XLSX, as_csv, as_xlsx
from addicat_service.api.progress import sheets
from addicat_service.api.progress.shapes import ClassProgressShape, ClassSummaryShape, PlayerProgressShape
from addicat_service.api.progress.view import show_class_progress, show_class_summary, show_progress
from games.progress import reports


class ProgressQuery(Query):
    as_of = Day(
        required=False, help_text="Report as at the end of this day. Today by default, and at the latest."
    )


class ClassProgressQuery(ProgressQuery):
    format = Choice(["json", "csv", "xlsx"], default="json", help_text="`csv` and `xlsx` give a download.")


class SchoolProgressQuery(ProgressQuery, PageQuery):
    pass


def progress_of(player: Player, query: Json) -> Json:
    return show_progress(player.id, *reports.of_player(player, query.get("as_of")))


class ProgressRoute(Route):
    tag = "Progress"


class MyProgress(ProgressRoute):
    @operation("getMyProgress", "Get my progress", query=ProgressQuery, reply=PlayerProgressShape, lane=HEAVY)
    def get(self, request: Request, query: Json) -> Json:
        """Reports how well the caller knows each fact and family. Any player has a report.

        What they know follows from their answers alone. Games count only as activity.
        """
        return progress_of(self.player, query)


class ChildProgress(ProgressRoute):
    @operation(
        "getChildProgress",
        "Get a child's progress",
        query=ProgressQuery,
        reply=PlayerProgressShape,
        lane=HEAVY,
    )
    def get(self, request: Request, child_id: str, query: Json) -> Json:
        """Reports a child's progress, as their own `/me/progress` does."""
        return progress_of(families.access_child(self.player, child_id), query)


class PupilProgress(ProgressRoute):
    @operation(
        "getPupilProgress",
        "Get a pupil's progress",
        query=ProgressQuery,
        reply=PlayerProgressShape,
        lane=HEAVY,
    )
    def get(self, request: Request, pupil_id: str, query: Json) -> Json:
        """Reports a pupil's progress to their teachers and school admins. The pupil has `/me/progress`."""
        return progress_of(access.access_pupil(self.player, pupil_id).player, query)


class ClassProgress(ProgressRoute):
    @operation(
        "getClassProgress",
        "Get a class's progress",
        query=ClassProgressQuery,
        responses={
            (200, "application/json"): OpenApiResponse(ClassProgressShape, "Done."),
            (200, CSV): OpenApiResponse(OpenApiTypes.BINARY, "Done."),
            (200, XLSX): OpenApiResponse(OpenApiTypes.BINARY, "Done."),
        },
        lane=HEAVY,
    )
    def get(self, request: Request, class_id: str, query: Json) -> Json | HttpResponse:
        """Reports how well each pupil knows each fact family, and who needs help with what, and why.

        The CSV file has a row for each pupil. The xlsx file also has the help list and each pupil's facts.
        Headings follow `Accept-Language`, and each download goes into the audit log.
        """
        school_class = access.access_class(self.player, class_id)
        report = reports.of_class(school_class, query.get("as_of"))
        if query["format"] == "json":
            return show_class_progress(report)
        response = _download(report, query["format"])
        audit.record(school_class.school_id, self.player, "class_report_exported", school_class.id)
        return response


class SchoolProgress(ProgressRoute):
    @operation(
        "getSchoolProgress",
        "Get a school's progress, by class",
        query=SchoolProgressQuery,
        reply=page_of(ClassSummaryShape),
        lane=HEAVY,
    )
    def get(self, request: Request, school_id: str, query: Json) -> Json:
        """Sums up each live class, by name. A school admin sees them all, and a teacher their own."""
        access.access_school(self.player, school_id)
        live = access.classes_of(self.player).filter(school=school_id, archived_at=None)
        return page(
            request,
            query,
            live,
            lambda school_class: show_class_summary(reports.of_class(school_class, query.get("as_of"))),
            ("name_key", "pk"),
        )


def _download(report: reports.ClassReport, extension: str) -> HttpResponse:
    pupils = sheets.pupils_sheet(report)
    if extension == "csv":
        response = HttpResponse(as_csv(pupils), content_type=f"{CSV}; charset=utf-8")
    else:
        book = as_xlsx([pupils, sheets.help_sheet(report), sheets.facts_sheet(report)])
        response = HttpResponse(book, content_type=XLSX)
    name = slugify(f"addicat {report.school_class.name} {report.calendar.last_day}")
    response["Content-Disposition"] = f'attachment; filename="{name}.{extension}"'
    return response


urlpatterns = [
    path("me/progress", MyProgress.as_view()),
    path("me/children/<id:child_id>/progress", ChildProgress.as_view()),
    path("pupils/<id:pupil_id>/progress", PupilProgress.as_view()),
    path("classes/<id:class_id>/progress", ClassProgress.as_view()),
    path("schools/<id:school_id>/progress", SchoolProgress.as_view()),
]

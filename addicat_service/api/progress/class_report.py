"""A class's progress report, and a school's summary of its classes."""

from datetime import UTC, datetime
from itertools import zip_longest
from statistics import fmean

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request

from accounts.models import TARGETS
from accounts.schools import access, audit
from accounts.schools.models import Pupil, SchoolClass
from addicat_service.api.core.fields import Choice
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import operation
from addicat_service.api.core.paging import PageQuery, page, page_of
from addicat_service.api.core.shapes import (
    Json,
    Shape,
    flag,
    label_field,
    many,
    moment,
    number,
    one,
    present,
    text,
    whole,
    word,
)
from addicat_service.api.progress.answers import ProgressRoute
from addicat_service.api.progress.class_spreadsheets import CSV, XLSX, download
from addicat_service.api.progress.player_report import (
    CONCERNS,
    Active,
    Answered,
    ConcernShape,
    Dated,
    FamilyCellShape,
    HelpNeedShape,
    NamedFamily,
    Played,
    ProgressQuery,
    Standing,
    StateCountsShape,
    answer_totals,
    family_cell,
    fast_seconds_field,
    knowledge,
    named_family,
    period,
    play_totals,
    show_need,
    show_weeks,
    state_counts,
    weeks_field,
)
from addicat_service.api.progress.report_wording import FAMILY_NAMES, GROUP_NAMES, GROUPS, PRACTICE_TITLE
from games.progress import activity, awards, needs, reports
from games.progress.activity import Activity
from games.progress.facts import GRID_FAMILIES
from games.progress.models import Summary
from games.progress.reports import ClassReport, Group, Progress, groups_of

GROUP_REASONS = CONCERNS | {
    "family": "A gap in `family`.",
    "not_placed": "Too few answers to tell.",
    "review": "Many facts are long overdue.",
}


class OfPupil(Shape):
    pupil_id = text("The pupil's id.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if they have one.", required=False)
    label = label_field()


class PupilHelpNeedShape(HelpNeedShape, OfPupil):
    """A pupil, and a family with which they need help."""


class PupilConcernShape(ConcernShape, OfPupil):
    """A pupil, and a difficulty of theirs that is not about one fact family."""


class GroupAssignmentShape(Shape):
    """A body for `POST /classes/{class_id}/assignments`."""

    practice = flag("Always true.")
    title = text("What pupils would see it called.")
    family = text("The fact family to practise.", required=False)
    games = whole("How many practices.")
    pupil_ids = many(str, "The group's pupils.")


class PupilGroupShape(Shape):
    """Pupils with the same need."""

    reason = word("Which need.", GROUP_REASONS)
    family = text("The fact family, when `reason` is `family`.", required=False)
    title = text("A short name for the need, in the language of `Accept-Language`.")
    detail = text("The need and what to do, as sentences for a teacher, in the same language.")
    pupil_ids = many(str, "The pupils' ids, in order of name.")
    assignment = one(GroupAssignmentShape, "An assignment for the group. It can be posted unchanged.")


class ReachedTargetShape(Shape):
    """The pupils who know every fact of their target."""

    totals_up_to = whole("Their target.")
    next_totals_up_to = whole("The next one, if there is one, to set with `updatePupil`.", required=False)
    pupil_ids = many(str, "The pupils' ids, in order of name.")


class ClassGrowthShape(Shape):
    """A class's growth since placement, over the pupils who have finished a practice."""

    pupil_count = whole("How many pupils have finished a practice.")
    placement_chance = number("Their mean `chance` at placement.")
    chance = number("Their mean `chance` now.")


class PupilProgressShape(Answered, Active, Standing):
    """One row of a class's report. Games, wins and minutes cover the report's weeks."""

    id = text("The pupil's id.")
    first_name = text("Their first name.")
    last_name = text("Their last name, if they have one.", required=False)
    label = label_field()
    fast_seconds = fast_seconds_field()
    review_due_count = whole("How many of their facts are due to be asked again.")
    last_answered_at = moment("When they last gave an answer.", required=False)
    states = one(StateCountsShape, "Their facts, by state.")
    families = many(FamilyCellShape, "Every family, in the order of the report's own.")


class ClassFamilyShape(NamedFamily):
    """How well a class knows one family."""

    states = one(StateCountsShape, "The pupils, by their state in it.")


class ClassFactShape(Answered):
    """How well a class knows one fact."""

    fact = text("The addition's label.")
    states = one(StateCountsShape, "The pupils, by their state in it.")


class ClassSummaryShape(Dated, Answered, Active, Played):
    """A class as a whole. Games, wins and minutes cover the report's weeks."""

    class_id = text("The class's id.")
    name = text("Its name.")
    pupil_count = whole("How many pupils it has.")
    help_count = whole("How many of them are on the help list, or have a concern.")
    states = one(StateCountsShape, "All its pupils' facts, by state.")
    families = many(ClassFamilyShape, "Every family.")
    weeks = weeks_field()


class ClassProgressShape(ClassSummaryShape):
    """A class's pupils by families, and who needs help with what."""

    pupils = many(PupilProgressShape, "Those now in the class, by name.")
    facts = many(ClassFactShape, "The 100 facts of the grid, row by row, then any other answered.")
    help = many(PupilHelpNeedShape, "One entry for each pupil and family that needs help, by name.")
    concerns = many(PupilConcernShape, "One entry for each pupil and concern, the most serious first.")
    groups = many(PupilGroupShape, "Pupils with the same need, the most urgent first.")
    reached = many(ReachedTargetShape, "Who has reached their target, the smallest target first.")
    growth = one(
        ClassGrowthShape, "Growth since placement, once a pupil has finished a practice.", required=False
    )


def _show_class_summary(school_class: SchoolClass, totals: Json) -> Json:
    families = [named_family(family["family"]) | family for family in totals["families"]]
    return {"class_id": school_class.id, "name": school_class.name, **totals, "families": families}


def _totals(report: ClassReport) -> Json:
    """A class's summary without its names, and so the same in every language."""
    everyone, weeks, games = report.pupils.values(), report.weeks, report.games_by_week
    cells = {family: [progress.families[family] for progress in everyone] for family in GRID_FAMILIES}
    return {
        **period(report.calendar),
        "pupil_count": len(everyone),
        "help_count": sum(bool(progress.needs or progress.concerns) for progress in everyone),
        **answer_totals(tally for progress in everyone for tally in progress.mastery.tallies.values()),
        **play_totals(activity.total(weeks.values())),
        **_played(activity.total(games.values()), activity.total(weeks.values())),
        "states": state_counts(state for progress in everyone for state in progress.states.values()),
        "families": [
            {"family": family}
            | answer_totals(column)
            | {"states": state_counts(cell.state for cell in column)}
            for family, column in cells.items()
        ],
        "weeks": [
            week | _played(games.get(week["start"], Activity()), weeks[week["start"]])
            for week in show_weeks(weeks)
        ],
    }


def _show_class_progress(report: ClassReport) -> Json:
    pupils = report.pupils.items()
    rows = [_pupil_row(pupil, progress) for pupil, progress in pupils]
    concerns = [
        {"pupil_id": pupil.pk, **_names(pupil), **concern}
        for pupil, row in zip(report.pupils, rows, strict=True)
        for concern in row["concerns"]
    ]
    return _show_class_summary(report.school_class, _totals(report)) | present(
        pupils=rows,
        facts=[_class_fact(fact, report) for fact in report.facts],
        help=[
            {"pupil_id": pupil.pk, **_names(pupil), **show_need(need)}
            for pupil, progress in pupils
            for need in progress.needs
        ],
        concerns=sorted(concerns, key=lambda concern: needs.CONCERNS.index(concern["reason"])),
        groups=[_show_group(group) for group in groups_of(report)],
        reached=[
            present(totals_up_to=total, next_totals_up_to=following, pupil_ids=ids)
            for total, following in zip_longest(TARGETS, TARGETS[1:])
            if (ids := [row["id"] for row in rows if _has_reached(row["target"], total)])
        ],
        growth=_growth([row for row in rows if "placement" in row]),
    )


def _has_reached(target: Json, total: int) -> bool:
    return bool(target["totals_up_to"] == total and target["known"] == target["facts"])


def _show_group(group: Group) -> Json:
    family = "plus_ten" if group.reason == "reversed_digits" else group.family
    name = FAMILY_NAMES.get(family)
    return present(
        reason=group.reason,
        family=group.family,
        title=str(GROUP_NAMES.get(group.reason, name)),
        detail=str(GROUPS[group.reason]).format(family=str(name).lower()),
        pupil_ids=group.pupil_ids,
        assignment=present(
            practice=True,
            title=str(name or PRACTICE_TITLE),
            family=family,
            games=1 if group.reason == "guessing" else 2,
            pupil_ids=group.pupil_ids,
        ),
    )


def _growth(placed: list[Json]) -> Json | None:
    if not placed:
        return None
    return {
        "pupil_count": len(placed),
        "placement_chance": round(fmean(row["placement"]["chance"] for row in placed), 2),
        "chance": round(fmean(row["chance"] for row in placed), 2),
    }


def _pupil_row(pupil: Pupil, progress: Progress) -> Json:
    last = max((tally.answered_at for tally in progress.mastery.tallies.values()), default=None)
    return present(
        id=pupil.pk,
        **_names(pupil),
        **knowledge(progress),
        **play_totals(progress.activity),
        review_due_count=sum(map(progress.mastery.is_review_due, progress.mastery.tallies)),
        last_answered_at=datetime.fromtimestamp(last, UTC) if last else None,
        families=[family_cell(family, progress) for family in GRID_FAMILIES],
    )


def _class_fact(fact: str, report: ClassReport) -> Json:
    everyone = report.pupils.values()
    return {
        "fact": fact,
        **answer_totals(progress.mastery.tally(fact) for progress in everyone),
        "states": state_counts(progress.states.get(fact, "unknown") for progress in everyone),
    }


def _played(games: Activity, everyone: Activity) -> Json:
    minutes = (games.seconds + everyone.practice_seconds) / 60
    return {"games_played": games.games, "minutes_played": round(minutes, 1)}


def _names(pupil: Pupil) -> Json:
    return present(first_name=pupil.first_name, last_name=pupil.last_name, label=pupil.label)


def prepare_reports() -> None:
    """Brings estimates, awards and classes' summaries up to date, and deletes the other summaries."""
    Summary.objects.exclude(is_past=False, school_class__archived_at=None).delete()
    awards.keep_up()
    for school_class in SchoolClass.objects.filter(archived_at=None).select_related("school").order_by("?"):
        reports.summary(school_class, None, _totals)


class ClassProgressQuery(ProgressQuery):
    format = Choice(["json", "csv", "xlsx"], default="json", help_text="`csv` and `xlsx` give a download.")


class SchoolProgressQuery(ProgressQuery, PageQuery):
    pass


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
            return _show_class_progress(report)
        response = download(report, query["format"])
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
            live.select_related("school"),
            lambda each: _show_class_summary(each, reports.summary(each, query.get("as_of"), _totals)),
            ("name_key", "pk"),
        )


urlpatterns = [
    path("classes/<id:class_id>/progress", ClassProgress.as_view()),
    path("schools/<id:school_id>/progress", SchoolProgress.as_view()),
]

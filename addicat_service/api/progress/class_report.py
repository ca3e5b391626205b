"""A class's progress report, and a school's summary of its classes."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from itertools import zip_longest
from operator import attrgetter
from statistics import fmean
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse

from accounts.models import TARGETS
from accounts.schools import access, audit
from accounts.schools.models import Pupil, SchoolClass
from addicat_service.api.core.fields import Choice
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page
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
from addicat_service.api.progress import class_spreadsheets as spreadsheets
from addicat_service.api.progress import player_report
from addicat_service.api.progress.player_report import (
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
)
from addicat_service.api.progress.report_wording import FAMILY_NAMES, GROUP_NAMES, GROUPS, PRACTICE_TITLE
from games.progress import activity, reports, summaries
from games.progress.activity import Activity, Calendar
from games.progress.facts import GRID_FAMILIES
from games.progress.mastery import STATES
from games.progress.reports import ClassReport, Progress, count_states
from games.progress.summaries import Share

GROUP_REASONS = player_report.CONCERNS | {
    "family": "A gap in `family`.",
    "not_placed": "Too few answers to tell.",
    "review": "Many facts are long overdue.",
}
ANSWERED = ("attempts", "correct")


class Named(Shape):
    first_name = text("Their first name.")
    last_name = text("Their last name, if they have one.", required=False)
    label = label_field()


class OfPupil(Named):
    pupil_id = text("The pupil's id.", source="pk")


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


class PupilProgressShape(Named, Answered, Active, Standing):
    """One row of a class's report. Games, wins and minutes cover the report's weeks."""

    id = text("The pupil's id.")
    fast_seconds = player_report.fast_seconds_field()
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


class OverviewShape(Shape):
    """Some pupils at a glance. The week is the report's last, from its Monday."""

    pupil_count = whole("How many pupils there are.")
    active_count = whole("How many of them answered or played in the week.")
    week_minutes = number("The sum of each one's minutes in the week.")
    reached_count = whole("How many of them know every fact of their target.")
    help_count = whole("How many of them are on the help list, or have a concern.")
    growth = one(
        ClassGrowthShape, "Growth since placement, once one has finished a practice.", required=False
    )


class ClassSummaryShape(OverviewShape, Dated, Answered, Active, Played):
    """A class as a whole. Games, wins and minutes cover the report's weeks."""

    class_id = text("The class's id.")
    name = text("Its name.")
    states = one(StateCountsShape, "All its pupils' facts, by state.")
    families = many(ClassFamilyShape, "Every family.")
    weeks = player_report.weeks_field()


class ClassProgressShape(ClassSummaryShape):
    """A class's pupils by families, and who needs help with what."""

    pupils = many(PupilProgressShape, "Those now in the class, by name.")
    facts = many(ClassFactShape, "The 100 facts of the grid, row by row, then any other answered.")
    help = many(PupilHelpNeedShape, "One entry for each pupil and family that needs help, by name.")
    concerns = many(PupilConcernShape, "One entry for each pupil and concern, the most serious first.")
    groups = many(PupilGroupShape, "Pupils with the same need, the most urgent first.")
    reached = many(ReachedTargetShape, "Who has reached their target, the smallest target first.")


class ClassSummaryPageShape(Shape):
    """One page of a school's classes, with the total of them all."""

    results = many(ClassSummaryShape, "This page's classes.")
    next = text("The URL of the next page. Absent on the last.", required=False)
    total = one(OverviewShape, "The pupils of every page. One in several classes counts as in the newest.")


def _overview(shares: Collection[Share], calendar: Calendar) -> Json:
    week = [share.weeks.get(calendar.last_monday, Activity()) for share in shares]
    placed = [share.growth for share in shares if share.growth]
    growth = None
    if placed:
        then, now = (round(fmean(chances), 2) for chances in zip(*placed, strict=True))
        growth = {"pupil_count": len(placed), "placement_chance": then, "chance": now}
    return present(
        pupil_count=len(shares),
        active_count=sum(map(any, week)),
        week_minutes=activity.total(week).minutes,
        reached_count=sum(share.has_reached for share in shares),
        help_count=sum(share.needs_help for share in shares),
        growth=growth,
    )


def _show_class_summary(school_class: SchoolClass, shares: Collection[Share], calendar: Calendar) -> Json:
    weeks = activity.merged([share.weeks for share in shares], calendar)
    done = activity.total(weeks.values())
    families = {name: [share.families[at] for share in shares] for at, name in enumerate(GRID_FAMILIES)}
    return {
        "class_id": school_class.id,
        "name": school_class.name,
        **Dated.of(calendar),
        **_overview(shares, calendar),
        **_sums(ANSWERED, [share.answered for share in shares]),
        **Active.of(done),
        **_played(done),
        "states": _sums(STATES, [share.states for share in shares]),
        "families": [
            player_report.named_family(family)
            | _sums(ANSWERED, cells)
            | {"states": count_states(state for _, _, state in cells)}
            for family, cells in families.items()
        ],
        "weeks": [week | _played(weeks[week["start"]]) for week in player_report.show_weeks(weeks)],
    }


def _sums(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> Json:
    """Adds up the first columns of some rows, and gives the sums these names."""
    return {name: sum(row[place] for row in rows) for place, name in enumerate(names)}


def _show_class_progress(report: ClassReport) -> Json:
    pupils = report.pupils.items()
    shares = [Share.of(each) for _, each in pupils]
    gaps = [OfPupil.of(pupil) | HelpNeedShape.of(need) for pupil, each in pupils for need in each.needs]
    concerns = [OfPupil.of(pupil) | ConcernShape.of(need) for pupil, each in pupils for need in each.concerns]
    reached = {pupil.pk: each.target.totals_up_to for pupil, each in pupils if each.has_reached}
    return _show_class_summary(report.school_class, shares, report.calendar) | {
        "pupils": [_pupil_row(pupil, each) for pupil, each in pupils],
        "facts": [_class_fact(fact, report.pupils.values()) for fact in report.facts],
        "help": gaps,
        "concerns": sorted(concerns, key=lambda concern: reports.REASONS.index(concern["reason"])),
        "groups": [_show_group(*group) for group in reports.groups_of(report)],
        "reached": [
            present(totals_up_to=total, next_totals_up_to=following, pupil_ids=ids)
            for total, following in zip_longest(TARGETS, TARGETS[1:])
            if (ids := [pupil_id for pupil_id, target in reached.items() if target == total])
        ],
    }


def _show_group(reason: str, family: str, pupil_ids: list[str]) -> Json:
    practised = "plus_ten" if reason == "reversed_digits" else family
    name = FAMILY_NAMES.get(practised)
    title, games = str(name or PRACTICE_TITLE), 1 if reason == "guessing" else 2
    return present(
        reason=reason,
        family=family,
        title=str(GROUP_NAMES.get(reason, name)),
        detail=GROUPS[reason].said(family=str(name).lower()),
        pupil_ids=pupil_ids,
        assignment=present(practice=True, title=title, family=practised, games=games, pupil_ids=pupil_ids),
    )


def _pupil_row(pupil: Pupil, progress: Progress) -> Json:
    last = max((tally.answered_at for tally in progress.mastery.tallies.values()), default=None)
    return present(
        id=pupil.pk,
        **Named.of(pupil),
        **player_report.knowledge(progress),
        **Active.of(progress.activity),
        review_due_count=sum(map(progress.mastery.is_review_due, progress.mastery.tallies)),
        last_answered_at=datetime.fromtimestamp(last, UTC) if last else None,
        families=[FamilyCellShape.of(cell) for cell in progress.families],
    )


def _class_fact(fact: str, everyone: Collection[Progress]) -> Json:
    states = count_states(each.states.get(fact, "unknown") for each in everyone)
    return {"fact": fact, "states": states} | _sums(ANSWERED, [each.mastery.tally(fact) for each in everyone])


def _played(done: Activity) -> Json:
    return {"games_played": done.class_games, "minutes_played": round(done.class_seconds / 60, 1)}


def _or_file(shape: type[Shape]) -> dict[Any, OpenApiResponse]:
    bodies = {"application/json": shape} | dict.fromkeys(spreadsheets.TYPES, OpenApiTypes.BINARY)
    return {(200, kind): OpenApiResponse(body, "Done.") for kind, body in bodies.items()}


class ClassProgressQuery(ProgressQuery):
    format = Choice(["json", "csv", "xlsx"], default="json", help_text="`csv` and `xlsx` give a download.")


class SchoolProgressQuery(ClassProgressQuery, PageQuery):
    pass


class ClassProgress(Route, url="classes/<id:class_id>/progress"):
    @operation(
        "getClassProgress",
        "Get a class's progress",
        query=ClassProgressQuery,
        responses=_or_file(ClassProgressShape),
        lane=HEAVY,
    )
    def get(self, class_id: str, query: Json) -> Json | HttpResponse:
        """Reports how well each pupil knows each fact family, and who needs help with what, and why.

        The CSV file has a row for each pupil. The xlsx file also has the help list and each pupil's facts.
        Headings follow `Accept-Language`, and each download goes into the audit log.
        """
        school_class = access.access_class(self.player, class_id)
        report = reports.of_class(school_class, query.get("as_of"))
        if query["format"] == "json":
            return _show_class_progress(report)
        response = spreadsheets.of_class(report, query["format"])
        audit.record(school_class.school_id, self.player, "class_report_exported", school_class.id)
        return response


class SchoolProgress(Route, url="schools/<id:school_id>/progress"):
    @operation(
        "getSchoolProgress",
        "Get a school's progress, by class",
        query=SchoolProgressQuery,
        responses=_or_file(ClassSummaryPageShape),
        lane=HEAVY,
    )
    def get(self, school_id: str, query: Json) -> Json | HttpResponse:
        """Sums up each live class, by name. A school admin sees them all, and a teacher their own.

        A CSV or xlsx file has a row for every class and one for the total, and goes into the audit log.
        """
        school = access.access_school(self.player, school_id).school
        calendar = Calendar.up_to(school.zone, query.get("as_of"))
        live = access.classes_of(self.player).filter(school=school, archived_at=None)
        shares = {each: summaries.of_class(each, calendar) for each in live.order_by("created_at")}
        everyone = {pupil_id: share for found in shares.values() for pupil_id, share in found.items()}
        total = _overview(everyone.values(), calendar)

        def show(each: SchoolClass) -> Json:
            return _show_class_summary(each, shares[each].values(), calendar)

        if query["format"] == "json":
            listed = live.filter(pk__in=[each.pk for each in shares])
            return page(self.request, query, listed, show, ("name_key", "pk")) | {"total": total}
        classes = [show(each) for each in sorted(shares, key=attrgetter("name_key"))]
        name = f"{school.name} {calendar.last_day}"
        response = spreadsheets.of_school(name, classes, total, query["format"])
        audit.record(school.id, self.player, "school_report_exported", school.id)
        return response

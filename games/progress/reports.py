"""What a player or a class knows and has done, and a class grouped by need, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from accounts import players
from accounts.models import Player
from accounts.schools.models import Pupil, SchoolClass
from accounts.schools.pupils import IN_ORDER
from games.progress import activity, estimates, teaching
from games.progress.activity import Activity, Calendar, Weeks
from games.progress.facts import GRID, GRID_FAMILIES, grid_and
from games.progress.mastery import Mastery
from games.progress.models import Practice
from games.progress.needs import (
    CONCERNS,
    FIRST_ANSWERS,
    Concern,
    FamilyProgress,
    Need,
    concerns_of,
    family_of,
    needs_of,
)
from games.progress.questions import long_overdue, practise_next
from games.progress.teaching import Teaching

KNOWN = ("secure", "fluent")


@dataclass(frozen=True)
class Progress:
    """One player's mastery and activity, from which their report is made."""

    mastery: Mastery
    weeks: Weeks = field(default_factory=dict)
    # The player's first finished practice.
    placement: Practice | None = None

    @property
    def fast_seconds(self) -> int:
        return self.mastery.teaching.fast_seconds

    @property
    def target(self) -> tuple[str, ...]:
        """The facts that the player is being taught."""
        return self.mastery.taught

    @cached_property
    def known_of_target(self) -> int:
        return sum(self.states[fact] in KNOWN for fact in self.target)

    @property
    def has_reached(self) -> bool:
        return self.known_of_target == len(self.target)

    @cached_property
    def chance(self) -> float:
        return self.mastery.overall_chance

    @cached_property
    def practise_next(self) -> list[str]:
        return practise_next(self.mastery)

    @cached_property
    def for_home(self) -> list[str]:
        """The facts for a parent to work on, the most useful first. With a gap, all are from the clearest."""
        facts = [fact for fact in dict.fromkeys([*self.practise_next, *GRID]) if fact in self.target]
        inside = [fact for need in self.needs[:1] for fact in facts if fact in GRID_FAMILIES[need.family]]
        return inside or facts

    @cached_property
    def states(self) -> dict[str, str]:
        return {fact: self.mastery.state(fact, self.fast_seconds) for fact in grid_and(self.mastery.tallies)}

    @cached_property
    def needs(self) -> list[Need]:
        return needs_of(self.mastery)

    @cached_property
    def concerns(self) -> list[Concern]:
        return concerns_of(self.mastery, self.needs)

    @cached_property
    def families(self) -> dict[str, FamilyProgress]:
        return {family: family_of(self.mastery, family, self.needs) for family in GRID_FAMILIES}

    @property
    def activity(self) -> Activity:
        return activity.total(self.weeks.values())


@dataclass(frozen=True)
class ClassReport:
    school_class: SchoolClass
    calendar: Calendar
    # In the order of their names.
    pupils: dict[Pupil, Progress]

    @property
    def facts(self) -> list[str]:
        """The grid, then any other fact that a pupil answered."""
        return grid_and(fact for progress in self.pupils.values() for fact in progress.mastery.tallies)


def calendar_of(player: Player, as_of: date | None = None) -> Calendar:
    return Calendar.up_to(ZoneInfo(players.time_zone_of(player)), as_of)


def of_player(player: Player, as_of: date | None = None) -> tuple[Progress, Calendar]:
    """Returns a player's progress and the calendar that it covers."""
    calendar = calendar_of(player, as_of)
    return progress_of(teaching.of([player.id]), calendar, [player.id])[player.id], calendar


def of_class(school_class: SchoolClass, as_of: date | None = None) -> ClassReport:
    """Builds the report on a class's present pupils, from all their answers up to its archiving."""
    calendar = Calendar.up_to(school_class.school.zone, as_of, school_class.archived_at)
    pupils = list(school_class.pupils.order_by(*IN_ORDER))
    ids = [pupil.pk for pupil in pupils]
    found = progress_of(teaching.of(ids, school_class), calendar, ids)
    return ClassReport(school_class, calendar, {pupil: found[pupil.pk] for pupil in pupils})


def progress_of(
    taught: Mapping[str, Teaching], calendar: Calendar, classmates: Sequence[str]
) -> dict[str, Progress]:
    player_ids = list(taught)
    records = estimates.records(player_ids, before=calendar.end)
    weeks = activity.weeks_of(player_ids, calendar, classmates)
    first = Practice.objects.filter(player__in=player_ids, chance__isnull=False, finished_at__lt=calendar.end)
    placements = {practice.player_id: practice for practice in first.defer("questions")}
    for each, record in records.items():
        record.mastery.teaching = taught[each]
    return {
        each: Progress(record.mastery, weeks[each], placements.get(each)) for each, record in records.items()
    }


# In order of urgency.
REASONS = (*CONCERNS, "family", "not_placed", "review")
OVERDUE_FACTS = 10


class Group(NamedTuple):
    reason: str
    # Empty unless the reason is `family`.
    family: str
    pupil_ids: list[str]


def groups_of(report: ClassReport) -> list[Group]:
    """Groups a class's pupils by need: the most urgent first, and among families the largest.

    A pupil with two needs is in two groups.
    """
    found = defaultdict(list)
    for pupil, progress in report.pupils.items():
        for need in _needs(progress):
            found[need].append(pupil.pk)
    groups = [Group(reason, family, pupil_ids) for (reason, family), pupil_ids in found.items()]
    return sorted(
        groups, key=lambda group: (REASONS.index(group.reason), -len(group.pupil_ids), group.family)
    )


def _needs(progress: Progress) -> list[tuple[str, str]]:
    needs = [(concern.reason, "") for concern in progress.concerns]
    needs += [("family", need.family) for need in progress.needs]
    if needs:
        return needs
    if progress.mastery.attempts < FIRST_ANSWERS and not progress.has_reached:
        return [("not_placed", "")]
    return [("review", "")] if len(long_overdue(progress.mastery)) >= OVERDUE_FACTS else []

"""What a player or a class knows and has done, and a class grouped by need, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple
from zoneinfo import ZoneInfo

from accounts import players
from accounts.models import Player
from accounts.schools.models import Pupil, SchoolClass
from accounts.schools.pupils import IN_ORDER
from games.progress import activity, estimates, teaching
from games.progress.activity import Calendar, Weeks
from games.progress.facts import GRID_FAMILIES, grid_and
from games.progress.mastery import KNOWN, STATES, Mastery
from games.progress.models import Practice
from games.progress.needs import CONCERNS, FIRST_ANSWERS, concerns_of, family_of, needs_of
from games.progress.questions import long_overdue
from games.progress.teaching import Teaching

# Why pupils are grouped, in order of urgency.
REASONS = (*CONCERNS, "family", "not_placed", "review")
OVERDUE_FACTS = 10


class Target(NamedTuple):
    totals_up_to: int
    facts: int
    known: int


class Progress:
    """What every report says of one player. `placement` is their first finished practice."""

    def __init__(self, mastery: Mastery, weeks: Weeks, placement: Practice | None) -> None:
        self.mastery = mastery
        self.weeks = weeks
        self.placement = placement
        self.activity = activity.total(weeks.values())
        self.attempts, self.correct = mastery.totals(mastery.tallies)
        self.chance = round(mastery.overall_chance, 2) if mastery.attempts else None

        self.states = {fact: mastery.state(fact) for fact in grid_and(mastery.tallies)}
        self.state_counts = count_states(self.states.values())
        known = sum(self.states[fact] in KNOWN for fact in mastery.taught)
        self.target = Target(mastery.teaching.totals_up_to, len(mastery.taught), known)
        self.has_reached = known == len(mastery.taught)

        self.needs = needs_of(mastery)
        self.concerns = concerns_of(mastery, self.needs)
        self.families = [family_of(mastery, family, self.needs) for family in GRID_FAMILIES]


class ClassReport(NamedTuple):
    school_class: SchoolClass
    calendar: Calendar
    # In the order of their names.
    pupils: dict[Pupil, Progress]

    @property
    def facts(self) -> list[str]:
        """The grid, then any other fact that a pupil answered."""
        return grid_and(fact for progress in self.pupils.values() for fact in progress.mastery.tallies)


def count_states(states: Iterable[str]) -> dict[str, int]:
    counted = Counter(states)
    return {state: counted[state] for state in STATES}


def calendar_of(player: Player, as_of: date | None) -> Calendar:
    return Calendar.up_to(ZoneInfo(players.time_zone_of(player)), as_of)


def of_class(school_class: SchoolClass, as_of: date | None) -> ClassReport:
    """Builds the report on a class's present pupils, from all their answers up to its archiving."""
    calendar = Calendar.up_to(school_class.school.zone, as_of, school_class.archived_at)
    pupils = list(school_class.pupils.order_by(*IN_ORDER))
    ids = [pupil.pk for pupil in pupils]
    found = of_players(teaching.of(ids, school_class), calendar, ids)
    return ClassReport(school_class, calendar, {pupil: found[pupil.pk] for pupil in pupils})


def of_players(
    taught: Mapping[str, Teaching], calendar: Calendar, classmates: Sequence[str]
) -> dict[str, Progress]:
    player_ids = list(taught)
    records = estimates.records(player_ids, before=calendar.end)
    weeks = activity.weeks_of(player_ids, calendar, classmates)
    first = Practice.objects.filter(player__in=player_ids, chance__isnull=False, finished_at__lt=calendar.end)
    placements = {practice.player_id: practice for practice in first.defer("questions")}
    for each, record in records.items():
        record.mastery.teaching = taught[each]
    return {each: Progress(records[each].mastery, weeks[each], placements.get(each)) for each in player_ids}


def groups_of(report: ClassReport) -> list[tuple[str, str, list[str]]]:
    """Each need's reason, its family if it has one, and its pupils' ids. A pupil may have several needs.

    The most urgent comes first, and among families the largest.
    """
    found = defaultdict(list)
    for pupil, progress in report.pupils.items():
        for need in _needs(progress):
            found[need].append(pupil.pk)
    in_order = sorted(found, key=lambda need: (REASONS.index(need[0]), -len(found[need]), need))
    return [(reason, family, found[reason, family]) for reason, family in in_order]


def _needs(progress: Progress) -> list[tuple[str, str]]:
    mastery = progress.mastery
    needs = [(concern.reason, "") for concern in progress.concerns]
    needs += [("family", need.family) for need in progress.needs]
    if needs:
        return needs
    if mastery.attempts < FIRST_ANSWERS and not progress.has_reached:
        return [("not_placed", "")]
    return [("review", "")] if len(long_overdue(mastery, mastery.taught)) >= OVERDUE_FACTS else []

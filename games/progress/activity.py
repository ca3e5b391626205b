"""Counts games, wins, minutes and answers by week. Games show effort, and are no evidence of knowledge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.models import Seat
from games.progress import days
from games.progress.models import Answer, Day

WEEKS = 52
WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Calendar:
    """The last day that a report covers, and the zone in which days and weeks begin."""

    zone: tzinfo
    last_day: date
    is_past: bool
    # Nothing later is covered, even on the last day. It is when a class was archived.
    closed_at: datetime | None = None

    @classmethod
    def up_to(cls, zone: tzinfo, as_of: date | None, closed_at: datetime | None = None) -> "Calendar":
        today = timezone.localdate(timezone=zone)
        last_day = min(as_of or today, timezone.localdate(closed_at, zone))
        return cls(zone, last_day, last_day < today, closed_at)

    @property
    def last_monday(self) -> date:
        return _monday(self.last_day)

    @property
    def start(self) -> datetime:
        return datetime.combine(self.last_monday - (WEEKS - 1) * WEEK, time(), self.zone)

    @property
    def end(self) -> datetime:
        midnight = datetime.combine(self.last_day + timedelta(days=1), time(), self.zone)
        return min(midnight, self.closed_at or midnight)


class Activity(NamedTuple):
    games: int = 0
    wins: int = 0
    seconds: float = 0
    answers: int = 0
    correct: int = 0
    # The part of `games` and `seconds` that counts for the class, which counts each game once.
    class_games: int = 0
    class_seconds: float = 0

    @property
    def minutes(self) -> float:
        return round(self.seconds / 60, 1)


# By each week's Monday.
Weeks = dict[date, Activity]


def weeks_of(player_ids: Sequence[str], calendar: Calendar, classmates: Sequence[str]) -> dict[str, Weeks]:
    """Counts each player's games, answers and time, week by week.

    A game belongs to the week of its end or, until then, of its latest move. For their class, it counts for
    the first of the `classmates` who sat at it.
    """
    seats = Seat.objects.filter(type=Seat.Type.PLAYER, idle=False)
    before = seats.filter(game=OuterRef("game"), number__lt=OuterRef("number"), player__in=classmates)
    games = (
        seats.annotate(at=Coalesce("game__ended_at", "game__active_at"))
        .filter(player__in=player_ids, game__started_at__isnull=False)
        .filter(at__gte=calendar.start, at__lt=calendar.end)
        .values_list("player", "at", "rank", "won", "game__played_seconds", ~Exists(before))
    )
    found: dict[str, dict[date, list[Activity]]] = {player_id: defaultdict(list) for player_id in player_ids}
    for player_id, at, rank, won, played, first in games.order_by():
        # An old game may hold a negative time.
        finished, seconds = rank is not None, max(played, 0)
        game = Activity(finished, won, seconds, 0, 0, first * finished, first * seconds)
        found[player_id][_monday(at.astimezone(calendar.zone).date())].append(game)
    for player_id, day, given, right, seconds in days_of(player_ids, calendar):
        found[player_id][_monday(day)].append(Activity(0, 0, seconds, given, right, 0, seconds))
    return {each: {monday: total(parts) for monday, parts in weeks.items()} for each, weeks in found.items()}


def days_of(player_ids: Sequence[str], calendar: Calendar) -> list[tuple[str, date, int, int, float]]:
    """The players' days in the calendar, oldest first: whose, which, answers, right answers and seconds."""
    stored = Day.objects.filter(player__in=player_ids, date__range=(calendar.start.date(), calendar.last_day))
    found = list(stored.order_by("date").values_list("player", "date", "answers", "correct", "seconds"))
    if not calendar.closed_at:
        return found
    # Only a part of the last day counts, so that one is counted from its answers.
    morning = datetime.combine(calendar.last_day, time(), calendar.zone)
    last = Answer.objects.filter(player__in=player_ids, at__gte=morning, at__lt=calendar.end)
    return [row for row in found if row[1] < calendar.last_day] + [
        (player_id, day.date, day.answers, day.correct, day.seconds)
        for player_id, answers in groupby(last.order_by("player_id"), attrgetter("player_id"))
        for day in days.of_answers(player_id, answers)
    ]


def total(parts: Iterable[Activity]) -> Activity:
    return Activity(*map(sum, zip(*parts, strict=True)))


def merged(everyone: Sequence[Weeks], calendar: Calendar) -> Weeks:
    """Adds up several players' weeks, from the first with any activity to the calendar's last.

    Quiet weeks are included.
    """
    first = min((monday for weeks in everyone for monday in weeks), default=calendar.last_monday)
    mondays = [first + number * WEEK for number in range((calendar.last_monday - first) // WEEK + 1)]
    return {monday: total(weeks[monday] for weeks in everyone if monday in weeks) for monday in mondays}


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())

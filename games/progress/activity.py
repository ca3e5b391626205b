"""Counts games, wins, minutes and answers by week. Games show effort, and are no evidence of knowledge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db.models import Case, Count, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from games.models import Game, Seat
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
        return self.last_day - timedelta(days=self.last_day.weekday())

    @property
    def start(self) -> datetime:
        return datetime.combine(self.last_monday - (WEEKS - 1) * WEEK, time(), self.zone)

    @property
    def end(self) -> datetime:
        midnight = datetime.combine(self.last_day + timedelta(days=1), time(), self.zone)
        return min(midnight, self.closed_at or midnight)


@dataclass
class Activity:
    games: int = 0
    wins: int = 0
    seconds: float = 0
    answers: int = 0
    correct: int = 0
    # The part of `seconds` that was spent in practices.
    practice_seconds: float = 0


# By each week's Monday.
Weeks = dict[date, Activity]


def weeks_of(player_ids: Sequence[str], calendar: Calendar) -> dict[str, Weeks]:
    """Counts each player's games, answers and time, week by week."""
    found: dict[str, Weeks] = {player_id: defaultdict(Activity) for player_id in player_ids}
    seats = _in_weeks(Seat.objects.filter(_seated(player_ids)), "game__", calendar)
    games = seats.values_list("player", "weeks_back").annotate(
        Count("rank"), wins=Count("pk", filter=Q(won=True)), seconds=_seconds("game__")
    )
    for player_id, back, finished, wins, seconds in games:
        found[player_id][calendar.last_monday - back * WEEK] = Activity(finished, wins, seconds)
    for player_id, day, given, right, seconds in days_of(player_ids, calendar):
        week = found[player_id][day - timedelta(days=day.weekday())]
        week.answers += given
        week.correct += right
        week.seconds += seconds
        week.practice_seconds += seconds
    return found


def games_by_week(player_ids: Sequence[str], calendar: Calendar) -> Weeks:
    """Counts these players' games and seconds by week, each game once however many of them sat at it."""
    theirs = Game.objects.filter(pk__in=Seat.objects.filter(_seated(player_ids)).values("game"))
    games = _in_weeks(theirs, "", calendar).values_list("weeks_back")
    rows = games.annotate(finished=Count("pk", filter=Q(status=Game.Status.FINISHED)), seconds=_seconds())
    return {
        calendar.last_monday - back * WEEK: Activity(finished, seconds=seconds)
        for back, finished, seconds in rows
    }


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


def _seated(player_ids: Sequence[str]) -> Q:
    return Q(player__in=player_ids, type=Seat.Type.PLAYER, idle=False)


def _in_weeks(rows: QuerySet[Any], game: str, calendar: Calendar) -> QuerySet[Any]:
    """The rows whose game, at the path `game`, falls in the calendar, with how many `weeks_back` it was.

    A game belongs to the week of its end or, until then, of its latest move.
    """
    dated: QuerySet[Any] = rows.filter(**{f"{game}started_at__isnull": False}).alias(
        at=Coalesce(f"{game}ended_at", f"{game}active_at")
    )
    # TruncWeek calls Python for each row on SQLite, which a class's year of games cannot afford.
    starts = [
        datetime.combine(calendar.last_monday - back * WEEK, time(), calendar.zone) for back in range(WEEKS)
    ]
    weeks_back = Case(*(When(at__gte=start, then=back) for back, start in enumerate(starts)))
    dated = dated.filter(at__gte=calendar.start, at__lt=calendar.end).annotate(weeks_back=weeks_back)
    return dated.order_by()


def total(parts: Iterable[Activity]) -> Activity:
    return Activity(*map(sum, zip(*(vars(part).values() for part in parts), strict=True)))


def merged(everyone: Sequence[Weeks], calendar: Calendar) -> Weeks:
    """Adds up several players' weeks, from the first with any activity to the calendar's last.

    Quiet weeks are included.
    """
    first = min((monday for weeks in everyone for monday in weeks), default=calendar.last_monday)
    mondays = [first + number * WEEK for number in range((calendar.last_monday - first) // WEEK + 1)]
    return {monday: total(weeks[monday] for weeks in everyone if monday in weeks) for monday in mondays}


def _seconds(game: str = "") -> Sum:
    """Sums the time played in the games at the path `game`. An old game may hold a negative time."""
    return Sum(Greatest(f"{game}played_seconds", 0.0))

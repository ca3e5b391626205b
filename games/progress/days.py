"""Each player's days, counted as their answers are stored. Runs, weeks and minutes are read from them."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from django.db import connection

from accounts import plain_sql
from games.play.recorder import LONGEST_PAUSE
from games.progress.models import Answer, Day

# The same as `players.time_zone_of`, in one statement.
ZONE = (
    "SELECT COALESCE(school.time_zone, NULLIF(own.time_zone, ''), NULLIF(parent.time_zone, ''), 'UTC')"
    " FROM accounts_player own LEFT JOIN accounts_player parent ON parent.id = own.parent_id"
    " LEFT JOIN schools_pupil pupil ON pupil.player_id = own.id"
    " LEFT JOIN schools_school school ON school.id = pupil.school_id WHERE own.id = %s"
)
PRACTICE_BEGAN = "SELECT created_at FROM progress_practice WHERE id = %s"
ANSWER_BEFORE = (
    'SELECT "at" FROM progress_answer WHERE player_id = %s AND "at" < %s ORDER BY "at" DESC LIMIT 1'
)
ADD = (
    "INSERT INTO progress_day (player_id, date, zone, began_at, answers, correct, seconds, judged)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, false) ON CONFLICT (player_id, date) DO UPDATE SET"
    " answers = progress_day.answers + excluded.answers, correct = progress_day.correct + excluded.correct,"
    " seconds = progress_day.seconds + excluded.seconds, judged = false, began_at = CASE"
    " WHEN excluded.began_at < progress_day.began_at THEN excluded.began_at ELSE progress_day.began_at END"
)


def of_answers(player_id: str, answers: Iterable[Answer]) -> list[Day]:
    """Counts some stored answers of one player by day, in the time zone that the player has now."""
    [(zone,)] = plain_sql.run(ZONE, [player_id])
    found: dict[date, Day] = {}
    for answer in answers:
        on = answer.at.astimezone(ZoneInfo(zone)).date()
        day = found.setdefault(on, Day(date=on, zone=zone, began_at=answer.at))
        day.began_at = min(day.began_at, answer.at)
        day.seconds += _seconds(answer) if answer.practice_id else 0
        if "+" in answer.card:
            day.answers += 1
            day.correct += answer.correct
    return list(found.values())


def add(player_id: str, days: Iterable[Day]) -> None:
    """Adds these counts to a player's stored days. Call it with the player locked."""
    for day in days:
        when = day.date.isoformat(), day.zone, connection.ops.adapt_datetimefield_value(day.began_at)
        plain_sql.run(ADD, [player_id, *when, day.answers, day.correct, day.seconds])


def run(player_id: str, last_day: date, zone: str, is_past: bool) -> int:
    """Counts the days in a row that have answers, up to `last_day` or the day before it.

    A change of time zone can skip a date, or put the latest one in the future. Neither breaks a run.
    """
    days = Day.objects.filter(player=player_id, answers__gt=0, date__lte=last_day if is_past else date.max)
    length = 0
    for earlier, its_zone in days.order_by("-date").values_list("date", "zone").iterator(100):
        if (last_day - earlier).days > 1 + (its_zone != zone):
            break
        length, last_day, zone = length + 1, earlier, its_zone
    return length


def _seconds(answer: Answer) -> float:
    """The time in a practice that led to an answer. A long pause is cut short, as in a game."""
    at = connection.ops.adapt_datetimefield_value(answer.at)
    rows = plain_sql.run(PRACTICE_BEGAN, [answer.practice_id])
    rows += plain_sql.run(ANSWER_BEFORE, [answer.player_id, at])
    # SQLite keeps no time zone.
    moments: list[datetime] = [moment.replace(tzinfo=moment.tzinfo or UTC) for (moment,) in rows]
    return max(min(answer.at - max(moments, default=answer.at), LONGEST_PAUSE).total_seconds(), 0)

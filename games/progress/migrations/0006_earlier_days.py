"""Counts the days of the answers that are already stored, one player at a time."""

from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations

LONGEST_PAUSE = timedelta(minutes=1)


def count_days(apps: Any, schema_editor: Any) -> None:
    Answer, Day, Practice = (apps.get_model("progress", name) for name in ("Answer", "Day", "Practice"))
    players = apps.get_model("accounts", "Player").objects.filter(pk__in=Answer.objects.values("player"))
    for player, *zones in players.values_list(
        "pk", "pupil__school__time_zone", "time_zone", "parent__time_zone"
    ):
        zone = next(filter(None, zones), "UTC")
        began = dict(Practice.objects.filter(player=player).values_list("pk", "created_at"))
        answers = Answer.objects.filter(player=player).order_by("at")
        days, before = {}, None
        for at, card, correct, practice in answers.values_list(
            "at", "card", "correct", "practice_id"
        ).iterator():
            date = at.astimezone(ZoneInfo(zone)).date()
            if date not in days:
                days[date] = Day(player_id=player, date=date, zone=zone, began_at=at)
            if practice in began:
                pause = at - max(began[practice], before or began[practice])
                days[date].seconds += max(min(pause, LONGEST_PAUSE).total_seconds(), 0)
            if "+" in card:
                days[date].answers += 1
                days[date].correct += correct
            before = at
        Day.objects.bulk_create(days.values(), batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("progress", "0005_days_and_awards"), ("schools", "0009_targets")]

    operations = [migrations.RunPython(count_days, migrations.RunPython.noop)]

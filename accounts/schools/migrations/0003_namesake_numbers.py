"""Stores the numbers that each class's sign-in list gave to its exact namesakes."""

from itertools import count, groupby
from typing import Any

from django.db import migrations, models


def number_namesakes(apps: Any, schema_editor: Any) -> None:
    """Live classes go first, and a pupil keeps the first number that they are given."""
    pupils, players = apps.get_model("schools", "Pupil"), apps.get_model("accounts", "Player")
    enrolments = apps.get_model("schools", "SchoolClass").pupils.through.objects.order_by(
        models.F("schoolclass__archived_at").desc(nulls_first=True),
        "schoolclass__created_at",
        "schoolclass",
        "pupil__sort_key",
        "pupil__number",
    )
    rows = enrolments.values_list("schoolclass", "pupil__sort_key", "pupil", "pupil__first_name")
    numbers: dict[str, int] = {}
    named = []
    for _, group in groupby(rows.iterator(), key=lambda row: row[:2]):
        alike = {pupil_id: first_name for _, _, pupil_id, first_name in group}
        taken = {numbers.get(pupil_id) for pupil_id in alike}
        for pupil_id, first_name in alike.items():
            if len(alike) > 1 and pupil_id not in numbers:
                number = numbers[pupil_id] = next(each for each in count(1) if each not in taken)
                taken.add(number)
                named.append(players(id=pupil_id, display_name=f"{first_name[:93]} {number}"))
    numbered = [pupils(pk=pupil_id, namesake_number=number) for pupil_id, number in numbers.items()]
    pupils.objects.bulk_update(numbered, ["namesake_number"], 500)
    players.objects.bulk_update(named, ["display_name"], 500)


class Migration(migrations.Migration):
    dependencies = [("schools", "0002_calls")]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="namesake_number",
            field=models.PositiveIntegerField(
                blank=True, null=True, help_text="Given on sharing a class with a pupil of the same name."
            ),
        ),
        migrations.RunPython(number_namesakes, migrations.RunPython.noop),
    ]

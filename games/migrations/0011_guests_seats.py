"""Marks the seats that guests took, whose names stay private if those guests become accounts."""

from typing import Any

from django.db import migrations, models


def mark_guests(apps: Any, schema_editor: Any) -> None:
    apps.get_model("games", "Seat").objects.filter(player__type="guest").update(as_guest=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0010_games_with_no_move")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="as_guest",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A guest took it, so no stranger's words pass either way.",
            ),
        ),
        migrations.RunPython(mark_guests, migrations.RunPython.noop),
    ]

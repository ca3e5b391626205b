"""Indexes that find an assignment's games and a class's live tables, however many games are over."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_drop_copied_cards")]

    operations = [
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["assignment_id"], condition=models.Q(assignment_id__gt=""), name="games_by_assignment"
            ),
        ),
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["school_class"],
                condition=models.Q(school_class__isnull=False, ended_at=None),
                name="live_tables",
            ),
        ),
    ]

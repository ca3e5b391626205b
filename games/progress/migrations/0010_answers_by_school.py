"""Gives each pupil's answers their school, and keeps a summary for each pupil in place of each class."""

from django.db import migrations, models
from django.db.models.functions import Abs


class Migration(migrations.Migration):
    dependencies = [("progress", "0009_offline_practices")]

    operations = [
        migrations.AddField("answer", "school_id", models.CharField(blank=True, max_length=24, null=True)),
        migrations.RunSQL(
            "UPDATE progress_answer SET school_id ="
            " (SELECT school_id FROM schools_pupil WHERE player_id = progress_answer.player_id)"
            " WHERE player_id IN (SELECT player_id FROM schools_pupil)",
            migrations.RunSQL.noop,
        ),
        migrations.AddIndex(
            "answer",
            models.Index(
                "school_id", Abs("id"), condition=models.Q(school_id__isnull=False), name="answers_by_school"
            ),
        ),
        migrations.DeleteModel("Summary"),
    ]

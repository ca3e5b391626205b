"""An index that finds an assignment's practices, however many others its pupils have done."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("progress", "0007_compact_estimates")]

    operations = [
        migrations.AddIndex(
            "practice", models.Index(fields=["assignment_id", "player"], name="practices_by_assignment")
        )
    ]

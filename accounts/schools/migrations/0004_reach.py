"""A pupil's last class, and the class of an audited enrolment."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("schools", "0003_namesake_numbers"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="class_id",
            field=models.CharField(blank=True, help_text="The class of an enrolment.", max_length=24),
        ),
        migrations.AddField(
            model_name="pupil",
            name="last_class",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                help_text="While inactive: the live class that they were in last.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="schools.schoolclass",
            ),
        ),
    ]

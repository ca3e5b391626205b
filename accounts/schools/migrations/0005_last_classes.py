"""Gives each inactive pupil the class whose archiving made them so, if there is one."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def find_last_classes(apps: Any, schema_editor: Any) -> None:
    # The two moments were read from the clock one after the other, in one transaction.
    archived_just_before = apps.get_model("schools", "SchoolClass").objects.filter(
        pupils=OuterRef("pk"), archived_at__gte=OuterRef("inactive_since") - timedelta(minutes=1)
    )
    inactive = apps.get_model("schools", "Pupil").objects.filter(inactive_since__isnull=False)
    inactive.update(last_class=Subquery(archived_just_before.order_by("-archived_at").values("pk")[:1]))


class Migration(migrations.Migration):
    dependencies = [("schools", "0004_reach")]

    operations = [migrations.RunPython(find_last_classes, migrations.RunPython.noop)]

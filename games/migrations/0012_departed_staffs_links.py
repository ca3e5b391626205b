"""Withdraws the links to a school's replays whose makers are no longer on its staff."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def withdraw_links(apps: Any, schema_editor: Any) -> None:
    posts = apps.get_model("schools", "Staff").objects
    on_staff = Exists(posts.filter(school=OuterRef("game__school"), player=OuterRef("player")))
    apps.get_model("games", "ShareLink").objects.filter(~on_staff, game__school__isnull=False).delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0011_guests_seats"), ("schools", "0006_revisions")]

    operations = [migrations.RunPython(withdraw_links, migrations.RunPython.noop)]

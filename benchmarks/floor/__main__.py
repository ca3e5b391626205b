"""`addicat serve` with the floor's settings, on a new database. It takes the same arguments."""

import os
import sys

import django
from django.apps import apps
from django.core.management import call_command
from django.db import connection

os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.floor.settings"
django.setup()

from addicat_service.db import migrating  # noqa: E402  # It needs the models.

with migrating.migration_lock(), connection.schema_editor() as editor:
    editor.create_model(apps.get_model("floor.Row"))
call_command("serve", *sys.argv[1:])

"""A database as lines of JSON that SQLite and PostgreSQL can both take: `rows.py dump|load FILE`.

The first line lists the migrations. Rows go through the models as those migrations left them, so a file
loads into the tables of its own release, whatever has changed since.
"""

import json
import sys
from base64 import b64encode
from pathlib import Path

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BinaryField

DJANGO_APPS = {"admin", "auth", "contenttypes", "sessions"}


def as_text(value):
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def dump(path):
    loader = MigrationExecutor(connection).loader
    migrations = [node for node in loader.graph.leaf_nodes() if node[0] not in DJANGO_APPS]
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    lines = [migrations] + [
        [model._meta.label, row]
        for model in sorted(models, key=lambda model: model._meta.label)
        if model._meta.app_label not in DJANGO_APPS
        for row in model._base_manager.order_by("pk").values()
    ]
    path.write_text(
        "".join(json.dumps(each, default=as_text, separators=(",", ":")) + "\n" for each in lines)
    )


def load(path):
    migrations, *rows = map(json.loads, path.read_text().splitlines())
    apps = MigrationExecutor(connection).migrate([tuple(node) for node in migrations]).apps
    with transaction.atomic(), connection.cursor() as cursor:
        for label, row in rows:
            model = apps.get_model(label)
            binary = [field for field in model._meta.fields if isinstance(field, BinaryField)]
            row.update({field.name: field.to_python(row[field.name]) for field in binary})
            model(**row).save_base(raw=True, force_insert=True)
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models(True)):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    from addicat_service.db import migrating

    with migrating.migration_lock():
        {"dump": dump, "load": load}[sys.argv[1]](Path(sys.argv[2]))
    migrating.disconnect()

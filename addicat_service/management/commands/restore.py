"""`addicat restore FILE`: puts a backup in the data folder."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from addicat_service import environment
from addicat_service.db import migrating
from addicat_service.operations import backups, restoring


class Command(BaseCommand):
    help = "Puts a file made by `addicat backup` in the data folder. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the backup")
        parser.add_argument("--replace", action="store_true", help="set aside a database that is there")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                "This is for SQLite. With PostgreSQL, restore pg_dump's file into an empty database:"
                ' `pg_restore --single-transaction --no-owner --dbname="$DATABASE_URL" FILE`.'
                " Then run `addicat after_restore`."
            )
        with migrating.sole_use() as granted:
            if not granted:
                raise CommandError(backups.IN_USE)
            aside = backups.restore(file, replace=replace)
            migrating.finish_restore()
            self.stdout.write(f"Restored {file} to {environment.data_folder()}.")
            self.stdout.write(restoring.report(str(aside / environment.DATABASE_FILE) if aside else None))
            if aside:
                self.stdout.write(f"The database that it replaces is kept in {aside}, until you delete that.")
            try:
                migrating.check_key()
            except environment.BadSetting as error:
                self.stdout.write(f"The server will not start yet. {error}")
            migrating.disconnect()

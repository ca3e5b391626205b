"""`addicat backup FILE`: copies the SQLite database and its secret key to one file."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection

from addicat_service import environment
from addicat_service.db import migrating
from addicat_service.operations import backups


class Command(BaseCommand):
    help = "Copies the SQLite database and its secret key to one file. Servers may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write")
        parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError(
                "This is for SQLite. With PostgreSQL, keep ADDICAT_SECRET_KEY safe and run"
                ' `pg_dump --format=custom --file=FILE "$DATABASE_URL"`.'
            )
        folder = environment.data_folder()
        try:
            if not (folder / environment.DATABASE_FILE).is_file():
                raise CommandError(f"There is no database in {folder}. Is ADDICAT_DATA_DIR the server's?")
            migrating.require_tables()
            migrating.check_key()  # With another key, the backup would not be enough to restore from.
        except DatabaseError as error:
            raise CommandError(error) from None
        backups.back_up(file, overwrite=overwrite)
        self.stdout.write(f"Backed up to {file} ({file.stat().st_size:,} bytes).")

"""`addicat after_restore`: what `addicat restore` does by itself, for a database restored by other means."""

from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from addicat_service.db import migrating
from addicat_service.operations import restoring


class Command(BaseCommand):
    help = "Signs out everyone but guests. Run it after pg_restore, before any server starts."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--replaced",
            metavar="DATABASE",
            help="list what is undone since this database: its name on the same PostgreSQL, or SQLite's file",
        )

    def handle(self, *args: Any, replaced: str | None, **options: Any) -> None:
        with migrating.migration_lock():
            migrating.require_tables()
            migrating.check_key()
            migrating.upgrade()
            restoring.make_safe()
        self.stdout.write(restoring.report(replaced))

"""`addicat accept_new_key`: the way on when the database's secret key is lost, or must be changed."""

from typing import Any

from django.core.management.base import BaseCommand

from addicat_service.db import migrating
from addicat_service.environment import BadSetting


class Command(BaseCommand):
    help = "Gives the database a new secret key, and forgets pupils' roster ids. Stop every server first."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        with migrating.migration_lock():
            migrating.require_tables()
            try:
                migrating.check_key()
            except BadSetting:
                migrating.upgrade()
                forgotten = migrating.accept_new_key()
                self.stdout.write(
                    f"The database has a new secret key. Roster ids forgotten: {forgotten:,}."
                    " Each school's next import matches its pupils by name, and stores their ids again."
                )
            else:
                self.stdout.write("The secret key is already the database's, so nothing was changed.")

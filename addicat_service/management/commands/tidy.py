"""`addicat tidy`: a server's housekeeping, done once."""

import time
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from addicat_service.privacy import clock_watch, housekeeping


class Command(BaseCommand):
    help = "Erases what is past its time and settles overdue games. Servers may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--trust-clock",
            action="store_true",
            help="the clock is right: erase what was held after it jumped. Never give this from cron",
        )

    def handle(self, *args: Any, trust_clock: bool, **options: Any) -> None:
        try:
            clock_watch.begin()
            # The monotonic clock counts from the computer's start, so time switched off is not running time.
            watch = clock_watch.look(time.monotonic(), trust=trust_clock)
            done = housekeeping.catch_up()
        except DatabaseError as error:
            reason = str(error).partition("\n")[0]
            raise CommandError(f"The database failed: {reason}. Run it again to do the rest.") from None
        lines = [f"{what}: {count:,}" for what, count in done.items() if count]
        self.stdout.write("\n".join(lines) or "Nothing was due.")
        if watch.held_at:
            self.stderr.write(clock_watch.describe_hold(watch))

"""`addicat reset_password`: prints a reset code for an account that e-mail cannot reach."""

from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import players, resets


class Command(BaseCommand):
    help = "Prints a code with which a player's account can set a new password within a day."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        account = players.find_account(username)
        if account is None:
            raise CommandError(
                f"No player has the username {username!r}. For an operator, use changepassword."
            )
        self.stdout.write(resets.new_reset_code(account, timedelta(days=1)))

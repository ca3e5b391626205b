"""`addicat confirmation_code`: prints a code for an account that can confirm in no other way."""

from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import owner_codes, players
from accounts.models import Player


class Command(BaseCommand):
    help = "Prints a code with which a signed-in account can confirm that it is its owner, once within a day."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("account", help="Its username, or the id that the confirmation's dialog shows.")

    def handle(self, *args: Any, account: str, **options: Any) -> None:
        accounts = Player.objects.filter(type=Player.Type.ACCOUNT, erased_at=None)
        owner = accounts.filter(pk=account).first() or players.find_account(account)
        if owner is None:
            raise CommandError(f"No account has the username or id {account!r}.")
        names = [owner.staff_name, *owner.identities.exclude(email="").values_list("email", flat=True)]
        self.stderr.write(f"Give this code only to the account's owner: {', '.join(names)}", str)
        self.stdout.write(owner_codes.issue(owner, owner_codes.CONFIRMING, timedelta(days=1)))

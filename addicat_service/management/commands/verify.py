"""`addicat verify`: plays stored games again, and lists those that come out differently."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error

from games.models import Game
from games.replays import verification


class Command(BaseCommand):
    help = "Plays stored games again, and lists those that come out differently. Servers may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("ids", nargs="*", metavar="GAME_ID", help="games to check; all by default")

    def handle(self, *args: Any, ids: list[str], **options: Any) -> None:
        checked = differing = 0
        try:
            for game_id in ids:
                if not Game.objects.filter(pk=game_id).exists():
                    raise CommandError(f"There is no game {game_id!r}.", returncode=2)
            for game_id in ids or verification.game_ids():
                checked += 1
                if difference := verification.first_difference(game_id):
                    differing += 1
                    self.stdout.write(f"{game_id}: {difference}")
        except Error as error:
            failure = f"The database failed after {checked:,} games: {error}"
            raise CommandError(failure, returncode=2) from None
        summary = f"Games checked: {checked:,}. Games that differ: {differing:,}."
        if differing:
            raise CommandError(summary)
        self.stdout.write(summary)

"""`addicat rebuild_standings`: works out every leaderboard again."""

from typing import Any

from django.core.management.base import BaseCommand

from games.leaderboards.rebuild import rebuild


class Command(BaseCommand):
    help = "Works out every leaderboard again from the counted games. Servers may keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Standings rebuilt. Games counted: {rebuild():,}.")

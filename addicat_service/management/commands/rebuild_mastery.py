"""`addicat rebuild_mastery`: works out every player's estimates again."""

from typing import Any

from django.core.management.base import BaseCommand

from games.progress.estimates import rebuild


class Command(BaseCommand):
    help = "Works out every player's estimates again from their answers. Servers may keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Estimates rebuilt. Players with answers: {rebuild():,}.")

"""Fills the configured database with two schools, one ten times the other, and prints their ids as JSON.

Run as `python -m benchmarks.heavy.schools ANSWERS`, with the number of answers that each pupil has.
"""

import json
import os
import sys
from datetime import timedelta
from random import Random

import django

# One fact lies outside the grid, so that a report has to read each pupil's whole history.
OUTSIDE_THE_GRID = "25+25"


def fill(answers: int) -> dict[str, dict[str, str]]:
    # Models can be imported only once Django is set up.
    from django.db import transaction
    from django.utils import timezone

    from accounts import tokens
    from accounts.models import Player
    from accounts.schools.models import Pupil, Role, School
    from benchmarks.scale import bulk, loader, people
    from games.progress.facts import GRID, fact_of
    from games.progress.models import Answer

    loader.load(players=3, games=3, classes=people.CLASSES_A_SCHOOL + 1, seed=1)
    now, cards = timezone.now(), [OUTSIDE_THE_GRID, *Random(1).choices(GRID, k=answers - 1)]
    year = [
        (card, fact_of(card).total, True, 2000, bulk.moment(now - timedelta(days=300 * number / answers)))
        for number, card in enumerate(cards, 1)
    ]
    pupil_ids = list(Pupil.objects.values_list("pk", flat=True))
    with transaction.atomic():
        bulk.insert(
            Answer._meta.db_table,
            "player_id, game_id, practice_id, offline_id, card, total, correct, elapsed_ms, at",
            ((pupil_id, "", "", "", *answer) for pupil_id in pupil_ids for answer in year),
        )
    Player.objects.update(protected=False)  # The admins have no password with which to confirm an export.
    bulk.settle()
    return {
        size: {
            "id": school.id,
            "class_id": school.classes.order_by("name_key")[0].id,
            "token": tokens.issue(school.staff.get(role=Role.ADMIN).player).secret,
        }
        for size, school in zip(("large", "small"), School.objects.order_by("name"), strict=True)
    }


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
    django.setup()
    print(json.dumps(fill(int(sys.argv[1]))))

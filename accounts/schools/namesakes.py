"""Numbering pupils who have the same name and share a class."""

from collections import Counter, defaultdict

from django.db.models import QuerySet

from accounts.models import Player
from accounts.schools.models import Pupil

BATCH = 500


def number(pupils: QuerySet[Pupil]) -> None:
    """Gives a number to each of `pupils` who needs one, and leaves the others' as they are.

    `pupils` is a whole school, or all its pupils of one name. Call it under the school's lock, after
    enrolling or renaming. A number is new to the school, so it still serves when classes are mixed.
    """
    highest: Counter[str] = Counter()
    classmates = defaultdict(list)
    rows = pupils.order_by("number").values_list("pk", "first_name", "sort_key", "namesake_number", "classes")
    for pupil_id, first_name, key, held, class_id in rows:
        highest[key] = max(highest[key], held or 0)
        if class_id:
            classmates[class_id, key].append((pupil_id, first_name, held))

    numbered: dict[str, Pupil] = {}
    for (_, key), alike in classmates.items():
        # Numbers from before they were stored were given class by class, so two may be equal.
        taken: set[int | None] = {None}
        for pupil_id, first_name, held in alike:
            if len(alike) > 1 and held in taken and pupil_id not in numbered:
                highest[key] += 1
                pupil = Pupil(player=Player(id=pupil_id), first_name=first_name, namesake_number=highest[key])
                pupil.player.display_name = pupil.first_label
                numbered[pupil_id] = pupil
            taken.add(held)
    Pupil.objects.bulk_update(numbered.values(), ["namesake_number"], BATCH)
    Player.objects.bulk_update([pupil.player for pupil in numbered.values()], ["display_name"], BATCH)

"""Moves stored games' cards to shared lists, a batch at a time. If it is cut short, it can be run again."""

from collections import defaultdict
from hashlib import sha256
from typing import Any

from django.db import migrations, transaction

AT_A_TIME = 500


def share_cards(apps: Any, schema_editor: Any) -> None:
    games, lists = (apps.get_model("games", name).objects for name in ("Game", "CardList"))
    last = ""
    while batch := list(games.filter(pk__gt=last).order_by("pk").values_list("pk", "cards")[:AT_A_TIME]):
        users = defaultdict(list)
        for last, cards in batch:
            users[tuple(cards)].append(last)
        with transaction.atomic():
            for cards, game_ids in users.items():
                digest = sha256(" ".join(cards).encode()).hexdigest()[:32]
                lists.bulk_create([lists.model(digest, list(cards))], ignore_conflicts=True)
                games.filter(pk__in=game_ids).update(card_list=digest)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0014_card_lists")]

    operations = [migrations.RunPython(share_cards)]

"""Takes back the wins of stored games in which nobody moved. None of those games was ranked."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def take_back_wins(apps: Any, schema_editor: Any) -> None:
    games, seats, log = (apps.get_model("games", name).objects for name in ("Game", "Seat", "LogEntry"))
    moves = log.filter(game=OuterRef("pk"), type="move")
    games.filter(~Exists(moves), status="finished").update(unplayed=True)
    seats.filter(game__unplayed=True, won=True).update(won=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_inherited_seats")]

    operations = [migrations.RunPython(take_back_wins, migrations.RunPython.noop)]

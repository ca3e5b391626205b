"""Takes back the games and wins that stored games gave to pupils who never moved in them."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef


def mark_idle_seats(apps: Any, schema_editor: Any) -> None:
    games, seats, log = (apps.get_model("games", name).objects for name in ("Game", "Seat", "LogEntry"))
    own_moves = log.filter(game=OuterRef("game"), seat=OuterRef("number"), type="move", by="player")
    placed = seats.filter(game__school__isnull=False, player__isnull=False, rank__isnull=False)
    placed.filter(~Exists(own_moves)).update(idle=True)

    # A ranked game is on the leaderboards, and stays as it is.
    won_idly = games.filter(pk__in=seats.filter(idle=True, won=True).values("game"))
    won_idly.exclude(unranked_reason="").update(unplayed=True)
    seats.filter(game__unplayed=True, won=True).update(won=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_idle_seats")]

    operations = [migrations.RunPython(mark_idle_seats, migrations.RunPython.noop)]

"""Gives games that were stored by release 0.1.0 what playmates and presence need, and corrects two faults."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q, Subquery


def bring_up_to_date(apps: Any, schema_editor: Any) -> None:
    games, seats, log = (apps.get_model("games", name).objects for name in ("Game", "Seat", "LogEntry"))
    players = apps.get_model("accounts", "Player").objects

    by_code = seats.filter(type="player", game__public=False, game__school_class=None)
    others = seats.filter(game=OuterRef("game"), type="player").exclude(pk=OuterRef("pk"))
    by_code.filter(Exists(others) | Q(game__status="waiting")).update(
        name=Subquery(players.filter(pk=OuterRef("player")).values("display_name"))
    )
    seats.filter(type="player", game__status__in=["waiting", "playing"]).update(
        present=True, heard_at=Subquery(games.filter(pk=OuterRef("game")).values("active_at"))
    )

    # A rematch that was called off kept any other from being asked for.
    games.filter(rematch__status="abandoned", rematch__started_at=None).update(rematch=None)

    # A game that was cut short before each person had moved counted as a win.
    own_moves = log.filter(game=OuterRef("game"), seat=OuterRef("number"), type="move", by="player")
    unmoved = seats.filter(~Exists(own_moves), game=OuterRef("pk"), player__isnull=False)
    cut_short = games.filter(Exists(unmoved), end_reason__in=["stopped", "time_limit"])
    cut_short.exclude(unranked_reason="").update(unplayed=True)
    seats.filter(game__unplayed=True).update(won=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_together")]

    operations = [migrations.RunPython(bring_up_to_date, migrations.RunPython.noop)]

"""A player's own totals, in which unranked games count too."""

from typing import Any

from django.db.models import Count, Q

from accounts.models import Player
from games.engine.kinds import KINDS
from games.models import Seat


def totals(player: Player) -> list[dict[str, Any]]:
    """Finished games and wins for every kind of game. Local players' seats are not the player's own."""
    rows = (
        player.seats.filter(type=Seat.Type.PLAYER, rank__isnull=False, idle=False)
        .values("game__kind")
        .order_by()
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(won=True)),
            ranked_games=Count("pk", filter=Q(game__unranked_reason="")),
        )
        .values_list("game__kind", "games", "wins", "ranked_games")
    )
    counted = {kind: counts for kind, *counts in rows}
    names = ("games", "wins", "ranked_games")
    return [{"kind": kind, **dict(zip(names, counted.get(kind, (0, 0, 0)), strict=True))} for kind in KINDS]

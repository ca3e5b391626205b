"""What each player is being taught, and how fast counts as fluent for them."""

from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import TARGETS, Player
from accounts.schools.models import FAST_SECONDS, SchoolClass


class Teaching(NamedTuple):
    totals_up_to: int = TARGETS[-1]
    fast_seconds: int = FAST_SECONDS


def of(player_ids: Iterable[str], school_class: SchoolClass | None = None) -> dict[str, Teaching]:
    """Each player's own settings, or else those of the class given, or of their newest live class."""
    ids = list(player_ids)
    if school_class:
        usual = dict.fromkeys(ids, Teaching(school_class.totals_up_to, school_class.fast_seconds))
    else:
        classes = SchoolClass.objects.filter(pupils__in=ids, archived_at=None).order_by("created_at")
        usual = {pupil: Teaching(*rest) for pupil, *rest in classes.values_list("pupils", *Teaching._fields)}
    found = {}
    for player_id, totals, seconds in Player.objects.filter(pk__in=ids).values_list(
        "pk", "totals_up_to", "pupil__fast_seconds"
    ):
        default = usual.get(player_id, Teaching())
        found[player_id] = Teaching(
            totals or default.totals_up_to, default.fast_seconds if seconds is None else seconds
        )
    return found

"""The album of cats, which a player earns by learning and by turning up.

An award dates from the answer that earned it, whenever it is first read. So storing an answer works nothing
out: `keep_up`, or a reader who comes first, goes through the days that have not been judged, and stores what
they earned for good.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain, pairwise
from random import Random

from django.db import OperationalError, transaction
from django.db.models import Exists, OuterRef, Sum

from accounts import players
from accounts.errors import Refusal
from accounts.models import TARGETS, Player
from games.progress import estimates, teaching
from games.progress.facts import GRID_FAMILIES, facts_up_to
from games.progress.mastery import KNOWN, Mastery
from games.progress.models import Award, Day
from games.progress.needs import family_of, needs_of

DAYS = (3, 7, 14, 30)
LEARNED = (*(f"family_{family}" for family in GRID_FAMILIES), *(f"target_{total}" for total in TARGETS))
CODES = (*(f"days_{count}" for count in DAYS), *LEARNED)
# Knowledge is judged before it can fall: at a break, and at a miss that follows so many right answers.
BREAK, RIGHT_ANSWERS = timedelta(minutes=5), 10


def of_player(player: Player) -> list[Award]:
    """Returns a player's awards, oldest first. It succeeds even if the new ones cannot be stored."""
    stored = {award.code: award for award in Award.objects.filter(player=player)}
    days = Day.objects.filter(player=player, answers__gt=0).order_by("date")
    began = list(days.values_list("began_at", flat=True)[: DAYS[-1]])
    earned = {f"days_{count}": began[count - 1] for count in DAYS if count <= len(began)}
    unjudged = list(days.filter(judged=False).only("began_at", "answers"))
    if unjudged and not stored.keys() >= set(LEARNED):
        for mastery, at in _peaks(player.id, min(day.began_at for day in unjudged)):
            earned = dict.fromkeys(_learned(mastery, {*stored, *earned}), at) | earned
    new = [Award(player=player, code=code, earned_at=at) for code, at in earned.items() if code not in stored]
    if new or unjudged:
        with suppress(Refusal, OperationalError), transaction.atomic():
            players.lock(player)
            Award.objects.bulk_create(new, ignore_conflicts=True)
            judged = Day.objects.filter(pk__in=[day.pk for day in unjudged])
            # An answer that has arrived meanwhile is still to be judged.
            if judged.aggregate(sum=Sum("answers"))["sum"] == sum(day.answers for day in unjudged):
                judged.update(judged=True)
    return sorted([*stored.values(), *new], key=lambda award: (award.earned_at, CODES.index(award.code)))


def keep_up() -> None:
    """Refreshes everyone's estimates and judges their new days, so that readers find little left to do."""
    days = Day.objects.filter(player=OuterRef("pk"))
    player_ids = list(Player.objects.filter(Exists(days)).values_list("pk", flat=True))
    # Several servers then share the work.
    Random().shuffle(player_ids)
    estimates.refresh(player_ids)
    unjudged = set(
        Day.objects.filter(judged=False, answers__gt=0).values_list("player", flat=True).distinct()
    )
    for player_id in filter(unjudged.__contains__, player_ids):
        of_player(Player(pk=player_id))


def _peaks(player_id: str, since: datetime) -> Iterator[tuple[Mastery, datetime]]:
    """Goes through a player's answers since a moment, and yields their mastery wherever it is judged."""
    record, rows = estimates.history(player_id, since)
    record.mastery.teaching, right = teaching.of([player_id])[player_id]._replace(fast_seconds=0), 0
    for row, following in pairwise(chain(rows, [None])):
        assert row
        record.take(row._replace(offline_id=""))
        right += row.correct and row.at >= since
        if row.at >= since and (
            following is None
            or (right and following.at - row.at > BREAK)
            or (right >= RIGHT_ANSWERS and not following.correct)
        ):
            right, record.mastery.now = 0, row.at.timestamp()
            yield record.mastery, row.at


def _learned(mastery: Mastery, held: set[str]) -> Iterator[str]:
    """Yields the awards, other than those held, that a mastery earns. Speed counts for none."""
    families = [family for family in GRID_FAMILIES if f"family_{family}" not in held]
    needs = needs_of(mastery) if families else []
    for family in families:
        cell = family_of(mastery, family, needs)
        if cell.state in KNOWN and not cell.provisional:
            yield f"family_{family}"
    for total in TARGETS:
        if f"target_{total}" not in held and all(map(mastery.is_secure, facts_up_to(total))):
            yield f"target_{total}"

"""Answers that were given away from the server, and sent later."""

import math
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import players
from accounts.errors import Invalid, Refusal
from accounts.models import Player
from games.engine.cards import value_of
from games.progress import estimates
from games.progress.models.evidence import Answer

MOST_AT_ONCE, MOST_A_DAY = 500, 2000
OLDEST = timedelta(days=366)
DAY = timedelta(days=1)


@transaction.atomic
def record(player: Player, given: Sequence[Mapping[str, Any]]) -> int:
    """Store all the answers whose ids are new, or none. Returns how many they are."""
    players.lock(player)
    now = timezone.now()
    sent = player.answers.filter(received_at__isnull=False)
    seen = set(
        sent.filter(offline_id__in=[entry["id"] for entry in given]).values_list("offline_id", flat=True)
    )
    new = []
    for index, entry in enumerate(given):
        if entry["id"] in seen:
            continue
        seen.add(entry["id"])
        at = min(entry.get("answered_at", now), now)
        if at < now - OLDEST:
            raise Invalid(f"answers[{index}].answered_at", "too_old")
        new.append(
            Answer(
                player=player,
                offline_id=entry["id"],
                received_at=now,
                card=entry["card"],
                total=entry.get("total"),
                correct=entry.get("total") == value_of(entry["card"]),
                elapsed_ms=entry.get("elapsed_ms"),
                at=at,
            )
        )
    if not new:
        return 0
    # The answer that must be a day old before these fit.
    newest_first = sent.order_by("-received_at").values_list("received_at", flat=True)
    for blocking in newest_first.filter(received_at__gt=now - DAY)[MOST_A_DAY - len(new) :][:1]:
        assert blocking
        wait = math.ceil((blocking + DAY - now).total_seconds())
        raise Refusal("too_many_answers", limit=MOST_A_DAY, retry_after=wait)
    Answer.objects.bulk_create(new)
    estimates.add(min(new, key=lambda answer: answer.at))
    return len(new)

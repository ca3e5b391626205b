"""Notices when the clock jumps, and holds erasure after a jump ahead until the service has run for a day.

A long stop looks the same as a jump, and is treated as one.
"""

import logging
import math
import time
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from accounts.models import JUMP, Attempts, ClockWatch, Notice, OwnerCode, PasswordReset, Player, Token
from accounts.schools.models import Pupil, School, SchoolClass
from addicat_service.models import Installation
from games.models import Decline, Game, Report, Seat, Webhook
from games.play.access import unfinished_games
from games.play.deadlines import DISTANT

HOLD_SECONDS = 24 * 3600
LOOK_EVERY_SECONDS = 60
REMIND_EVERY_SECONDS = 3600

logger = logging.getLogger(__name__)


class Watcher:
    """Looks at the clock for one worker: every minute, and as soon as it moves by more than that."""

    def __init__(self) -> None:
        self._looked = time.monotonic()
        self._seen_at = datetime.min.replace(tzinfo=UTC)  # So the first tick looks.
        self._reminded = -math.inf

    def tick(self) -> None:
        ticks = time.monotonic()
        running, moved = ticks - self._looked, abs(timezone.now() - self._seen_at).total_seconds()
        if max(running, moved) < LOOK_EVERY_SECONDS:
            return
        # A longer pause between two ticks is a computer that slept.
        watch = look(min(running, 2 * LOOK_EVERY_SECONDS))
        self._looked, self._seen_at = ticks, watch.seen_at
        if not watch.held_at:
            self._reminded = -math.inf
        elif ticks - self._reminded >= REMIND_EVERY_SECONDS:
            self._reminded = ticks
            logger.warning("%s", describe_hold(watch))


def begin() -> None:
    """Makes the `ClockWatch` row if there is none, dated at the database's last sign of use."""
    if not ClockWatch.objects.exists():
        signs = [
            *Player.objects.aggregate(Max("last_seen_at")).values(),
            *Token.objects.aggregate(Max("created_at"), Max("last_used_at")).values(),
            *Game.objects.aggregate(Max("active_at")).values(),
        ]
        last_use = max(filter(None, signs), default=timezone.now())
        ClockWatch.objects.get_or_create(pk=1, defaults={"seen_at": last_use})


@transaction.atomic
def look(running_seconds: float = LOOK_EVERY_SECONDS, *, trust: bool = False) -> ClockWatch:
    """Notes what the clock shows, and begins or ends a hold on erasure.

    With `trust`, the operator vouches for the clock, which ends a hold.

    Of the caller's `running_seconds`, only those since anyone's last look count, so no time counts twice.
    """
    watch, _ = ClockWatch.objects.select_for_update().get_or_create(
        pk=1, defaults={"seen_at": timezone.now()}
    )
    now, was_held = timezone.now(), watch.held_at
    gap = now - watch.seen_at
    if gap > JUMP:
        _jumped_ahead(watch, now)
    elif gap < -JUMP:
        _jumped_back(watch, now)
    elif watch.held_at:
        watch.run_seconds += max(0, min(running_seconds, gap.total_seconds()))
    if watch.left_at and now >= watch.left_at:
        watch.left_at = watch.behind_from = watch.behind_until = None
    elif watch.left_at:
        watch.behind_from = min(watch.behind_from or now, now)
        watch.behind_until = max(watch.behind_until or now, now)
    if watch.held_at and (trust or watch.run_seconds >= HOLD_SECONDS or now - watch.held_at <= JUMP):
        watch.held_at = None
    if was_held and not watch.held_at:
        # The games that the hold has spared are due now, and not within the hour.
        Game.objects.filter(deadline__range=(now, now + DISTANT)).update(deadline=now)
        logger.warning("Erasure is no longer held. The clock shows %s.", _shown(now))
    watch.seen_at = now
    watch.save()
    return watch


def describe_hold(watch: ClockWatch) -> str:
    assert watch.held_at
    hours = math.ceil((HOLD_SECONDS - watch.run_seconds) / 3600)
    return (
        f"Erasure is held: the clock went from {_shown(watch.held_at)} to {_shown(watch.seen_at)},"
        " by a jump or while the service was stopped. Pupils, classes, guests, idle games and expired records"
        f" that fell due in between are kept for {hours} more {'hour' if hours == 1 else 'hours'} of running."
        " If the clock is wrong, put it right. If it is right, wait, or run `addicat tidy --trust-clock`."
    )


def _jumped_ahead(watch: ClockWatch, now: datetime) -> None:
    before = watch.held_at or watch.seen_at
    if watch.left_at and watch.behind_from and watch.behind_until and now >= watch.left_at - JUMP:
        # The clock is back from the past. Nobody looked just before or after the times that were noted.
        _redate(watch.behind_from - JUMP, min(watch.behind_until + JUMP, now), now)
        before = watch.left_at
        watch.left_at = watch.behind_from = watch.behind_until = None
    watch.held_at, watch.run_seconds = before, 0


def _jumped_back(watch: ClockWatch, now: datetime) -> None:
    logger.warning("The clock went back from %s to %s.", _shown(watch.seen_at), _shown(now))
    _bring_timers_back(watch.seen_at - now, now)
    before = watch.held_at or watch.seen_at
    if now < before - JUMP:
        watch.left_at = max(watch.left_at or before, before)
    elif not watch.left_at:
        # Only a jump ahead that is undone shows that dates in the future are the wrong ones.
        _redate(now, watch.seen_at + JUMP, now)
    watch.run_seconds = 0


def _shown(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"


def _redate(start: datetime, end: datetime, now: datetime) -> None:
    """Moves to `now` the dates between `start` and `end` from which erasure and abandonment are counted."""
    dates: list[tuple[QuerySet, str]] = [
        (Player.objects.filter(type=Player.Type.GUEST), "last_seen_at"),
        (Pupil.objects.all(), "inactive_since"),
        (SchoolClass.objects.all(), "archived_at"),
        (School.objects.all(), "grace_from"),
        (Installation.objects.all(), "grace_from"),
        (Report.objects.all(), "created_at"),
        (unfinished_games(), "active_at"),
        (unfinished_games().filter(status=Game.Status.WAITING), "created_at"),
    ]
    for rows, field in dates:
        rows.filter(**{f"{field}__range": (start, end)}).update(**{field: now})


def _bring_timers_back(jump: timedelta, now: datetime) -> None:
    """Moves lock-outs, codes and games' clocks back with a clock that has gone back by `jump`.

    None of them runs for a week, so one that is further off than that was set before the jump.
    """
    seats = Seat.objects.filter(game__in=unfinished_games())
    expiring = Attempts, Decline, Notice, OwnerCode, PasswordReset
    timers: list[tuple[QuerySet, str]] = [
        *((model.objects.all(), "expires_at") for model in expiring),
        (Token.objects.filter(player__type=Player.Type.PUPIL), "expires_at"),
        (Token.objects.all(), "confirmed_until"),
        (SchoolClass.objects.all(), "failures_until"),
        (Webhook.objects.all(), "due_at"),
        (unfinished_games(), "turn_deadline"),
        (unfinished_games(), "ends_at"),
        (seats, "held_until"),
        (seats, "heard_at"),
    ]
    for rows, field in timers:
        rows.filter(**{f"{field}__gt": now + JUMP}).update(**{field: F(field) - jump})
    # Settling a game that is not yet due works out its deadline again.
    Game.objects.filter(deadline__gt=now).update(deadline=now)

"""Settles overdue games and erases what is past its time. Any number of servers may do it at once."""

import logging
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from accounts import players
from accounts.errors import Refusal
from accounts.models import Attempts, Notice, OwnerCode, PasswordReset, Player, Token
from accounts.oidc.models import SpentNonce
from accounts.schools import classes
from accounts.schools.models import GRACE, HomeCode, Invitation, Pupil, School, SchoolClass
from addicat_service.db.sqlite import scrubbing
from addicat_service.models import IdempotencyKey, Installation
from addicat_service.privacy import clock_watch
from addicat_service.privacy.erasure import delete_unreachable, erase_player, erase_pupils, finish_erasures
from games.leaderboards import standings
from games.models import Decline, Game, Webhook
from games.play import clocks
from games.progress import tables
from games.progress.models import Practice
from games.safety import blocks, player_reports

# Until then, an app that is opened again hears `token_expired` and not `invalid_token`.
EXPIRED_TOKENS_KEPT = timedelta(days=7)
GUESTS_AT_A_TIME = 1000
GUESTS_ERASED = "Idle guests erased"
UNSENT_WEBHOOKS_KEPT = timedelta(days=7)

logger = logging.getLogger(__name__)


def tidy() -> Counter[str]:
    """Erases what is past its time, and counts it by kind. What fell due in a jump of the clock is held."""
    watch = clock_watch.look()
    now = watch.held_at or watch.seen_at
    done = Counter({"Expired records deleted": _drop_expired(now)})
    # Notices only wake waiting requests, so they are deleted even during a hold.
    Notice.objects.filter(expires_at__lte=watch.seen_at).delete()
    standings.drop_past_periods(now.date())
    finish_erasures()
    done[GUESTS_ERASED] = 0 if _guests_have_grace(now) else _erase_idle_guests(now)
    _end_stranded_tables()
    blocks.part_all()
    done.update(_purge_schools(now))
    done["Expired records deleted"] += delete_unreachable()
    scrubbing.empty_log()
    return done


def catch_up() -> Counter[str]:
    """Does everything that is due, of which a server does a batch at a time, and counts it by kind."""
    overdue = Game.objects.filter(deadline__lte=timezone.now())
    left = at_first = overdue.count()
    while left:
        clocks.settle_overdue()
        before, left = left, overdue.count()
        if left >= before:  # A server has the rest locked.
            break
    done = Counter({"Overdue games checked": max(0, at_first - left)})
    while True:
        batch = tidy()
        done.update(batch)
        if batch[GUESTS_ERASED] < GUESTS_AT_A_TIME:
            return done


def _drop_expired(now: datetime) -> int:
    codes = OwnerCode, PasswordReset, Invitation, HomeCode, SpentNonce
    expiring: tuple[Any, ...] = (*codes, IdempotencyKey, Attempts, Decline, Practice)
    expired = [
        Token.objects.filter(expires_at__lte=now - EXPIRED_TOKENS_KEPT),
        *(model.objects.filter(expires_at__lte=now) for model in expiring),
        # Webhooks for a receiver that the operator has since turned off.
        Webhook.objects.filter(due_at__lte=now - UNSENT_WEBHOOKS_KEPT),
    ]
    return sum(rows.delete()[0] for rows in expired) + player_reports.drop_old(now)


def _end_stranded_tables() -> None:
    """Ends the tables that outlived their class, before the purge resigns their pupils."""
    for game_id in tables.ids_of(tables.stranded()):
        try:
            tables.end([game_id])
        except Exception:  # One damaged game must not hold up retention.
            logger.exception("Game %s could not be ended", game_id)


def _purge_schools(now: datetime) -> Counter[str]:
    """Erases the pupils and classes that have been out of use for longer than their school keeps them."""
    done: Counter[str] = Counter()
    for days in School.objects.values_list("retention_days", flat=True).distinct():
        since = now - timedelta(days=days)
        schools = School.objects.filter(retention_days=days).exclude(grace_from__gt=now - GRACE)
        pupils = Pupil.objects.filter(school__in=schools, inactive_since__lte=since)
        archived = SchoolClass.objects.filter(school__in=schools, archived_at__lte=since)
        for school_id in set(pupils.values_list("school", flat=True)):
            with suppress(Refusal):  # The whole school has just been erased.
                done["Inactive pupils erased"] += erase_pupils(None, school_id, pupils)
        for school_class in archived:
            with suppress(Refusal), classes.changing(school_class.school_id):
                if archived.filter(pk=school_class.pk).exists():
                    classes.delete(None, school_class)
                    done["Archived classes deleted"] += 1
    return done


def _guests_have_grace(now: datetime) -> bool:
    """Notes the setting for idle guests, and says whether it was lowered too recently to erase any."""
    known, _ = Installation.objects.get_or_create(pk=1)
    if known.idle_guest_days != settings.ADDICAT_IDLE_GUEST_DAYS:
        if known.idle_guest_days > settings.ADDICAT_IDLE_GUEST_DAYS:
            known.grace_from = timezone.now()
        known.idle_guest_days = settings.ADDICAT_IDLE_GUEST_DAYS
        known.save(update_fields=["idle_guest_days", "grace_from"])
    return bool(known.grace_from and known.grace_from > now - GRACE)


def _erase_idle_guests(now: datetime) -> int:
    erased = 0
    idle_since = now - timedelta(days=settings.ADDICAT_IDLE_GUEST_DAYS) - players.VISIT_PRECISION
    idle = Player.objects.filter(type=Player.Type.GUEST, erased_at=None, last_seen_at__lte=idle_since)
    for player_id in idle.values_list("pk", flat=True)[:GUESTS_AT_A_TIME]:
        # Asked again, as the guest may have come back while others were being erased.
        if guest := idle.filter(pk=player_id).first():
            with suppress(Refusal):  # They have just been erased or adopted.
                erase_player(guest)
                erased += 1
    return erased

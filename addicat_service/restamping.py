"""Corrects the stored times that a wrong clock would make end too soon, or last too long."""

from datetime import datetime, timedelta

from django.db.models import F, QuerySet

from accounts.models import Attempts, Notice, OwnerCode, PasswordReset, Player, Token
from accounts.schools.models import Pupil, School, SchoolClass
from accounts.trusted_time import JUMP
from addicat_service.models import Installation
from games.deadlines import DISTANT
from games.models import Decline, Game, Report, Seat, Webhook


def redate(start: datetime, end: datetime, now: datetime) -> None:
    """Moves to `now` the dates between `start` and `end` from which erasure and abandonment are counted."""
    dates: list[tuple[QuerySet, str]] = [
        (Player.objects.filter(type=Player.Type.GUEST), "last_seen_at"),
        (Pupil.objects.all(), "inactive_since"),
        (SchoolClass.objects.all(), "archived_at"),
        (School.objects.all(), "grace_from"),
        (Installation.objects.all(), "grace_from"),
        (Report.objects.all(), "created_at"),
        (_unfinished_games(), "active_at"),
        (_unfinished_games().filter(status=Game.Status.WAITING), "created_at"),
    ]
    for rows, field in dates:
        rows.filter(**{f"{field}__range": (start, end)}).update(**{field: now})


def bring_timers_back(jump: timedelta, now: datetime) -> None:
    """Moves lock-outs, codes and games' clocks back with a clock that has gone back by `jump`.

    None of them runs for a week, so one that is further off than that was set before the jump.
    """
    seats = Seat.objects.filter(game__in=_unfinished_games())
    timers: list[tuple[QuerySet, str]] = [
        *(
            (model.objects.all(), "expires_at")
            for model in (Attempts, Decline, Notice, OwnerCode, PasswordReset)
        ),
        (Token.objects.filter(player__type=Player.Type.PUPIL), "expires_at"),
        (Token.objects.all(), "confirmed_until"),
        (SchoolClass.objects.all(), "failures_until"),
        (Webhook.objects.all(), "due_at"),
        (_unfinished_games(), "turn_deadline"),
        (_unfinished_games(), "ends_at"),
        (seats, "held_until"),
        (seats, "heard_at"),
    ]
    for rows, field in timers:
        rows.filter(**{f"{field}__gt": now + JUMP}).update(**{field: F(field) - jump})
    # Settling a game that is not yet due works out its deadline again.
    Game.objects.filter(deadline__gt=now).update(deadline=now)


def wake_spared_games(now: datetime) -> None:
    """Makes the games that a hold has spared due now, and not within the hour."""
    Game.objects.filter(deadline__range=(now, now + DISTANT)).update(deadline=now)


def _unfinished_games() -> QuerySet[Game]:
    # Only they have a deadline, and it has an index.
    return Game.objects.filter(deadline__isnull=False)

"""Limits on guessing and on what a day may store. They count in the database, so all servers share them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Case, F, QuerySet, Value, When
from django.utils import timezone

from accounts.codes import keyed_digest
from accounts.errors import Refusal
from accounts.models import Attempts


def check_day(rows: QuerySet[Any], dated_by: str, most: int, new: int = 1, code: str = "daily_limit") -> None:
    """Refuses `new` more rows if that would make over `most` within a day, and says when they will fit."""
    since = timezone.now() - timedelta(days=1)
    newest_first = rows.filter(**{f"{dated_by}__gt": since}).order_by(f"-{dated_by}")
    for blocking in newest_first.values_list(dated_by, flat=True)[most - new :][:1]:
        raise Refusal(code, limit=most, retry_after=math.ceil((blocking - since).total_seconds()))


@dataclass(frozen=True)
class Limit:
    """A limit of `most` failures for one subject, such as a username, within `window` of the first."""

    name: str
    most: int
    window: timedelta

    @contextmanager
    def guard(self, subject: str, failure: str) -> Iterator[None]:
        """Refuse a subject that has used up its tries, and count a refusal whose code is `failure`."""
        self.check(subject)
        try:
            yield
        except Refusal as refusal:
            if refusal.code == failure:
                self.count(subject)
            raise

    def check(self, subject: str) -> None:
        """Refuses a subject that has used up its tries."""
        if not settings.ADDICAT_RATE_LIMITS:
            return
        now = timezone.now()
        spent = Attempts.objects.filter(
            key=self._key(subject), count__gte=self.most, expires_at__gt=now
        ).first()
        if spent:
            raise Refusal("rate_limited", retry_after=math.ceil((spent.expires_at - now).total_seconds()))

    def count(self, subject: str) -> None:
        """Counts one failure, and starts a new window if the last has ended."""
        key, now = self._key(subject), timezone.now()
        Attempts.objects.bulk_create([Attempts(key=key, expires_at=now)], ignore_conflicts=True)
        Attempts.objects.filter(key=key).update(
            count=Case(When(expires_at__gt=now, count__gt=0, then=F("count") + 1), default=1),
            expires_at=Case(
                When(expires_at__gt=now, count__gt=0, then="expires_at"), default=Value(now + self.window)
            ),
        )

    def clear(self, subject: str) -> None:
        Attempts.objects.filter(key=self._key(subject)).delete()

    def _key(self, subject: str) -> str:
        return keyed_digest(self.name, subject)


SIGN_INS = Limit("sign-ins of an account", 10, timedelta(minutes=15))
OPERATOR_SIGN_INS = Limit("sign-ins of an operator", 10, timedelta(minutes=15))
OPERATOR_SIGN_INS_OF_ADDRESS = Limit("operators' sign-ins from an address", 50, timedelta(minutes=15))
RESET_MAILS = Limit("reset mails to an account", 3, timedelta(hours=1))
CODE_MAILS = Limit("code mails for an account", 5, timedelta(hours=1))
CODE_MAILS_TO_ADDRESS = Limit("code mails to an address", 10, timedelta(hours=1))
OWNER_CODES = Limit("an account's tries at a code", 10, timedelta(minutes=15))
# A whole school's typing mistakes stay far below the address's limit. The player's limit keeps one player
# from using that up.
CODES_OF_ADDRESS = Limit("codes from an address", 500, timedelta(minutes=10))
CODES_OF_PLAYER = Limit("codes from a player", 30, timedelta(minutes=10))

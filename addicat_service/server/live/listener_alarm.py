"""Finds out whether a worker's listener hears PostgreSQL, and raises the alarm while it does not."""

import logging
import secrets
from collections.abc import Callable

from django.db import Error, connection

from accounts import notices
from addicat_service.operations import health
from addicat_service.operations.logs import Reminder

PROBE = "?"
PROBE_SECONDS = 1.0
# Probes are counted, and not seconds, so that a stalled process or database is not taken for a deaf one.
MOST_MISSED = 8

logger = logging.getLogger(__name__)


class Hearing:
    """Counts the probes that the listener misses, less those that it hears.

    A pooled listener hears itself, and others now and then. So probes go by the requests' connections, and
    the alarm ends only when the count is back at zero.
    """

    def __init__(self, report_deaf: Callable[[bool], object]) -> None:
        self.probe = PROBE + secrets.token_hex(8)
        self._report_deaf = report_deaf
        self._heard, self._missed, self._reminder = True, 0, Reminder()

    def heard(self) -> None:
        self._heard = True

    def check(self) -> bool:
        """Sends one more probe, and says whether the listener is deaf."""
        heard, self._heard = self._heard, False
        try:
            with connection.cursor() as cursor:
                cursor.execute(notices.NOTIFY, [self.probe])
        except Error:
            return False  # A database that is away is reported by everything else that needs it.
        self._missed = max(self._missed - 1, 0) if heard else min(self._missed + 1, MOST_MISSED)
        deaf = self._missed > 0 if health.listener_is_deaf else self._missed == MOST_MISSED
        if deaf and self._reminder.is_due():
            logger.error(health.DEAF)
        elif health.listener_is_deaf and not deaf:
            self._reminder = Reminder()
            logger.warning("The listener hears PostgreSQL again.")
        health.listener_is_deaf = deaf
        self._report_deaf(deaf)
        return deaf

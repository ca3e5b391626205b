"""Sends queued webhooks to the operator's receiver, signed as Standard Webhooks, at least once each."""

import base64
import hmac
import logging
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import timedelta
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from django.conf import settings
from django.db import close_old_connections, transaction
from django.db.models import Max
from django.utils import timezone

from accounts.models import ClockWatch
from addicat_service.api.core.json import dumps
from addicat_service.operations.logs import Reminder
from games.models import Webhook

EVERY_SECONDS = 0.5
AT_ONCE = 8
TIMEOUT_SECONDS = 10
# A webhook that a worker took is due again after this, in case the worker dies.
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 10)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=3), timedelta(hours=1)
LIFETIME = timedelta(days=3)
MOST_QUEUED = 100_000

logger = logging.getLogger(__name__)


class Sender:
    """Delivers the queued webhooks, and retries those that fail.

    `count` is told of each outcome, `delivered`, `failed` or `dropped`, and of how many had it.
    """

    def __init__(self, count: Callable[[str, int], None], stopping: threading.Event) -> None:
        self._count, self._stopping = count, stopping
        self._reminder = Reminder()

    def send_due(self) -> None:
        """Sends the webhooks that are due, a batch at a time, until none is left or a whole batch fails."""
        while not self._stopping.is_set() and (taken := self._take()):
            close_old_connections()  # A slow receiver holds no database connection.
            with ThreadPoolExecutor(len(taken), thread_name_prefix="webhook") as pool:
                failures = list(pool.map(_post, taken))
            self._settle(taken, failures)
            if all(failures):
                return

    def _take(self) -> list[Webhook]:
        now = timezone.now()
        due = Webhook.objects.filter(due_at__lte=now)
        if not due.exists():
            return []
        with transaction.atomic():
            newest = Webhook.objects.aggregate(newest=Max("pk", default=0))["newest"]
            self._drop(Webhook.objects.filter(pk__lte=newest - MOST_QUEUED).delete()[0])
            # New ones go before retries, since a late "your turn" is worth little.
            taken = list(due.select_for_update(skip_locked=True).order_by("-due_at")[:AT_ONCE])
            Webhook.objects.filter(pk__in=[each.pk for each in taken]).update(due_at=now + LEASE)
        return taken

    @transaction.atomic
    def _settle(self, taken: list[Webhook], failures: list[str]) -> None:
        now = timezone.now()
        # Oldest first, as another worker drops them, or each could wait for the other.
        for webhook, failure in sorted(zip(taken, failures, strict=True), key=lambda pair: pair[0].pk):
            stored = Webhook.objects.filter(pk=webhook.pk)
            self._count("failed" if failure else "delivered", 1)
            if not failure:
                stored.delete()
            elif now - webhook.created_at >= LIFETIME and ClockWatch.trusted(now) == now:
                self._drop(stored.delete()[0])
            else:
                pause = min(FIRST_PAUSE * 2 ** min(webhook.tries, 20), LONGEST_PAUSE)
                stored.update(tries=webhook.tries + 1, due_at=now + pause)
        if any(failures) and self._reminder.is_due():
            logger.warning("A webhook failed (%s), and will be tried again", next(filter(None, failures)))

    def _drop(self, count: int) -> None:
        if count:
            self._count("dropped", count)


def _post(webhook: Webhook) -> str:
    """Posts one webhook, and returns why that failed, or "" if it did not. A redirect is a failure."""
    url = urlsplit(settings.ADDICAT_WEBHOOK_URL)
    body = dumps({"type": webhook.type, "timestamp": webhook.created_at, "data": webhook.data})
    kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
    with closing(kind(url.netloc, timeout=TIMEOUT_SECONDS)) as connection:
        # The connection's own timeout starts again with each byte, so a dripping receiver could outlast it.
        alarm = threading.Timer(TIMEOUT_SECONDS, _cut, [connection])
        alarm.daemon = True
        alarm.start()
        try:
            target = (url.path or "/") + (f"?{url.query}" if url.query else "")
            connection.request("POST", target, body, _headers(webhook, body))
            status = connection.getresponse().status
        except (OSError, HTTPException) as error:
            return type(error).__name__
        finally:
            alarm.cancel()
    return "" if 200 <= status < 300 else f"status {status}"


def _headers(webhook: Webhook, body: bytes) -> dict[str, str]:
    message_id, sent_at = f"msg_{webhook.key}", str(int(time.time()))
    signature = hmac.digest(
        settings.ADDICAT_WEBHOOK_KEY, f"{message_id}.{sent_at}.".encode() + body, "sha256"
    )
    return {
        "Content-Type": "application/json",
        "User-Agent": "addicat",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def _cut(connection: HTTPConnection) -> None:
    with suppress(OSError):
        if line := connection.sock:
            line.shutdown(socket.SHUT_RDWR)

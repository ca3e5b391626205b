"""Sends queued webhooks to the operator's receiver, signed as Standard Webhooks, at least once each."""

import asyncio
import base64
import hmac
import logging
import ssl
import threading
import time
from datetime import timedelta
from functools import cache

import httpx
from django.conf import settings
from django.db import close_old_connections, transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from accounts.models import ClockWatch
from addicat_service.api.core.json import dumps
from addicat_service.operations import metrics
from addicat_service.operations.logs import Reminder
from games.models import Webhook

AT_ONCE = 8
TIMEOUT_SECONDS = 10
# A webhook that a worker took is due again after this, in case the worker dies.
LEASE = timedelta(seconds=TIMEOUT_SECONDS + 10)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=3), timedelta(hours=1)
LIFETIME = timedelta(days=3)
MOST_QUEUED = 100_000

logger = logging.getLogger(__name__)
_reminder = Reminder()
# The system's own certificates, among which an operator can put a private one.
_tls = cache(ssl.create_default_context)


def send_due(stopping: threading.Event) -> None:
    """Sends the webhooks that are due, a batch at a time, until none is left or a whole batch fails."""
    while not stopping.is_set() and (taken := _take()):
        close_old_connections()  # A slow receiver holds no database connection.
        failures = asyncio.run(_post_all(taken))
        _settle(taken, failures)
        if all(failures):
            return


def _take() -> list[Webhook]:
    now = timezone.now()
    due = Webhook.objects.filter(due_at__lte=now)
    if not due.exists():
        return []
    with transaction.atomic():
        newest = Webhook.objects.aggregate(newest=Max("pk", default=0))["newest"]
        _drop(Webhook.objects.filter(pk__lte=newest - MOST_QUEUED))
        # New ones go before retries, since a late "your turn" is worth little.
        taken = list(due.select_for_update(skip_locked=True).order_by("-due_at")[:AT_ONCE])
        Webhook.objects.filter(pk__in=[each.pk for each in taken]).update(due_at=now + LEASE)
    return taken


@transaction.atomic
def _settle(taken: list[Webhook], failures: list[str]) -> None:
    now = timezone.now()
    # Oldest first, as another worker drops them, or each could wait for the other.
    for webhook, failure in sorted(zip(taken, failures, strict=True), key=lambda pair: pair[0].pk):
        stored = Webhook.objects.filter(pk=webhook.pk)
        metrics.webhooks.labels("failed" if failure else "delivered").inc()
        if not failure:
            stored.delete()
        elif now - webhook.created_at >= LIFETIME and ClockWatch.trusted(now) == now:
            _drop(stored)
        else:
            pause = min(FIRST_PAUSE * 2 ** min(webhook.tries, 20), LONGEST_PAUSE)
            stored.update(tries=webhook.tries + 1, due_at=now + pause)
        if failure and _reminder.is_due():
            logger.warning("A webhook failed (%s), and will be tried again", failure)


def _drop(webhooks: QuerySet[Webhook]) -> None:
    metrics.webhooks.labels("dropped").inc(webhooks.delete()[0])


async def _post_all(webhooks: list[Webhook]) -> list[str]:
    async with httpx.AsyncClient(verify=_tls(), timeout=None, trust_env=False) as client:
        return await asyncio.gather(*(_post(client, webhook) for webhook in webhooks))


async def _post(client: httpx.AsyncClient, webhook: Webhook) -> str:
    """Posts one webhook, and returns why that failed, or "" if it did not. A redirect is a failure."""
    body = dumps({"type": webhook.type, "timestamp": webhook.created_at, "data": webhook.data})
    url, headers = settings.ADDICAT_WEBHOOK_URL, _headers(webhook, body)
    posting = client.stream("POST", url, content=body, headers=headers)
    try:
        # httpx's own time limits start again with each byte, so a dripping receiver could outlast them.
        async with asyncio.timeout(TIMEOUT_SECONDS), posting as reply:
            return "" if reply.is_success else f"status {reply.status_code}"
    except (OSError, httpx.HTTPError) as error:
        return type(error).__name__


def _headers(webhook: Webhook, body: bytes) -> dict[str, str]:
    message_id, sent_at = f"msg_{webhook.key}", str(int(time.time()))
    signed = f"{message_id}.{sent_at}.".encode() + body
    signature = hmac.digest(settings.ADDICAT_WEBHOOK_KEY, signed, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "addicat",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }

"""Makes a creating request safe to repeat, by its `Idempotency-Key` header."""

from collections.abc import Callable
from datetime import timedelta

import orjson
from django.db import transaction
from django.utils import timezone

from accounts import players
from accounts.codes import digest
from accounts.errors import Invalid, Refusal
from addicat_service.api.core.operations import Route
from addicat_service.api.core.shapes import Json
from addicat_service.models import IdempotencyKey

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
LIFETIME = timedelta(days=1)


def create_once(view: Route, body: Json, create: Callable[[], str]) -> str:
    """Calls `create` and returns the new id, unless the request is a repeat, which gets the first id.

    The view then fetches that id as it would any other, so a repeat is authorised and rendered afresh.
    """
    return create_many_once(view, body, lambda: [create()])[0]


def create_many_once(view: Route, body: Json, create: Callable[[], list[str]]) -> list[str]:
    key = view.request.headers.get(HEADER)
    if not key:
        return create()
    if len(key) > LONGEST_KEY:
        raise Invalid(HEADER, "too_long", limit=LONGEST_KEY)
    request = digest(view.request.path + orjson.dumps(body, option=orjson.OPT_SORT_KEYS).decode())
    now = timezone.now()
    with transaction.atomic():
        # A copy of the request that is still running holds this lock until its key is committed.
        players.lock(view.player)
        used = IdempotencyKey.objects.filter(player=view.player, key=digest(key)).first()
        if used and used.expires_at > now:
            if used.request != request:
                raise Refusal("idempotency_key_reused")
            return list(used.created)
        if used:
            used.delete()
        created = create()
        IdempotencyKey.objects.create(
            player=view.player, key=digest(key), request=request, created=created, expires_at=now + LIFETIME
        )
        return created

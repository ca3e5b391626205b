"""Request rates, counted in this process's memory so that a flood takes no database lock."""

import ipaddress
import math
import threading
from collections import OrderedDict
from time import monotonic

from django.conf import settings
from django.http import HttpRequest
from rest_framework.request import Request

from accounts.codes import digest
from accounts.errors import Refusal

MOST_KEYS = 100_000


class Buckets:
    """A token bucket for each key. Past `MOST_KEYS` the longest unused is forgotten, and so full again."""

    def __init__(self) -> None:
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, key: str, burst: int, per_second: float) -> None:
        if not settings.ADDICAT_RATE_LIMITS:
            return
        now = monotonic()
        with self._lock:
            level, then = self._levels.pop(key, (burst, now))
            level = min(burst, level + (now - then) * per_second)
            self._levels[key] = (level - 1 if level >= 1 else level, now)
            if len(self._levels) > MOST_KEYS:
                self._levels.popitem(last=False)
        if level < 1:
            raise Refusal("rate_limited", retry_after=math.ceil((1 - level) / per_second))

    def is_empty(self, key: str, per_second: float) -> bool:
        level, then = self._levels.get(key, (1, 0))
        return level + (monotonic() - then) * per_second < 1


buckets = Buckets()
# The player's id for each Authorization header that was lately refused, by the header's digest.
_refused: dict[str, str] = {}


def count_request(player_id: str, authorization: str) -> None:
    try:
        buckets.take(player_id, settings.ADDICAT_RATE_BURST, settings.ADDICAT_RATE_PER_SECOND)
    except Refusal:
        if len(_refused) >= MOST_KEYS:
            _refused.clear()
        _refused[digest(authorization)] = player_id
        raise


def is_flooding(authorization: str) -> bool:
    """Says whether a request is sure to be refused. It needs no database, so the front can ask."""
    player_id = _refused.get(digest(authorization)) if _refused else None
    return player_id is not None and buckets.is_empty(player_id, settings.ADDICAT_RATE_PER_SECOND)


def count_arrival(request: Request, purpose: str) -> None:
    """Counts a costly request that has no token against its address, with room for a whole school."""
    buckets.take(f"{purpose} {address_of(request)}", burst=1000, per_second=1)


def address_of(request: HttpRequest) -> str:
    """Returns the caller's address, which the server has already taken from a trusted proxy's header."""
    return subscriber_of(str(request.META.get("REMOTE_ADDR", "")))


def subscriber_of(given: str) -> str:
    """Returns an IPv4 address as it is, or the network of an IPv6 one."""
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    # One subscriber has a whole /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

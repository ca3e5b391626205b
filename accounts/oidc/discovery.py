"""Fetches a provider's endpoints and signing keys, and caches them in each worker."""

import asyncio
import json
import logging
import math
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from time import monotonic
from typing import Any

import httpx
from django.db import connection
from joserfc import jwk
from joserfc.errors import JoseError

from accounts.errors import Refusal
from accounts.oidc.providers import Provider, is_loopback, is_secure

MOST_SECONDS = 5.0
MOST_BYTES = 512 * 1024
# After a request has run out of time, those queued behind it are spared the same wait.
PAUSE_SECONDS = 10
FRESH_SECONDS = 3600
# While a provider is down, its last keys still check the ID tokens that apps bring.
USABLE_SECONDS = 24 * 3600
# However many unknown keys are named, and however long it is down, a provider is asked at most this often.
RETRY_SECONDS = 10
MOST_KEYS = 100

logger = logging.getLogger(__name__)
_tls = cache(httpx.create_ssl_context)
_timed_out_at: dict[Provider, float] = {}


class Unavailable(Refusal):
    """The refusal raised when a provider gives no usable answer. A `cause` is logged for the operator."""

    def __init__(self, provider: Provider, cause: str = "") -> None:
        super().__init__("provider_unavailable", name=provider.name, retry_after=PAUSE_SECONDS)
        if cause:
            logger.warning("The sign-in provider %s failed: %s", provider.id, cause)


def _get(provider: Provider, url: str) -> dict[str, Any]:
    status, document = send(provider, "GET", url)
    if status != 200:
        raise Unavailable(provider, f"{url} answered {status}")
    return document


def send(provider: Provider, method: str, url: str, **options: Any) -> tuple[int, dict[str, Any]]:
    """Sends a request, and returns the reply's status and JSON object. Redirects are not followed."""
    if monotonic() - _timed_out_at.get(provider, -math.inf) < PAUSE_SECONDS:
        raise Unavailable(provider)
    _release_database()
    try:
        # httpx's own time limits start again with each byte, and asyncio.run would wait for a slow resolver.
        with closing(asyncio.new_event_loop()) as loop:
            try:
                status, body = loop.run_until_complete(_exchange(method, url, options))
            finally:
                loop.run_until_complete(loop.shutdown_asyncgens())
    except TimeoutError:
        _timed_out_at[provider] = monotonic()
        raise Unavailable(provider, f"{url} took more than {MOST_SECONDS:g} seconds") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise Unavailable(provider, f"{url} gave {error!r}") from None
    if len(body) > MOST_BYTES:
        raise Unavailable(provider, f"{url} sent more than {MOST_BYTES} bytes")
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise Unavailable(provider, f"{url} answered {status} with no JSON object")
    return status, document


def _release_database() -> None:
    """Gives this thread's connection back to PostgreSQL's pool, which moves need, before a long wait."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()


async def _exchange(method: str, url: str, options: dict[str, Any]) -> tuple[int, bytes]:
    headers = {"Accept": "application/json", "Accept-Encoding": "identity"}
    client = httpx.AsyncClient(headers=headers, verify=_tls(), timeout=None, trust_env=not is_loopback(url))
    body = bytearray()
    async with asyncio.timeout(MOST_SECONDS), client, client.stream(method, url, **options) as reply:
        async for chunk in reply.aiter_raw():
            body += chunk
            if len(body) > MOST_BYTES:
                break
    return reply.status_code, bytes(body)


@dataclass(frozen=True)
class Published:
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    takes_secret_in_form: bool
    keys: list[jwk.Key]
    fetched_at: float


class Directory:
    """A cache of one provider's endpoints and keys. One thread fetches them while the others wait."""

    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._lock = threading.Lock()
        self._known: Published | None = None
        self._failed_at = self._doubted_at = -math.inf

    def current(self) -> Published:
        known = self._known
        if known and monotonic() - known.fetched_at < FRESH_SECONDS:
            return known
        try:
            return self.renew(known, doubting=False)
        except Unavailable:
            if known and monotonic() - known.fetched_at < USABLE_SECONDS:
                return known
            raise

    def renew(self, known: Published | None, *, doubting: bool) -> Published:
        """Fetches them again. `doubting` is for a token that no known key signed, and may return `known`."""
        _release_database()
        with self._lock:
            if self._known and self._known is not known:
                return self._known
            if monotonic() - self._failed_at < RETRY_SECONDS:
                raise Unavailable(self._provider)
            if known and doubting:
                if monotonic() - self._doubted_at < RETRY_SECONDS:
                    return known
                self._doubted_at = monotonic()
            try:
                self._known = _fetch(self._provider)
            except Unavailable:
                self._failed_at = monotonic()
                raise
            return self._known


directory = cache(Directory)


def _fetch(provider: Provider) -> Published:
    document = _get(provider, f"{provider.issuer.rstrip('/')}/.well-known/openid-configuration")
    issuer = document.get("issuer")
    if not (isinstance(issuer, str) and provider.may_announce(issuer)):
        raise Unavailable(provider, f"it calls itself {issuer!r:.200}, not {provider.issuer}")
    for name in ("authorization_endpoint", "token_endpoint", "jwks_uri"):
        url = document.get(name, "")
        if not is_secure(url) or (is_loopback(url) and not is_loopback(provider.issuer)):
            raise Unavailable(provider, f"its {name} is not an https address")
    keys = _signing_keys(_get(provider, document["jwks_uri"]).get("keys"))
    if not keys:
        raise Unavailable(provider, "it publishes no public key for signatures")
    methods = document.get("token_endpoint_auth_methods_supported")
    return Published(
        issuer=issuer,
        authorization_endpoint=document["authorization_endpoint"],
        token_endpoint=document["token_endpoint"],
        takes_secret_in_form=isinstance(methods, list) and "client_secret_basic" not in methods,
        keys=keys,
        fetched_at=monotonic(),
    )


def _signing_keys(entries: Any) -> list[jwk.Key]:
    """Reads the public signing keys of a key set, skipping any that cannot be read."""
    keys: list[jwk.Key] = []
    for entry in entries[:MOST_KEYS] if isinstance(entries, list) else []:
        with suppress(JoseError, ValueError, TypeError, KeyError):
            if entry["kty"] != "oct" and entry.get("use", "sig") == "sig":
                keys.append(jwk.import_key(entry))
    return keys

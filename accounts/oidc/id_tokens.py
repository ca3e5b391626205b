"""Checks an ID token: its signature, its issuer, its audience, its time and its nonce.

A nonce ties an ID token to one sign-in. Nonces are signed, so only those that were used are stored.
"""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.core import signing
from django.db import IntegrityError, transaction
from django.utils import timezone
from joserfc import jwk, jws, jwt
from joserfc.errors import ClaimError, JoseError

from accounts.codes import digest, new_secret
from accounts.errors import Refusal
from accounts.oidc.discovery import Published, directory
from accounts.oidc.models import SpentNonce
from accounts.oidc.providers import Provider

# Public keys only. With `none` or a shared secret, others than the provider could sign.
ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]
ALGORITHMS += ["EdDSA", "Ed25519"]
LONGEST = 16_384
CLOCK_SKEW_SECONDS = 60
# Long enough to recover a forgotten password at the provider.
NONCE_LIFETIME = timedelta(minutes=30)
UNREADABLE = (JoseError, ValueError, TypeError, KeyError, RecursionError)

# Providers add header fields of their own.
_registry = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
_registry.max_header_length = LONGEST


@dataclass(frozen=True)
class Claims:
    """What a provider vouches for. `signed_in_at` is when it last checked the person, if it says."""

    provider: Provider
    issuer: str
    subject: str
    nonce: str
    name: str
    email: str
    email_verified: bool
    signed_in_at: float | None


def verify(provider: Provider, id_token: str, nonce: str) -> Claims:
    """Checks an ID token, which may mean asking for the provider's keys. The caller must spend the nonce."""
    check_nonce(nonce)
    signed, claims = _read(id_token)
    published = directory(provider).current()
    if not (key := _signer(signed, published)):
        published = directory(provider).renew(published, doubting=True)
        key = _signer(signed, published)
    if not key:
        raise _refusal("signature")
    issuer = provider.issuer_of(claims, published.issuer)
    # Each of Microsoft's keys says whose tokens it may sign.
    if not issuer or not provider.issuer_of(claims, str(key.get("issuer", published.issuer))):
        raise _refusal("iss")
    if not _is_for(provider, claims):
        raise _refusal("aud")
    needed: jwt.ClaimsOption = {"essential": True}
    try:
        jwt.JWTClaimsRegistry(leeway=CLOCK_SKEW_SECONDS, exp=needed, iat=needed).validate(claims)
    except ClaimError as error:
        raise _refusal(error.claim) from None
    subject, signed_in_at = claims.get("sub"), claims.get("auth_time")
    if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
        raise _refusal("sub")
    if claims.get("nonce") != nonce:
        raise _refusal("nonce")
    email = _one_line(claims.get("email"), 254)
    return Claims(
        provider=provider,
        issuer=issuer,
        subject=subject,
        nonce=nonce,
        name=_one_line(claims.get("name"), 60),
        email=email,
        email_verified=bool(email) and claims.get("email_verified") in (True, "true"),
        signed_in_at=signed_in_at if isinstance(signed_in_at, int | float) else None,
    )


def _refusal(part: str) -> Refusal:
    return Refusal("invalid_id_token", part=part)


def _read(id_token: str) -> tuple[jws.CompactSignature, dict[str, Any]]:
    try:
        signed = jws.extract_compact(id_token.encode(), registry=_registry)
        algorithm, claims = signed.headers()["alg"], json.loads(signed.payload)
    except UNREADABLE:
        raise _refusal("format") from None
    if not isinstance(claims, dict):
        raise _refusal("format")
    if algorithm not in ALGORITHMS:
        raise _refusal("alg")
    return signed, claims


def _signer(signed: jws.CompactSignature, published: Published) -> jwk.Key | None:
    """Finds the published key that signed the token, if any did."""
    key_id = signed.headers().get("kid")
    for key in published.keys:
        with suppress(*UNREADABLE):
            if key_id in (None, key.kid) and jws.validate_compact(signed, key, registry=_registry):
                return key
    return None


def _is_for(provider: Provider, claims: dict[str, Any]) -> bool:
    """Whether the token's audience includes this service.

    A token that is for others as well must have been asked for by one of our own clients.
    """
    ours = (provider.client_id, *provider.audiences)
    audiences = claims["aud"] if isinstance(claims.get("aud"), list) else [claims.get("aud")]
    trusted = [audience in ours for audience in audiences]
    return any(trusted) and (all(trusted) or claims.get("azp") in ours)


def _one_line(claim: object, longest: int) -> str:
    text = unicodedata.normalize("NFC", claim) if isinstance(claim, str) else ""
    return re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", text)[:longest].strip()


def issue_nonce(content: str = "") -> tuple[str, datetime]:
    """A new nonce, and when it runs out. `content`, which `check_nonce` gives back, must be unique."""
    return _nonce_signer().sign(content or new_secret()), timezone.now() + NONCE_LIFETIME


def check_nonce(nonce: str) -> str:
    """Returns a nonce's content, and refuses a nonce that is too old or that this service did not sign."""
    try:
        return _nonce_signer().unsign(nonce, max_age=NONCE_LIFETIME)
    except signing.BadSignature:
        raise Refusal("invalid_nonce") from None


def spend_nonce(nonce: str) -> None:
    """Records a nonce as used, and refuses one that was used before."""
    try:
        with transaction.atomic():
            # Twice as long, for servers whose clocks differ.
            SpentNonce.objects.create(digest=digest(nonce), expires_at=timezone.now() + 2 * NONCE_LIFETIME)
    except IntegrityError:
        raise Refusal("invalid_nonce") from None


def _nonce_signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="OpenID Connect nonce", sep=".")

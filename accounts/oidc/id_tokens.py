"""Checks an ID token: its signature, its issuer, its audience, its time and its nonce."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from joserfc import jwk, jws, jwt
from joserfc.errors import ClaimError, JoseError

from accounts.errors import Refusal
from accounts.oidc import nonces
from accounts.oidc.discovery import Published, directory
from accounts.oidc.providers import Provider

# Public keys only. With `none` or a shared secret, others than the provider could sign.
ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]
ALGORITHMS += ["EdDSA", "Ed25519"]
LONGEST = 16_384
CLOCK_SKEW_SECONDS = 60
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
    """Checks an ID token and returns its claims.

    It may ask the provider for its keys. The caller still has to spend the nonce.
    """
    nonces.check(nonce)
    signed, claims = _read(id_token)
    published = directory(provider).current()
    if not (key := _signer(signed, published)):
        published = directory(provider).newer_than(published)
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

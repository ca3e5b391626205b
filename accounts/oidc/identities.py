"""Uses a checked ID token to sign in, make an account, link an identity or confirm a token."""

import time
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts import players, tokens
from accounts.errors import Refusal
from accounts.models import Player, Token
from accounts.oidc import id_tokens, providers
from accounts.oidc.id_tokens import CLOCK_SKEW_SECONDS, Claims
from accounts.oidc.models import Identity


def sign_in(
    claims: Claims,
    guest: Player | None = None,
    device_name: str = "",
    protected: bool = True,
    may_create: bool = True,
) -> tuple[tokens.Session, bool]:
    """Signs in to the identity's account, and returns the session and whether the account is new.

    A new account is made out of `guest`, if one is given.
    """

    @transaction.atomic
    def attempt() -> tuple[tokens.Session, bool]:
        known = _account_of(claims)
        if not (known or may_create):
            raise Refusal("unknown_identity", name=claims.provider.name)
        account = known or _make_account(claims, guest, protected)
        id_tokens.spend_nonce(claims.nonce)
        return tokens.issue(account, device_name=device_name), not known

    try:
        return attempt()
    except IntegrityError:  # Another request has just made the account.
        return attempt()


@transaction.atomic
def link(token: Token, claims: Claims) -> Identity:
    """Gives a token's account an identity, at most one for each provider. A repeat changes nothing."""
    account = token.player
    players.lock(account)
    tokens.require_unrevoked(token)  # The device may have been signed out during the wait for the provider.
    if own := _matching(claims).filter(player=account).first():
        return own
    if account.identities.filter(provider=claims.provider.id).exists():
        raise Refusal("provider_linked", name=claims.provider.name)
    try:
        identity = _add(account, claims)
    except IntegrityError:
        raise Refusal("identity_taken", name=claims.provider.name) from None
    id_tokens.spend_nonce(claims.nonce)
    return identity


@transaction.atomic
def unlink(account: Player, provider_id: str) -> None:
    """Removes an account's identity at a provider.

    It is refused if it would leave no password, and no identity at a provider that is still listed.
    """
    players.lock(account)
    leaving = account.identities.filter(provider=provider_id)
    others = account.identities.filter(provider__in=providers.listed().keys() - {provider_id})
    has_password = Player.objects.filter(pk=account.pk).exclude(password="").exclude(username="").exists()
    if leaving.exists() and not (has_password or others.exists()):
        raise Refusal("last_sign_in_method")
    leaving.delete()
    account.codes.all().delete()  # One may have gone to the identity's address.


def confirm(token: Token, claims: Claims) -> datetime:
    """Confirms a token by one of its account's identities, and returns until when."""
    if not _matching(claims).filter(player=token.player).update(**_details(claims)):
        raise Refusal("identity_not_linked", name=claims.provider.name)
    # A session that the provider has kept open says nothing of who is at the device now.
    now = time.time()
    earliest = now - tokens.CONFIRMATION_LIFETIME.total_seconds()
    if not earliest <= (claims.signed_in_at or 0) <= now + CLOCK_SKEW_SECONDS:
        raise Refusal("invalid_id_token", part="auth_time")
    with transaction.atomic():
        id_tokens.spend_nonce(claims.nonce)
        return tokens.confirm(token)


def _matching(claims: Claims) -> QuerySet[Identity]:
    return Identity.objects.filter(issuer=claims.issuer, subject=claims.subject)


def _details(claims: Claims) -> dict[str, str | bool]:
    """What may change in an identity from one ID token to the next."""
    return {"provider": claims.provider.id, "email": claims.email, "email_verified": claims.email_verified}


def _add(account: Player, claims: Claims) -> Identity:
    return account.identities.create(issuer=claims.issuer, subject=claims.subject, **_details(claims))


def _account_of(claims: Claims) -> Player | None:
    """Finds and locks the identity's account, and updates the identity's address and provider id."""
    owners = Player.objects.filter(pk__in=_matching(claims).values("player"), erased_at=None)
    account = owners.select_for_update(no_key=True).first()
    own = _matching(claims).filter(player=account)
    # It may have been unlinked while the lock was awaited.
    return account if account and own.update(**_details(claims)) else None


def _make_account(claims: Claims, guest: Player | None, protected: bool) -> Player:
    still_a_guest = Player.objects.filter(pk=guest and guest.pk, type=Player.Type.GUEST, erased_at=None)
    account = still_a_guest.select_for_update(no_key=True).first() or Player()
    account.type = Player.Type.ACCOUNT
    account.display_name = account.display_name or claims.name
    account.protected = protected
    account.save()
    _add(account, claims)
    return account

"""Confirmations: a fresh proof that whoever holds a token is the account's owner."""

from datetime import datetime, timedelta

from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import Token

LIFETIME = timedelta(minutes=5)


def confirm(token: Token) -> datetime:
    """Mark a token as confirmed, and return until when. The caller has checked the proof."""
    until = timezone.now() + LIFETIME
    Token.objects.filter(pk=token.pk).update(confirmed_until=until)
    return until


def require_confirmed(token: Token) -> None:
    """Refuse a token that has not been confirmed in the last five minutes."""
    if not Token.objects.filter(pk=token.pk, confirmed_until__gt=timezone.now()).exists():
        raise Refusal("confirmation_required")


def require_if_protected(token: Token) -> None:
    """Refuse an unconfirmed token if its account is protected."""
    if token.player.is_protected:
        require_confirmed(token)


def require_for_changes(token: Token, email: str | None, protected: bool | None) -> None:
    """Refuse an unconfirmed change of a protected account's address or protection. None is no change."""
    if email not in (None, token.player.email) or protected is False:
        require_if_protected(token)

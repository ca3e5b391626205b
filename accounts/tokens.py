"""Issuing, checking, confirming and revoking bearer tokens."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import OperationalError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import notices
from accounts.codes import digest, new_secret
from accounts.errors import Refusal
from accounts.models import Player, Scope, Token
from accounts.plain_sql import Columns, among, run

USE_PRECISION = timedelta(hours=1)
TOKEN = Columns(Token, but=["device_name", "confirmed_until", "issued_through", "maker", "link"])
PLAYER = Columns(Player)
SELECT_TOKEN = (
    f"SELECT {TOKEN.selected}, {PLAYER.selected} FROM accounts_token"
    " JOIN accounts_player ON accounts_player.id = player_id WHERE digest = %s"
)
CONFIRMATION_LIFETIME = timedelta(minutes=5)


@dataclass(frozen=True)
class Session:
    """A newly issued token with its secret, which is not stored."""

    player: Player
    secret: str
    expires_at: datetime | None


def issue(player: Player, lifetime: timedelta | None = None, **details: Any) -> Session:
    """Makes a token. `details` are its other fields."""
    secret = new_secret()
    expires_at = timezone.now() + lifetime if lifetime else None
    token = Token.objects.create(digest=digest(secret), player=player, expires_at=expires_at, **details)
    player.at_home = token.scope == Scope.HOME
    return Session(player, secret, expires_at)


def look_up(secret: str) -> Token:
    """Returns the token that has this secret, with its player, and refuses an unknown or expired one."""
    for row in run(SELECT_TOKEN, [digest(secret)]):
        return working(TOKEN.read(row), PLAYER.read(TOKEN.after(row)))
    raise Refusal("invalid_token")


def working(token: Token, player: Player) -> Token:
    """Gives a token that was just read its player, and refuses it if it has ended."""
    token.player, player.at_home = player, token.scope == Scope.HOME
    if player.erased_at:  # It was issued at the very moment of the erasure.
        raise Refusal("invalid_token")
    if token.expires_at and token.expires_at <= timezone.now():
        raise Refusal("token_expired")
    return token


def still_valid(digests: Collection[str]) -> set[str]:
    """Returns those of the digests whose tokens are neither revoked nor expired."""
    condition, values = among(digests)
    rows = run(
        f"SELECT digest FROM accounts_token WHERE digest {condition}"
        " AND (expires_at IS NULL OR expires_at > %s)",
        [values, connection.ops.adapt_datetimefield_value(timezone.now())],
    )
    return {found for (found,) in rows}


def require_unrevoked(token: Token) -> None:
    """Refuse a token that was revoked after the request began. Call it under its player's lock."""
    if not Token.objects.filter(pk=token.pk).exists():
        raise Refusal("invalid_token")


def last_use(token: Token) -> datetime:
    return token.last_used_at or token.created_at


def note_use(token: Token) -> None:
    """Record that a token is in use, at most once an hour. A pupil's at school is in no list."""
    now = timezone.now()
    is_first_of_a_key = token.player.type == Player.Type.KEY and not token.last_used_at
    is_listed = token.scope or token.player.type != Player.Type.PUPIL
    if is_first_of_a_key or (is_listed and now - last_use(token) > USE_PRECISION):
        with suppress(OperationalError):  # A full disk must not stop a read.
            Token.objects.filter(pk=token.pk).update(last_used_at=now)


def of_family(player: Player) -> QuerySet[Token]:
    """The working tokens of a player and of their children, and the home tokens of their links."""
    family = [player.pk, *player.children.values_list("pk", flat=True)]
    links = list(player.home_links.values_list("pk", flat=True))
    return Token.objects.filter(Q(player__in=family) | Q(link__in=links)).exclude(
        expires_at__lte=timezone.now()
    )


def revoke(ending: QuerySet[Token]) -> None:
    """Delete tokens, and wake the polls and streams that wait with them, which then end."""
    player_ids = set(ending.values_list("player", flat=True))
    ending.delete()
    notices.tell(player_ids)


def revoke_others(token: Token) -> None:
    """Revoke a family's tokens, but for this one and the children's that it asked for."""
    revoke(of_family(token.player).exclude(Q(pk=token.pk) | Q(issued_through=token.pk)))


def confirm(token: Token) -> datetime:
    """Mark a token as confirmed, and return until when. The caller has checked the proof."""
    until = timezone.now() + CONFIRMATION_LIFETIME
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

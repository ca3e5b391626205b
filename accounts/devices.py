"""Signing a family's devices in and out. A device is whatever holds a token."""

from django.db import transaction
from django.db.models import Q

from accounts import players, tokens
from accounts.errors import Refusal
from accounts.models import Player, Token

NEWEST_KEPT = 50
LAST_USED_KEPT = 50


@transaction.atomic
def sign_in_child(parents_token: Token, child: Player, device_name: str = "") -> tokens.Session:
    """Issue a token for a child. Past the limit an old one ends, so asking never fails."""
    players.lock(parents_token.player)
    tokens.require_unrevoked(parents_token)
    session = tokens.issue(child, device_name=device_name, issued_through=parents_token.pk)
    # An app that asks at each launch leaves a trail of tokens that are never used again. Those end first,
    # so that they cannot push out the token that another tablet has kept for months.
    older = list(child.tokens.order_by("-created_at")[NEWEST_KEPT:])
    older.sort(key=lambda token: (token.last_used_at is not None, tokens.last_use(token)), reverse=True)
    if surplus := older[LAST_USED_KEPT:]:
        tokens.revoke(Token.objects.filter(pk__in=[token.pk for token in surplus]))
    return session


def rename(token: Token, device_name: str) -> None:
    Token.objects.filter(pk=token.pk).update(device_name=device_name)


@transaction.atomic
def sign_out(player: Player, token_id: str) -> None:
    """Revoke one token of a player or of their children, and the children's that it asked for."""
    players.require_unmanaged(player)
    players.lock(player)
    family = tokens.of_family(player)
    found = family.filter(digest__startswith=token_id).first()
    if found is None:
        raise Refusal("not_found")
    tokens.revoke(family.filter(Q(pk=found.pk) | Q(issued_through=found.pk)))


@transaction.atomic
def sign_out_others(token: Token) -> None:
    """Revoke a family's tokens, but for this one and the children's that it asked for."""
    players.require_unmanaged(token.player)
    players.lock(token.player)
    tokens.require_unrevoked(token)
    tokens.revoke_others(token)

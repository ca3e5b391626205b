"""An account's children, and the devices on which the family is signed in."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts import players, tokens
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player, Token

MAX_CHILDREN = 20
# How many of a child's tokens are kept: the newest, and of the others those last used.
NEWEST_KEPT = 50
LAST_USED_KEPT = 50


def access_child(parent: Player, child_id: str) -> Player:
    return first_or_refuse(parent.children.filter(pk=child_id))


def check_room(parent: Player) -> None:
    """Refuse an account that can have no more children. Call it with the parent locked."""
    if parent.children.count() >= MAX_CHILDREN:
        raise Refusal("too_many_children", limit=MAX_CHILDREN)


@transaction.atomic
def add(parent: Player, listed: bool = False, **details: Any) -> Player:
    players.lock(parent)
    check_room(parent)
    return Player.objects.create(type=Player.Type.CHILD, parent=parent, listed=listed, **details)


@transaction.atomic
def sign_in_child(parents_token: Token, child: Player, device_name: str = "", **home: Any) -> tokens.Session:
    """Issues a token for a child, or with `home` fields for a pupil. Past the limit an old one ends."""
    players.lock_holder(parents_token)
    session = tokens.issue(child, device_name=device_name, issued_through=parents_token.pk, **home)
    # An app that asks at each launch leaves a trail of tokens that are never used again. Those end first,
    # so that they cannot push out the token that another tablet has kept for months.
    older = list(child.tokens.filter(**home).order_by("-created_at")[NEWEST_KEPT:])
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
    found = first_or_refuse(family.filter(digest__startswith=token_id))
    tokens.revoke(family.filter(Q(pk=found.pk) | Q(issued_through=found.pk)))


@transaction.atomic
def sign_out_others(token: Token) -> None:
    """Revoke a family's tokens, but for this one and the children's that it asked for."""
    players.require_unmanaged(token.player)
    players.lock_holder(token)
    tokens.revoke_others(token)

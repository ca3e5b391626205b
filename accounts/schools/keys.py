"""A school's keys: tokens for its own programs, which last only while their maker is a school admin."""

from django.db import transaction
from django.db.models import QuerySet

from accounts import players, tokens
from accounts.errors import Refusal
from accounts.models import Player, Token
from accounts.schools import access, audit
from accounts.schools.models import School, Staff

MAX_KEYS = 50


def of_school(school: School) -> QuerySet[Token]:
    return Token.objects.filter(maker__school=school).select_related("player", "maker__player")


@transaction.atomic
def make(admin: Staff, sent_with: Token, name: str, scope: str) -> tuple[Token, str]:
    """Makes a key, and returns it with its secret, which is not stored."""
    players.lock_holder(sent_with)
    access.lock_as_admin(admin)
    if of_school(admin.school).count() >= MAX_KEYS:
        raise Refusal("too_many_keys", limit=MAX_KEYS)
    holder = Player.objects.create(type=Player.Type.KEY, display_name=name, listed=False)
    secret = tokens.issue(holder, scope=scope, maker=admin).secret
    audit.record(admin.school_id, admin.player, "key_made", holder.id)
    return holder.tokens.get(), secret


@transaction.atomic
def end(actor: Player, keys: QuerySet[Token]) -> int:
    """Ends keys, and returns how many there were."""
    ending = list(keys.values_list("maker__school", "player"))
    for school_id, key_id in ending:
        audit.record(school_id, actor, "key_ended", key_id)
    tokens.revoke(keys)
    return len(ending)

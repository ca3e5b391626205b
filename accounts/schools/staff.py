"""Founds schools, and invites, changes and removes their staff."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts import notices, players
from accounts.codes import clean_code, digest, new_code
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player, Token, save_changes
from accounts.schools import access, audit, homes, keys, sign_in
from accounts.schools.models import Invitation, Role, School, Staff

MAX_SCHOOLS = 100
MAX_INVITATIONS = 500
INVITATION_LIFETIME = timedelta(days=14)


@transaction.atomic
def found(founder: Player, **details: str | int) -> School:
    """Makes a school, with its founder as school admin."""
    players.lock(founder)
    if founder.posts.count() >= MAX_SCHOOLS:
        raise Refusal("too_many_schools", limit=MAX_SCHOOLS)
    school = School.objects.create(**details)
    Staff.objects.create(school=school, player=founder, role=Role.ADMIN)
    notices.tell([founder.id])
    return school


@transaction.atomic
def update_school(admin: Staff, **changes: str | int) -> None:
    access.lock_as_admin(admin)
    school = admin.school
    if changes.get("retention_days", school.retention_days) != school.retention_days:
        audit.record(school.id, admin.player, "retention_changed", school.id)
        if int(changes["retention_days"]) < school.retention_days:
            school.grace_from = timezone.now()
    save_changes(school, grace_from=school.grace_from, **changes)


@transaction.atomic
def invite(admin: Staff, sent_with: Token, role: str) -> tuple[Invitation, str]:
    """Makes an invitation to join the staff, and returns it with its code, which is not stored."""
    players.lock_holder(sent_with)
    access.lock_as_admin(admin)
    if admin.school.invitations.filter(expires_at__gt=timezone.now()).count() >= MAX_INVITATIONS:
        raise Refusal("too_many_staff_invitations", limit=MAX_INVITATIONS)
    code = new_code(18)
    expires_at = timezone.now() + INVITATION_LIFETIME
    row = admin.invitations.create(school=admin.school, role=role, digest=digest(code), expires_at=expires_at)
    return row, code


@transaction.atomic
def revoke(admin: Staff, invitation_id: str) -> None:
    access.lock_as_admin(admin)
    first_or_refuse(admin.school.invitations.filter(pk=invitation_id)).delete()


@transaction.atomic
def accept(player: Player, code: str) -> Staff:
    """Joins a school's staff, or makes one of its teachers a school admin.

    A code that would give the player nothing more is left unused.
    """
    players.lock(player)
    usable = Invitation.objects.filter(digest=digest(clean_code(code)), expires_at__gt=timezone.now())
    for school_id in usable.values_list("school", flat=True):
        access.lock(school_id)
    invitation = first_or_refuse(usable, "unknown_code")
    post, joined = player.posts.get_or_create(school=invitation.school, defaults={"role": invitation.role})
    if joined or (invitation.role == Role.ADMIN and not post.is_admin):
        save_changes(post, role=invitation.role)
        invitation.delete()
        audit.record(post.school_id, player, "staff_joined" if joined else "staff_role_changed", player.id)
        notices.tell([player.id])
    return post


def colleague(post: Staff, player_id: str) -> Staff:
    return first_or_refuse(post.school.staff.filter(player_id=player_id).select_related("player"))


@transaction.atomic
def set_role(admin: Staff, post: Staff, role: str, keep_cards: bool = False) -> None:
    access.lock_as_admin(admin)
    access.lock_and_reload(post)
    if role != Role.ADMIN:
        _require_another_admin(post)
        post.invitations.all().delete()
        keys.end(admin.player, post.keys.all())
    if role != post.role:
        with sign_in.renewing(admin.player, [post], keep_cards):
            save_changes(post, role=role)
        audit.record(post.school_id, admin.player, "staff_role_changed", post.player_id)
        notices.tell([post.player_id])


@transaction.atomic
def remove(actor: Player, post: Staff, keep_cards: bool = False) -> None:
    """Takes a member off the staff. Their classes stay, with new codes and cards."""
    access.lock_and_reload(post)
    if actor.id != post.player_id:
        access.access_school(actor, post.school_id, as_admin=True)
    _require_another_admin(post)
    keys.end(actor, post.keys.all())
    homes.end(actor, post.player.home_links.filter(pupil__school=post.school_id))
    with sign_in.renewing(actor, [post], keep_cards):
        post.delete()
    audit.record(post.school_id, actor, "staff_removed", post.player_id)
    notices.tell([post.player_id])


def _require_another_admin(post: Staff) -> None:
    if not Staff.objects.filter(school=post.school_id, role=Role.ADMIN).exclude(pk=post.pk).exists():
        raise Refusal("last_admin")

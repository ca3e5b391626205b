"""Links between pupils and their parents' accounts, from the letter's code to a sign-in at home."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from accounts import families, notices, players, tokens
from accounts.codes import clean_code, digest, new_code
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player, Scope, Token
from accounts.schools import access, audit
from accounts.schools.models import HomeCode, HomeLink, Pupil, SchoolClass

CODE_LIFETIME = timedelta(days=30)
CODE_LENGTH, USES_OF_A_CODE = 12, 2
# Printing again must not spoil the letters that have gone home, so a pupil's newest few codes all work.
CODES_KEPT = 5
MAX_LINKS = 20


@transaction.atomic
def make_codes(sent_with: Token, school_class: SchoolClass, pupils: Sequence[Pupil]) -> dict[str, str]:
    """Makes a code for each of these pupils who is still in the class, and returns them by pupil's id."""
    teacher = sent_with.player
    players.lock_holder(sent_with)
    access.lock_for(teacher, school_class)
    maker = access.access_school(teacher, school_class.school_id)
    staying = school_class.pupils.filter(pk__in=[pupil.pk for pupil in pupils]).values_list("pk", flat=True)
    codes, until = {pk: new_code(CODE_LENGTH) for pk in staying}, timezone.now() + CODE_LIFETIME
    HomeCode.objects.bulk_create(
        HomeCode(digest=digest(code), pupil_id=pk, maker=maker, expires_at=until)
        for pk, code in codes.items()
    )
    place = Window(RowNumber(), partition_by="pupil", order_by="-expires_at")
    older = HomeCode.objects.filter(pupil__in=codes).annotate(place=place).filter(place__gt=CODES_KEPT)
    HomeCode.objects.filter(pk__in=[code.pk for code in older]).delete()
    audit.record(school_class.school_id, teacher, "class_letters_made", school_class.id)
    return codes


@transaction.atomic
def link(sent_with: Token, code: str) -> HomeLink:
    """Links an account to a code's pupil. An account that is linked already does not use the code up."""
    parent = sent_with.player
    players.lock_holder(sent_with)
    usable = HomeCode.objects.filter(digest=digest(clean_code(code)), expires_at__gt=timezone.now())
    for school_id in usable.values_list("pupil__school", flat=True):
        access.lock(school_id)
    found = usable.first()
    if found and (linked := parent.home_links.filter(pupil=found.pupil_id).first()):
        return linked
    # A code is worth no more than its maker's own access to the pupil.
    if not (found and found.uses < USES_OF_A_CODE and _reaches(found.maker.player, found.pupil_id)):
        raise Refusal("unknown_code")
    if max(parent.home_links.count(), found.pupil.home_links.count()) >= MAX_LINKS:
        raise Refusal("too_many_home_links", limit=MAX_LINKS)
    usable.update(uses=F("uses") + 1)
    audit.record(found.pupil.school_id, parent, "pupil_linked", found.pupil_id)
    return parent.home_links.create(pupil=found.pupil)


def links_of(parent: Player) -> QuerySet[HomeLink]:
    return parent.home_links.select_related("pupil__school", "pupil__player")


def access_link(parent: Player, pupil_id: str) -> HomeLink:
    return first_or_refuse(links_of(parent).filter(pupil=pupil_id))


@transaction.atomic
def sign_in(sent_with: Token, pupil_id: str, device_name: str = "") -> tokens.Session:
    """Issues a linked pupil's home token."""
    parent = sent_with.player
    players.lock(parent)
    access.lock(access_link(parent, pupil_id).pupil.school_id)
    found = access_link(parent, pupil_id)  # It may have ended during the wait for the lock.
    return families.sign_in_child(sent_with, found.pupil.player, device_name, scope=Scope.HOME, link=found)


@transaction.atomic
def end(actor: Player | None, links: QuerySet[HomeLink]) -> None:
    """Ends links, and with them their home tokens. With no actor, the server acts by itself."""
    for school_id in sorted(set(links.values_list("pupil__school", flat=True))):
        access.lock(school_id)
    ending = list(links.values_list("pupil__school", "pupil"))
    for school_id, pupil_id in ending:
        audit.record(school_id, actor, "pupil_unlinked", pupil_id)
    links.delete()
    notices.tell([pupil_id for _, pupil_id in ending])


@transaction.atomic
def withdraw(actor: Player, pupil: Pupil, link_id: str = "") -> None:
    """Ends a pupil's codes, and the link that is named, whose parent could otherwise use a letter again."""
    access.lock_for(actor, pupil)
    named = pupil.home_links.filter(pk=link_id)
    if link_id and not named.exists():
        raise Refusal("not_found")
    pupil.home_codes.all().delete()
    end(actor, named)


def _reaches(member: Player, pupil_id: str) -> bool:
    return access.pupils_of(member).filter(pk=pupil_id, inactive_since=None).exists()

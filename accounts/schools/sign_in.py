"""How pupils sign in, by pictures or by card, and what staff do when that goes wrong."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import notices, tokens
from accounts.codes import clean_code, new_code, new_secret
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player, Token, save_changes
from accounts.schools import access, audit, homes
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.pictures import new_pictures

TOKEN_LIFETIME = timedelta(hours=12)
FAILURE_WINDOW = timedelta(hours=1)
AT_A_TIME = 500


def class_with_code(code: str, *, lock: bool = False) -> SchoolClass:
    live = SchoolClass.objects.filter(code=clean_code(code), archived_at=None)
    return first_or_refuse(live.select_for_update(no_key=True) if lock else live, "unknown_code")


def with_pictures(
    class_code: str, pupil_id: str, pictures: Sequence[str], tablet_id: str = ""
) -> tokens.Session:
    """Signs a pupil in with a class code and their pictures.

    There are few orders of pictures, so tries take turns and each is counted before the next is judged.
    """
    with transaction.atomic():
        school_class = class_with_code(class_code, lock=True)
        named = school_class.pupils.filter(pk=pupil_id)
        pupil = first_or_refuse(named.select_for_update(of=["self"], no_key=True), "unknown_code")
        if pupil.is_locked:
            raise Refusal("pupil_locked")
        if until := school_class.closed_until:
            raise Refusal("class_closed", retry_after=math.ceil((until - timezone.now()).total_seconds()))
        right = list(pictures) == pupil.pictures
        save_changes(pupil, failures=0 if right else pupil.failures + 1)
        if right:
            return _issue(pupil, tablet_id)
        _count_failure(school_class)
    raise Refusal("wrong_pictures")


@transaction.atomic
def with_card(card_secret: str, tablet_id: str = "") -> tokens.Session:
    """Signs a pupil in with their card, which works even while pictures are locked or closed."""
    holders = Pupil.objects.filter(card_secret=card_secret, inactive_since=None)
    return _issue(first_or_refuse(holders.select_for_update(no_key=True), "unknown_code"), tablet_id)


def signed_in(school_class: SchoolClass) -> dict[str, str]:
    """Maps each of the class's pupils who has a working token to their tablet."""
    working = _tokens(school_class).filter(expires_at__gt=timezone.now())
    return dict(working.order_by("created_at").values_list("player", "tablet_id"))


def sharers(tablet_of: Mapping[str, str]) -> list[list[str]]:
    """Lists the ids of the pupils at each tablet that several share, given what `signed_in` returned."""
    tablets = defaultdict(list)
    for pupil_id, tablet_id in sorted(tablet_of.items()):
        tablets[tablet_id].append(pupil_id)
    return [pupil_ids for tablet_id, pupil_ids in tablets.items() if tablet_id and len(pupil_ids) > 1]


@transaction.atomic
def reset(actor: Player, pupil: Pupil) -> None:
    """Replaces a pupil's pictures and card, and revokes all their tokens, at home too."""
    access.lock_for(actor, pupil)
    pictures = pupil.pictures
    while pictures == pupil.pictures:
        pictures = new_pictures()
    save_changes(pupil, pictures=pictures, card_secret=new_secret(), failures=0)
    pupil.player.tokens.all().delete()
    notices.tell([pupil.pk])
    audit.record(pupil.school_id, actor, "pupil_reset", pupil.pk)


def unlock(actor: Player, pupil: Pupil) -> None:
    """Lets a pupil whom wrong pictures locked out try again."""
    _amend(actor, pupil, "pupil_unlocked", failures=0)


def reopen(actor: Player, school_class: SchoolClass) -> None:
    """Reopens a class's picture sign-in after too many failures closed it."""
    _amend(actor, school_class, "class_reopened", failures=0, failures_until=None)


def change_code(actor: Player, school_class: SchoolClass) -> None:
    _amend(actor, school_class, "class_code_changed", code=new_code())


@transaction.atomic
def _amend(actor: Player, row: Pupil | SchoolClass, action: str, **changes: object) -> None:
    access.lock_for(actor, row)
    save_changes(row, **changes)
    audit.record(row.school_id, actor, action, row.pk)


@transaction.atomic
def sign_out(actor: Player, school_class: SchoolClass) -> None:
    access.lock_for(actor, school_class)
    _tokens(school_class).delete()
    notices.tell([school_class.id])
    audit.record(school_class.school_id, actor, "class_signed_out", school_class.id)


@contextmanager
def renewing(actor: Player | None, posts: Sequence[Staff], keep_cards: bool = False) -> Iterator[None]:
    """Renews the codes and cards of the classes that these staff lose in the block, as they may have copies.

    The pupils are signed out at school, and keep their pictures. Even with `keep_cards`, these staff lose
    their own home links to them. Use it under the school's lock.
    """
    if keep_cards and actor and posts:
        access.access_school(actor, posts[0].school_id, as_admin=True)
    before = [(post, *_within_reach(post)) for post in posts]
    yield
    for post, class_ids, pupil_ids in before:
        classes_kept, pupils_kept = _within_reach(post)
        lost = class_ids - classes_kept
        # Those who have moved on from an archived class still have the card that it gave them.
        pupil_ids.update(Enrolment.objects.filter(schoolclass__in=lost).values_list("pupil", flat=True))
        pupil_ids -= pupils_kept
        own = post.player.home_links.all()
        homes.end(actor, own.filter(pk__in=[link.pk for link in own if link.pupil_id in pupil_ids]))
        if not keep_cards:
            _renew(actor, post.school_id, lost, pupil_ids)


def _within_reach(post: Staff) -> tuple[set[str], set[str]]:
    """The ids of the school's classes, and of its pupils, that the post's holder may see now."""
    classes = access.classes_of(post.player).filter(school=post.school_id)
    pupils = access.pupils_of(post.player).filter(school=post.school_id)
    return set(classes.values_list("pk", flat=True)), set(pupils.values_list("pk", flat=True))


def _renew(actor: Player | None, school_id: str, class_ids: set[str], pupil_ids: set[str]) -> None:
    # Codes, then cards, then tokens: each step waits for a sign-in under way, whose token is then revoked.
    coded = [SchoolClass(pk=class_id, code=new_code()) for class_id in class_ids]
    SchoolClass.objects.bulk_update(coded, ["code"], batch_size=AT_A_TIME)
    stale, listed = set(class_ids), sorted(pupil_ids)
    for some in (listed[start : start + AT_A_TIME] for start in range(0, len(listed), AT_A_TIME)):
        Pupil.objects.bulk_update([Pupil(pk=pk, card_secret=new_secret()) for pk in some], ["card_secret"])
        tokens.revoke(Token.objects.filter(player__in=some, scope=""))
        # A pupil has one card for all their classes, so their other classes must print again too.
        stale.update(Enrolment.objects.filter(pupil__in=some).values_list("schoolclass", flat=True))
    SchoolClass.objects.filter(pk__in=stale).update(cards_renewed_at=timezone.now())
    for class_id in stale:
        audit.record(school_id, actor, "class_cards_renewed", class_id)


def _tokens(school_class: SchoolClass) -> QuerySet[Token]:
    """The tokens that the class's pupils have at school.

    An archived class has none: its pupils who are signed in are so through another class.
    """
    if school_class.archived_at:
        return Token.objects.none()
    return Token.objects.filter(player__in=school_class.pupils.values("pk"), scope="")


def _issue(pupil: Pupil, tablet_id: str) -> tokens.Session:
    """Signs a pupil in at one tablet and out of any other, where someone else would play in their name."""
    pupil.player.tokens.filter(scope="").exclude(tablet_id=tablet_id).delete()
    notices.tell([pupil.pk])
    return tokens.issue(pupil.player, TOKEN_LIFETIME, tablet_id=tablet_id)


def _count_failure(school_class: SchoolClass) -> None:
    now = timezone.now()
    if school_class.failures_until is None or school_class.failures_until <= now:
        school_class.failures, school_class.failures_until = 0, now + FAILURE_WINDOW
    school_class.failures += 1
    school_class.save(update_fields=["failures", "failures_until"])

"""Making and changing classes, and putting pupils in and out of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import notices
from accounts.codes import new_code
from accounts.errors import Invalid, Refusal
from accounts.models import Player, Token
from accounts.schools import access, audit
from accounts.schools.models import Enrolment, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key

MAX_CLASS_SIZE = 500
MAX_CLASSES = 5000


@contextmanager
def changing(school_id: str) -> Iterator[None]:
    """One transaction on a school's classes and pupils. At its end, it marks who is active and who is not."""
    with transaction.atomic():
        access.lock(school_id)
        yield
        pupils = Pupil.objects.filter(school=school_id)
        # Not a join to the classes, which PostgreSQL plans badly just after a large import.
        archived = SchoolClass.objects.filter(school=school_id, archived_at__isnull=False)
        enrolled = Exists(Enrolment.objects.filter(pupil=OuterRef("pk")).exclude(schoolclass__in=archived))
        pupils.filter(enrolled, inactive_since__isnull=False).update(inactive_since=None)
        # Marked first: that waits for a sign-in under way, whose token is then revoked with the others.
        if pupils.filter(~enrolled, inactive_since=None).update(inactive_since=timezone.now()):
            Token.objects.filter(player__in=pupils.filter(inactive_since__isnull=False).values("pk")).delete()


def create(post: Staff, name: str, teacher_ids: Sequence[str] | None = None, **settings: Any) -> SchoolClass:
    """Its maker teaches it, unless an admin names other teachers."""
    with changing(post.school_id):
        school_class = SchoolClass(school=post.school, name=name, **settings)
        _insert(school_class)
        named = _staff(school_class, teacher_ids or [])
        school_class.teachers.set(named if named and post.is_admin else [post, *named])
    return school_class


def update(
    school_class: SchoolClass,
    archived: bool | None = None,
    teacher_ids: Sequence[str] | None = None,
    **changes: Any,
) -> None:
    with changing(school_class.school_id):
        access.lock_and_reload(school_class)
        if archived is not None:
            changes["archived_at"] = (school_class.archived_at or timezone.now()) if archived else None
        for field, value in changes.items():
            setattr(school_class, field, value)
        _claim_name(school_class)
        school_class.save(update_fields=[*changes, "name_key"])
        notices.tell([school_class.id])
        if teacher_ids is not None:
            school_class.teachers.set(_staff(school_class, teacher_ids))


def move_up(
    old: SchoolClass, name: str, pupil_ids: Sequence[str] | None = None, archive: bool = False
) -> SchoolClass:
    """Next year's class, with the same teachers and settings. Pupils keep their pictures and history."""
    with changing(old.school_id):
        access.lock_and_reload(old)
        pupils = chosen_pupils(old, pupil_ids)
        if archive:
            SchoolClass.objects.filter(pk=old.pk, archived_at=None).update(archived_at=timezone.now())
        new = SchoolClass(
            school=old.school,
            name=name,
            ask_totals=old.ask_totals,
            calls=old.calls,
            show_leaderboard=old.show_leaderboard,
            fast_seconds=old.fast_seconds,
        )
        _insert(new)
        new.teachers.set(old.teachers.all())
        new.pupils.set(pupils)
        notices.tell([old.id])
    return new


def delete(actor: Player | None, school_class: SchoolClass) -> None:
    """Its pupils stay in the school, with their history."""
    with changing(school_class.school_id):
        access.lock_and_reload(school_class)
        audit.record(school_class.school_id, actor, "class_erased", school_class.id)
        notices.tell([school_class.id])
        school_class.delete()


def enrol(school_class: SchoolClass, pupil_id: str) -> None:
    with changing(school_class.school_id):
        access.lock_and_reload(school_class)
        if not school_class.school.pupils.filter(pk=pupil_id).exists():
            raise Refusal("not_found")
        if school_class.pupils.exclude(pk=pupil_id).count() >= MAX_CLASS_SIZE:
            raise Refusal("class_full", limit=MAX_CLASS_SIZE)
        school_class.pupils.add(pupil_id)  # type: ignore[arg-type]
        notices.tell([pupil_id, school_class.id])


def withdraw(school_class: SchoolClass, pupil_id: str) -> None:
    with changing(school_class.school_id):
        Enrolment.objects.filter(schoolclass=school_class, pupil=pupil_id).delete()
        notices.tell([pupil_id])


def chosen_pupils(
    school_class: SchoolClass, pupil_ids: Sequence[str] | None, field: str = "pupil_ids"
) -> list[Pupil]:
    """The pupils that a request's field names, in its order, or the whole class if it names none."""
    pupils = {
        pupil.pk: pupil
        for pupil in school_class.pupils.select_related("player").order_by("sort_key", "number")
    }
    if pupil_ids is None:
        return list(pupils.values())
    for index, pupil_id in enumerate(pupil_ids):
        if pupil_id not in pupils:
            raise Invalid(f"{field}[{index}]", "unknown_id")
    return [pupils[pupil_id] for pupil_id in dict.fromkeys(pupil_ids)]


@transaction.atomic
def change_code(actor: Player, school_class: SchoolClass) -> None:
    access.lock_and_reload(school_class)
    school_class.code = new_code()
    school_class.save(update_fields=["code"])
    audit.record(school_class.school_id, actor, "class_code_changed", school_class.id)


def _insert(school_class: SchoolClass) -> None:
    if school_class.school.classes.count() >= MAX_CLASSES:
        raise Refusal("too_many_classes", limit=MAX_CLASSES)
    _claim_name(school_class)
    school_class.save(force_insert=True)


def _claim_name(school_class: SchoolClass) -> None:
    """Rosters find classes by name, so no two live ones may share it."""
    school_class.name_key = name_key(school_class.name)
    namesakes = school_class.school.classes.filter(name_key=school_class.name_key, archived_at=None)
    if school_class.archived_at is None and namesakes.exclude(pk=school_class.pk).exists():
        raise Refusal("class_name_taken")


def _staff(school_class: SchoolClass, player_ids: Sequence[str]) -> list[Staff]:
    posts = {post.player_id: post for post in school_class.school.staff.filter(player__in=player_ids)}
    for index, player_id in enumerate(player_ids):
        if player_id not in posts:
            raise Invalid(f"teacher_ids[{index}]", "unknown_id")
    return list(posts.values())

"""Making and changing classes, putting pupils in and out of them, and numbering the namesakes in them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import notices
from accounts.errors import Invalid, Refusal, Row, first_or_refuse
from accounts.models import Player, Token, save_changes
from accounts.schools import access, audit, homes, sign_in
from accounts.schools.models import Enrolment, HomeCode, HomeLink, Pupil, SchoolClass, Staff
from accounts.schools.names import name_key

MAX_CLASS_SIZE = 500
MAX_CLASSES = 5000
SETTINGS = ("ask_totals", "calls", "show_leaderboard", "fast_seconds", "totals_up_to")


@contextmanager
def changing(school_id: str) -> Iterator[None]:
    """Opens a transaction that changes classes and pupils under the school's lock, and ends in `settle`."""
    with transaction.atomic():
        access.lock(school_id)
        access.revise(school_id)
        yield
        settle(school_id)


def settle(school_id: str) -> None:
    """Marks inactive and signs out the pupils in no live class, and marks the others active."""
    pupils = Pupil.objects.filter(school=school_id)
    # Not a join to the classes, which PostgreSQL plans badly just after a large import.
    archived = SchoolClass.objects.filter(school=school_id, archived_at__isnull=False)
    enrolled = Exists(Enrolment.objects.filter(pupil=OuterRef("pk")).exclude(schoolclass__in=archived))
    marked = Q(inactive_since__isnull=False) | Q(last_class__isnull=False)
    pupils.filter(enrolled, marked).update(inactive_since=None, last_class=None)
    # Marked first: that waits for a sign-in under way, whose token is then revoked with the others.
    if pupils.filter(~enrolled, inactive_since=None).update(inactive_since=timezone.now()):
        inactive = pupils.filter(inactive_since__isnull=False).values("pk")
        Token.objects.filter(player__in=inactive).delete()
        HomeCode.objects.filter(pupil__in=inactive).delete()
        homes.end(None, HomeLink.objects.filter(pupil__in=inactive))


def create(post: Staff, name: str, teacher_ids: Sequence[str] | None = None, **settings: Any) -> SchoolClass:
    """Makes a class. Its maker teaches it, unless a school admin names other teachers."""
    with changing(post.school_id):
        access.lock_and_reload(post)
        school_class = SchoolClass(school=post.school, name=name, **settings)
        _insert(school_class)
        named = _staff(school_class, teacher_ids or [])
        school_class.teachers.set(named if named and post.is_admin else [post, *named])
        notices.tell([each.player_id for each in (post, *named)])
    return school_class


def update(
    actor: Player,
    school_class: SchoolClass,
    archived: bool | None = None,
    teacher_ids: Sequence[str] | None = None,
    keep_cards: bool = False,
    **changes: Any,
) -> None:
    with changing(school_class.school_id):
        access.lock_for(actor, school_class)
        if archived:
            _archive(actor, school_class)
        elif archived is not None and school_class.archived_at:
            if access.moved_on(actor, school_class):
                raise Invalid("archived", "pupils_moved_on")
            changes["archived_at"] = None
            audit.record(school_class.school_id, actor, "class_restored", school_class.id)
        for field, value in changes.items():
            setattr(school_class, field, value)
        _claim_name(school_class)
        school_class.save(update_fields=[*changes, "name_key"])
        notices.tell([school_class.id])
        if teacher_ids is not None:
            _set_teachers(actor, school_class, _staff(school_class, teacher_ids), keep_cards)


def move_up(
    actor: Player, old: SchoolClass, name: str, pupil_ids: Sequence[str] | None = None, archive: bool = False
) -> SchoolClass:
    """Makes next year's class, with the same teachers and settings. Pupils keep pictures and history."""
    with changing(old.school_id):
        access.lock_for(actor, old)
        gone = access.moved_on(actor, old)
        if gone.intersection(pupil_ids or []):
            raise Invalid("pupil_ids", "pupils_moved_on")
        pupils = [pupil for pupil in chosen_pupils(old, pupil_ids) if pupil.pk not in gone]
        if archive:
            _archive(actor, old)
        new = SchoolClass(school=old.school, name=name, **{field: getattr(old, field) for field in SETTINGS})
        _insert(new)
        new.teachers.set(old.teachers.all())
        new.pupils.set(pupils)
        audit.record(old.school_id, actor, "class_moved_up", new.id, old.id)
        notices.tell([old.id, *new.teachers.values_list("player", flat=True)])
    return new


def delete(actor: Player | None, school_class: SchoolClass) -> None:
    """Deletes a class. Its pupils stay in the school, with their history."""
    with changing(school_class.school_id):
        access.lock_for(actor, school_class)
        audit.record(school_class.school_id, actor, "class_erased", school_class.id)
        notices.tell([school_class.id, *school_class.teachers.values_list("player", flat=True)])
        school_class.delete()


def enrol(actor: Player, school_class: SchoolClass, pupil_id: str) -> None:
    """Puts a pupil to whom the actor already has access in one more class, and numbers any namesakes."""
    with changing(school_class.school_id):
        access.lock_for(actor, school_class)
        pupil = first_or_refuse(access.pupils_of(actor).filter(pk=pupil_id, school=school_class.school_id))
        if not school_class.pupils.filter(pk=pupil_id).exists():
            admit(school_class, pupil_id)
            audit.record(school_class.school_id, actor, "pupil_enrolled", pupil_id, school_class.id)
        number_namesakes(pupil)


def admit(school_class: SchoolClass, pupil_id: str) -> None:
    """Adds a pupil to a live class that has room. Call it within `changing`, with the class reloaded."""
    if school_class.archived_at:
        raise Refusal("class_archived")
    if school_class.pupils.count() >= MAX_CLASS_SIZE:
        raise Refusal("class_full", limit=MAX_CLASS_SIZE)
    school_class.pupils.add(pupil_id)  # type: ignore[arg-type]
    notices.tell([pupil_id, school_class.id])


def withdraw(actor: Player, school_class: SchoolClass, pupil_id: str) -> None:
    with changing(school_class.school_id):
        access.lock_for(actor, school_class)
        if school_class.archived_at is None:
            school_class.pupils.filter(pk=pupil_id).update(last_class=school_class)
        withdrawn, _ = Enrolment.objects.filter(schoolclass=school_class, pupil=pupil_id).delete()
        if withdrawn:
            audit.record(school_class.school_id, actor, "pupil_withdrawn", pupil_id, school_class.id)
            notices.tell([pupil_id])


def chosen_pupils(
    school_class: SchoolClass, pupil_ids: Sequence[str] | None, field: str = "pupil_ids"
) -> list[Pupil]:
    """The pupils that a request's field names, in its order, or the whole class if it names none."""
    pupils = school_class.pupils.select_related("player").order_by("sort_key", "number")
    return list(pupils) if pupil_ids is None else _named(pupils.in_bulk(), pupil_ids, field)


def _named(known: Mapping[str, Row], ids: Sequence[str], field: str) -> list[Row]:
    """The rows that a request's list of ids names, each once. An id that is not known is refused."""
    for index, named in enumerate(ids):
        if named not in known:
            raise Invalid(f"{field}[{index}]", "unknown_id")
    return [known[named] for named in dict.fromkeys(ids)]


def _archive(actor: Player, school_class: SchoolClass) -> None:
    if school_class.archived_at is None:
        save_changes(school_class, archived_at=timezone.now())
        school_class.pupils.update(last_class=school_class)
        audit.record(school_class.school_id, actor, "class_archived", school_class.id)


def _set_teachers(actor: Player, school_class: SchoolClass, posts: Sequence[Staff], keep_cards: bool) -> None:
    if changed := set(posts) ^ set(school_class.teachers.all()):
        with sign_in.renewing(actor, list(changed - set(posts)), keep_cards):
            school_class.teachers.set(posts)
        audit.record(school_class.school_id, actor, "class_teachers_changed", school_class.id)
        notices.tell([post.player_id for post in changed])


def _insert(school_class: SchoolClass) -> None:
    if school_class.school.classes.count() >= MAX_CLASSES:
        raise Refusal("too_many_classes", limit=MAX_CLASSES)
    _claim_name(school_class)
    school_class.save(force_insert=True)


def _claim_name(school_class: SchoolClass) -> None:
    """Sets the class's `name_key`, and refuses a name that another live class of the school has.

    Rosters find classes by name.
    """
    school_class.name_key = name_key(school_class.name)
    same_name = school_class.school.classes.filter(name_key=school_class.name_key, archived_at=None)
    if school_class.archived_at is None and same_name.exclude(pk=school_class.pk).exists():
        raise Refusal("class_name_taken")


def _staff(school_class: SchoolClass, player_ids: Sequence[str]) -> list[Staff]:
    """Returns the posts of these players at the class's school, and refuses an id that has none."""
    posts = {post.player_id: post for post in school_class.school.staff.filter(player__in=player_ids)}
    return _named(posts, player_ids, "teacher_ids")


def number_namesakes(pupil: Pupil) -> None:
    """Stores numbers for the pupil and their namesakes, if they now share a class, and updates `pupil`.

    Call it under the school's lock, after enrolling or renaming.
    """
    alike = Pupil.objects.filter(school=pupil.school_id, sort_key=pupil.sort_key)
    enrolled = Enrolment.objects.filter(pupil__in=alike).values_list("schoolclass", "pupil")
    numbered = give_numbers(alike.select_related("player").order_by("number"), enrolled)
    Pupil.objects.bulk_update(numbered, ["namesake_number"])
    Player.objects.bulk_update([each.player for each in numbered], ["display_name"])
    pupil.refresh_from_db(fields=["namesake_number"])
    pupil.player.display_name = pupil.first_label


def give_numbers(pupils: Iterable[Pupil], enrolled: Iterable[tuple[str, str]]) -> list[Pupil]:
    """Sets the number and the player's name of each pupil who needs a number, and returns those, unsaved.

    `pupils` come oldest first, with all their namesakes, and `enrolled` pairs a class's id with a pupil's.
    A number is new to the school, so it still serves when classes are mixed.
    """
    classes_of = defaultdict(list)
    for class_id, pupil_id in enrolled:
        classes_of[pupil_id].append(class_id)
    highest: Counter[str] = Counter()
    classmates = defaultdict(list)
    for pupil in pupils:
        highest[pupil.sort_key] = max(highest[pupil.sort_key], pupil.namesake_number or 0)
        for class_id in classes_of.get(pupil.pk, ()):
            classmates[class_id, pupil.sort_key].append(pupil)

    numbered = []
    for (_, key), alike in classmates.items():
        # Numbers from before they were stored were given class by class, so two may be equal.
        taken: set[int | None] = {None}
        for pupil in alike:
            if len(alike) > 1 and pupil.namesake_number in taken:
                highest[key] += 1
                pupil.namesake_number = highest[key]
                pupil.player.display_name = pupil.first_label
                numbered.append(pupil)
            taken.add(pupil.namesake_number)
    return numbered

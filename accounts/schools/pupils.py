"""Adding pupils to a school, and changing their records."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from accounts.codes import new_id
from accounts.errors import Refusal
from accounts.models import Player
from accounts.schools import access, classes
from accounts.schools.models import AuditEntry, Enrolment, Pupil, School, SchoolClass
from accounts.schools.names import name_key, short_names

MAX_PUPILS = 50_000
IN_ORDER = ("sort_key", "number")
NAME_FIELDS = ("first_name", "last_name", "sort_key", "namesake_number")


def draft(school: School, first_name: str, last_name: str = "", *, pupil_id: str = "") -> Pupil:
    """Builds a pupil and their player, without storing them."""
    pupil = Pupil(player=Player(id=pupil_id or new_id(), type=Player.Type.PUPIL, listed=False), school=school)
    set_names(pupil, first_name, last_name)
    return pupil


def set_names(pupil: Pupil, first_name: str, last_name: str) -> None:
    """Sets the `NAME_FIELDS` and the player's `display_name`, and saves nothing."""
    pupil.first_name, pupil.last_name = first_name, last_name
    key = name_key(f"{first_name} {last_name}")
    if key != pupil.sort_key:
        pupil.sort_key, pupil.namesake_number = key, None
    pupil.player.display_name = pupil.first_label


def short_labels(pupils: Sequence[Pupil]) -> list[str]:
    """The short names by which a list that children read tells these classmates apart."""
    # Oldest first, so that a newcomer takes nobody's number.
    oldest = sorted(pupils, key=lambda pupil: pupil.number)
    names = [(pupil.first_name, pupil.last_name) for pupil in oldest]
    labels = dict(zip(oldest, short_names(names, [pupil.namesake_number for pupil in oldest]), strict=True))
    return [labels[pupil] for pupil in pupils]


def leavers(school_class: SchoolClass) -> QuerySet[Pupil]:
    """The class's pupils who are in no other live class."""
    others = school_class.school.classes.filter(archived_at=None).exclude(pk=school_class.pk)
    elsewhere = Enrolment.objects.filter(pupil=OuterRef("pk"), schoolclass__in=others)
    return school_class.pupils.exclude(Exists(elsewhere))


def store(school: School, drafts: Sequence[Pupil]) -> None:
    """Stores drafted pupils and their players, and refuses more than the school has room for.

    Call it within `classes.changing`, and `classes.number_namesakes` once they are enrolled.
    """
    if school.pupils.count() + len(drafts) > MAX_PUPILS:
        raise Refusal("too_many_pupils", limit=MAX_PUPILS)
    last = school.pupils.aggregate(last=Max("number"))["last"] or 0
    for number, pupil in enumerate(drafts, last + 1):
        pupil.number = number
    Player.objects.bulk_create([pupil.player for pupil in drafts], batch_size=1000)
    Pupil.objects.bulk_create(drafts, batch_size=1000)


def add(
    school_class: SchoolClass,
    first_name: str,
    last_name: str = "",
    fast_seconds: int | None = None,
    different_child: bool = False,
    totals_up_to: int | None = None,
    language: str = "",
) -> Pupil:
    """Adds a new pupil to a class. One who may be a former pupil must be called a `different_child`."""
    pupil = draft(school_class.school, first_name, last_name)
    pupil.fast_seconds = fast_seconds
    pupil.player.totals_up_to, pupil.player.language = totals_up_to, language
    with classes.changing(school_class.school_id):
        access.lock_and_reload(school_class)
        if not different_child and _former_namesakes(school_class, pupil.sort_key).exists():
            raise Refusal("former_namesake")
        store(school_class.school, [pupil])
        classes.admit(school_class, pupil.pk)
        classes.number_namesakes(pupil)
    return pupil


def _former_namesakes(school_class: SchoolClass, key: str) -> QuerySet[Pupil]:
    """The inactive pupils of a name, and those taken out of the class whose name it may be short for."""
    removals = AuditEntry.objects.filter(
        school=school_class.school_id, action="pupil_withdrawn", class_id=school_class.pk
    )
    removed = Q(pk__in=removals.values("subject_id"), sort_key__startswith=key.rstrip("."))
    inactive = Q(inactive_since__isnull=False, sort_key=key)
    return school_class.school.pupils.filter(removed | inactive).exclude(classes=school_class)


@transaction.atomic
def update(actor: Player, pupil: Pupil, **changes: Any) -> None:
    """Changes the fields that are given. A true `clear_FIELD` takes the pupil back to the class's setting."""
    access.lock_for(actor, pupil)
    access.revise(pupil.school_id)
    set_names(pupil, changes.get("first_name", pupil.first_name), changes.get("last_name", pupil.last_name))
    for row, field in (pupil, "fast_seconds"), (pupil.player, "totals_up_to"), (pupil.player, "language"):
        if field in changes or changes.get(f"clear_{field}"):
            setattr(row, field, changes.get(field))
    pupil.save(update_fields=[*NAME_FIELDS, "fast_seconds"])
    pupil.player.save(update_fields=["display_name", "totals_up_to", "language"])
    classes.number_namesakes(pupil)

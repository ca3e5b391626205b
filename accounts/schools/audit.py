"""The record of who took pupils' data out, erased it, or changed who can get at it."""

from django.db.models import OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce, NullIf

from accounts.aliases import translated
from accounts.models import Player
from accounts.schools.models import AuditEntry, School

ACTIONS = {
    "school_exported": "The school's data was exported.",
    "school_report_exported": "The school's progress by class was downloaded as a file.",
    "retention_changed": "The school's `retention_days` was changed.",
    "staff_joined": "A player joined the staff.",
    "staff_role_changed": "A member of staff was given another role.",
    "staff_removed": "A member of staff was removed, or left if they are the actor too.",
    "roster_imported": "A roster was imported into the school.",
    "class_code_changed": "A class was given a new code.",
    "class_cards_renewed": "A class's cards were renewed, since someone who could copy them lost access.",
    "class_reopened": "A class's picture sign-in was reopened.",
    "class_signed_out": "A class's pupils were signed out.",
    "class_report_exported": "A class's progress was downloaded as a file.",
    "class_letters_made": "Home codes were made for some or all of a class's pupils.",
    "class_teachers_changed": "A class was given other teachers.",
    "class_moved_up": "A class was made, with the pupils of the one in `class_id`.",
    "class_archived": "A class was archived.",
    "class_restored": "An archived class was restored, with its pupils.",
    "class_erased": "A class was deleted, or purged by the retention setting.",
    "pupil_enrolled": "One of the school's pupils was put in the class in `class_id`.",
    "pupil_withdrawn": "A pupil was taken out of the class in `class_id`.",
    "pupil_exported": "A pupil's data was exported.",
    "pupil_erased": "A pupil was erased, or purged by the retention setting.",
    "pupil_reset": "A pupil was given new pictures and a new card.",
    "pupil_unlocked": "A pupil's pictures were unlocked.",
    "pupil_linked": "The actor linked their account to a pupil, with a home code.",
    "pupil_unlinked": "A parent's link to a pupil was ended.",
    "key_made": "One of the school's keys was made.",
    "key_ended": "One of the school's keys was ended.",
    "links_withdrawn": "An admin withdrew others' links to a game's replay, or all of the school's.",
}


def record(school_id: str, actor: Player | None, action: str, subject_id: str, class_id: str = "") -> None:
    """Adds an entry to a school's audit log. With no actor, the server acted by itself."""
    assert action in ACTIONS
    AuditEntry.objects.create(
        school_id=school_id, actor=actor, action=action, subject_id=subject_id, class_id=class_id
    )


def entries(school: School) -> QuerySet[AuditEntry]:
    """A school's log, with what `subject_name` needs."""
    named = Player.Type.ACCOUNT, Player.Type.KEY
    adults = Player.objects.filter(pk=OuterRef("subject_id"), type__in=named, erased_at=None)
    names = adults.values(shown=Coalesce(NullIf("display_name", Value("")), "username"))
    return school.audit_log.select_related("actor").annotate(
        subject_typed_name=Subquery(names), subject_alias=Subquery(adults.values("alias"))
    )


def subject_name(entry: AuditEntry) -> str | None:
    """The name of the key or the member of staff that one of `entries` is about, unless erased."""
    alias = getattr(entry, "subject_alias", None)
    return alias and (getattr(entry, "subject_typed_name", "") or translated(alias))

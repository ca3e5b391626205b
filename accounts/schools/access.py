"""Fetches a school, a class or a pupil for a member of staff. No view loads one any other way.

A school admin sees the whole school. A teacher sees their own classes, the pupils of those that are live, and
an inactive pupil whose last class was theirs. An archived class gives its own records, up to its archiving.
A school's key sees that school as its maker does, and its scope limits what it may ask for.
"""

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player
from accounts.schools.models import Enrolment, Pupil, Role, School, SchoolClass, Staff


def access_school(player: Player, school_id: str, *, as_admin: bool = False) -> Staff:
    """Returns the player's post at a school, with `school` loaded, and refuses anyone not on its staff."""
    post = first_or_refuse(_posts_of(player).filter(school_id=school_id).select_related("school"))
    if as_admin and not post.is_admin:
        raise Refusal("admin_required")
    post.player = player  # So that what a key does is done in its own name.
    return post


def classes_of(player: Player) -> QuerySet[SchoolClass]:
    """The classes that the player teaches, and every class of a school where they are a school admin."""
    taught = Q(pk__in=_taught_by(player))
    return SchoolClass.objects.filter(_in_schools_run_by(player) | taught).select_related("school")


def access_class(player: Player, class_id: str, *, live: bool = False) -> SchoolClass:
    """Returns a class that the player teaches or runs. With `live`, an archived one is refused too."""
    school_class = first_or_refuse(classes_of(player).filter(pk=class_id))
    if live and school_class.archived_at:
        raise Refusal("class_archived")
    return school_class


def pupils_of(player: Player) -> QuerySet[Pupil]:
    """The pupils whom the player may read and change today."""
    live = _taught_by(player).filter(archived_at=None)
    taught = Exists(Enrolment.objects.filter(pupil=OuterRef("pk"), schoolclass__in=live))
    taught_last = Q(inactive_since__isnull=False, last_class__in=_taught_by(player))
    found = Pupil.objects.filter(_in_schools_run_by(player) | taught | taught_last)
    return found.select_related("school", "player")


def moved_on(player: Player, school_class: SchoolClass) -> set[str]:
    """The ids of an archived class's pupils whom the player may no longer read or change."""
    if school_class.archived_at is None:
        return set()
    reached = pupils_of(player).filter(classes=school_class).values("pk")
    return set(school_class.pupils.exclude(pk__in=reached).values_list("pk", flat=True))


def access_pupil(player: Player, pupil_id: str) -> Pupil:
    return first_or_refuse(pupils_of(player).filter(pk=pupil_id))


def live_classes_of_pupil(player: Player) -> QuerySet[SchoolClass]:
    """The live classes that a pupil is in. Any other player has none."""
    return SchoolClass.objects.filter(pupils=player.id, archived_at=None).select_related("school")


def school_id_of_pupil(player: Player) -> str | None:
    return player.pupil.school_id if player.type == Player.Type.PUPIL else None


def lock(school_id: str) -> None:
    """Locks a school, so that changes to its staff, classes and pupils take turns.

    Take it after any player's lock.
    """
    if not School.objects.select_for_update(no_key=True).filter(pk=school_id).values("pk"):
        raise Refusal("not_found")


def lock_schools_of(account: Player) -> None:
    """Locks every school at which an account works or follows a pupil, in an order that all keep to."""
    ids = account.posts.values_list("school").union(account.home_links.values_list("pupil__school"))
    schools = School.objects.filter(pk__in=[school_id for (school_id,) in ids])
    list(schools.select_for_update(no_key=True).order_by("pk").values("pk"))


def revise(school_id: str) -> None:
    """Note that a school's classes or pupils are changing, so that an import under way is planned again."""
    School.objects.filter(pk=school_id).update(revision=F("revision") + 1)


def lock_and_reload(row: Pupil | SchoolClass | Staff) -> None:
    """Locks the row's school and reads the row again, since a colleague may have changed or deleted it."""
    lock(row.school_id)
    try:
        row.refresh_from_db()
    except ObjectDoesNotExist:
        raise Refusal("not_found") from None


def lock_as_admin(post: Staff) -> None:
    """Locks the post's school, and refuses the post unless it is still a school admin's."""
    lock_and_reload(post)
    if not post.is_admin:
        raise Refusal("admin_required")


def lock_for(actor: Player | None, row: Pupil | SchoolClass) -> None:
    """Locks the row's school, reloads the row, and refuses an actor who no longer has access to it.

    With no actor, the server acts by itself.
    """
    lock_and_reload(row)
    reach = pupils_of if isinstance(row, Pupil) else classes_of
    if actor and not reach(actor).filter(pk=row.pk).exists():
        raise Refusal("not_found")


def _taught_by(player: Player) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(teachers__player=player)


def _in_schools_run_by(player: Player) -> Q:
    return Q(school__in=_posts_of(player).filter(role=Role.ADMIN).values("school"))


def _posts_of(player: Player) -> QuerySet[Staff]:
    return Staff.objects.filter(keys__player=player) if player.type == Player.Type.KEY else player.posts.all()

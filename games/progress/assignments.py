"""Setting assignments, finding them, and counting the games played for them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts import attempts, notices
from accounts.errors import Invalid, Refusal, first_or_refuse
from accounts.models import Player, save_changes
from accounts.schools import access, classes
from accounts.schools.models import Pupil, SchoolClass
from games.lobby import seating
from games.models import Game, Seat
from games.play import announcing
from games.progress.models import Assignment, Practice
from games.progress.plans import Plan

MAX_ASSIGNMENTS, SCHOOLS_ASSIGNMENTS_A_DAY = 1000, 5000


@transaction.atomic
def create(
    school_class: SchoolClass, plan: Plan, pupil_ids: Sequence[str] | None = None, **details: Any
) -> Assignment:
    lock_live(school_class)
    if school_class.assignments.count() >= MAX_ASSIGNMENTS:
        raise Refusal("too_many_assignments", limit=MAX_ASSIGNMENTS)
    of_school = Assignment.objects.filter(school_class__school=school_class.school_id)
    attempts.check_day(of_school, "created_at", SCHOOLS_ASSIGNMENTS_A_DAY)
    assignment = school_class.assignments.create(**vars(plan), everyone=pupil_ids is None, **details)
    assignment.pupils.set(classes.chosen_pupils(school_class, pupil_ids or []))
    _announce(assignment, told=set())
    return assignment


@transaction.atomic
def update(
    assignment: Assignment,
    pupil_ids: Sequence[str] | None = None,
    everyone: bool | None = None,
    clear_due_date: bool = False,
    **changes: Any,
) -> None:
    if everyone and pupil_ids:
        raise Invalid("everyone", "not_together", other="pupil_ids")
    if everyone is False and not pupil_ids and assignment.everyone:
        raise Invalid("pupil_ids", "required")
    if clear_due_date:
        if "due_date" in changes:
            raise Invalid("clear_due_date", "not_together", other="due_date")
        changes["due_date"] = None
    lock_live(assignment.school_class)
    assignment = first_or_refuse(Assignment.objects.filter(pk=assignment.pk).select_for_update(no_key=True))
    told = _pupil_ids(assignment)
    if everyone or pupil_ids:
        changes["everyone"] = bool(everyone)
        assignment.pupils.set(classes.chosen_pupils(assignment.school_class, pupil_ids or []))
    save_changes(assignment, **changes)
    _announce(assignment, told)


@transaction.atomic
def delete(assignment: Assignment) -> None:
    lock_live(assignment.school_class)
    assignment.delete()
    notices.tell([assignment.school_class_id])


def _pupil_ids(assignment: Assignment) -> set[str]:
    """The ids of the pupils for whom an assignment is set."""
    in_class = classes.chosen_pupils(assignment.school_class, None)
    return {pupil.pk for pupil in pupils_set(assignment, in_class)}


def _announce(assignment: Assignment, told: set[str]) -> None:
    """Wakes the class's inboxes, and sends a webhook for the pupils to whom the assignment is new."""
    notices.tell([assignment.school_class_id])
    new = _pupil_ids(assignment) - told
    announcing.queue(announcing.drafts("assignment_set", new, assignment_id=assignment.id))


def lock_live(school_class: SchoolClass) -> None:
    """Locks the class's school, and refuses an archived class, whose assignments are among its records."""
    access.lock_and_reload(school_class)
    if school_class.archived_at:
        raise Refusal("class_archived")


def access_assignment(staff: Player, assignment_id: str) -> Assignment:
    visible = Assignment.objects.filter(school_class__in=access.classes_of(staff))
    return first_or_refuse(visible.filter(pk=assignment_id).select_related("school_class__school"))


def set_for(player: Player) -> QuerySet[Assignment]:
    """The assignments that are set for a player now. Only a pupil has any."""
    chosen = Assignment.pupils.through.objects.filter(pupil=player.id).values("assignment")
    return Assignment.objects.filter(
        Q(everyone=True) | Q(pk__in=chosen), school_class__in=access.live_classes_of_pupil(player)
    ).select_related("school_class__school")


def pupils_set(assignment: Assignment, in_class: Sequence[Pupil]) -> list[Pupil]:
    """Picks out of a class's pupils those for whom an assignment is set."""
    if assignment.everyone:
        return list(in_class)
    chosen = {pupil.pk for pupil in assignment.pupils.all()}
    return [pupil for pupil in in_class if pupil.pk in chosen]


def is_past_due(assignment: Assignment) -> bool:
    today = timezone.localdate(timezone=assignment.school_class.school.zone)
    return assignment.due_date is not None and assignment.due_date < today


def played_seats(player_ids: Sequence[str]) -> QuerySet[Seat]:
    """These players' seats in the finished games that they played, and neither gave up nor stopped."""
    return Seat.objects.filter(
        ~Q(game__end_reason="stopped") | Q(game__stopped_by_staff=True),
        player__in=player_ids,
        type=Seat.Type.PLAYER,
        resigned=False,
        idle=False,
        game__status=Game.Status.FINISHED,
    )


def games_done(assignments: Sequence[Assignment], player_ids: Sequence[str]) -> Counter[tuple[str, str]]:
    """Counts the games or practices done for assignments, by assignment id and player id."""
    ids = [assignment.id for assignment in assignments]
    # The first condition is the index's own.
    seats = played_seats(player_ids).filter(
        game__in=Game.objects.filter(assignment_id__gt="", assignment_id__in=ids)
    )
    rows = seats.exclude(game__end_reason="resignation").values_list("game__assignment_id", "player")
    practised = Practice.objects.filter(
        player__in=player_ids, assignment_id__in=ids, finished_at__isnull=False
    ).values_list("assignment_id", "player")
    counted = (*rows.order_by().annotate(Count("pk")), *practised.annotate(Count("pk")))
    return Counter({row[:2]: row[2] for row in counted})


def standing_of(pupil: Player) -> list[tuple[Assignment, int]]:
    """Each assignment that is set for a pupil, oldest first, with how much of it they have done."""
    found = list(set_for(pupil).select_related(None).defer("cards").order_by("created_at", "pk"))
    done = games_done(found, [pupil.id])
    return [(assignment, done[assignment.id, pupil.id]) for assignment in found]


def chosen(among: QuerySet[Assignment], assignment_id: str, practice: bool = False) -> Assignment:
    """The assignment that a request's `assignment_id` field names, which must be of games or of practices."""
    assignment = among.filter(pk=assignment_id).first()
    if assignment is None:
        raise Invalid("assignment_id", "unknown_id")
    if (assignment.kind == Assignment.PRACTICE) != practice:
        raise Invalid("assignment_id", "other_assignment", kind=assignment.kind)
    return assignment


def plan_of(assignment: Assignment) -> Plan:
    return Plan(assignment.kind, assignment.options, assignment.deck_id, assignment.cards, assignment.family)


def start_game(pupil: Player, assignment: Assignment, calls: bool = True, **details: Any) -> Game:
    """Makes a pupil's game, with the assignment's calls. `details` are the seats and the clock."""
    if assignment.calls and not calls:
        raise Refusal("game_has_calls")
    plan = plan_of(assignment)
    [deck] = plan.decks_for([[pupil.id]])
    details |= {"assignment_id": assignment.id, "calls": assignment.calls}
    return seating.create(pupil, plan.kind, plan.options_for(deck), deck=deck, **details)

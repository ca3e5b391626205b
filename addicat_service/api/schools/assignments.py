"""Assignments, as staff set them and as pupils list them."""

from collections.abc import Mapping, Sequence
from functools import partial

from django.db.models import QuerySet

from accounts.models import Player
from accounts.schools import access, classes
from accounts.schools.models import SchoolClass
from addicat_service.api.core.fields import Body, Choice, Day, Flag, Id, Items, Text, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import NEWEST_FIRST, PageQuery, page_at_once
from addicat_service.api.core.shapes import (
    GIVEN,
    Json,
    Shape,
    day,
    flag,
    label_field,
    many,
    moment,
    one,
    text,
    whole,
    word,
)
from addicat_service.api.games.kinds import KINDS, NAMES
from addicat_service.api.games.shapes import GameOptionsShape
from addicat_service.api.games.what_to_play import PLAN_FIELDS, WithPlan, take_plan
from games.progress import assignments, plans
from games.progress.models import Assignment


class TaskShape(Shape):
    """What staff and pupils both see of an assignment."""

    id = text("The assignment's id.")
    class_id = text("Its class.", source="school_class_id")
    title = text("What it is called.", required=False)
    kind = word("The game to play.", NAMES | {Assignment.PRACTICE: "No game, but practices."})
    options = one(GameOptionsShape, "The options that it is played with.")
    deck_id = text("The deck that its cards were copied from.", required=False)
    family = text("The fact family that it practises.", required=False)
    adaptive = flag(
        "Whether each game's cards are drawn to suit its players.",
        source=lambda assignment: assignments.plan_of(assignment).adaptive,
    )
    calls = flag("Whether it is played with calls.")
    games = whole("How many games, or practices, each pupil should play.")
    due_date = day("Its last day, in the school's time zone.", required=False)
    past_due = flag("Whether that day is over. Late games still count.", source=assignments.is_past_due)
    created_at = moment("When it was set.")


class MyAssignmentShape(TaskShape):
    """An assignment, with the pupil's own count and nobody else's."""

    class_name = text("Its class's name.", source="school_class.name")
    games_done = whole("The pupil's games that count for it. It can pass `games`.", source=GIVEN)
    done = flag("Whether they have played enough.", source=GIVEN)


class AssignedPupilShape(Shape):
    """How much of an assignment one pupil has done."""

    pupil_id = text("The pupil's id.", source="pk")
    first_name = text("Their first name.")
    last_name = text("Their last name.", required=False)
    label = label_field()
    games_done = whole("Their games that count for it. It can pass the assignment's `games`.", source=GIVEN)
    done = flag("Whether they have played enough.", source=GIVEN)


class AssignmentShape(TaskShape):
    """An assignment, as staff see it."""

    everyone = flag("Whether it is for the whole class, late joiners too.")
    pupil_ids = many(
        str,
        "The chosen pupils who are in the class, unless it is for everyone.",
        required=False,
        source=GIVEN,
    )
    pupils = many(AssignedPupilShape, "Those it is for, by name.", source=GIVEN)
    done_count = whole("How many of them have played enough.", source=GIVEN)


def _show_one(staff: Player, assignment_id: str) -> Json:
    assignment = assignments.access_assignment(staff, assignment_id)
    return show_to_staff(assignment.school_class, [assignment])[0]


def assignment_records(player: Player) -> list[Json]:
    """Lists all that `/me/assignments` shows a player, each as a `MyAssignmentShape`."""
    return show_to_pupil(player, list(assignments.set_for(player).order_by(*NEWEST_FIRST)))


def show_to_staff(school_class: SchoolClass, among: Sequence[Assignment]) -> list[Json]:
    in_class = classes.chosen_pupils(school_class, None)
    names = {pupil.pk: AssignedPupilShape.of(pupil) for pupil in in_class}
    counts = assignments.games_done(among, list(names))

    def show(assignment: Assignment) -> Json:
        chosen = assignments.pupils_set(assignment, in_class)
        pupils = [names[pupil.pk] | _count(assignment, pupil.pk, counts) for pupil in chosen]
        ids = None if assignment.everyone else [pupil.pk for pupil in chosen]
        done_count = sum(pupil["done"] for pupil in pupils)
        return AssignmentShape.of(assignment, pupils=pupils, pupil_ids=ids, done_count=done_count)

    return [show(assignment) for assignment in among]


def show_to_pupil(player: Player, among: Sequence[Assignment]) -> list[Json]:
    counts = assignments.games_done(among, [player.id])
    return [MyAssignmentShape.of(each, **_count(each, player.id, counts)) for each in among]


def _count(assignment: Assignment, pupil_id: str, counts: Mapping[tuple[str, str], int]) -> Json:
    count = counts[assignment.id, pupil_id]
    return {"games_done": count, "done": count >= assignment.games}


class NewAssignment(WithPlan):
    """An assignment to set.

    It needs a `kind`, or `practice`. Give at most one of `deck_id`, `family` and `adaptive`.
    """

    example = {"kind": "memory", "family": "doubles", "games": 3, "due_date": "2026-03-06"}

    kind = Choice(KINDS, required=False, help_text="Which game to play.")
    practice = Flag(required=False, help_text="Set practices instead of games, perhaps of one `family`.")
    title = Text(100, required=False, allow_blank=True, help_text="What pupils see it called.")
    games = Whole(1, 100, required=False, help_text="How many games or practices to set. By default 1.")
    calls = Flag(required=False, help_text="Have pupils call totals.")
    due_date = Day(required=False, help_text="Its last day, in the school's time zone.")
    pupil_ids = Items(
        Id(), 1, classes.MAX_CLASS_SIZE, required=False, help_text="By default everyone, late joiners too."
    )


class AssignmentChange(Body):
    """The changes to make to an assignment. The game and its cards stay as they were set."""

    example = {"due_date": "2026-03-13"}

    title = Text(100, required=False, allow_blank=True, help_text="What pupils see it called.")
    games = Whole(1, 100, required=False, help_text="How many games each pupil should play.")
    due_date = Day(required=False, help_text="Its last day, in the school's time zone.")
    calls = Flag(
        required=False, help_text="Have pupils call totals in the games that they start from now on."
    )
    clear_due_date = Flag(required=False, help_text="Leave it with no due date.")
    pupil_ids = Items(
        Id(), 1, classes.MAX_CLASS_SIZE, required=False, help_text="Set it for these pupils only."
    )
    everyone = Flag(required=False, help_text="Set it for the whole class, late joiners too.")


class AssignmentQuery(PageQuery):
    practice = Flag(default=True, help_text="With false, assignments of kind `practice` are left out.")


def _listed(among: QuerySet[Assignment], query: Json) -> QuerySet[Assignment]:
    return among if query["practice"] else among.exclude(kind=Assignment.PRACTICE)


class ClassAssignments(Route, url="classes/<id:class_id>/assignments"):
    @operation("listAssignments", "List a class's assignments", query=AssignmentQuery, lists=AssignmentShape)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists the class's assignments, newest first, with how much each pupil has done."""
        school_class = access.access_class(self.player, class_id)
        found = _listed(school_class.assignments.all(), query).prefetch_related("pupils")
        return page_at_once(self.request, query, found, partial(show_to_staff, school_class))

    @operation(
        "createAssignment",
        "Set an assignment",
        body=NewAssignment,
        reply=AssignmentShape,
        status=201,
        refusals=["class_archived", "too_many_assignments", "daily_limit"],
        idempotent=True,
    )
    def post(self, class_id: str, body: Json) -> Json:
        """Sets games or practices for the class, or for some of its pupils.

        It keeps its own copy of a deck. A family's or adaptive cards are drawn anew for each game.
        """
        school_class = access.access_class(self.player, class_id, live=True)

        def create() -> str:
            asked = dict(body)
            if asked.pop("practice", False):
                wanted = {name: asked.pop(name) for name in (*PLAN_FIELDS, *KINDS) if name in asked}
                plan = plans.practice_plan(**wanted)
            else:
                plan = plans.plan(self.player, **take_plan(asked))
            return assignments.create(school_class, plan, **asked).id

        return _show_one(self.player, create_once(self, body, create))


class OneAssignment(Route, url="assignments/<id:assignment_id>"):
    @operation("getAssignment", "Get an assignment", reply=AssignmentShape)
    def get(self, assignment_id: str) -> Json:
        """Returns an assignment to staff, with how much each pupil has done.

        A finished game counts unless it was resigned, or the pupil stopped it.
        """
        return _show_one(self.player, assignment_id)

    @operation(
        "updateAssignment",
        "Change an assignment",
        body=AssignmentChange,
        reply=AssignmentShape,
        refusals=["class_archived"],
    )
    def patch(self, assignment_id: str, body: Json) -> Json:
        """Changes the fields that are given. Games already played go on counting."""
        assignments.update(assignments.access_assignment(self.player, assignment_id), **body)
        return _show_one(self.player, assignment_id)

    @operation("deleteAssignment", "Delete an assignment", refusals=["class_archived"])
    def delete(self, assignment_id: str) -> None:
        """Deletes the assignment. Its games, and the answers given in them, stay."""
        assignments.delete(assignments.access_assignment(self.player, assignment_id))


class MyAssignments(Route, url="me/assignments"):
    @operation("listMyAssignments", "List my assignments", query=AssignmentQuery, lists=MyAssignmentShape)
    def get(self, query: Json) -> Json:
        """Lists what is set for a pupil in their live classes, newest first. Other players get none."""
        found = _listed(assignments.set_for(self.player), query)
        return page_at_once(self.request, query, found, partial(show_to_pupil, self.player))

"""Routes by which staff set assignments, and pupils list theirs."""

from django.urls import path
from rest_framework.request import Request

from accounts.schools import access, classes
from addicat_service.api.fields import Body, Choice, Day, Flag, Id, Items, Text, Whole
from addicat_service.api.games.choosing import WithPlan, take_plan, with_own_options
from addicat_service.api.idempotency import create_once
from addicat_service.api.kinds import KINDS
from addicat_service.api.operations import Route, operation
from addicat_service.api.paging import PageQuery, page, page_of
from addicat_service.api.resources.assignments import EXAMPLE_TASK as EXAMPLE_TASK
from addicat_service.api.resources.assignments import AssignedPupilShape as AssignedPupilShape
from addicat_service.api.resources.assignments import (
    AssignmentShape,
    MyAssignmentShape,
    show_assignment,
    show_to_pupil,
    show_to_staff,
)
from addicat_service.api.resources.assignments import TaskShape as TaskShape
from addicat_service.api.resources.assignments import assignment_records as assignment_records
from addicat_service.api.shapes import (
    Json,
)
from games.progress import assignments, plans


class NewAssignment(WithPlan):
    """An assignment to set.

    It needs a `kind`, or `practice`. Give at most one of `deck_id`, `family` and `adaptive`.
    """

    example = {"kind": "memory", "family": "doubles", "games": 3, "due_date": "2026-03-06"}

    kind = Choice(KINDS, required=False, help_text="Which game to play.")
    practice = Flag(required=False, help_text="Set practices instead of games, perhaps of one `family`.")
    title = Text(100, required=False, allow_blank=True, help_text="What pupils see it called.")
    games = Whole(1, 100, required=False, help_text="How many games or practices to set. By default 1.")
    calls = Flag(required=False, help_text="Have pupils call totals, where their app can.")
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
    practice = Flag(default=False, help_text="Also give the assignments of kind `practice`.")


class AssignmentRoute(Route):
    tag = "Assignments"


class ClassAssignments(AssignmentRoute):
    @operation(
        "listAssignments", "List a class's assignments", query=AssignmentQuery, reply=page_of(AssignmentShape)
    )
    def get(self, request: Request, class_id: str, query: Json) -> Json:
        """Lists the class's assignments, newest first, with how much each pupil has done."""
        school_class = access.access_class(self.player, class_id)
        found = assignments.listed(school_class.assignments.all(), query["practice"])
        return page(request, query, found.prefetch_related("pupils"), show_to_staff(school_class, found))

    @operation(
        "createAssignment",
        "Set an assignment",
        body=NewAssignment,
        reply=AssignmentShape,
        status=201,
        refusals=["class_archived", "too_many_assignments"],
        idempotent=True,
    )
    def post(self, request: Request, class_id: str, body: Json) -> Json:
        """Sets games or practices for the class, or for some of its pupils.

        It keeps its own copy of a deck. A family's or adaptive cards are drawn anew for each game.
        """
        school_class = access.access_class(self.player, class_id, live=True)

        def create() -> str:
            asked = dict(body)
            if asked.pop("practice", False):
                plan = plans.practice_plan(
                    **take_plan(asked), **{key: asked[key] for key in KINDS if key in asked}
                )
            else:
                asked = with_own_options(asked)
                plan = plans.plan(self.player, **take_plan(asked))
            return assignments.create(school_class, plan, **asked).id

        return show_assignment(assignments.access_assignment(self.player, create_once(self, body, create)))


class OneAssignment(AssignmentRoute):
    @operation("getAssignment", "Get an assignment", reply=AssignmentShape)
    def get(self, request: Request, assignment_id: str) -> Json:
        """Returns an assignment to staff, with how much each pupil has done.

        A finished game counts unless it was resigned, or the pupil stopped it.
        """
        return show_assignment(assignments.access_assignment(self.player, assignment_id))

    @operation(
        "updateAssignment",
        "Change an assignment",
        body=AssignmentChange,
        reply=AssignmentShape,
        refusals=["class_archived"],
    )
    def patch(self, request: Request, assignment_id: str, body: Json) -> Json:
        """Changes the fields that are given. Games already played go on counting."""
        assignments.update(assignments.access_assignment(self.player, assignment_id), **body)
        return show_assignment(assignments.access_assignment(self.player, assignment_id))

    @operation("deleteAssignment", "Delete an assignment", status=204, refusals=["class_archived"])
    def delete(self, request: Request, assignment_id: str) -> None:
        """Deletes the assignment. Its games, and the answers given in them, stay."""
        assignments.delete(assignments.access_assignment(self.player, assignment_id))


class MyAssignments(AssignmentRoute):
    @operation(
        "listMyAssignments", "List my assignments", query=AssignmentQuery, reply=page_of(MyAssignmentShape)
    )
    def get(self, request: Request, query: Json) -> Json:
        """Lists what is set for a pupil in their live classes, newest first. Other players get none."""
        found = assignments.listed(assignments.set_for(self.player), query["practice"])
        return page(request, query, found, show_to_pupil(self.player))


urlpatterns = [
    path("classes/<id:class_id>/assignments", ClassAssignments.as_view()),
    path("assignments/<id:assignment_id>", OneAssignment.as_view()),
    path("me/assignments", MyAssignments.as_view()),
]

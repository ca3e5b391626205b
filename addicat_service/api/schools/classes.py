"""Classes: making, changing, moving up and deleting them, and controlling their pupils' sign-in."""

from datetime import datetime

from django.db.models import Count, QuerySet

from accounts.schools import access, classes, sign_in
from accounts.schools.models import NAME_LENGTH, SchoolClass, Staff
from addicat_service.api.core.fields import Body, Flag, Id, Items, Text, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, text, whole
from addicat_service.api.schools.schools import Target
from addicat_service.api.schools.staff import StaffMemberShape, keep_cards_field
from games.progress import tables


class SchoolClassShape(Shape):
    """A class, as staff see it."""

    id = text("The class's id.")
    school_id = text("Its school.")
    name = text("Its name.")
    code = text("What its pupils type to sign in. It is empty for a school's key.")
    teachers = many(StaffMemberShape, "Those who teach it. School admins see it too.")
    pupil_count = whole("The number of its pupils.")
    ask_totals = flag("Whether its pupils' games ask for totals.")
    calls = flag("Whether apps should ask for calls for its pupils.")
    show_leaderboard = flag("Whether its pupils see its leaderboard.")
    fast_seconds = whole("The time within which a secure fact is fluent. 0 is untimed.")
    totals_up_to = whole("The largest total that its pupils are taught, unless they have their own.")
    closed_until = moment("Until when picture sign-in is closed after too many failures.", required=False)
    cards_renewed_at = moment(
        "When staff who lost access last caused new cards. Older ones must be printed again.", required=False
    )
    archived = flag("Whether it is archived. Its code then does not work.")
    purge_at = moment("When an archived class will be deleted.", required=False)
    created_at = moment("When it was made.")

    def get_teachers(self, school_class: SchoolClass) -> list[Staff]:
        return sorted(school_class.teachers.all(), key=lambda post: post.pk)

    def get_pupil_count(self, school_class: SchoolClass) -> int:
        counted = getattr(school_class, "pupil_count", None)
        return school_class.pupils.count() if counted is None else counted

    def get_archived(self, school_class: SchoolClass) -> bool:
        return school_class.archived_at is not None

    def get_purge_at(self, school_class: SchoolClass) -> datetime | None:
        return school_class.school.purge_at(school_class.archived_at)


def with_details(found: QuerySet[SchoolClass]) -> QuerySet[SchoolClass]:
    """Fetches the classes' teachers and numbers of pupils with them, to save queries."""
    return found.annotate(pupil_count=Count("pupils")).prefetch_related("teachers__player")


class NewClass(Body):
    """A class to make. Only `name` is required."""

    example: Json = {"name": "Year 2"}

    name = Text(NAME_LENGTH, help_text="No two live classes of a school may share it.")
    teacher_ids = Items(Id(), 0, 50, required=False, help_text="Its teachers, from the school's staff.")
    ask_totals = Flag(required=False, help_text="Whether its pupils' games ask for totals. On by default.")
    calls = Flag(required=False, help_text="Whether apps should ask for calls for its pupils. On by default.")
    show_leaderboard = Flag(
        required=False, help_text="Whether its pupils see its leaderboard. Off by default."
    )
    totals_up_to = Target("By default 20.")
    fast_seconds = Whole(
        0,
        600,
        required=False,
        help_text="The seconds within which an answer is fluent. By default 6. 0 is untimed.",
    )


class ClassChange(NewClass):
    """The changes to make to a class. `teacher_ids` replaces all its teachers."""

    example = {"show_leaderboard": True}

    name = Text(NAME_LENGTH, required=False, help_text="No two live classes of a school may share it.")
    archived = Flag(required=False, help_text="Archive the class, or restore it.")
    keep_cards = keep_cards_field()


class MoveUp(Body):
    """Next year's class."""

    example = {"name": "Year 3", "archive": True}

    name = Text(NAME_LENGTH, help_text="The new class's name.")
    pupil_ids = Items(
        Id(), 0, classes.MAX_CLASS_SIZE, required=False, help_text="Who moves up. By default everyone."
    )
    archive = Flag(required=False, help_text="Also archive the old class. Off by default.")


class ClassQuery(PageQuery):
    archived = Flag(required=False, help_text="Only archived classes, or only live ones.")


class ClassRoute(Route):
    def show(self, school_class: SchoolClass) -> Json:
        return SchoolClassShape.of(school_class) | ({"code": ""} if self.by_key else {})


class Classes(ClassRoute, url="schools/<id:school_id>/classes"):
    @operation("listClasses", "List a school's classes", query=ClassQuery, lists=SchoolClassShape)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists a school's classes by name. A school admin gets them all, and a teacher their own."""
        school = access.access_school(self.player, school_id).school
        found = access.classes_of(self.player).filter(school=school)
        if "archived" in query:
            found = found.filter(archived_at__isnull=not query["archived"])
        return page(self.request, query, with_details(found), self.show, ("name_key", "pk"))

    @operation(
        "createClass",
        "Make a class",
        body=NewClass,
        reply=SchoolClassShape,
        status=201,
        refusals=["class_name_taken", "too_many_classes"],
        idempotent=True,
    )
    def post(self, school_id: str, body: Json) -> Json:
        """Makes a class, which the caller teaches unless a school admin names other teachers."""
        post = access.access_school(self.player, school_id)
        class_id = create_once(self, body, lambda: classes.create(post, **body).id)
        return SchoolClassShape.of(access.access_class(self.player, class_id))


class OneClass(ClassRoute, url="classes/<id:class_id>"):
    @operation("getClass", "Get a class", reply=SchoolClassShape)
    def get(self, class_id: str) -> Json:
        """Returns a class to its teachers and to school admins."""
        return self.show(access.access_class(self.player, class_id))

    @operation(
        "updateClass",
        "Change or archive a class",
        body=ClassChange,
        reply=SchoolClassShape,
        refusals=["class_name_taken", "admin_required"],
    )
    def patch(self, class_id: str, body: Json) -> Json:
        """Changes the fields that are given, or archives or restores the class.

        Archiving makes pupils who are in no other live class inactive, and signs them out. It also ends the
        class's tables, as `stopClassGames` does. Taking a teacher off it renews its code and cards.
        """
        school_class = access.access_class(self.player, class_id)
        classes.update(self.player, school_class, **body)
        if body.get("archived"):
            tables.end_with_class(school_class, tables.ids_of(tables.live(school_class)))
            school_class.refresh_from_db(fields=["archived_at"])
        # A teacher who has just taken themselves off the class must not learn its new code.
        return SchoolClassShape.of(access.classes_of(self.player).filter(pk=class_id).first() or school_class)

    @operation("deleteClass", "Delete a class", refusals=["confirmation_required"], lane=HEAVY)
    def delete(self, class_id: str) -> None:
        """Deletes the class and its assignments, and ends its tables.

        Its pupils stay in the school, with their history.
        """
        school_class = access.access_class(self.player, class_id)
        self.require_confirmation()
        game_ids = tables.ids_of(tables.live(school_class))
        classes.delete(self.player, school_class)
        tables.end(game_ids)


class ClassMoveUp(ClassRoute, url="classes/<id:class_id>/move-up"):
    @operation(
        "moveClassUp",
        "Make next year's class",
        body=MoveUp,
        reply=SchoolClassShape,
        status=201,
        refusals=["class_name_taken", "too_many_classes"],
        idempotent=True,
        lane=HEAVY,
    )
    def post(self, class_id: str, body: Json) -> Json:
        """Makes a new class with this one's pupils, teachers and settings, and a new code.

        Pupils keep their pictures and history. The old class's tables end, as with `stopClassGames`.
        """
        old = access.access_class(self.player, class_id)
        new_id = create_once(self, body, lambda: classes.move_up(self.player, old, **body).id)
        new = access.access_class(self.player, new_id)
        # A repeat of the request leaves a later lesson alone.
        tables.end_with_class(old, tables.ids_of(tables.live(old).filter(created_at__lte=new.created_at)))
        return SchoolClassShape.of(new)


class ClassCode(ClassRoute, url="classes/<id:class_id>/code"):
    @operation("changeClassCode", "Give a class a new code", reply=SchoolClassShape)
    def post(self, class_id: str) -> Json:
        """Replaces the class's code. Pupils stay signed in, and their QR cards go on working."""
        school_class = access.access_class(self.player, class_id)
        sign_in.change_code(self.player, school_class)
        return SchoolClassShape.of(school_class)


class Reopen(ClassRoute, url="classes/<id:class_id>/reopen"):
    @operation("reopenClass", "Reopen picture sign-in", reply=SchoolClassShape)
    def post(self, class_id: str) -> Json:
        """Lets the class sign in with pictures again, after sixty wrong tries in an hour closed that.

        Pupils who are locked stay so until they are unlocked.
        """
        school_class = access.access_class(self.player, class_id)
        sign_in.reopen(self.player, school_class)
        return SchoolClassShape.of(school_class)


class SignOut(ClassRoute, url="classes/<id:class_id>/sign-out"):
    @operation("signOutClass", "Sign a class out")
    def post(self, class_id: str) -> None:
        """Revokes its pupils' tokens after a lesson. Their pictures and cards stay valid."""
        sign_in.sign_out(self.player, access.access_class(self.player, class_id))

"""Describes and shows a class."""

from django.db.models import Count, QuerySet

from accounts.schools.models import SchoolClass
from addicat_service.api.resources.staff import StaffMemberShape, show_staff
from addicat_service.api.shapes import Json, Shape, flag, many, moment, present, text, whole


class SchoolClassShape(Shape):
    """A class, as staff see it."""

    example = {
        "id": "c5ty3jn7bq2wk6xm4hzd7ape",
        "school_id": "s2nh7dq4xw6kc3vy5rbj7mta",
        "name": "Year 2",
        "code": "K7M2QXRD4",
        "teachers": [StaffMemberShape.example],
        "pupil_count": 28,
        "ask_totals": True,
        "calls": True,
        "show_leaderboard": False,
        "fast_seconds": 6,
        "archived": False,
        "created_at": "2026-03-02T09:15:00Z",
    }

    id = text("The class's id.")
    school_id = text("Its school.")
    name = text("Its name.")
    code = text("What its pupils type to sign in.")
    teachers = many(StaffMemberShape, "Those who teach it. School admins see it too.")
    pupil_count = whole("The number of its pupils.")
    ask_totals = flag("Whether its pupils' games ask for totals.")
    calls = flag("Whether apps should ask for calls for its pupils.")
    show_leaderboard = flag("Whether its pupils see its leaderboard.")
    fast_seconds = whole("The time within which a secure fact is fluent. 0 is untimed.")
    closed_until = moment("Until when picture sign-in is closed after too many failures.", required=False)
    cards_renewed_at = moment(
        "When staff who lost access last caused new cards. Older ones must be printed again.", required=False
    )
    archived = flag("Whether it is archived. Its code then does not work.")
    purge_at = moment("When an archived class will be deleted.", required=False)
    created_at = moment("When it was made.")


def with_details(found: QuerySet[SchoolClass]) -> QuerySet[SchoolClass]:
    """Fetches the classes' teachers and numbers of pupils with them, to save `show_class` queries."""
    return found.annotate(pupil_count=Count("pupils")).prefetch_related("teachers__player")


def show_class(school_class: SchoolClass) -> Json:
    counted = getattr(school_class, "pupil_count", None)
    return present(
        id=school_class.id,
        school_id=school_class.school_id,
        name=school_class.name,
        code=school_class.code,
        teachers=[show_staff(post) for post in sorted(school_class.teachers.all(), key=lambda post: post.pk)],
        pupil_count=school_class.pupils.count() if counted is None else counted,
        ask_totals=school_class.ask_totals,
        calls=school_class.calls,
        show_leaderboard=school_class.show_leaderboard,
        fast_seconds=school_class.fast_seconds,
        closed_until=school_class.closed_until,
        cards_renewed_at=school_class.cards_renewed_at,
        archived=school_class.archived_at is not None,
        purge_at=school_class.school.purge_at(school_class.archived_at),
        created_at=school_class.created_at,
    )

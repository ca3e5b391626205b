"""Describes and shows a school and its audit log, and gives the base view of a school's routes."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from accounts.schools import audit
from accounts.schools.models import AuditEntry, Staff
from addicat_service.api.fields import Text, invalid
from addicat_service.api.operations import Route
from addicat_service.api.shapes import Json, Shape, moment, present, text, whole, word

ROLES = {
    "admin": "Sees the whole school, and manages its staff and settings.",
    "teacher": "Sees their own classes.",
}
ADMINS_ONLY = ["admin_required"]

time_zones = cache(available_timezones)


class TimeZone(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(64, **kwargs)

    def read(self, text: str) -> str:
        # "localtime" is whatever the server is set to, and would differ between servers.
        if text not in time_zones() or text == "localtime":
            raise invalid("invalid_time_zone")
        return text


class SchoolShape(Shape):
    """A school at which the caller works."""

    example = {
        "id": "s2nh7dq4xw6kc3vy5rbj7mta",
        "name": "Hill Street School",
        "time_zone": "Europe/London",
        "retention_days": 365,
        "role": "admin",
        "created_at": "2026-03-02T08:00:00Z",
    }

    id = text("The school's id.")
    name = text("Its name.")
    time_zone = text("The time zone of its days and weeks.")
    retention_days = whole("How long its inactive pupils and archived classes are kept.")
    grace_until = moment(
        "Retention erases nothing before this time: 30 days after it was lowered, or a backup was restored.",
        required=False,
    )
    role = word("The caller's role in it.", ROLES)
    created_at = moment("When it was made.")


class AuditEntryShape(Shape):
    """Something done to a school's data. It names no pupil, so it outlives an erasure."""

    example = {
        "id": "a3mv7kd2yq5xh6wc4zbt7nre",
        "at": "2026-03-02T09:15:00Z",
        "action": "pupil_reset",
        "subject_id": "u4kb6wm2xe7qz3hd5ncy2rvf",
        "actor_id": "p7fy3ul2gq6bxe5sr4ndom7a",
        "actor_name": "year2.teacher",
    }

    id = text("The entry's id.")
    at = moment("When it was done.")
    action = word("What was done.", audit.ACTIONS)
    subject_id = text("The id of the school, class, pupil, game or member of staff that it was done to.")
    subject_name = text(
        "A member of staff's name, even after leaving, unless they are erased.", required=False
    )
    class_id = text("The class that a pupil joined or left, or that was moved up.", required=False)
    actor_id = text("Who did it. Absent if the server did it by itself.", required=False)
    actor_name = text("Their name, unless they have been erased.", required=False)


def show_school(post: Staff) -> Json:
    school = post.school
    return present(
        id=school.id,
        name=school.name,
        time_zone=school.time_zone,
        retention_days=school.retention_days,
        grace_until=school.grace_until,
        role=post.role,
        created_at=school.created_at,
    )


def show_audit_entry(entry: AuditEntry) -> Json:
    return present(
        id=entry.id,
        at=entry.created_at,
        action=entry.action,
        subject_id=entry.subject_id,
        subject_name=audit.subject_name(entry),
        class_id=entry.class_id,
        actor_id=entry.actor_id,
        actor_name=entry.actor and entry.actor.staff_name,
    )


class SchoolRoute(Route):
    tag = "Schools"

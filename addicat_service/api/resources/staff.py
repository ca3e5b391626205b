"""Describes and shows a school's staff and their invitations."""

from accounts.schools.models import Invitation, Staff
from addicat_service.api.fields import Flag
from addicat_service.api.resources.schools import ROLES
from addicat_service.api.shapes import Json, Shape, moment, text, word


class StaffMemberShape(Shape):
    """Someone who works at a school."""

    example = {
        "player_id": "p7fy3ul2gq6bxe5sr4ndom7a",
        "name": "year2.teacher",
        "role": "teacher",
        "joined_at": "2026-03-02T09:15:00Z",
    }

    player_id = text("Their id.")
    name = text("Their display name, or else their username or alias.")
    role = word("Their role.", ROLES)
    joined_at = moment("When they joined.")


class InvitationShape(Shape):
    """An invitation that has not been used."""

    example = {
        "id": "i5qd3wn7xk2mc6hz4ytb7rva",
        "role": "teacher",
        "code": "K7M2QXRD4W9TB3ZHN6",
        "expires_at": "2026-03-02T09:15:00Z",
    }

    id = text("The invitation's id.")
    role = word("The role that it gives.", ROLES)
    code = text("Given once, when the invitation is made.", required=False)
    expires_at = moment("When it stops working.")


def keep_cards_field() -> Flag:
    return Flag(
        required=False,
        help_text="Keep the codes and cards of the classes that someone loses. For school admins only.",
    )


def show_staff(post: Staff) -> Json:
    name = post.player.staff_name
    return {"player_id": post.player_id, "name": name, "role": post.role, "joined_at": post.created_at}


def show_invitation(invitation: Invitation) -> Json:
    return {"id": invitation.id, "role": invitation.role, "expires_at": invitation.expires_at}

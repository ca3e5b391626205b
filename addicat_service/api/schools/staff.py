"""A school's staff, and the invitations by which they join."""

from django.db import transaction
from django.utils import timezone

from accounts.attempts import CODES_OF_PLAYER
from accounts.schools import access, staff
from accounts.schools.models import Role
from addicat_service.api.core.fields import Body, Choice, Flag, Query, Text
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import OLDEST_FIRST, page
from addicat_service.api.core.shapes import GIVEN, Json, Shape, moment, text, word
from addicat_service.api.schools.schools import ADMINS_ONLY, ROLES, SchoolShape
from games.replays import frames


class StaffMemberShape(Shape):
    """Someone who works at a school."""

    player_id = text("Their id.")
    name = text("Their display name, or else their username or alias.", source="player.staff_name")
    role = word("Their role.", ROLES)
    joined_at = moment("When they joined.", source="created_at")


class InvitationShape(Shape):
    """An invitation that has not been used."""

    id = text("The invitation's id.")
    role = word("The role that it gives.", ROLES)
    code = text("Given once, when the invitation is made.", required=False, source=GIVEN)
    expires_at = moment("When it stops working.")


def keep_cards_field() -> Flag:
    help_text = "Keep the codes and cards of the classes that someone loses. For school admins only."
    return Flag(required=False, help_text=help_text)


class RoleChange(Body):
    """A new role."""

    example = {"role": "admin"}

    role = Choice(Role.values, help_text="The role to give.")
    keep_cards = keep_cards_field()


class RemovalQuery(Query):
    keep_cards = keep_cards_field()


class NewInvitation(Body):
    """An invitation to make. It may be empty."""

    example = {"role": "teacher"}

    role = Choice(Role.values, required=False, help_text="The role of whoever uses it. By default `teacher`.")


class InvitationCode(Body):
    """The code of an invitation."""

    example = {"code": "K7M2QXRD4W9TB3ZHN6"}

    code = Text(60, help_text="Case, spaces and hyphens do not matter.")


class AllStaff(Route, url="schools/<id:school_id>/staff"):
    @operation("listStaff", "List a school's staff", lists=StaffMemberShape)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists the school's staff in order of joining. Teachers may read it too, to choose co-teachers."""
        posts = access.access_school(self.player, school_id).school.staff.select_related("player")
        return page(self.request, query, posts, StaffMemberShape.of, OLDEST_FIRST)


class StaffMember(Route, url="schools/<id:school_id>/staff/<id:player_id>"):
    @operation(
        "updateStaffMember",
        "Change someone's role",
        body=RoleChange,
        reply=StaffMemberShape,
        refusals=[*ADMINS_ONLY, "last_admin", "confirmation_required"],
    )
    def patch(self, school_id: str, player_id: str, body: Json) -> Json:
        """Makes someone a teacher or a school admin. A school always keeps at least one school admin.

        The classes that a former school admin does not teach get new codes and cards.
        """
        admin = access.access_school(self.player, school_id, as_admin=True)
        post = staff.colleague(admin, player_id)
        self.require_confirmation()
        staff.set_role(admin, post, **body)
        return StaffMemberShape.of(post)

    @operation(
        "removeStaffMember",
        "Remove someone from the staff",
        query=RemovalQuery,
        refusals=[*ADMINS_ONLY, "last_admin", "confirmation_required"],
    )
    def delete(self, school_id: str, player_id: str, query: Json) -> None:
        """Takes someone off the staff. A school admin may remove anyone, and a teacher only themselves.

        Every class that they could see gets a new code and new cards, and its pupils are signed out. Their
        links to the school's replays stop working.
        """
        own = access.access_school(self.player, school_id, as_admin=player_id != self.player.id)
        self.require_confirmation()
        with transaction.atomic():
            staff.remove(self.player, staff.colleague(own, player_id), **query)
            frames.links_of(own.school).filter(player=player_id).delete()


class Invitations(Route, url="schools/<id:school_id>/invitations"):
    @operation("listInvitations", "List invitations", lists=InvitationShape, refusals=ADMINS_ONLY)
    def get(self, school_id: str, query: Json) -> Json:
        """Lists the invitations that can still be used, newest first."""
        school = access.access_school(self.player, school_id, as_admin=True).school
        usable = school.invitations.filter(expires_at__gt=timezone.now())
        return page(self.request, query, usable, InvitationShape.of)

    @operation(
        "createInvitation",
        "Invite a colleague",
        body=NewInvitation,
        reply=InvitationShape,
        status=201,
        refusals=[*ADMINS_ONLY, "too_many_staff_invitations", "confirmation_required"],
    )
    def post(self, school_id: str, body: Json) -> Json:
        """Makes an invitation, whose code works once, within 14 days, at `POST /schools/join`."""
        admin = access.access_school(self.player, school_id, as_admin=True)
        self.require_confirmation()
        invitation, code = staff.invite(admin, self.token, body.get("role", Role.TEACHER))
        return InvitationShape.of(invitation, code=code)


class OneInvitation(Route, url="schools/<id:school_id>/invitations/<id:invitation_id>"):
    @operation("revokeInvitation", "Revoke an invitation", refusals=ADMINS_ONLY)
    def delete(self, school_id: str, invitation_id: str) -> None:
        """Revokes an invitation, so that its code stops working."""
        staff.revoke(access.access_school(self.player, school_id, as_admin=True), invitation_id)


class JoinSchool(Route, url="schools/join"):
    @operation(
        "joinSchool",
        "Join a school's staff",
        body=InvitationCode,
        reply=SchoolShape,
        for_accounts=True,
        refusals=["unknown_code"],
    )
    def post(self, body: Json) -> Json:
        """Uses up an invitation. The caller must have an account.

        A school admin's invitation promotes a teacher of that school. One that would give the caller nothing
        more is left unused.
        """
        with CODES_OF_PLAYER.guard(self.player.id, "unknown_code"):
            return SchoolShape.of(staff.accept(self.player, body["code"]))
